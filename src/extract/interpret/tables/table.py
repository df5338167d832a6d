"""A table in its place: its roles, its caption, the text around it, and whether it holds results at all."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property

from extract.domain.extraction import CellRole, Table, TableCell
from extract.interpret.scope import Scope
from extract.interpret.tables.cells import free_numbers
from extract.interpret.tables.header_lines import HeaderLines
from extract.interpret.tables.owners import TableOwners
from extract.interpret.tables.roles import Roles
from extract.read.blocks import Cell, Grid

_MEASURED = re.compile(r"\d[.,]\d|%")
_BRACKETS = re.compile(r"^[a-h]\)|\s*\(.*?\)")
_PUZZLING = 3  # measured numbers
NOT_UNDERSTOOD = "not understood"


class TableInContext:
    def __init__(self, table_id: str, grids: list[Grid], scope: Scope) -> None:
        self.id, self.scope, self._words, self.is_chart = table_id, scope, scope.vocabulary, grids[0].chart
        self.roles = Roles(grids, scope.vocabulary)
        self.lines = HeaderLines(self.roles)
        self.caption = next((grid.caption for grid in grids if grid.caption), None)
        corner = " ".join(self.roles.title(column) for column in self.roles.stub_columns)
        around, title = scope.outline.around(grids[0], self.caption), _BRACKETS.sub("", grids[0].title).strip(" .:")
        self.around = replace(around, corner=corner, chart_title=title, is_a_facet=grids[0].is_a_facet)
        self.owners = TableOwners(self.lines, self.around, scope)

    @cached_property
    def _is_labelled_as_results(self) -> bool:
        """Whether its caption or its headers name a metric or evaluations."""
        words, around = self._words, self.around
        headers = [text for line in self.lines.cells for text in self.lines.texts(line)]
        measured = words.measures.in_any([around.caption, around.corner, *headers])
        return bool(
            measured
            or (words.evaluation_headers.search(around.corner) and (self.owners.line or self.measured_numbers))
            or any(map(self.roles.is_verdict, self.roles.cells))
        )

    @cached_property
    def plainly_holds_results(self) -> bool:
        """Whether it is labelled as results, or gives models' measured numbers outside a section on their making."""
        words, around = self._words, self.around
        introduced = words.result_words.in_any([around.caption, *around.headings[-2:]])
        on_the_making = words.making_sections.in_any([around.name, *around.headings]) and not introduced
        if self._is_named_as_another_kind:
            return False
        if not self.owners.line:
            return self._is_labelled_as_results and not on_the_making
        return self._is_labelled_as_results or (not on_the_making and (introduced or self.measured_numbers > 0))

    @property
    def may_hold_results(self) -> bool:
        """Whether it is worth reading at all. Models' percentages are, even under a heading such as "Distribution"."""
        roles, words = self.roles, self._words
        if not roles.header_rows and all(map(roles.results, roles.cells)):  # a bare block of numbers, as in a heat map
            return False
        if self._is_named_as_another_kind:
            return bool(self.owners.line and not self.caption) and any("%" in cell.text.string for cell in roles.cells)
        if self._is_labelled_as_results or self.owners.line:
            return True
        nearby = (text for text in self.around.nearby if words.result_words.search(text))
        hinted = self.owners.is_named_outside or any(map(self.scope.names.mentions, nearby))
        return (
            hinted and bool(roles.stub_columns and self.measured_numbers) and (self.is_chart or not self._is_a_figure())
        )

    @cached_property
    def measured_numbers(self) -> int:
        return sum(bool(self.roles.results(cell) and _MEASURED.search(cell.text.string)) for cell in self.roles.cells)

    def is_puzzling(self) -> bool:
        """Whether it is full of measured numbers, and says nothing of being another kind of table."""
        other_kind = self._is_a_figure() or self._words.not_result_tables.search(self.around.caption or self._heading)
        return self.measured_numbers >= _PUZZLING and not other_kind

    @property
    def _heading(self) -> str:
        return "".join(self.around.headings[-1:])

    @cached_property
    def _is_named_as_another_kind(self) -> bool:
        title, words = self.around.caption_title or self._heading, self._words
        named = words.not_result_tables.search(self.around.name or self._heading)
        return named is not None and not (words.result_verbs.search(title) or words.measures.search(title))

    def _is_a_figure(self) -> bool:
        return self.caption is not None and self.caption.kind == "figure"

    def footnote(self, cells: list[Cell]) -> str | None:
        """The notes that these cells' marks refer to."""
        marks = dict.fromkeys(mark for cell in cells for mark in cell.text.marks)
        notes = (
            self.scope.outline.footnote(mark, self.roles.grids[0]) or self._note_in_caption(mark) for mark in marks
        )
        return " ".join(filter(None, notes)) or None

    def _note_in_caption(self, mark: str) -> str | None:
        for at, word in enumerate(self.caption.text.words if self.caption else ()):
            if self.caption and (
                mark in word.marks or (not mark.isalnum() and word.text.lstrip("(“").startswith(mark))
            ):
                string = self.caption.text.string
                return string[string.rfind(". ", 0, self.caption.text.start_of(at)) + 1 :].partition(". ")[0].strip()
        return None

    def record(self, read: Collection[tuple[int | None, int | None]], excluded: Mapping[Cell, str]) -> Table:
        """The table for the reviewer. Each number of its body is in a cell that was `read`, or has its exclusion."""
        unread = (cell for cell in self.roles.cells if (cell.row, cell.column) not in read)
        reasons = {cell: excluded.get(cell) or self._why_not(cell) for cell in unread}
        cells = tuple(self._cell_record(cell, reasons.get(cell)) for cell in self.roles.cells)
        caption = self.caption.text.string if self.caption else ""
        return Table(id=self.id, page=cells[0].page, caption=caption, section=self.around.section, cells=cells)

    def _why_not(self, cell: Cell) -> str | None:
        if self.roles.cell_roles[cell] is not CellRole.BODY or not free_numbers(cell.text.string):
            return None
        in_words = cell.column not in self.roles.value_columns and not self.roles.results(cell)
        return "part of a description" if in_words or not _MEASURED.search(cell.text.string) else NOT_UNDERSTOOD

    def _cell_record(self, cell: Cell, excluded: str | None) -> TableCell:
        place = cell.text.locate()
        return TableCell(
            row=cell.row,
            column=cell.column,
            rows=cell.rows,
            columns=cell.columns,
            text=cell.text.string,
            role=self.roles.cell_roles[cell],
            page=place.page if place else None,
            bbox=place.box.rounded() if place else None,
            excluded=excluded,
            bar=cell.bar.rounded() if cell.bar else None,
        )
