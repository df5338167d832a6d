"""The two ways to a figure's drawing: from its paths and glyphs, and from its pixels."""

import math

import pymupdf

from extract.domain.geometry import Box
from extract.read.charts.bars import may_hold_bars
from extract.read.charts.canvas import Canvas
from extract.read.charts.chart import NO_BARS
from extract.read.charts.drawing import Drawing, Inscription, NotUnderstoodError, encloses
from extract.read.charts.patches import areas_of, ink_of
from extract.read.charts.recognition import inscriptions_in
from extract.read.charts.strokes import glyphs_in, rules_in
from extract.read.charts.vector import Paths
from extract.read.ocr.raster import cut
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


def pictured(page: pymupdf.Page, frame: Frame, box: Box, text: list[Inscription], *, bars_only: bool = True) -> Drawing:
    """Lettering is recognised only where the text layer lacks it; and with `bars_only`, if there seem to be bars."""
    shown = ((info, Box(*info["bbox"]).area) for info in page.get_image_info())
    scales = (math.sqrt(info["width"] * info["height"] / area) for info, area in shown if area > box.area / 8)
    native = min(scales, default=_MOST_SCALE)
    scale = min(max(native, _LEAST_SCALE), _MOST_SCALE, math.sqrt(_MOST_PIXELS / box.area))
    canvas = Canvas.of(page, frame, box, scale)
    areas = areas_of(canvas)
    patches = [patch for each in areas.boxes if (patch := canvas.patch(canvas.points(each))).colour]
    if bars_only and not may_hold_bars([patch.box for patch in patches]):
        raise NotUnderstoodError(NO_BARS)
    ink = ink_of(canvas, areas)
    for patch in patches:
        if patch.is_hatched and not any(encloses(patch.box.grown(-1), other.box) for other in patches):
            cut(ink, canvas.pixels(patch.box))[:] = 0
    recognised = inscriptions_in(canvas, glyphs_in(ink, areas.boxes, scale), text)
    for each in recognised:
        each.sure &= not any(patch.is_hatched and patch.box.shared_area(each.box) for patch in patches)
    legible = [each for each in recognised if each.is_legible]
    marks = [each.box for each in recognised if not each.is_legible]
    rules = [canvas.points(rule) for rule in rules_in(ink, scale)]
    return Drawing(box, text + legible, patches, rules, 1 / min(scale, native), marks)
