"""Two editions compared, and putting editions in their place."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from extract.domain.catalogue import Text
from extract.domain.decision import amended
from extract.review.editions import arranging
from extract.review.editions.differences import comparison_of, edition_before
from extract.web.answer import ALREADY, Answer
from extract.web.visit import Visit, found

router = APIRouter()


@router.get("/editions/{sha256}/changes")
def changes(visit: Visit, sha256: str) -> HTMLResponse:
    with visit.workspace.open() as store:
        edition = found(store.editions.get(sha256), "edition")
        comparison = comparison_of(store, edition_before(store, edition), edition, visit.curated.untracked_families)
        catalogue = amended(visit.curated, store.amendments())
    return visit.page("changes.html", comparison=comparison, catalogue=catalogue)


class Filing(BaseModel):
    document: Text
    known: Text


@router.post("/filings")
def file_under(visit: Visit, form: Filing) -> Answer:
    with visit.workspace.open() as store:
        note = arranging.file_under(store, visit.curated, form.document, form.known, visit.reviewer)
    return Answer(message=f"Filed under {note.document}.", step=note.at)


class Ordering(BaseModel):
    document: Text
    oldest_first: list[str]


@router.post("/orderings")
def reorder(visit: Visit, form: Ordering) -> Answer:
    with visit.workspace.open() as store:
        note = arranging.reorder(store, form.document, form.oldest_first, visit.reviewer)
    return Answer(message="Reordered.", step=note.at) if note else ALREADY
