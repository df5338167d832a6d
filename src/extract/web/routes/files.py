"""Pictures of pages, and archived files. Nothing is served but by the hash of an archived edition."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Response

from extract.domain.attached_pictures import split_enclosures
from extract.read.markup.decoding import decode
from extract.web.context import Visit, found

router = APIRouter()

Sha256 = Annotated[str, Path(pattern=r"^[0-9a-f]{64}$")]
_UNCHANGING = {"cache-control": "private, max-age=86400, immutable"}


@router.get("/editions/{sha256}/pages/{number}.png")
def page(visit: Visit, sha256: Sha256, number: int) -> Response:
    """The store is not opened, so that a picture never waits for a decision."""
    if not visit.workspace.archive.path(sha256).is_file() or not 1 <= number <= len(visit.previews.sizes(sha256)):
        raise HTTPException(404, "There is no such page.")
    return Response(visit.previews.picture(sha256, number), media_type="image/png", headers=_UNCHANGING)


@router.get("/editions/{sha256}/pictures/{number}.png")
def picture(visit: Visit, sha256: Sha256, number: int) -> Response:
    """A picture of an HTML or Markdown edition, by its block's number. It is drawn afresh, so nothing in it runs."""
    shown = visit.previews.figure(sha256, number) if visit.workspace.archive.path(sha256).is_file() else None
    return Response(found(shown, "picture").png, media_type="image/png", headers=_UNCHANGING)


@router.get("/editions/{sha256}/file")
def file(visit: Visit, sha256: Sha256) -> Response:
    """HTML and Markdown go out as plain text, so that nothing in them runs or loads."""
    with visit.workspace.open() as store:
        found(store.editions.get(sha256), "edition")
        is_pdf = store.editions.pages(sha256) is not None
    data = visit.workspace.archive.read(sha256)
    headers = _UNCHANGING | {"content-disposition": f'inline; filename="{sha256[:12]}.{"pdf" if is_pdf else "txt"}"'}
    return Response(
        data if is_pdf else decode(split_enclosures(data)[0]),
        200,
        headers,
        "application/pdf" if is_pdf else "text/plain",
    )
