"""Which columns a header stands over: told by the rule under it, the rules beside it, or where it is centred."""

from collections.abc import Sequence
from itertools import pairwise

from extract.read.grids.columns import Columns
from extract.read.grids.phrases import Level, Phrase
from extract.read.sheet import Rule
from extract.read.tolerances import TOLERANCES

Reach = tuple[int, int]
"""A first and a last column."""


class Tier:
    """One level of a head, over the leaves that the levels below it make."""

    def __init__(self, level: Level, below: list[Phrase], columns: Columns, rules: Sequence[Rule]) -> None:
        self._level, self._columns, self._rules = level, columns, rules
        self._leaves = [phrase for phrase in below if phrase.first >= columns.stubs and phrase.box.y0 > level.y]
        self._names = [
            " ".join(p.string for p in self._leaves if p.first <= at <= p.last) for at in range(len(columns))
        ]
        named = list(filter(None, self._names))
        self._repeated = len(set(named)) < len(named)
        self._heading = [p for p in level.phrases if len(named) > 1 and any(self._names[p.first : p.last + 1])]
        self._spanning = self._repeated or any(p.first < p.last or not self._is_aligned(p) for p in self._heading)

    def span(self, phrase: Phrase, neighbours: Sequence[Phrase]) -> None:
        low, high = self._columns.room(phrase, neighbours)
        self._columns.widen_to_walls(phrase, low, high)
        if phrase in self._heading:
            low = max(low, min(self._columns.stubs, phrase.first))
            if (
                reach := self._underlined(phrase)
                or self._walled_in(phrase, low, high)
                or self._aligned(phrase, low, high)
            ):
                phrase.first, phrase.last = max(reach[0], low), min(reach[1], high)

    def _is_aligned(self, phrase: Phrase) -> bool:
        return self._columns[phrase.first].offset(phrase.box) < TOLERANCES.centred * phrase.size

    def _underlined(self, phrase: Phrase) -> Reach | None:
        """The columns of the short rule under it."""
        floor = max(leaf.box.cy for leaf in self._leaves)
        rule = min((r for r in self._rules if phrase.box.cy < r.at < floor and r.covers(phrase.box.cx)), default=None)
        if not rule or sum(rule.covers(other.box.cx) for other in self._level.phrases) > 1:
            return None
        if any(
            rule.covers(p.box.cx) and p.box.cy < rule.at and p.box.shared_width(phrase.box) <= 0 for p in self._leaves
        ):
            return None
        covered = [at for at, column in enumerate(self._columns) if rule.covers(column.centre)]
        return (covered[0], covered[-1]) if covered and len(covered) < len(self._columns) else None

    def _walled_in(self, phrase: Phrase, low: int, high: int) -> Reach | None:
        """The columns between the vertical rules to either side, if it stands there alone."""
        columns = self._columns
        walls = [edge for edge in range(len(columns) - 1) if columns.wall_at(edge, phrase.box.cy)]
        first = max((edge + 1 for edge in walls if edge < phrase.first), default=0)
        last = min((edge for edge in walls if edge >= phrase.last), default=len(columns) - 1)
        off_centre = abs((columns[first].x0 + columns[last].x1) / 2 - phrase.box.cx) > 2 * phrase.size
        if not walls or first < low or last > high or (off_centre and not all(columns.walled[first:last])):
            return None
        return first, last

    def _aligned(self, phrase: Phrase, low: int, high: int) -> Reach | None:
        reach = self._centred(phrase, low, high) if self._spanning else None
        flush_left = (
            abs(phrase.box.x0 - self._edges(phrase.first)[0])
            < 1
            < abs(phrase.box.cx - self._columns[phrase.first].centre)
        )
        if self._repeated and flush_left and (not reach or reach[0] == reach[1]):
            return phrase.first, high
        return reach

    def _centred(self, phrase: Phrase, low: int, high: int) -> Reach | None:
        """The widest run of headed columns over which it is centred, short of one in which a header repeats."""
        offsets = {
            (first, last): abs((self._edges(first)[0] + self._edges(last)[1]) / 2 - phrase.box.cx)
            for first in range(low, phrase.first + 1)
            for last in range(phrase.last, high + 1)
            if self._is_a_group(first, last)
        }
        pitch = min((b.centre - a.centre for a, b in pairwise(self._columns[low : high + 1])), default=0)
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
