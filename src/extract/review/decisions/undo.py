"""Taking back, as one, all that a reviewer did in one step."""

from datetime import UTC, datetime

from extract.domain.decision import Action, Decision
from extract.domain.errors import StaleDecisionError
from extract.domain.notes import Retraction
from extract.domain.value import Value
from extract.editions.comparison import carry_onwards, compare_rearranged
from extract.review.decisions import rules
from extract.store.store import Store


def undo_step(store: Store, at: datetime, reviewer: str) -> int:
    """A step's events share their time. Returns how many were still in force; new catalogue entries stay."""
    now, values = datetime.now(UTC), store.values.decided_at(at)
    histories = store.values.histories(values)
    decisions = [
        _undoing(value, histories[value.id], reviewer, now) for value in values if _is_last(histories[value.id], at)
    ]
    retractions = [
        Retraction(note=note.hash, reviewer=reviewer, at=now) for note in store.notes.in_force() if note.at == at
    ]
    store.record_review([*retractions, *decisions])
    carry_onwards(store, values)
    compare_rearranged(store)
    return len(retractions) + len(decisions)


def _is_last(history: list[Decision], at: datetime) -> bool:
    held = rules.in_force(history)
    if all(decision.at != at for decision in held):
        return False
    if (last := held[-1]).at != at:
        raise StaleDecisionError(
            f"That cannot be undone as a whole: {last.reviewer} has since chosen to "
            f"{last.action} {last.standing.value.printed}."
        )
    return True


def _undoing(value: Value, history: list[Decision], reviewer: str, now: datetime) -> Decision:
    standing = rules.undone(value, history)
    return Decision(
        action=Action.UNDO, reviewer=reviewer, at=now, standing=standing, previous=history[-1].hash
    ).sealed()
