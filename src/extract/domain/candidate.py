"""A candidate: one value as the machine read it, with its anchor and the evidence for its match."""

import hashlib
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import PlainSerializer

from extract.domain.basis import Bases, Check
from extract.domain.flags import Flag
from extract.domain.geometry import Box
from extract.domain.quantity import Bound, Direction, Unit
from extract.domain.record import Record

Exact = Annotated[Decimal, PlainSerializer(lambda number: format(number, "f"), return_type=str, when_used="json")]
"""A decimal that is written as a string with its printed digits, never as a float or with an exponent."""


class Origin(StrEnum):
    TABLE = "table"
    PROSE = "prose"
    IMAGE = "image"
    FIGURE = "figure"
    REVIEWER = "reviewer"


class Kind(StrEnum):
    """Only results enter the dataset; the other kinds are tasks for a reviewer."""

    RESULT = "result"
    CHART = "chart"
    TEST_CHANGE = "test_change"


class Given(StrEnum):
    """How the document gives the value."""

    PRINTED = "printed"
    WORDS = "words"
    CATEGORY = "category"
    FIGURE = "figure"


class Evidence(Record):
    """A piece of the document that speaks for a suggestion."""

    place: Literal["row", "column", "caption", "heading", "sentence", "nearby"]
    text: str
    alias: str
    """The catalogue's name that the text resembles."""


class Suggestion(Record):
    evaluation: str
    score: int
    """From 0 to 100."""
    evidence: tuple[Evidence, ...]


class Setup(Record):
    """What the document says of how the test was run, in its own words."""

    version: str | None = None
    judge: str | None = None
    attempts: str | None = None
    sample_size: str | None = None


class Candidate(Record):
    """Flat on purpose: these fields are the columns of `read --json`, the queue and the exports."""

    id: str
    kind: Kind = Kind.RESULT
    origin: Origin

    # The anchor. HTML and Markdown have no page or box.
    sha256: str
    page: int | None
    page_label: str | None = None
    bbox: Box | None
    section: str = ""
    """The headings above the value, outermost first, joined by " > "."""
    context: str = ""
    """The caption or the sentence."""
    table: str | None = None
    """The id of the table in `Extraction.tables`; `row` and `column` count its cells from 0."""
    row: int | None = None
    column: int | None = None

    # The value.
    printed: str
    value: Exact | None
    unit: Unit | None
    bound: Bound | None = None
    range_end: Exact | None = None
    """The 1.5 of "0.5-1.5%", whose value is 0.5."""
    interval: str | None = None
    denominator: int | None = None
    relative: bool = False
    """A relative change ("26% fewer errors"), as opposed to a level or a difference in points."""
    footnote: str | None = None
    remark: str | None = None
    """Whatever else its cell says."""
    given: Given = Given.PRINTED
    secondary: bool = False

    # Whose it is.
    model: str | None
    model_id: str | None = None
    model_developer: str | None = None
    other_models: tuple[str, ...] = ()
    """Whose it might be instead, where the attribution is flagged."""
    baseline: str | None = None
    restated: bool | None = None

    # What it measures.
    evaluation: str | None = None
    evaluation_label: str | None = None
    benchmark: str | None = None
    """The public benchmark, known even where the catalogue has no evaluation of it for this developer."""
    family: str | None = None
    """Of the evaluation or benchmark; for an unmatched value, the family that its table or section is plainly of."""
    labels: tuple[str, ...] = ()
    """The headers as printed; `metric`, `category` and `conditions` are the same words sorted by their part."""
    metric: str | None = None
    category: str | None = None
    conditions: tuple[str, ...] = ()
    series: str | None = None
    """Follows from the catalogue, so it is set only where a result is given out, and never stored with it."""
    direction: Direction | None = None
    setup: Setup = Setup()
    suggestions: tuple[Suggestion, ...] = ()

    new_names: tuple[Literal["model", "evaluation"], ...] = ()
    """Which of its names the catalogue lacks. That is no doubt about the reading."""
    repeats: str | None = None
    """The id of the value that this sentence or chart repeats."""
    basis: Bases = Bases()
    flags: tuple[Flag, ...] = ()

    def failing(self, check: Check) -> Self:
        """The same candidate, with one more failed check."""
        return self.based_on(failed=tuple(sorted({*self.basis.failed, check})))

    def based_on(self, **bases: object) -> Self:
        """The same candidate, with these parts of its `basis` replaced."""
        return self.model_copy(update={"basis": self.basis.model_copy(update=bases)})


def stable_id(sha256: str, *place: object) -> str:
    """An id made from an edition and a place in it, so that reading again gives the same one."""
    return hashlib.sha256("|".join(map(str, (sha256, *place))).encode()).hexdigest()[:12]
