"""The records that every stage shares, and their rules. No I/O."""
