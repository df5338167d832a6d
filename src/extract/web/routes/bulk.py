"""Approving or rejecting all that the filters select, or a whole section, once the reviewer has seen how many."""

from collections import Counter
from typing import Literal

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from extract.domain.decision import Action, Status
from extract.domain.digest import digest
from extract.domain.errors import StaleDecisionError
from extract.domain.screen import screen_of
from extract.domain.selection import Selection
from extract.review.bulk_decisions import decide_selection
from extract.review.decisions.request import Request
from extract.store.store import Store
from extract.web.context import Visit, found
from extract.web.next_step import address_of, next_stop
from extract.web.reply import ALREADY, Reply, account_of

router = APIRouter()

Verb = Literal["approve", "reject"]


@router.get("/forms/bulk")
def bulk_form(visit: Visit, action: Verb, edition: str | None = None, section_of: str | None = None) -> HTMLResponse:
    """`section_of` is a value under the heading that is meant."""
    request = Request(action=Action(action), ids=(), reviewer=visit.reviewer)
    with visit.workspace.open() as store:
        selection = _selection(store, visit, edition, section_of)
        receipt, left = decide_selection(store, visit.curated, selection, request, dry_run=True)
        editions, previewed = {each.sha256: each for each in store.editions.all()}, _digest(store, selection)
    candidates = [each.standing.value for each in receipt.decisions]
    firsts = {screen_of(each): each for each in reversed(candidates)}
    return visit.page(
        "dialogs/bulk.html",
        body={"action": action, "edition": edition, "section_of": section_of, "previewed": previewed},
        section=selection.section,
        candidates=candidates,
        screens=[(firsts[id_], count) for id_, count in Counter(map(screen_of, candidates)).items()],
        editions=editions,
        left=left,
    )


class DecidingAll(BaseModel):
    action: Verb
    edition: str | None = None
    section_of: str | None = None
    previewed: str
    reason: str | None = None
    screen: str | None = None


@router.post("/decisions/bulk")
def decide_all(visit: Visit, form: DecidingAll) -> Reply:
    request = Request(action=Action(form.action), ids=(), reviewer=visit.reviewer, reason=form.reason)
    with visit.workspace.open() as store:
        selection = _selection(store, visit, form.edition, form.section_of)
        if not store.values.count(selection):
            return ALREADY
        if _digest(store, selection) != form.previewed:
            raise StaleDecisionError("Other values wait now than those that were counted. Look again.")
        answer = account_of(decide_selection(store, visit.curated, selection, request).receipt)
        stop = next_stop(store, visit, selection.edition, form.screen) if form.screen and selection.edition else None
    return answer.model_copy(update={"url": stop and address_of(visit, stop)})


def _selection(store: Store, visit: Visit, edition: str | None, section_of: str | None) -> Selection:
    """Only undecided values, whatever status the filters ask for."""
    narrowed: dict[str, object] = {"edition": edition, "statuses": (Status.UNVERIFIED,)}
    if section_of:
        candidate = found(store.values.by_id([section_of]).get(section_of), "value").candidate
        narrowed |= {"edition": candidate.sha256, "section": candidate.section}
    return visit.selection.model_copy(update=narrowed)


def _digest(store: Store, selection: Selection) -> str:
    return digest(sorted(store.values.ids(selection)))[:16]
