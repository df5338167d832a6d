"""The rows of a csv file or of a workbook's tab, and what can be wrong with them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from extract.domain.errors import CardledgerError

MOST_MEGABYTES = 30
MOST_UNPACKED_MEGABYTES = 100
MOST_ROWS = 20_000
MOST_COLUMNS = 200
HEAD = 50
"""The header is among this many rows that are not empty."""


class WorksheetError(CardledgerError):
    """A file cannot be used as a worksheet, or a cell of it cannot be trusted."""


class RowProblem(NamedTuple):
    row: int
    message: str


class SheetCell(NamedTuple):
    text: str = ""
    kind: Literal["text", "number", "date", "unknown"] = "unknown"
    """A workbook says what its cells hold. A csv file does not: any cell may have been a number on the way."""


class SheetRow(NamedTuple):
    number: int
    """As the spreadsheet shows it."""
    cells: tuple[SheetCell, ...]

    def at(self, column: int | None) -> SheetCell:
        return self.cells[column] if column is not None and column < len(self.cells) else SheetCell()

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(cell.text for cell in self.cells)


@dataclass(frozen=True)
class SheetTab:
    name: str
    """Of the tab; empty for csv."""
    lines: Sequence[SheetRow]

    def below(self, header: SheetRow) -> list[SheetRow]:
        """The rows below the header, without the repeats of it that come of pasting sheets together."""
        return [line for line in self.lines if line.number > header.number and line.texts != header.texts]


def lines_of(rows: Iterable[list[SheetCell]]) -> Iterator[SheetRow]:
    """The rows that are not empty, for as long as they keep within the limits."""
    count = 0
    for number, cells in enumerate(rows, 1):
        while cells and not cells[-1].text:
            cells.pop()
        count += bool(cells)
        if len(cells) > MOST_COLUMNS:
            raise WorksheetError(
                f"Row {number} has more than {MOST_COLUMNS} columns. Delete those that are not needed."
            )
        if count > MOST_ROWS + HEAD:
            raise WorksheetError(f"The sheet has more than {MOST_ROWS:,} rows. Split it.")
        if cells:
            yield SheetRow(number, tuple(cells))


def tidy(text: str) -> str:
    """A cell's text without surrounding space, invisible characters, or the apostrophe that marks it as text."""
    return text.replace("\u200b", "").replace("\xa0", " ").strip().removeprefix("'").strip()
