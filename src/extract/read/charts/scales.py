"""A value axis: which value lies at which height, fitted to the axis's ticks or to the bars' labels."""

import math
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise
from statistics import linear_regression

from extract.domain.geometry import Box
from extract.read.charts.drawing import Drawing, Inscription, runs_by
from extract.read.charts.numbers import amount_of, quantity_in

# In ems.
_ALIGNED = 0.4
_OFF_TICK = 0.2
_ON_BASELINE = 0.45

_MOST_POINTS = 24


@dataclass(slots=True, eq=False)
class Scale:
    origin: float
    slope: float
    """The value, or its logarithm, is `origin + slope * y`."""
    logarithmic: bool = False
    ticks: list[Inscription] = field(default_factory=list)

    def value(self, y: float) -> float:
        linear = self.origin + self.slope * y
        return 10 ** min(linear, 99) if self.logarithmic else linear

    def height(self, value: float) -> float:
        return ((math.log10(value) if self.logarithmic else value) - self.origin) / self.slope

    def step(self, y: float, distance: float) -> float:
        """How much the value changes over a small distance at that height."""
        return abs(self.value(y - distance) - self.value(y))

    @property
    def box(self) -> Box:
        return Box.around(tick.box for tick in self.ticks)

    @property
    def sign(self) -> str:
        """The per cent sign, if the ticks have one."""
        return "%" if any(_tick_text(tick).endswith("%") for tick in self.ticks) else ""

    def standing_on(self, baseline: float) -> "Scale":
        """The scale shifted so that the tick at the baseline, or nought, lies on it: numbers are set a little off."""
        values = [*map(_amount, self.ticks), *([] if self.logarithmic else [0])]
        off = min((self.height(value) - baseline for value in values), key=abs)
        near = abs(off) < _ON_BASELINE * self.ticks[0].size
        return replace(self, origin=self.origin + self.slope * off) if near else self


def _tick_text(tick: Inscription) -> str:
    """OCR takes the mark of a tick for a dash after its number, and a lone nought for a letter."""
    text = tick.string.replace(" ", "").rstrip("-–—−_+")
    return "0" if text in ("O", "o") else text


def _amount(tick: Inscription) -> float:
    quantity = quantity_in(_tick_text(tick))
    return amount_of(quantity) if quantity else math.nan


def scales_of(drawing: Drawing, bars: list[Box]) -> list[Scale]:
    """Each column of numbers, clear of the bars, that rise evenly with their height."""
    numbers = [
        each
        for each in drawing.inscriptions
        if abs(each.angle) < 90 and not math.isnan(_amount(each)) and not any(_is_label(each, bar) for bar in bars)
    ]
    em = min((each.size for each in numbers), default=0)
    scales: list[Scale] = []
    for edge in (lambda each: each.box.x1, lambda each: each.box.x0, lambda each: each.box.cx):
        for column in runs_by(numbers, edge, 2 * _ALIGNED * em):
            scales += filter(None, map(_from_ticks, _rising_runs(column)))
    kept: list[Scale] = []
    for scale in sorted(scales, key=lambda scale: -len(scale.ticks)):
        if not any(tick in other.ticks for other in kept for tick in scale.ticks):
            kept.append(scale)
    return kept


def _is_label(number: Inscription, bar: Box) -> bool:
    return bar.holds(number.box) or (abs(number.box.cx - bar.cx) < 1.5 and 0 < bar.y0 - number.box.cy < 2 * number.size)


def _rising_runs(column: list[Inscription]) -> list[list[Inscription]]:
    """Panels that stand one above another have their ticks in one column. One misread tick does not part a run."""
    column = sorted(column, key=lambda each: -each.box.cy)
    runs = []
    while len(column) > 1:
        trials = [column[:end] for end in range(min(len(column), _MOST_POINTS), 1, -1)]
        run = next(
            (trial for trial in trials if (scale := _from_ticks(trial)) and {trial[0], trial[-1]} <= {*scale.ticks}),
            None,
        )
        runs += [run] if run and (len(run) > 2 or len(column) == 2) else []
        column = column[len(run) if run and len(run) > 2 else 1 :]
    return runs


def _from_ticks(column: list[Inscription]) -> Scale | None:
    """The scale through the first tick and the last, if most of the others lie on it at even steps."""
    first, last = column[0], column[-1]
    if not _amount(first) < _amount(last) or first.box.cy - last.box.cy < first.size:
        return None
    for logarithmic in (False, True)[: 1 + (_amount(first) > 0)]:
        points = {
            tick: (tick.box.cy, math.log10(_amount(tick)) if logarithmic else _amount(tick))
            for tick in column
            if _amount(tick) > 0 or not logarithmic
        }
        slope, origin = linear_regression(*zip(points[first], points[last], strict=True))
        ticks = [
            tick for tick, (y, value) in points.items() if abs((value - origin) / slope - y) < _OFF_TICK * tick.size
        ]
        steps = [points[b][1] - points[a][1] for a, b in pairwise(ticks)]
        even = min(steps) > 0 and (logarithmic or all(_is_whole(step / min(steps)) for step in steps))
        if even and len(ticks) > 0.6 * len(column) and (len(ticks) > 2 or not _amount(first)):
            slope, origin = linear_regression(*zip(*(points[tick] for tick in ticks), strict=True))
            return Scale(origin, slope, logarithmic, ticks)
    return None


def _is_whole(ratio: float) -> bool:
    return abs(ratio - round(ratio)) < 0.02 and ratio < 3.5


def scale_through(points: list[tuple[float, float]], baseline: float, slack: float) -> Scale | None:
    """The scale that most of these (height, value) pairs lie on, within `slack` points.

    Any two points lie on a line, so it takes three values; or two, and nought at the baseline.
    """
    best: list[tuple[float, float]] = []
    for (y0, v0), (y1, v1) in combinations([(baseline, 0.0), *points[:_MOST_POINTS]], 2):
        if (v1 - v0) * (y1 - y0) < 0 and abs(y1 - y0) > 2 * slack:
            slope = (v1 - v0) / (y1 - y0)
            on_it = [(y, v) for y, v in [(baseline, 0.0), *points] if abs(y0 + (v - v0) / slope - y) <= slack]
            best = max(best, on_it, key=len)
    if len({value for _, value in best}) < 3 or len(best) < 0.6 * len(points):
        return None
    slope, origin = linear_regression(*zip(*best, strict=True))
    return Scale(origin, slope)
