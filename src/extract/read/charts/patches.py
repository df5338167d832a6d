"""The patches of colour in a picture, and the ink that lies on them and around them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from extract.domain.geometry import Box
from extract.read.charts.canvas import Canvas
from extract.read.ocr.raster import Pixels, blots, closed, cut, opened

# In levels of a colour's channel.
_FLAT = 7
_SAME = 7
_DARK = 130
_LINE = 35  # by which an outline stands out from both its sides

# In points.
_THINNEST = 1.5  # of a bar or a swatch; most lettering is thinner
_SHORTEST_SLIVER = 5.0
_HATCH_STROKE = 2.6
_BOLD_STEM, _LARGEST_LETTER = 3.2, 16.0

# As shares.
_FILLED = 0.55  # of its box, by a patch with a label or a logo on it
_SOLID = 0.74  # of its box, by a small patch that is no letter
_BACKGROUND = 0.004  # of the picture

_MOST_COLOURS = 60
_RULE_SHAPE = 70  # length over thickness


@dataclass(slots=True, eq=False)
class Areas:
    """A picture's stretches of flat colour."""

    boxes: list[Box]
    """Those that are rectangles, in pixels, to a fraction of one."""
    ground: Pixels
    """A mask of the pixels that are certainly not lettering."""


def areas_of(canvas: Canvas) -> Areas:
    rgb, scale = canvas.rgb, canvas.scale
    flat = (_strongest(cv2.morphologyEx(rgb, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))) <= _FLAT).view(np.uint8)
    count, found, stats, _ = cv2.connectedComponentsWithStats(flat, connectivity=4)
    labels: Pixels = found
    thick = np.bincount(labels[opened(flat, _THINNEST * scale - 2, _THINNEST * scale - 2) > 0], minlength=count) > 0
    sliver = stats[:, 2:4].max(axis=1) >= _SHORTEST_SLIVER * scale
    pieces = [at for at in np.argsort(-stats[:, 4]).tolist() if at and (thick[at] or sliver[at])]
    by_colour = _by_colour(rgb, labels, stats, pieces)
    ground = (stats[:, 4] > _BACKGROUND * flat.size) & thick & (np.arange(count) > 0)
    boxes: list[Box] = []
    mask = ground[labels]
    for colour, its in by_colour[1 : _MOST_COLOURS + 1]:  # the commonest is the paper
        window = Box.around(_box(stats[at]) for at in its).grown(_HATCH_STROKE * scale)
        window = Box(max(int(window.x0), 0), max(int(window.y0), 0), int(window.x1), int(window.y1))
        member = np.zeros(count, np.uint8)
        member[its] = 1
        painted = member[cut(labels, window)]
        for box in _rectangles(painted, cut(rgb, window), by_colour[0][0], scale):
            placed = Box(box.x0 + window.x0, box.y0 + window.y0, box.x1 + window.x0, box.y1 + window.y0)
            if not _may_be_letter(cut(rgb, placed), colour, by_colour[0][0], scale):
                boxes.append(_refined(rgb, placed, colour, scale))
                if min(box.width, box.height) + 2 >= _THINNEST * scale:
                    cut(mask, placed)[:] |= cut(painted, box) > 0
    if by_colour:
        paper = np.zeros(count, bool)
        paper[by_colour[0][1]] = True
        mask |= paper[labels]
    return Areas(boxes, mask)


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
    return _strongest(cv2.max(cv2.subtract(cv2.erode(ground, near), rgb), cv2.subtract(rgb, cv2.dilate(ground, near))))


def _strongest(channels: Pixels) -> Pixels:
    red, green, blue = cv2.split(channels)
    return cv2.max(cv2.max(red, green), blue)


def _box(stat: Pixels) -> Box:
    x, y, width, height = stat[:4].tolist()
    return Box(x, y, x + width, y + height)


def _by_colour(rgb: Pixels, labels: Pixels, stats: Pixels, pieces: list[int]) -> list[tuple[Pixels, list[int]]]:
    """Each colour with its pieces, in the order of their largest."""
    colours: list[tuple[Pixels, list[int]]] = []
    for at in pieces[: 50 * _MOST_COLOURS]:
        box = _box(stats[at])
        colour = np.array(cv2.mean(cut(rgb, box), (cut(labels, box) == at).view(np.uint8))[:3])
        same = next((its for known, its in colours if np.abs(known - colour).max() <= _SAME), None)
        if same is not None:
            same.append(at)
        elif len(colours) <= _MOST_COLOURS:
            colours.append((colour, [at]))
    return colours


def _rectangles(painted: Pixels, rgb: Pixels, paper: Pixels, scale: float) -> Iterator[Box]:
    """The pieces of one colour, joined across hatching, grid lines and error bars, but not across bare paper."""
    reach = _HATCH_STROKE * scale + 2
    joined = closed(np.pad(painted, int(reach)), reach, reach)[int(reach) : -int(reach), int(reach) : -int(reach)]
    for whole in blots(np.ascontiguousarray(joined)):
        for x0, x1 in _spans(cut(painted, whole), cut(rgb, whole), paper):
            column = whole._replace(x0=whole.x0 + x0, x1=whole.x0 + x1)
            for y0, y1 in _spans(cut(painted, column).T, cut(rgb, column).transpose(1, 0, 2), paper):
                box = column._replace(y0=whole.y0 + y0, y1=whole.y0 + y1)
                x, y, width, height = cv2.boundingRect(np.ascontiguousarray(cut(painted, box)))
                box = Box(box.x0 + x, box.y0 + y, box.x0 + x + width, box.y0 + y + height)
                if box.area and cut(joined, box).mean() >= _FILLED:
                    yield box


def _spans(painted: Pixels, rgb: Pixels, paper: Pixels) -> list[tuple[int, int]]:
    """The stretches of columns that are each one patch. A line between two of one height only crosses the patch."""
    edges = np.flatnonzero(np.diff(painted.any(axis=0), prepend=False, append=False)).tolist()
    spans = list(zip(edges[::2], edges[1::2], strict=True))
    joined = spans[:1]
    for (start, end), (after, last) in pairwise(spans):
        left, right = (np.flatnonzero(painted[:, a:b].any(axis=1)) for a, b in ((start, end), (after, last)))
        level = max(abs(left[0] - right[0]), abs(left[-1] - right[-1])) <= 2
        between = np.median(rgb[left[0] : left[-1] + 1, end:after], axis=0)
        if level and np.abs(between - paper).max(axis=1).min() > 2 * _SAME:
            joined[-1] = (joined[-1][0], last)
        else:
            joined.append((after, last))
    return joined


def _may_be_letter(rgb: Pixels, colour: Pixels, paper: Pixels, scale: float) -> bool:
    """Bold type has flat colour too, but it leaves paper in its box, or is a thin stem."""
    height, width = (float(side + 2) / scale for side in rgb.shape[:2])
    thin, long = sorted((height, width))
    if long > _LARGEST_LETTER:
        return long > _RULE_SHAPE * thin
    covered = np.abs(rgb - paper).max(axis=2) > np.abs(colour - paper).max() / 2
    is_stem = width < _BOLD_STEM and height > 0.7 * width and colour.max() < _DARK
    return bool(is_stem or thin < _THINNEST * 0.6 or long < _BOLD_STEM or covered.mean() < _SOLID)


def _refined(rgb: Pixels, box: Box, colour: Pixels, scale: float) -> Box:
    """Each edge moved out to where the colour is half gone, or to the middle of an outline."""
    reach = round(_HATCH_STROKE * scale / 2) + 3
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
    if not len(outwards):
        return 0
    profile = np.median(outwards[:, :: max(outwards.shape[1] // 24, 1)], axis=1)
    line = (np.minimum(colour, profile[-1]) - profile).max(axis=1).clip(0)
    if line.max() > _LINE:
        return float((line * (np.arange(len(line)) + 0.5)).sum() / line.sum())
    gone = np.abs(profile - colour).max(axis=1)[:4]
    return float((1 - np.maximum.accumulate(gone) / max(gone.max(), 1)).sum())
