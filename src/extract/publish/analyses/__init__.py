"""What can honestly be said of the values, as pure functions of the ledger."""
