"""A drawing's bar panels: their bars, scale, labels, names and series."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import dist, inf

from extract.domain.geometry import Box
from extract.read.charts.bars import MOST_PATCHES, BarRow, Segment, bar_patches, rows_of
from extract.read.charts.drawing import Drawing, Inscription, NotUnderstoodError
from extract.read.charts.labels import Gauge, add_unseen_bars, attach_labels, numbers_of
from extract.read.charts.legend import LegendEntry
from extract.read.charts.names import Group, Naming, naming_of
from extract.read.charts.scales import Scale, scales_of
from extract.read.text import Word


@dataclass(slots=True, eq=False)
class Panel:
    drawing: Drawing
    """Turned so that the panel's bars are upright."""
    row: BarRow
    gauge: Gauge | None
    axis: Scale | None
    """Its own ticks, or those that it shares with a neighbour."""
    naming: Naming
    series: list[LegendEntry] = field(default_factory=list)
    unplaced: list[Segment] = field(default_factory=list)
    """Those whose series is unknown, and that are left out of the grid."""
    title: list[Inscription] = field(default_factory=list)
    axis_title: list[Inscription] = field(default_factory=list)

    @property
    def groups(self) -> list[Group]:
        return self.naming.groups

    @property
    def segments(self) -> list[Segment]:
        return [*self.row.segments, *(bar.total for bar in self.row.bars if bar.total)]

    @property
    def lines(self) -> list[Inscription]:
        """Its labels, names and ticks."""
        names = [line for group in self.groups for line in (*group.name, *group.outer)]
        return [*(each.label for each in self.segments if each.label), *names, *(self.axis.ticks if self.axis else ())]

    @property
    def plot(self) -> Box:
        """As printed: its bars and their labels, and as far as its axis reaches."""
        box = Box.around([self.row.box, *(each.label.box for each in self.segments if each.label)])
        if self.axis:
            box = box._replace(y0=min(box.y0, self.axis.box.y0))
        return self.drawing.as_printed(box)

    @property
    def evidence(self) -> float:
        """How much speaks for its being a panel; 0 if too little does."""
        segments, ticks = self.row.segments, len(self.gauge.scale.ticks) if self.gauge else 0
        confirmed, labelled = sum(each.confirmed for each in segments), sum(bool(each.label) for each in segments)
        named = sum(bool(group.name) for group in self.groups) / len(self.groups) if self.naming.misfit < 0.5 else 0
        seen = {round(each.end) for each in segments if each.patch}
        measurable = ticks and (
            len(seen) > 1 or confirmed or (ticks > 2 and self.naming.is_sure and self.naming.strays)
        )
        if not (confirmed > 1 or measurable or (labelled == len(segments) > 2 and self.naming.is_sure)):
            return 0
        return 2 * confirmed + 0.5 * labelled + len(segments) * (0.2 + 0.5 * bool(ticks) + named)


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
    for panel in panels:
        _drop_title_as_name(panel, panels)
    panels = _with_groups_joined(panels)
    _share_names(panels)
    return sorted(panels, key=lambda panel: (round(panel.plot.y1 / 40), panel.plot.x0))


def _drop_title_as_name(panel: Panel, panels: list[Panel]) -> None:
    """A lone name that stands nearer to the panel below than to its own is that panel's title."""
    name, plot = panel.groups[0].name, panel.plot
    if len(panel.groups) == 1 and name and not panel.drawing.lying:
        tops = [other.plot.y0 for other in panels if other.plot.y0 > plot.y1 and other.plot.shared_width(plot) > 0]
        if min(tops, default=inf) - name[-1].box.y1 < name[0].box.y0 - plot.y1 + name[0].size:
            panel.naming = Naming([Group([bar], bar.box.cx) for bar in panel.row.bars], inf, [])


def _with_groups_joined(panels: list[Panel]) -> list[Panel]:
    """Facets that each have a single name, and one scale between them, are the groups of one panel."""
    joined: list[Panel] = []
    whole: Panel | None = None
    for panel in sorted(
        panels, key=lambda panel: (panel.drawing.lying, round(panel.row.baseline / 3), panel.row.box.x0)
    ):
        is_group = len(panel.groups) == 1 and panel.naming.is_sure
        if is_group and whole and whole.drawing is panel.drawing and _are_on_one_scale(whole, panel):
            whole.row.bars += panel.row.bars
            whole.groups.extend(panel.groups)
        else:
            joined.append(panel)
            whole = panel if is_group else None
    return joined


def _are_on_one_scale(one: Panel, other: Panel) -> bool:
    ticks = [panel.axis.ticks if panel.axis else [] for panel in (one, other)]
    labelled = all(segment.label for panel in (one, other) for segment in panel.row.segments)
    names = {" ".join(line.string for line in group.name) for group in (*one.groups, *other.groups)}
    level = abs(one.row.baseline - other.row.baseline) < 1
    return level and ticks[0] == ticks[1] and bool(ticks[0] or labelled) and len(names) > len(one.groups)


def _share_names(panels: list[Panel]) -> None:
    """Panels in line may print their names only once, beside the first or under the last."""
    named = [panel for panel in panels if panel.naming.is_sure]
    for panel in panels:
        for other in named if not panel.naming.is_sure else ():
            places = [[bar.box.cx for bar in each.row.bars] for each in (panel, other)]
            if other.drawing is panel.drawing and len(places[0]) == len(places[1]) and dist(*places) < 2:
                bars = dict(zip(other.row.bars, panel.row.bars, strict=True))
                groups = [replace(group, bars=[bars[bar] for bar in group.bars]) for group in other.groups]
                panel.naming = Naming(groups, other.naming.misfit, [])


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
        yield from _facets(Panel(drawing, whole, gauge, axis, naming_of(whole, drawing, free, left, right, foot)))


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
    """How far the panel may extend: to a value axis, half way to the next panel, or to the ends of its baseline."""
    box, baseline = row.box, row.baseline
    walls = [scale.box.cx for scale in scales if scale.box.y0 < baseline < scale.box.y1 + scale.box.height / 2]
    for other in (
        each.box
        for each in rows
        if abs(each.baseline - baseline) < (1 if len(each.bars) < 3 else 5) and each.box.shared_width(box) < 0
    ):
        ends = (box.x1, other.x0) if other.cx > box.cx else (other.x1, box.x0)
        lines = [r for r in drawing.rules if abs(r.cy - baseline) < 1.6 and r.width > r.height]
        inside = [x for line in lines for x in (line.x0, line.x1) if ends[0] + 1 < x < ends[1] - 1]
        walls.append((min(inside or ends) + max(inside or ends)) / 2)
    left = max((x for x in walls if x < box.x0), default=drawing.box.x0)
    return left, min((x for x in walls if x > box.x1), default=drawing.box.x1)


def _facets(panel: Panel) -> Iterator[Panel]:
    """Panels that share an axis with nothing drawn between them show by their names, which start again."""
    names = [" ".join(line.string for line in (*group.outer, *group.name)) for group in panel.groups]
    starts = [at for at, name in enumerate(names) if name == names[0]]
    periodic = all(names) and min(Counter(names).values()) > 1 and len(set(names)) > 1
    for start, end in pairwise([*starts, len(names)] if periodic else [0, len(names)]):
        groups = panel.groups[start:end]
        row = BarRow(panel.row.baseline, [bar for group in groups for bar in group.bars])
        yield Panel(
            panel.drawing, row, panel.gauge, panel.axis, Naming(groups, panel.naming.misfit, panel.naming.strays)
        )
