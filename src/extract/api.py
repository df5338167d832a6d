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
from extract.publish.analyses.changes import ModelChange, all_changes, changes
from extract.publish.analyses.citations import CitedValue
from extract.publish.analyses.dropped import DroppedEvaluation, dropped
from extract.publish.analyses.model_report import ModelReport, model_report
from extract.publish.analyses.restatements import Restatement, restatements
from extract.publish.export import dataset
from extract.publish.ledger import read_ledger
from extract.review.merge_suggestions import MergeSuggestion, suggestions_in
from extract.review.queue import queue_of
from extract.store.workspace import Workspace

__all__ = [
    "Candidate",
    "CardledgerError",
    "CitedValue",
    "DroppedEvaluation",
    "Ledger",
    "MergeSuggestion",
    "ModelChange",
    "ModelReport",
    "Restatement",
    "Row",
    "open_workspace",
    "read_file",
]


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

    def model(self, name: str, *, unverified: bool = False) -> ModelReport:
        """All that is known of the model with this name or id."""
        ledger = read_ledger(self._workspace, unverified=unverified)
        return model_report(ledger, ledger.model_called(name))

    def changes(
        self, model: str | None = None, *, against: str | None = None, unverified: bool = False
    ) -> list[ModelChange]:
        """What moved between a model, or each model, and its predecessor."""
        ledger = read_ledger(self._workspace, unverified=unverified)
        if model:
            return changes(ledger, ledger.model_called(model), against and ledger.model_called(against))
        return all_changes(ledger)

    def restatements(self, *, unverified: bool = False) -> list[Restatement]:
        """Each model and series that has different numbers in different cards."""
        return restatements(read_ledger(self._workspace, unverified=unverified))

    def dropped(self, *, unverified: bool = False) -> list[DroppedEvaluation]:
        """The tracked evaluations that a model's card lacks, and its predecessor's had."""
        return dropped(read_ledger(self._workspace, unverified=unverified))

    def suggestions(self, *, untracked: bool = False) -> list[MergeSuggestion]:
        """The names that may stand for one thing, the likeliest first."""
        return suggestions_in(self._workspace, untracked=untracked)

    def _rows(self, selection: Selection) -> list[Row]:
        with self._workspace.open() as store:
            rows = store.rows(selection)
        return list(rows)


def open_workspace(folder: str | PathLike[str] = ".") -> Ledger:
    return Ledger(Workspace(Path(folder)))
