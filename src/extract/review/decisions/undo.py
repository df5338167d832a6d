"""Taking back, as one, all that a reviewer did in one step."""

from collections.abc import Collection
from datetime import UTC, datetime

from extract.domain.decision import Action, Decision, ReviewEvent
from extract.domain.errors import StaleDecisionError
from extract.domain.notes import Retraction
from extract.domain.value import Value
from extract.lineage.history import History, in_force
from extract.review.decisions import rules
from extract.store.store import Store


def undo_step(store: Store, at: datetime, reviewer: str) -> int:
    """Undo the decisions and notes that this reviewer made at this time, and return how many were still in force."""
    now, values = datetime.now(UTC), store.values.decided_at(at)
    histories = store.values.histories(values)
    notes = [note for note in store.notes.in_force() if note.at == at]
    made = [each for history in histories.values() for each in history.decisions if each.at == at]
    if others := {each.reviewer for each in made if each.action != Action.CARRY} | {note.reviewer for note in notes}:
        _check_own(others, reviewer)
    reversals = (_reversal(value, histories[value.id], at, reviewer, now) for value in values)
    events: list[ReviewEvent] = [
        *(Retraction(note=note.hash, reviewer=reviewer, at=now) for note in notes),
        *filter(None, reversals),
    ]
    store.record_review(events)
    return len(events)


def lessons_undone(store: Store, undone: Collection[Value], reviewer: str) -> list[Retraction]:
    """The retractions of the lessons that came with these values' last decisions, if no more of that step holds."""
    steps = {held[-1].at for history in store.values.histories(undone).values() if (held := history.in_force())}
    ids, now, retractions = {value.id for value in undone}, datetime.now(UTC), []
    for lesson in (each for each in store.notes.in_force("lesson") if each.at in steps):
        others = store.values.histories([each for each in store.values.decided_at(lesson.at) if each.id not in ids])
        if all(each.at != lesson.at for history in others.values() for each in history.in_force()):
            retractions.append(Retraction(note=lesson.hash, reviewer=reviewer, at=now))
    return retractions


def _check_own(authors: set[str], reviewer: str) -> None:
    if other := next((each for each in authors if each.lower() != reviewer.lower()), None):
        raise StaleDecisionError(f"That step was {other}’s, and only they can undo it as a whole.")


def _reversal(value: Value, history: History, at: datetime, reviewer: str, now: datetime) -> Decision | None:
    """The decision that takes the step back on one value. None if it no longer holds there."""
    line = history.line()
    place = next((place for place, each in enumerate(line) if each.at == at), None)
    if place is None:
        return None
    held, after_step = in_force(line), in_force(line[: place + 1])
    # A decision that was undone and then made again, by taking the undo back, counts as the same one.
    if [_gist(each) for each in held[: len(after_step)]] != [_gist(each) for each in after_step]:
        return None
    if line[place].action == Action.UNDO:
        undone = in_force(line[:place])[-1]
        if len(held) == len(after_step):
            return value.next_decision(undone.action, undone.standing, reviewer=reviewer, at=now, reason=undone.reason)
        if _gist(held[len(after_step)]) == _gist(undone):
            return None
    elif len(held) == len(after_step):
        is_own = held[-1].at == at or held[-1].reviewer.lower() == reviewer.lower()
        return (
            value.next_decision(Action.UNDO, rules.undone(value, history), reviewer=reviewer, at=now)
            if is_own
            else None
        )
    last = held[-1]
    raise StaleDecisionError(
        f"That cannot be undone as a whole: {last.reviewer} has since chosen to "
        f"{last.action} {last.standing.value.printed}."
    )


def _gist(decision: Decision) -> object:
    return decision.action, decision.standing.unexplained()
