"""Builds a grid from the lines of text and the rules of one table."""

from extract.domain.geometry import Box
from extract.read.blocks import Cell, Grid
from extract.read.grids.body import body_stacks
from extract.read.grids.broken_numbers import with_numbers_mended
from extract.read.grids.columns import Columns
from extract.read.grids.head import head_stacks
from extract.read.grids.head_bounds import parts_of
from extract.read.grids.ink_check import doubt_stray_ink
from extract.read.grids.phrases import Level
from extract.read.grids.stacks import Stack
from extract.read.sheet import Rule, Sheet
from extract.read.text import Lexicon, Text, Word
from extract.read.tolerances import TOLERANCES


def build_grid(levels: list[Level], sheet: Sheet, box: Box, lexicon: Lexicon, *, tagged: bool = False) -> Grid | None:
    """None if the text does not fall into at least two columns."""
    ink = sheet.ink.within(box.grown(2))
    rules = [rule for rule in ink.horizontals if not _underlines(rule, levels)]
    levels = with_numbers_mended(levels, rules, ink.verticals)
    doubt_stray_ink(levels, ink)
    parts = parts_of(levels, rules, tagged=tagged)
    body = [level for _, rest in parts for level in rest]
    columns = Columns(parts[0].head if body else [], body or levels, ink.verticals, tagged=tagged)
    if len(columns) < 2:
        return None
    grid = Grid([], 0, sheet.place(box), [(column.x0, column.x1) for column in columns])
    for head, rest in parts:
        _append(grid, head_stacks(head, columns, rules, tagged=tagged), lexicon)
        if head is parts[0].head:
            grid.header_rows = grid.height
        _append(grid, body_stacks(rest, columns, rules, tagged=tagged), lexicon)
    return grid


def _append(grid: Grid, stacks: list[Stack], lexicon: Lexicon) -> None:
    first_row = grid.height
    grid.cells += sorted(
        (_cell(stack, first_row, lexicon) for stack in stacks), key=lambda cell: (cell.row, cell.column)
    )


def _underlines(rule: Rule, levels: list[Level]) -> bool:
    """An underline marks a second-best score or a link; it parts nothing."""
    return any(
        rule.start > phrase.box.x0 - 1
        and rule.end < phrase.box.x1 + 0.4 * phrase.size
        and rule.at < phrase.box.y1 + 0.12 * phrase.size
        for level in levels
        if level.box.y0 < rule.at < level.box.y1 + level.size
        for phrase in level.phrases
        if phrase.box.y0 < rule.at
    )


def _cell(stack: Stack, first_row: int, lexicon: Lexicon) -> Cell:
    lines: list[list[Word]] = []
    for phrase in stack.phrases:
        if (
            lines
            and not phrase.turned
            and abs(lines[-1][-1].box.cy - phrase.box.cy) < TOLERANCES.same_baseline * phrase.size
        ):
            lines[-1] = lines[-1] + phrase.words
        else:
            lines += phrase.lines
    return Cell(
        first_row + stack.top,
        stack.first,
        Text(lines, lexicon),
        stack.bottom - stack.top + 1,
        stack.last - stack.first + 1,
    )
