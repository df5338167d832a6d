"""Pictures and drawn charts on a sheet."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from extract.domain.geometry import Box
from extract.domain.quantity import parse_quantity
from extract.read.blocks import opens_caption
from extract.read.sheet import Line, Sheet
from extract.read.text import Word
from extract.read.tolerances import TOLERANCES

_MOST_MARKS = 3000


@dataclass(slots=True, eq=False)
class Graphic:
    box: Box
    picture: bool = False
    plotted: bool = False


def graphics_of(sheet: Sheet) -> list[Graphic]:
    words = [word for line in sheet.lines for word in line.words]
    pictures = [box for box in _clusters(sheet.ink.pictures, 1) if _is_large(box) and not _is_ground(box, words)]
    graphics = [*(Graphic(box, picture=True) for box in pictures), *_drawings(sheet, words)]
    for caption in (
        line.box for line in sheet.lines if opens_caption(line.string) and line.string.lstrip("[")[0] == "F"
    ):
        served = any(
            caption.grown(TOLERANCES.caption_gap).shared_area(g.box) and g.box.cy < caption.cy for g in graphics
        )
        if (
            not served
            and (drawn := _drawn_above(caption, sheet))
            and not any(drawn.shared_area(g.box) for g in graphics)
        ):
            graphics.append(Graphic(drawn))
    return graphics


def _drawings(sheet: Sheet, words: list[Word]) -> Iterator[Graphic]:
    bars = _bars(sheet, words)
    marks = sheet.ink.strokes[:_MOST_MARKS] + bars
    for box in filter(_is_large, _clusters(marks + _axes(sheet, marks), TOLERANCES.graphic_gap)):
        plotted = any(map(box.holds, bars)) or _has_scale([word for word in words if box.grown(30).holds(word.box)])
        if plotted or not _is_ground(box, words):
            yield Graphic(_with_labels(box, sheet.lines), plotted=plotted)


def _drawn_above(caption: Box, sheet: Sheet) -> Box | None:
    """Whatever is drawn between a figure's caption and the running text above it is that figure."""
    text = [
        line.box.y1
        for line in sheet.lines
        if len(line.words) > 9 and line.box.y1 < caption.y0 and line.box.shared_width(caption) > 0
    ]
    band = Box(caption.x0 - 150, max(text, default=0), caption.x1 + 150, caption.y0)
    ink = sheet.ink
    marks = [
        *ink.strokes,
        *ink.pictures,
        *(fill.box for fill in ink.fills),
        *(Box(r.at, r.start, r.at, r.end) for r in ink.verticals),
    ]
    inside = [mark for mark in marks if band.holds(mark) and mark.y0 > band.y0 - 1]
    return _with_labels(Box.around(inside), sheet.lines) if inside and _is_large(Box.around(inside)) else None


def _is_large(box: Box) -> bool:
    return box.width >= TOLERANCES.figure_width and box.height >= TOLERANCES.figure_height


def _is_ground(box: Box, words: list[Word]) -> bool:
    """Text fills it: it is a background or a frame."""
    return sum(word.box.area for word in words if box.holds(word.box)) > 0.12 * box.area


def _clusters(boxes: list[Box], gap: float) -> list[Box]:
    clusters: list[Box] = []
    for box in sorted(boxes, key=lambda box: -box.area):
        while near := [c for c in clusters if c.shared_width(box) > -gap and c.shared_height(box) > -gap]:
            clusters = [cluster for cluster in clusters if cluster not in near]
            box = Box.around([box, *near])
        clusters.append(box)
    return clusters


def _bars(sheet: Sheet, words: list[Word]) -> list[Box]:
    """Sets of fills of one thickness that rise from one line to different lengths. Shaded cells hold words."""
    rows: defaultdict[tuple[bool, int], set[Box]] = defaultdict(set)
    fills = [fill.box for fill in sheet.ink.fills[:_MOST_MARKS]]
    for box in fills:
        rows[True, round(box.y1)].add(box)
        rows[False, round(box.x0)].add(box)
    sets = []
    for (upright, _), row in rows.items():
        shapes = {box: (box.x0, box.width, box.height) if upright else (box.y0, box.height, box.width) for box in row}
        usual = median_low(thickness for _, thickness, _ in shapes.values())
        bars = [box for box, (_, thickness, _) in shapes.items() if abs(thickness - usual) < 1]
        places, lengths = ({round(shapes[bar][part]) for bar in bars} for part in (0, 2))
        if len(places) >= 3 and len(lengths) >= max(3, len(bars) / 2):
            worded = sum(any(bar.holds(word.box) for word in words if word.text.isalpha()) for bar in bars)
            stacks = [box for box in fills if any(_is_in_line(box, bar, upright=upright) for bar in bars)]
            sets += [Box.around(_touching(bars, stacks))] * (worded < len(bars) / 2)
    return sets


def _is_in_line(box: Box, bar: Box, *, upright: bool) -> bool:
    return (
        abs(box.x0 - bar.x0) + abs(box.x1 - bar.x1) < 1 if upright else abs(box.y0 - bar.y0) + abs(box.y1 - bar.y1) < 1
    )


def _touching(bars: list[Box], others: list[Box]) -> list[Box]:
    """The bars with the segments that are stacked on them."""
    return [stack for stack in _clusters(bars + others, 0.5) if any(map(stack.holds, bars))]


def _axes(sheet: Sheet, marks: list[Box]) -> list[Box]:
    """The rules that the marks stand on or cross."""
    rules = [Box(r.start, r.at, r.end, r.at) for r in sheet.ink.horizontals[:200] if r.drawn]
    rules += [Box(r.at, r.start, r.at, r.end) for r in sheet.ink.verticals[:200]]
    large = [mark for mark in marks[:300] if max(mark.width, mark.height) > 12]
    return [
        rule for rule in rules if any(mark.shared_width(rule) > -2 and mark.shared_height(rule) > -2 for mark in large)
    ]


def _has_scale(words: list[Word]) -> bool:
    """Three numbers or more in a line, evenly spaced in both place and value."""
    numbers = [(word.box, number.value) for word in words[:600] if (number := parse_quantity(word.text))]
    lines: defaultdict[tuple[str, int], list[tuple[float, float]]] = defaultdict(list)
    for box, value in numbers:
        lines["up", round(box.x1 / 2)].append((-box.cy, float(value)))
        lines["along", round(box.y1 / 2)].append((box.cx, float(value)))
    for ticks in lines.values():
        steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(sorted(ticks))]
        if any(a[1] > 0 and abs(a[0] - b[0]) < 1 and abs(a[1] - b[1]) < 1e-6 for a, b in pairwise(steps)):
            return True
    return False


def _with_labels(box: Box, lines: list[Line]) -> Box:
    """Axis labels, legends and titles are the short lines close around it."""
    labels = [
        line.box
        for line in lines
        if (len(line.words) < 7 or line.turned) and not line.string.startswith(("Fig", "Tab"))
    ]
    for _ in range(3):
        box = Box.around([box, *(label for label in labels if box.grown(11).shared_area(label) > 0)])
    return box
