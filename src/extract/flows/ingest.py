"""The Prefect flow: discover, fetch, archive, read, stage and notify."""

import fcntl
import logging
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from prefect import flow, get_run_logger
from prefect.artifacts import create_markdown_artifact
from prefect.context import FlowRunContext
from prefect.states import Failed
from prefect.task_runners import TaskRunner, ThreadPoolTaskRunner

from extract.domain.edition import Overrides
from extract.domain.errors import CardledgerError
from extract.domain.progress import Outcome, Result
from extract.domain.settings import Limits
from extract.fetch.addresses import addresses_of
from extract.flows.fetch_tasks import THREADS, FetchTasks
from extract.flows.read_tasks import read_jobs
from extract.runtime.read_jobs import WORKERS
from extract.runtime.run_summary import Summary, has_failed, record_run
from extract.runtime.watch_list import Got, Wanted, watched
from extract.runtime.webhook import notify
from extract.store.workspace import Workspace

logger = logging.getLogger(__name__)


class RunFailedError(CardledgerError):
    """Every document of a run failed, so its flow run fails."""

    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        super().__init__(outcomes)
        self.outcomes = list(outcomes)

    def __str__(self) -> str:
        failures = [each for each in self.outcomes if each.result.is_failure]
        return f"Nothing could be ingested. The first of {len(failures)}: {failures[0].address}: {failures[0].message}"


@flow(name="ingest", task_runner=ThreadPoolTaskRunner(max_workers=WORKERS), persist_result=False)
def ingest(
    workspace: str = ".", targets: Sequence[str] = (), overrides: Overrides | None = None, limits: Limits | None = None
) -> list[Outcome]:
    """Ingest these files, folders and URLs. With none, search the indexes and check every known document."""
    context = FlowRunContext.get()
    assert context
    summary = run_tasks(Workspace(Path(workspace)), targets, overrides, limits, context.task_runner)
    for outcome in summary.outcomes:
        if outcome.result not in (Result.UNCHANGED, Result.SEARCHED):  # a warning reaches the terminal of `up`
            get_run_logger().warning("%s %r: %r", outcome.result, outcome.address, outcome.message)
    create_markdown_artifact(summary.markdown(), key="ingest-summary", description="What the run found")
    if has_failed(summary.outcomes):
        error = RunFailedError(summary.outcomes)  # Prefect raises it for the caller, and logs no traceback
        return Failed(message=str(error), data=error)  # type: ignore[return-value]
    return list(summary.outcomes)


def run_tasks(
    home: Workspace,
    targets: Sequence[str],
    overrides: Overrides | None,
    limits: Limits | None,
    readers: TaskRunner[Any],
) -> Summary:
    """Do a run's work, put it on record in the workspace, and call the webhook."""
    with _run_lock(home):
        started = datetime.now(UTC)
        named = [Wanted((address,), overrides or Overrides()) for address in addresses_of(targets)]
        summary = record_run(home, started, _run(home, named, limits or home.settings().limits, readers))
    notify(summary)
    return summary


@contextmanager
def _run_lock(home: Workspace) -> Iterator[None]:
    """Hold the workspace's run lock, so that runs take turns whoever started them."""
    with home.database.with_name(home.database.name + ".run.lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            logger.info("Waiting for another run in this workspace to end.")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _run(home: Workspace, named: Sequence[Wanted], limits: Limits, readers: TaskRunner[Any]) -> list[Outcome]:
    with home.open() as store:
        superseded = {edition.sha256 for edition in store.editions.all() if edition.superseded}
    with ThreadPoolTaskRunner[Any](max_workers=THREADS) as threads, closing(FetchTasks(home, limits, threads)) as tasks:
        indexes = [] if named else tasks.search_indexes()
        fetches = tasks.fetch(named or watched(home))
    hashes = [each.fetched.sha256 for each in fetches if each.fetched.sha256]
    others = [] if named else [sha256 for sha256 in _archived(home) if sha256 not in hashes]
    readings = read_jobs(home, limits, readers).bring_up_to_date(hashes + others, superseded)
    rest = [each for sha256, each in readings.items() if sha256 not in hashes and each.document]
    return indexes + _outcomes(fetches, readings) + [each for each in rest if each.result != Result.UNCHANGED]


def _archived(home: Workspace) -> list[str]:
    with home.open() as store:
        dismissed = {edition.sha256 for edition in store.editions.all() if edition.dismissed or edition.removal}
        return [sha256 for sha256 in store.editions.archived() if sha256 not in dismissed]


def _outcomes(fetches: Sequence[Got], readings: dict[str, Outcome]) -> list[Outcome]:
    """One outcome for each address. Bytes found at two addresses count as new only at the first."""
    outcomes: list[Outcome] = []
    for got in fetches:
        outcome = got.outcome(readings)
        if twin := next((other for other in outcomes if other.document and other.sha256 == outcome.sha256), None):
            same = {"result": Result.UNCHANGED, "message": f"the same bytes as {twin.address}"}
            outcome = outcome.model_copy(update=same)
        outcomes.append(outcome)
    return outcomes
