"""A figure's drawing becomes its grids, with the reason for whatever was left unread."""

from dataclasses import dataclass, field

from extract.domain.basis import Check
from extract.read.blocks import Caption, Grid
from extract.read.charts.drawing import Drawing, NotUnderstoodError
from extract.read.charts.grids import grid_of
from extract.read.charts.legend import LegendEntry, legend_of
from extract.read.charts.numbers import quantity_in
from extract.read.charts.panels import Panel, panels_of
from extract.read.charts.scales import scales_of
from extract.read.charts.series import attach_series
from extract.read.charts.titles import attach_titles
from extract.read.text import Frame

NO_BARS = "no bars with a scale or labels were found, and lines, points and radars are not read"


@dataclass(slots=True)
class Chart:
    grids: list[Grid] = field(default_factory=list)
    """One for each panel that was understood."""
    unread: str | None = None
    """Why some or all of the figure is left to a person."""
    legend: list[LegendEntry] = field(default_factory=list)

    @property
    def has_measured_values(self) -> bool:
        return any(cell.text.words[0].doubt is Check.NUMBER_PRINTED for grid in self.grids for cell in grid.cells)


def chart_of(drawing: Drawing, frame: Frame, caption: Caption | None, earlier_legend: list[LegendEntry]) -> Chart:
    """The earlier legend serves if the drawing has neither one of its own nor names for its bars."""
    legend = legend_of(drawing)
    panels = panels_of(drawing, legend)
    if not panels:
        return Chart(unread=NO_BARS)
    shared_title = attach_titles(panels, drawing, legend)
    chart = Chart(unread=_left_over(panels, drawing, {w for e in legend for line in e.lines for w in line.words}))
    named = any(panel.naming.is_sure for panel in panels)
    chart.legend = legend or ([] if named else earlier_legend)
    for panel in panels:
        try:
            attach_series(panel, chart.legend)
            chart.grids.append(grid_of(panel, frame, shared_title, caption))
        except NotUnderstoodError as reason:
            chart.unread = str(reason) if len(panels) == 1 else f"a panel was not read: {reason}"
    return chart


def _left_over(panels: list[Panel], drawing: Drawing, in_legend: set[object]) -> str | None:
    """What shows that the figure holds more than its panels' grids do."""
    used = in_legend | {word for panel in panels for line in panel.lines for word in line.words}
    if any(not (each.label or panel.gauge) for panel in panels for each in panel.row.segments):
        return "some bars have neither a label nor a scale"
    if strays := [line.string for panel in panels for line in panel.naming.strays if used.isdisjoint(line.words)]:
        return f"no bar was found for “{strays[0]}”"
    if any(used.isdisjoint(scale.ticks[0].words) and len(scale.ticks) > 2 for scale in scales_of(drawing, [])):
        return "an axis has no bars, and lines, points and radars are not read"
    numbers = [line for line in drawing.inscriptions if used.isdisjoint(line.words) and quantity_in(line.string)]
    if loose := [
        line.string for line in numbers if len(line.string) > 1 and any(p.plot.holds(line.box) for p in panels)
    ]:
        return f"the number {loose[0]} belongs to no bar"
    return None
