"""Rules, edges of shading and bars, found in the pixels."""

import cv2
import numpy as np

from extract.domain.geometry import Box
from extract.read.ocr.raster import Pixels, Raster, blots, cut, opened, spread
from extract.read.tolerances import TOLERANCES

# In points.
_SHORTEST_RULE = 24.0
_SHORTEST_WALL = 8.0  # between two rules; standing free, it would be a letter's stem
_SHORTEST_EDGE = 50.0
_LEAST_FILL = 4.0

# In grey levels.
_FAINTEST_RULE = 7
_FAINTEST_SHADE = 5
_FAINTEST_FILL = 20

_LEAST_WRITTEN = 0.03  # share of a shaded cell that its words cover
_EVEN = 0.45  # share of its ink that a rule has all along; the feet of blurred letters join up too, but unevenly


def horizontals_of(raster: Raster) -> list[Box]:
    return _lines(raster.ink, _SHORTEST_RULE * raster.scale, raster.scale, level=True)


def verticals_of(raster: Raster, horizontals: list[Box]) -> list[Box]:
    def meets_rule(x: float, y: float) -> bool:
        return any(rule.holds(Box(x, y, x, y), raster.scale) for rule in horizontals)

    return [
        line
        for line in _lines(raster.ink, _SHORTEST_WALL * raster.scale, raster.scale, level=False)
        if line.height >= _SHORTEST_RULE * raster.scale
        or (meets_rule(line.cx, line.y0) and meets_rule(line.cx, line.y1))
    ]


def _lines(ink: Pixels, length: float, scale: float, *, level: bool) -> list[Box]:
    steady = opened(ink, length, 1) if level else opened(ink, 1, length)
    beside = spread(steady, 1, scale) if level else spread(steady, scale, 1)
    return [
        box
        for box in blots((steady > _FAINTEST_RULE) & (steady > beside // 3))
        if min(box.width, box.height) <= TOLERANCES.rule_thickness * scale
        and cut(steady, box).mean() > _EVEN * cut(ink, box).mean()
    ]


def shade_edges(raster: Raster, horizontals: list[Box]) -> list[Box]:
    """Where a band of shading starts or ends without a rule."""
    step = cv2.absdiff(raster.ground[4:], raster.ground[:-4])
    long_steps = opened((step > _FAINTEST_SHADE).view(np.uint8), _SHORTEST_EDGE * raster.scale, 1)
    edges = [box._replace(y0=box.y0 + 2, y1=box.y1 + 2) for box in blots(long_steps)]
    return [
        edge
        for edge in edges
        if edge.height <= TOLERANCES.rule_thickness * raster.scale
        and not any(rule.holds(edge, 2 * raster.scale) for rule in horizontals)
    ]


def bare_fills(raster: Raster, lettering: list[Box]) -> list[Box]:
    """Areas of colour with next to no words on them: bars and photographs, as opposed to shaded cells."""
    coarse = 3
    ground = raster.ground[::coarse, ::coarse]
    paper = int(np.bincount(ground.ravel()).argmax())
    least = _LEAST_FILL * raster.scale / coarse
    coloured = opened((cv2.absdiff(ground, np.full_like(ground, paper)) > _FAINTEST_FILL).view(np.uint8), least, least)
    written = np.zeros_like(coloured)
    for box in lettering:
        cut(written, Box(*(edge / coarse for edge in box)))[:] = 1
    return [
        Box(*(edge * coarse for edge in box))
        for box in blots(coloured)
        if cut(written, box)[cut(coloured, box) > 0].mean() < _LEAST_WRITTEN
    ]
