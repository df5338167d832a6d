"""What the app tells the page's script after a button or a form."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel

from extract.domain.candidate import Kind
from extract.domain.decision import Action, Amendment, Decision, Status
from extract.domain.plurals import counted
from extract.review.decisions.request import Receipt


class Reply(BaseModel):
    message: str
    step: datetime | None = None
    """What to hand back to undo it."""
    url: str | None = None
    """Where to go on. Without one, the same page is shown afresh."""
    html: str | None = None
    """The page at that address, which saves asking for it."""


ALREADY = Reply(message="That was on record already.")


def account_of(receipt: Receipt) -> Reply:
    first = receipt.decisions[0] if receipt.decisions else receipt.lesson
    if not first:
        return ALREADY
    outcomes = Counter(map(_outcome, receipt.decisions))
    said = [f"{counted(count, noun)} {outcome}." for (noun, outcome), count in outcomes.items()]
    if receipt.unchanged and receipt.decisions[:1] and receipt.decisions[0].action == Action.ADD:
        said.append(f"{counted(len(receipt.unchanged), 'value')} verified already, and not added again.")
    said += news_of(receipt.amendments)
    if lesson := receipt.lesson:
        said.append(f"“{lesson.label}” now means {lesson.entry.name}.")
    return Reply(message=" ".join(said), step=first.at)


def news_of(amendments: Sequence[Amendment]) -> list[str]:
    if len(amendments) > 2:
        return [f"{len(amendments)} names are new in the catalogue."]
    return [f"{added.entry.name} is new in the catalogue." for added in amendments]


def _outcome(decision: Decision) -> tuple[str, str]:
    """What was decided on, and what became of it."""
    action, status = decision.action, decision.standing.status
    noun = "value" if decision.standing.value.kind == Kind.RESULT else "task"
    if status == Status.UNVERIFIED:
        undecided = {Action.FIX: "set", Action.PUT_OFF: "put off", Action.UNDO: "back in the queue"}
        return noun, undecided.get(action, "approved, for a second reviewer to verify")
    if noun == "task" and status == Status.VERIFIED:
        return noun, "done"
    return noun, f"added and {status}" if action == Action.ADD else status
