"""What a workspace keeps: the catalogue's files, the logs and DuckDB."""
