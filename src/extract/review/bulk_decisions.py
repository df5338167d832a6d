"""One decision on all the values that the queue's filters select, and finding a batch again to undo it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from extract.domain.candidate import Kind
from extract.domain.catalogue import Catalogue
from extract.domain.decision import Action, Status
from extract.domain.errors import DecisionError, UnknownFilterError
from extract.domain.selection import Selection
from extract.domain.value import Value
from extract.review.decisions.decide import decide_in
from extract.review.decisions.request import Receipt, Request
from extract.review.decisions.targets import last_decided
from extract.review.dry_run import DryRun
from extract.review.filters import queued
from extract.review.notes import retract
from extract.store.store import Store
from extract.store.workspace import Workspace


class Left(StrEnum):
    """Why a selected value is not approved with the others."""

    FLAGGED = "flagged"
    TASK = "task"
    NEW_NAME = "new name"
    NO_NAME = "no name"
    REJECTED = "rejected"


class BulkReceipt(NamedTuple):
    receipt: Receipt
    left: dict[Left, list[Value]]


def carry_out(
    workspace: Workspace, request: Request, *, filters: Mapping[str, Any], last: bool = False, dry_run: bool = False
) -> BulkReceipt:
    """Carry out a request on what the filters select, or as an undo on the `last` batch, or else on its ids."""
    if blank := [name for name, each in filters.items() if each is None or not str(each).strip()]:
        raise UnknownFilterError(blank[0], f"a blank {blank[0]} would select everything.")
    if filters and request.action == Action.UNDO:  # what the same filters selected is no longer in the queue
        filters = {**filters, "status": "any", "recheck": False, "limit": None}
    curated, selection = workspace.curated(), queued(workspace, **filters) if filters else None
    with workspace.open() as store:
        if selection:
            return decide_selection(store, curated, selection, request, dry_run=dry_run)
        return BulkReceipt((undo_last if last else decide_ids)(store, curated, request, dry_run=dry_run), {})


def decide_selection(
    store: Store, curated: Catalogue, selection: Selection, request: Request, *, dry_run: bool = False
) -> BulkReceipt:
    """Carry out the request on the selected values instead of its `ids`, as one batch. A dry run records nothing."""
    chosen: list[Value] = []
    left: dict[Left, list[Value]] = {}
    # A sentence that repeats a table's value is settled with that value.
    for value in (each for each in store.values.select(selection) if not each.candidate.repeats):
        why = _why_left(value, selection, request) if request.action == Action.APPROVE else None
        (left.setdefault(why, []) if why else chosen).append(value)
    if request.action == Action.UNDO:
        chosen = last_decided(store, chosen)
    return BulkReceipt(decide_ids(store, curated, _on(chosen, request), dry_run=dry_run), left)


def decide_ids(store: Store, curated: Catalogue, request: Request, *, dry_run: bool = False) -> Receipt:
    """Carry out the request. A dry run gives the same receipt or refusal, and records nothing."""
    return decide_in(DryRun(store, request.ids) if dry_run else store, curated, request)


def undo_last(store: Store, curated: Catalogue, request: Request, *, dry_run: bool = False) -> Receipt:
    """Take back the reviewer's last step: a note, or a batch but for the values that have been decided again since."""
    notes = [(place, note) for place, note in store.notes.placed() if note.reviewer.lower() == request.reviewer.lower()]
    for _, at in sorted([*store.values.steps_of(request.reviewer), *((place, note.at) for place, note in notes)])[::-1]:
        values = store.values.decided_at(at)
        histories = store.values.histories(values)
        if batch := [each for each in values if (made := histories[each.id].in_force()) and made[-1].at == at]:
            return decide_ids(store, curated, _on(batch, request), dry_run=dry_run)
        if not values and (retracted := tuple(note for _, note in notes if note.at == at)):
            retract(DryRun(store, ()) if dry_run else store, {note.hash for note in retracted}, request.reviewer)
            return Receipt(decisions=(), amendments=(), unchanged=(), retracted=retracted)
    raise DecisionError(f"{request.reviewer} has no decision to undo.")


def _on(values: Iterable[Value], request: Request) -> Request:
    return request.model_copy(update={"ids": tuple(value.id for value in values)})


def _why_left(value: Value, selection: Selection, request: Request) -> Left | None:
    """Tasks and flagged values need a look of their own, unless the filters ask for just those."""
    candidate = value.candidate
    if value.status != Status.UNVERIFIED:
        return Left.REJECTED if value.status == Status.REJECTED else None
    if candidate.kind != Kind.RESULT and not selection.kind:
        return Left.TASK
    if candidate.flags and not (request.include_flagged or selection.flagged or selection.flag):
        return Left.FLAGGED
    if candidate.kind == Kind.CHART:
        return None
    needs_model = candidate.kind == Kind.RESULT and not candidate.model_id
    if (needs_model and not candidate.model) or not (
        candidate.evaluation or candidate.evaluation_label or candidate.benchmark
    ):
        return Left.NO_NAME
    return Left.NEW_NAME if (needs_model or not candidate.evaluation) and not request.accept_names else None
