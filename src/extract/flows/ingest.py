"""The Prefect flow: discover, fetch, archive, read, stage and notify."""

import fcntl
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from prefect import flow, get_run_logger, task
from prefect.artifacts import create_markdown_artifact
from prefect.cache_policies import NO_CACHE
from prefect.task_runners import ThreadPoolTaskRunner
from prefect.utilities.annotations import opaque

from extract.domain.catalogue import Catalogue
from extract.domain.edition import Fetched, Overrides
from extract.domain.extraction import Extraction, Facts
from extract.domain.progress import Outcome, Result
from extract.domain.settings import Limits
from extract.fetch.addresses import addresses_of
from extract.flows.fetch_tasks import THREADS, FetchTasks, Wanted
from extract.runtime.limited_reader import read_within_limits
from extract.runtime.read_jobs import WORKERS, Pending, ReadJobs, Start
from extract.runtime.run_summary import record_run
from extract.runtime.webhook import notify
from extract.store.workspace import Workspace

logger = logging.getLogger(__name__)


@task(name="read", task_run_name="read {name}", cache_policy=NO_CACHE, persist_result=False)
def read(name: str, data: bytes, catalogue: Catalogue, known: Facts, limits: Limits) -> Extraction:
    """Read one edition. It touches no workspace, so any task runner can run it."""
    return read_within_limits(data, catalogue, known, limits)


@flow(name="ingest", task_runner=ThreadPoolTaskRunner(max_workers=WORKERS), persist_result=False)
def ingest(
    workspace: str = ".", targets: Sequence[str] = (), overrides: Overrides | None = None, limits: Limits | None = None
) -> list[Outcome]:
    """Ingest these files, folders and URLs. With none, search the indexes and check every known document."""
    home = Workspace(Path(workspace))
    with _run_lock(home):
        started = datetime.now(UTC)
        named = [Wanted((address,), overrides or Overrides()) for address in addresses_of(targets)]
        outcomes = _run(home, named, limits or home.settings().limits)
        summary = record_run(home, started, outcomes)
    for outcome in outcomes:
        if outcome.result not in (Result.UNCHANGED, Result.SEARCHED):  # a warning reaches the terminal of `up`
            get_run_logger().warning("%s %r: %r", outcome.result, outcome.address, outcome.message)
    create_markdown_artifact(summary.markdown(), key="ingest-summary", description="What the run found")
    notify(summary)
    return outcomes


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


def _run(home: Workspace, named: Sequence[Wanted], limits: Limits) -> list[Outcome]:
    with home.open() as store:
        superseded = {edition.sha256 for edition in store.editions.all() if edition.superseded}
    with ThreadPoolTaskRunner[Any](max_workers=THREADS) as threads:
        tasks = FetchTasks(home, limits, threads)
        indexes = [] if named else tasks.search_indexes()
        wanted = named or tasks.watched()
        fetches = tasks.fetch(wanted)
    hashes = [each.sha256 for each in fetches if each.sha256]
    others = [] if named else [sha256 for sha256 in _archived(home) if sha256 not in hashes]
    readings = ReadJobs(home, _as_task(limits)).bring_up_to_date(hashes + others, superseded)
    rest = [each for sha256, each in readings.items() if sha256 not in hashes and each.document]
    return indexes + _outcomes(wanted, fetches, readings) + [each for each in rest if each.result != Result.UNCHANGED]


def _archived(home: Workspace) -> list[str]:
    with home.open() as store:
        dismissed = {edition.sha256 for edition in store.editions.all() if edition.dismissed or edition.removal}
        return [sha256 for sha256 in store.editions.archived() if sha256 not in dismissed]


def _as_task(limits: Limits) -> Start:
    def start(name: str, data: bytes, catalogue: Catalogue, known: Facts) -> Pending:
        # Prefect would otherwise search the whole catalogue for futures, once for every task.
        return read.submit(name, data, opaque(catalogue), known, limits).result  # type: ignore[call-overload,no-any-return]

    return start


def _outcomes(wanted: Sequence[Wanted], fetches: Sequence[Fetched], readings: dict[str, Outcome]) -> list[Outcome]:
    """One outcome for each address. Bytes found at two addresses count as new only at the first."""
    outcomes: list[Outcome] = []
    for each, fetched in zip(wanted, fetches, strict=True):
        outcome = readings[fetched.sha256] if fetched.sha256 else _failure(fetched)
        twin = next((other for other in outcomes if other.document and other.sha256 == fetched.sha256), None)
        same = {"result": Result.UNCHANGED, "message": f"the same bytes as {twin.address}"} if twin else {}
        outcomes.append(outcome.model_copy(update={"address": fetched.address, "discovered": each.discovered} | same))
    return outcomes


def _failure(fetched: Fetched) -> Outcome:
    return Outcome(address=fetched.address, result=Result.of(fetched.outcome), message=fetched.message or "")
