"""Pictures of the parts of pages on which values stand. A table's values share one, and releases share them all."""

import math
import struct
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pymupdf

from extract.domain.errors import CardledgerError
from extract.domain.extraction import Table
from extract.domain.value import Row
from extract.fetch.archive import Archive
from extract.files import draft_in
from extract.read.pdf.file import open_pdf

_PIXELS_A_POINT = 3
_AROUND_TABLE, _AROUND_TEXT, _STEP = 8, 50, 4  # points
_ANY_WIDTH = 10_000


class Crop(NamedTuple):
    """A picture of a part of a page, with its position and size in points."""

    name: str
    left: int
    top: int
    width: float
    height: float


class Crops:
    def __init__(self, archive: Archive, folder: Path) -> None:
        self._folder = folder
        self._document = lru_cache(1)(lambda sha256: open_pdf(archive.read(sha256)))
        self._part = lru_cache(None)(self._kept_part)
        self.drawn = {path.name for path in folder.glob("*.png")}
        """The names of the pictures that earlier releases made."""

    def of(self, row: Row, table: Table | None) -> Crop | None:
        """All of the value's table that is on its page, headers included; or the lines around a value in the text."""
        if not (row.page and row.bbox):
            return None
        cells = [cell.bbox for cell in table.cells if cell.bbox and cell.page == row.page] if table else []
        if cells and row.origin != "figure":
            x0, y0, x1, y1 = zip(row.bbox, *cells, strict=True)
            edges = (min(x0) - _AROUND_TABLE, min(y0) - _AROUND_TABLE, max(x1) + _AROUND_TABLE, max(y1) + _AROUND_TABLE)
        else:
            _, y0, _, y1 = zip(row.bbox, *cells, strict=True)
            edges = (0, min(y0) - _AROUND_TEXT, _ANY_WIDTH, max(y1) + _AROUND_TEXT)
        left, top = (max(0, _STEP * math.floor(edge / _STEP)) for edge in edges[:2])
        right, bottom = (_STEP * math.ceil(edge / _STEP) for edge in edges[2:])
        try:
            return self._part(row.sha256, row.page, (left, top, right, bottom))
        except CardledgerError as error:
            advice = "To publish without pictures, set crops to false in sources/publishing.yaml."
            raise CardledgerError(f"{row.document} cannot be pictured: {error}. {advice}") from error

    def _kept_part(self, sha256: str, page: int, edges: tuple[int, int, int, int]) -> Crop:
        path = self._folder / f"{sha256[:16]}-{page}-{'-'.join(map(str, edges))}.png"
        if not path.exists():
            self._draw(self._document(sha256)[page - 1], pymupdf.Rect(edges), path)
        with path.open("rb") as file:
            width, height = struct.unpack(">II", file.read(24)[16:])
        return Crop(path.name, *edges[:2], width / _PIXELS_A_POINT, height / _PIXELS_A_POINT)

    def _draw(self, page: pymupdf.Page, part: pymupdf.Rect, path: Path) -> None:
        picture = page.get_pixmap(matrix=pymupdf.Matrix(_PIXELS_A_POINT, _PIXELS_A_POINT), clip=part)
        self._folder.mkdir(exist_ok=True)
        with draft_in(self._folder) as draft:
            draft.write_bytes(picture.tobytes())
            draft.replace(path)
