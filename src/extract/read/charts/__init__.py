"""Bar charts become grids."""
