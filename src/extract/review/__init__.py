"""What a decision may do."""
