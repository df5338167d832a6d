"""Just enough typesetting for the sample cards: headings, paragraphs and tables, from the top of a page down."""

import textwrap
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import pymupdf

Rows = Sequence[Sequence[str]]

_WIDTH, _HEIGHT, _MARGIN = 612, 792, 72
_BODY, _ROW, _PADDING = 10.5, 20, 10


class Typeface(NamedTuple):
    regular: str
    bold: str
    ruled: bool
    """Every cell has a border, as word processors draw tables; else there are three horizontal rules, as in LaTeX."""


WORD_PROCESSOR = Typeface("helv", "hebo", ruled=True)
LATEX = Typeface("tiro", "tibo", ruled=False)


class Typesetter:
    def __init__(self, style: Typeface, footer: str) -> None:
        self._style, self._footer = style, footer
        self._document = pymupdf.open()
        self.new_page()

    def new_page(self) -> None:
        self._page = self._document.new_page(width=_WIDTH, height=_HEIGHT)
        self._page.insert_text((_MARGIN, _HEIGHT - 40), self._footer, fontname=self._style.regular, fontsize=8)
        self._y: float = _MARGIN

    def title(self, text: str) -> None:
        self._line(text, self._style.bold, 24)
        self._y += 8

    def heading(self, text: str) -> None:
        self._y += 10
        self._line(text, self._style.bold, 14)
        self._y += 4

    def paragraph(self, text: str) -> None:
        for line in textwrap.wrap(text, 92):
            self._line(line, self._style.regular, _BODY)
        self._y += 10

    def table(self, caption: str, rows: Rows) -> None:
        """Set a table, whose first row is its header, with its caption."""
        self.paragraph(caption)
        widths = [max(map(self._width, column)) + 2 * _PADDING for column in zip(*rows, strict=True)]
        edges = list(accumulate(widths, initial=_MARGIN))
        tops = [self._y + _ROW * number for number in range(len(rows) + 1)]
        for number, row in enumerate(rows):
            font = self._style.regular if number else self._style.bold
            for left, text in zip(edges, row, strict=False):
                self._page.insert_text((left + _PADDING, tops[number] + 14), text, fontname=font, fontsize=_BODY)
        self._rule(edges, tops)
        self._y = tops[-1] + 16

    def pdf(self) -> bytes:
        """The PDF's bytes. They are the same every time, so that the candidates' ids are too."""
        return bytes(self._document.tobytes(deflate=True, no_new_id=True))

    def _rule(self, edges: Sequence[float], tops: Sequence[float]) -> None:
        for y in tops if self._style.ruled else (tops[0], tops[1], tops[-1]):
            self._page.draw_line((edges[0], y), (edges[-1], y), width=0.6)
        for x in edges if self._style.ruled else ():
            self._page.draw_line((x, tops[0]), (x, tops[-1]), width=0.6)

    def _line(self, text: str, font: str, size: float) -> None:
        self._y += size * 1.3
        self._page.insert_text((_MARGIN, self._y), text, fontname=font, fontsize=size)

    def _width(self, text: str) -> float:
        return float(pymupdf.get_text_length(text, self._style.bold, _BODY))
