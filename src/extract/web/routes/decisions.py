"""Deciding and undoing."""

from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel

from extract.domain.decision import Action, Status
from extract.domain.selection import Selection
from extract.review.decisions.decide import decide_in
from extract.review.decisions.request import Intent, Receipt, Request
from extract.review.decisions.staleness import submission_of
from extract.review.decisions.undo import undo_step
from extract.store.store import Store
from extract.web.context import Visit, found
from extract.web.displayed_state import Seen, request_fields
from extract.web.next_step import next_stop
from extract.web.reply import Reply, account_of
from extract.web.screen import ScreenView, located, screen_html, view_of

router = APIRouter()


class Deciding(Intent, defer_build=False):  # or pydantic warns of FastAPI's alias at the first request
    values: Seen
    screen: str | None = None
    """The screen from which to move on."""
    cursor: str | None = None
    """The value on which the reviewer stays, if the same screen follows."""
    whole_section: bool = False
    """Also the other selected candidates under the same heading."""


@router.post("/decisions")
def decide(visit: Visit, form: Deciding) -> Reply:
    """Record a decision and answer with the next screen, in one transaction: opening is most of the wait."""
    with visit.workspace.open_in_haste() as store:
        request = _request(store, visit, form)
        receipt = decide_in(store, visit.curated, request)
        view = _onwards(store, visit, form, form.screen) if form.screen else None
    answer = account_of(receipt)
    answer = answer.model_copy(update={"step": answer.step or _step_of(receipt, request)})
    if not isinstance(view, ScreenView):
        return answer.model_copy(update={"url": view})
    html = screen_html(visit, view, form.cursor)
    return answer.model_copy(update={"url": visit.link(f"/screens/{view.screen.id}"), "html": html})


class Undoing(BaseModel):
    step: datetime


@router.post("/undo")
def undo(visit: Visit, form: Undoing) -> Reply:
    with visit.workspace.open() as store:
        undone = undo_step(store, form.step, visit.reviewer)
    return Reply(message="Undone." if undone else "That was undone already.")


def _request(store: Store, visit: Visit, form: Deciding) -> Request:
    fields = request_fields(form.values)
    if form.whole_section:
        fields["ids"] = (*fields["ids"], *_rest_of_section(store, visit.selection, fields["ids"][0]))
    teach = form.teach if form.edits.model or form.edits.evaluation else None
    given = {name: getattr(form, name) for name in Intent.model_fields}
    return Request(**given | fields | {"teach": teach, "reviewer": visit.reviewer})


def _rest_of_section(store: Store, selection: Selection, id_: str) -> list[str]:
    candidates = (value.candidate for value in store.values.by_id([id_]).values() if value.candidate.section)
    sections = (
        {"edition": each.sha256, "section": each.section, "statuses": (Status.UNVERIFIED,)} for each in candidates
    )
    return [other for section in sections for other in store.values.ids(selection.model_copy(update=section))]


def _step_of(receipt: Receipt, request: Request) -> datetime | None:
    """When this very request was recorded before, as after a reply that was lost."""
    made = (value.decision for value in receipt.unchanged if value.decision)
    submission = submission_of(request)
    return next((each.at for each in made if submission and each.submission == submission), None)


def _onwards(store: Store, visit: Visit, form: Deciding, screen: str) -> ScreenView | str:
    """The same screen while something waits on it, or else the next stop."""
    id_, screens = located(store, visit, screen)
    here = found(next((each for each in screens if each.id == id_), None), "screen")
    stays = form.action not in (Action.APPROVE, Action.REJECT, Action.PUT_OFF)
    stop = (
        here
        if stays or (form.action != Action.PUT_OFF and here.waiting)
        else next_stop(store, visit, here.sha256, id_, screens)
    )
    return stop if isinstance(stop, str) else view_of(store, visit, stop, screens)
