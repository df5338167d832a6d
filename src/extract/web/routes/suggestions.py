"""The page of suggested merges."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from extract.domain.decision import amended
from extract.domain.plurals import counted
from extract.review import merges
from extract.review.merge_suggestions import suggestions_in
from extract.web.context import Visit
from extract.web.reply import ALREADY, Reply

router = APIRouter()


@router.get("/suggestions")
def suggestions(visit: Visit, untracked: bool = False) -> HTMLResponse:
    found = suggestions_in(visit.workspace, untracked=untracked)
    with visit.workspace.open() as store:
        catalogue = amended(visit.curated, store.amendments())
    return visit.page("suggestions.html", suggestions=found, untracked=untracked, catalogue=catalogue)


class Merging(BaseModel):
    proposal: merges.Proposal


@router.post("/suggestions")
def merge(visit: Visit, form: Merging) -> Reply:
    with visit.workspace.open() as store:
        if not (move := merges.carry_out(store, visit.curated, form.proposal, visit.reviewer, None)):
            return ALREADY
        moved = counted(store.values.count_under(move.hash), "value")
    return Reply(message=f"Merged {move.source} into {move.target}: {moved} moved.", step=move.at)
