"""The grids of a table that runs over several pages, joined into one list of cells."""

import re
from dataclasses import replace
from typing import NamedTuple

from extract.domain.names import name_key
from extract.interpret.tables.cells import results_in
from extract.read.blocks import Cell, Grid
from extract.read.grids.phrases import is_blank
from extract.read.text import Text


class JoinedGrids(NamedTuple):
    cells: list[Cell]
    doubtful_from: int | None
    """The first row of a later page that has no header of its own, and whose numbers are printed in another way."""


def joined(grids: list[Grid]) -> JoinedGrids:
    """The cells of all the grids, with rows counted through, repeated heads dropped and cut rows made whole."""
    cells, doubtful_from = [replace(cell) for cell in grids[0].cells], None
    for grid in grids[1:]:
        offset = max(cell.row + cell.rows for cell in cells)
        skipped = grid.header_rows if _head_keys(grid) == _head_keys(grids[0]) else 0
        if not skipped and doubtful_from is None and _is_unlike(grid, cells):
            doubtful_from = offset
        last_row = [cell for cell in cells if cell.row + cell.rows == offset]
        skipped += _finish_row(last_row, [cell for cell in grid.cells if cell.row == skipped])
        cells += [replace(cell, row=cell.row + offset - skipped) for cell in grid.cells if cell.row >= skipped]
    return JoinedGrids(cells, doubtful_from)


def _finish_row(row: list[Cell], rest: list[Cell]) -> bool:
    """Gives a row that a page break cut the rest of its text, if that is what the next page opens with."""
    begun = {cell.column: cell for cell in row}
    alike = all(
        cell.column in begun and cell.columns == begun[cell.column].columns and in_same_type(cell, begun[cell.column])
        for cell in rest
    )
    fresh = any(results_in(cell.text) or is_blank(cell.text.string) for cell in rest) or len(rest) == len(begun)
    if not rest or fresh or not alike:
        return False
    for cell in rest:
        begun[cell.column].text = Text([begun[cell.column].text.words, cell.text.words])
    return True


def _head_keys(grid: Grid) -> list[str]:
    return [name_key(cell.text.string) for cell in grid.cells if cell.row < grid.header_rows]


def _is_unlike(grid: Grid, earlier: list[Cell]) -> bool:
    """Whether most of its numbers have other decimals or marks than any before them in their column."""

    def forms(cells: list[Cell]) -> list[tuple[int, str]]:
        numbers = (cell for cell in cells if cell.column and cell.text.string[0].isdigit())
        return [(cell.column, re.sub(r"\d", "0", re.sub(r"(?<![\d.])\d+", "", cell.text.string))) for cell in numbers]

    before, now = set(forms(earlier)), forms(grid.cells)
    return bool(before) and sum(form not in before for form in now) > len(now) / 2


def in_same_type(one: Cell, other: Cell) -> bool:
    a, b = one.text.words[0], other.text.words[0]
    return (a.bold, a.italic, round(a.size)) == (b.bold, b.italic, round(b.size))
