"""Levels and rules become a grid."""

from extract.domain.geometry import Box
from extract.read.blocks import Cell, Grid
from extract.read.grids.body import body_stacks
from extract.read.grids.broken_numbers import with_numbers_mended
from extract.read.grids.columns import Columns
from extract.read.grids.head import head_stacks
from extract.read.grids.head_bounds import parts_of
from extract.read.grids.ink_check import doubt_stray_ink
from extract.read.grids.phrases import Level
from extract.read.grids.spans import span_margin
from extract.read.grids.stacks import Stack
from extract.read.sheet import Rule, Sheet
from extract.read.text import Lexicon, Text, Word
from extract.read.tolerances import TOLERANCES


def build_grid(levels: list[Level], sheet: Sheet, box: Box, lexicon: Lexicon, *, tagged: bool = False) -> Grid | None:
    """The grid of a table's levels and rules; None if they do not fall into at least two columns."""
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
    stacks: list[Stack] = []
    for head, rest in parts:
        _append(stacks, head_stacks(head, columns, rules, tagged=tagged))
        if head is parts[0].head:
            grid.header_rows = _height(stacks)
        _append(stacks, body_stacks(rest, columns, rules, tagged=tagged))
    if len(parts) > 1:
        span_margin([stack for stack in stacks if stack.top >= grid.header_rows], columns, rules)
    grid.cells = sorted((_cell(stack, lexicon) for stack in stacks), key=lambda cell: (cell.row, cell.column))
    return grid


def _append(stacks: list[Stack], lower: list[Stack]) -> None:
    height = _height(stacks)
    stacks += [Stack(stack.phrases, height + stack.top, height + stack.bottom) for stack in lower]


def _height(stacks: list[Stack]) -> int:
    return max((stack.bottom + 1 for stack in stacks), default=0)


def _underlines(rule: Rule, levels: list[Level]) -> bool:
    """Whether the rule only underlines a phrase, such as a link or a second-best score."""
    return any(
        rule.start > phrase.box.x0 - 1
        and rule.end < phrase.box.x1 + 0.4 * phrase.size
        and rule.at < phrase.box.y1 + 0.12 * phrase.size
        for level in levels
        if level.box.y0 < rule.at < level.box.y1 + level.size
        for phrase in level.phrases
        if phrase.box.y0 < rule.at
    )


def _cell(stack: Stack, lexicon: Lexicon) -> Cell:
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
        stack.top,
        stack.first,
        Text(lines, lexicon),
        stack.bottom - stack.top + 1,
        stack.last - stack.first + 1,
    )
