"""Which patches are bars, and which bars stand together in one panel. All bars here are upright."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from extract.domain.geometry import Box
from extract.read.charts.drawing import ON_END, Drawing, Inscription, Patch, encloses, runs_by
from extract.read.charts.legend import LegendEntry
from extract.read.charts.scales import Scale

# In points.
_LEVEL = 0.8
_JOINT = 1.6
_THINNEST = 1.2
_HOLE = 2.0
_LONG = 80.0
_NEAR_NOUGHT = 4.0

_SAME_PAINT = 5  # levels of colour
_WIDTHS = (0.75, 1.33)  # against the usual one
MOST_PATCHES = 1500


@dataclass(slots=True, eq=False)
class Segment:
    """A bar, or one part of a stacked bar: what a cell of the grid gives the value of."""

    box: Box
    start: float
    end: float
    """The heights at which it starts and ends."""
    patch: Patch | None = None
    """None for a bar too short to be seen."""
    label: Inscription | None = None
    confirmed: bool = False
    """Its label gives its length."""
    series: LegendEntry | None = None
    guessed: bool = False
    """Its series, or which segment its label belongs to, is not proved."""


@dataclass(slots=True, eq=False)
class Bar:
    segments: list[Segment]
    """From the baseline outwards."""
    total: Segment | None = None
    """The whole of a stack that has a label of its own, beside those of its parts."""
    box: Box = field(init=False)

    def __post_init__(self) -> None:
        self.box = Box.around(segment.box for segment in self.segments)

    @property
    def end(self) -> float:
        return self.segments[-1].end


@dataclass(slots=True, eq=False)
class BarRow:
    """The bars of one panel, from left to right."""

    baseline: float
    bars: list[Bar]

    @property
    def box(self) -> Box:
        return Box.around(bar.box for bar in self.bars)

    @property
    def segments(self) -> list[Segment]:
        return [segment for bar in self.bars for segment in bar.segments]

    @property
    def bar_width(self) -> float:
        return max(bar.box.width for bar in self.bars)


def may_hold_bars(boxes: list[Box]) -> bool:
    """Whether two rectangles of one thickness rise from one line, to different lengths or both a long way."""
    for upright in (boxes, [ON_END.apply(box) for box in boxes]):
        for level in [*runs_by(upright, lambda box: box.y1, _LEVEL), *runs_by(upright, lambda box: box.y0, _LEVEL)]:
            for alike in runs_by(level, lambda box: box.width, _LEVEL):
                bars = [box for box in alike if box.width > _THINNEST]
                heights, apart = [box.height for box in bars], len(runs_by(bars, lambda box: box.cx, _LEVEL)) > 1
                if apart and (max(heights) - min(heights) > _LEVEL or min(heights) > _LONG):
                    return True
    return False


def bar_patches(drawing: Drawing, swatches: list[Box]) -> list[Patch]:
    """The patches that are no swatch, and no background or frame."""
    patches = [each for each in drawing.patches if not any(encloses(swatch, each.box, 1) for swatch in swatches)]
    return [
        patch
        for patch in patches
        if patch.box.width > _THINNEST and not _is_ground(patch.box, drawing) and not _is_logo(patch, patches)
    ]


def _is_ground(box: Box, drawing: Drawing) -> bool:
    """Narrower patches stand on its foot or side by side in it, or lines of text fill it."""
    held = [each.box for each in drawing.patches if encloses(box, each.box, _JOINT)]
    narrow = [each for each in held if 2 * _THINNEST < each.width < 0.8 * box.width]
    if any(abs(each.y1 - box.y1) < _JOINT or each.height > 0.6 * box.height > 15 for each in narrow):
        return True
    lines = [each for each in drawing.inscriptions if encloses(box, each.box, _JOINT)] if box.width > 15 else []
    return box.area > 0.45 * drawing.box.area or sum(any(map(str.isalpha, each.string)) for each in lines) > 2


def _is_logo(patch: Patch, patches: list[Patch]) -> bool:
    box = patch.box
    return any(
        encloses(other.box, box, -0.3) and other.box.width < 2.5 * box.width and other.box.y1 - box.y1 > _JOINT
        for other in patches
    )


def rows_of(drawing: Drawing, patches: list[Patch], scales: list[Scale]) -> Iterator[BarRow]:
    """Every set of patches that may be a panel's bars."""
    axes = [scale.box for scale in scales]
    noughts = [scale.height(0) for scale in scales if not scale.logarithmic]
    edges = [(patch.box.y1, patch) for patch in patches] + [(patch.box.y0, patch) for patch in patches]
    for level in _levels(edges):
        baseline = sorted(y for y, _ in level)[len(level) // 2]
        standing = list(dict.fromkeys(patch for _, patch in level))
        rising = [patch for patch in standing if patch.box.cy <= baseline]
        hanging = [patch for patch in standing if patch not in rising]
        if len(rising) < 2 and not any(abs(y - baseline) < _NEAR_NOUGHT for y in noughts) and not (rising and hanging):
            continue
        bars = [_stack(its, patches, baseline, -1) for its in _by_place(rising)]
        bars += [_stack(its, patches, baseline, 1) for its in _by_place(hanging)]
        for run in _panels(sorted(bars, key=lambda bar: bar.box.cx), baseline, drawing, axes):
            yield BarRow(baseline, _of_usual_width(run))


def _levels(edges: list[tuple[float, Patch]]) -> Iterator[list[tuple[float, Patch]]]:
    """The sets of edges at one height, the fullest first, so that near misses do not chain into one."""
    for run in runs_by(edges, lambda edge: edge[0], _LEVEL):
        while run:
            level = max(([edge for edge in run if abs(edge[0] - y) <= _LEVEL] for y, _ in run[:200]), key=len)
            yield level
            run = [edge for edge in run if edge not in level]


def _by_place(patches: list[Patch]) -> list[list[Patch]]:
    places = runs_by(patches, lambda patch: patch.box.cx, _LEVEL)
    return [[patch for patch in its if patch.box.width > 0.8 * max(each.box.width for each in its)] for its in places]


def _stack(feet: list[Patch], patches: list[Patch], baseline: float, way: int) -> Bar:
    """The patches that follow one another from the baseline, upwards (-1) or downwards (1). One may hide another."""
    foot = feet[0].box
    column = [
        patch
        for patch in patches
        if abs(patch.box.cx - foot.cx) < _LEVEL + 0.05 * foot.width
        and patch.box.width > 0.8 * foot.width
        and patch.box.width < 1.25 * foot.width
    ]
    segments: list[Segment] = []
    reached = baseline
    for patch in sorted(column, key=lambda patch: max(way * patch.box.y0, way * patch.box.y1)):
        near, far = (patch.box.y0, patch.box.y1)[::way]
        if patch in feet or (segments and way * (near - reached) < _JOINT and way * (far - reached) > 0):
            start, last = reached, segments[-1] if segments else None
            if last and last.patch and (abs(far - reached) < 0.2 or _is_alike(last.patch, patch)):
                start, patch = segments.pop().start, max(last.patch, patch, key=lambda each: each.box.area)
            segments.append(Segment(foot._replace(y0=min(start, far), y1=max(start, far)), start, far, patch))
            reached = far
    return Bar(segments)


def _is_alike(one: Patch, other: Patch) -> bool:
    plain = not (one.is_hatched or other.is_hatched)
    return one.colour_gap(other) < _SAME_PAINT and (plain or one.hatch_gap(other) < 0.4)


def _panels(bars: list[Bar], baseline: float, drawing: Drawing, axes: list[Box]) -> list[list[Bar]]:
    """Bars on one level are parted by a value axis between them, or by a break in the line that they stand on."""
    lines = [rule for rule in drawing.rules if rule.width > rule.height and abs(rule.cy - baseline) < _JOINT]
    lines += [
        patch.box
        for patch in drawing.patches
        if abs(patch.box.y1 - baseline) < _JOINT and sum(encloses(patch.box, bar.box, _JOINT) for bar in bars) > 1
    ]
    gaps = [(left.box.x1, right.box.x0) for left, right in pairwise(bars)]
    holes = [_bare(start, end, lines) for start, end in gaps]
    ruled = [hole < end - start - _HOLE for (start, end), hole in zip(gaps, holes, strict=True) if end - start > _HOLE]
    usual = max((end - start for (start, end), hole in zip(gaps, holes, strict=True) if hole <= _HOLE), default=0)
    usual = max(usual, min((end - start for start, end in gaps), default=0))
    runs = [bars[:1]] if bars else []
    for (start, end), hole, bar in zip(gaps, holes, bars[1:], strict=True):
        ticked = any(start < axis.cx < end and axis.y0 < baseline < axis.y1 + axis.height / 2 for axis in axes)
        widest = end - start > 1.15 * usual + _HOLE
        if ticked or (hole > _HOLE and widest and (2 * sum(ruled) > len(ruled) or _is_spanned(runs[-1], lines))):
            runs.append([])
        runs[-1].append(bar)
    return runs


def _is_spanned(bars: list[Bar], lines: list[Box]) -> bool:
    return len(bars) > 1 and any(
        line.x0 - 1 < bars[0].box.x0
        and bars[-1].box.x1 < line.x1 + 1
        and line.height < _HOLE
        and line.width > bars[-1].box.x1 - bars[0].box.x0 + _HOLE
        for line in lines
    )


def _bare(start: float, end: float, lines: list[Box]) -> float:
    """The longest stretch between two places that no line covers."""
    longest = 0.0
    for line in sorted(line for line in lines if line.x1 > start and line.x0 < end):
        longest, start = max(longest, line.x0 - start), max(start, line.x1)
    return max(longest, end - start)


def _of_usual_width(bars: list[Bar]) -> list[Bar]:
    options = ([bar for bar in bars if _WIDTHS[0] < bar.box.width / one.box.width < _WIDTHS[1]] for one in bars)
    return max(options, key=lambda its: (len(its) > 1, sum(bar.box.area**0.5 for bar in its)))
