"""Pictures and drawn charts on a sheet."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from extract.domain.geometry import Box
from extract.domain.quantity import parse_quantity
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
    pictures = [
        Graphic(box, picture=True)
        for box in _clusters(sheet.ink.pictures, 1)
        if _is_large(box) and not _is_ground(box, words)
    ]
    bars = _bars(sheet, words)
    marks = sheet.ink.strokes[:_MOST_MARKS] + bars
    if not marks:
        return pictures
    drawn = []
    for box in _clusters(marks + _axes(sheet, marks), TOLERANCES.graphic_gap):
        if _is_large(box):
            plotted = any(box.holds(bar) for bar in bars) or _has_scale(
                [w for w in words if box.grown(30).holds(w.box)]
            )
            if plotted or not _is_ground(box, words):
                drawn.append(Graphic(_with_labels(box, sheet.lines), plotted=plotted))
    return pictures + drawn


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
    """Fills of one thickness that rise from one line to different lengths. Shaded cells in a row all have one length."""
    rows: defaultdict[tuple[str, int, int], set[Box]] = defaultdict(set)
    for box, _ in sheet.ink.fills[:_MOST_MARKS]:
        rows["upright", round(box.y1), round(box.width)].add(box)
        rows["lying", round(box.x0), round(box.height)].add(box)
    bars: list[Box] = []
    for (way, _, _), boxes in rows.items():
        lengths = {round(box.height if way == "upright" else box.width) for box in boxes}
        places = {round(box.x0 if way == "upright" else box.y0) for box in boxes}
        if len(lengths) >= 3 and len(places) >= 3 and len(lengths) >= len(boxes) / 2:
            worded = sum(any(box.holds(word.box) for word in words if word.text.isalpha()) for box in boxes)
            bars += boxes if worded < len(boxes) / 2 else ()
    return bars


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
    for _ in range(2):
        box = Box.around([box, *(label for label in labels if box.grown(9).shared_area(label) > 0)])
    return box
