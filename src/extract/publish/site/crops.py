"""Pictures of the strips of pages on which values stand. A table's values share one, and releases share them all."""

import math
import struct
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pymupdf

from extract.domain.errors import CardledgerError
from extract.domain.value import Row
from extract.fetch.archive import Archive
from extract.files import draft_in
from extract.read.pdf.file import open_pdf

_PIXELS_A_POINT = 2
_ABOVE_TABLE, _BELOW_TABLE, _AROUND_TEXT, _STEP = 110, 70, 50, 10  # points: room for headers and a caption


class Crop(NamedTuple):
    """A picture of a strip of a page, with its position and size in points."""

    name: str
    top: int
    width: float
    height: float


class Crops:
    def __init__(self, archive: Archive, folder: Path, extents: Mapping[tuple[str, int], tuple[float, float]]) -> None:
        self._folder, self._extents = folder, extents
        self._document = lru_cache(1)(lambda sha256: open_pdf(archive.read(sha256)))
        self._strip = lru_cache(None)(self._kept_strip)

    def of(self, row: Row) -> Crop | None:
        if not (row.page and row.bbox):
            return None
        top, bottom = row.bbox.y0 - _AROUND_TEXT, row.bbox.y1 + _AROUND_TEXT
        if extent := self._extents.get((row.table or "", row.page)):
            top, bottom = min(top, extent[0] - _ABOVE_TABLE), max(bottom, extent[1] + _BELOW_TABLE)
        try:
            return self._strip(
                row.sha256, row.page, max(0, _STEP * int(top // _STEP)), _STEP * math.ceil(bottom / _STEP)
            )
        except CardledgerError as error:
            advice = "To publish without pictures, set crops to false in sources/publishing.yaml."
            raise CardledgerError(f"{row.document} cannot be pictured: {error}. {advice}") from error

    def _kept_strip(self, sha256: str, page: int, top: int, bottom: int) -> Crop:
        path = self._folder / f"{sha256[:16]}-{page}-{top}-{bottom}.png"
        if not path.exists():
            self._draw(self._document(sha256)[page - 1], top, bottom, path)
        with path.open("rb") as file:
            width, height = struct.unpack(">II", file.read(24)[16:])
        return Crop(path.name, top, width / _PIXELS_A_POINT, height / _PIXELS_A_POINT)

    def _draw(self, page: pymupdf.Page, top: int, bottom: int, path: Path) -> None:
        strip = pymupdf.Rect(0, top, page.rect.width, bottom)
        picture = page.get_pixmap(matrix=pymupdf.Matrix(_PIXELS_A_POINT, _PIXELS_A_POINT), clip=strip)
        self._folder.mkdir(exist_ok=True)
        with draft_in(self._folder) as draft:
            draft.write_bytes(picture.tobytes())
            draft.replace(path)
