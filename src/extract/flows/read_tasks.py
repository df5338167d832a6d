"""The flow's tasks that read editions and stage them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from prefect import task
from prefect.cache_policies import NO_CACHE
from prefect.task_runners import TaskRunner

from extract.domain.catalogue import Catalogue
from extract.domain.extraction import Extraction, Facts
from extract.domain.progress import Outcome
from extract.domain.settings import Limits
from extract.flows.retries import retry_on
from extract.runtime.limited_reader import ReaderKilledError, ReadingStoppedError, read_within_limits
from extract.runtime.read_jobs import Pending, ReadJobs
from extract.runtime.reader_version import READER_VERSION
from extract.store.database import DatabaseInUseError
from extract.store.workspace import Workspace


@task(
    name="read",
    task_run_name="read {name}",
    retries=1,
    retry_condition_fn=retry_on(ReaderKilledError),
    cache_policy=NO_CACHE,
    persist_result=False,
)
def read(name: str, work: Callable[[], Extraction], version: int) -> Extraction:
    """Read one edition. It touches no workspace, so any task runner can run it, on any machine."""
    if version != READER_VERSION:
        raise ReadingStoppedError("the machine that was to read it has another version of cardledger or its libraries")
    return work()


@task(
    name="stage",
    task_run_name="stage {name}",
    retries=2,
    retry_delay_seconds=2,
    retry_condition_fn=retry_on(DatabaseInUseError),
    cache_policy=NO_CACHE,
    persist_result=False,
)
def stage(name: str, work: Callable[[], Outcome]) -> Outcome:
    """Stage one reading. It runs in the flow's own process, which has the workspace."""
    return work()


def read_jobs(workspace: Workspace, limits: Limits, readers: TaskRunner[Any]) -> ReadJobs:
    """Jobs in which each reading and each staging is a task run."""

    def start(name: str, data: bytes, catalogue: Catalogue, known: Facts) -> Pending:
        # In one piece, or Prefect would search the whole catalogue for futures. Its `opaque` does not survive Dask.
        work = partial(read_within_limits, data, catalogue, known, limits)
        pending: Pending = readers.submit(read, {"name": name, "work": work, "version": READER_VERSION}).result
        return pending

    return ReadJobs(workspace, start, staging=stage)
