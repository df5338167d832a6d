"""Deciding and undoing."""

from collections import Counter
from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel

from extract.domain.decision import Action, Status
from extract.domain.selection import Selection
from extract.review.deciding import decide_in
from extract.review.queue import next_screen
from extract.review.request import Edits, Reach, Receipt, Request
from extract.review.undoing import undo_step
from extract.store.store import Store
from extract.web.answer import ALREADY, Answer
from extract.web.rendering import counted
from extract.web.screen import ScreenView, gather, screen_html
from extract.web.seen import Seen, request_fields
from extract.web.visit import Visit

router = APIRouter()


class Deciding(BaseModel):
    action: Action
    values: Seen
    screen: str | None = None
    """The screen from which to move on."""
    whole_section: bool = False
    """Also the other selected candidates under the same heading."""
    reason: str | None = None
    evidence: str | None = None
    edits: Edits = Edits()
    accept_names: bool = False
    family: str | None = None
    teach: Reach | None = None
    by_developer: bool = False


@router.post("/decisions")
def decide(visit: Visit, form: Deciding) -> Answer:
    """The decision and the next screen share one transaction, since opening the store is most of the wait."""
    with visit.workspace.open_in_haste() as store:
        receipt = decide_in(store, visit.curated, _request(store, visit, form))
        view = _onwards(store, visit, form) if form.screen else None
    answer = account_of(receipt)
    if not form.screen:
        return answer
    if not view:
        return answer.model_copy(update={"url": visit.link("/")})
    current = receipt.decisions[0].id if receipt.decisions and form.action == Action.FIX else None
    html = screen_html(visit, view, current)
    return answer.model_copy(update={"url": visit.link(f"/screens/{view.screen.id}"), "html": html})


class Undoing(BaseModel):
    step: datetime


@router.post("/undo")
def undo(visit: Visit, form: Undoing) -> Answer:
    with visit.workspace.open() as store:
        undone = undo_step(store, form.step, visit.reviewer)
    return Answer(message="Undone." if undone else "That was undone already.")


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


def _request(store: Store, visit: Visit, form: Deciding) -> Request:
    fields = request_fields(form.values)
    if form.whole_section:
        fields["ids"] = (*fields["ids"], *_rest_of_section(store, visit.selection, fields["ids"][0]))
    teach = form.teach if form.edits.model or form.edits.evaluation else None
    given = {name: field for name, field in form if name in Request.model_fields}
    return Request(**given | fields | {"teach": teach, "reviewer": visit.reviewer})


def _rest_of_section(store: Store, selection: Selection, id_: str) -> list[str]:
    candidates = (value.candidate for value in store.values.by_id([id_]).values() if value.candidate.section)
    sections = (
        {"edition": each.sha256, "section": each.section, "statuses": (Status.UNVERIFIED,)} for each in candidates
    )
    return [other for section in sections for other in store.values.ids(selection.model_copy(update=section))]


def _onwards(store: Store, visit: Visit, form: Deciding) -> ScreenView | None:
    assert form.screen
    stays = form.action not in (Action.APPROVE, Action.REJECT, Action.PUT_OFF)
    here = {"edition": store.screens.edition_of(form.screen), "screen": form.screen}
    left = visit.selection.model_copy(update=here | {"statuses": (Status.UNVERIFIED,)})
    if stays or (form.action != Action.PUT_OFF and store.values.count(left)):
        return gather(store, visit, form.screen)
    following = next_screen(store, visit.curated, visit.selection, after=form.screen)
    return gather(store, visit, following.id) if following else None
