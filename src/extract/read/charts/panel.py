"""One panel of a bar chart, and all that is known of it."""

from dataclasses import dataclass, field

from extract.domain.geometry import Box
from extract.read.charts.bars import BarRow, Segment
from extract.read.charts.drawing import Drawing, Inscription
from extract.read.charts.groups import BarNames, Group
from extract.read.charts.labels import Gauge
from extract.read.charts.legend import LegendEntry
from extract.read.charts.scales import Scale


@dataclass(slots=True, eq=False)
class Panel:
    drawing: Drawing
    """Turned so that the panel's bars are upright."""
    row: BarRow
    gauge: Gauge | None
    axis: Scale | None
    """Its own ticks, or those that it shares with a neighbour."""
    naming: BarNames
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
