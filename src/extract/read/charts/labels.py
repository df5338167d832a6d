"""Which number is printed for which bar, and whether the bar's length confirms it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import median_low

from extract.domain.geometry import Box
from extract.domain.quantity import Quantity
from extract.read.charts.bars import Bar, BarRow, Segment
from extract.read.charts.drawing import Drawing, Inscription
from extract.read.charts.numbers import amount_of, quantity_in, rounding_of
from extract.read.charts.scales import Scale, scale_through

# In ems.
_BESIDE_END = 2.2  # within which a number is a bar's label, whatever it says; further off, it must give its length
_OVER_BASELINE = 2.5

_DRAWN_TO = 0.003  # share of the longest bar by which a bar may be drawn amiss


@dataclass(slots=True, frozen=True)
class Gauge:
    """Measures segments against a scale, and labels against segments."""

    scale: Scale
    slack: float
    """In points."""
    factor: float = 1
    """From a label's value to the axis's: labels may be per cent where the axis runs from 0 to 1."""
    cumulative: bool = False
    """A stack's segments overlie one another, and each is measured from the baseline."""

    def length(self, segment: Segment, baseline: float) -> float:
        whole = self.cumulative or segment.start == baseline
        return self.scale.value(segment.end) - (0 if whole else self.scale.value(segment.start))

    def agrees(self, quantity: Quantity, segment: Segment, baseline: float) -> bool:
        unseen = 0 if segment.patch else 1.5
        slack = self.scale.step(segment.end, self.slack + unseen) + rounding_of(quantity) * self.factor
        off = amount_of(quantity) * self.factor - self.length(segment, baseline)
        if quantity.denominator:
            share = amount_of(quantity) / quantity.denominator
            off = min((off, *(share * whole - self.length(segment, baseline) for whole in (1, 100))), key=abs)
        return abs(off) <= slack or (quantity.bound == "<" and off > 0) or (quantity.bound == ">" and off < 0)


def numbers_of(drawing: Drawing, taken: set[Inscription]) -> dict[Inscription, Quantity]:
    """The lines that are a number. Where the labels of neighbouring bars ran together, each is one."""
    numbers: dict[Inscription, Quantity] = {}
    for line in (each for each in drawing.inscriptions if each not in taken):
        words = [
            word for word in line.words if len(word.text) > 1 or word.text.isdigit() or word.text in "%±<>~"
        ] or line.words
        forms = {re.sub(r"^\d+|\d", "0", word.text) for word in words}
        parts = [replace(line.part([word], drawing.turn), sure=line.sure and len(forms) == 1) for word in words]
        for option in ([line], [line.part(words, drawing.turn)], parts):
            if all(quantities := [quantity_in(each.string) for each in option]):
                numbers |= {each: its for each, its in zip(option, quantities, strict=True) if its}
                break
    return numbers


def add_unseen_bars(row: BarRow, numbers: dict[Inscription, Quantity], left: float, right: float) -> None:
    """A number that stands on the baseline where there is no bar is the label of one too short to be seen."""
    half = row.bar_width / 2
    for label in sorted(numbers, key=lambda label: abs(label.box.cx - row.box.cx)):
        x, em = label.box.cx, label.size
        stands = -0.3 * em < row.baseline - label.box.y1 < _OVER_BASELINE * em
        if stands and left < x < right and all(abs(bar.box.cx - x) > 1.6 * half for bar in row.bars):
            box = Box(x - half, row.baseline, x + half, row.baseline)
            row.bars.append(Bar([Segment(box, row.baseline, row.baseline)]))
    row.bars.sort(key=lambda bar: bar.box.cx)


def attach_labels(row: BarRow, numbers: dict[Inscription, Quantity], scales: list[Scale], grain: float) -> Gauge | None:
    """Give each segment its label, and return the gauge that confirms the most: by ticks, or else by the labels."""
    over = {bar: [each for each in numbers if _is_in_line(each, bar, row)] for bar in row.bars}
    slack = 1.3 * grain + _DRAWN_TO * row.box.height
    gauges = [Gauge(scale, slack, factor) for scale in scales for factor in (1, 0.01, 100)]
    points = list(_points(row, over, numbers))
    if fitted := scale_through(points, row.baseline, slack + _rounding(row, over, numbers)):
        gauges.append(Gauge(fitted, slack))

    def confirmed(gauge: Gauge) -> float:
        for bar in row.bars:
            _attach(bar, over[bar], numbers, gauge, row.baseline)
        count = sum(segment.confirmed for segment in row.segments)
        if not gauge.scale.ticks:
            return count - 1.5  # a fit to the labels is bound to suit two of them
        signs = {bool(gauge.scale.sign), *("%" in each.label.string for each in row.segments if each.label)}
        return count - 1.2 * (gauge.factor != 1 and len(signs) == 1)

    best = max(gauges, key=confirmed, default=None)
    for bar in row.bars:
        _attach(bar, over[bar], numbers, best, row.baseline)
    _doubt_odd_forms([segment.label for segment in row.segments if segment.label])
    overlaid = any(segment.guessed for segment in row.segments)
    return replace(best, cumulative=overlaid) if best else None


def _doubt_odd_forms(labels: list[Inscription]) -> None:
    """A label with fewer decimals or signs than most may have lost them to OCR, and still be near its bar's length."""
    forms = {label: len(re.sub(r"^\D?[\d,]*|/\d+", "", label.string)) for label in labels}
    for label, form in forms.items():
        label.sure &= form >= median_low(forms.values()) or label.string.strip("%") in ("0", "100")


def _is_in_line(label: Inscription, bar: Bar, row: BarRow) -> bool:
    near = abs(label.box.cx - bar.box.cx) < max(bar.box.width / 2, 0.4 * label.size)
    own_side = (label.box.cy - row.baseline) * (bar.end - row.baseline or -1) > 0
    flipped = bar.end > row.baseline and 0 < row.baseline - label.box.y1 < label.size
    return near and (own_side or flipped) and min(row.bars, key=lambda each: abs(each.box.cx - label.box.cx)) is bar


def _distance(label: Inscription, box: Box) -> float:
    """In ems; nought for a label on the box."""
    return max(-label.box.shared_height(box), 0) / label.size


def _points(
    row: BarRow, over: dict[Bar, list[Inscription]], numbers: dict[Inscription, Quantity]
) -> Iterator[tuple[float, float]]:
    """Each labelled segment's value, with the height that it would reach from the baseline."""
    for bar in row.bars:
        for segment in bar.segments:
            on_it = [label for label in over[bar] if len(bar.segments) == 1 or segment.box.holds(label.box)]
            if label := min(on_it, key=lambda label: abs(label.box.cy - segment.end), default=None):
                quantity = numbers[label]
                yield row.baseline + segment.end - segment.start, amount_of(quantity) / (quantity.denominator or 1)


def _rounding(row: BarRow, over: dict[Bar, list[Inscription]], numbers: dict[Inscription, Quantity]) -> float:
    """About how many points a label's rounding comes to."""
    quantities = [numbers[label] for labels in over.values() for label in labels]
    largest = max((abs(amount_of(each)) for each in quantities), default=0)
    return min(map(rounding_of, quantities)) / largest * row.box.height if largest else 0


def _attach(
    bar: Bar, labels: list[Inscription], numbers: dict[Inscription, Quantity], gauge: Gauge | None, baseline: float
) -> None:
    def agrees(label: Inscription, segment: Segment) -> bool:
        return gauge is not None and gauge.agrees(numbers[label], segment, baseline)

    free, bar.total = list(labels), None
    for segment in bar.segments:
        segment.label, segment.confirmed, segment.guessed = None, False, False

    def give(segment: Segment, options: list[Inscription], measured: Segment | None = None) -> bool:
        if options and not segment.label:
            segment.label = min(options, key=lambda label: abs(label.box.cy - segment.end))
            segment.confirmed = agrees(segment.label, measured or segment)
            free.remove(segment.label)
        return bool(options)

    last, stacked = bar.segments[-1], len(bar.segments) > 1
    for segment in bar.segments if stacked else ():
        on_it = [label for label in free if segment.box.holds(label.box)]
        give(segment, [label for label in on_it if agrees(label, segment)] or on_it)
    labelled_parts = any(segment.label for segment in bar.segments)
    whole = Segment(bar.box, baseline, bar.end, last.patch)
    totals = [label for label in free if stacked and agrees(label, whole)]
    if totals and labelled_parts:
        give(whole, totals)
        bar.total = whole
    elif totals:
        last.guessed = give(last, totals, whole)
    for segment in reversed(bar.segments):
        give(segment, [label for label in free if agrees(label, segment)])
    give(last, [label for label in free if _distance(label, bar.box) < _BESIDE_END * (1 if gauge else 2)])
