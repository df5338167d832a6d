"""Editions: staging one, and keeping its values tied to those of the others."""
