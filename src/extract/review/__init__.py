"""What reviewers may do, and what is put before them."""
