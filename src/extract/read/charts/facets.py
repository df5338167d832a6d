"""Panels that belong together: those that share an axis or their names, and those that only look like several."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import dist, inf

from extract.read.charts.bars import BarRow
from extract.read.charts.groups import BarNames, Group
from extract.read.charts.panel import Panel


def reconciled(panels: list[Panel]) -> list[Panel]:
    """The panels, with what each can tell of its neighbours settled."""
    for panel in panels:
        _drop_title_as_name(panel, panels)
    panels = _with_groups_joined(panels)
    _share_names(panels)
    return panels


def _drop_title_as_name(panel: Panel, panels: list[Panel]) -> None:
    """A lone name that stands nearer to the panel below than to its own is that panel's title."""
    name, plot = panel.groups[0].name, panel.plot
    if len(panel.groups) == 1 and name and not panel.drawing.lying:
        tops = [other.plot.y0 for other in panels if other.plot.y0 > plot.y1 and other.plot.shared_width(plot) > 0]
        if min(tops, default=inf) - name[-1].box.y1 < name[0].box.y0 - plot.y1 + name[0].size:
            panel.naming = BarNames([Group([bar], bar.box.cx) for bar in panel.row.bars], inf, [])


def _with_groups_joined(panels: list[Panel]) -> list[Panel]:
    """Facets that each have a single name, and one scale between them, are the groups of one panel."""
    joined: list[Panel] = []
    whole: Panel | None = None
    for panel in sorted(panels, key=lambda each: (each.drawing.lying, round(each.row.baseline / 3), each.row.box.x0)):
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
                panel.naming = BarNames(groups, other.naming.misfit, [])


def facets_of(panel: Panel) -> Iterator[Panel]:
    """Panels that share an axis with nothing drawn between them show by their names, which start again."""
    names = [" ".join(line.string for line in (*group.outer, *group.name)) for group in panel.groups]
    starts = [at for at, name in enumerate(names) if name == names[0]]
    periodic = all(names) and min(Counter(names).values()) > 1 and len(set(names)) > 1
    for start, end in pairwise([*starts, len(names)] if periodic else [0, len(names)]):
        groups = panel.groups[start:end]
        row = BarRow(panel.row.baseline, [bar for group in groups for bar in group.bars])
        yield Panel(
            panel.drawing, row, panel.gauge, panel.axis, BarNames(groups, panel.naming.misfit, panel.naming.strays)
        )
