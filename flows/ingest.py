"""Prefect's entry point: `prefect deploy flows/ingest.py:ingest`. The parameters are in docs/commands.md."""

from extract.flows.ingest import ingest

__all__ = ["ingest"]
