"""What a document calls an evaluation, whether or not the catalogue knows it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from extract.domain.basis import Basis
from extract.domain.names import is_coined, stems
from extract.domain.vocabulary import Phrases, Vocabulary
from extract.interpret.model_names import ModelNames
from extract.interpret.outline import unnumbered
from extract.interpret.reading import Header, Surroundings

_UNIT_OR_ARROW = re.compile(r"\s*[↑↓]|\s*\((?:[^()]*[%↑↓])?\)")
_BRACKETED = re.compile(r"\(.*?\)|\[.*?\]")
_LONGEST = 14  # words


@dataclass
class PrintedNames:
    vocabulary: Vocabulary
    models: ModelNames

    def is_coined(self, text: str) -> bool:
        """Whether the text holds a made-up name, once its metric, conditions and brackets are left aside."""
        bare = self.vocabulary.measures.removed_from(_BRACKETED.sub("", text))
        bare = self.vocabulary.abbreviations.removed_from(self.vocabulary.conditions.removed_from(bare))
        return is_coined(bare) and not self.models.mentions(bare)

    def is_a_summary(self, text: str) -> bool:
        return self.vocabulary.summaries.make_up(_BRACKETED.sub("", text))

    def is_descriptive(self, text: str) -> bool:
        """Whether the text only says what is measured, how, or on which part of the data."""
        words = self.vocabulary
        kinds = (words.measures, words.conditions, words.subsets, words.summaries, words.differences, words.name_filler)
        bare = _BRACKETED.sub("", text).strip()
        is_a_metric = "%" in bare or words.metrics.make_up(bare.rpartition(" ")[2])
        return not _says_more_than(bare, *kinds) or bare.startswith("+") or (is_a_metric and not self.is_coined(text))

    def ends_as_a_name(self, text: str) -> bool:
        """Whether it ends as "the refusal benchmark" does."""
        first, _, last = text.rpartition(" ")
        return bool(first) and self.vocabulary.evaluation_nouns.make_up(last)

    def names_several(self, name: str) -> bool:
        """Whether a table's name speaks of evaluations in the plural."""
        plural = any(found[0].endswith("s") for found in self.vocabulary.evaluation_nouns.find(name))
        return plural or self.vocabulary.several_evaluations.search(name) is not None

    def names_one(self, table: Basis | None) -> bool:
        """Whether a table's name is plainly that of one evaluation."""
        name = table.words if table and table.is_proved else ""
        return (self.ends_as_a_name(name) or self.is_coined(name)) and not self.names_several(name)

    def beside(self, name: str, known: Iterable[str]) -> frozenset[str]:
        """The words of a name that none of the known names has, and that are no metric, condition or filler."""
        words = self.vocabulary
        said = _says(name, words.measures, words.conditions, words.summaries, words.evaluation_nouns, *self._bare)
        return frozenset(word for word in stems(said) - stems(" ".join(known)) if word.isalpha() and len(word) > 1)

    def of_table(self, around: Surroundings) -> Basis | None:
        """The name that a table has from outside: its caption's, or else that of the nearest heading that has one."""
        if self._is_a_name(around.name):
            return Basis.said(around.name, "caption")
        headings = [unnumbered(heading) for heading in reversed(around.headings)]
        if name := next(filter(self._is_a_name, headings), None):
            nearer = headings[: headings.index(name)]
            its_own = not any(_says_more_than(each, *self._bare, self.vocabulary.category_headers) for each in nearer)
            return Basis.inferred(name, "heading", "the heading of the table's own section" if its_own else None)
        return next(
            (
                Basis.inferred(each, "caption" if around.name else "heading")
                for each in (around.name, *headings)
                if each
            ),
            None,
        )

    def in_header(self, header: Header, table: Basis | None, *, among_names: bool) -> str:
        """A header's name for its evaluation. One that means little alone, as "Average", takes the table's along."""
        name = without_unit(header.text)
        stands_alone = not self.is_a_summary(name) and among_names and not self.names_one(table)
        stands_alone |= table is not None and name in table.words and self.is_coined(name)
        if stands_alone or not (table and table.is_proved) or stems(_says(table.words, *self._bare)) <= stems(name):
            return name
        return f"{table.words}: {name}"

    @property
    def _bare(self) -> tuple[Phrases, ...]:
        words = self.vocabulary
        return words.name_filler, words.result_words, words.bare_headings

    def _is_a_name(self, text: str) -> bool:
        is_a_clause = len(text.split()) > _LONGEST or self.vocabulary.clause_openers.pattern.match(text)
        return _says_more_than(text, *self._bare, self.vocabulary.metrics, self.vocabulary.category_headers) and not (
            is_a_clause or self.models.named_in(text)
        )


def _says(text: str, *known: Phrases) -> str:
    for phrases in known:
        text = phrases.removed_from(text)
    return text


def _says_more_than(text: str, *known: Phrases) -> bool:
    return any(map(str.isalpha, _says(text, *known)))


def without_unit(header: str) -> str:
    return _UNIT_OR_ARROW.sub("", header)
