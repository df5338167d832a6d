"""Reviewing in a spreadsheet: the queue as a worksheet, and a curator's own sheet compared with the candidates."""
