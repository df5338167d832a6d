"""The command line: a thin face over the other packages."""
