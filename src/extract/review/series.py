"""A value among its peers: the same series in other documents."""

from collections.abc import Iterable
from decimal import Decimal
from enum import IntEnum

from extract.domain.candidate import Candidate, Given, Kind
from extract.domain.decision import Status
from extract.domain.selection import Selection
from extract.domain.series import NO_ALIASES, SeriesKey
from extract.domain.value import Row, same_number

RESULTS = Selection(kind=Kind.RESULT, statuses=tuple(s for s in Status if s != Status.REJECTED), repeats=False)
"""All that current editions report, verified or not."""


class Closeness(IntEnum):
    """How two cards' values for one model and series compare, the closest first."""

    SAME = 0
    ROUNDED = 1
    DIFFERS = 2


def agreement(one: Candidate, other: Candidate) -> Closeness:
    if one.value is None or other.value is None:
        return Closeness.SAME if same_number(one, other) else Closeness.DIFFERS
    if any(getattr(one, field) != getattr(other, field) for field in ("bound", "range_end", "denominator")):
        return Closeness.DIFFERS
    if one.value == other.value:
        return Closeness.SAME
    last_digit = Decimal(10) ** max(int(number.as_tuple().exponent) for number in (one.value, other.value))
    return Closeness.ROUNDED if abs(one.value - other.value) * 2 <= last_digit else Closeness.DIFFERS


def is_measured(value: Candidate) -> bool:
    """Whether the number was read off a figure, so that its digits are not the developer's."""
    return value.given == Given.FIGURE


def is_telling(value: Candidate) -> bool:
    """Whether meeting the number twice is unlikely to be chance, as it is for 0, 1.000 or 100%."""
    return value.value is not None and len(value.value.normalize().as_tuple().digits) > 1


def series_of(candidate: Candidate) -> SeriesKey:
    """The series by the value's own words, whatever aliases and merges make of it."""
    return SeriesKey.of(candidate, None, NO_ALIASES, candidate.baseline)


def of_same_evaluation(candidate: Candidate) -> Selection:
    return RESULTS.model_copy(update={"evaluation_id": candidate.evaluation or ""})


def peers(row: Row, others: Iterable[Row]) -> tuple[list[Row], list[Row]]:
    """What other documents give for the same model, and for other models; by date, never by value."""
    same = [each for each in others if each.document != row.document and each.series == row.series]
    same.sort(key=lambda each: each.published or "")
    restatements = [each for each in same if row.model_id and each.model_id == row.model_id]
    return restatements, [each for each in same if each not in restatements]
