"""How a figure is read as a chart: by its paths or its pixels, and within what budget."""

import math
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import pymupdf

from extract.domain.geometry import Box
from extract.read.blocks import Figure
from extract.read.charts.bars import may_hold_bars
from extract.read.charts.chart import NO_BARS, Chart, chart_of
from extract.read.charts.drawing import Inscription, NotUnderstoodError, encloses
from extract.read.charts.legend import LegendEntry
from extract.read.charts.numbers import quantity_in
from extract.read.charts.vector import inscriptions_of, paths_of
from extract.read.text import Frame

MAX_PICTURES = 300  # work is counted, not timed, so that the same bytes give the same result on any machine
NO_OCR = "it needs OCR, which is turned off"
FAILED = "reading it failed"
_REACH = 22.0  # points from one part of a drawn figure to the next
_FEWEST_OUTLINES = 3


class FigurePlace(NamedTuple):
    """Where a figure stands. Boxes are in the frame."""

    page: pymupdf.Page
    frame: Frame
    box: Box
    walls: list[Box]
    """What is surely no part of it. A drawn figure's box may lack its outer names and titles."""
    captioned: bool


@dataclass
class ChartReader:
    """The modules that handle pixels are imported on first use: many documents have no chart."""

    ocr: bool
    pictures: int = 0
    _legend: list[LegendEntry] = field(default_factory=list)
    """That of the figure before, if it had no caption: one figure may be cut into several pictures."""

    def read(self, figure: Figure, place: FigurePlace) -> Box:
        """Give the figure its panels, or the reason why it has none. Returns the box that was read."""
        box = place.box
        try:
            chart, box = (self._pictured(place), box) if figure.picture else self._drawn(place)
        except NotUnderstoodError as reason:
            chart = Chart(unread=str(reason))
        except Exception as error:  # no picture, however damaged or odd, may cost a document its tables
            chart = Chart(unread=f"{FAILED}: {error}")
        figure.panels, figure.unread = chart.grids, chart.unread
        self._legend = [] if place.captioned else chart.legend
        return box

    def _pictured(self, place: FigurePlace) -> Chart:
        self._count_picture()
        from extract.read.charts.drawing_sources import pictured

        page, frame, box, *_ = place
        text = inscriptions_of(page, frame, box)
        return chart_of(pictured(page, frame, box, text), frame, self._legend)

    def _drawn(self, place: FigurePlace) -> tuple[Chart, Box]:
        """Lettering that is drawn as outlines goes through OCR, unless the chart is whole without it."""
        page, frame, box, walls, _ = place
        paths = paths_of(page, frame)
        box = _grown(box, [*paths.rectangles, *paths.rules], walls)
        if not may_hold_bars([each for each in paths.rectangles if box.holds(each)]):
            raise NotUnderstoodError(NO_BARS)
        text = inscriptions_of(page, frame, _between(walls, box))
        box = _grown(box, [*paths.rectangles, *paths.rules, *paths.outlines, *(each.box for each in text)], walls)
        box, text = box.grown(1), [each for each in text if box.holds(each.box)]
        if _lies_on_side(text):
            raise NotUnderstoodError("it lies on its side")
        outlines = [each for each in paths.outlines if box.holds(each) and not any(t.box.holds(each) for t in text)]
        if len(outlines) > 2 * len(text) and not self.ocr:
            raise NotUnderstoodError(NO_OCR)
        if len(outlines) < _FEWEST_OUTLINES and not any(quantity_in(word.text) for t in text for word in t.words):
            raise NotUnderstoodError(NO_BARS)
        from extract.read.charts.drawing_sources import drawn, pictured

        drawing = drawn(page, frame, box, paths, text)
        chart = chart_of(drawing, frame, self._legend)
        if len(outlines) >= _FEWEST_OUTLINES and (chart.unread or chart.has_measured_values):
            self._count_picture()
            seen = pictured(page, frame, box, text)
            chart = chart_of(replace(drawing, inscriptions=seen.inscriptions, marks=seen.marks), frame, self._legend)
        return chart, box

    def _count_picture(self) -> None:
        if not self.ocr:
            raise NotUnderstoodError(NO_OCR)
        if self.pictures >= MAX_PICTURES:
            raise NotUnderstoodError(f"no more than {MAX_PICTURES} pictures of a document are read as charts")
        self.pictures += 1


def _lies_on_side(text: list[Inscription]) -> bool:
    """Labels and names may run upwards, but hardly all lines do, and few ever run downwards."""
    upwards, downwards = (sum(abs(each.angle - angle) < 2 for each in text) for angle in (90, -90))
    return upwards > 0.85 * len(text) or (
        downwards > 0.3 * len(text) and any(each.angle == -90 and len(each.words) > 2 for each in text)
    )


def _between(walls: list[Box], box: Box) -> Box:
    """The band of the page from the wall above the box to the wall below it."""
    across = [wall for wall in walls if wall.shared_width(box) > 0]
    top = max((wall.y1 for wall in across if wall.y1 < box.y0), default=-math.inf)
    foot = min((wall.y0 for wall in across if wall.y0 > box.y1), default=math.inf)
    return Box(-math.inf, top, math.inf, foot)


def _grown(box: Box, marks: list[Box], walls: list[Box]) -> Box:
    """The box with every mark that can be reached from it in short steps, short of any wall."""
    walls = [wall.grown(-1) for wall in walls if not wall.shared_area(box)]
    while True:
        before = box
        marks = [mark for mark in marks if not encloses(box, mark)]
        for mark in marks:
            if min(mark.shared_width(box), mark.shared_height(box)) > -_REACH:
                wider = Box.around([box, mark])
                if mark.area < 3 * box.area and not any(wall.shared_area(wider) for wall in walls):
                    box = wider
        if box == before:
            return box
