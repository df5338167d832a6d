"""Groups of bars that share a name, and the ways in which a row of bars may be grouped."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf

from extract.domain.geometry import Box
from extract.read.charts.bars import Bar, BarRow
from extract.read.charts.drawing import Drawing, Inscription, runs_by

CENTRED = 0.14  # of the distance from one name to the next


@dataclass(slots=True, eq=False)
class Group:
    """The bars that share a name."""

    bars: list[Bar]
    centre: float
    name: list[Inscription] = field(default_factory=list)
    outer: list[Inscription] = field(default_factory=list)
    """A name further out, which it shares with its neighbours."""
    doubtful: bool = False
    """A line that was taken for the axis's title stands close enough to be a part of its name."""


@dataclass(slots=True)
class BarNames:
    groups: list[Group]
    misfit: float
    """How far the names stand from their bars, on average, in distances from one name to the next."""
    strays: list[Inscription]
    """Names that have no bars."""

    @property
    def is_sure(self) -> bool:
        return self.misfit < CENTRED and all(group.name for group in self.groups)


def group_of(bars: list[Bar]) -> Group:
    return Group(bars, Box.around(bar.box for bar in bars).cx)


def by_gaps(bars: list[Bar]) -> list[list[Bar]]:
    """Bars that stand closer than others are a group. If all are evenly spaced, each is its own."""
    steps = [b.box.cx - a.box.cx for a, b in pairwise(bars) if b.box.cx - a.box.cx > 1]
    close = 1.12 * min(steps, default=0) + 0.5
    return runs_by(bars, lambda bar: bar.box.cx, close if max(steps, default=0) > close else 1)


def groupings_of(row: BarRow, names: list[Inscription]) -> Iterator[list[list[Bar]]]:
    bars = row.bars
    yield by_gaps(bars)
    yield runs_by(bars, lambda bar: bar.box.cx, 1)
    yield [bars]
    for gap in sorted({round(b.box.cx - a.box.cx) for a, b in pairwise(bars)})[:6]:
        yield runs_by(bars, lambda bar: bar.box.cx, gap + 1)
    if names:  # some groups may lack a bar
        nearest = {bar: min(names, key=lambda name: abs(name.box.cx - bar.box.cx)).box.cx for bar in bars}
        yield runs_by(bars, nearest.__getitem__, 0)


def parted(lines: list[Inscription], grouping: list[list[Bar]], drawing: Drawing) -> list[Inscription]:
    """Names that all but touch are read as one line; they are parted where each part is then centred on its bars."""
    centres = [group_of(its).centre for its in grouping]
    pitch = min((b - a for a, b in pairwise(centres)), default=inf)
    parted = []
    for line in lines:
        nearest = {word: min(centres, key=lambda centre: abs(centre - word.box.cx)) for word in line.words}
        parts = [line.part(words, drawing.turn) for words in runs_by(line.words, nearest.__getitem__, 0)]
        centred = all(abs(part.box.cx - nearest[part.words[0]]) < 0.6 * CENTRED * pitch for part in parts)
        parted += parts if centred and len(parts) > 1 else [line]
    return parted
