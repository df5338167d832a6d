"""Readings and the catalogue become candidates, with scored suggestions."""
