"""The YAML of `sources/` loaded and checked, and the comparison of names, aliases and versions."""
