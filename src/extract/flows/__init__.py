"""Prefect flows and tasks. Users' deployments store the path `extract.flows.ingest.ingest`, so it must not move."""
