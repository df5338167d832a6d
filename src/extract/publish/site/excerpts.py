"""A value's row of its table, under the table's headers: for a card without pages, or a picture without them."""

from typing import NamedTuple

from extract.domain.extraction import CellRole, Table
from extract.domain.value import Row


class ExcerptCell(NamedTuple):
    text: str
    rows: int
    columns: int
    is_header: bool
    is_value: bool


def excerpt_of(value: Row, table: Table) -> list[list[ExcerptCell]]:
    """Empty if the table no longer has the value in its cell."""
    here = next((cell for cell in table.cells if (cell.row, cell.column) == (value.row, value.column)), None)
    if not here or (value.read_as or value.printed).split()[0] not in here.text:
        return []
    above = [cell for cell in table.cells if cell.row < here.row]
    sections = [cell.row for cell in above if cell.role == CellRole.SECTION]
    kept = sorted({cell.row for cell in above if cell.role == CellRole.HEADER} | {*sections[-1:], here.row})
    rows: dict[int, dict[int, ExcerptCell]] = {row: {} for row in kept}
    covered = set[tuple[int, int]]()
    for cell in table.cells:
        if spanned := [row for row in kept if cell.row <= row < cell.row + cell.rows]:
            shown = ExcerptCell(cell.text, len(spanned), cell.columns, cell.role != CellRole.BODY, cell is here)
            rows[spanned[0]][cell.column] = shown
            covered.update((row, cell.column + step) for row in spanned for step in range(cell.columns))
    columns = range(max(column for _, column in covered) + 1)
    blank = ExcerptCell("", 1, 1, False, False)
    return [
        [cells.get(column, blank) for column in columns if column in cells or (row, column) not in covered]
        for row, cells in rows.items()
    ]
