"""Taking back, as one, all that a reviewer did in one step."""

from datetime import UTC, datetime

from extract.domain.decision import Action
from extract.domain.errors import StaleDecisionError
from extract.domain.notes import Retraction
from extract.lineage.history import History
from extract.review.decisions import rules
from extract.store.store import Store


def undo_step(store: Store, at: datetime, reviewer: str) -> int:
    """Undo the decisions and notes that were made at this time, and return how many were still in force."""
    now, values = datetime.now(UTC), store.values.decided_at(at)
    histories = store.values.histories(values)
    decisions = [
        value.next_decision(Action.UNDO, rules.undone(value, histories[value.id]), reviewer=reviewer, at=now)
        for value in values
        if _is_last(histories[value.id], at)
    ]
    retractions = [
        Retraction(note=note.hash, reviewer=reviewer, at=now) for note in store.notes.in_force() if note.at == at
    ]
    store.record_review([*retractions, *decisions])
    return len(retractions) + len(decisions)


def _is_last(history: History, at: datetime) -> bool:
    held = history.in_force()
    if all(decision.at != at for decision in held):
        return False
    if (last := held[-1]).at != at:
        raise StaleDecisionError(
            f"That cannot be undone as a whole: {last.reviewer} has since chosen to "
            f"{last.action} {last.standing.value.printed}."
        )
    return True
