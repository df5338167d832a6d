"""Importing a dataset that was kept elsewhere. Each row becomes a decision, and all of them one batch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from extract.domain.catalogue import Catalogue
from extract.domain.decision import ACCEPTED, Action, Amendment, Dispute, Standing, Status, amended
from extract.domain.edition import Edition
from extract.domain.errors import DecisionError, StaleDecisionError
from extract.domain.flags import Flag
from extract.domain.imported_row import ImportResult
from extract.domain.names import name_key
from extract.domain.record import Record
from extract.domain.value import Row, Value
from extract.review.decisions import rules
from extract.review.decisions.catalogue_entries import Namer
from extract.review.decisions.lookup import verified_earlier
from extract.review.decisions.request import Edits, Request
from extract.store.store import Store
from extract.store.workspace import Workspace
from extract.worksheets.candidate_index import RESULTS, CandidateIndex, index_of
from extract.worksheets.column_roles import NEEDED, CuratorSheet, sheet_in
from extract.worksheets.input_files import read_tables
from extract.worksheets.row_results import RowResult, results_of
from extract.worksheets.unanchored_values import StandIn, publisher_of, unanchored


class RowReport(Record):
    """What an import made of one row. `row_id`, `document`, `model`, `evaluation` and `value` are the file's."""

    row: int
    row_id: str | None
    result: ImportResult
    document: str
    model: str
    evaluation: str
    value: str
    printed: str | None = None
    """What the document prints; `page` is where."""
    page: int | None = None
    id: str | None = None
    """Of the value that keeps the row; `status` and `public_id` are as the import leaves it."""
    status: Status | None = None
    public_id: str | None = None
    is_new: bool = False
    """False for a row that was imported before, or that has nothing to keep."""
    remark: str = ""


@dataclass(frozen=True)
class DatasetImport:
    sheet: CuratorSheet
    rows: list[RowReport]
    amendments: Sequence[Amendment]


def import_dataset(
    workspace: Workspace,
    path: Path,
    reviewer: str,
    *,
    columns: Mapping[str, str],
    tab: str | None = None,
    dry_run: bool = False,
) -> DatasetImport:
    """Look for each row in its document, and record what was found. `columns` names the file's columns by field."""
    tables, known = read_tables(path, tab), index_of(workspace, RESULTS)
    sheet = sheet_in(tables, known, columns, needed=(*NEEDED, "document"))
    results, curated = results_of(sheet, known, path.name), workspace.curated()
    with workspace.open() as store:
        batch = _Batch(workspace, store, curated, known, reviewer, results)
        rows = [batch.take(each) for each in results]
        if not dry_run:
            batch.record()
    return DatasetImport(sheet, rows, batch.namer.amendments)


_WEIGHTS = {Action.IMPORT: 0, Action.APPROVE: 1, Action.DISPUTE: 2, Action.REJECT: 0, Action.ADD: 1}


class _Step(NamedTuple):
    action: Action
    standing: Standing
    reason: str
    remark: str = ""


class _Batch:
    """Gathers one decision for each value, however many rows are about it."""

    def __init__(
        self,
        workspace: Workspace,
        store: Store,
        curated: Catalogue,
        known: CandidateIndex,
        reviewer: str,
        results: Sequence[RowResult],
    ) -> None:
        self._archive, self._store, self._known = workspace.archive, store, known
        self._catalogue, self._at = amended(curated, store.amendments()), datetime.now(UTC)
        request = Request(action=Action.APPROVE, ids=(), reviewer=reviewer)
        self._reviewer, self._lookup = request.reviewer, Namer(self._catalogue, request, self._at)
        self.namer = Namer(self._catalogue, request.model_copy(update={"accept_names": True}), self._at)
        self._editions = {each.sha256: each for each in store.editions.all()}
        self._current = {each.document: each for each in self._editions.values() if each.current}
        self._values = store.values.by_id([each.row.id for each in results if each.row])
        self._replaced = verified_earlier(store, self._values.values())
        self._kept = self._rows_on_record()
        keys = {each.imported.key for each in results}
        self._since_mended = {
            (row.file, row.id): value
            for value in self._kept.values()
            for row in value.standing.imported
            if row.id and row.key not in keys
        }
        self._made: dict[str, _Step] = {}
        self._stand_ins: set[StandIn] = set()

    def take(self, item: RowResult) -> RowReport:
        before = self._kept.get(item.imported.key)
        if before and not _has_news(item, before):
            return _report(item, before.standing, "It was imported before.")
        if not (item.cells["value"] and (item.cells["model"] or item.cells["evaluation"])):  # as a total or a footnote
            return _report(item, None, "With no value, or neither model nor evaluation, it is not kept.")
        earlier = before or self._since_mended.get((item.imported.file, item.imported.id or ""))
        if earlier and _may_give_way(earlier, item):
            withdrawn = rules.rejected(earlier).model_copy(update={"imported": ()})
            self._made[earlier.id] = _Step(Action.REJECT, withdrawn, f"{_source(item)} takes its place.")
        step = self._decided(item) if item.row else self._unanchored(item)
        if made := self._made.get(step.standing.value.id):  # of two rows about one value, the weightier decides
            standing = (step := max(made, step, key=lambda each: _WEIGHTS[each.action])).standing
            step = step._replace(standing=standing.model_copy(update={"imported": made.standing.imported}))
        others = (each for each in step.standing.imported if each.key != item.imported.key)
        standing = step.standing.model_copy(update={"imported": (*others, item.imported)})
        self._made[standing.value.id] = step._replace(standing=standing)
        return _report(item, standing, step.remark).model_copy(update={"is_new": True})

    def record(self) -> None:
        for each in self._stand_ins:
            each.file(self._store, self._archive, self._catalogue)
        values = self._store.values.by_id(self._made)
        decisions = (
            values.get(id_, Value()).next_decision(
                action, standing, reviewer=self._reviewer, at=self._at, reason=reason
            )
            for id_, (action, standing, reason, _) in self._made.items()
        )
        self._store.record_review([*self.namer.amendments, *decisions])

    def _rows_on_record(self) -> dict[str, Value]:
        """By a row's key, the value that keeps it: one with an anchor, and of a current edition, if there is any."""
        values = [each for each in self._store.values.imported() if _is_anchored(each) or self._is_current(each)]
        values.sort(key=lambda each: (_is_anchored(each), self._is_current(each)))
        return {row.key: value for value in values for row in value.standing.imported}

    def _is_current(self, value: Value) -> bool:
        return self._editions[value.candidate.sha256].current

    def _decided(self, item: RowResult) -> _Step:
        """What a row does to the value that it is about. It overrules no decision."""
        value, agrees = self._unchanged(item), item.imported.result == ImportResult.AGREES
        is_open = value.status == Status.UNVERIFIED
        objects = not agrees or name_key(item.cells["status"]) in ("disputed", "rejected", "withdrawn", "retracted")
        if objects and (value.status in ACCEPTED or (is_open and agrees and not value.standing.dispute)):
            reason = _reason(item) if not agrees else f"{_source(item)} has it as {item.cells['status']}"
            dispute = Dispute(reason=reason, evidence=item.imported.note, raised_by=self._reviewer)
            return _Step(Action.DISPUTE, rules.disputed(value, dispute), reason, "It is now disputed.")
        if not is_open:
            return _Step(Action.IMPORT, value.untaught, _reason(item), f"It stays {value.status}.")
        hold = item.hold
        if agrees and not hold:
            try:
                return _Step(Action.APPROVE, self._approved(value), _reason(item))
            except DecisionError as error:
                hold = str(error).rstrip(".")
        flags = tuple(dict.fromkeys((*value.untaught.value.flags, Flag.IMPORTED)))
        marked = value.untaught.model_copy(update={"value": value.untaught.value.model_copy(update={"flags": flags})})
        remark = f"Left in the queue: {hold}." if hold else ""
        return _Step(Action.IMPORT, marked, f"{_reason(item)} {remark}".strip(), remark)

    def _unchanged(self, item: RowResult) -> Value:
        """The value that the row was matched to, before the lock was taken."""
        assert item.row
        value = self._values.get(item.row.id)
        if not value or Row.of(value, self._editions[item.row.sha256]) != item.row:
            raise StaleDecisionError(f"{item.row.id} changed during the import, so nothing was recorded. Try again.")
        return value

    def _approved(self, value: Value) -> Standing:
        named = self.namer.named(value.candidate, self._editions[value.candidate.sha256].facts, Edits())
        named = named.model_copy(update={"flags": tuple(flag for flag in named.flags if flag != Flag.IMPORTED)})
        approval = rules.approved(value, named, self._replaced.get(value.id))
        return rules.seconded(value, approval, self._reviewer) if self._store.settings.second_reviewer else approval

    def _unanchored(self, item: RowResult) -> _Step:
        """The row is kept in the current edition of its document, or failing that in a stand-in."""
        home: Edition | StandIn
        if item.imported.result != ImportResult.NO_DOCUMENT:
            home = self._current[min(self._known.documents(item.cells["document"]))]
        else:
            self._stand_ins.add(home := StandIn(publisher_of(item, self._catalogue)))
        candidate = unanchored(item, home.sha256, home.facts, self._catalogue, self._lookup)
        standing = Standing(status=Status.UNVERIFIED, value=candidate, reading=None, added_by=self._reviewer)
        return _Step(Action.ADD, standing, _reason(item))


def _has_news(item: RowResult, before: Value) -> bool:
    """Whether a row that is on record now fares better, as when its document or a new edition has come meanwhile."""
    if not _is_anchored(before):
        return bool(item.row) and _may_give_way(before, item)
    then = next(each.result for each in before.standing.imported if each.key == item.imported.key)
    return before.status == Status.UNVERIFIED and then != item.imported.result == ImportResult.AGREES


def _is_anchored(value: Value) -> bool:
    return Flag.NO_ANCHOR not in value.candidate.flags


def _may_give_way(kept: Value, item: RowResult) -> bool:
    """Whether a value with no anchor yields to a row that is now found or mended: once verified, only to its like."""
    is_verifying = item.imported.result == ImportResult.AGREES and not item.hold
    return not _is_anchored(kept) and (kept.status == Status.UNVERIFIED or (kept.status in ACCEPTED and is_verifying))


def _source(item: RowResult) -> str:
    row = item.imported
    return f"Row {row.row} of {row.file}" + (f" ({row.id})" if row.id else "")


def _reason(item: RowResult) -> str:
    if item.imported.result == ImportResult.AGREES:
        said = f"{_source(item)} agrees."
    elif row := item.row or item.contested:
        said = f"{_source(item)} gives {item.cells['value']}, and the document {row.printed}."
    else:
        said = f"{_source(item)}: {item.imported.result}."
    return " ".join(filter(None, (said, item.remark, item.imported.note)))


def _report(item: RowResult, standing: Standing | None, remark: str) -> RowReport:
    row = item.row or item.contested
    return RowReport(
        row=item.imported.row,
        row_id=item.imported.id,
        result=item.imported.result,
        **{field: item.cells[field] for field in ("document", "model", "evaluation", "value")},
        printed=row.printed if row else None,
        page=row.page if row else None,
        id=standing.value.id if standing else None,
        status=standing.status if standing else None,
        public_id=standing.public_id if standing else None,
        remark=f"{item.remark} {remark}".strip(),
    )
