"""The head of a table: its tiers, and which columns each of its cells stands over."""

from collections.abc import Sequence
from itertools import pairwise

from extract.read.grids.columns import Columns
from extract.read.grids.phrases import Level, Phrase
from extract.read.grids.stacks import Stack, ruled_between
from extract.read.sheet import Rule
from extract.read.tolerances import TOLERANCES


def head_stacks(levels: list[Level], columns: Columns, rules: Sequence[Rule], *, tagged: bool) -> list[Stack]:
    """The head's cells, with their rows counted in tiers."""
    if not levels:
        return []
    for level in levels:
        if not tagged:
            columns.split(level, surely=level is not levels[-1])
        columns.place(level)
    for at in reversed(range(len(levels))):
        below = [phrase for level in levels[at + 1 :] for phrase in level.phrases]
        columns.widen_to_walls(levels[at])
        beside = [p for level in levels for p in level.phrases if p.box.shared_height(levels[at].box) > 0.2 * p.size]
        _span(levels[at], levels[at].phrases if tagged else beside, below, columns, rules)
    stacks: list[Stack] = []
    for level in levels:
        for phrase in level.phrases:
            above = [stack for stack in stacks if stack.first <= phrase.last and phrase.first <= stack.last]
            if above and not tagged and _wraps(above[-1], phrase, rules):
                above[-1].phrases.append(phrase)
            else:
                tier = max((stack.top or 0 for stack in above), default=-1) + 1
                stacks.append(Stack([phrase], tier, tier))
    _fill_tiers(stacks, rules)
    return stacks


def _wraps(stack: Stack, phrase: Phrase, rules: Sequence[Rule]) -> bool:
    upper = stack.phrases[-1]
    same_columns = (stack.first, stack.last) == (phrase.first, phrase.last)
    return same_columns and not ruled_between(rules, upper.box.cy, phrase.box.cy, phrase.box.cx)


def _fill_tiers(stacks: list[Stack], rules: Sequence[Rule]) -> None:
    """A cell with nothing under it reaches down to the body; it starts below any rule that closes an empty cell above."""
    last_tier = max(stack.top or 0 for stack in stacks)
    for stack in stacks:
        if not any(
            o.top != stack.top and (o.top or 0) > (stack.top or 0) and o.first <= stack.last and stack.first <= o.last
            for o in stacks
        ):
            stack.bottom = last_tier
            for other in stacks:
                if (other.top or 0) < last_tier and ruled_between(rules, other.box.cy, stack.box.cy, stack.box.cx):
                    stack.top = max(stack.top or 0, (other.top or 0) + 1)


def _span(level: Level, beside: list[Phrase], below: list[Phrase], columns: Columns, rules: Sequence[Rule]) -> None:
    """Widen the phrases of an upper tier over the columns that they head."""
    leaves = [p for p in below if p.first >= columns.stubs and p.box.y0 > level.y]
    if len({leaf.first for leaf in leaves}) < 2:
        return
    names = {
        column: " ".join(p.string for p in leaves if p.first <= column <= p.last) for column in range(len(columns))
    }
    named = [name for name in names.values() if name]
    repeated = len(set(named)) < len(named)
    tier = [
        phrase
        for phrase in level.phrases
        if phrase.last >= columns.stubs and any(names[c] for c in range(phrase.first, phrase.last + 1))
    ]
    spanning = repeated or any(phrase.first < phrase.last or not _is_aligned(phrase, columns) for phrase in tier)
    for phrase in tier:
        low = max([min(columns.stubs, phrase.first), *(p.last + 1 for p in beside if p.last < phrase.first)])
        high = min([len(columns) - 1, *(p.first - 1 for p in beside if p.first > phrase.last)])
        reach = _underlined(phrase, level, leaves, columns, rules) or _walled_in(phrase, low, high, columns)
        if not reach and spanning:
            reach = _centred(phrase, low, high, columns, names, leaves)
            if repeated and (not reach or reach[0] == reach[1]) and _is_flush_left(phrase, columns, leaves):
                reach = phrase.first, high
        if reach:
            phrase.first, phrase.last = max(reach[0], low), min(reach[1], high)


def _left_edge(column: int, columns: Columns, leaves: list[Phrase]) -> float:
    return min([columns[column].x0, *(leaf.box.x0 for leaf in leaves if leaf.first == leaf.last == column)])


def _right_edge(column: int, columns: Columns, leaves: list[Phrase]) -> float:
    return max([columns[column].x1, *(leaf.box.x1 for leaf in leaves if leaf.first == leaf.last == column)])


def _is_aligned(phrase: Phrase, columns: Columns) -> bool:
    return columns[phrase.first].offset(phrase.box) < TOLERANCES.centred * phrase.size


def _is_flush_left(phrase: Phrase, columns: Columns, leaves: list[Phrase]) -> bool:
    flush = abs(phrase.box.x0 - _left_edge(phrase.first, columns, leaves)) < 1
    return flush and abs(phrase.box.cx - columns[phrase.first].centre) > 1


def _underlined(
    phrase: Phrase, level: Level, leaves: list[Phrase], columns: Columns, rules: Sequence[Rule]
) -> tuple[int, int] | None:
    """The columns of the short rule under it."""
    floor = max(leaf.box.cy for leaf in leaves)
    rule = min((r for r in rules if phrase.box.cy < r.at < floor and r.covers(phrase.box.cx)), default=None)
    if not rule or sum(rule.covers(other.box.cx) for other in level.phrases) > 1:
        return None
    if any(
        rule.covers(leaf.box.cx) and leaf.box.cy < rule.at and leaf.box.shared_width(phrase.box) <= 0 for leaf in leaves
    ):
        return None
    covered = [index for index, column in enumerate(columns) if rule.covers(column.centre)]
    return (covered[0], covered[-1]) if covered and len(covered) < len(columns) else None


def _walled_in(phrase: Phrase, low: int, high: int, columns: Columns) -> tuple[int, int] | None:
    """The columns between the vertical rules to either side, if it stands there alone."""
    walls = [edge for edge in range(len(columns) - 1) if columns.wall_at(edge, phrase.box.cy)]
    first = max((edge + 1 for edge in walls if edge < phrase.first), default=0)
    last = min((edge for edge in walls if edge >= phrase.last), default=len(columns) - 1)
    off_centre = abs((columns[first].x0 + columns[last].x1) / 2 - phrase.box.cx) > 2 * phrase.size
    if not walls or first < low or last > high or (off_centre and not all(columns.walled[first:last])):
        return None
    return first, last


def _centred(
    phrase: Phrase, low: int, high: int, columns: Columns, names: dict[int, str], leaves: list[Phrase]
) -> tuple[int, int] | None:
    """The widest run of headed columns over which it is centred, short of one in which a header repeats."""
    runs = []
    for first in range(low, phrase.first + 1):
        for last in range(phrase.last, high + 1):
            run = [names[column] for column in range(first, last + 1)]
            cuts_a_cell = any(p.first < first <= p.last or p.first <= last < p.last for p in leaves)
            if all(run) and len(set(run)) == len(run) and not cuts_a_cell:
                centre = (_left_edge(first, columns, leaves) + _right_edge(last, columns, leaves)) / 2
                runs.append((abs(centre - phrase.box.cx), first, last))
    if not runs:
        return None
    pitch = min((b.centre - a.centre for a, b in pairwise(columns[low : high + 1])), default=0)
    best = min(runs)[0]
    fitting = [run for run in runs if run[0] <= max(best + 1, 0.2 * pitch)]
    return max(fitting, key=lambda run: run[2] - run[1])[1:]
