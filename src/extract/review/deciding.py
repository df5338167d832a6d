"""Carrying out a reviewer's request, all of it or none."""

from datetime import UTC, datetime

from extract.domain.candidate import Candidate
from extract.domain.catalogue import Catalogue
from extract.domain.decision import Action, Decision, Dispute, Standing, Status, amended
from extract.domain.errors import DecisionError
from extract.domain.value import Value
from extract.review import rules
from extract.review.choosing import choose
from extract.review.editing import edited
from extract.review.lookup import verified_earlier
from extract.review.naming import Namer
from extract.review.request import Receipt, Request
from extract.store.store import Store
from extract.store.workspace import Workspace


def decide(workspace: Workspace, request: Request) -> Receipt:
    curated = workspace.curated()
    with workspace.open() as store:
        return decide_in(store, curated, request)


def decide_in(store: Store, curated: Catalogue, request: Request) -> Receipt:
    """For a caller that has more to ask of the store in the same transaction."""
    _check_complete(request)
    values, left_flagged = choose(store, request)
    batch = _Batch(store, amended(curated, store.amendments()), request, values)
    decisions = {value.id: decision for value in values if (decision := batch.decision_on(value))}
    store.record_review([*batch.namer.amendments, *decisions.values()])
    return Receipt(
        decisions=tuple(decisions.values()),
        amendments=tuple(batch.namer.amendments),
        left_flagged=tuple(left_flagged),
        unchanged=tuple(value for value in values if value.id not in decisions),
    )


def _check_complete(request: Request) -> None:
    if request.action == Action.DISPUTE and not (request.reason or "").strip():
        raise DecisionError("A dispute needs a reason.")
    if request.action == Action.CORRECT and not request.edits:
        raise DecisionError("Say what to correct: --value, --unit, --model, --evaluation or another field.")
    if request.edits and request.action not in (Action.APPROVE, Action.CORRECT):
        raise DecisionError(f"`{request.action}` changes no fields.")


class _Batch:
    def __init__(self, store: Store, catalogue: Catalogue, request: Request, values: list[Value]) -> None:
        self._store, self._request, self._at = store, request, datetime.now(UTC)
        self._facts = {edition.sha256: edition.facts for edition in store.editions.all()}
        self._replaced = verified_earlier(store, values)
        self.namer = Namer(catalogue, request, self._at)

    def decision_on(self, value: Value) -> Decision | None:
        """None if the value stands as asked already, so that asking twice counts once."""
        request, standing = self._request, self._standing(value)
        if standing == value.standing and request.action != Action.UNDO:
            return None
        return Decision(
            action=request.action,
            reviewer=request.reviewer,
            at=self._at,
            reason=request.reason,
            resolution=rules.RESOLUTIONS.get(request.action) if value.status == Status.DISPUTED else None,
            standing=standing,
            previous=value.decision.hash if value.decision else None,
        ).sealed()

    def _standing(self, value: Value) -> Standing:
        request = self._request
        match request.action:
            case Action.APPROVE:
                return rules.approved(value, self._fixed(value), self._replaced.get(value.id))
            case Action.CORRECT:
                fixed = self._fixed(value) if value.standing.public_id else value.candidate
                return rules.corrected(value, fixed, by_developer=request.by_developer)
            case Action.DISPUTE:
                dispute = Dispute(reason=request.reason or "", evidence=request.evidence, raised_by=request.reviewer)
                return rules.disputed(value, dispute)
            case Action.REJECT:
                return rules.rejected(value)
            case Action.UNDO:
                return rules.undone(value, self._store.values.history(value))

    def _fixed(self, value: Value) -> Candidate:
        named = self.namer.named(value.candidate, self._facts[value.candidate.sha256])
        return edited(named, self._request.edits)
