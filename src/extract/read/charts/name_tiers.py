"""What stands under the first line of level names: their further lines, outer names, and the axis's title."""

import re
from itertools import pairwise

from extract.read.charts.bars import BarRow
from extract.read.charts.drawing import Drawing, Inscription, runs_by
from extract.read.charts.groups import CENTRED, BarNames, Group, parted

_TIGHT, _NEXT_LINE, _NEXT_TIER = 0.24, 0.36, 1.3  # ems
_TITLE = re.compile(r"[A-Z][a-z]+(?: [A-Za-z]+)*")


def add_lower_lines(naming: BarNames, lines: list[Inscription], row: BarRow, drawing: Drawing) -> None:
    """Further lines of level names, and names that several groups share. The axis's own title is neither."""
    groups = [group for group in naming.groups if group.name]
    pitch = min((b.centre - a.centre for a, b in pairwise(naming.groups)), default=row.box.width)
    for whole in runs_by(lines, lambda line: line.box.cy, 0.4 * min((line.size for line in lines), default=0)):
        tier = parted(whole, [group.bars for group in naming.groups], drawing)
        under = {line: group for line in tier for group in groups if _is_under(line, group, pitch)}
        foot = max((line.box.y1 for group in groups for line in group.name), default=row.baseline)
        if tier[0].box.y0 - foot > _NEXT_TIER * tier[0].size * (2 if len(tier) > 1 else 1):
            break
        if len(under) < len(tier) > 1 and not any(_gap(line, group) < _NEXT_LINE for line, group in under.items()):
            _add_outer_names(groups, tier)
            break
        for line, group in under.items():
            central = len(tier) == 1 and abs(line.box.cx - row.box.cx) < line.size
            if central and _TITLE.fullmatch(line.string) and not group.name[-1].string.endswith("-"):
                group.doubtful = _gap(line, group) < _TIGHT
            elif _gap(line, group) < (_NEXT_LINE if central else _NEXT_TIER):
                group.name.append(line)


def _is_under(line: Inscription, group: Group, pitch: float) -> bool:
    first = group.name[0].box
    centred = abs(line.box.cx - first.cx) < max(0.5 * CENTRED * pitch, 0.5 * line.size)
    return centred or (abs(line.box.x0 - first.x0) < 0.25 * line.size and _gap(line, group) < _NEXT_LINE)


def _gap(line: Inscription, group: Group) -> float:
    return (line.box.y0 - group.name[-1].box.y1) / max(line.size, group.name[-1].size)


def _add_outer_names(groups: list[Group], names: list[Inscription]) -> None:
    """Each is centred on a run of groups, so that each run's start gives its end."""
    runs, start = [], 0
    for name in sorted(names, key=lambda name: name.box.cx):
        ends = range(start, len(groups))
        offs = {end: abs((groups[start].centre + groups[end].centre) / 2 - name.box.cx) for end in ends}
        end = min(offs, key=offs.__getitem__, default=None)
        if end is None or offs[end] > name.size:
            return
        runs.append((name, groups[start : end + 1]))
        start = end + 1
    for name, its in runs if start == len(groups) else ():
        for group in its:
            group.outer = [name]
