"""Levels and rules become a grid."""

from itertools import pairwise

from extract.domain.geometry import Box
from extract.read.blocks import Cell, Grid
from extract.read.grids.body import Body
from extract.read.grids.columns import Columns
from extract.read.grids.head import head_length, head_stacks
from extract.read.grids.phrases import Level
from extract.read.grids.stacks import Stack, ruled_between
from extract.read.sheet import Rule, Sheet
from extract.read.text import Lexicon, Text, Word
from extract.read.tolerances import TOLERANCES


def build_grid(levels: list[Level], sheet: Sheet, box: Box, lexicon: Lexicon, *, tagged: bool = False) -> Grid | None:
    """None if the text does not fall into at least two columns."""
    ink = sheet.ink.within(box.grown(2))
    rules = [rule for rule in ink.horizontals if not _underlines(rule, levels)]
    length = head_length(levels, rules)
    head, rest = levels[:length], levels[length:]
    columns = Columns(head if rest else [], rest or head, ink.verticals)
    if len(columns) < 2:
        return None
    headers = head_stacks(head, columns, rules, tagged=tagged)
    tiers = max(((stack.bottom or 0) + 1 for stack in headers), default=0)
    cells = [_cell(stack, 0, lexicon) for stack in headers]
    ruled_rows: set[int] = set()
    if rest:
        body = Body(rest, columns, rules, tagged=tagged)
        cells += [_cell(stack, tiers, lexicon) for stack in body.stacks]
        ruled_rows = {tiers + at for at, (a, b) in enumerate(pairwise(body.rows), 1) if ruled_between(rules, a.y, b.y)}
    cells.sort(key=lambda cell: (cell.row, cell.column))
    return Grid(cells, tiers, sheet.place(box), [(column.x0, column.x1) for column in columns], frozenset(ruled_rows))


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
    top, bottom = stack.top or 0, stack.bottom or 0
    return Cell(first_row + top, stack.first, Text(lines, lexicon), bottom - top + 1, stack.last - stack.first + 1)
