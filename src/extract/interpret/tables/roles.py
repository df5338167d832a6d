"""One model of a table: its grids joined, and each row and column given its role."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from extract.domain.extraction import CellRole
from extract.domain.names import name_key
from extract.domain.vocabulary import Vocabulary
from extract.interpret.tables.cells import LENGTH, CellResult, results_in
from extract.read.blocks import Cell, Grid
from extract.read.grids.phrases import is_blank
from extract.read.text import Text


@dataclass(slots=True, eq=False)
class BodyRow:
    index: int
    head: list[int]
    """The rows of the header that stands over it, which a repeated header replaces."""
    sections: list[Cell]


@dataclass(eq=False)
class Roles:
    """A table is header tiers over value columns, stubs beside them, and section rows between."""

    grids: list[Grid]
    vocabulary: Vocabulary
    cells: list[Cell] = field(default_factory=list)
    doubtful_from: int | None = None
    """The first row of a later page that has no header of its own, and whose numbers are printed in another way."""

    def __post_init__(self) -> None:
        for grid in self.grids:
            self._append(grid)
        self.width = max(grid.width for grid in self.grids)
        self.height = max((cell.row + cell.rows for cell in self.cells), default=0)
        self._at = {
            (row, column): cell
            for cell in sorted(self.cells, key=lambda cell: -cell.rows * cell.columns)
            for row in range(cell.row, cell.row + cell.rows)
            for column in range(cell.column, cell.column + cell.columns)
        }
        self._results = {id(cell): results_in(cell.text) for cell in self.cells}
        self.header_rows = self.grids[0].header_rows
        self._inherit_stubs()

    def _inherit_stubs(self) -> None:
        """A row that leaves its outer stubs empty is more of the row above."""
        for row in range(self.header_rows + 1, self.height):
            own = next((column for column in self.stub_columns if self.at(row, column)), 0)
            if own and len(self.row_cells(row)) > 1 and len(self.row_cells(row - 1)) > 1:
                above = {column: self.at(row - 1, column) for column in self.stub_columns if column < own}
                self._at.update({(row, column): cell for column, cell in above.items() if cell})

    def _append(self, grid: Grid) -> None:
        first, offset = self.grids[0], max((cell.row + cell.rows for cell in self.cells), default=0)
        skipped = 0
        if grid is not first:
            skipped = grid.header_rows if _head_keys(grid) == _head_keys(first) else 0
            if not skipped and self.doubtful_from is None and _is_unlike(grid, self.cells):
                self.doubtful_from = offset
            skipped += self._finish_row(offset - 1, [cell for cell in grid.cells if cell.row == skipped])
        self.cells += [replace(cell, row=cell.row + offset - skipped) for cell in grid.cells if cell.row >= skipped]

    def _finish_row(self, row: int, rest: list[Cell]) -> bool:
        """Give a row that a page break cut the rest of its text, if that is what the next page opens with."""
        begun = {cell.column: cell for cell in self.cells if cell.row + cell.rows - 1 == row}
        alike = all(
            cell.column in begun and cell.columns == begun[cell.column].columns and _alike(cell, begun[cell.column])
            for cell in rest
        )
        fresh = any(results_in(cell.text) or is_blank(cell.text.string) for cell in rest) or len(rest) == len(begun)
        if not rest or fresh or not alike:
            return False
        for cell in rest:
            begun[cell.column].text = Text([begun[cell.column].text.words, cell.text.words])
        return True

    def at(self, row: int, column: int) -> Cell | None:
        return self._at.get((row, column))

    def results(self, cell: Cell | None) -> list[CellResult]:
        return self._results[id(cell)] if cell else []

    def is_verdict(self, cell: Cell) -> bool:
        """A result that is a category: PASS, "CCL not reached"."""
        return (
            cell.row >= self.header_rows
            and cell.column > 0
            and len(cell.text.words) < 6
            and self.vocabulary.verdicts.make_up(cell.text.string)
        )

    def heads_intervals(self, header: Cell) -> bool:
        text = re.sub(r"\(.*?\)", "", header.text.string).strip()
        return header.column > 1 and self.vocabulary.interval_headers.make_up(text)

    def interval_beside(self, cell: Cell, head: list[int]) -> str | None:
        """What the next column says of it, where that is a column of intervals."""
        column = cell.column + cell.columns
        beside, headers = self.at(cell.row, column), self.over(column, head)
        if not (beside and headers and self.heads_intervals(headers[-1])) or is_blank(beside.text.string):
            return None
        printed = beside.text.string.strip("()")
        return f"{headers[-1].text.string} {printed}" if re.fullmatch(r"[\d.]+%?", printed) else printed

    def holds_result(self, cell: Cell) -> bool:
        return bool(self._results[id(cell)]) or self.is_verdict(cell)

    def row_cells(self, row: int) -> list[Cell]:
        return list(dict.fromkeys(cell for column in range(self.width) if (cell := self.at(row, column))))

    def over(self, column: int, head: list[int]) -> list[Cell]:
        """A column's headers, from the top."""
        return list(dict.fromkeys(cell for row in head if (cell := self.at(row, column))))

    def title(self, column: int) -> str:
        headers = self.over(column, list(range(self.header_rows)))
        return headers[-1].text.string if headers else ""

    @cached_property
    def value_columns(self) -> list[int]:
        """Those that hold mostly numbers, but for the leading ones whose numbers are labels: sizes, shots, lengths."""
        numeric = (column for column in range(self.width) if self._share_of_numbers(column) >= 0.4)
        columns = [column for column in numeric if not self.vocabulary.description_headers.make_up(self.title(column))]
        while len(columns) > 1 and self._numbers_are_labels(columns[0], columns[1]):
            del columns[0]
        return columns if columns != [0] else []

    def _numbers_are_labels(self, column: int, following: int) -> bool:
        title = self.title(column)
        if column == 0:
            return self.height - self.header_rows > 1 or not title
        if not title:
            return bool(self.title(following))
        cells = [cell for cell in self.cells if cell.column == column and cell.row >= self.header_rows]
        whole = not any(re.search(r"%|/|\.\d+$", cell.text.string) for cell in cells)
        sizes = all(LENGTH.fullmatch(cell.text.string) for cell in cells)
        words = self.vocabulary
        return sizes or (whole and (words.not_results.make_up(title) or words.setting_headers.make_up(title)))

    def _share_of_numbers(self, column: int) -> float:
        cells = [
            cell for cell in self.cells if cell.column == column and cell.row >= self.header_rows and cell.columns == 1
        ]
        said = [cell for cell in cells if not is_blank(cell.text.string)]
        if column:  # a repeated header says nothing against its column
            said = [cell for cell in said if any(map(self.holds_result, self.row_cells(cell.row)[1:]))]
        return sum(map(self.holds_result, said)) / len(said) if said else 0

    @cached_property
    def stub_columns(self) -> list[int]:
        first = self.value_columns[0] if self.value_columns else 1
        return [
            column
            for column in range(self.width)
            if column not in self.value_columns and (column < first or self._labels_next(column))
        ]

    def _labels_next(self, column: int) -> bool:
        """A column of words between columns of numbers, as where one long table is set in two halves."""
        cells = [cell for cell in self.cells if cell.column == column and cell.row >= self.header_rows]
        return (
            column + 1 in self.value_columns and bool(cells) and name_key(self.title(column)) == name_key(self.title(0))
        )

    @cached_property
    def body(self) -> list[BodyRow]:
        rows: list[BodyRow] = []
        head, sections = list(range(self.header_rows)), list[Cell]()
        before = CellRole.HEADER
        for row in range(self.header_rows, self.height):
            role = self._role_of_row(row, head)
            if role is CellRole.BODY:
                rows.append(BodyRow(row, head, sections))
            elif role is CellRole.SECTION:
                title = self.row_cells(row)[:1]
                outer = sections[:1] if len(sections) > 1 and not _alike(sections[0], title[0]) else []
                sections = (sections[-1:] if before is CellRole.SECTION else outer) + title
            elif role is CellRole.HEADER:
                head = [*head, row] if before is CellRole.HEADER else self._replaced(head, row)
            before = role or before
        return rows

    def _role_of_row(self, row: int, head: list[int]) -> CellRole | None:
        cells = [cell for cell in self.row_cells(row) if cell.row == row]
        values = [cell for cell in cells if cell.column in self.value_columns]
        if any(self.holds_result(cell) or is_blank(cell.text.string) for cell in values):
            return CellRole.BODY
        if (
            len(self.row_cells(row)) == 1
            and cells
            and not (values and cells[0].columns == 1 and len(self.value_columns) == 1)
        ):
            return CellRole.SECTION
        if not values:
            return CellRole.BODY if cells else None
        covered = sum(cell.columns for cell in values) >= 0.6 * len(self.value_columns)
        corner = self.at(row, 0)
        known = {name_key(cell.text.string) for at in head for cell in self.row_cells(at)}
        echoes = any(name_key(cell.text.string) in known for cell in self.row_cells(row))
        distinct = len({cell.text.string for cell in values}) == len(values)
        like_a_header = echoes or not head or (distinct and (corner is None or all(cell.text.bold for cell in cells)))
        return CellRole.HEADER if covered and like_a_header else CellRole.BODY

    def _replaced(self, head: list[int], row: int) -> list[int]:
        """A header in mid-table takes the place of the whole head, or only of a lower tier that it resembles."""
        spans = any(cell.columns > 1 for cell in self.row_cells(row))
        upper = [at for at in head[:-1] if any(cell.columns > 1 for cell in self.row_cells(at))]
        return [row] if spans else [*upper, row]

    def is_cut_short(self, row: int) -> bool:
        """The row under it looks like the rest of its label: a lone text in lower case, or one that ends the table."""
        below = self.row_cells(row + 1)
        lone = len(below) == 1 and below[0].row == row + 1 and below[0].columns == 1 and not self.holds_result(below[0])
        return lone and (below[0].text.string[0].islower() or row + 2 == self.height)

    @cached_property
    def cell_roles(self) -> dict[Cell, CellRole]:
        head = {*range(self.header_rows), *(at for row in self.body for at in row.head)}
        roles = {cell: CellRole.STUB if cell.column in self.stub_columns else CellRole.BODY for cell in self.cells}
        roles |= {cell: CellRole.SECTION for row in self.body for cell in row.sections}
        return roles | {cell: CellRole.HEADER for cell in self.cells if cell.row in head}


def _head_keys(grid: Grid) -> list[str]:
    return [name_key(cell.text.string) for cell in grid.cells if cell.row < grid.header_rows]


def _is_unlike(grid: Grid, earlier: list[Cell]) -> bool:
    """Whether most of its numbers have other decimals or marks than any before them in their column."""

    def forms(cells: list[Cell]) -> list[tuple[int, str]]:
        numbers = (cell for cell in cells if cell.column and cell.text.string[0].isdigit())
        return [(cell.column, re.sub(r"\d", "0", re.sub(r"(?<![\d.])\d+", "", cell.text.string))) for cell in numbers]

    before, now = set(forms(earlier)), forms(grid.cells)
    return bool(before) and sum(form not in before for form in now) > len(now) / 2


def _alike(one: Cell, other: Cell) -> bool:
    a, b = one.text.words[0], other.text.words[0]
    return (a.bold, a.italic, round(a.size)) == (b.bold, b.italic, round(b.size))
