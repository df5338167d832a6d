"""What each decision may do to a value's standing. Pure functions; `deciding` fetches what they need."""

from collections.abc import Sequence

from extract.domain.candidate import Candidate, Kind, stable_id
from extract.domain.decision import Action, Decision, Dispute, Resolution, Standing, Status
from extract.domain.errors import DecisionError
from extract.domain.notes import Name
from extract.domain.value import Value, same_number

RESOLUTIONS = {
    Action.APPROVE: Resolution.UPHELD,
    Action.CORRECT: Resolution.CORRECTED,
    Action.REJECT: Resolution.WITHDRAWN,
}
"""What a decision on a disputed value says of it."""


def approved(value: Value, fixed: Candidate, replaced: Standing | None) -> Standing:
    """Verify a candidate, uphold a disputed value, or stand by one that a newer reading doubts.

    `replaced` is the same value as it was verified in an earlier edition.
    """
    _check_not_rejected(value)
    if value.standing.public_id:
        if fixed != value.candidate:
            raise DecisionError(f"{value.id} has been verified. Change it with `correct`, which keeps the old value.")
        return _after(value, status=Status.CORRECTED if value.standing.corrected_by else Status.VERIFIED)
    if fixed.kind != Kind.RESULT:
        return _after(value, status=Status.VERIFIED, value=fixed)
    if not replaced:
        return _after(value, status=Status.VERIFIED, value=fixed, public_id=f"cl-{stable_id(fixed.sha256, fixed.id)}")
    heir = _after(value, status=Status.VERIFIED, value=fixed, public_id=replaced.public_id, replaces=replaced.value.id)
    if same_number(fixed, replaced.value) or (replaced.reading and same_number(fixed, replaced.reading)):
        return heir
    return heir.model_copy(update={"status": Status.CORRECTED, "corrected_by": "developer"})


def seconded(value: Value, approval: Standing, reviewer: str) -> Standing:
    """Where two reviewers are demanded, an approval verifies only what another has approved just as it is."""
    before = value.standing
    if before.public_id or before.status == Status.VERIFIED:
        return approval
    if before.first_reviewer and approval.value == before.value:
        return before if before.first_reviewer.lower() == reviewer.lower() else approval
    return _after(value, status=Status.UNVERIFIED, value=approval.value, first_reviewer=reviewer)


def prepared(value: Value, candidate: Candidate, names: Sequence[Name]) -> Standing:
    """Whoever approved it first did not see this."""
    _check_undecided(value)
    if candidate == value.candidate:
        return value.standing
    by_hand = tuple(sorted({*value.standing.named_by_hand, *names}))
    return _after(value, value=candidate, first_reviewer=None, named_by_hand=by_hand)


def put_off(value: Value) -> Standing:
    _check_undecided(value)
    return value.standing if value.standing.put_off else value.untaught.model_copy(update={"put_off": True})


def corrected(value: Value, fixed: Candidate, *, by_developer: bool) -> Standing:
    _check_is_result(value)
    _check_not_rejected(value)
    if not value.standing.public_id:
        raise DecisionError(
            f"{value.id} has not been verified. Fix it while approving: `approve` takes the same options."
        )
    if fixed == value.candidate:
        return value.standing
    return _after(value, status=Status.CORRECTED, value=fixed, corrected_by="developer" if by_developer else "reviewer")


def disputed(value: Value, dispute: Dispute) -> Standing:
    _check_is_result(value)
    _check_not_rejected(value)
    if (raised := value.standing.dispute) and raised != dispute:
        raise DecisionError(f"{value.id} is disputed already, by {raised.raised_by}: {raised.reason}")
    return value.standing.model_copy(update={"status": Status.DISPUTED, "dispute": dispute})


def rejected(value: Value) -> Standing:
    """A public id stays, so that whoever cited the value finds that it was withdrawn."""
    return value.standing if value.status == Status.REJECTED else _after(value, status=Status.REJECTED)


def undone(value: Value, history: Sequence[Decision]) -> Standing:
    """Each undo goes one decision further back."""
    decisions = in_force(history)
    if not decisions:
        raise DecisionError(f"{value.id} has no decision to undo.")
    if len(decisions) > 1:
        return decisions[-2].standing
    return Standing(status=Status.UNVERIFIED, value=value.reading or value.candidate, reading=value.reading)


def in_force(history: Sequence[Decision]) -> list[Decision]:
    """The decisions that have not been undone."""
    decisions: list[Decision] = []
    for decision in history:
        if decision.action in (Action.UNDO, Action.CARRY):  # only a carried decision comes before one that is carried
            decisions = decisions[:-1]
        if decision.action != Action.UNDO:
            decisions.append(decision)
    return decisions


def _after(before: Value, /, **changes: object) -> Standing:
    """A verdict closes any dispute, and answers the machine's latest reading."""
    closed = {"dispute": None, "put_off": False, "original": None}
    return before.standing.model_copy(update={**closed, "reading": before.reading, **changes})


def _check_is_result(value: Value) -> None:
    if value.candidate.kind != Kind.RESULT:
        raise DecisionError(f"{value.id} is a task ({value.candidate.kind}): approve it or reject it.")


def _check_undecided(value: Value) -> None:
    if value.status != Status.UNVERIFIED:
        raise DecisionError(f"{value.id} has been decided: it is {value.status}.")


def _check_not_rejected(value: Value) -> None:
    if value.status == Status.REJECTED:
        raise DecisionError(f"{value.id} was rejected. `undo` that first.")
