"""What every format is read into: headings, paragraphs, footnotes, grids and figures, in reading order."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from extract.domain.extraction import Notice
from extract.domain.geometry import Box
from extract.read.text import Place, Text, Word

_CAPTION = re.compile(
    r"\[?(?P<kind>Table|TABLE|Tab\.|Figure|FIGURE|Fig\.|Chart)\s?"
    r"(?P<number>(?>[A-Z]{0,2}[-.]?\d+(?:[.-]\d+)*(?:\.?[A-Za-z]\b)?)|[IVX]+\b|[A-Z]?(?=:))"
    r"(?:\s?\(cont[a-z.’']*\))?(?:\]\s*|\s*[:.|—–-]\s*|\s+(?=[A-Z(“\"])|$)"
)


@dataclass(slots=True)
class Caption:
    kind: Literal["table", "figure"]
    number: str
    text: Text
    start: int
    """Where its words start in the text, after "Table 3:"."""

    @classmethod
    def of(cls, text: Text) -> "Caption | None":
        found = _CAPTION.match(text.string)
        if not found:
            return None
        return cls("table" if found["kind"][0] == "T" else "figure", found["number"], text, found.end())

    @property
    def words(self) -> str:
        return self.text.string[self.start :]


def as_sentences(parts: list[list[Word]]) -> list[list[Word]]:
    """With a full stop after each part but the last."""
    ended = [[*part[:-1], replace(part[-1], text=part[-1].text.rstrip(".:") + ".")] for part in parts[:-1]]
    return ended + parts[-1:]


def opens_caption(line: str) -> bool:
    return _CAPTION.match(line) is not None


@dataclass(slots=True, eq=False)
class Heading:
    text: Text
    level: int
    """From 1. A heading closes those before it of the same or a greater level."""


@dataclass(slots=True, eq=False)
class Paragraph:
    text: Text
    item: bool = False
    """An item of a list. Its bullet is not part of the text."""
    boxed: bool = False
    """Set apart in a frame, a quotation or a code block, as prompts and transcripts are."""

    @property
    def lead(self) -> str:
        """The bold words that open it as a run-in heading."""
        plain = next((index for index, word in enumerate(self.text.words) if not word.bold), 0)
        return self.text.string[: self.text.start_of(plain)].strip(" .:") if plain else ""


@dataclass(slots=True, eq=False)
class Footnote:
    mark: str
    text: Text


@dataclass(slots=True, eq=False)
class Cell:
    row: int
    column: int
    text: Text
    rows: int = 1
    columns: int = 1
    bar: Box | None = None
    """In a chart, the bar whose value it gives, on the page as displayed; without pages, on its picture."""


@dataclass(slots=True, eq=False)
class Grid:
    """A table's cells on one page. Empty cells are left out."""

    cells: list[Cell]
    header_rows: int
    """How many rows the typesetting marks as the header; none for a table that starts with its body."""
    place: Place | None = None
    columns: list[tuple[float, float]] = field(default_factory=list)
    """The left and right edge of each column's text."""
    caption: Caption | None = None
    continues: "Grid | None" = None
    """The grid on the page before, where this one is more of the same table."""
    chart: bool = False
    """It was drawn as a bar chart: names along the axis are its rows, and the legend's entries its columns."""
    title: str = ""
    """A chart's own title, without its subtitle. Its caption opens with it."""
    is_a_facet: bool = False
    """It is one of its figure's several panels."""

    @property
    def height(self) -> int:
        return max((cell.row + cell.rows for cell in self.cells), default=0)

    @property
    def width(self) -> int:
        return max([len(self.columns), *(cell.column + cell.columns for cell in self.cells)])

    def strings(self) -> list[list[str]]:
        """The text of each row; a spanning cell's stands in its first position."""
        width = self.width
        rows = [[""] * width for _ in range(self.height)]
        for cell in self.cells:
            rows[cell.row][cell.column] = cell.text.string
        return rows


@dataclass(slots=True, eq=False)
class Figure:
    place: Place | None
    labels: Text = field(default_factory=Text)
    """The text that is printed in it, or a picture's alternative text."""
    caption: Caption | None = None
    picture: bool = False
    """Made of pixels, not drawn."""
    plotted: bool = False
    """It has bars or a numbered axis."""
    source: str = ""
    """In HTML and Markdown, the picture's address."""
    image: bytes | None = None
    """There, the picture itself, if it is embedded or enclosed."""
    panels: list[Grid] = field(default_factory=list)
    """The grids of its bar panels, which also follow it among the blocks."""
    unread: str | None = None
    """Why it, or a part of it, gave no grid."""

    def captioned_panels(self) -> list[Grid]:
        """Its panels, each now captioned with the figure's number, its own titles, and the words of the caption."""
        for grid in self.panels:
            grid.is_a_facet = len(self.panels) > 1
        if caption := self.caption:
            words = [  # as its string has them, with the halves of a hyphenated word joined
                replace(caption.text.words_in(*found.span())[0], text=found[0])
                for found in re.finditer(r"\S+", caption.text.string)
            ]
            opening = len(caption.text.string[: caption.start].split())
            if opening and words[opening - 1].text[-1].isalnum():
                words[opening - 1].text += ":"
            for grid in self.panels:
                parts = [grid.caption.text.words if grid.caption else [], words[opening:]]
                text = Text([words[:opening], *as_sentences([part for part in parts if part])])
                grid.caption = Caption("figure", caption.number, text, text.start_of(opening))
        return self.panels


Block = Heading | Paragraph | Footnote | Grid | Figure


def with_panels(blocks: list[Block]) -> list[Block]:
    """The blocks with each figure followed by the grids of its panels."""
    return [
        each for block in blocks for each in (block, *(block.captioned_panels() if isinstance(block, Figure) else ()))
    ]


@dataclass(slots=True)
class Contents:
    """One document, read."""

    format: Literal["pdf", "html", "markdown"]
    blocks: list[Block]
    title: str | None = None
    """As printed at its head, or else as its metadata gives it."""
    front: str = ""
    """The text of its first page or screen, margins included: where its author and date stand."""
    pages: int | None = None
    page_labels: dict[int, str] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)


def place_of(block: Block) -> Place | None:
    return block.place if isinstance(block, Grid | Figure) else block.text.locate()


def page_of(block: Block) -> int | None:
    if isinstance(block, Grid | Figure):
        return block.place.page if block.place else None
    frame = block.text.words[0].frame if block.text else None
    return frame.page if frame else None


def box_of(block: Block) -> Box | None:
    place = place_of(block)
    return place.box if place else None
