"""A workspace that is kept up by its git host's CI, with no server of its own."""
