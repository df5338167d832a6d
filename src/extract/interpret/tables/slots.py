"""A slot is a place in a table's body, with all that its headers say of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from extract.interpret.reading import Header
from extract.interpret.tables.cells import SIZE
from extract.interpret.tables.labels import styled_parts
from extract.interpret.tables.owners import CITATION, HeaderLine, Whose, headers_of
from extract.interpret.tables.roles import BodyRow
from extract.interpret.tables.table import TableInContext
from extract.read.blocks import Cell
from extract.read.grids.phrases import is_blank

_WHOLE = re.compile(r"[\d,]+")
_DESCRIPTION_WORDS = 9


@dataclass(frozen=True, slots=True)
class Slot:
    cell: Cell
    row: BodyRow
    column: int
    whose: Whose
    labels: list[Header]
    header_cells: list[Cell]

    @property
    def shared(self) -> bool:
        """Its cell starts in another slot, and spans this one too."""
        return (self.cell.row, self.cell.column) != (self.row.index, self.column)


class Slots:
    """Those of a table that can hold results."""

    def __init__(self, table: TableInContext) -> None:
        self._roles, self._attribution, self._words = table.roles, table.attribution, table.scope.vocabulary
        self._descriptions = set(filter(self._is_description, self._attribution.lines))
        self._telling = self._lines_that_tell_rows_apart()
        self._labels = {
            (line, cell): self._labels_of(line, cells, at)
            for line, cells in self._attribution.lines.items()
            for at, cell in enumerate(cells)
        }

    def __iter__(self) -> Iterator[Slot]:
        """A cell that spans several slots is one result, unless it serves two models."""
        served = set()
        for row in self._roles.body:
            for column in self._roles.value_columns:
                slot = self._slot(row, column)
                if slot and (slot.cell, slot.whose.model) not in served:
                    served.add((slot.cell, slot.whose.model))
                    yield slot

    def _slot(self, row: BodyRow, column: int) -> Slot | None:
        cell = self._roles.at(row.index, column)
        headers = [entry for entry in headers_of(self._roles, row, column) if entry[0] not in self._descriptions]
        if not cell or any(self._is_no_result(header, cell) for _, header in headers):
            return None
        whose, others = self._attribution.whose(headers)
        labels = [
            label for line, header in others if _covers(header, cell, line) for label in self._labels[line, header]
        ]
        axis = self._attribution.line.axis if self._attribution.line else "column"
        labels += [Header(text, axis) for text in whose.rest]
        return Slot(cell, row, column, whose, labels, [header for _, header in headers])

    def _labels_of(self, line: HeaderLine, cells: list[Cell], at: int) -> list[Header]:
        """A row such as "+ jailbreak" keeps the label of the row above it too."""
        text, title = cells[at].text, self._attribution.title(line).lstrip("# ")
        parent = next((row for row in range(at, -1, -1) if not cells[row].text.string.startswith("+")), None)
        if text.string.startswith("+ ") and parent is not None:
            return [*self._labels_of(line, cells, parent), Header(text.string, line.axis)]
        aside = self._words.not_results.make_up(title) or (
            line.number > 0 and line.axis == "row" and SIZE.fullmatch(text.string)
        )
        if is_blank(text.string) or (aside and line not in self._telling):
            return []
        if title and not any(map(str.isalpha, text.string)):
            return [Header(f"{text.string}-shot" if "shot" in title.lower() else f"{title}: {text.string}", line.axis)]
        parts = [(bare, main) for part, main in styled_parts(text) if (bare := CITATION.sub("", part))]
        lines = tuple(text.string[start:end].strip() for start, end in text.line_spans()) if len(parts) == 1 else ()
        return [
            Header(part, line.axis, line.number, title, lines) if main else Header(part, line.axis)
            for part, main in parts
        ]

    def _lines_that_tell_rows_apart(self) -> set[HeaderLine]:
        """A size or a length is a label only where rows are otherwise the same."""
        columns = self._roles.value_columns[:1]
        rows = [headers_of(self._roles, row, column) for row in self._roles.body for column in columns]

        def distinct(without: HeaderLine | None) -> int:
            return len({tuple(cell.text.string for line, cell in row if line != without) for row in rows})

        return {line for line in self._attribution.lines if line.axis == "row" and distinct(line) < distinct(None)}

    def _is_description(self, line: HeaderLine) -> bool:
        if line.axis == "column" or line.number <= 0:
            return False
        lengths = [len(cell.text.words) for cell in self._attribution.lines[line]]
        wordy = max(lengths) > 3 * _DESCRIPTION_WORDS or sum(lengths) > _DESCRIPTION_WORDS * len(lengths)
        return wordy or self._words.description_headers.search(self._attribution.title(line)) is not None

    def _is_no_result(self, header: Cell, cell: Cell) -> bool:
        """A size or a setting among the results."""
        text = re.sub(r"\(.*?\)", "", header.text.string).strip()
        if header.columns > 1 and header.column:  # "Context length" over 4K, 8K and 16K heads results
            return False
        if (
            self._roles.heads_intervals(header)
            or text.startswith("#")
            or self._words.not_results.make_up(text)
            or SIZE.fullmatch(cell.text.string)
        ):
            return True
        whole = _WHOLE.fullmatch(cell.text.string) is not None
        return whole and any(found.end() == len(text) for found in self._words.not_results.find(text))


def _covers(header: Cell, cell: Cell, line: HeaderLine) -> bool:
    """A value that spans several rows is told by no header that holds for only some of them."""
    return line.axis == "column" or line.number < 0 or header.rows >= cell.rows or header.row < cell.row
