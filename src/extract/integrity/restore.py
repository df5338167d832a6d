"""Rebuilding the database from the logs, the archive and `sources/`. Nothing is fetched."""

import logging
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from extract.domain.errors import WorkspaceError
from extract.domain.progress import Outcome
from extract.domain.settings import Limits
from extract.runtime.limited_reader import read_within_limits
from extract.runtime.read_jobs import WORKERS, ReadJobs
from extract.store.database import frugally
from extract.store.recovery import is_up_to_date, rebuild
from extract.store.workspace import Workspace

logger = logging.getLogger(__name__)


@frugally
def restore(workspace: Workspace, limits: Limits, *, go_back: bool = False, other: Path | None = None) -> list[Outcome]:
    """Rebuild the dataset from the logs, and the queue by reading every edition again.

    Archived files that are missing are taken from `other`: a clone, a backup or an archive.
    """
    workspace.require_writable()
    workspace.curated()  # a fault in sources/ should stop us while the old database still stands
    # What a newer reader would carry over is left to `ingest`, unless this database had not caught up anyway.
    carry = not is_up_to_date(workspace)
    if kept := rebuild(workspace, go_back=go_back):
        logger.info("The database as it was is kept in %s.", kept)
    with workspace.open() as store:
        archived, hashes = store.editions.archived(), [edition.sha256 for edition in store.editions.all()]
    if other:
        _take_files(workspace, {sha256 for sha256 in archived if not workspace.archive.holds(sha256)}, other)
    read = partial(read_within_limits, limits=limits)
    with ThreadPoolExecutor(WORKERS) as pool:
        jobs = ReadJobs(
            workspace, lambda _name, *arguments: pool.submit(read, *arguments).result, refile=False, carry=carry
        )
        outcomes = jobs.bring_up_to_date(hashes)
    return [outcomes[sha256] for sha256 in hashes]


def _take_files(workspace: Workspace, missing: set[str], other: Path) -> None:
    if other.is_dir():
        for file in (each for each in other.rglob("*") if each.name in missing and each.is_file()):
            workspace.archive.add([file.read_bytes()])
        return
    try:
        with zipfile.ZipFile(other) as backup:
            for name in (each for each in backup.namelist() if each.rpartition("/")[2] in missing):
                workspace.archive.add([backup.read(name)])
    except zipfile.BadZipFile as error:
        raise WorkspaceError(f"{other} is neither a folder nor a zipped backup that can be read.") from error
