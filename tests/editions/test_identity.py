"""Which document a file belongs to."""
