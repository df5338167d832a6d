"""A cell's results as its table explains them: a slash may be a fraction or a pair, and brackets a second result."""

from dataclasses import replace
from functools import cached_property

from extract.interpret.tables.cells import CellResult, as_two, free_numbers
from extract.interpret.tables.labels import pair_in, part_of, said_of_brackets
from extract.interpret.tables.slots import Slot
from extract.interpret.tables.table import TableInContext

_MOST_WORDS = 8
_LABEL = 100  # characters


class CellResults:
    def __init__(self, table: TableInContext) -> None:
        self._around, self._roles, self._words = table.around, table.roles, table.scope.vocabulary
        pairs = [cell for cell in self._roles.cells if any(each.slots == 2 for each in self._roles.results(cell))]
        self._with_pairs = {line for cell in pairs for line in (("row", cell.row), ("column", cell.column))}

    def of(self, slot: Slot, kin: list[Slot]) -> list[CellResult]:
        """`kin` are the slots that give the other models' results on the same thing."""
        results = self._roles.results(slot.cell)
        if not results:
            return self._among_words(slot)
        if len(results) == 1 and results[0].quantity.denominator and "/" in results[0].quantity.printed:
            return self._fraction_or_pair(results[0], slot, kin)
        return [each for result in results for each in self._with_its_remark(result)]

    def _among_words(self, slot: Slot) -> list[CellResult]:
        """The measured numbers of a short cell that is no plain result. Only "about 87%" is understood."""
        string = slot.cell.text.string
        measured = [each for each in free_numbers(string) if each.unit or "." in each.printed]
        if len(slot.cell.text.words) > _MOST_WORDS:
            return []
        if len(measured) == 1 and string.endswith(measured[0].printed):
            before = string[: measured[0].span[0]]
            bounds = (bound for bound, phrases in self._words.bounds.items() if phrases.make_up(before))
            if bound := next(bounds, None):
                return [CellResult(replace(measured[0], bound=bound), before.strip())]
        return [CellResult(each, string, explained=False) for each in measured]

    def _fraction_or_pair(self, result: CellResult, slot: Slot, kin: list[Slot]) -> list[CellResult]:
        """Every model has the same number of tasks, so a fraction's denominator is the same for all."""
        cell = slot.cell
        denominators = {each.quantity.denominator for other in kin for each in self._roles.results(other.cell)}
        in_header = any(
            part_of(label.text, 0, 2) and not self._words.summaries.search(label.text) for label in slot.labels
        )
        named = len(denominators) > 1 and (in_header or pair_in(self._around.caption))
        if named or {("row", cell.row), ("column", cell.column)} & self._with_pairs:
            return as_two(result, cell.text.string)
        return [replace(result, explained=result.explained and len(denominators) == 1)]

    def _with_its_remark(self, result: CellResult) -> list[CellResult]:
        second = result.bracketed
        said = self._said_of_brackets if second else ""
        if second and self._words.interval_headers.search(said):
            return [
                replace(result, quantity=replace(result.quantity, interval=second.printed), words="", explained=True)
            ]
        if second and self._words.sampled.search(said) and "." not in second.printed:
            return [replace(result, explained=True)]
        if second and said:
            return [replace(result, words=""), CellResult(second, said[:_LABEL], named=True, explained=False)]
        if self._words.conditions.search(result.words):  # "86.8% (5-shot)"
            return [replace(result, named=True, explained=True)]
        return [result]

    @cached_property
    def _said_of_brackets(self) -> str:
        return said_of_brackets([self._around.caption, *self._around.nearby])
