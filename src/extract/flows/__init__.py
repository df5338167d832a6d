"""Prefect flows that string the stages together."""
