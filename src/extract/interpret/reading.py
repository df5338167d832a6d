"""A reading: one result as the document gives it, before any name is looked up in the catalogue."""

import re
from dataclasses import dataclass, field
from typing import Literal

from extract.domain.basis import Basis, Check
from extract.domain.candidate import Given, Kind, Origin
from extract.domain.quantity import Direction, Quantity, Unit
from extract.read.text import Place, Text

_END_OF_SENTENCE = re.compile(r"(?<!\bvs)\.(?: |(?=[A-Z][a-z]))")


@dataclass(frozen=True, slots=True)
class Header:
    """What a row or a column says of a value, other than whose it is."""

    text: str
    axis: Literal["row", "column"]
    number: int | None = None
    """Of its tier or stub column; None for a header that is only a part of its cell."""
    title: str = ""
    """What the table's corner calls its line: "Benchmark", "Language"."""
    lines: tuple[str, ...] = ()
    """Its printed lines, each of which may label one of several results that are stacked in a cell."""
    groups_models: bool = False
    """It only sorts the table's models, as "Open" and "Proprietary" do."""
    groups_evaluations: bool = False
    """It only sorts the table's evaluations, as "Reasoning" does."""

    @property
    def line(self) -> tuple[str, int] | None:
        """Shared by headers that are alternatives to one another, such as the cells of the first column."""
        return None if self.number is None else (self.axis, self.number)


@dataclass(frozen=True, slots=True)
class Surroundings:
    """The text about a table or sentence, where most of its meaning lies."""

    headings: tuple[str, ...] = ()
    """The headings above it, outermost first, run-in ones included."""
    caption: str = ""
    """The caption's words after "Table 3:"."""
    corner: str = ""
    """The titles of the stub columns, which often give metric and unit for the whole table."""
    name: str = ""
    """What the caption or the sentence calls the evaluation."""
    sentence: str = ""
    clauses: tuple[str, ...] = ()
    """The parts of the sentence that are the number's alone: after it, and before it."""
    earlier: str = ""
    """What its paragraph says before the sentence."""
    nearby: tuple[str, ...] = ()
    """The paragraphs of its section that are nearest to it, nearest first."""
    chart_title: str = ""
    """A chart's own title without "(a)" or other brackets, whose conditions are taken from the caption."""
    is_a_facet: bool = False
    """It is one of a figure's several panels, which their titles tell apart."""

    @property
    def caption_title(self) -> str:
        """The caption's first sentence."""
        return _END_OF_SENTENCE.split(self.caption, maxsplit=1)[0]

    @property
    def section(self) -> str:
        return " > ".join(self.headings)


@dataclass(slots=True, eq=False)
class Reading:
    origin: Origin
    printed: str
    place: Place | None
    position: tuple[object, ...]
    """Tells it from every other reading of the edition, and stays the same when the reader improves."""
    around: Surroundings
    context: str
    kind: Kind = Kind.RESULT
    given: Given = Given.PRINTED
    quantity: Quantity | None = None
    unit: Unit | None = None
    relative: bool = False
    model: str | None = None
    other_models: tuple[str, ...] = ()
    baseline: str | None = None
    headers: tuple[Header, ...] = ()
    direction: Direction | None = None
    """Only where the document states it for this value."""
    table_direction: Direction | None = None
    """What the caption or the text nearby states of its table as a whole."""
    footnote: str | None = None
    remark: str | None = None
    table: str | None = None
    row: int | None = None
    column: int | None = None
    model_basis: Basis | None = None
    evaluation_basis: Basis | None = None
    """Set for a number in a sentence: its words are what the text calls the evaluation."""
    labels_basis: Basis | None = None
    unit_basis: Basis | None = None
    failed: set[Check] = field(default_factory=set)

    def check(self, check: Check, *, holds: bool) -> None:
        if not holds:
            self.failed.add(check)

    def measure(self, quantity: Quantity, unit: Unit, basis: Basis) -> None:
        """Give the reading its number and unit."""
        self.printed, self.quantity, self.unit, self.unit_basis = quantity.printed, quantity, unit, basis
        self.check(
            Check.IN_RANGE, holds=unit not in (Unit.PERCENT, Unit.PERCENTAGE_POINTS) or abs(quantity.value) <= 100
        )


def first_digit(text: Text, span: tuple[int, int]) -> Place | None:
    """Where it stands; a better reader may draw another box around the number, but finds the same first digit."""
    start = next((at for at in range(*span) if text.string[at].isdigit()), span[0])
    return text.locate(start, start + 1)


def position_of(place: Place | None, *otherwise: object) -> tuple[object, ...]:
    """Page and the point where the text starts; where there are no pages, whatever else locates it."""
    return (place.page, round(place.box.x0), round(place.box.cy)) if place else otherwise
