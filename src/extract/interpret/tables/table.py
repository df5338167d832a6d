"""A table in its place: its roles, its caption, the text around it, and whether it holds results at all."""

import re
from dataclasses import replace
from functools import cached_property

from extract.domain import extraction
from extract.interpret.scope import Scope
from extract.interpret.tables.owners import Attribution
from extract.interpret.tables.roles import Roles
from extract.read.blocks import Cell, Grid

_MEASURED = re.compile(r"\d[.,]\d|%")


class TableInContext:
    def __init__(self, table_id: str, grids: list[Grid], scope: Scope) -> None:
        self.id, self.scope, self._words = table_id, scope, scope.vocabulary
        self.roles = Roles(grids, scope.vocabulary)
        self.attribution = Attribution(self.roles, scope.names, scope.vocabulary, scope.subjects)
        self.caption = next((grid.caption for grid in grids if grid.caption), None)
        corner = " ".join(self.roles.title(column) for column in self.roles.stub_columns)
        self.around = replace(scope.outline.around(grids[0], self.caption), corner=corner)

    @cached_property
    def plainly_holds_results(self) -> bool:
        """Its headers name models, evaluations or metrics."""
        headers = [cell.text.string for cells in self.attribution.lines.values() for cell in cells]
        measured = self._words.measures.in_any([self.around.caption, self.around.corner, *headers])
        titled = self._words.evaluation_headers.search(self.around.corner)
        return bool(self.attribution.line or measured or titled or any(map(self.roles.is_verdict, self.roles.cells)))

    @property
    def may_hold_results(self) -> bool:
        words, names = self._words, self.scope.names
        if self._is_of_another_kind():
            return False
        introduced = any(words.result_words.search(text) and names.mentions(text) for text in self.around.nearby)
        hinted = bool(self.roles.stub_columns) and (introduced or bool(self.named_outside))
        return self.plainly_holds_results or (hinted and not self._is_a_figure())

    def is_puzzling(self) -> bool:
        """It is full of measured numbers, and says nothing of being another kind of table."""
        numbers = [cell.text.string for cell in self.roles.cells if self.roles.entries(cell)]
        other_kind = self._is_a_figure() or self._words.not_result_tables.search(self.around.caption or self._heading)
        return sum(bool(_MEASURED.search(number)) for number in numbers) >= 3 and not other_kind

    @property
    def _heading(self) -> str:
        return "".join(self.around.headings[-1:])

    def _is_of_another_kind(self) -> bool:
        """Its name says so, or it is a bare block of numbers, as in a heat map."""
        title, words = self.around.caption.partition(". ")[0] or self._heading, self._words
        named = words.not_result_tables.search(self.around.name or self._heading)
        bare = not self.roles.header_rows and all(self.roles.entries(cell) for cell in self.roles.cells)
        return bare or (named is not None and not (words.result_verbs.search(title) or words.measures.search(title)))

    def _is_a_figure(self) -> bool:
        return self.caption is not None and self.caption.kind == "figure"

    @cached_property
    def named_outside(self) -> list[str]:
        """The models that the corner, or else the caption, names."""
        names = self.scope.names
        in_caption = dict.fromkeys(mention.name for mention in names.in_sentence(self.around.caption))
        return names.named_in(self.around.corner) or list(in_caption)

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

    def record(self) -> extraction.Table:
        cells = tuple(map(self._cell_record, self.roles.cells))
        caption = self.caption.text.string if self.caption else ""
        return extraction.Table(
            id=self.id, page=cells[0].page, caption=caption, section=self.around.section, cells=cells
        )

    def _cell_record(self, cell: Cell) -> extraction.TableCell:
        place = cell.text.locate()
        return extraction.TableCell(
            row=cell.row,
            column=cell.column,
            rows=cell.rows,
            columns=cell.columns,
            text=cell.text.string,
            role=self.roles.cell_roles[cell],
            page=place.page if place else None,
            bbox=place.box.rounded() if place else None,
        )
