"""Archived editions as a reviewer sees them: pictures of pages, or inert text."""

import threading
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, Protocol

import pymupdf

from extract.domain.geometry import Box
from extract.read.blocks import Block, Figure
from extract.read.charts.in_markup import UNDRAWABLE, page_of_picture
from extract.read.charts.printed_numbers import PrintedNumber, printed_numbers
from extract.read.document import read_contents
from extract.read.pdf.file import open_pdf

_WIDTH, _MOST_HEIGHT = 1500, 6000  # pixels
_MUPDF = threading.Lock()  # it is not thread-safe


class EditionBytes(Protocol):
    """Whatever gives an edition's bytes by their hash."""

    def __hash__(self) -> int: ...

    def read(self, sha256: str) -> bytes: ...


class FigurePicture(NamedTuple):
    png: bytes
    width: float
    height: float
    """In the points in which its bars are given."""


def _png(page: pymupdf.Page) -> bytes:
    scale = min(_WIDTH / page.rect.width, _MOST_HEIGHT / page.rect.height)
    return bytes(page.get_pixmap(matrix=pymupdf.Matrix(scale, scale)).tobytes())


class Previews:
    """An edition never changes, so all of this is cached. None of it may be asked for with the store open."""

    def __init__(self, archive: EditionBytes) -> None:
        self._archive = archive
        self._document = lru_cache(4)(lambda sha256: open_pdf(archive.read(sha256)))
        self.sizes = lru_cache(256)(self._sizes)
        self.picture = lru_cache(128)(self._picture)
        self.blocks = lru_cache(8)(self._blocks)
        self.figure = lru_cache(64)(self._figure)
        self.labels = lru_cache(64)(self._labels)

    def text(self, sha256: str, page: int) -> str:
        """A page's plain text, with an empty line between blocks."""
        with _MUPDF:
            return "\n\n".join(block[4] for block in self._document(sha256)[page - 1].get_text("blocks"))

    def _sizes(self, sha256: str) -> list[tuple[float, float]]:
        """Each page's width and height in points, as displayed."""
        with _MUPDF:
            return [(page.rect.width, page.rect.height) for page in self._document(sha256).pages()]

    def _picture(self, sha256: str, number: int) -> bytes:
        with _MUPDF:
            return _png(self._document(sha256)[number - 1])

    def _blocks(self, sha256: str) -> list[Block]:
        with _MUPDF:
            return read_contents(self._archive.read(sha256)).blocks

    def _figure(self, sha256: str, number: int) -> FigurePicture | None:
        """The picture of the block with that number, if the edition has it and it can be drawn."""
        block = next(iter(self.blocks(sha256)[number:]), None) if number >= 0 else None
        if not (isinstance(block, Figure) and block.image):
            return None
        with _MUPDF, suppress(*UNDRAWABLE), page_of_picture(block.image) as page:
            return FigurePicture(_png(page), page.rect.width, page.rect.height)
        return None

    def _labels(self, sha256: str, page: int, box: Box) -> list[PrintedNumber]:
        with _MUPDF:
            return printed_numbers(self._archive.read(sha256), page, box)
