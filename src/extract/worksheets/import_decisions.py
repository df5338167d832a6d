"""Importing a worksheet's decisions, all of them or none."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from extract.domain.catalogue import Catalogue
from extract.domain.decision import Action, Status
from extract.domain.errors import DecisionError
from extract.domain.value import Value
from extract.review.decisions.decide import decide_in
from extract.review.decisions.request import Receipt, Request
from extract.review.dry_run import DryRun
from extract.store.workspace import Workspace
from extract.worksheets.cells import RowProblem, WorksheetError
from extract.worksheets.columns import ID_PREFIX, SEEN_PREFIX, seen_mark
from extract.worksheets.filled_rows import FilledRow, action_of, check_untouched, edits_of

# The rules advise in the command line's words; a worksheet has columns for the same.
_IN_COLUMNS = {
    "--value": "new_value",
    "--unit": "new_unit",
    "--model": "new_model",
    "--evaluation": "new_evaluation",
    "needs a reason": "needs a reason: write it in note",
    "`approve` takes the same options": "write approve, and the fix in new_value",
}


@dataclass
class ImportOutcome:
    """The receipts and problems of an import. With any problem, nothing was recorded."""

    receipts: dict[int, Receipt] = field(default_factory=dict)
    """By row number."""
    problems: list[RowProblem] = field(default_factory=list)


def import_rows(
    workspace: Workspace,
    entries: Sequence[FilledRow],
    reviewer: str,
    *,
    accept_names: bool = False,
    dry_run: bool = False,
) -> ImportOutcome:
    curated, outcome = workspace.curated(), ImportOutcome()
    with workspace.open() as store:
        trial = DryRun(store, [entry.id for entry in entries])
        importer = _Importer(trial, curated, entries, reviewer, accept_names)
        for entry in entries:
            try:
                if receipt := importer.tried(entry):
                    outcome.receipts[entry.row] = receipt
            except (WorksheetError, DecisionError) as error:
                outcome.problems.append(RowProblem(entry.row, _in_columns(str(error))))
        if not (outcome.problems or dry_run):
            trial.perform()
    return outcome


class _Importer:
    def __init__(
        self, store: DryRun, curated: Catalogue, entries: Sequence[FilledRow], reviewer: str, accept_names: bool
    ) -> None:
        self._store, self._curated, self._reviewer, self._accept_names = store, curated, reviewer.strip(), accept_names
        self._values = store.values.by_id([entry.id for entry in entries])
        self._first: dict[str, FilledRow] = {}

    def tried(self, entry: FilledRow) -> Receipt | None:
        """Try a row's decision and return its receipt, or None if the row only repeats an earlier one."""
        action, value = action_of(entry), self._value(entry)
        if self._is_repeat(entry):
            return None
        if entry.text("seen").lower() != seen_mark(
            value.shown, value.decision.original.hash if value.decision else None
        ):
            return self._imported_before(entry, action, value)
        check_untouched(entry, value.shown)
        return self._decide(entry, action, value)

    def _value(self, entry: FilledRow) -> Value:
        if entry.id not in self._values:
            intact = entry.text("id").lower().startswith(ID_PREFIX)
            cause = (
                "is not in this workspace, or a newer reading replaced it" if intact else "is not as it was exported"
            )
            raise WorksheetError(f'id "{entry.text("id")}" {cause}. Take the row from a new export, or delete it.')
        if not entry.text("seen").lower().startswith(SEEN_PREFIX):
            raise WorksheetError(
                f'seen is "{entry.text("seen")}", not as it was exported. Put it back, '
                "and check that the row's cells have not moved to other columns."
            )
        return self._values[entry.id]

    def _is_repeat(self, entry: FilledRow) -> bool:
        first = self._first.setdefault(entry.id, entry)
        if first.filled != entry.filled:
            raise WorksheetError(f"Row {first.row} decides otherwise on {entry.id}. Delete one of the two.")
        return first is not entry

    def _imported_before(self, entry: FilledRow, action: Action, value: Value) -> Receipt:
        """The receipt for a row that this reviewer imported before. Any other change makes it stale, and raises."""
        last, now = value.decision, f"{value.candidate.printed} ({value.candidate.model}), {value.status}"
        if last and (last.reviewer, last.action) == (self._reviewer, action):
            with suppress(DecisionError):
                if not (receipt := self._decide(entry, action, value)).decisions:
                    return receipt
        cause = f"{last.reviewer} chose to {last.action} it" if last else "it was read again, or seen is another row's"
        raise WorksheetError(
            f"{value.id} has changed since the export: {cause}. It is now {now}. Empty the row, or export again."
        )

    def _decide(self, entry: FilledRow, action: Action, value: Value) -> Receipt:
        edits = edits_of(entry, value.shown)
        if action == Action.CORRECT and value.status == Status.CORRECTED and entry.text("new_value") and not edits:
            return Receipt(decisions=(), amendments=(), left_flagged=(), unchanged=(value,))
        request = Request(
            action=action,
            ids=(value.id,),
            reviewer=self._reviewer,
            reason=entry.text("note") or None,
            edits=edits,
            accept_names=self._accept_names,
            seen={value.id: value.decision.hash if value.decision else None},
        )
        return decide_in(self._store, self._curated, request)


def _in_columns(message: str) -> str:
    for words, instead in _IN_COLUMNS.items():
        message = message.replace(words, instead)
    return message
