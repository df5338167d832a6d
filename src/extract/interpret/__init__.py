"""Blocks become readings: which number, whose, of what, in which unit."""
