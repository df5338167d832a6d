"""Printed intervals, and the models that they cannot tell apart."""

import re
from collections.abc import Iterable
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from extract.domain.quantity import parse_quantity
from extract.domain.value import Row
from extract.publish.analyses.trend_lines import Continuity, Role, continuity, is_exact, model_of, role_of, series_key
from extract.publish.ledger import PublishedLedger, grouped

CONFIDENCE = re.compile(r"(?:(?P<level>9[059])\s?%\s?)?(?:CI|confidence\sinterval)")
# A dash straight after a number joins two limits. Anywhere else it is a sign.
_SIGNED = re.compile(r"(?:(?<![\d%])(?<![\d%]\s)[-−–])?(?:[1-9]\d{0,2}(?:,\d{3})+(?![\d.])|\d*\.\d+|\d+)(?:e-?\d+)?")


class IntervalEnds(NamedTuple):
    low: Decimal
    high: Decimal


class Overlap(NamedTuple):
    one: Row
    other: Row


def limits_of(row: Row) -> IntervalEnds | None:
    """The ends of a value's interval, or None unless it is understood and holds the value."""
    if not row.interval or row.value is None:
        return None
    text = CONFIDENCE.sub("", row.interval).strip("[]():=, ")
    numbers = [quantity.value for each in _SIGNED.findall(text) if (quantity := parse_quantity(each))]
    if len(numbers) == 1 and text.startswith(("±", "+")):
        limits = IntervalEnds(row.value - abs(numbers[0]), row.value + abs(numbers[0]))
    elif len(numbers) == 2 and text.startswith("+") and re.search("[-−]", text):
        limits = IntervalEnds(row.value - abs(numbers[1]), row.value + numbers[0])
    elif len(numbers) == 2:
        limits = IntervalEnds(*numbers)
    else:
        return None
    return limits if limits.low <= row.value <= limits.high else None


def overlaps(rows: Iterable[Row], ledger: PublishedLedger) -> list[Overlap]:
    """Pairs of models in one series whose intervals share a point, by name."""
    limits = {row.id: (row, found) for row in rows if row.evaluation and is_exact(row) and (found := limits_of(row))}
    by_name = sorted(limits.values(), key=lambda each: ledger.model_name(each[0]))
    return [
        Overlap(one, other)
        for series in grouped(by_name, lambda each: series_key(each[0])).values()
        for (one, first), (other, second) in combinations(series, 2)
        if first.low <= second.high and second.low <= first.high and _comparable(one, other, ledger)
    ]


def _comparable(one: Row, other: Row, ledger: PublishedLedger) -> bool:
    """Whether the values are of two models, in one edition or as own values under one definition of the test."""
    own = all(role_of(row) == Role.OWN and row.published for row in (one, other))
    return (
        model_of(one) != model_of(other)
        and (own or one.sha256 == other.sha256)
        and continuity(one, other, ledger) != Continuity.CHANGED
    )
