"""The pages on which the source stands beside what was read from it."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from extract.domain.selection import Selection
from extract.web.context import Visit, found
from extract.web.screen import gather, screen_html
from extract.web.source_pane import source_of

router = APIRouter()


@router.get("/screens/{id_}")
def screen(visit: Visit, id_: str, value: str | None = None) -> HTMLResponse:
    with visit.workspace.open() as store:
        view = gather(store, visit, id_)
    return HTMLResponse(screen_html(visit, view, value))


@router.get("/editions/{sha256}/source")
def source(visit: Visit, sha256: str, page: int = 1) -> HTMLResponse:
    """The whole edition with all its values outlined, to find what was missed."""
    with visit.workspace.open() as store:
        edition, pages = found(store.editions.get(sha256), "edition"), store.editions.pages(sha256)
        selected = store.values.select(Selection(edition=sha256, superseded=True, repeats=False))
        notices = store.editions.notices().get(sha256, ())
    return visit.page(
        "browse.html",
        edition=edition,
        page=page,
        values=list(selected),
        notices=notices,
        source=source_of(visit.previews, sha256, pages, ()),
    )
