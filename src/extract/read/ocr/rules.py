"""Rules, edges of shading and bars, found in the pixels."""

import cv2
import numpy as np

from extract.domain.geometry import Box
from extract.read.ocr.raster import Raster, blots, cut, opened, spread
from extract.read.tolerances import TOLERANCES

# In points.
_SHORTEST_RULE = 24.0
_SHORTEST_WALL = 8.0  # between two rules; standing free, it would be a letter's stem
_WALL_BREAK = 4.0
_SHORTEST_EDGE = 50.0
_LONGEST_WORD = 80.0
_LEAST_FILL = 4.0
_RINGING_REACH = 4.0

# In grey levels.
_FAINTEST_RULE = 7
_TRACE = 3
_FAINTEST_SHADE = 5
_FAINTEST_FILL = 20

_LEAST_WRITTEN = 0.03  # share of a shaded cell that its words cover
_RINGING = 0.25  # share of the strength of the edge that causes it
_STEMS = 0.2  # share of such a line that stems touch
_EVEN = 0.45  # share of its ink that a rule has all along; the feet of blurred letters join up too, but unevenly


def horizontals_of(raster: Raster) -> list[Box]:
    """A faint rule all but vanishes where it crosses shading. Pieces with a trace of it between them are one."""
    rules: list[Box] = []
    for piece in sorted(_lines(raster, _SHORTEST_RULE * raster.scale, level=True)):
        if left := next((rule for rule in reversed(rules) if _has_trace(rule, piece, raster)), None):
            rules[rules.index(left)] = left._replace(x1=piece.x1)
        else:
            rules.append(piece)
    return rules


def _has_trace(left: Box, right: Box, raster: Raster) -> bool:
    if left.shared_height(right) <= 0 or left.x1 >= right.x0:
        return False
    between = cut(raster.ink, left._replace(x0=left.x1, x1=right.x0))
    return bool(np.quantile(between.max(axis=0), 0.25) >= _TRACE)


def verticals_of(raster: Raster, horizontals: list[Box]) -> list[Box]:
    lines = _lines(raster, _SHORTEST_WALL * raster.scale, level=False)
    long = [line for line in lines if line.height >= _SHORTEST_RULE * raster.scale]

    def joins_rules(line: Box) -> bool:
        """The piece of a long wall may stop short of them."""
        reach = raster.scale * (_WALL_BREAK if any(wall.x0 <= line.cx <= wall.x1 for wall in long) else 1)
        ends = (Box(line.cx, y, line.cx, y) for y in (line.y0, line.y1))
        return all(any(rule.holds(end, reach) for rule in horizontals) for end in ends)

    return [line for line in lines if line in long or joins_rules(line)]


def _lines(raster: Raster, length: float, *, level: bool) -> list[Box]:
    ink, scale = raster.ink, raster.scale
    steady = opened(ink, length, 1) if level else opened(ink, 1, length)
    beside = spread(steady, 1, scale) if level else spread(steady, scale, 1)
    return [
        box
        for box in blots((steady > _FAINTEST_RULE) & (steady > beside // 3))
        if min(box.width, box.height) <= TOLERANCES.rule_thickness * scale
        and cut(steady, box).mean() > _EVEN * cut(ink, box).mean()
        and not _is_ringing(box, int(cut(steady, box).max()), raster)
        and not (level and _joins_letters(box, raster))
    ]


def _joins_letters(line: Box, raster: Raster) -> bool:
    """The crossbars or serifs of a word may run into one line, but stems stand on it all along."""
    if line.width > _LONGEST_WORD * raster.scale:
        return False
    around = cut(raster.ink, line._replace(y0=line.y0 - raster.scale / 2, y1=line.y1 + raster.scale / 2))
    return bool(max(around[0].mean(), around[-1].mean()) > _STEMS * around.max())


def _is_ringing(line: Box, strength: int, raster: Raster) -> bool:
    """Compression leaves faint lines along every sharp edge."""
    around = line.grown(_RINGING_REACH * raster.scale)
    across = 1 if line.width > line.height else 0
    ink, ground = (np.median(cut(pixels, around), axis=across) for pixels in (raster.ink, raster.ground))
    return bool(strength < _RINGING * max(ink.max(), np.ptp(ground)))


def shade_edges(raster: Raster, horizontals: list[Box]) -> list[Box]:
    """Where a band of shading starts or ends without a rule."""
    step = cv2.absdiff(raster.ground[4:], raster.ground[:-4])
    long_steps = opened((step > _FAINTEST_SHADE).view(np.uint8), _SHORTEST_EDGE * raster.scale, 1)
    edges = [box._replace(y0=box.y0 + 2, y1=box.y1 + 2) for box in blots(long_steps)]
    return [
        edge
        for edge in edges
        if edge.height <= TOLERANCES.rule_thickness * raster.scale
        and not any(rule.holds(edge, 2 * raster.scale) and rule.width > edge.width / 2 for rule in horizontals)
    ]


def bare_fills(raster: Raster, lettering: list[Box]) -> list[Box]:
    """Areas of colour with next to no words on them: bars and photographs, as opposed to shaded cells."""
    coarse = 3
    ground = raster.ground[::coarse, ::coarse]
    paper = int(np.bincount(ground.ravel()).argmax())
    least = _LEAST_FILL * raster.scale / coarse
    tint = cv2.absdiff(ground, np.full_like(ground, paper))
    coloured = opened((tint > 2 * _FAINTEST_SHADE).view(np.uint8), least, least)
    written = np.zeros_like(coloured)
    for box in lettering:
        cut(written, Box(*(edge / coarse for edge in box)))[:] = 1
    return [
        Box(*(edge * coarse for edge in box))
        for box in blots(coloured)
        if (inside := cut(coloured, box) > 0).any()
        and cut(tint, box)[inside].mean() > _FAINTEST_FILL
        and cut(written, box)[inside].mean() < _LEAST_WRITTEN
    ]
