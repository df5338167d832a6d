"""What a figure is made of, be it paths and glyphs or pixels: lines of text, patches of colour, and rules."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from math import dist
from typing import TypeVar

from extract.domain.geometry import Box
from extract.read.text import Lexicon, Text, Turn, Word

T = TypeVar("T")
Colour = tuple[float, ...]
"""Red, green and blue, from 0 to 255."""

_LABEL_FORMS = [
    re.compile(form) for form in (r"\d+(?:\.\d+)?%", r"\d{2,3}\.\d", r"\d\d\.\d\d", r"0\.\d\d", r"0\.\d{3}")
]

ILLEGIBLE = "\ufffd"
"""The text of lettering that OCR could not read."""

_HATCHED = 0.08

ON_END = Turn(0, -1, 1, 0)
"""Stands lying bars upright, so that one set of rules serves both kinds."""
ON_SIDE = Turn(0, 1, -1, 0)
"""Undoes `ON_END`."""


class NotUnderstoodError(Exception):
    """A figure or a panel gives no grid. The message tells the reviewer why."""


@dataclass(slots=True, eq=False)
class Inscription:
    """One line of text, at any angle."""

    words: list[Word]
    box: Box
    angle: int = 0
    """Degrees anticlockwise: 90 reads upwards."""
    sure: bool = True
    """False if OCR hesitated over a character."""
    string: str = field(init=False)
    size: float = field(init=False)

    @classmethod
    def of(cls, words: list[Word], angle: int = 0, *, sure: bool = True) -> "Inscription":
        words = words if angle else [part for word in words for part in _unrun(word)]
        return cls(words, Box.around(word.box for word in words), angle, sure)

    def __post_init__(self) -> None:
        self.string = " ".join([word.text for word in self.words])
        self.size = max([word.size for word in self.words])

    @property
    def is_legible(self) -> bool:
        """A lone sign is more likely a speck than text."""
        return len(self.string) > 1 or (self.string.isascii() and self.string.isalnum()) or self.string == "%"

    def part(self, words: list[Word], turn: Turn) -> "Inscription":
        """Some of its words. `turn` is the one that its box has been through."""
        return replace(self, words=words, box=turn.apply(Box.around(word.box for word in words)))


def _unrun(word: Word) -> list[Word]:
    """Labels that touch are one word, as in 97%91% or 85.585.0; they part where each is of one form."""
    for form in _LABEL_FORMS:
        parts = list(form.finditer(word.text))
        if len(parts) > 1 and "".join(part[0] for part in parts) == word.text:
            return [replace(word, text=part[0], box=word.part(*part.span())) for part in parts]
    return [word]


def text_of(lines: Iterable[Inscription]) -> Text:
    return Text((line.words for line in lines), Lexicon())


@dataclass(slots=True, eq=False)
class Patch:
    """A rectangle in one paint: a bar, a part of a stack, a legend's swatch or a background."""

    box: Box
    colour: Colour
    hatch: tuple[float, ...] = ()
    """How much the paint changes across, down and along each diagonal. All are near 0 for a plain one."""

    @property
    def is_hatched(self) -> bool:
        return max(self.hatch, default=0) > _HATCHED

    def hatch_gap(self, other: "Patch") -> float:
        """Hatches differ by their directions, since a swatch shows too little of one to tell how dense it is."""
        shapes = ([share / max(*each.hatch, _HATCHED) for share in each.hatch] or [0] * 4 for each in (self, other))
        return dist(*shapes)

    def colour_gap(self, other: "Patch") -> float:
        return dist(self.colour, other.colour)


@dataclass(slots=True)
class Drawing:
    """Boxes are in points, in the frame of the figure's sheet."""

    box: Box
    inscriptions: list[Inscription]
    patches: list[Patch]
    rules: list[Box]
    grain: float
    """How far off an edge may be measured."""
    marks: list[Box] = field(default_factory=list)
    """Lettering that could not be read, as printed."""
    turn: Turn = Turn()  # noqa: RUF009
    """What its boxes have been through. Those of its words are never turned."""

    def on_end(self) -> "Drawing":
        return Drawing(
            ON_END.apply(self.box),
            [replace(each, box=ON_END.apply(each.box)) for each in self.inscriptions],
            [replace(each, box=ON_END.apply(each.box)) for each in self.patches],
            [ON_END.apply(rule) for rule in self.rules],
            self.grain,
            self.marks,
            ON_END,
        )

    @property
    def lying(self) -> bool:
        return self.turn == ON_END

    def as_printed(self, box: Box) -> Box:
        return ON_SIDE.apply(box) if self.lying else box


def upright_box(box: Box, turn: Turn) -> Box:
    """The box around one that is turned through any angle."""
    return Box.around([turn.apply(box), turn.apply((box.x0, box.y1, box.x1, box.y0))])


def clipped(box: Box, clip: Box) -> Box | None:
    cut = Box(max(box.x0, clip.x0), max(box.y0, clip.y0), min(box.x1, clip.x1), min(box.y1, clip.y1))
    return cut if min(cut.width, cut.height) > -0.5 else None


def encloses(outer: Box, inner: Box, margin: float = 0) -> bool:
    across = outer.x0 - margin <= inner.x0 and inner.x1 <= outer.x1 + margin
    return across and outer.y0 - margin <= inner.y0 and inner.y1 <= outer.y1 + margin


def runs_by(things: Iterable[T], place: Callable[[T], float], gap: float) -> list[list[T]]:
    """The things in order of place, parted wherever two neighbours lie further apart than the gap."""
    runs: list[list[T]] = []
    for thing in sorted(things, key=place):
        if not runs or place(thing) - place(runs[-1][-1]) > gap:
            runs.append([])
        runs[-1].append(thing)
    return runs
