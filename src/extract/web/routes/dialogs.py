"""The forms that open over a value, as fragments of a page."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from extract.domain.decision import amended
from extract.domain.edition import Edition
from extract.domain.name_overrides import label_of
from extract.domain.notes import Name
from extract.domain.screen import screen_of
from extract.domain.selection import Selection
from extract.domain.value import Value
from extract.review.decisions.lessons import widest_reach
from extract.store.store import Store
from extract.web import groups
from extract.web.context import Visit, found
from extract.web.screen import family_for

router = APIRouter()


@router.get("/values/{id_}/forms/{form}")
def value_form(visit: Visit, id_: str, form: Literal["fix", "dispute", "withdraw", "uphold"]) -> HTMLResponse:
    with visit.workspace.open() as store:
        value, edition = _value(store, id_)
        catalogue, family = amended(visit.curated, store.amendments()), family_for(store, visit, value)
    template = "dialogs/fix.html" if form == "fix" else "dialogs/reason.html"
    return visit.page(template, form=form, value=value, edition=edition, family=family, catalogue=catalogue)


@router.get("/values/{id_}/names/{what}")
def name_form(visit: Visit, id_: str, what: Name) -> HTMLResponse:
    with visit.workspace.open() as store:
        value, edition = _value(store, id_)
        beside = store.values.of_screen(edition.sha256, screen_of(value.candidate))
        reading, catalogue = value.reading or value.candidate, amended(visit.curated, store.amendments())
        labelled = store.values.labelled(what, label_of(reading, what)) if label_of(reading, what) else []
        editions = {each.sha256: each for each in store.editions.all()}
        family = family_for(store, visit, value)
    identical = [
        editions[each.candidate.sha256] for each in labelled if groups.same_label(each.candidate, reading, what)
    ]
    return visit.page(
        "dialogs/name.html",
        what=what,
        value=value,
        edition=edition,
        groups=groups.for_name(value, beside, what),
        reading=reading,
        family=family,
        reach=widest_reach(reading, what, catalogue),
        in_document=sum(each.document == edition.document for each in identical),
        of_developer=sum(each.facts.developer == edition.facts.developer for each in identical),
        catalogue=catalogue,
    )


@router.get("/values/{id_}/setup")
def setup_form(visit: Visit, id_: str) -> HTMLResponse:
    with visit.workspace.open() as store:
        value, edition = _value(store, id_)
        its = Selection(edition=edition.sha256, evaluation_id=value.shown.evaluation, superseded=True, repeats=False)
        others = store.values.select(its)
    return visit.page("dialogs/setup.html", value=value, groups=groups.for_setup(value, list(others)))


def _value(store: Store, id_: str) -> tuple[Value, Edition]:
    value = found(store.values.by_id([id_]).get(id_), "value")
    return value, found(store.editions.get(value.candidate.sha256), "edition")
