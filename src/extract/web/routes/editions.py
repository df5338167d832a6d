"""Two editions compared, and putting editions in their place."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from extract.domain.catalogue import Text
from extract.domain.decision import amended
from extract.editions.differences import comparison_of, edition_before
from extract.review import edition_notes
from extract.web.context import Visit, found
from extract.web.reply import ALREADY, Reply

router = APIRouter()


@router.get("/editions/{sha256}/changes")
def changes(visit: Visit, sha256: str) -> HTMLResponse:
    with visit.workspace.open() as store:
        edition = found(store.editions.get(sha256), "edition")
        comparison = comparison_of(store, edition_before(store, edition), edition, visit.curated.untracked_families)
        catalogue = amended(visit.curated, store.amendments())
    return visit.page("changes.html", comparison=comparison, catalogue=catalogue)


class FilingForm(BaseModel):
    document: Text
    known: Text


@router.post("/filings")
def file_under(visit: Visit, form: FilingForm) -> Reply:
    with visit.workspace.open() as store:
        note = edition_notes.file_under(store, visit.curated, form.document, form.known, visit.reviewer)
    return Reply(message=f"Filed under {note.document}.", step=note.at)


class RemovalForm(BaseModel):
    document: Text
    reason: str | None = None


@router.post("/removals")
def remove(visit: Visit, form: RemovalForm) -> Reply:
    with visit.workspace.open() as store:
        note = edition_notes.remove(store, form.document, visit.reviewer, form.reason or None)
    return Reply(message=f"Removed {note.document}.", step=note.at) if note else ALREADY


class OrderingForm(BaseModel):
    document: Text
    oldest_first: list[str]


@router.post("/orderings")
def reorder(visit: Visit, form: OrderingForm) -> Reply:
    with visit.workspace.open() as store:
        note = edition_notes.reorder(store, form.document, form.oldest_first, visit.reviewer)
    return Reply(message="Reordered.", step=note.at) if note else ALREADY
