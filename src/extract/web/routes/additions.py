"""Adding a value that was missed, and recording that a test changed."""

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, FiniteFloat

from extract.domain.candidate import Candidate, Given, Kind, Origin
from extract.domain.catalogue import Text
from extract.domain.decision import Action, Status, amended
from extract.domain.errors import DecisionError
from extract.domain.geometry import Box
from extract.domain.notes import Name
from extract.domain.selection import Selection
from extract.read.charts.printed_numbers import PrintedNumber
from extract.review.decisions.additions import Addition, add
from extract.review.decisions.neighbours import stands_at
from extract.review.decisions.request import Edits, Request
from extract.web.context import Visit, found
from extract.web.reply import Reply, account_of
from extract.web.screen import family_for

router = APIRouter()


class AdditionRow(BaseModel):
    printed: Text | None = None
    model: Text | None = None
    category: Text | None = None
    box: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat] | None = None


class Adding(BaseModel):
    kind: Kind = Kind.RESULT
    page: int | None = None
    section: str = ""
    context: str = ""
    given: Given = Given.PRINTED
    secondary: bool = False
    edits: Edits = Edits()
    lines: dict[int, AdditionRow]
    accept_names: bool = False
    new_names: tuple[Name, ...] = ()
    accept_range: bool = False
    family: str | None = None


@router.get("/editions/{sha256}/forms/add")
def add_form(
    visit: Visit, sha256: str, page: int | None = None, box: str | None = None, near: str | None = None
) -> HTMLResponse:
    """The numbers in the box are filled in, but for verified ones. The rest is proposed from the value `near`."""
    with visit.workspace.open() as store:
        edition, catalogue = found(store.editions.get(sha256), "edition"), amended(visit.curated, store.amendments())
        value = store.values.by_id([near or ""]).get(near or "")
        family = value and family_for(store, visit, value)
        on_page = Selection(edition=sha256, page=page, once_verified=True, superseded=True)
        verified = [each.shown for each in store.values.select(on_page) if page and each.status != Status.REJECTED]
    drawn = _box(box) if box and page else None
    labels = visit.previews.labels(sha256, page, drawn) if drawn and page else []
    printed = [each for each in verified if each.given != Given.FIGURE]
    taken = [label for label in labels if any(_is_label_of(each, page, label) for each in printed)]
    return visit.page(
        "dialogs/add.html",
        edition=edition,
        page=page,
        box=drawn,
        labels=[label for label in labels if label not in taken],
        taken=taken,
        family=family,
        near=value.shown if value and page in (None, value.shown.page) else None,
        catalogue=catalogue,
    )


@router.get("/values/{id_}/test-change")
def test_change_form(visit: Visit, id_: str) -> HTMLResponse:
    with visit.workspace.open() as store:
        near = found(store.values.by_id([id_]).get(id_), "value").shown
        edition, catalogue = store.editions.get(near.sha256), amended(visit.curated, store.amendments())
    return visit.page("dialogs/test_change.html", edition=edition, near=near, family=near.family, catalogue=catalogue)


@router.post("/editions/{sha256}/additions")
def add_values(visit: Visit, sha256: str, form: Adding) -> Reply:
    wanted = (line for line in form.lines.values() if line.printed and (line.model or form.kind != Kind.RESULT))
    if not (additions := [_addition(sha256, form, line) for line in wanted]):
        raise DecisionError("Give at least one value with its model.")
    accepted = form.model_dump(include={"accept_names", "new_names", "accept_range", "family"})
    request = Request(action=Action.ADD, ids=(), reviewer=visit.reviewer, **accepted)
    with visit.workspace.open() as store:
        return account_of(add(store, visit.curated, additions, request))


def _addition(sha256: str, form: Adding, line: AdditionRow) -> Addition:
    shared = form.model_dump(include={"kind", "page", "section", "given", "secondary"})
    printed = line.printed or ""
    return Addition(
        **shared,
        sha256=sha256,
        context=form.context if form.kind == Kind.RESULT else printed,
        printed=printed,
        bbox=Box(*line.box).rounded() if line.box else None,
        edits=form.edits.model_copy(update={"model": line.model, "category": line.category}),
    )


def _is_label_of(candidate: Candidate, page: int | None, label: PrintedNumber) -> bool:
    return candidate.origin != Origin.PROSE and stands_at(candidate, page, label.box)


def _box(text: str) -> Box:
    try:
        box = Box(*map(float, text.split(",")))
    except (TypeError, ValueError) as error:
        raise HTTPException(422, "A box is four numbers.") from error
    if not 0 < box.width < 1e5 or not 0 < box.height < 1e5:
        raise HTTPException(422, "The box is empty.")
    return box
