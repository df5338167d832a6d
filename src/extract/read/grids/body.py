"""The body of a table: its rows, and the cell that each wrapped, centred or spanning text belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from extract.read.grids.columns import Columns
from extract.read.grids.phrases import Level, Phrase
from extract.read.grids.stacks import Stack, breaks_off, ruled_between
from extract.read.sheet import Rule
from extract.read.tolerances import TOLERANCES


@dataclass(slots=True, eq=False)
class Row:
    y: float
    level: Level | None = None
    """The level that carries its values; a section row has none."""
    whole_band: bool = False
    """Everything between the rules above and below it is this row's."""


class Body:
    """Rows are found from the levels that carry values; all other text is then attached to them."""

    def __init__(self, levels: list[Level], columns: Columns, rules: Sequence[Rule], *, tagged: bool) -> None:
        self._columns, self._rules = columns, rules
        self._numeric = [index > 0 and column.numeric for index, column in enumerate(columns)]
        for level in levels:
            if not tagged and level.has_values:
                columns.split(level)
            columns.place(level)
        self._ruled_throughout = tagged or self._is_ruled_throughout(levels)
        if tagged:
            self.rows = [Row(level.y, level) for level in levels]
            self.stacks = [Stack([phrase], at, at) for at, level in enumerate(levels) for phrase in level.phrases]
        else:
            self.rows = [row for band in self._bands(levels) for row in self._rows_of(band)]
            self.stacks = self._attach([phrase for level in levels for phrase in level.phrases])
        self._span_columns()
        self._span_rows()

    # Rows

    def _bands(self, levels: list[Level]) -> list[list[Level]]:
        bands = [levels[:1]]
        for upper, lower in pairwise(levels):
            if ruled_between(self._rules, upper.y, lower.y):
                bands.append([])
            bands[-1].append(lower)
        return bands

    def _is_ruled_throughout(self, levels: list[Level]) -> bool:
        bands = self._bands(levels)
        return len(bands) > 2 or (len(bands) == 2 and any(self._columns.walled))

    def _values(self, level: Level) -> int:
        return sum((p.numeric or p.blank) and self._numeric[p.first] for p in level.phrases)

    def _rows_of(self, band: list[Level]) -> list[Row]:
        valued = [level for level in band if self._values(level)]
        if valued:
            lattice = self._ruled_throughout and all(self._columns.walled)
            carriers = [level for level in band if level in valued or (not lattice and self._is_worded_row(level))]
        elif self._ruled_throughout or any(self._numeric):
            carriers = self._tiers(band)
        else:
            carriers = self._openings(band)
        kept: list[Level] = []
        for level in sorted(carriers, key=lambda level: (-self._values(level), -len(level.phrases))):
            if all(abs(level.y - other.y) > 0.75 * min(level.size, other.size) for other in kept):
                kept.append(level)
        return [
            Row(level.y, level, len(kept) == 1 and not (valued and self._opens_with_title(band)))
            for level in band
            if level in kept
        ]

    def _is_worded_row(self, level: Level) -> bool:
        """A row with words where the others have numbers, such as a repeated header."""
        cells = [
            p for p in level.phrases if self._numeric[p.first] and not (p.string[0] in "([±" or p.string[0].islower())
        ]
        return len(level.phrases) > 1 and (
            len(cells) > 1 or (bool(cells) and level.phrases[0].first < self._columns.stubs)
        )

    def _opens_with_title(self, band: list[Level]) -> bool:
        first = band[0].phrases[0]
        alone = len(band) > 1 and len(band[0].phrases) == 1 and not any(self._columns.walled)
        return alone and (first.last > first.first or first.style != band[1].phrases[0].style)

    def _tiers(self, band: list[Level]) -> list[Level]:
        """A band without values is one row, unless a spanning title stands over the rest."""
        tiers = band[:1]
        for upper, lower in pairwise(band):
            if any(sum(a.first <= b.first <= a.last for b in lower.phrases) > 1 for a in upper.phrases):
                tiers.append(lower)
        return tiers

    def _openings(self, band: list[Level]) -> list[Level]:
        """In a table of words alone, a row starts where the first column starts afresh."""
        pitches = [lower.y - upper.y for upper, lower in pairwise(band)]
        spaced = bool(pitches) and max(pitches) > 1.15 * min(pitches) > 0.9 * band[0].size
        rows = band[:1]
        for (upper, lower), pitch in zip(pairwise(band), pitches, strict=True):
            label = lower.phrases[0]
            if spaced:
                fresh = pitch > 1.15 * min(pitches)
            else:
                wraps = upper.phrases[0].first == 0 and (breaks_off(upper.phrases[0], label) or len(lower.phrases) == 1)
                fresh = (
                    label.first == 0
                    and not wraps
                    and label.string[0].islower() <= rows[-1].phrases[0].string[0].islower()
                )
            if fresh:
                rows.append(lower)
        return rows

    # Stacks

    def _attach(self, phrases: list[Phrase]) -> list[Stack]:
        stacks: list[tuple[Stack, Row | None]] = []
        for column, its in groupby(sorted(phrases, key=lambda p: p.first), key=lambda p: p.first):
            for run in self._compartments(column, list(its)):
                stacks += self._stacks_of(run, self._rows_around(run[0].box.cy, column))
        for at, (stack, row) in enumerate(stacks):
            if row is None and self._is_section(stack):
                stacks[at] = stack, self._section_row(stack)
        self.rows.sort(key=lambda row: row.y)
        for stack, row in stacks:
            near = self._rows_around(stack.box.cy, stack.first) or self.rows
            y = stack.box.cy
            stack.top = stack.bottom = self.rows.index(row or min(near, key=lambda row: abs(row.y - y)))
        return _one_to_a_place([stack for stack, _ in stacks])

    def _compartments(self, column: int, phrases: list[Phrase]) -> list[list[Phrase]]:
        runs = [phrases[:1]]
        for upper, lower in pairwise(phrases):
            if ruled_between(self._rules, upper.box.cy, lower.box.cy, self._columns[column].centre):
                runs.append([])
            runs[-1].append(lower)
        return runs

    def _rows_around(self, y: float, column: int) -> list[Row]:
        """The rows that no rule in this column parts from that height."""
        x = self._columns[column].centre
        cuts = [rule.at for rule in self._rules if rule.covers(x)]
        top = max((cut for cut in cuts if cut <= y), default=float("-inf"))
        bottom = min((cut for cut in cuts if cut > y), default=float("inf"))
        return [row for row in self.rows if top < row.y < bottom]

    def _stacks_of(self, run: list[Phrase], rows: list[Row]) -> list[tuple[Stack, Row | None]]:
        if len(rows) == 1 and rows[0].whole_band:
            return [(Stack(run), rows[0])]
        homes = [_home(phrase, rows) for phrase in run]
        if not any(self._numeric):
            homes = [next((row for row in reversed(rows) if row.y < phrase.box.y1), None) for phrase in run]
        if self._is_one_label(run, rows):
            return [(Stack(run), None)]
        stacks = [(Stack(run[:1]), homes[0])]
        for at in range(1, len(run)):
            stack, home = stacks[-1]
            if home and homes[at]:
                joins = home is homes[at]
            else:
                joins = self._wraps(run, at, loose_below=homes[at] is None, loose_above=home is None)
            if joins:
                stack.phrases.append(run[at])
                stacks[-1] = stack, home or homes[at]
            else:
                stacks.append((Stack([run[at]]), homes[at]))
        return stacks

    def _is_one_label(self, run: list[Phrase], rows: list[Row]) -> bool:
        """A few close lines in the middle or at the top of a ruled group of rows are that group's label."""
        column = run[0].first
        if not (1 < len(run) <= 4 and len(rows) > 1 and column + 1 < self._columns.stubs):
            return False
        close = all(b.box.cy - a.box.cy < TOLERANCES.leading * a.size for a, b in pairwise(run))
        on_rows = sum(any(abs(row.y - phrase.box.cy) < 0.1 * phrase.size for row in rows) for phrase in run)
        wrapped = all(
            breaks_off(a, b) or (b.string[0].islower() and run[0].string[0].isupper()) for a, b in pairwise(run)
        )
        middle = abs(Stack(run).box.cy - (rows[0].y + rows[-1].y) / 2) < 0.6 * run[0].size
        return close and (wrapped or (middle and (len(run) < len(rows) or (len(run) == len(rows) and not on_rows))))

    def _wraps(self, run: list[Phrase], at: int, *, loose_above: bool, loose_below: bool) -> bool:
        """Whether a line continues the one above it, where at least one of the two stands on no row."""
        upper, lower = run[at - 1], run[at]
        pitch = lower.box.cy - upper.box.cy
        if upper.turned and lower.turned:
            return upper.box.shared_height(lower.box) > 0
        if pitch > TOLERANCES.paragraph_leading * max(upper.size, lower.size):
            return False
        if breaks_off(upper, lower) and not upper.string.endswith(":"):
            return True
        if lower.size < 0.93 * upper.size:
            return True
        if upper.style != lower.style or pitch > TOLERANCES.leading * upper.size:
            return False
        if lower.string[0].islower() and not upper.string[0].islower():
            return True
        next_pitch = run[at + 1].box.cy - lower.box.cy if at + 1 < len(run) else float("inf")
        if loose_below and pitch > 1.08 * next_pitch:
            return False
        if loose_above:
            return abs(lower.box.x0 - upper.box.x0) < 1 or abs(lower.box.cx - upper.box.cx) < 1
        full = (
            upper.box.width + lower.words[0].box.width + upper.size
            > self._columns[upper.first].x1 - self._columns[upper.first].x0
        )
        return (full or pitch < 0.92 * next_pitch) and lower.box.x0 > min(
            upper.box.x0 - 1, lower.box.x0 - 1 if abs(lower.box.cx - upper.box.cx) < 1 else 1e9
        )

    def _is_section(self, stack: Stack) -> bool:
        """Text on no row takes a row of its own, unless it stands between the rows that it labels."""
        box = stack.box
        valued = [row.y for row in self.rows if row.level]
        if any(box.y0 - 0.3 * stack.phrases[0].size < y < box.y1 + 0.3 * stack.phrases[0].size for y in valued):
            return False
        above, below = [y for y in valued if y < box.cy], [y for y in valued if y > box.cy]
        usual = median([b - a for a, b in pairwise(valued)]) if len(valued) > 2 else 0
        return not (above and below and below[0] - above[-1] < 1.3 * usual and stack.first + 1 < self._columns.stubs)

    def _section_row(self, stack: Stack) -> Row:
        box = stack.box
        row = next((row for row in self.rows if not row.level and box.y0 < row.y < box.y1), None) or Row(box.cy)
        if row not in self.rows:
            self.rows.append(row)
        return row

    # Spans

    def _span_columns(self) -> None:
        for at in range(len(self.rows)) if any(self._columns.walled) else ():
            self._columns.widen_to_walls(
                Level([stack.phrases[0] for stack in self.stacks if stack.top == at] or [self.stacks[0].phrases[0]])
            )

    def _span_rows(self) -> None:
        alone = {top for top, its in groupby(sorted(s.top or 0 for s in self.stacks)) if len(list(its)) == 1}
        for column, its in groupby(sorted(self.stacks, key=lambda s: (s.first, s.top)), key=lambda s: s.first):
            stacks = [stack for stack in its if stack.top not in alone]
            taken = {s.top for s in self.stacks if s.first < column <= s.last} | alone
            for rows in self._row_groups(column, taken):
                inside = [stack for stack in stacks if stack.top in rows]
                merged = len(inside) == 1 and all(
                    ruled_between(self._rules, self.rows[a].y, self.rows[b].y) for a, b in pairwise(rows)
                )
                if merged:
                    inside[0].top, inside[0].bottom = rows[0], rows[-1]
                elif inside and column + 1 < self._columns.stubs:
                    self._share(inside, rows)
                elif self._numeric[column]:
                    self._straddle(inside, rows)

    def _straddle(self, values: list[Stack], rows: list[int]) -> None:
        """A value that stands midway between two rows, with no other in either, is of both."""
        filled = {value.top for value in values}
        for value in values:
            for upper, lower in pairwise(rows):
                midway = abs((self.rows[upper].y + self.rows[lower].y) / 2 - value.box.cy) < 0.2 * value.phrases[0].size
                if midway and filled & {upper, lower} == {value.top} and len(value.phrases) == 1:
                    value.top, value.bottom = upper, lower

    def _row_groups(self, column: int, taken: set[int | None]) -> list[list[int]]:
        """Runs of rows that no rule or section row interrupts in this column."""
        groups: list[list[int]] = []
        for at, row in enumerate(self.rows):
            if at in taken:
                continue
            fresh = not groups or groups[-1][-1] != at - 1
            if fresh or ruled_between(self._rules, self.rows[at - 1].y, row.y, self._columns[column].centre):
                groups.append([])
            groups[-1].append(at)
        return groups

    def _share(self, labels: list[Stack], rows: list[int]) -> None:
        """Deal a group's rows out to its labels, which stand either at the top of their rows or in the middle."""
        start = rows[0]
        for label, following in zip(labels, [*labels[1:], None], strict=True):
            limit = (following.top or 0) - 1 if following else rows[-1]
            own = label.top or 0
            at_top = own == start and label.phrases[0].box.cy < self.rows[start].y + 0.3 * label.phrases[0].size
            if following and not (at_top and self._are_top_aligned(labels, rows)):
                y, first = label.box.cy, self.rows[start].y
                limit = min(range(own, max(limit, own) + 1), key=lambda end: abs((first + self.rows[end].y) / 2 - y))
            label.top, label.bottom = min(start, own), max(limit, own)
            start = label.bottom + 1

    def _are_top_aligned(self, labels: list[Stack], rows: list[int]) -> bool:
        on_rows = all(
            any(abs(self.rows[at].y - s.phrases[0].box.cy) < 0.25 * s.phrases[0].size for at in rows) for s in labels
        )
        return on_rows or any(len(label.phrases[0].lines) > 1 for label in labels)


def _home(phrase: Phrase, rows: list[Row]) -> Row | None:
    """The row on whose line the phrase stands, or which it plainly straddles."""
    near = sorted(rows, key=lambda row: abs(row.y - phrase.box.cy))[:2]
    distances = [abs(row.y - phrase.box.cy) for row in near]
    if not near or phrase.turned or distances[0] > 0.8 * phrase.size:
        return None
    return near[0] if len(near) == 1 or distances[0] < 0.6 * distances[1] else None


def _one_to_a_place(stacks: list[Stack]) -> list[Stack]:
    places: dict[tuple[int | None, int], Stack] = {}
    for stack in stacks:
        held = places.setdefault((stack.top, stack.first), stack)
        if held is not stack:
            held.phrases += stack.phrases
    return list(places.values())
