"""What each decision may do to a value's standing. Pure functions; `decide.py` fetches what they need."""

from collections.abc import Sequence

from extract.domain.candidate import Candidate, Kind
from extract.domain.decision import ACCEPTED, Action, Dispute, Resolution, Standing, Status
from extract.domain.errors import DecisionError
from extract.domain.flags import Flag
from extract.domain.notes import Name
from extract.domain.value import Value, own_public_id, same_number
from extract.lineage.carry_over_rules import blank
from extract.lineage.history import History

RESOLUTIONS = {
    Action.APPROVE: Resolution.UPHELD,
    Action.CORRECT: Resolution.CORRECTED,
    Action.REJECT: Resolution.WITHDRAWN,
}
"""What a decision on a disputed value says of it."""


def approved(value: Value, fixed: Candidate, replaced: Standing | None) -> Standing:
    """Verify a candidate, uphold a disputed value, or stand by one that a newer reading doubts.

    `replaced` is the same value as it was verified in an earlier edition. A dispute that it has inherited from there
    stays open, since verifying a new number does not answer it.
    """
    _check_not_rejected(value)
    if value.standing.public_id:
        if fixed != value.candidate:
            raise DecisionError(
                f"{value.id} has been verified.", "Change it with `correct`, which keeps the old value."
            )
        return _after(value, status=Status.CORRECTED if value.standing.corrected_by else Status.VERIFIED)
    if fixed.kind != Kind.RESULT:
        return _after(value, status=Status.VERIFIED, value=fixed)
    if not replaced:
        return _after(value, status=Status.VERIFIED, value=fixed, public_id=own_public_id(fixed))
    is_unchanged = same_number(fixed, replaced.value) or (replaced.reading and same_number(fixed, replaced.reading))
    corrected_by = (
        replaced.corrected_by if same_number(fixed, replaced.value) else None if is_unchanged else "developer"
    )
    status = Status.CORRECTED if corrected_by else Status.VERIFIED
    inherited = {"public_id": replaced.public_id, "replaces": replaced.value.id, "corrected_by": corrected_by}
    return _after(value, status=status, value=fixed, **inherited)


def seconded(value: Value, approval: Standing, reviewer: str) -> Standing:
    """The standing where two reviewers are demanded: verified only if another has approved the very same."""
    before = value.standing
    if before.public_id or before.status == Status.VERIFIED:
        return approval
    if before.first_reviewer and approval.value == before.value:
        return before if before.first_reviewer.lower() == reviewer.lower() else approval
    return _after(value, status=Status.UNVERIFIED, value=approval.value, first_reviewer=reviewer)


def prepared(value: Value, candidate: Candidate, names: Sequence[Name], checked: Sequence[Flag] = ()) -> Standing:
    """Set fields of an undecided value. That voids a first approval, whose reviewer did not see them."""
    _check_undecided(value)
    checked = tuple(sorted({*value.standing.checked, *checked}))
    if candidate == value.candidate:
        return (
            value.standing
            if checked == value.standing.checked
            else value.untaught.model_copy(update={"checked": checked})
        )
    by_hand = tuple(sorted({*value.standing.named_by_hand, *names}))
    return _after(value, value=candidate, first_reviewer=None, named_by_hand=by_hand, checked=checked)


def put_off(value: Value) -> Standing:
    _check_undecided(value)
    return value.standing if value.standing.put_off else value.untaught.model_copy(update={"put_off": True})


def corrected(value: Value, fixed: Candidate, *, by_developer: bool, overrules_move: bool) -> Standing:
    _check_is_result(value)
    _check_not_rejected(value)
    if not value.standing.public_id:
        raise DecisionError(
            f"{value.id} has not been verified.", "Fix it while approving: `approve` takes the same options."
        )
    standing = value.standing
    if fixed == value.candidate and not overrules_move:
        return standing
    if (
        not (overrules_move or by_developer)
        and fixed.model_copy(update={"setup": standing.value.setup}) == standing.value
    ):
        # Saying how the test was run answers no dispute, and does not make the developer's correction ours.
        status = Status.DISPUTED if standing.dispute else Status.CORRECTED
        corrected_by = standing.corrected_by or "reviewer"
        return _after(value, status=status, value=fixed, dispute=standing.dispute, corrected_by=corrected_by)
    return _after(value, status=Status.CORRECTED, value=fixed, corrected_by="developer" if by_developer else "reviewer")


def disputed(value: Value, dispute: Dispute) -> Standing:
    _check_is_result(value)
    _check_not_rejected(value)
    if (raised := value.standing.dispute) and raised != dispute:
        raise DecisionError(f"{value.id} is disputed already, by {raised.raised_by}: {raised.reason}")
    return value.standing.model_copy(update={"status": Status.DISPUTED, "dispute": dispute})


def rejected(value: Value) -> Standing:
    """Reject or withdraw. A public id stays, so that whoever cited the value finds that it was withdrawn."""
    return value.standing if value.status == Status.REJECTED else _after(value, status=Status.REJECTED)


def undone(value: Value, history: History) -> Standing:
    """The standing before the last decision in force. Each undo goes one decision further back."""
    decisions = history.in_force()
    if not decisions:
        raise DecisionError(f"{value.id} has no decision to undo.")
    if decisions[-1].action == Action.MERGE:
        raise DecisionError(f"{value.id} was decided differently in two clones. Approve, correct or reject it.")
    if len(decisions) > 1:
        return decisions[-2].standing
    reading = value.reading or (None if decisions[0].action == Action.ADD else decisions[0].standing.reading)
    return blank(reading) if reading else Standing(status=Status.UNVERIFIED, value=value.candidate, reading=None)


def _after(before: Value, /, **changes: object) -> Standing:
    """The standing after a verdict, which answers the machine's latest reading and closes the value's own dispute."""
    standing = before.standing
    inherited = (
        standing.dispute if standing.status == Status.UNVERIFIED and changes.get("status") != Status.REJECTED else None
    )
    if inherited and changes.get("status") in ACCEPTED:
        changes["status"] = Status.DISPUTED
    reading = before.reading or (standing.reading if before.is_unread else None)
    return standing.model_copy(
        update={"dispute": inherited, "put_off": False, "checked": (), "original": None, "reading": reading, **changes}
    )


def _check_is_result(value: Value) -> None:
    if value.candidate.kind != Kind.RESULT:
        raise DecisionError(f"{value.id} is a task ({value.candidate.kind}): approve it or reject it.")


def _check_undecided(value: Value) -> None:
    if value.status != Status.UNVERIFIED:
        raise DecisionError(f"{value.id} has been decided: it is {value.status}.")


def _check_not_rejected(value: Value) -> None:
    if value.status == Status.REJECTED:
        raise DecisionError(f"{value.id} was rejected.", "`undo` that first.")
