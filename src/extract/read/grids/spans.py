"""Body cells that cover several rows or columns."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from extract.read.grids.columns import Columns
from extract.read.grids.rows import GridRow
from extract.read.grids.stacks import Stack, ruled_between
from extract.read.sheet import Rule


def span_columns(stacks: list[Stack], columns: Columns) -> None:
    for stack in stacks if any(columns.walled) else ():
        neighbours = [phrase for other in stacks if other.top == stack.top for phrase in other.phrases]
        columns.widen_to_walls(stack.phrases[0], *columns.room(stack.phrases[0], neighbours))


def span_rows(stacks: list[Stack], rows: list[GridRow], columns: Columns, rules: Sequence[Rule]) -> None:
    sections = {top for top, count in Counter(stack.top for stack in stacks).items() if count == 1}
    for at, column in enumerate(columns):
        taken = sections | {stack.top for stack in stacks if stack.first < at <= stack.last}
        own = {stack.top: stack for stack in stacks if stack.first == at}
        for group in _groups(rows, taken, [rule for rule in rules if rule.covers(column.centre)]):
            inside = [own[row] for row in group if row in own]
            if len(inside) == 1 and all(ruled_between(rules, rows[a].y, rows[b].y) for a, b in pairwise(group)):
                inside[0].top, inside[0].bottom = group[0], group[-1]  # the rules between its rows stop short of it
            elif inside and at + 1 < columns.stubs:
                _share(inside, group, rows)
            elif columns.numeric[at] and len(inside) < len(group):
                _straddle(inside, group, rows)


def _groups(rows: list[GridRow], taken: set[int], rules: Sequence[Rule]) -> list[list[int]]:
    """Runs of rows that no rule or section row interrupts."""
    groups: list[list[int]] = []
    for at in (at for at in range(len(rows)) if at not in taken):
        if not groups or groups[-1][-1] != at - 1 or ruled_between(rules, rows[at - 1].y, rows[at].y):
            groups.append([])
        groups[-1].append(at)
    return groups


def _share(labels: list[Stack], group: list[int], rows: list[GridRow]) -> None:
    """Deal a group's rows out to its labels, which stand either at the top of their rows or in the middle."""
    firsts = [label.phrases[0] for label in labels]
    on_rows = all(any(abs(rows[at].y - first.box.cy) < 0.25 * first.size for at in group) for first in firsts)
    hanging = on_rows or any(len(first.lines) > 1 for first in firsts)
    start = group[0]
    for label, following in zip(labels, [*labels[1:], None], strict=True):
        end = max(following.top - 1 if following else group[-1], label.top)
        at_top = (
            label.top == start and label.phrases[0].lines[0][0].box.cy < rows[start].y + 0.3 * label.phrases[0].size
        )
        if following and not (at_top and hanging):
            end = _centred_end(label, rows, start, end)
        label.top, label.bottom = min(start, label.top), end
        start = end + 1


def _centred_end(label: Stack, rows: list[GridRow], start: int, limit: int) -> int:
    return min(range(label.top, limit + 1), key=lambda end: abs((rows[start].y + rows[end].y) / 2 - label.box.cy))


def _straddle(values: list[Stack], group: list[int], rows: list[GridRow]) -> None:
    """A value that stands midway between two rows, with no other in either, is of both."""
    filled = {value.top for value in values}
    for value in values:
        for upper, lower in pairwise(group):
            midway = abs((rows[upper].y + rows[lower].y) / 2 - value.box.cy) < 0.2 * value.phrases[0].size
            if midway and filled & {upper, lower} == {value.top} and len(value.phrases) == 1:
                value.top, value.bottom = upper, lower
