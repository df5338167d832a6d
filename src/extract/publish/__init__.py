"""Exports, releases, the static site and the analyses."""
