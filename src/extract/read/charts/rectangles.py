"""The pixels of one colour become rectangles, with edges measured to a fraction of a pixel."""

from collections.abc import Iterator
from itertools import pairwise

import cv2
import numpy as np

from extract.domain.geometry import Box
from extract.read.ocr.raster import Pixels, blots, closed, cut

_LIKE_GROUND = 14  # levels
_OUTLINE = 35  # levels by which an outline is darker than both its sides
_EDGE_REACH = 1.7  # points
_FILLED = 0.55  # share of its box that a patch with a label or a logo on it fills


def rectangles_of(painted: Pixels, rgb: Pixels, grounds: list[Pixels], reach: int) -> Iterator[Box]:
    """Pieces within reach of one another are joined across hatching, grid lines and error bars, but not bare ground."""
    joined = np.ascontiguousarray(closed(np.pad(painted, reach), reach, reach)[reach:-reach, reach:-reach])
    for whole in blots(joined):
        if max(whole.width, whole.height) < reach * 0.7:
            continue
        for x0, x1 in _spans(cut(painted, whole), cut(rgb, whole), grounds):
            column = whole._replace(x0=whole.x0 + x0, x1=whole.x0 + x1)
            for y0, y1 in _spans(cut(painted, column).T, cut(rgb, column).transpose(1, 0, 2), grounds):
                part = column._replace(y0=whole.y0 + y0, y1=whole.y0 + y1)
                x, y, width, height = cv2.boundingRect(np.ascontiguousarray(cut(painted, part)))
                box = Box(part.x0 + x, part.y0 + y, part.x0 + x + width, part.y0 + y + height)
                if box.area and cut(joined, box).mean() >= _FILLED:
                    yield box


def _spans(painted: Pixels, rgb: Pixels, grounds: list[Pixels]) -> list[tuple[int, int]]:
    """The stretches of columns that are each one patch. A line between two of one height only crosses the patch."""
    edges = np.flatnonzero(np.diff(painted.any(axis=0), prepend=False, append=False)).tolist()
    spans = list(zip(edges[::2], edges[1::2], strict=True))
    joined = spans[:1]
    for (start, end), (after, last) in pairwise(spans):
        left, right = (np.flatnonzero(painted[:, a:b].any(axis=1)) for a, b in ((start, end), (after, last)))
        level = max(abs(left[0] - right[0]), abs(left[-1] - right[-1])) <= 2
        between = np.median(rgb[left[0] : left[-1] + 1, end:after], axis=0)
        if level and all(np.abs(between - ground).max(axis=1).min() > _LIKE_GROUND for ground in grounds):
            joined[-1] = (joined[-1][0], last)
        else:
            joined.append((after, last))
    return joined


def refined(rgb: Pixels, box: Box, colour: Pixels, scale: float) -> Box:
    """The box with each edge moved out to where the colour is half gone, or to the middle of an outline."""
    reach = round(_EDGE_REACH * scale) + 3
    x0, y0, x1, y1 = map(int, box)
    dx, dy = (x1 - x0) // 8, (y1 - y0) // 8
    rows, columns = rgb[y0 + dy : y1 - dy].transpose(1, 0, 2), rgb[:, x0 + dx : x1 - dx]
    return Box(
        x0 - _overhang(rows[max(x0 - reach, 0) : x0][::-1], colour),
        y0 - _overhang(columns[max(y0 - reach, 0) : y0][::-1], colour),
        x1 + _overhang(rows[x1 : x1 + reach], colour),
        y1 + _overhang(columns[y1 : y1 + reach], colour),
    )


def _overhang(outwards: Pixels, colour: Pixels) -> float:
    """Judged by brightness, which compression keeps sharp, unless the two sides are equally bright."""
    if not len(outwards):
        return 0
    profile = np.median(outwards[:, :: max(outwards.shape[1] // 24, 1)], axis=1)
    light, inside = profile @ (0.3, 0.59, 0.11), colour @ (0.3, 0.59, 0.11)
    line = np.maximum(min(inside, light[-1]) - light, light - max(inside, light[-1])).clip(0)
    if line.max() > _OUTLINE and line.argmax() < len(line) - 3:
        return float((line * (np.arange(len(line)) + 0.5)).sum() / line.sum())
    gone = np.abs(light - inside) if abs(light[-1] - inside) > _OUTLINE else np.abs(profile - colour).max(axis=1)
    gone = np.maximum.accumulate(gone[: len(gone) - 2 or 1])
    return float((1 - gone / max(gone[-1], 1)).sum())
