"""The numbers along a chart's axes, which are not data."""

from collections.abc import Sequence
from itertools import pairwise
from math import isclose, log10

from extract.domain.quantity import parse_quantity
from extract.read.grids.phrases import Phrase

_ALIGNED = 0.35  # ems
_EVEN = 0.06  # share by which the distances between ticks may differ
_FEWEST_TICKS = 3


def numbers_in(phrases: list[Phrase]) -> dict[Phrase, float]:
    """OCR takes the mark of a tick for a dash after its number."""
    quantities = {phrase: parse_quantity(phrase.string.rstrip(" -–—")) for phrase in phrases}
    return {phrase: float(quantity.value) for phrase, quantity in quantities.items() if quantity}


def ticks_among(numbers: dict[Phrase, float], *, upright: bool) -> set[Phrase]:
    """Numbers in a line that rise evenly in place, and in value by equal steps or equal factors."""

    def place(phrase: Phrase) -> float:
        return -phrase.box.cy if upright else phrase.box.cx

    ticks: set[Phrase] = set()
    for first in numbers:
        onward = (phrase for phrase in numbers if place(phrase) >= place(first) and _in_line(first, phrase, upright))
        line = sorted(onward, key=place)[:_FEWEST_TICKS]
        values = [numbers[phrase] for phrase in line]
        steady = _is_even(values) or (min(values) > 0 and _is_even([log10(value) for value in values]))
        if len(line) == _FEWEST_TICKS and steady and _is_even([place(phrase) for phrase in line], _EVEN):
            ticks.update(phrase for phrase in numbers if _in_line(first, phrase, upright))
    return ticks


def _in_line(a: Phrase, b: Phrase, upright: bool) -> bool:
    offsets = (a.box.x0 - b.box.x0, a.box.x1 - b.box.x1) if upright else (a.box.cy - b.box.cy,)
    return min(map(abs, offsets)) < _ALIGNED * a.size


def _is_even(series: Sequence[float], tolerance: float = 1e-6) -> bool:
    steps = [b - a for a, b in pairwise(series)]
    return all(step > 0 and isclose(step, steps[0], rel_tol=tolerance) for step in steps)
