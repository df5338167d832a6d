"""The Python API. Import its names from `extract`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from extract.catalogue.loader import shipped_catalogue
from extract.catalogue.search import developer_id
from extract.domain.candidate import Candidate
from extract.domain.catalogue import Text
from extract.domain.decision import Action
from extract.domain.edition import Overrides
from extract.domain.errors import CardledgerError, DecisionError
from extract.domain.notes import Name, SignOff
from extract.domain.progress import Outcome
from extract.domain.record import Record
from extract.domain.selection import Selection
from extract.domain.series import Part
from extract.domain.value import Row
from extract.fetch.local_pictures import edition_bytes
from extract.flows.launch import run_ingest
from extract.pipeline import read_edition, with_series
from extract.publish import new_release
from extract.publish.analyses.changes import ModelChange, all_changes, changes
from extract.publish.analyses.citations import CitedValue
from extract.publish.analyses.dropped import DroppedEvaluation, dropped
from extract.publish.analyses.model_report import ModelReport, model_report
from extract.publish.analyses.restatements import Restatement, restatements
from extract.publish.export import dataset
from extract.publish.ledger import read_ledger
from extract.publish.release import Release
from extract.review import merge_names, merges
from extract.review.bulk_decisions import carry_out
from extract.review.decisions.request import Edits, Request
from extract.review.edition_notes import current_edition
from extract.review.filters import queued
from extract.review.merge_suggestions import MergeSuggestion, suggestions_in
from extract.review.notes import sign_off
from extract.review.typed_values import Source, add_typed
from extract.store.own_files import refuse_as_output
from extract.store.user_queries import query
from extract.store.workspace import Workspace
from extract.worksheets.dataset_import import RowReport, import_dataset

__all__ = [
    "Candidate",
    "CardledgerError",
    "CitedValue",
    "DroppedEvaluation",
    "Ledger",
    "MergeSuggestion",
    "ModelChange",
    "ModelReport",
    "Outcome",
    "Release",
    "Restatement",
    "Row",
    "RowReport",
    "open_workspace",
    "read_file",
]

R = TypeVar("R", bound=Record)
Values = str | Candidate | Iterable[str | Candidate]
"""The id of a value or a table, a row, or several of those."""
_NAME: TypeAdapter[str] = TypeAdapter(Text)


def read_file(path: str | PathLike[str]) -> list[Candidate]:
    """A document's candidates, matched against the shipped catalogue. Needs no workspace, and writes nothing."""
    return with_series(read_edition(edition_bytes(Path(path)), shipped_catalogue()), shipped_catalogue())


class Ledger:
    """A workspace's values. It holds no lock between calls, so it may be kept while others review and ingest."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def ingest(
        self,
        *targets: str | PathLike[str],
        title: str | None = None,
        developer: str | None = None,
        date: str | None = None,
        models: Sequence[str] = (),
        document: str | None = None,
    ) -> list[Outcome]:
        """Fetch, archive, read and stage files, folders and URLs; with none, all that the workspace watches."""
        self._workspace.require_writable()
        publisher = developer_id(developer, self._workspace.catalogue()) if developer else None
        said = _made(Overrides, title=title, developer=publisher, published=date, subjects=models, document=document)
        if said != Overrides() and not targets:
            raise CardledgerError("Name the file or URL that these arguments describe.")
        return run_ingest(self._workspace, [fspath(each) for each in targets], said)

    def queue(self, *, untracked: bool = False, where: Mapping[str, Any] | None = None) -> list[Row]:
        """The undecided candidates of current editions, or what `where` selects by the `queue` command's filters."""
        with _plain_errors():
            return self._rows(queued(self._workspace, **{"untracked": untracked, **(where or {})}))

    def approve(self, *values: Values, reviewer: str, **options: Any) -> list[Row]:
        """Verify values, with any fixes. Like the next five, it returns the values that it changed."""
        return self._decide(Action.APPROVE, values, reviewer=reviewer, **options)

    def reject(self, *values: Values, reviewer: str, **options: Any) -> list[Row]:
        return self._decide(Action.REJECT, values, reviewer=reviewer, **options)

    def dispute(self, *values: Values, reviewer: str, reason: str, **options: Any) -> list[Row]:
        return self._decide(Action.DISPUTE, values, reviewer=reviewer, reason=reason, **options)

    def correct(self, *values: Values, reviewer: str, **options: Any) -> list[Row]:
        return self._decide(Action.CORRECT, values, reviewer=reviewer, **options)

    def fix(self, *values: Values, reviewer: str, **options: Any) -> list[Row]:
        """Set fields of undecided values, which stay undecided."""
        return self._decide(Action.FIX, values, reviewer=reviewer, **options)

    def undo(self, *values: Values, reviewer: str, last: bool = False, **options: Any) -> list[Row]:
        return self._decide(Action.UNDO, values, reviewer=reviewer, last=last, **options)

    def add(self, document: str, *, value: str, model: str, evaluation: str, reviewer: str, **options: Any) -> Row:
        """Record a value that the reader missed, which verifies it. One that is there already is returned as it is."""
        source = _made(Source, document=document, **_taken(options, Source))
        request = _request(
            Action.ADD, (), value=value, model=model, evaluation=evaluation, reviewer=reviewer, **options
        )
        receipt = add_typed(self._workspace, source, request)
        added = (each.id for each in receipt.decisions if each.action == Action.ADD)
        return self._rows_of([*added, *(each.id for each in receipt.unchanged)])[0]

    def import_file(
        self,
        path: str | PathLike[str],
        *,
        reviewer: str,
        columns: Mapping[str, str] | None = None,
        tab: str | None = None,
        dry_run: bool = False,
    ) -> list[RowReport]:
        """Bring in a dataset, as the `import` command does."""
        with _plain_errors():
            done = import_dataset(
                self._workspace, Path(path), reviewer, columns=columns or {}, tab=tab, dry_run=dry_run
            )
        return done.rows

    def merge(
        self, what: Name | Part, source: str, target: str, *, reviewer: str, evaluation: str | None = None
    ) -> None:
        """Say that one model, evaluation, metric, category or condition is another."""
        curated = self._workspace.curated()
        with _plain_errors(), self._workspace.open() as store:
            if not merge_names.in_force(store, curated, what, source, target, evaluation):
                for proposal in merge_names.proposals(store, curated, what, source, target, evaluation):
                    merges.carry_out(store, curated, proposal, _NAME.validate_python(reviewer), None)

    def sign_off(self, document: str, family: str, verdict: str = "complete", *, reviewer: str) -> None:
        """Say that a document's current edition is finished, for one family."""
        curated = self._workspace.curated()
        with _plain_errors(), self._workspace.open() as store:
            signed = {"reviewer": _NAME.validate_python(reviewer), "at": datetime.now(UTC)}
            sha256 = current_edition(store, document).sha256
            sign_off(store, curated, _made(SignOff, sha256=sha256, family=family, verdict=verdict, **signed))

    def publish(self, folder: str | PathLike[str], *, unverified: bool = False, dry_run: bool = False) -> Release:
        """Add a release to the folder and return it; or the latest one, if nothing has changed since."""
        refuse_as_output(Path(folder), self._workspace.root)
        plan = (new_release.plan if dry_run else new_release.publish)(
            self._workspace, Path(folder), unverified=unverified
        )
        return plan.release if plan.is_needed else plan.earlier[-1]

    def sql(self, text: str) -> list[dict[str, object]]:
        """The rows of a query on a read-only snapshot of the views."""
        return query(self._workspace, text).records()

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

    def _decide(
        self,
        action: Action,
        values: Iterable[Values],
        *,
        where: Mapping[str, Any] | None = None,
        last: bool = False,
        dry_run: bool = False,
        **options: Any,
    ) -> list[Row]:
        listed = (each for its in values for each in ([its] if isinstance(its, str | Candidate) else its))
        request = _request(action, [each if isinstance(each, str) else each.id for each in listed], **options)
        if sum(map(bool, (values, where, last))) != 1:
            raise DecisionError("Give either values or `where`, or to undo the last batch `last=True`.")
        with _plain_errors():
            receipt, _ = carry_out(self._workspace, request, filters=where or {}, last=last, dry_run=dry_run)
        return self._rows_of([each.id for each in receipt.decisions])

    def _rows_of(self, ids: Sequence[str]) -> list[Row]:
        with self._workspace.open() as store:
            values, editions = store.values.by_id(ids), {each.sha256: each for each in store.editions.all()}
        return [Row.of(value, editions[value.candidate.sha256]) for value in values.values()]

    def _rows(self, selection: Selection) -> list[Row]:
        with self._workspace.open() as store:
            rows = store.rows(selection)
        return list(rows)


def open_workspace(folder: str | PathLike[str] = ".", *, create: bool = False) -> Ledger:
    """With `create`, a folder that is no workspace yet is made one."""
    return Ledger((Workspace.create if create and not Path(folder, "sources").exists() else Workspace)(Path(folder)))


@contextmanager
def _plain_errors() -> Iterator[None]:
    """Name a wrong argument in one line."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        raise CardledgerError(f"{next(iter(first['loc']), 'reviewer')}: {first['msg']}.") from error


def _made(record: type[R], **fields: Any) -> R:
    with _plain_errors():
        return record(**fields)


def _taken(options: dict[str, Any], record: type[Record]) -> dict[str, Any]:
    """Those of the options that are fields of the record, taken out of them."""
    return {name: options.pop(name) for name in record.model_fields if name in options}


def _request(action: Action, ids: Sequence[str], **options: Any) -> Request:
    edits = _made(Edits, **_taken(options, Edits))
    return _made(Request, action=action, ids=ids, edits=edits, **options)
