"""What is written around the panels: their titles, the figure's own, and those of the value axes."""

from itertools import product

from extract.domain.geometry import Box
from extract.read.charts.drawing import Drawing, Inscription
from extract.read.charts.legend import LegendEntry
from extract.read.charts.numbers import quantity_in
from extract.read.charts.panel import Panel

# In ems.
_BESIDE_TICKS = 3.5
_NEXT_LINE = 0.9


def attach_titles(panels: list[Panel], drawing: Drawing, legend: list[LegendEntry]) -> list[Inscription]:
    """Give each panel its titles, and return the lines of the title that stands over them all."""
    used = [line for panel in panels for line in panel.lines] + [line for entry in legend for line in entry.lines]
    words = {word for line in used for word in line.words}
    free = [line for line in drawing.inscriptions if words.isdisjoint(line.words) and _is_worded(line)]
    for panel in panels:
        panel.axis_title = _axis_title(panel, free) or _arrowed(panel, free)
    for panel, other in product(panels, panels):  # a row of panels has its axes' title once, on the first
        if not panel.axis_title and other.drawing is panel.drawing and _is_after(panel, other):
            panel.axis_title = other.axis_title
    taken = {line for panel in panels for line in panel.axis_title}
    level = [line for line in free if not line.angle and line not in taken and not _heads_legend(line, legend)]
    shared: list[Inscription] = []
    for line in sorted(level, key=lambda line: -line.box.y1):
        under = _panels_under(line, panels)
        beside = [each for each in level if abs(each.box.cy - line.box.cy) < line.size / 2 and each is not line]
        has_peer = any(len(its := _panels_under(each, panels)) == 1 and its != under for each in beside)
        if len(under) == 1 and (_goes_on(under[0], line, panels) or (has_peer and under[0].title)):
            under[0].title.insert(0, line)
        elif all(line.box.cy < _top(panel, panels) for panel in panels):
            shared.insert(0, line)
    return shared


def _is_after(panel: Panel, other: Panel) -> bool:
    in_row = abs(panel.row.baseline - other.row.baseline) < 2 and other.row.box.x1 < panel.row.box.x0
    return in_row and bool(panel.axis and other.axis and panel.axis.sign == other.axis.sign)


def _is_worded(line: Inscription) -> bool:
    """Not a number, a speck, or what a plotting library prints for a missing title."""
    worded = sum(map(str.isalpha, line.string)) > 1 or line.string in ("%", "F1")
    return worded and line.string != "nan" and not quantity_in(line.string)


def _axis_title(panel: Panel, free: list[Inscription]) -> list[Inscription]:
    """Text that runs along the axis, beyond its ticks; or beyond the bars, if it has none."""
    box, lying = panel.row.box, panel.drawing.lying
    ticks = panel.axis.box if panel.axis else box
    outwards = 1 if ticks.cx > box.cx or (lying and not panel.axis) else -1
    edge, span, lines = (ticks.x1 if outwards > 0 else ticks.x0), Box.around([box, ticks]), list[Inscription]()
    turned = {line: panel.drawing.turn.apply(line.box) for line in free if line.angle % 180 == (0 if lying else 90)}
    for line, its in sorted(turned.items(), key=lambda item: outwards * item[1].cx):
        gap = (its.x0 - edge if outwards > 0 else edge - its.x1) / line.size
        if -0.5 < gap < (_NEXT_LINE if lines else _BESIDE_TICKS) and span.shared_height(its) > 0:
            lines.append(line)
            edge = its.x1 if outwards > 0 else its.x0
    return sorted(lines, key=lambda line: line.box.cy if lying else line.box.cx)


def _arrowed(panel: Panel, free: list[Inscription]) -> list[Inscription]:
    """Observable Plot sets an axis's title level above its ticks, after an arrow."""
    ticks = panel.drawing.as_printed(panel.axis.box) if panel.axis else panel.plot
    return [line for line in free if line.string[0] == "↑" and ticks.grown(4 * line.size).shared_area(line.box)][:1]


def _heads_legend(line: Inscription, legend: list[LegendEntry]) -> bool:
    """A word or two in the legend's own type, just over it or before it, is the legend's title."""
    if not legend or len(line.words) > 2 or line.size > 1.2 * legend[0].lines[0].size:
        return False
    first, box = legend[0].swatch.box, Box.around(each.swatch.box for each in legend)
    before = abs(line.box.cy - first.cy) < line.size / 2 and 0 < first.x0 - line.box.x1 < 2 * line.size
    listed = box.height > box.width and line.box.shared_width(box.grown(2 * line.size)) > 0
    return before or (listed and 0 < first.y0 - line.box.y1 < line.size)


def _panels_under(line: Inscription, panels: list[Panel]) -> list[Panel]:
    """The panels of the first row below the line that it stands over. A title may start over the axis."""
    below = [panel for panel in panels if line.box.cy < _top(panel, panels) + line.size / 2]
    over = [
        panel for panel in below if panel.plot.shared_width(line.box) > 0.15 * min(line.box.width, panel.plot.width)
    ]
    over = over or (below if len(panels) == 1 else [])
    first = min((panel.plot.y1 for panel in over), default=0)
    return [panel for panel in over if panel.plot.y0 < first]


def _top(panel: Panel, panels: list[Panel]) -> float:
    """Where its axis ends. A facet's title may stand within the height of the axis that it shares."""
    shares = any(
        other is not panel and other.axis and panel.axis and other.axis.ticks == panel.axis.ticks for other in panels
    )
    plot = panel.plot
    rules = map(panel.drawing.as_printed, panel.drawing.rules)
    spines = [
        rule.y0 for rule in rules if rule.height > 0.7 * plot.height and plot.grown(30).holds(rule) and rule.width < 3
    ]
    return panel.drawing.as_printed(panel.row.box).y0 if shares else min(plot.y0, max(spines, default=plot.y0))


def _goes_on(panel: Panel, line: Inscription, panels: list[Panel]) -> bool:
    """It is the first line over the panel, or follows closely on those; a lone panel has all that is over it."""
    if len(panels) == 1:
        return True
    if not panel.title:
        above = [
            other.plot for other in panels if other.plot.y1 < line.box.cy and other.plot.shared_width(line.box) > 0
        ]
        return all(line.box.y0 - plot.y1 > 0.5 * (panel.plot.y0 - line.box.y1) for plot in above)
    below = panel.title[0]
    aligned = min(abs(line.box.cx - below.box.cx), abs(line.box.x0 - below.box.x0)) < line.size
    return aligned and below.box.y0 - line.box.y1 < _NEXT_LINE * line.size
