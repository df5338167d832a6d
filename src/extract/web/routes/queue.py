"""The queue, and one edition's part of it."""

from datetime import UTC, datetime

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from extract.domain.decision import amended
from extract.domain.notes import SignOff, Verdict
from extract.review import edition_notes, notes
from extract.review.queue import next_screen
from extract.web.answer import ALREADY, Answer
from extract.web.context import Visit, found

router = APIRouter()

_MOST_FOUND = 50


@router.get("/")
def queue(visit: Visit) -> HTMLResponse:
    untracked, searched = visit.curated.untracked_families, visit.selection.model_copy(update={"limit": _MOST_FOUND})
    with visit.workspace.open() as store:
        selected = store.screens.editions(visit.selection, untracked)
        progress = {each.edition.sha256: each for each in store.reports.progress(untracked)}
        failures, catalogue = store.reports.failures(), amended(visit.curated, store.amendments())
        discovered = {each.address for each in store.editions.discoveries()}
        first = next_screen(store, visit.curated, visit.selection)
        rows = store.rows(searched) if visit.filters.search or visit.filters.status else iter(())
    shown = {sha256: each for sha256, each in progress.items() if each.edition.needs_attention}
    rest = [] if visit.filters else [each for sha256, each in shown.items() if sha256 not in selected]
    return visit.page(
        "queue.html",
        documents=[progress[sha256] for sha256 in selected] + [each for each in rest if each.edition.has_values],
        everything=list(shown.values()),
        selected=selected,
        failures=failures,
        discovered=discovered,
        first=first,
        matches=list(rows),
        catalogue=catalogue,
    )


@router.get("/editions/{sha256}")
def edition(visit: Visit, sha256: str) -> HTMLResponse:
    with visit.workspace.open() as store:
        edition = found(store.editions.get(sha256), "edition")
        screens = store.screens.of_edition(sha256, visit.selection, visit.curated.untracked_families)
        tallies = store.reports.by_family(sha256)
        notices, signed = store.editions.notices().get(sha256, ()), notes.sign_offs(store, sha256)
        lapsed = notes.lapsed_sign_offs(store, sha256)
        everything, arranged = store.editions.all(), edition_notes.notes_on(store, edition)
    editions = [each for each in everything if each.document == edition.document]
    documents = {*(each.document for each in everything), *(each.id for each in visit.curated.documents)}
    return visit.page(
        "edition.html",
        edition=edition,
        screens=screens,
        tallies=tallies,
        notices=notices,
        signed=signed,
        lapsed=lapsed,
        editions=editions,
        arranged=arranged,
        other_documents=sorted(documents - {edition.document}),
    )


class SigningOff(BaseModel):
    family: str
    verdict: Verdict


@router.post("/editions/{sha256}/sign-offs")
def sign_off(visit: Visit, sha256: str, form: SigningOff) -> Answer:
    note = SignOff(**dict(form), sha256=sha256, reviewer=visit.reviewer, at=datetime.now(UTC))
    with visit.workspace.open() as store:
        signed = notes.sign_off(store, visit.curated, note)
    return Answer(message=f"Signed off: {form.verdict}.", step=signed.at) if signed else ALREADY


class Dismissing(BaseModel):
    address: str
    for_good: bool = False


@router.post("/dismissals")
def dismiss(visit: Visit, form: Dismissing) -> Answer:
    with visit.workspace.open() as store:
        note = (edition_notes.dismiss_for_good if form.for_good else notes.dismiss)(store, form.address, visit.reviewer)
    message = "Dismissed for good." if form.for_good else "Dismissed. It will show again if it fails anew."
    return Answer(message=message, step=note.at) if note else ALREADY
