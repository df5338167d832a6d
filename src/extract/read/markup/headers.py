"""How many rows of a table are its header. Authors often write a header's cells as ordinary ones."""

from itertools import groupby

from extract.read.blocks import Cell, Grid
from extract.read.grids.phrases import is_blank, is_number

_MOST_TIERS = 4


def header_rows(grid: Grid, marked: int) -> int:
    """`marked` is how many leading rows stand in `thead` or consist of `th`."""
    rows = [list(cells) for _, cells in groupby(grid.cells, key=lambda cell: cell.row)]
    count = marked if marked < len(rows) else 0
    while count > 1 and _is_section(rows[count - 1]):
        count -= 1
    if not count and len(rows) > 1 and _opens(rows):
        count = 1
    while 0 < count < min(_MOST_TIERS, len(rows) - 1) and _is_lower_tier(rows, count):
        count += 1
    return count


def _has_values(row: list[Cell]) -> bool:
    return any(is_number(cell.text.string) for cell in row if cell.column)


def _is_bold(row: list[Cell]) -> bool:
    return all(cell.text.bold for cell in row)


def _is_section(row: list[Cell]) -> bool:
    return len(row) == 1 and row[0].column == 0


def _opens(rows: list[list[Cell]]) -> bool:
    """The first row is a header if it alone is bold, has an empty corner, or is words above numbers."""
    first, rest = rows[0], rows[1:]
    if first[0].column > 0 or (_is_bold(first) and not all(map(_is_bold, rest))):
        return True
    return not _has_values(first) and any(map(_has_values, rest))


def _is_lower_tier(rows: list[list[Cell]], at: int) -> bool:
    row, above = rows[at], rows[at - 1]
    if _is_section(row):
        return False
    if any(cell.row + cell.rows > at for cell in above) and any(cell.columns > 1 for cell in above):
        return True
    if _has_values(row) or all(is_blank(cell.text.string) for cell in row[1:]):
        return False
    divides = any(sum(0 <= cell.column - upper.column < upper.columns for cell in row) > 1 for upper in above)
    set_apart = divides or row[0].column > 0 or _is_bold(row)
    return set_apart and any(map(_has_values, rows[at + 1 :]))
