"""Which entry of the legend each bar of a panel belongs to."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from math import hypot

from extract.read.charts.bars import Segment
from extract.read.charts.drawing import Inscription, NotUnderstoodError
from extract.read.charts.legend import LegendEntry, entry_for, tinted_like
from extract.read.charts.panel import Panel

_OTHER_LEGEND = 30.0  # points
_MOST_UNPLACED = 0.2  # share of the bars

Position = tuple[int, int]
"""Of a bar in its group, in half steps from the middle; and of a segment in its stack."""


def attach_series(panel: Panel, legend: list[LegendEntry]) -> None:
    """By paint; a bar whose paint tells nothing takes the series of the bars at its position in other groups."""
    positions = _positions(panel)
    legend = tinted_like([each.patch for each in positions if each.patch], _nearest_of_each(panel, legend))
    for segment in positions:
        segment.series = entry_for(segment.patch, legend) if segment.patch else None
    if all(len(group.bars) == len(group.bars[0].segments) == 1 for group in panel.groups):
        sorts, matched = _only_sorts(panel), [each for each in positions if each.series]
        if sorts or any(each.patch and not each.series for each in positions):
            for segment in matched:
                segment.series, segment.guessed = None, not sorts  # what the legend says of it is lost
    else:
        _by_position(positions, legend)
        for group in panel.groups:
            its = [segment for bar in group.bars for segment in bar.segments]
            counts = Counter(segment.series for segment in its)
            panel.unplaced += [segment for segment in its if not segment.series or counts[segment.series] > 1]
        if len(panel.unplaced) > _MOST_UNPLACED * len(positions):
            raise NotUnderstoodError("its bars could not be matched with a legend")
    in_order = sorted(positions, key=positions.__getitem__)
    panel.series = list(dict.fromkeys(each.series for each in in_order if each.series))


def _nearest_of_each(panel: Panel, legend: list[LegendEntry]) -> list[LegendEntry]:
    """Where each panel has a legend of its own, a paint has several entries, of which the nearest counts."""
    plot, kept = panel.plot, list[LegendEntry]()

    def distance(entry: LegendEntry) -> float:
        box = entry.swatch.box
        return hypot(max(-plot.shared_width(box), 0), max(-plot.shared_height(box), 0))

    def hides(near: LegendEntry, far: LegendEntry) -> bool:
        elsewhere = distance(far) - distance(near) > _OTHER_LEGEND and near.swatch.hatch_gap(far.swatch) < 0.2
        return near.swatch.colour_gap(far.swatch) < 3 and (elsewhere or _words(near.lines) == _words(far.lines))

    for entry in sorted(legend, key=distance):
        if not any(hides(each, entry) for each in kept):
            kept.append(entry)
    return [entry for entry in legend if entry in kept]


def _positions(panel: Panel) -> dict[Segment, Position]:
    steps = [b.box.cx - a.box.cx for g in panel.groups for a, b in pairwise(g.bars)]
    step = max(min(steps, default=0), panel.row.bar_width)
    positions = {}
    for group in panel.groups:
        level = group.name and not group.name[0].angle
        centre = group.name[0].box.cx if level and not panel.drawing.lying else group.centre
        for bar in group.bars:
            for at, segment in enumerate(bar.segments):
                positions[segment] = round(2 * (bar.box.cx - centre) / step), at
    return positions


def _by_position(positions: dict[Segment, Position], legend: list[LegendEntry]) -> None:
    seen: defaultdict[Position, Counter[LegendEntry]] = defaultdict(Counter)
    for segment, position in positions.items():
        if segment.series:
            seen[position][segment.series] += 1
    order = sorted(set(positions.values()))
    in_order = dict(zip(order, legend, strict=True)) if len(order) == len(legend) else {}
    follows_legend = bool(in_order) and all(set(its) == {in_order[position]} for position, its in seen.items())
    steady = all(len(its) == 1 for its in seen.values())
    unmatched = [each for each in positions if each.patch and not each.series]
    unused = [entry for entry in legend if not any(entry in its for its in seen.values())]
    one_paint = all(a.patch and b.patch and a.patch.colour_gap(b.patch) < 12 for a, b in pairwise(unmatched))
    for segment, position in positions.items():
        if segment in unmatched and one_paint and len(unused) == 1 < len(legend):
            segment.series, segment.guessed = unused[0], True
        elif not segment.series and position in seen:
            segment.series = seen[position].most_common(1)[0][0]
            segment.guessed |= not steady or max(segment.box.height, 0) > 3
        elif not segment.series and follows_legend:
            segment.series, segment.guessed = in_order[position], len(seen) < 2 or segment.patch is not None


def _words(lines: list[Inscription]) -> list[str]:
    return re.findall(r"[^\W_]+", " ".join(line.string for line in lines).lower())


def _only_sorts(panel: Panel) -> bool:
    """Each bar has a name of its own, and an entry repeats one, or makes a plural of it: the legend adds nothing."""
    names = [tuple(_words(group.name)) for group in panel.groups]
    series = (group.bars[0].segments[0].series for group in panel.groups)
    entries = [_words(entry.lines) if entry else [] for entry in series]
    repeated = any(
        words and (set(words) <= set(name) or (words[0] in name and words[-1].endswith("s")))
        for words, name in zip(entries, names, strict=True)
    )
    return repeated and len(set(names)) == len(names)
