"""The slots of a table: each place in its body, with all that its headers say of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from extract.interpret.reading import Header
from extract.interpret.tables.cells import LENGTH
from extract.interpret.tables.exclusions import excluded_by
from extract.interpret.tables.header_lines import HeaderLine, PlacedHeader
from extract.interpret.tables.labels import part_of, styled_parts
from extract.interpret.tables.model_headers import CITATION
from extract.interpret.tables.owners import Whose
from extract.interpret.tables.roles import BodyRow
from extract.interpret.tables.table import TableInContext
from extract.read.blocks import Cell
from extract.read.grids.phrases import is_blank

_DESCRIPTION_WORDS = 9


@dataclass(frozen=True, slots=True)
class Slot:
    cell: Cell
    row: BodyRow
    column: int
    whose: Whose
    labels: list[Header]
    headers: list[PlacedHeader]
    """All that stand over and beside it, the model's included."""

    @property
    def shared(self) -> bool:
        """Its cell starts in another slot, and spans this one too."""
        return (self.cell.row, self.cell.column) != (self.row.index, self.column)


class Slots:
    """The slots of a table that can hold results. `excluded` gives the reason for each cell that is left out."""

    def __init__(self, table: TableInContext) -> None:
        self._roles, self._lines, self._owners = table.roles, table.lines, table.owners
        self._table, self._words = table, table.scope.vocabulary
        self._telling = self._lines_that_tell_rows_apart()
        self._descriptions = set(filter(self._is_description, self._lines.cells))
        self._labels = {
            PlacedHeader(line, cell): self._labels_of(line, at)
            for line, cells in self._lines.cells.items()
            for at, cell in enumerate(cells)
        }
        for header in (header for header in self._labels if self._groups_models(header.line)):
            self._labels[header] = [replace(label, groups_models=True) for label in self._labels[header]]
        self.excluded: dict[Cell, str] = {}

    def __iter__(self) -> Iterator[Slot]:
        """A cell that spans several slots is one result, unless it serves two models."""
        served = set()
        for (row, column), headers in self._lines.over.items():
            slot = self._slot(row, column, [header for header in headers if self._says_something(header)])
            if slot and (slot.cell, slot.whose.named.model) not in served:
                served.add((slot.cell, slot.whose.named.model))
                yield slot

    def _slot(self, row: BodyRow, column: int, headers: list[PlacedHeader]) -> Slot | None:
        cell = self._roles.at(row.index, column)
        if not cell:
            return None
        for header in headers:
            if reason := excluded_by(header, cell, self._table):
                self.excluded[cell] = reason
                return None
        whose, others = self._owners.whose(headers)
        labels = [
            _for_column(label, header, column) if header is headers[-1] else label
            for header in others
            if _covers(header, cell)
            for label in self._labels[header]
        ]
        axis = self._owners.line.axis if self._owners.line else "column"
        labels += [Header(text, axis) for text in whose.named.rest]
        return Slot(cell, row, column, whose, labels, headers)

    def _says_something(self, header: PlacedHeader) -> bool:
        """Whether the header is no description, or one of a few words on how the test was run."""
        few_words = len(header.cell.text.words) <= _DESCRIPTION_WORDS
        is_setting = (
            self._words.conditions.make_up(" ".join(header.text.split()[:2]))
            or self._words.measures.search(header.text)
            or header.line in self._telling
        )
        return header.line not in self._descriptions or bool(few_words and is_setting)

    def _labels_of(self, line: HeaderLine, at: int) -> list[Header]:
        """The labels that one header of a line gives. A row such as "+ jailbreak" keeps that of the row above too."""
        cells = self._lines.cells[line]
        text, title = cells[at].text, self._lines.title(line).lstrip("# ")
        parent = next((row for row in range(at, -1, -1) if not cells[row].text.string.startswith("+")), None)
        if text.string.startswith("+ ") and parent is not None:
            return [*self._labels_of(line, parent), Header(text.string, line.axis)]
        is_length = line.number > 0 and line.axis == "row" and LENGTH.fullmatch(text.string)
        aside = (
            is_length
            or self._words.not_results.make_up(title)
            or (self._words.sample_headers.make_up(title) and not any(map(str.isalpha, text.string)))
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

    def _groups_models(self, line: HeaderLine) -> bool:
        """Whether the line only sorts the models, as "Open" and "Proprietary" do, or names them."""
        models = self._owners.line
        sorts = models is not None and len(self._lines.cells[line]) > 1 and self._lines.groups(line, models)
        return sorts or line == models

    def _lines_that_tell_rows_apart(self) -> set[HeaderLine]:
        """The stub columns without which two rows would be the same."""
        first = self._roles.value_columns[:1]
        rows = [self._lines.over[row, column] for row in self._roles.body for column in first]

        def distinct(without: HeaderLine | None) -> int:
            return len({tuple(header.text for header in row if header.line != without) for row in rows})

        return {line for line in self._lines.cells if line.axis == "row" and distinct(line) < distinct(None)}

    def _is_description(self, line: HeaderLine) -> bool:
        if line.axis == "column" or line.number <= 0:
            return False
        lengths = [len(cell.text.words) for cell in self._lines.cells[line]]
        wordy = max(lengths) > 3 * _DESCRIPTION_WORDS or sum(lengths) > _DESCRIPTION_WORDS * len(lengths)
        return wordy or self._words.description_headers.search(self._lines.title(line)) is not None


def _for_column(label: Header, header: PlacedHeader, column: int) -> Header:
    """Where "a | b" stands over two columns with no headers of their own, each takes its part."""
    cell = header.cell
    part = part_of(label.text, column - cell.column, cell.columns) if cell.columns > 1 else None
    return replace(label, text=part) if part and header.line.axis == "column" else label


def _covers(header: PlacedHeader, cell: Cell) -> bool:
    """Whether the header holds for all the rows that the cell spans."""
    line, own = header
    return line.axis == "column" or line.number < 0 or own.rows >= cell.rows or own.row < cell.row
