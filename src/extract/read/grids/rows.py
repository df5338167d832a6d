"""The rows of a table's body. They are found from the levels that carry values; other text is attached later."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from extract.read.grids.columns import Columns
from extract.read.grids.phrases import Level
from extract.read.grids.stacks import breaks_off, ruled_between
from extract.read.sheet import Rule
from extract.read.tolerances import TOLERANCES


@dataclass(slots=True, eq=False)
class GridRow:
    y: float
    section: bool = False
    whole_band: bool = False
    """Everything between the rules above and below it is this row's."""


def rows_of(levels: list[Level], columns: Columns, rules: Sequence[Rule]) -> list[GridRow]:
    bands = [levels[:1]]
    for upper, lower in pairwise(levels):
        if ruled_between(rules, upper.y, lower.y):
            bands.append([])
        bands[-1].append(lower)
    ruled = len(bands) > 2 or (len(bands) == 2 and any(columns.walled))
    return [row for band in bands for row in _rows_of_band(band, columns, ruled=ruled)]


def _rows_of_band(band: list[Level], columns: Columns, *, ruled: bool) -> list[GridRow]:
    values = {level: sum((p.numeric or p.blank) and columns.numeric[p.first] for p in level.phrases) for level in band}
    valued = [level for level in band if values[level]]
    if valued:
        lattice = ruled and all(columns.walled)
        carriers = [
            level for level in band if values[level] or (not lattice and _is_worded(level, valued[0].size, columns))
        ]
    else:
        carriers = _tiers(band) if ruled or any(columns.numeric) else _openings(band)
    kept: list[Level] = []  # of levels that overlap, as a centred value does its neighbours, the fullest is the row
    for level in sorted(carriers, key=lambda level: (-values[level], -len(level.phrases))):
        if all(abs(level.y - other.y) > 0.75 * min(level.size, other.size) for other in kept):
            kept.append(level)
    whole = len(kept) == 1 and not (valued and _opens_with_title(band, columns))
    return [GridRow(level.y, whole_band=whole) for level in band if level in kept]


def _is_worded(level: Level, value_size: float, columns: Columns) -> bool:
    """A row with words where the others have numbers; not the small print under them."""
    cells = [p for p in level.phrases if columns.numeric[p.first] and p.size > TOLERANCES.small_print * value_size]
    fresh = any(cell.string[0].isupper() or (cell.string[0].isalpha() and len(cells) > 1) for cell in cells)
    labelled = level.phrases[0].first < columns.stubs or all(cell.style[0] for cell in cells)
    return fresh and labelled and len(level.phrases) > 1


def _opens_with_title(band: list[Level], columns: Columns) -> bool:
    first = band[0].phrases[0]
    alone = len(band) > 1 and len(band[0].phrases) == 1 and not any(columns.walled)
    return alone and (first.last > first.first or first.style != band[1].phrases[0].style)


def _tiers(band: list[Level]) -> list[Level]:
    """A band without values is one row, unless a spanning title stands over the rest."""
    return band[:1] + [
        lower
        for upper, lower in pairwise(band)
        if any(sum(a.first <= b.first <= a.last for b in lower.phrases) > 1 for a in upper.phrases)
    ]


def _openings(band: list[Level]) -> list[Level]:
    """In a table of words alone, a row starts after a wider space, or else where the first column starts afresh."""
    pitches = [lower.y - upper.y for upper, lower in pairwise(band)]
    if pitches and max(pitches) > 1.15 * min(pitches) > 0.9 * band[0].size:
        return band[:1] + [level for level, pitch in zip(band[1:], pitches, strict=True) if pitch > 1.15 * min(pitches)]
    rows = band[:1]
    for upper, lower in pairwise(band):
        above, label = upper.phrases[0], lower.phrases[0]
        wraps = above.first == 0 and (breaks_off(above, label) or len(lower.phrases) == 1)
        runs_on = label.string[0].islower() and not rows[-1].phrases[0].string[0].islower()
        if label.first == 0 and not (wraps or runs_on):
            rows.append(lower)
    return rows
