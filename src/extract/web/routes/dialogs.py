"""The forms that open over a value, as fragments of a page."""

from collections.abc import Callable, Sequence
from typing import Literal

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from extract.domain.candidate import Candidate, Kind
from extract.domain.decision import Status, amended
from extract.domain.edition import Edition
from extract.domain.names import name_key
from extract.domain.notes import Name
from extract.domain.screen import screen_of
from extract.domain.ties import entry_of, label_of
from extract.domain.value import Value
from extract.review.teaching import widest_reach
from extract.store.store import Store
from extract.web.visit import Visit, found

router = APIRouter()


@router.get("/values/{id_}/forms/{form}")
def value_form(visit: Visit, id_: str, form: Literal["fix", "dispute", "withdraw", "uphold"]) -> HTMLResponse:
    with visit.workspace.open() as store:
        value, edition = _value(store, id_)
        catalogue = amended(visit.curated, store.amendments())
    template = "dialogs/fix.html" if form == "fix" else "dialogs/reason.html"
    return visit.page(template, form=form, value=value, edition=edition, catalogue=catalogue)


@router.get("/values/{id_}/names/{what}")
def name_form(visit: Visit, id_: str, what: Name) -> HTMLResponse:
    with visit.workspace.open() as store:
        value, edition = _value(store, id_)
        beside = store.values.of_screen(edition.sha256, screen_of(value.candidate))
        reading, catalogue = value.reading or value.candidate, amended(visit.curated, store.amendments())
        labelled = store.values.labelled(what, label_of(reading, what)) if label_of(reading, what) else []
        editions = {each.sha256: each for each in store.editions.all()}
    identical = [editions[each.candidate.sha256] for each in labelled if _same_label(each.candidate, reading, what)]
    return visit.page(
        "dialogs/name.html",
        what=what,
        value=value,
        edition=edition,
        groups=_groups(value.candidate, [each for each in beside if each.status == Status.UNVERIFIED], what),
        reading=reading,
        reach=widest_reach(reading, what, catalogue),
        in_document=sum(each.document == edition.document for each in identical),
        of_developer=sum(each.facts.developer == edition.facts.developer for each in identical),
        catalogue=catalogue,
    )


def _value(store: Store, id_: str) -> tuple[Value, Edition]:
    value = found(store.values.by_id([id_]).get(id_), "value")
    return value, found(store.editions.get(value.candidate.sha256), "edition")


def _same_label(one: Candidate, other: Candidate, what: Name) -> bool:
    return (name_key(label_of(one, what)), entry_of(one, what)) == (
        name_key(label_of(other, what)),
        entry_of(other, what),
    )


def _groups(own: Candidate, beside: Sequence[Value], what: Name) -> dict[str, list[Value]]:
    """The values to which a choice may apply, the likeliest group first. None has the values of two models."""
    tests: dict[str, Callable[[Candidate], bool]] = {
        "Its row": lambda each: each.row == own.row,
        "Its column": lambda each: each.column == own.column,
        "The whole table": lambda each: True,
    }
    kin = [value for value in beside if value.candidate.kind == own.kind != Kind.CHART]
    alike = [value for value in kin if _same_label(value.candidate, own, what)]
    lines = {name: [each for each in kin if test(each.candidate)] for name, test in tests.items() if own.table}
    lines = {name: line for name, line in lines.items() if what == "evaluation" or all(each in alike for each in line)}
    alone = {"Only this value": [value for value in kin if value.id == own.id]}
    likeliest = next((name for name, line in reversed(lines.items()) if line == alike), "All here with this label")
    offered = {likeliest: alike} | alone | lines if own.table and label_of(own, what) else alone | lines
    distinct = {tuple(value.id for value in group): name for name, group in reversed(offered.items())}
    return {name: group for name, group in offered.items() if name in distinct.values()}
