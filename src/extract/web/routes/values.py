"""One value's page, and the list of disputes and corrections."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from extract.domain.decision import Action, Status, amended
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.review.decisions.lookup import changes_in, life_of, one_value
from extract.review.series import of_same_evaluation, peers
from extract.web.context import Visit, found
from extract.web.source_pane import source_of

router = APIRouter()


@router.get("/values/{id_}")
def value(visit: Visit, id_: str) -> HTMLResponse:
    """The page of the value with this id or public id."""
    with visit.workspace.open() as store:
        known = store.values.id_of_public(id_) or (id_ if store.values.by_id([id_]) else None)
        value = one_value(store, found(known, "value"))
        edition = found(store.editions.get(value.candidate.sha256), "edition")
        life, pages = life_of(store, value), store.editions.pages(edition.sha256)
        held = store.values.histories([value])[value.id].in_force()
        others = store.rows(of_same_evaluation(value.shown))
        catalogue = amended(visit.curated, store.amendments())
    row = Row.of(value, edition)
    restatements, series = peers(row, others)
    return visit.page(
        "value.html",
        value=value,
        row=row,
        edition=edition,
        can_undo=bool(held) and held[-1].action != Action.MERGE and not edition.removal,
        life=list(zip(life, changes_in(life), strict=True)),
        restatements=restatements,
        series=series,
        source=source_of(visit.previews, edition.sha256, pages, [value]),
        catalogue=catalogue,
    )


@router.get("/disputes")
def disputes(visit: Visit) -> HTMLResponse:
    with visit.workspace.open() as store:
        disputed = store.rows(Selection(in_dispute=True, superseded=True, once=True))
        corrected = store.rows(Selection(statuses=(Status.CORRECTED,), superseded=True, once=True))
        rechecks = store.rows(Selection(recheck=True))
        catalogue = amended(visit.curated, store.amendments())
    return visit.page(
        "disputes.html",
        disputed=list(disputed),
        corrected=list(corrected),
        rechecks=list(rechecks),
        catalogue=catalogue,
    )
