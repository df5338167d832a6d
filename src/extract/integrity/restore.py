"""Rebuilding the database from the logs, the archive and `sources/`. Nothing is fetched."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from extract.domain.progress import Outcome
from extract.domain.settings import Limits
from extract.runtime.limited_reader import read_within_limits
from extract.runtime.read_jobs import WORKERS, ReadJobs
from extract.store.workspace import Workspace


def restore(workspace: Workspace, limits: Limits) -> list[Outcome]:
    """The verified dataset comes back from the logs alone; reading the editions again brings back the queue."""
    workspace.curated()  # a fault in sources/ should stop us while the old database still stands
    workspace.rebuild()
    with workspace.open() as store:
        hashes = [edition.sha256 for edition in store.editions.all()]
    read = partial(read_within_limits, limits=limits)
    with ThreadPoolExecutor(WORKERS) as pool:
        readings = ReadJobs(workspace, lambda _name, *arguments: pool.submit(read, *arguments).result, carry=False)
        outcomes = readings.bring_up_to_date(hashes)
    return [outcomes[sha256] for sha256 in hashes]
