"""Running an ingest from a command or the Python API."""

import os
from collections.abc import Sequence

from extract.domain.edition import Overrides
from extract.domain.progress import Outcome
from extract.domain.settings import Limits
from extract.fetch.environment import check_certificates
from extract.store.workspace import Workspace


def run_ingest(
    workspace: Workspace, targets: Sequence[str] = (), overrides: Overrides | None = None, limits: Limits | None = None
) -> list[Outcome]:
    """Ingest these files, folders and URLs, or else all that the workspace watches, and return every outcome.

    With a Prefect server it is a flow run there. Without one the same tasks run, with no flow run to record them.
    """
    check_certificates()
    # Prefect reads this as it is imported. Its console shows a traceback for each bad document, which we report anyway.
    os.environ.setdefault("PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL", "CRITICAL")
    from prefect.settings import PREFECT_API_URL

    from extract.flows.ingest import RunFailedError, ingest, run_tasks
    from extract.runtime.prefect_client import reporting_to, unreported

    if not (url := PREFECT_API_URL.value()):
        with unreported(), ingest.task_runner.duplicate() as readers:
            return list(run_tasks(workspace, targets, overrides, limits, readers).outcomes)
    with reporting_to(url):
        try:
            return ingest(str(workspace.root), list(targets), overrides, limits)
        except RunFailedError as failed:
            return failed.outcomes
