"""The name that a table has from outside its cells, and whether it proves which evaluation the table is of."""

from collections.abc import Sequence
from functools import cache

from extract.domain.basis import Basis
from extract.domain.names import stems
from extract.interpret.outline import unnumbered
from extract.interpret.reading import Header, Surroundings
from extract.interpret.weights import ClueWeight
from extract.match.clues import Clue
from extract.match.measures import metric_in
from extract.match.printed_names import PrintedNames, without_unit


class TableNames:
    def __init__(self, printed: PrintedNames) -> None:
        self._printed = printed
        self.of = cache(self._of)

    def _of(self, around: Surroundings) -> Basis | None:
        """The caption's name for the table, or else that of the nearest heading that has one."""
        printed, headings = self._printed, [unnumbered(heading) for heading in reversed(around.headings)]
        section = next((heading for heading in headings if not printed.is_bare(heading)), "")
        if printed.can_be_a_name(around.name):
            return Basis.said(around.name, "caption")
        if name := next(filter(printed.can_be_a_name, headings), None):
            return Basis.inferred(
                name, "heading", "the heading of the table's own section" if name == section else None
            )
        words = around.name or "".join(headings[:1])
        return Basis.inferred(words, "caption" if around.name else "heading") if words else None

    def for_all_values(self, around: Surroundings) -> Basis | None:
        """The name of an evaluation that the catalogue lacks, where no header gives one.

        A caption in plain words that has nothing in common with its section's name takes that along.
        """
        printed, table = self._printed, self.of(around)
        if not table or not table.is_proved or printed.is_coined(table.words):
            return table
        section = next((name for name in map(unnumbered, reversed(around.headings)) if not printed.is_bare(name)), "")
        if printed.can_be_a_name(section) and printed.telling(section).isdisjoint(printed.telling(table.words)):
            table = Basis.said(f"{section}: {table.words}", "caption")
        rivals = (name for text in (around.caption, *around.nearby[:1]) for name in printed.coined_evaluations(text))
        if printed.names_several(table.words, plainly=True) or any(
            name not in f"{section} {table.words}" for name in rivals
        ):
            return Basis.inferred(table.words, table.place)
        return table

    def for_header(self, header: Header, around: Surroundings, *, among_names: bool) -> Basis:
        """A header's name for its evaluation. One that means little alone, as "Average", takes the table's along."""
        printed, table, name = self._printed, self.of(around), without_unit(header.text)
        is_a_name = among_names and not printed.is_a_summary(name)
        if not (table and table.is_proved):
            proved = is_a_name or not (printed.is_descriptive(name) or printed.is_a_summary(name))
            return (Basis.said if proved else Basis.inferred)(name, header.axis)
        listed = name in table.words and printed.is_coined(name)
        says_it_all = printed.telling(table.words) <= stems(name)
        alone = listed or says_it_all or (is_a_name and not printed.names_one(table))
        return Basis.said(name if alone else f"{table.words}: {name}", header.axis)

    def for_match(self, clues: Sequence[Clue], headers: Sequence[Header], around: Surroundings) -> Basis:
        """The basis of a match that rests on no header. It holds if the table's own name has it, or all else agrees."""
        best, table = clues[0], self.of(around)
        if table and any(clue.printed in table.words for clue in clues if clue.place == table.place):
            return table
        if best.place == "nearby":
            return Basis.inferred(best.printed, "nearby")
        if not (table and table.is_proved) or (best.place == "caption" and not table.stated):
            return Basis.said(best.text, best.place)
        if {"caption", "heading"} <= {clue.place for clue in clues if clue.score >= ClueWeight.MATCH}:
            return Basis.inferred(best.text, best.place, "both the caption and the heading name it")
        metric = metric_in([around.caption, *(header.text for header in headers)], best.evaluation)
        return Basis.inferred(best.text, best.place, f"the table gives its metric, {metric.name}" if metric else None)
