"""The flow, for a deployment that names it by file. prefect.yaml names it by module; see docs/operating.md."""

from extract.flows.ingest import ingest

__all__ = ["ingest"]
