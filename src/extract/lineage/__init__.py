"""A value through editions and through git merges. Pure functions, which the store applies."""
