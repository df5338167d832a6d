"""Archived editions as a reviewer sees them: pictures of pages, or inert text."""

import threading
from functools import lru_cache
from typing import Protocol

import pymupdf

from extract.domain.geometry import Box
from extract.read.blocks import Block
from extract.read.document import read_contents
from extract.read.ocr.chart_labels import ChartLabel, chart_labels
from extract.read.pdf.file import open_pdf

_WIDTH, _MOST_HEIGHT = 1500, 6000  # pixels
_MUPDF = threading.Lock()  # it is not thread-safe


class EditionBytes(Protocol):
    """Whatever gives an edition's bytes by their hash."""

    def __hash__(self) -> int: ...

    def read(self, sha256: str) -> bytes: ...


class Previews:
    """An edition never changes, so all of this is cached. None of it may be asked for with the store open."""

    def __init__(self, archive: EditionBytes) -> None:
        self._archive = archive
        self._document = lru_cache(4)(lambda sha256: open_pdf(archive.read(sha256)))
        self.sizes = lru_cache(256)(self._sizes)
        self.picture = lru_cache(128)(self._picture)
        self.blocks = lru_cache(8)(self._blocks)
        self.labels = lru_cache(64)(self._labels)

    def _sizes(self, sha256: str) -> list[tuple[float, float]]:
        """Each page's width and height in points, as displayed."""
        with _MUPDF:
            return [(page.rect.width, page.rect.height) for page in self._document(sha256).pages()]

    def _picture(self, sha256: str, number: int) -> bytes:
        width, height = self.sizes(sha256)[number - 1]
        scale = min(_WIDTH / width, _MOST_HEIGHT / height)
        with _MUPDF:
            return bytes(self._document(sha256)[number - 1].get_pixmap(matrix=pymupdf.Matrix(scale, scale)).tobytes())

    def _blocks(self, sha256: str) -> list[Block]:
        with _MUPDF:
            return read_contents(self._archive.read(sha256), ocr=False).blocks

    def _labels(self, sha256: str, page: int, box: Box) -> list[ChartLabel]:
        with _MUPDF:
            return chart_labels(self._archive.read(sha256), page, box)
