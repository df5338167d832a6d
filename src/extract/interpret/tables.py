"""A table becomes readings."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from extract.domain.candidate import Given, Origin
from extract.domain.flags import Flag
from extract.domain.names import name_key
from extract.domain.quantity import Quantity, Unit
from extract.domain.vocabulary import Vocabulary
from extract.interpret import directions
from extract.interpret.attribution import CITATION, Attribution, Line, Whose, headers_of
from extract.interpret.cells import Entry, as_two
from extract.interpret.labels import for_entry, styled_parts
from extract.interpret.models import ModelNames
from extract.interpret.outline import Outline
from extract.interpret.reading import Header, Reading, position_of
from extract.interpret.roles import BodyRow, Roles
from extract.interpret.units import is_out_of_range, unit_of
from extract.read.blocks import Cell
from extract.read.grids.phrases import is_blank

_SIZE = re.compile(r"[\d.,]+ ?[BT]")
_DESCRIPTION_WORDS = 9


@dataclass
class TableReader:
    id: str
    roles: Roles
    outline: Outline
    names: ModelNames
    vocabulary: Vocabulary
    subjects: tuple[str, ...]

    def __post_init__(self) -> None:
        self.caption = next((grid.caption for grid in self.roles.grids if grid.caption), None)
        corner = " ".join(self.roles.title(column) for column in self.roles.stub_columns)
        self.around = replace(self.outline.around(self.roles.grids[0], self.caption), corner=corner)
        self._peers_of: dict[tuple[int | None, int | None], list[Quantity]] = {}
        self.attribution = Attribution(self.roles, self.names, self.vocabulary, self.subjects)

    @cached_property
    def holds_results(self) -> bool:
        words, around = self.vocabulary, self.around
        name = around.name or "".join(around.headings[-1:])
        if words.not_result_tables.search(name) and not (
            words.result_words.search(name) or words.measures.search(name)
        ):
            return False
        if self.attribution.line or self._speaks_of_results or any(map(self.roles.is_verdict, self.roles.cells)):
            return True
        charted = self.caption is not None and self.caption.kind == "figure"
        introduced = any(words.result_words.search(text) and self.names.mentions(text) for text in around.nearby)
        return not charted and bool(self.roles.stub_columns) and (introduced or bool(self._named_outside))

    @cached_property
    def _speaks_of_results(self) -> bool:
        headers = [cell.text.string for cells in self.attribution.lines.values() for cell in cells]
        titled = self.vocabulary.evaluation_headers.search(self.around.corner) is not None
        return titled or self.vocabulary.measures.in_any([self.around.caption, self.around.corner, *headers])

    def is_puzzling(self) -> bool:
        """It gave no results, yet it is full of measured numbers and says nothing of being another kind of table."""
        measured = sum(
            bool(re.search(r"\d[.,]\d|%", cell.text.string)) for cell in self.roles.cells if self.roles.entries(cell)
        )
        charted = self.caption is not None and self.caption.kind == "figure"
        return (
            measured >= 3
            and not charted
            and not self.vocabulary.not_result_tables.search(self.around.caption or "".join(self.around.headings[-1:]))
        )

    def readings(self) -> list[Reading]:
        if not self.holds_results:
            return []
        readings = [
            reading
            for row in self.roles.body
            for column in self.roles.value_columns
            if (cell := self.roles.at(row.index, column))
            for reading in self._of_cell(cell, row, column)
        ]
        _flag_twins(readings)
        return readings

    def _of_cell(self, cell: Cell, row: BodyRow, column: int) -> Iterator[Reading]:
        headers = [entry for entry in headers_of(self.roles, row, column) if not self._is_description(entry[0])]
        whose, others = self.attribution.whose(headers)
        if (cell.row, cell.column) != (row.index, column) and whose.model == self._first_model(cell):
            return  # a cell that spans several is one result, unless it serves two models
        if any(self._is_no_result(header, cell) for _, header in headers):
            return
        labels = [
            label for line, header in others if _covers(header, cell, line) for label in self._labels(line, header)
        ]
        axis = self.attribution.line.axis if self.attribution.line else "column"
        labels += [Header(text, axis) for text in whose.rest]
        cells = [cell, *(header for _, header in headers)]
        readings = [
            self._number(cell, entry, whose, for_entry(entry, labels, self.around.caption), row, column)
            for entry in map(self._with_condition, self._entries(cell))
        ]
        if self.roles.is_verdict(cell):
            readings.append(self._reading(cell, (0, len(cell.text.string)), whose, labels, row, column))
            readings[-1].given = Given.CATEGORY
        for reading in readings:
            reading.footnote = self._footnote(cells)
            reading.direction = reading.direction or directions.in_text(reading.footnote or "")
            reading.flags |= {word.doubt for each in cells for word in each.text.words if word.doubt}
            yield reading

    def _first_model(self, cell: Cell) -> str | None:
        row = next((row for row in self.roles.body if row.index == cell.row), None)
        return self.attribution.whose(headers_of(self.roles, row, cell.column))[0].model if row else None

    def _labels(self, line: Line, cell: Cell) -> list[Header]:
        """A row such as "+ jailbreak" keeps the label of the row above it too."""
        titled = self.vocabulary.evaluation_headers.search(self.attribution.title(line)) is not None
        number = line.number + (100 if line.axis == "column" else 50)
        earlier = self.attribution.lines[line][: self.attribution.lines[line].index(cell)]
        parent = next((other for other in reversed(earlier) if not other.text.string.startswith("+")), None)
        if parent and cell.text.string.startswith("+ "):
            return [*self._labels(line, parent), Header(cell.text.string, line.axis)]
        title = self.attribution.title(line).lstrip("# ")
        if is_blank(cell.text.string):
            return []
        if self.vocabulary.not_results.make_up(title) and not self.vocabulary.setting_headers.make_up(title):
            return []
        if title and not any(map(str.isalpha, cell.text.string)):
            return [
                Header(
                    f"{cell.text.string}-shot" if "shot" in title.lower() else f"{title}: {cell.text.string}", line.axis
                )
            ]
        parts = [(bare, main) for text, main in styled_parts(cell.text) if (bare := CITATION.sub("", text))]
        lines = tuple(cell.text.string[start:end].strip() for start, end in cell.text.line_spans()) * (len(parts) == 1)
        return [
            Header(text, line.axis, number, titled, lines) if main else Header(text, line.axis) for text, main in parts
        ]

    def _with_condition(self, entry: Entry) -> Entry:
        """A remark that says how the test was run is a label: "86.8% (5-shot)"."""
        return replace(entry, named=True) if self.vocabulary.conditions.search(entry.words) else entry

    def _entries(self, cell: Cell) -> list[Entry]:
        entries = self.roles.entries(cell)
        fraction = len(entries) == 1 and entries[0].quantity.denominator and "/" in entries[0].quantity.printed
        if fraction:
            column = [
                self.roles.entries(other)
                for other in self.roles.cells
                if other.column == cell.column or other.row == cell.row
            ]
            if any(entry.slots == 2 for entries in column for entry in entries):
                return as_two(entries[0], cell.text.string)
        return entries

    def _number(
        self, cell: Cell, entry: Entry, whose: Whose, labels: list[Header], row: BodyRow, column: int
    ) -> Reading:
        quantity, texts = entry.quantity, [label.text for label in labels]
        may_differ = quantity.signed or not quantity.value or any(text in "Δ∆" for text in texts)
        difference = bool(whose.baseline) or (may_differ and self.vocabulary.differences.in_any(texts))
        reading = self._reading(cell, quantity.digits, whose, labels, row, column)
        reading.printed, reading.quantity = quantity.printed, quantity
        reading.unit = unit_of(
            quantity, texts, self.around, self._peers(row, column), self.vocabulary, difference=difference
        )
        reading.remark = entry.words if entry.words and not entry.named else None
        reading.direction = directions.in_headers([self.around.corner, *texts]) or directions.in_text(
            self.around.caption, texts
        )
        doubts = {
            Flag.MAYBE_NO_RESULT: not (self.attribution.line or self._speaks_of_results),
            Flag.RANGE: is_out_of_range(quantity.value, reading.unit),
            Flag.CELL: bool(reading.remark and re.search(r"\d", reading.remark)),
        }
        reading.flags |= {flag for flag, doubted in doubts.items() if doubted}
        return reading

    def _reading(
        self, cell: Cell, span: tuple[int, int], whose: Whose, labels: list[Header], row: BodyRow, column: int
    ) -> Reading:
        place = cell.text.locate(*span)
        shared = (cell.row, cell.column) != (row.index, column)
        reading = Reading(
            origin=Origin.IMAGE if any(word.doubt is Flag.OCR for word in cell.text.words) else Origin.TABLE,
            printed=cell.text.string[slice(*span)],
            place=place,
            position=(*position_of(place, self.id, cell.row, cell.column, span[0]), *[whose.model] * shared),
            around=self.around,
            context=self.caption.text.string if self.caption else "",
            model=whose.model,
            baseline=whose.baseline,
            headers=tuple(labels),
            table=self.id,
            row=cell.row,
            column=cell.column,
        )
        if not whose.model:
            self._attribute_from_outside(reading)
        headless = not self.roles.over(column, row.head) and len(self.roles.value_columns) > 1
        doubts = {
            Flag.MODEL_UNSURE: self.attribution.contested or self.attribution.by_shape_alone,
            Flag.JOIN: self.roles.doubtful_from is not None and cell.row >= self.roles.doubtful_from,
            Flag.HEADER: headless or cell.columns > 1,
        }
        reading.flags |= {flag for flag, doubted in doubts.items() if doubted}
        return reading

    def _peers(self, row: BodyRow, column: int) -> list[Quantity]:
        """The numbers that are of one kind with it: the other models' on the same thing, or all where those say nothing."""
        across = self.attribution.line is not None and self.attribution.line.axis == "column"
        key = (row.index, None) if across else (None, column)
        if key not in self._peers_of:
            cells = (
                [self.roles.at(row.index, other) for other in self.roles.value_columns]
                if across
                else [self.roles.at(other.index, column) for other in self.roles.body]
            )
            peers = [entry.quantity for cell in cells for entry in self.roles.entries(cell)]
            if all(peer.printed in ("0", "1") for peer in peers):
                peers = [
                    e.quantity
                    for cell in self.roles.cells
                    if cell.column in self.roles.value_columns
                    for e in self.roles.entries(cell)
                ]
            self._peers_of[key] = peers
        return self._peers_of[key]

    @cached_property
    def _named_outside(self) -> list[str]:
        """The models that the corner, or else the caption, names."""
        for text in (self.around.corner, self.around.caption):
            if mentions := [mention.name for mention in self.names.mentions(text) if mention.versioned]:
                return list(dict.fromkeys(mentions))
        return []

    def _attribute_from_outside(self, reading: Reading) -> None:
        nearby = [m.name for text in self.around.nearby[:1] for m in self.names.mentions(text) if m.versioned]
        options = self._named_outside or list(dict.fromkeys([*nearby, *self.subjects]))
        if not options:
            reading.flags.add(Flag.NO_MODEL)
            return
        reading.model, reading.other_models = options[0], tuple(options[1:4])
        if len(options) > 1 or self.attribution.line:
            reading.flags.add(Flag.MODEL_UNSURE)

    def _is_description(self, line: Line) -> bool:
        if line.axis == "column" or line.number <= 0:
            return False
        lengths = [len(cell.text.words) for cell in self.attribution.lines[line]]
        title = self.attribution.title(line)
        titled = self.vocabulary.description_headers.search(title) or max(lengths) > 3 * _DESCRIPTION_WORDS
        return bool(titled) or sum(lengths) > _DESCRIPTION_WORDS * len(lengths)

    def _is_no_result(self, header: Cell, cell: Cell) -> bool:
        """A size or a setting among the results."""
        text = re.sub(r"\(.*?\)", "", header.text.string).strip()
        if text.startswith("#") or self.vocabulary.not_results.make_up(text) or _SIZE.fullmatch(cell.text.string):
            return True
        whole = re.fullmatch(r"[\d,]+[kK]?", cell.text.string) is not None
        return whole and any(found.end() == len(text) for found in self.vocabulary.not_results.find(text))

    def _footnote(self, cells: list[Cell]) -> str | None:
        marks = dict.fromkeys(mark for cell in cells for mark in cell.text.marks)
        notes = [self.outline.footnote(mark, self.roles.grids[0]) or self._note_in_caption(mark) for mark in marks]
        return " ".join(filter(None, notes)) or None

    def _note_in_caption(self, mark: str) -> str | None:
        words = self.caption.text.words if self.caption else []
        at = next(
            (
                at
                for at, word in enumerate(words)
                if mark in word.marks
                or word.text.strip("()“”") == mark
                or (not mark.isalnum() and word.text.startswith(mark))
            ),
            None,
        )
        if at is None or not self.caption:
            return None
        string, start = self.caption.text.string, self.caption.text.start_of(at)
        return string[string.rfind(". ", 0, start) + 1 :].partition(". ")[0].strip()


def _covers(header: Cell, cell: Cell, line: Line) -> bool:
    """A value that spans several rows is told by no header that holds for only some of them."""
    return line.axis == "column" or line.number < 0 or header.rows >= cell.rows or header.row < cell.row


def _flag_twins(readings: list[Reading]) -> None:
    """Two values of a table with the same model and labels show that a header was lost."""

    def key(reading: Reading) -> tuple[object, ...]:
        return (
            reading.model,
            reading.baseline,
            reading.unit is Unit.COUNT,
            *(name_key(header.text) for header in reading.headers),
        )

    counts = Counter(map(key, readings))
    cells = Counter((key(reading), reading.row, reading.column) for reading in readings)
    for reading in readings:
        if counts[key(reading)] > 1:
            reading.flags.add(Flag.CELL if cells[key(reading), reading.row, reading.column] > 1 else Flag.HEADER)
