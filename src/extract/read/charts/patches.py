"""The patches of colour in a picture, and the ink that lies on them and around them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import cv2
import numpy as np

from extract.domain.geometry import Box
from extract.read.charts.canvas import Canvas
from extract.read.charts.rectangles import rectangles_of, refined
from extract.read.ocr.raster import Pixels, blots, closed, cut, opened

# In levels of a colour's channel.
_FLAT = (7, 13, 13)  # of brightness and of the two hues, which JPEG smears
_SAME = 7
_SMEARED = 45
_TINT = 50  # from the paper, for a plot's background
_DARK, _VIVID = 130, 60

# In points.
_THINNEST = 2.1  # of a bar or a swatch; most lettering and error bars are thinner
_SHORTEST_SLIVER = 5.0
_HATCH_STROKE = 2.6
_LARGEST_SWATCH = 13.0
_BOLD_STEM, _LARGEST_LETTER = 3.4, 20.0

# As shares.
_SOLID = 0.74  # of its box, by a small patch that is no letter
_KERNED = 0.7  # of its height, by more than the space from a letter to the next
_LARGE = 0.004  # of the picture, by what is surely no letter
_PLOT = 0.03  # of the picture, by a plot's background
_BARE = 0.1  # of a plot's background, by the paper

_MOST_COLOURS, _MOST_PIECES = 60, 3000


@dataclass(slots=True, eq=False)
class Areas:
    """A picture's stretches of flat colour."""

    boxes: list[Box]
    """Those that are rectangles, in pixels, to a fraction of one."""
    ground: Pixels
    """A mask of the pixels that are certainly not lettering."""


@dataclass(slots=True, eq=False)
class _Paint:
    """All the flat pieces of one colour."""

    colour: Pixels
    window: Box
    pieces: list[int] = field(default_factory=list)

    def mask(self, labels: Pixels, count: int) -> Pixels:
        member = np.zeros(count, np.uint8)
        member[self.pieces] = 1
        return member.take(cut(labels, self.window))


class _Rectangle(NamedTuple):
    box: Box
    paint: _Paint

    def colour_gap(self, other: "_Rectangle") -> float:
        return _gap(self.paint.colour, other.paint.colour)


def areas_of(canvas: Canvas) -> Areas:
    rgb, scale = canvas.rgb, canvas.scale
    change = cv2.morphologyEx(cv2.cvtColor(rgb, cv2.COLOR_RGB2YCrCb), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    flat = cv2.inRange(change, np.zeros(3), np.array(_FLAT, float))
    count, numbered, stats, _ = cv2.connectedComponentsWithStats(flat, connectivity=4)
    labels: Pixels = numbered
    wide = stats[:, 2:4].max(axis=1) + 2 >= _THINNEST * scale
    pieces = [at for at in np.argsort(-stats[:, 4]).tolist() if at and wide[at]][:_MOST_PIECES]
    paints = _paints(rgb, labels, stats, pieces)
    if not paints:
        return Areas([], np.zeros(flat.shape, bool))
    paper = max(paints[:4], key=lambda paint: paint.window.area)
    masks = {paint: paint.mask(labels, count) for paint in paints}
    plots = {paint: its for paint in paints if paint is not paper and (its := _plots(paint, paper, masks, scale))}
    grounds = [paper.colour, *(paint.colour for paint in plots)]
    found = [
        _Rectangle(box, paint)
        for paint in paints
        if paint is not paper and paint not in plots
        for box in _rectangles(paint, masks[paint], rgb, grounds, scale)
    ]
    swatches = list(_swatches(rgb, grounds, scale))
    found = [each for each in found if not any(swatch.holds(each.box) for swatch in swatches)]
    rectangles = _without_fringes(found, grounds, scale)

    ground = ((stats[:, 4] > _LARGE * flat.size) & (np.arange(count) > 0)).take(labels)
    thick = opened(flat, _THINNEST * scale, _THINNEST * scale) > 0
    ground &= thick
    for paint in (paper, *plots):
        cut(ground, paint.window)[:] |= masks[paint] > 0
    for box, paint in rectangles:
        if not _is_sliver(box, scale):
            cut(ground, box)[:] &= cut(thick, box)  # white lettering on a bar is no paper
            cut(ground, box)[:] |= cut(masks[paint], _within(box, paint.window)) > 0
    for swatch in swatches:
        cut(ground, swatch.grown(1))[:] = True
    boxes = [refined(rgb, box, paint.colour, scale) for box, paint in rectangles] + swatches
    return Areas(boxes + [box.grown(1) for its in plots.values() for box in its], ground)


def ink_of(canvas: Canvas, areas: Areas) -> Pixels:
    """How far each pixel stands out from the ground beside it. The blend at a bar's edge does not stand out."""
    rgb = canvas.rgb
    if not areas.ground.any():
        return np.zeros(rgb.shape[:2], np.uint8)
    _, nearest = cv2.distanceTransformWithLabels(
        (~areas.ground).view(np.uint8), cv2.DIST_L1, 3, labelType=cv2.DIST_LABEL_PIXEL
    )
    packed = cv2.cvtColor(rgb, cv2.COLOR_RGB2RGBA).view(np.uint32)[..., 0]
    beside = packed[areas.ground][np.asarray(nearest, np.int32) - 1][..., None].view(np.uint8)
    ground, near = cv2.cvtColor(beside, cv2.COLOR_RGBA2RGB), np.ones((5, 5), np.uint8)
    outside = cv2.max(cv2.subtract(cv2.erode(ground, near), rgb), cv2.subtract(rgb, cv2.dilate(ground, near)))
    red, green, blue = cv2.split(outside)
    return cv2.max(cv2.max(red, green), blue)


def _gap(one: Pixels, other: Pixels) -> float:
    return float(np.abs(one - other).max())


def _within(box: Box, window: Box) -> Box:
    return Box(box.x0 - window.x0, box.y0 - window.y0, box.x1 - window.x0, box.y1 - window.y0)


def _paints(rgb: Pixels, labels: Pixels, stats: Pixels, pieces: list[int]) -> list[_Paint]:
    """In the order of their largest pieces."""
    paints: list[_Paint] = []
    colours = np.full((_MOST_COLOURS, 3), np.inf)
    for at in pieces:
        x, y, width, height = stats[at, :4].tolist()
        box = Box(x, y, x + width, y + height)
        colour = np.array(cv2.mean(cut(rgb, box), (cut(labels, box) == at).view(np.uint8))[:3])
        gaps = np.abs(colours - colour).max(axis=1)
        if gaps.min() <= _SAME:
            paint = paints[gaps.argmin()]
            paint.window = Box.around([paint.window, box])
            paint.pieces.append(at)
        elif len(paints) < _MOST_COLOURS:
            colours[len(paints)] = colour
            paints.append(_Paint(colour, box, [at]))
    return paints


def _plots(paint: _Paint, paper: _Paint, masks: dict[_Paint, Pixels], scale: float) -> list[Box]:
    """Where the paint is a tint behind other things: it leaves no paper between them, as pale bars would."""
    least, window = _PLOT * paper.window.area, paint.window
    if _gap(paint.colour, paper.colour) > _TINT or window.area < least:
        return []
    joined = closed(masks[paint], 2 * _HATCH_STROKE * scale, 2 * _HATCH_STROKE * scale)
    plots = []
    for blot in (blot for blot in blots(joined) if blot.area > least):
        box = _within(blot, Box(-window.x0, -window.y0, 0, 0))
        bare = cut(masks[paper], _within(box, paper.window))
        if bare.sum() < _BARE * box.area and cut(joined, blot).mean() < 0.98:
            plots.append(box)
    return plots if sum(box.area for box in plots) > 0.5 * joined.sum() else []


def _rectangles(paint: _Paint, mask: Pixels, rgb: Pixels, grounds: list[Pixels], scale: float) -> Iterator[Box]:
    window = paint.window
    rgb = cut(rgb, window)
    found = rectangles_of(mask, rgb, grounds, round(_HATCH_STROKE * scale) + 2)
    boxes = [box for box in found if not _may_be_letter(cut(rgb, box), paint.colour, grounds, scale)]
    if all(max(box.width, box.height) < _LARGEST_LETTER * scale for box in boxes if not _is_sliver(box, scale)):
        boxes = _outside_words(boxes, cv2.inRange(rgb, paint.colour - _SMEARED, paint.colour + _SMEARED))
    return (_within(box, Box(-window.x0, -window.y0, 0, 0)) for box in boxes)


def _outside_words(boxes: list[Box], painted: Pixels) -> list[Box]:
    """A bold title's letter may pass for a rectangle, but curved shapes of its paint stand close beside it."""
    curved = painted > 0
    for box in (box for box in boxes if cut(painted, box).all()):
        cut(curved, box.grown(3))[:] = False

    def beside(box: Box) -> int:
        reach = box._replace(x0=box.x0 - _KERNED * box.height, x1=box.x1 + _KERNED * box.height)
        return int(cut(curved, reach).sum() - cut(curved, box._replace(x0=box.x0 - 3, x1=box.x1 + 3)).sum())

    return [box for box in boxes if beside(box) < 0.03 * box.height**2]


def _swatches(rgb: Pixels, grounds: list[Pixels], scale: float) -> Iterator[Box]:
    """Small solid rectangles that stand free. A hatched or compressed swatch has too little flat colour to be found."""
    bare = np.max([cv2.inRange(rgb, ground - _SMEARED / 2, ground + _SMEARED / 2) for ground in grounds], axis=0)
    inked = (bare == 0).view(np.uint8)
    solid = opened(inked, _THINNEST * scale, _THINNEST * scale)
    for box in blots(solid):
        sized = _BOLD_STEM * scale < box.height < _LARGEST_SWATCH * scale and 0.9 < box.width / box.height < 5
        if sized and cut(solid, box).mean() > 0.93:
            ring = int(cut(inked, box.grown(4)).sum()) - int(cut(inked, box.grown(2)).sum())
            if ring < 0.2 * 4 * (box.width + box.height):
                yield box


def _may_be_letter(rgb: Pixels, colour: Pixels, grounds: list[Pixels], scale: float) -> bool:
    """Bold type has flat colour too, but it leaves ground in its box, or is a thin stem."""
    height, width = (float(side + 2) / scale for side in rgb.shape[:2])
    if max(height, width) > _LARGEST_LETTER:
        return False
    if max(height, width) < (_THINNEST if np.ptp(colour) > _VIVID else _BOLD_STEM):
        return True
    if width < _BOLD_STEM and height > 0.7 * width and colour.max() < _DARK and np.ptp(colour) < _VIVID:
        return True
    covered = [np.abs(rgb - ground).max(axis=2) > _gap(colour, ground) / 2 for ground in grounds]
    return bool(np.all(covered, axis=0).mean() < _SOLID)


def _is_sliver(box: Box, scale: float) -> bool:
    return min(box.width, box.height) + 2 < _THINNEST * scale


def _without_fringes(found: list[_Rectangle], grounds: list[Pixels], scale: float) -> list[_Rectangle]:
    """Compression smears a patch into several, and leaves slivers along its edges."""
    kept: list[_Rectangle] = []
    for each in sorted(found, key=lambda each: -min(each.box.width, each.box.height) * each.box.area):
        near = [other for other in kept if other.box.grown(_THINNEST * scale).shared_area(each.box)]
        alike = [other for other in near if other.colour_gap(each) < _SMEARED]
        if whole := next((other for other in alike if other.box.shared_area(each.box) > 0.4 * each.box.area), None):
            wider = Box.around([whole.box, each.box])
            kept[kept.index(whole)] = whole._replace(box=wider) if wider.area < 1.6 * whole.box.area else whole
        elif _is_patch(each, near, kept, grounds, scale):
            kept.append(each)
    return kept


def _is_patch(
    one: _Rectangle, near: list[_Rectangle], thicker: list[_Rectangle], grounds: list[Pixels], scale: float
) -> bool:
    """Something thin is a short bar if a thicker patch has its paint, or if it stands alone in a strong colour."""
    width, height = one.box.width / scale, one.box.height / scale
    known = any(other.paint is one.paint and not _is_sliver(other.box, scale) for other in thicker)
    if _is_sliver(one.box, scale):
        alone = np.ptp(one.paint.colour) > _VIVID and not near
        apart = all(other.paint is not one.paint for other in near)
        return bool(max(width, height) >= _SHORTEST_SLIVER and (known or alone) and apart)
    is_stem = width < 1.3 * _BOLD_STEM and 2.2 * width < height < _LARGEST_LETTER
    likes = [*grounds, *(other.paint.colour for other in near)]
    smeared = near and min(width, height) < 2 * _THINNEST and any(_gap(one.paint.colour, c) < _SMEARED for c in likes)
    return known or not (is_stem or smeared)
