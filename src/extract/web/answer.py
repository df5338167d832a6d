"""What the app tells the page's script after a button or a form."""

from collections import Counter
from datetime import datetime

from pydantic import BaseModel

from extract.domain.decision import Action, Status
from extract.domain.plurals import counted
from extract.review.decisions.request import Receipt


class Answer(BaseModel):
    message: str
    step: datetime | None = None
    """What to hand back to undo it."""
    url: str | None = None
    """Where to go on. Without one, the same page is shown afresh."""
    html: str | None = None
    """The page at that address, which saves asking for it."""


ALREADY = Answer(message="That was on record already.")


def account_of(receipt: Receipt) -> Answer:
    first = receipt.decisions[0] if receipt.decisions else receipt.lesson
    if not first:
        return ALREADY
    outcomes = Counter(_outcome(each.action, each.standing.status) for each in receipt.decisions)
    said = [f"{counted(count, 'value')} {outcome}." for outcome, count in outcomes.items()]
    said += [f"{added.entry.name} is new in the catalogue." for added in receipt.amendments]
    if lesson := receipt.lesson:
        said.append(f"“{lesson.label}” now means {lesson.entry.name}.")
    return Answer(message=" ".join(said), step=first.at)


def _outcome(action: Action, status: Status) -> str:
    if status != Status.UNVERIFIED:
        return f"added and {status}" if action == Action.ADD else status
    undecided = {Action.FIX: "set", Action.PUT_OFF: "put off", Action.UNDO: "back in the queue"}
    return undecided.get(action, "approved, for a second reviewer to verify")
