"""The lines of a table's headers: each tier of its head, each stub column, and its section rows."""

from collections import defaultdict
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from extract.domain.names import name_key
from extract.interpret.tables.roles import BodyRow, Roles
from extract.read.blocks import Cell

_SECTIONS = -2


class HeaderLine(NamedTuple):
    """Headers that are alternatives to one another, such as the cells of the first column."""

    axis: Literal["row", "column"]
    number: int


class PlacedHeader(NamedTuple):
    line: HeaderLine
    cell: Cell

    @property
    def text(self) -> str:
        return self.cell.text.string


class HeaderLines:
    def __init__(self, roles: Roles) -> None:
        self._roles = roles
        self.over = {place: self._headers_of(*place) for place in product(roles.body, roles.value_columns)}
        """The headers of each row and column of the body: sections, stubs and tiers, each from the outermost."""
        self.cells: dict[HeaderLine, list[Cell]] = defaultdict(list)
        for line, cell in dict.fromkeys(header for headers in self.over.values() for header in headers):
            self.cells[line].append(cell)
        self.groups = cache(self._groups)

    def _headers_of(self, row: BodyRow, column: int) -> list[PlacedHeader]:
        roles = self._roles
        stubs = [stub for stub in roles.stub_columns if stub < column]
        restart = max((stub for stub in stubs if any(value < stub for value in roles.value_columns)), default=0)
        beside = {cell: None for stub in stubs if stub >= restart and (cell := roles.at(row.index, stub))}
        return [
            *(PlacedHeader(HeaderLine("row", _SECTIONS - depth), cell) for depth, cell in enumerate(row.sections)),
            *(PlacedHeader(HeaderLine("row", cell.column - restart), cell) for cell in beside),
            *(
                PlacedHeader(HeaderLine("column", row.head.index(cell.row) if cell.row in row.head else 0), cell)
                for cell in roles.over(column, row.head)
            ),
        ]

    def texts(self, line: HeaderLine) -> list[str]:
        return [cell.text.string for cell in self.cells[line]]

    def title(self, line: HeaderLine) -> str:
        """What the table's corner calls the line: "Model", "Benchmark"."""
        roles = self._roles
        if line.axis == "row":
            return roles.title(line.number) if line.number >= 0 else ""
        corner = roles.at(line.number, roles.value_columns[0] - 1)
        return corner.text.string if corner and corner.rows == 1 and line.number < roles.header_rows - 1 else ""

    def _groups(self, outer: HeaderLine, inner: HeaderLine) -> bool:
        """Whether one line only sorts another's headers into groups: none of them stands under two of its own."""
        parents: defaultdict[str, set[str]] = defaultdict(set)
        for headers in self.over.values() if outer.axis == inner.axis else ():
            pair = [header for header in headers if header.line in (outer, inner)]
            if len(pair) == 2 and pair[0].line == outer:
                parents[name_key(pair[1].text)].add(name_key(pair[0].text))
        sorts = all(len(its) == 1 for its in parents.values()) and len(self.cells[outer]) < len(self.cells[inner])
        return bool(parents) and sorts
