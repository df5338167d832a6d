"""The role of each row and column of a table: header, section, stub or values."""

import re
from dataclasses import dataclass
from functools import cached_property

from extract.domain.extraction import CellRole
from extract.domain.names import name_key
from extract.domain.vocabulary import Vocabulary
from extract.interpret.tables.cells import LENGTH, CellResult, results_in
from extract.interpret.tables.joined_grids import in_same_type, joined
from extract.read.blocks import Cell, Grid
from extract.read.grids.phrases import is_blank

_MOSTLY_NUMBERS = 0.4  # of a value column's cells
_MOST_COLUMNS = 0.6  # that a header in mid-table covers
_VERDICT_WORDS = 5


@dataclass(slots=True, eq=False)
class BodyRow:
    index: int
    head: list[int]
    """The rows of the header that stands over it, which a repeated header replaces."""
    sections: list[Cell]


class Roles:
    """A table is header tiers over value columns, stubs beside them, and section rows between."""

    def __init__(self, grids: list[Grid], vocabulary: Vocabulary) -> None:
        self.grids, self.vocabulary = grids, vocabulary
        self.cells, self.doubtful_from = joined(grids)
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

    def at(self, row: int, column: int) -> Cell | None:
        return self._at.get((row, column))

    def results(self, cell: Cell | None) -> list[CellResult]:
        return self._results[id(cell)] if cell else []

    def is_verdict(self, cell: Cell) -> bool:
        """Whether the cell gives a result that is a category: PASS, "CCL not reached"."""
        return (
            cell.row >= self.header_rows
            and cell.column > 0
            and len(cell.text.words) <= _VERDICT_WORDS
            and self.vocabulary.verdicts.make_up(cell.text.string)
        )

    def heads_intervals(self, header: Cell) -> bool:
        text = re.sub(r"\(.*?\)", "", header.text.string).strip()
        return header.column > 1 and self.vocabulary.interval_headers.make_up(text)

    def interval_beside(self, cell: Cell, head: list[int]) -> str | None:
        """The interval of a cell's result, where the next column is one of intervals."""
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
        """The columns that hold mostly numbers, but for leading ones whose numbers are labels, such as sizes."""
        numeric = (column for column in range(self.width) if self._share_of_numbers(column) >= _MOSTLY_NUMBERS)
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
        """Whether it is a column of words between columns of numbers, as where one long table is set in two halves."""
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
                outer = sections[:1] if len(sections) > 1 and not in_same_type(sections[0], title[0]) else []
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
        covered = sum(cell.columns for cell in values) >= _MOST_COLUMNS * len(self.value_columns)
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
        """Whether the next row looks like the rest of its label: a lone text in lower case, or one at the end."""
        below = self.row_cells(row + 1)
        lone = len(below) == 1 and below[0].row == row + 1 and below[0].columns == 1 and not self.holds_result(below[0])
        return lone and (below[0].text.string[0].islower() or row + 2 == self.height)

    @cached_property
    def cell_roles(self) -> dict[Cell, CellRole]:
        head = {*range(self.header_rows), *(at for row in self.body for at in row.head)}
        roles = {cell: CellRole.STUB if cell.column in self.stub_columns else CellRole.BODY for cell in self.cells}
        roles |= {cell: CellRole.SECTION for row in self.body for cell in row.sections}
        return roles | {cell: CellRole.HEADER for cell in self.cells if cell.row in head}
