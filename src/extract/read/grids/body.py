"""The body of a table: rows, then the text that each row holds, then spans."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from extract.read.grids.columns import Columns
from extract.read.grids.phrases import Level, Phrase
from extract.read.grids.rows import GridRow, rows_of
from extract.read.grids.spans import span_columns, span_rows
from extract.read.grids.stacks import Stack
from extract.read.grids.wrapped_cells import Compartment
from extract.read.sheet import Rule


def body_stacks(levels: list[Level], columns: Columns, rules: Sequence[Rule], *, tagged: bool) -> list[Stack]:
    for level in levels:
        if not tagged and level.has_values:
            columns.split(level)
        columns.place(level)
        if not tagged:
            columns.join(level)
    if tagged or not levels:
        rows = [GridRow(level.y) for level in levels]
        stacks = [Stack([phrase], at, at) for at, level in enumerate(levels) for phrase in level.phrases]
    else:
        rows = rows_of(levels, columns, rules)
        stacks = _attached(list(_compartments(levels, rows, columns, rules)), rows, columns)
    stacks = _one_to_a_place(stacks)
    span_columns(stacks, columns)
    span_rows(stacks, rows, columns, rules)
    return stacks


def _compartments(
    levels: list[Level], rows: list[GridRow], columns: Columns, rules: Sequence[Rule]
) -> Iterator[Compartment]:
    for at, column in enumerate(columns):
        cuts = sorted(rule.at for rule in rules if rule.covers(column.centre))
        between: defaultdict[int, list[Phrase]] = defaultdict(list)
        for phrase in (phrase for level in levels for phrase in level.phrases if phrase.first == at):
            between[bisect(cuts, phrase.box.cy)].append(phrase)
        for number, phrases in between.items():
            yield Compartment(phrases, [row for row in rows if bisect(cuts, row.y) == number], columns)


def _attached(compartments: list[Compartment], rows: list[GridRow], columns: Columns) -> list[Stack]:
    """Give every stack a row. Section titles get rows of their own, which are added to `rows`."""
    homes: dict[Stack, GridRow] = {}
    for compartment in compartments:
        for stack, row in compartment.stacks():
            if row is None and _is_section(stack, rows, columns) and not _is_beside_labels(stack, compartments):
                row = _section_row(stack, rows)
            homes[stack] = row or _nearest(compartment.rows or rows, stack.box.cy)
    rows.sort(key=lambda row: row.y)
    numbers = {row: at for at, row in enumerate(rows)}
    for stack, row in homes.items():
        stack.top = stack.bottom = numbers[row]
    return list(homes)


def _nearest(rows: list[GridRow], y: float) -> GridRow:
    return min(rows, key=lambda row: abs(row.y - y))


def _is_section(stack: Stack, rows: list[GridRow], columns: Columns) -> bool:
    """Text on no row takes a row of its own, unless it stands between the rows that it labels."""
    box = stack.box.grown(0.3 * stack.phrases[0].size)
    heights = [row.y for row in rows if not row.section]
    if any(box.y0 < y < box.y1 for y in heights):
        return False
    above, below = [y for y in heights if y < box.cy], [y for y in heights if y > box.cy]
    usual = median([b - a for a, b in pairwise(heights)]) if len(heights) > 2 else 0
    return not (above and below and below[0] - above[-1] < 1.3 * usual and stack.first + 1 < columns.stubs)


def _is_beside_labels(stack: Stack, compartments: list[Compartment]) -> bool:
    """It stands in the margin, level with the wrapped lines of the next column's labels."""
    labels = (p for each in compartments for p in each.phrases if stack.last + 1 == p.first < each.columns.stubs)
    return any(label.box.shared_height(stack.box) > 0 for label in labels)


def _section_row(stack: Stack, rows: list[GridRow]) -> GridRow:
    row = next((row for row in rows if row.section and stack.box.y0 < row.y < stack.box.y1), None)
    if row is None:
        rows.append(row := GridRow(stack.box.cy, section=True))
    return row


def _one_to_a_place(stacks: list[Stack]) -> list[Stack]:
    places: dict[tuple[int, int], Stack] = {}
    for stack in stacks:
        held = places.setdefault((stack.top, stack.first), stack)
        if held is not stack:
            held.phrases += stack.phrases
    return list(places.values())
