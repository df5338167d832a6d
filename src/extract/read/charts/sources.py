"""The two ways to a figure's drawing: from its paths and glyphs, and from its pixels."""

import math

import pymupdf

from extract.domain.geometry import Box
from extract.read.charts.bars import may_hold_bars
from extract.read.charts.canvas import Canvas
from extract.read.charts.chart import NO_BARS
from extract.read.charts.drawing import Drawing, Inscription, NotUnderstoodError, encloses
from extract.read.charts.lettering import Lettering
from extract.read.charts.patches import areas_of, ink_of
from extract.read.charts.strokes import glyphs_in, rules_in
from extract.read.charts.vector import Paths
from extract.read.text import Frame

# Pixels to a point.
_PAINT_SCALE = 2.0
_LEAST_SCALE, _MOST_SCALE = 3.5, 6.0
_MOST_PIXELS = 2.4e6

_PATH_GRAIN = 0.25  # points


def drawn(page: pymupdf.Page, frame: Frame, box: Box, paths: Paths, text: list[Inscription]) -> Drawing:
    """Shapes come from the paths, and their paints from a coarse picture of the figure."""
    canvas = Canvas.of(page, frame, box, min(_PAINT_SCALE, math.sqrt(_MOST_PIXELS / box.area)))
    rectangles = {each.rounded(): each for each in paths.rectangles if encloses(box, each, 1)}
    patches = [canvas.patch(each) for each in rectangles.values() if canvas.shows(each)]
    return Drawing(box, text, patches, [rule for rule in paths.rules if box.holds(rule)], _PATH_GRAIN)


def pictured(page: pymupdf.Page, frame: Frame, box: Box, text: list[Inscription]) -> Drawing:
    """Lettering is recognised only if there seem to be bars, and only where the text layer lacks it."""
    native = min(
        (
            math.sqrt(info["width"] * info["height"] / shown.area)
            for info in page.get_image_info()
            if (shown := Box(*info["bbox"])).area > box.area / 8
        ),
        default=_MOST_SCALE,
    )
    scale = min(max(native, _LEAST_SCALE), _MOST_SCALE, math.sqrt(_MOST_PIXELS / box.area))
    canvas = Canvas.of(page, frame, box, scale)
    areas = areas_of(canvas)
    boxes = [canvas.points(each) for each in areas.boxes]
    if not may_hold_bars(boxes):
        raise NotUnderstoodError(NO_BARS)
    ink = ink_of(canvas, areas)
    recognised = Lettering(canvas, glyphs_in(ink, areas.boxes, scale)).inscriptions(text)
    rules = [canvas.points(rule) for rule in rules_in(ink, scale)]
    patches = [patch for each in boxes if (patch := canvas.patch(each)).colour]
    legible = [each for each in recognised if each.is_legible]
    marks = [each.box for each in recognised if not each.is_legible]
    return Drawing(box, text + legible, patches, rules, 1 / min(scale, native), marks)
