"""Prefect flows and tasks. Deployments store `extract.flows.ingest.ingest` by that path, so it stays."""
