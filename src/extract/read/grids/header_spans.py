"""Which columns a header stands over: told by the rule under it, the rules beside it, or where it is centred."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from extract.read.grids.columns import Columns
from extract.read.grids.phrases import Level, Phrase
from extract.read.grids.stacks import ruled_between
from extract.read.sheet import Rule
from extract.read.tolerances import TOLERANCES

Reach = tuple[int, int]
"""A first and a last column."""


def _names(leaves: list[Phrase], width: int) -> list[str]:
    return [" ".join(leaf.string for leaf in leaves if leaf.first <= at <= leaf.last) for at in range(width)]


class Tier:
    """One level of a head, over the leaves that the levels below it make."""

    def __init__(self, level: Level, below: list[Phrase], columns: Columns, rules: Sequence[Rule]) -> None:
        self._level, self._columns, self._rules = level, columns, rules
        self._leaves = [phrase for phrase in below if phrase.first >= columns.stubs and phrase.box.y0 > level.y]
        self._names = _names(self._leaves, len(columns))
        self._own_names = _names([leaf for leaf in self._leaves if leaf.first == leaf.last], len(columns))
        named = list(filter(None, self._names))
        self._repeated = any(
            n > 1 for names in (self._names, self._own_names) for n in Counter(filter(None, names)).values()
        )
        self._heading = [p for p in level.phrases if len(named) > 1 and any(self._names[p.first : p.last + 1])]
        # Where a header of this line ends above the last line, those that begin below it are a tier, not wrapped.
        floor = max((leaf.box.cy for leaf in self._leaves), default=0) - level.size / 2
        deep = {at for leaf in self._leaves if leaf.box.cy > floor for at in range(leaf.first, leaf.last + 1)}
        childless = any(columns.numeric[p.first] and p.first not in deep for p in level.phrases)
        self._spanning = (
            self._repeated or childless or any(p.first < p.last or not self._is_aligned(p) for p in self._heading)
        )

    def span(self, phrase: Phrase, neighbours: Sequence[Phrase]) -> None:
        low, high = self._columns.room(phrase, neighbours)
        self._columns.widen_to_walls(phrase, low, high)
        if phrase in self._heading:
            low = max(low, min(self._columns.stubs, phrase.first))
            if (
                reach := self._underlined(phrase, neighbours)
                or self._walled_in(phrase, low, high)
                or self._wrapped(phrase)
                or self._period(phrase)
                or self._aligned(phrase, low, high)
            ):
                phrase.first, phrase.last = max(reach[0], low), min(reach[1], high)

    def _is_aligned(self, phrase: Phrase) -> bool:
        return self._columns[phrase.first].offset(phrase.box) < TOLERANCES.centred * phrase.size

    def _underlined(self, phrase: Phrase, neighbours: Sequence[Phrase]) -> Reach | None:
        """The columns of the short rule under it."""
        floor = max(leaf.box.cy for leaf in self._leaves)
        rule = min((r for r in self._rules if phrase.box.cy < r.at < floor and r.covers(phrase.box.cx)), default=None)
        others = [p for p in (*neighbours, *self._leaves) if p.box.shared_width(phrase.box) <= 0]
        if not rule or any(rule.covers(other.box.cx) and other.box.cy < rule.at for other in others):
            return None
        covered = [at for at, column in enumerate(self._columns) if rule.covers(column.centre)]
        return (covered[0], covered[-1]) if covered and len(covered) < len(self._columns) else None

    def _walled_in(self, phrase: Phrase, low: int, high: int) -> Reach | None:
        """The columns between the vertical rules to either side, if it stands there alone."""
        columns = self._columns
        walls = [edge for edge in range(len(columns) - 1) if columns.wall_at(edge, phrase.box.cy)]
        first = max((edge + 1 for edge in walls if edge < phrase.first), default=0)
        last = min((edge for edge in walls if edge >= phrase.last), default=len(columns) - 1)
        off_centre = (
            abs((columns[first].x0 + columns[last].x1) / 2 - phrase.box.cx) > TOLERANCES.off_centre * phrase.size
        )
        if not walls or first < low or last > high or (off_centre and not all(columns.walled[first:last])):
            return None
        return first, last

    def _wrapped(self, phrase: Phrase) -> Reach | None:
        """The columns of a spanning header whose first line it is: one just under it, with no other over that."""
        for leaf in self._leaves:
            close = leaf.box.cy - phrase.box.cy < TOLERANCES.leading * phrase.size and leaf.style == phrase.style
            flush = min(abs(leaf.box.cx - phrase.box.cx), abs(leaf.box.x0 - phrase.box.x0)) < 1
            if (
                close
                and flush
                and leaf.first < leaf.last
                and not ruled_between(self._rules, phrase.box.cy, leaf.box.cy, leaf.box.cx)
            ):
                return leaf.first, leaf.last
        return None

    def _period(self, phrase: Phrase) -> Reach | None:
        """Its share of the columns, where the headers below are one set, repeated once for each header of its line."""
        named = [at for at, name in enumerate(self._own_names) if name]
        length, left = divmod(len(named), len(self._heading))
        groups = [named[at : at + length] for at in range(0, len(named), length)] if length > 1 and not left else []
        sets = {tuple(self._own_names[at] for at in group) for group in groups}
        if len(groups) < 2 or len(sets) > 1 or len(set(sets.pop())) < length:
            return None
        if any(group[-1] < own.first or own.last < group[0] for group, own in zip(groups, self._heading, strict=True)):
            return None
        group = groups[self._heading.index(phrase)]
        over_one = any(abs(leaf.box.cx - phrase.box.cx) < 1 for leaf in self._leaves if leaf.first == leaf.last)
        return None if over_one and 2 * phrase.first != group[0] + group[-1] else (group[0], group[-1])

    def _aligned(self, phrase: Phrase, low: int, high: int) -> Reach | None:
        reach = self._centred(phrase, low, high) if self._spanning else None
        unique = sum(other.string == phrase.string for other in self._heading) == 1
        if self._repeated and unique and self._is_flush(phrase) and (not reach or reach[0] == reach[1]):
            return phrase.first, high
        return reach

    def _is_flush(self, phrase: Phrase) -> bool:
        """It starts where its first column does, and is not centred over that."""
        box = phrase.box
        return abs(box.x0 - self._edges(phrase.first)[0]) < 1 < abs(box.cx - self._columns[phrase.first].centre)

    def _centred(self, phrase: Phrase, low: int, high: int) -> Reach | None:
        """The widest run of headed columns over which it is centred, short of one in which a header repeats."""
        offsets = {
            (first, last): abs((self._edges(first)[0] + self._edges(last)[1]) / 2 - phrase.box.cx)
            for first in range(low, phrase.first + 1)
            for last in range(phrase.last, high + 1)
            if self._is_a_group(first, last)
        }
        pitch = min((b.centre - a.centre for a, b in pairwise(self._columns[low : high + 1])), default=0)
        if min(offsets.values(), default=0) > TOLERANCES.off_centre * phrase.size and not self._is_flush(phrase):
            phrase.doubt()
        near_enough = max(min(offsets.values(), default=0) + 1, 0.2 * pitch)
        fitting = [reach for reach, offset in offsets.items() if offset <= near_enough]
        return max(fitting, key=lambda reach: reach[1] - reach[0], default=None)

    def _is_a_group(self, first: int, last: int) -> bool:
        names = self._names[first : last + 1]
        cuts_a_cell = any(leaf.first < first <= leaf.last or leaf.first <= last < leaf.last for leaf in self._leaves)
        return all(names) and len(set(names)) == len(names) and not cuts_a_cell

    def _edges(self, at: int) -> tuple[float, float]:
        """Of a column with its own headers, which are often wider than its numbers."""
        column, own = self._columns[at], [leaf.box for leaf in self._leaves if leaf.first == leaf.last == at]
        return min([column.x0, *(box.x0 for box in own)]), max([column.x1, *(box.x1 for box in own)])
