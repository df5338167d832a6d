"""The lettering of a picture is sorted into lines: level, upright or slanted. Nothing is recognised yet."""

import math
from collections import defaultdict
from dataclasses import dataclass

import cv2
import numpy as np

from extract.domain.geometry import Box
from extract.read.charts.drawing import NotUnderstoodError, upright_box
from extract.read.charts.strokes import Glyphs
from extract.read.ocr.raster import Pixels, cut, spread
from extract.read.ocr.runs import is_dash
from extract.read.text import Turn

MOST_GLYPHS = 3000

# In heights of the taller of two neighbours, and shares of the shorter.
_GLYPH_GAP, _GLYPH_SHARE = 0.32, 0.3
_WORD_GAP, _WORD_SHARE = 0.75, 0.75
_STEPS = (_GLYPH_GAP, _GLYPH_SHARE), (_WORD_GAP, _WORD_SHARE), (_WORD_GAP, _WORD_SHARE)
_LOGO = 2.1  # times the height of a letter beside it, from which a mark is no letter of the same line
_TICK_GAP, _DASH_GAP = 0.22, 0.34  # more than a hyphen or a minus sign leaves

# In points.
_LARGEST_GLYPH = 26.0
_LEAST_LETTER = 1.5

_LEAST_SLANT = 8  # degrees
_LINK = 0.25  # what each further glyph adds to the merit of a chain
_LEVEL_FIRST = {0: 1.0, 90: 0.87}  # what a chain counts for, by its angle


@dataclass(slots=True, eq=False)
class GlyphLine:
    glyphs: list[int]
    angle: int
    boxes: list[Box]
    """Of its glyphs, in pixels that are turned so that the line is level."""


class Lettering:
    def __init__(self, scale: float, glyphs: Glyphs) -> None:
        self._scale, self._ink, self._wiped, mask = scale, glyphs.ink, glyphs.wiped, glyphs.mask
        _, self._labels, stats, _ = cv2.connectedComponentsWithStats(mask)
        sides = np.sort(stats[:, 2:4], axis=1)
        self._ids = np.flatnonzero((sides[:, 0] < _LARGEST_GLYPH * scale) & (stats[:, 4] > 2))
        self._ids = self._ids[self._ids > 0]
        if len(self._ids) > MOST_GLYPHS:
            raise NotUnderstoodError(f"it has more than {MOST_GLYPHS:,} characters or marks")
        ys, xs = np.nonzero(mask)
        owners = self._labels[ys, xs]
        order = np.argsort(owners, kind="stable")
        order = order[np.isin(owners[order], self._ids)]
        self._points = np.stack([xs[order], ys[order]], axis=1) + 0.5
        self._starts = np.searchsorted(owners[order], self._ids)
        letters = sides[self._ids, 1]
        letters = letters[letters > _LEAST_LETTER * scale]
        self._size = float(np.median(letters)) if len(letters) else 0
        self._mask = mask
        self._solid = stats[self._ids, 4] > 0.88 * sides[self._ids].prod(axis=1)

    def lines(self) -> list[GlyphLine]:
        """Glyphs are chained at each angle that the picture uses. The best chains win; the rest try again."""
        if not self._size:
            return []
        free, lines = set(range(len(self._ids))), []
        among = {0: set(free), 90: set(free)} | self._slants()
        boxes = {angle: self._boxes(angle) for angle in among}
        while free:
            chains = [
                GlyphLine(chain, angle, [Box(*box) for box in its[chain].tolist()])
                for angle, its in boxes.items()
                for chain in _chains(its, sorted(free & among[angle]), self._size)
            ]
            merits = {line: self._merit(line) for line in chains}
            best = min(max(merits.values()), 8)
            for line in sorted(chains, key=merits.__getitem__, reverse=True):
                if free.issuperset(line.glyphs) and (merits[line] >= best / 2 or best < 1):
                    lines.append(line)
                    free.difference_update(line.glyphs)
        return self._with_dots(lines, boxes)

    def _merit(self, line: GlyphLine) -> float:
        whole = Box.around(line.boxes)
        inked, reached = 0.0, whole.x0
        for box in sorted(line.boxes):
            inked, reached = inked + max(box.x1 - max(box.x0, reached), 0), max(reached, box.x1)
        merit = (inked - 1.2 * (whole.width - inked)) / max(whole.height, self._size)
        if line.angle and len(line.glyphs) == 1 and (merit < 2 or whole.height < 0.6 * self._size):
            return -math.inf
        straight = min(1.35 * max(self._size, *(box.height for box in line.boxes)) / whole.height, 1)
        return (merit + _LINK * (len(line.glyphs) - 1)) * straight**4 * _LEVEL_FIRST.get(line.angle, 0.95)

    def _with_dots(self, lines: list[GlyphLine], boxes: dict[int, Pixels]) -> list[GlyphLine]:
        """The dot of an i may share no height with its neighbours. Other specks are dropped."""
        least = max(_LEAST_LETTER * self._scale, 0.45 * self._size)
        kept = [line for line in lines if Box.around(line.boxes).height >= least]
        dots = np.array([glyph for line in lines if line not in kept for glyph in line.glyphs], int)
        for line in kept:
            whole, (x0, y0, x1, y1) = Box.around(line.boxes), boxes[line.angle][dots].T
            above = (y0 > whole.y0 - 0.45 * whole.height) & (y1 < whole.y1) & (x1 - x0 < 0.4 * whole.height)
            its = dots[above & (x0 > whole.x0 - 2) & (x1 < whole.x1 + 2)]
            line.glyphs += its.tolist()
            line.boxes += [Box(*box) for box in boxes[line.angle][its].tolist()]
        return [_trimmed(line) for line in kept if not self._is_a_stroke(line)]

    def _is_a_stroke(self, line: GlyphLine) -> bool:
        """It is nothing but solid rectangles, as the marks of ticks are. A 1 has a flag."""
        return all(self._solid[line.glyphs])

    def _boxes(self, angle: int) -> Pixels:
        turned = self._points @ _axes(angle)
        low, high = np.minimum.reduceat(turned, self._starts), np.maximum.reduceat(turned, self._starts)
        return np.hstack([low - 0.5, high + 0.5])

    def _slants(self) -> dict[int, set[int]]:
        """The slants at which several words lie, each with the glyphs that are at the height of those words."""
        gap = max(round(0.4 * self._size), 2)
        blurred = cv2.dilate(self._mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (gap, gap)))
        words = []
        for contour in cv2.findContours(blurred, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            _, (width, height), turn = cv2.minAreaRect(contour)
            angle = (90 - turn + 90 * (height > width)) % 180 - 90
            long = max(width, height) > 1.6 * min(width, height) > self._size
            if long and _LEAST_SLANT < abs(angle) < 90 - _LEAST_SLANT:
                words.append((angle, max(width, height), contour))
        slants: dict[int, set[int]] = {}
        heights = self._points[self._starts, 1]
        while words and len(slants) < 2:
            rough = max(words, key=lambda word: sum(length for angle, length, _ in words if abs(angle - word[0]) < 5))[
                0
            ]
            alike = [word for word in words if abs(word[0] - rough) < 12]
            words = [word for word in words if abs(word[0] - rough) >= 12]
            if len(alike) > 1 and sum(length for _, length, _ in alike) > 5 * self._size:
                contours = [contour for _, _, contour in alike]
                bands = np.array([(each[..., 1].min(), each[..., 1].max()) for each in contours]).T
                near = (heights[:, None] > bands[0] - 3 * self._size) & (heights[:, None] < bands[1] + 3 * self._size)
                slants[self._sharpest(round(rough), contours)] = set(np.flatnonzero(near.any(axis=1)).tolist())
        return slants

    def _sharpest(self, rough: int, contours: list[Pixels]) -> int:
        """The angle near `rough` along which the words' ink falls into the narrowest bands."""
        words = []
        for contour in contours[:40]:
            x, y, width, height = cv2.boundingRect(contour)
            inside = cv2.drawContours(np.zeros((height, width), np.uint8), [contour], 0, (1,), -1, offset=(-x, -y))
            words.append(np.argwhere(inside & self._mask[y : y + height, x : x + width])[:, ::-1])

        def sharpness(angle: int) -> float:
            rows = (word @ _axes(angle)[:, 1] for word in words if len(word))
            return sum(float(np.square(np.bincount(((row - row.min()) / 2.3).astype(int))).sum()) for row in rows)

        return max(range(rough - 7, rough + 8), key=sharpness)

    def strip(self, line: GlyphLine) -> tuple[Pixels, Box]:
        """The line's ink, turned level and cleared of other glyphs, and its box in the turned pixels."""
        window = Box.around(line.boxes).grown(4)
        back = to_picture(line.angle)
        x0, y0, x1, y1 = (max(int(edge), 0) for edge in upright_box(window, back).grown(2))
        labels = self._labels[y0:y1, x0:x1]
        foreign = (np.isin(labels, np.delete(self._ids, line.glyphs))).view(np.uint8)
        window = Box(*map(round, window))
        shift = np.array([window.x0 + 0.5, window.y0 + 0.5]) @ _axes(line.angle).T - (x0 + 0.5, y0 + 0.5)
        strip = cv2.warpAffine(
            self._ink[y0:y1, x0:x1] * (1 - spread(foreign, 3, 3)),
            np.column_stack([_axes(line.angle), shift]),
            (int(window.width), int(window.height)),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        )
        return strip, window

    def is_crossed(self, line: GlyphLine) -> bool:
        """Whether a rule or an error bar ran through it."""
        inside = upright_box(Box.around(line.boxes), to_picture(line.angle)).grown(-1)
        return line.angle % 90 == 0 and bool(cut(self._wiped, inside).any())


def _trimmed(line: GlyphLine) -> GlyphLine:
    """Without a dash that stands off from either end: a tick's mark, or a piece of a grid line."""
    glyphs = sorted(zip(line.boxes, line.glyphs, strict=True))
    height = Box.around(line.boxes).height
    for end, inner, gap in ((-1, -2, _TICK_GAP), (0, 1, _DASH_GAP)):
        while len(glyphs) > 1 and is_dash(box := glyphs[end][0]) and box.height < 0.35 * height:
            if -box.shared_width(glyphs[inner][0]) < gap * height:
                break
            del glyphs[end]
    return GlyphLine([glyph for _, glyph in glyphs], line.angle, [box for box, _ in glyphs])


def _axes(angle: int) -> Pixels:
    """Its columns point along a line of text at that angle, and down across it."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return np.array([[cos, sin], [-sin, cos]])


def to_picture(angle: int) -> Turn:
    """From pixels that are turned to level a line at this angle, back to the picture's."""
    return Turn(*_axes(angle).T.ravel().tolist())


def _chains(boxes: Pixels, among: list[int], size: float) -> list[list[int]]:
    """Glyphs join into words, and words that stand on one line into phrases."""
    chains = [[glyph] for glyph in among]
    for widest, least in _STEPS if among else ():
        its = boxes[[glyph for chain in chains for glyph in chain]].astype(np.float32)
        starts = np.cumsum([0, *map(len, chains[:-1])])
        (x0, y0), (x1, y1) = np.minimum.reduceat(its[:, :2], starts).T, np.maximum.reduceat(its[:, 2:], starts).T
        heights, tallest = y1 - y0, np.maximum.reduceat(its[:, 3] - its[:, 1], starts).clip(0.7 * size)
        shared = np.minimum(y1[:, None], y1) - np.maximum(y0[:, None], y0)
        a, b = np.nonzero(np.triu(shared >= least * np.minimum(heights[:, None], heights), 1))
        shorter, taller = np.sort([tallest[a], tallest[b]], axis=0)
        is_a_logo = (shorter > 0.7 * size) & (taller > _LOGO * shorter)
        near = (np.maximum(x0[a] - x1[b], x0[b] - x1[a]) < widest * taller) & ~is_a_logo
        leaders = np.arange(len(chains))
        for one, other in zip(a[near].tolist(), b[near].tolist(), strict=True):
            leaders[leaders == leaders[other]] = leaders[one]
        joined: defaultdict[int, list[int]] = defaultdict(list)
        for leader, chain in zip(leaders.tolist(), chains, strict=True):
            joined[leader] += chain
        chains = list(joined.values())
    return chains
