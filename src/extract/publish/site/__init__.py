"""The static site of a release. It works from any host or from disk, and requests nothing from elsewhere."""
