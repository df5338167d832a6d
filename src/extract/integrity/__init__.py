"""Checking a workspace, and backing it up."""
