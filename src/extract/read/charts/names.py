"""The names along a panel's foot, and the bars that each stands for."""

from itertools import pairwise
from math import copysign, cos, inf, radians, sin
from statistics import fmean, median

from extract.read.charts.bars import BarRow
from extract.read.charts.drawing import Drawing, Inscription, runs_by
from extract.read.charts.groups import CENTRED, BarNames, Group, by_gaps, group_of, groupings_of, parted
from extract.read.charts.name_tiers import add_lower_lines

# In ems.
_FIRST_LINE = 2.4  # from the baseline
_LEFT_ALIGNED = 16.0  # from the baseline, for names beside lying bars

_ASTRAY = 0.42  # of the distance from one name to the next


def naming_of(
    row: BarRow, drawing: Drawing, free: list[Inscription], left: float, right: float, foot: float
) -> BarNames:
    """Each way of grouping the bars is tried, and the one that the names fit best is kept. The plot ends at `foot`."""
    below = [line for line in free if line.box.cy > row.box.y1 and left < _pinned(line) < right]
    if not any(line.string == "2" for line in below):  # OCR may take a tick's mark for a 1
        below = [line for line in below if line.string not in ("1", "I", "l", "i")]
    first = _first_lines(below, row, drawing, foot)
    if not first:
        return BarNames([group_of(its) for its in by_gaps(row.bars)], inf, [])
    level = not drawing.lying and not first[0].angle
    clusters = by_gaps(row.bars)
    namings = [
        _named([group_of(its) for its in grouping], lines, anchor, row)
        for grouping in groupings_of(row, first if level else [])
        for lines in ([first, parted(first, grouping, drawing)] if level and grouping == clusters else [first])
        for anchor in ((0.5,) if drawing.lying or not first[0].angle % 90 else (0.5, 0, 1))
    ]
    if first[0].angle % 90:
        namings += _in_order([group_of(its) for its in clusters], first)
    best = min(namings, key=lambda naming: _cost(naming) + 0.02 * _repeats(naming))
    rest = [line for line in below if line not in first]
    if level:
        add_lower_lines(best, [line for line in rest if not line.angle], row, drawing)
    return best


def _pinned(line: Inscription) -> float:
    """Where a name meets the axis: a slanted one by its upper end."""
    if line.angle % 90:
        return line.box.x1 - line.size if line.angle > 0 else line.box.x0 + line.size
    return line.box.cx


def _first_lines(below: list[Inscription], row: BarRow, drawing: Drawing, foot: float) -> list[Inscription]:
    """The lines next to the axis, all at one angle. Slanted and sideways names have all their lines there."""
    box = row.box.grown(row.bar_width)
    own = [line for line in below if line.box.shared_width(box) > 0 and not (drawing.lying and line.angle % 180 == 90)]
    reach = _LEFT_ALIGNED if drawing.lying else 2 * _FIRST_LINE
    top = min((line.box.y0 for line in own if line.box.y0 - foot < reach * line.size), default=None)
    if top is None:
        return []
    near = [line for line in own if line.box.y0 - top < 0.6 * line.size]
    angle = max(near, key=lambda line: sum(len(each.string) for each in near if each.angle == line.angle)).angle
    alike = [line for line in below if abs(line.angle - angle) < 4]
    if not angle and not drawing.lying:
        return [line for line in alike if line.box.y0 - top < 0.6 * line.size]
    deepest = max(line.box.y1 for line in alike if line.box.y0 - top < _FIRST_LINE * line.size)
    return [line for line in alike if line.box.y0 < deepest - 0.5 * line.size]


def _named(groups: list[Group], lines: list[Inscription], anchor: float, row: BarRow) -> BarNames:
    """`anchor` is the share of a line's width at which it is pinned to its bars: a slanted one may be by an end."""
    pitch = min((b.centre - a.centre for a, b in pairwise(groups)), default=row.box.width)
    places = {line: line.box.x0 + anchor * line.box.width for line in lines}

    def nearest(x: float) -> Group:
        return min(groups, key=lambda group: abs(group.centre - x))

    shift = 0.0
    if lines[0].angle % 90:  # the corner of its box is not quite its end
        em = lines[0].size
        shift = max(-em, min(em, median(x - nearest(x - (anchor - 0.5) * em).centre for x in places.values())))
    strays = []
    for line in sorted(lines, key=_across):
        group = nearest(places[line] - shift)
        if abs(places[line] - shift - group.centre) < _ASTRAY * pitch + 0.3 * line.size * (len(lines) > len(groups)):
            group.name.append(line)
        else:
            strays.append(line)
    offs = [abs(fmean(places[line] for line in group.name) - shift - group.centre) for group in groups if group.name]
    torn = sum(not _are_one(a, b) for group in groups for a, b in pairwise(group.name))
    return BarNames(groups, fmean(offs) / pitch + torn / len(groups) if offs else inf, strays)


def _in_order(groups: list[Group], lines: list[Inscription]) -> list[BarNames]:
    """Slanted names that were placed by hand stand off their bars, but there is one for each group, near it."""
    lines = sorted(lines, key=lambda line: _across(line) * line.angle)
    steps = sorted(abs(_across(b) - _across(a)) for a, b in pairwise(lines))
    wraps = len(lines) - len(groups)
    if wraps < 0 or len(groups) < 3 or (wraps and steps[wraps - 1] > min(0.9 * steps[wraps], 1.6 * lines[0].size)):
        return []
    pitch = min(b.centre - a.centre for a, b in pairwise(groups))
    names = runs_by(
        lines, lambda line: copysign(1, line.angle) * _across(line), steps[wraps - 1] + 1e-6 if wraps else 0
    )
    if len(names) != len(groups):
        return []
    for group, name in zip(groups, names, strict=True):
        group.name = sorted(name, key=_across)
    ends = (fmean(map(_pinned, name)) for name in names)
    near = all(abs(end - group.centre) < 0.9 * pitch for end, group in zip(ends, groups, strict=True))
    return [BarNames(groups, 0.9 * CENTRED, [])] if near else []


def _across(line: Inscription) -> float:
    """Where a line stands among those that are parallel to it, in reading order."""
    box = line.words[0].box
    return box.cx * sin(radians(line.angle)) + box.cy * cos(radians(line.angle))


def _are_one(first: Inscription, second: Inscription) -> bool:
    """They are the lines of one wrapped name."""
    return 0.6 * first.size < _across(second) - _across(first) < 1.6 * max(first.size, second.size)


def _cost(naming: BarNames) -> float:
    groups = naming.groups
    return naming.misfit + (sum(not group.name for group in groups) + 0.4 * len(naming.strays)) / len(groups)


def _repeats(naming: BarNames) -> bool:
    """Two bars of one paint in a group can't be told apart."""
    feet = [[bar.segments[0].patch for bar in group.bars if bar.segments[0].patch] for group in naming.groups]
    return any(a and b and a.colour_gap(b) < 3 for its in feet for a, b in pairwise(its))
