"""Searching the catalogue, and merging or reassigning its entries."""

from collections import Counter

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from extract.catalogue.search import closest, evaluations_of, meant_by
from extract.domain.catalogue import Evaluation, Model
from extract.domain.decision import amended
from extract.domain.edition import UNKNOWN
from extract.domain.errors import DecisionError
from extract.domain.name_overrides import name_keys
from extract.domain.names import name_key, slug
from extract.domain.notes import Movable, Name
from extract.domain.plurals import counted
from extract.review import merges
from extract.review.notes import retract
from extract.web.context import Visit
from extract.web.filters import Filters
from extract.web.reply import ALREADY, Reply

router = APIRouter()


@router.get("/catalogue")
def catalogue(
    visit: Visit, what: Movable = "model", source: str = "", target: str = "", document: str = "", within: str = ""
) -> HTMLResponse:
    visit.filters = Filters()  # `document` says where to move, and filters nothing
    proposal, values, refusal = None, [], None
    if source.strip() and target.strip():
        proposal = merges.Proposal(
            what=what, source=source, target=target, document=document or None, evaluation=within or None
        )
    with visit.workspace.open() as store:
        entries, notes = amended(visit.curated, store.amendments()), store.notes.in_force("lesson", "move")
        documents = {edition.sha256: edition.document for edition in store.editions.all()}
        categories = store.reports.categories() if what == "category" else []
        try:
            values = merges.preview(store, visit.curated, proposal, visit.reviewer)[1] if proposal else []
        except DecisionError as error:
            refusal = error.cause
    return visit.page(
        "catalogue.html",
        form={"what": what, "source": source, "target": target, "document": document, "within": within},
        proposal=proposal and not refusal and proposal.model_dump(),
        refusal=refusal,
        count=len(values),
        moved=Counter((documents[value.candidate.sha256], value.status) for value in values),
        documents=sorted(set(documents.values())),
        categories=categories,
        notes=notes[::-1],
        catalogue=entries,
    )


@router.get("/catalogue/choices")
def choices(visit: Visit, what: Name, text: str, of: str = "") -> HTMLResponse:
    """The entries that are most like the text, and the offer to create one. Only a close one is chosen beforehand."""
    with visit.workspace.open() as store:
        catalogue, merged = amended(visit.curated, store.amendments()), merges.redirects(store, what)
    entries: list[Model | Evaluation] = [
        *(catalogue.models if what == "model" else evaluations_of(of or UNKNOWN, catalogue))
    ]
    is_new = bool(slug(text)) and not any(name_key(text) in name_keys(entry) for entry in entries)
    entries = [entry for entry in entries if entry.id not in merged]
    meant, is_close = meant_by(text, entries)
    return visit.page(
        "dialogs/choices.html",
        what=what,
        meant=closest(text, meant),
        is_close=is_close,
        new=text.strip() if is_new else None,
        others=[] if meant else closest(text, entries, limit=3),
    )


class Moving(BaseModel):
    proposal: merges.Proposal
    previewed: int


@router.post("/catalogue/moves")
def move(visit: Visit, form: Moving) -> Reply:
    with visit.workspace.open() as store:
        made = merges.carry_out(store, visit.curated, form.proposal, visit.reviewer, form.previewed)
    answer = Reply(message=f"{counted(form.previewed, 'value')} moved.", step=made.at) if made else ALREADY
    return answer.model_copy(update={"url": "/catalogue"})


@router.post("/notes/{hash_}/retraction")
def take_back(visit: Visit, hash_: str) -> Reply:
    with visit.workspace.open() as store:
        return Reply(message="Undone." if retract(store, {hash_}, visit.reviewer) else "That was undone already.")
