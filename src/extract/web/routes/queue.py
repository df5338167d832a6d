"""The queue, and one edition's part of it."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from extract.domain.candidate import Kind
from extract.domain.decision import amended
from extract.review import edition_notes, notes
from extract.review.progress import progress_of
from extract.review.queue import first_screen
from extract.web.context import Visit, found
from extract.web.next_step import way_in
from extract.web.reply import ALREADY, Reply
from extract.web.sign_off import sign_off_of

router = APIRouter()

_MOST_FOUND = 50


@router.get("/")
def queue(visit: Visit) -> HTMLResponse:
    untracked, filters = visit.curated.untracked_families, visit.filters
    searched = filters.model_copy(update={"status": filters.status or "any"}).selection(visit.curated, visit.reviewer)
    with visit.workspace.open() as store:
        selected = store.screens.editions(visit.selection, untracked)
        progress = {each.edition.sha256: each for each in progress_of(store, visit.curated)}
        failures, catalogue = store.reports.failures(), amended(visit.curated, store.amendments())
        discovered = {each.address for each in store.editions.discoveries()}
        first = first_screen(store, visit.curated, visit.selection)
        start = first and way_in(store, visit, first)
        results = store.values.count(visit.selection.model_copy(update={"kind": Kind.RESULT}))
        listed = searched.model_copy(update={"limit": _MOST_FOUND + 1})
        rows = list(store.rows(listed)) if filters.search or filters.status else []
    shown = {sha256: each for sha256, each in progress.items() if each.edition.needs_attention}
    rest = [] if visit.filters else [each for sha256, each in shown.items() if sha256 not in selected]
    return visit.page(
        "queue.html",
        documents=[progress[sha256] for sha256 in selected] + [each for each in rest if each.edition.has_values],
        everything=list(shown.values()),
        selected=selected,
        failures=failures,
        discovered=discovered,
        start=start,
        results=results,
        matches=rows[:_MOST_FOUND],
        are_more=len(rows) > _MOST_FOUND,
        catalogue=catalogue,
    )


@router.get("/editions/{sha256}")
def edition(visit: Visit, sha256: str) -> HTMLResponse:
    with visit.workspace.open() as store:
        edition = found(store.editions.get(sha256), "edition")
        screens = store.screens.of_edition(sha256, visit.selection, visit.curated.untracked_families)
        notices, sign_off = store.editions.notices().get(sha256, ()), sign_off_of(store, visit.curated, edition)
        first = next((screen for screen in screens if screen.count), None)
        start = first and way_in(store, visit, first)
        everything, arranged = store.editions.all(), edition_notes.notes_on(store, edition)
    editions = [each for each in everything if each.document == edition.document]
    documents = {*(each.document for each in everything), *(each.id for each in visit.curated.documents)}
    return visit.page(
        "edition.html",
        edition=edition,
        screens=screens,
        notices=notices,
        sign_off=sign_off,
        start=start,
        editions=editions,
        arranged=arranged,
        other_documents=sorted(documents - {edition.document}),
    )


class Dismissing(BaseModel):
    address: str
    for_good: bool = False


@router.post("/dismissals")
def dismiss(visit: Visit, form: Dismissing) -> Reply:
    with visit.workspace.open() as store:
        note = (edition_notes.dismiss_for_good if form.for_good else notes.dismiss)(store, form.address, visit.reviewer)
    message = "Dismissed for good." if form.for_good else "Dismissed. It will show again if it fails anew."
    return Reply(message=message, step=note.at) if note else ALREADY
