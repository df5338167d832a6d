"""A picture's rules, outlines and error bars are wiped from its ink, so that only lettering is left."""

from statistics import median
from typing import NamedTuple

import numpy as np

from extract.domain.geometry import Box
from extract.read.charts.drawing import runs_by
from extract.read.ocr.raster import Pixels, blots, closed, cut, opened, spread

_FAINTEST_TYPE, _FAINTEST_RULE, _FAINT_RULE = 48, 14, 110  # levels

# In points.
_RULE = 18.0
_THICKEST = 2.1
_CONTRAST_REACH = 3.0

_FEWEST_DASHES = 8
_DASHED = 0.25  # share of a dashed line that is ink
_OUTLINED = 0.8  # share of a patch's side


def rules_in(ink: Pixels, scale: float) -> list[Box]:
    faint = (ink > _FAINTEST_RULE).view(np.uint8)
    found = blots(opened(faint, _RULE * scale / 3, 1)) + blots(opened(faint, 1, _RULE * scale / 3))
    return [box for box in found if min(box.width, box.height) <= _THICKEST * scale + 2]


class Glyphs(NamedTuple):
    ink: Pixels
    mask: Pixels
    wiped: Pixels
    """A mask of the dark lines that were taken out. A glyph that one of them crossed may have lost a stroke."""


def glyphs_in(ink: Pixels, patches: list[Box], scale: float) -> Glyphs:
    length, thickest = _RULE * scale, round(_THICKEST * scale) + 1
    ruled = np.maximum(opened(ink, 0.6 * length, 1), opened(ink, 1, 0.6 * length))
    ink = ink * ((ruled < _FAINTEST_RULE) | (spread(ruled, 7, 7) > _FAINT_RULE) | (ink - ruled > _FAINTEST_TYPE))
    # Judged against the darkest ink nearby, so that grey type and black type both keep their shapes.
    reach = _CONTRAST_REACH * scale
    mask = ((ink > _FAINTEST_TYPE) & (ink > spread(ink, reach, reach) * 0.38)).view(np.uint8)
    lines = (opened(mask, length, 1) | opened(mask, 1, length)) & ~opened(mask, thickest + 2, thickest + 2)
    across = [Box(box.y0, box.x0, box.y1, box.x1) for box in patches]
    for view, wiped, boxes in ((mask, lines, patches), (mask.T, lines.T, across)):
        ends = np.array([(box.y0, box.y1) for box in boxes])
        for left, top, right, foot in (map(round, box) for box in boxes):
            shared = [int((np.abs(ends - end) < 2).sum()) for end in (top, foot)]
            for end, count in zip((top, foot), shared, strict=True):
                _mark_outline(view, wiped, left, right, end, thickest)
                if count == min(shared):  # the other end is on the baseline, where ticks and names are
                    _mark_error_bar(view, wiped, left, right, end, thickest)
    rest = mask & ~spread(lines, 3, 3)
    # A glyph's stroke that crosses a line goes on at its other side.
    glyphs = rest | (mask & (closed(rest, thickest + 2, 1) | closed(rest, 1, thickest + 2)))
    _wipe_dashes(glyphs, thickest)
    rules = (ruled > _FAINTEST_RULE).view(np.uint8)
    rules &= ~opened(rules, thickest + 2, thickest + 2)
    _wipe_stubs(glyphs, opened(rules, 2.5 * length, 1), opened(rules, 1, 2.5 * length), thickest)
    return Glyphs(ink * (1 - (spread(mask & ~glyphs, 3, 3) & ~glyphs)), glyphs, lines & mask)


def _wipe_stubs(mask: Pixels, level: Pixels, plumb: Pixels, thickest: int) -> None:
    """A tick's mark stands alone with an end on a rule, and a frame's short side has both ends on one."""
    for found in blots(mask):
        turned = found.width > found.height
        view, rules = (mask.T, plumb.T) if turned else (mask, level)
        box = Box(found.y0, found.x0, found.y1, found.x1) if turned else found
        ends = [cut(rules, Box(box.x0 - 3, y - 4, box.x1 + 3, y + 4)).any() for y in (box.y0, box.y1)]
        beside = cut(view, box._replace(x0=box.x0 - 2 * thickest, x1=box.x1 + 2 * thickest))
        mark = any(ends) and box.width <= thickest and beside.sum() == cut(view, box).sum()
        if mark or (all(ends) and box.height > max(2.5 * box.width, 4 * thickest)):
            cut(view, box)[:] = 0


def _mark_outline(mask: Pixels, wiped: Pixels, left: int, right: int, end: int, thickest: int) -> None:
    rows = slice(max(end - thickest, 0), end + thickest)
    if right - left > 2 * thickest:
        drawn = mask[rows, left:right].mean(axis=1) > _OUTLINED
        wiped[rows, max(left - 1, 0) : right + 1][drawn] = 1


def _mark_error_bar(mask: Pixels, wiped: Pixels, left: int, right: int, end: int, thickest: int) -> None:
    """An error bar is a thin stem through the middle of a bar's end, with a cap at either end or none."""
    middle = (left + right) // 2
    if right - left < 2 * thickest or not thickest <= end < len(mask) - thickest:
        return
    column: Pixels = mask[:, max(middle - 1, 0) : middle + 2].max(axis=1) > 0
    sides = int(column[end - thickest : end].any()) + int(column[end : end + thickest].any())
    if not column[end - thickest // 3 - 1 : end + thickest // 3 + 1].any() and sides < 2:
        return
    column[end - thickest // 2 - 1 : end + thickest // 2 + 1] = True
    gaps = np.flatnonzero(~column)
    top, foot = gaps[gaps < end].max(initial=-1) + 1, gaps[gaps > end].min(initial=len(column))
    strip = mask[top:foot, left:right] > 0
    strip[:, middle - left - 1 : middle - left + 1] = True
    halves = strip[:, : middle - left][:, ::-1], strip[:, middle - left :]
    before, after = (np.cumprod(half, axis=1).sum(axis=1) for half in halves)
    arms = np.where(np.abs(before - after) <= 3 + 0.1 * after, np.minimum(before, after), 0)
    arms[before + after > 0.95 * (right - left)] = 0  # the baseline, or an outline
    caps = np.flatnonzero(arms > max(thickest * 0.6, 0.8 * arms[np.abs(np.arange(top, foot) - end) > 2].max(initial=0)))
    stem = before + after <= thickest
    if sides < 2 and (stem.mean() < 0.7 or foot - top < 2 * thickest):  # a label that only touches the end
        return
    capped = len(caps) and caps[0] < end - top + thickest and caps[-1] > end - top - thickest
    first, last = (caps[0], caps[-1] + 1) if capped else (0, foot - top)
    half = round(float(np.percentile((before + after)[first:last].clip(max=thickest), 70)) / 2)
    wiped[top + first : top + last, middle - half : middle + half + 1] = 1
    for row in caps:
        wiped[top + row, middle - before[row] : middle + after[row]] = 1


def _wipe_dashes(mask: Pixels, thickest: int) -> None:
    """The pieces of dashed and dotted grid lines would be read as points and minus signs."""
    found = [box for box in blots(mask) if cut(mask, box).mean() > 0.7]
    for boxes, turned in ((found, False), ([Box(b.y0, b.x0, b.y1, b.x1) for b in found], True)):
        thin = [box for box in boxes if box.height <= thickest * 0.6 and box.width >= box.height - 1]
        for line in runs_by(thin, lambda box: box.cy, 0.6):
            usual = median(box.width for box in line)
            line = [box for box in line if abs(box.width - usual) <= 1 + 0.3 * usual]
            inked = sum(box.width for box in line)
            if len(line) >= _FEWEST_DASHES and inked > _DASHED * Box.around(line).width:
                for box in line:
                    cut(mask.T if turned else mask, box)[:] = 0
