"""A sheet: the words and ink of one page, upright, before anything is made of them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from extract.domain.geometry import Box
from extract.read.text import Frame, Place, Word
from extract.read.tolerances import TOLERANCES


class Tags(NamedTuple):
    """What a tagged PDF says that a line belongs to. The numbers only tell one element from another."""

    element: int | None = None
    role: str = ""
    """Of the element: P, H2, LI."""
    table: int | None = None
    row: int | None = None
    cell: int | None = None


UNTAGGED = Tags()


@dataclass(slots=True, eq=False)
class Line:
    """Words that were drawn one after the other on one baseline."""

    words: list[Word]
    tags: Tags = UNTAGGED
    turned: bool = False
    """It runs up or down the sheet, as a narrow column's header may."""
    rises: bool = False
    """It runs aslant and upwards."""
    ends_in_space: bool = True
    faint: bool = False
    """It is pale or transparent."""
    box: Box = field(init=False)
    size: float = field(init=False)

    def __post_init__(self) -> None:
        self.box = Box.around([word.box for word in self.words])
        self.size = max(self.words, key=lambda word: len(word.text)).size

    @property
    def string(self) -> str:
        return " ".join([word.text for word in self.words])


class Rule(NamedTuple):
    """A horizontal rule lies at a y and runs from x to x; a vertical one the other way about."""

    at: float
    start: float
    end: float
    drawn: bool = True
    """False for the edge of a shaded band."""

    def covers(self, position: float, margin: float = 0) -> bool:
        return self.start - margin <= position <= self.end + margin


class Fill(NamedTuple):
    box: Box
    colour: tuple[float, ...]


@dataclass(slots=True)
class Ink:
    horizontals: list[Rule] = field(default_factory=list)
    verticals: list[Rule] = field(default_factory=list)
    fills: list[Fill] = field(default_factory=list)
    """Coloured rectangles: shading, or the bars of a chart."""
    strokes: list[Box] = field(default_factory=list)
    """Curves and slanting lines."""
    pictures: list[Box] = field(default_factory=list)

    def within(self, box: Box) -> "Ink":
        """The rules that reach into the box, and the strokes in it."""
        return Ink(
            [r for r in self.horizontals if box.y0 <= r.at <= box.y1 and r.start < box.x1 and r.end > box.x0],
            [r for r in self.verticals if box.x0 <= r.at <= box.x1 and r.start < box.y1 and r.end > box.y0],
            strokes=[stroke for stroke in self.strokes if box.holds(stroke)],
        )


@dataclass(slots=True, eq=False)
class Sheet:
    """A page with a sideways table is two sheets, one for each way of holding it."""

    frame: Frame
    box: Box
    lines: list[Line]
    ink: Ink
    slanted: list[Line] = field(default_factory=list)
    """Lines that run aslant, from left to right: headers, or the names along a chart's axis. None is in `lines`."""

    def place(self, box: Box) -> Place:
        return Place(self.frame.page, self.frame.to_page.apply(box))

    def framed(self, box: Box) -> Box:
        """The box of some text, grown to the rules just above and below it."""
        near = box.grown(TOLERANCES.cell_padding)
        rules = [rule for rule in self.ink.horizontals if near.y0 < rule.at < near.y1 and rule.covers(box.cx)]
        return Box.around([box, *(Box(rule.start, rule.at, rule.end, rule.at) for rule in rules)])
