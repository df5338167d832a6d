"""The Python API. Import its names from `extract`."""

from os import PathLike
from pathlib import Path

from extract.catalogue.loader import shipped_catalogue
from extract.domain.candidate import Candidate
from extract.domain.errors import CardledgerError
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.fetch.local_pictures import edition_bytes
from extract.pipeline import read_edition, with_series
from extract.publish.export import dataset
from extract.review.queue import queue_of
from extract.store.workspace import Workspace

__all__ = ["Candidate", "CardledgerError", "Ledger", "Row", "open_workspace", "read_file"]


def read_file(path: str | PathLike[str]) -> list[Candidate]:
    """A document's candidates, matched against the shipped catalogue. Needs no workspace, and writes nothing."""
    return with_series(read_edition(edition_bytes(Path(path)), shipped_catalogue()), shipped_catalogue())


class Ledger:
    """A workspace's values. It holds no lock between calls, so it may be kept while others review and ingest."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def queue(self, *, untracked: bool = False) -> list[Row]:
        """The undecided candidates of current editions."""
        return self._rows(queue_of(self._workspace.curated(), Selection(), untracked=untracked))

    def dataset(self, *, superseded: bool = False) -> list[Row]:
        """The values that a person has verified."""
        return self._rows(dataset(superseded=superseded))

    def _rows(self, selection: Selection) -> list[Row]:
        with self._workspace.open() as store:
            rows = store.rows(selection)
        return list(rows)


def open_workspace(folder: str | PathLike[str] = ".") -> Ledger:
    return Ledger(Workspace(Path(folder)))
