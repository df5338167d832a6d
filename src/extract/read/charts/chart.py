"""A figure's drawing becomes its grids, with the reason for whatever was left unread."""

from dataclasses import dataclass, field

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.read.blocks import Grid
from extract.read.charts.drawing import Drawing, Inscription, NotUnderstoodError
from extract.read.charts.grids import grid_of
from extract.read.charts.legend import LegendEntry, legend_of
from extract.read.charts.numbers import quantity_in
from extract.read.charts.panel import Panel
from extract.read.charts.panels import panels_of
from extract.read.charts.scales import scales_of
from extract.read.charts.series import attach_series
from extract.read.charts.titles import attach_titles
from extract.read.text import Frame

NO_BARS = "no bars with a scale or labels were found, and lines, points and radars are not read"
_ADJOINING = 0.6  # ems


@dataclass(slots=True)
class Chart:
    grids: list[Grid] = field(default_factory=list)
    """One for each panel that was understood, with its titles as its caption."""
    unread: str | None = None
    """Why some or all of the figure is left to a person."""
    legend: list[LegendEntry] = field(default_factory=list)

    @property
    def has_measured_values(self) -> bool:
        return any(cell.text.words[0].doubt is Check.NUMBER_PRINTED for grid in self.grids for cell in grid.cells)


def chart_of(drawing: Drawing, frame: Frame, earlier_legend: list[LegendEntry]) -> Chart:
    """The earlier legend serves if the drawing has neither one of its own nor names for its bars."""
    legend = legend_of(drawing)
    panels = panels_of(drawing, legend)
    if not panels:
        return Chart(unread=NO_BARS)
    shared_title = attach_titles(panels, drawing, legend)
    used = [line for entry in legend for line in entry.lines] + [line for panel in panels for line in panel.lines]
    used += [line for panel in panels for line in (*shared_title, *panel.title, *panel.axis_title)]
    words = {word for line in used for word in line.words}
    loose = [line for line in drawing.inscriptions if words.isdisjoint(line.words)]
    named = any(panel.naming.is_sure for panel in panels)
    chart = Chart([], _left_over(panels, drawing, loose), legend or ([] if named else earlier_legend))
    for panel in panels:
        try:
            attach_series(panel, chart.legend)
            _doubt_cut_names(panel, drawing.marks + [line.box for line in loose])
            chart.grids.append(grid_of(panel, frame, shared_title))
            if len(panel.series) < len(chart.legend) and not any(group.name for group in panel.groups):
                chart.unread = "an entry of the legend has no bar in one of its panels"
            if panel.unplaced:
                chart.unread = "some of its bars could not be matched with the legend"
        except NotUnderstoodError as reason:
            chart.unread = str(reason) if len(panels) == 1 else f"a panel was not read: {reason}"
    return chart


def _doubt_cut_names(panel: Panel, loose: list[Box]) -> None:
    """Lettering that adjoins a name and went nowhere may be a part of it: the 5 of "4.5", or a second line."""

    def is_cut(name: list[Inscription]) -> bool:
        return any(
            min(box.width, box.height) > 0.25 * word.size
            and word.box.shared_height(box) > 0.3 * min(box.height, word.box.height)
            and word.box.shared_width(box) > -_ADJOINING * word.size
            for line in name
            for word in (line.words[0], line.words[-1])
            for box in loose
        )

    for group in panel.groups:
        group.doubtful |= is_cut(group.name)
    for segment in panel.row.segments:
        segment.guessed |= segment.series is not None and is_cut(segment.series.lines)


def _left_over(panels: list[Panel], drawing: Drawing, loose: list[Inscription]) -> str | None:
    """What shows that the figure holds more than its panels' grids do."""
    words = {word for line in loose for word in line.words}
    if any(not (each.label or panel.gauge) for panel in panels for each in panel.row.segments):
        return "some bars have neither a label nor a scale"
    if strays := [line.string for panel in panels for line in panel.naming.strays if line.words[0] in words]:
        return f"no bar was found for “{strays[0]}”"
    if any(scale.ticks[0].words[0] in words and len(scale.ticks) > 2 for scale in scales_of(drawing, [])):
        return "an axis has no bars, and lines, points and radars are not read"
    numbers = [line for line in loose if len(line.string) > 1 and quantity_in(line.string)]
    if inside := [line.string for line in numbers if any(panel.plot.holds(line.box) for panel in panels)]:
        return f"the number {inside[0]} belongs to no bar"
    return None
