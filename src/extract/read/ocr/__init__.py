"""Pixels become sheets: scanned pages, pictures of tables, and the labels of charts."""
