"""The search of a drawing for its bar panels, upright and lying."""

from collections.abc import Iterator
from itertools import pairwise

from extract.read.charts.bars import MOST_PATCHES, BarRow, bar_patches, rows_of
from extract.read.charts.drawing import Drawing, Inscription, NotUnderstoodError
from extract.read.charts.facets import facets_of, reconciled
from extract.read.charts.labels import add_unseen_bars, attach_labels, numbers_of
from extract.read.charts.legend import LegendEntry
from extract.read.charts.names import naming_of
from extract.read.charts.panel import Panel
from extract.read.charts.scales import Scale, scales_of
from extract.read.text import Word


def panels_of(drawing: Drawing, legend: list[LegendEntry]) -> list[Panel]:
    """In reading order. Of the readings that claim the same patches, the one with most evidence wins."""
    if len(drawing.patches) > MOST_PATCHES:
        raise NotUnderstoodError(f"it has more than {MOST_PATCHES:,} rectangles")
    options = [panel for view in (drawing, drawing.on_end()) for panel in _options(view, legend) if panel.evidence]
    panels: list[Panel] = []
    for panel in sorted(options, key=lambda panel: -panel.evidence):
        box = panel.drawing.as_printed(panel.row.box).grown(0.5)
        if not any(other.plot.grown(1).shared_area(box) > 0.2 * min(box.area, other.plot.area) for other in panels):
            panels.append(panel)
    return sorted(reconciled(panels), key=lambda panel: (round(panel.plot.y1 / 40), panel.plot.x0))


def _options(drawing: Drawing, legend: list[LegendEntry]) -> Iterator[Panel]:
    in_legend = {word for entry in legend for line in entry.lines for word in line.words}
    patches = bar_patches(drawing, [drawing.turn.apply(entry.swatch.box) for entry in legend])
    scales = scales_of(drawing, [patch.box for patch in patches])
    taken = {tick for scale in scales for tick in scale.ticks} | _holding(drawing.inscriptions, in_legend)
    numbers = numbers_of(drawing, taken)
    rows = list(rows_of(drawing, patches, scales))
    for whole in rows:
        axis = _axis_of(whole, scales)
        if not _may_be_bars(whole, axis) or not (axis or any(whole.box.shared_width(n.box) > 0 for n in numbers)):
            continue
        left, right = _reach(whole, rows, scales, drawing)
        add_unseen_bars(whole, numbers, left, right)
        gauge = attach_labels(whole, numbers, [axis] if axis else [], drawing.grain)
        labels = _holding(
            drawing.inscriptions, {word for each in whole.segments if each.label for word in each.label.words}
        )
        foot = max(whole.box.y1, _foot(axis, whole.baseline) if axis else whole.baseline)
        free = [line for line in drawing.inscriptions if line not in taken and line not in labels]
        yield from facets_of(Panel(drawing, whole, gauge, axis, naming_of(whole, drawing, free, left, right, foot)))


def _foot(axis: Scale, baseline: float) -> float:
    """An axis that runs below the baseline ends less than a step beyond its last tick."""
    lowest, next_up = (tick.box.cy for tick in axis.ticks[:2])
    return 2 * lowest - next_up if lowest > baseline + axis.ticks[0].size else baseline


def _holding(lines: list[Inscription], words: set[Word]) -> set[Inscription]:
    return {line for line in lines if not words.isdisjoint(line.words)}


def _axis_of(row: BarRow, scales: list[Scale]) -> Scale | None:
    """The nearest ticks that span the bars: on their left, even beyond another panel, or else on their right."""
    box, options = row.box, []
    for scale in scales:
        ticks = scale.box
        step = max(a.box.cy - b.box.cy for a, b in pairwise(scale.ticks))
        spans = ticks.y0 - 1.6 * step < box.y0 and box.y1 < ticks.y1 + 1.1 * step and ticks.y0 < row.baseline
        starts = row.baseline > scale.ticks[0].box.y0 - 2 or (
            not scale.logarithmic and abs(scale.height(0) - row.baseline) < 3
        )
        if spans and starts and not box.x0 < ticks.cx < box.x1:
            options.append((ticks.cx > box.x1, abs(ticks.cx - box.cx), scale))
    return min(options, key=lambda option: option[:2])[2].standing_on(row.baseline) if options else None


def _may_be_bars(row: BarRow, axis: Scale | None) -> bool:
    """Only a baseline at nought has bars that hang from it."""
    hanging = any(bar.end > row.baseline for bar in row.bars)
    if axis:
        return not hanging or abs(axis.value(row.baseline)) < axis.step(row.baseline, 2)
    mirrored = any(abs(a.box.cx - b.box.cx) < 1 for a, b in pairwise(row.bars))
    return len(row.bars) > 1 and not mirrored and any(bar.end < row.baseline for bar in row.bars)


def _reach(row: BarRow, rows: list[BarRow], scales: list[Scale], drawing: Drawing) -> tuple[float, float]:
    """How far the panel may extend to either side: to a value axis, or to the break before the next panel."""
    box, baseline = row.box, row.baseline
    walls = [scale.box.cx for scale in scales if scale.box.y0 < baseline < scale.box.y1 + scale.box.height / 2]
    level = [each.box for each in rows if abs(each.baseline - baseline) < (1 if len(each.bars) < 3 else 5)]
    lines = [rule for rule in drawing.rules if abs(rule.cy - baseline) < 1.6 and rule.width > rule.height]
    for other in (each for each in level if each.shared_width(box) < 0):
        gap = (box.x1, other.x0) if other.cx > box.cx else (other.x1, box.x0)
        ends = [x for line in lines for x in (line.x0, line.x1) if gap[0] + 1 < x < gap[1] - 1] or gap
        walls.append((min(ends) + max(ends)) / 2)
    left = max((x for x in walls if x < box.x0), default=drawing.box.x0)
    return left, min((x for x in walls if x > box.x1), default=drawing.box.x1)
