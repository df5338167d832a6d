"""Accuracy, speed and memory, measured on a corpus that is not part of the project."""
