"""What a piece of text is as the name of an evaluation: coined, plural, merely descriptive, or bare."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from extract.domain.basis import Basis
from extract.domain.names import is_coined, stems
from extract.domain.vocabulary import Phrases, Vocabulary
from extract.interpret.model_names import ModelNames

_UNIT_OR_ARROW = re.compile(r"\s*[↑↓]|\s*\((?:[^()]*[%↑↓])?\)")
_BRACKETED = re.compile(r"\(.*?\)|\[.*?\]")
_TESTED_ON = re.compile(r"\b(?:on|using|use|used) (?:the )?([A-Z][\w-]+)")
_LONGEST = 14  # words


@dataclass
class PrintedNames:
    words: Vocabulary
    models: ModelNames

    def is_coined(self, text: str) -> bool:
        """Whether the text holds a made-up name, once its metric, conditions and brackets are left aside."""
        bare = _without(_BRACKETED.sub("", text), self.words.measures, self.words.conditions, self.words.abbreviations)
        return is_coined(bare) and not self.models.mentions(bare)

    def coined_evaluations(self, text: str) -> Iterator[str]:
        """The made-up names that running text says a test was run on."""
        return (found[1] for found in _TESTED_ON.finditer(text) if self.is_coined(found[1]))

    def is_a_summary(self, text: str) -> bool:
        return self.words.summaries.make_up(_BRACKETED.sub("", text))

    def is_descriptive(self, text: str) -> bool:
        """Whether the text only says what is measured, how, or on which part of the data."""
        words, bare = self.words, _BRACKETED.sub("", text).strip()
        if words.traits.make_up(bare):
            return False
        kinds = (words.measures, words.conditions, words.subsets, words.of_other_columns, words.name_filler)
        opening = words.measures.pattern.match(bare)
        is_a_metric = (
            "%" in bare
            or words.metrics.make_up(bare.rpartition(" ")[2])
            or (opening is not None and not words.traits.make_up(opening[0]))
        )
        return (
            not _has_letters(_without(bare, *kinds))
            or bare.startswith("+")
            or (is_a_metric and not self.is_coined(text))
        )

    def is_bare(self, text: str) -> bool:
        """Whether any section or table might be called so: "Main results", "Accuracy by language"."""
        return not _has_letters(_without(text, self.words.filler, self.words.metrics, self.words.category_headers))

    def can_be_a_name(self, text: str) -> bool:
        is_a_clause = len(text.split()) > _LONGEST or self.words.clause_openers.pattern.match(text)
        return not (self.is_bare(text) or is_a_clause or self.models.named_in(text))

    def ends_as_a_name(self, text: str) -> bool:
        """Whether it ends as "the refusal benchmark" does."""
        first, _, last = text.rpartition(" ")
        return bool(first) and not last.endswith("s") and self.words.evaluation_nouns.make_up(last)

    def names_several(self, name: str, *, plainly: bool = False) -> bool:
        """Whether a table's name speaks of evaluations in the plural. "Refusal evaluations" does, but not plainly."""
        plural = any(found[0].endswith("s") for found in self.words.evaluation_nouns.find(name))
        return (plural and not plainly) or self.words.several_evaluations.search(name) is not None

    def names_one(self, table: Basis | None) -> bool:
        """Whether a table's name is plainly that of one evaluation."""
        name = table.words if table and table.is_proved else ""
        return (self.ends_as_a_name(name) or self.is_coined(name)) and not self.names_several(name)

    def telling(self, name: str) -> frozenset[str]:
        """The words of a name, without those that any name might have."""
        return stems(_without(name, self.words.filler))

    def unexplained(self, name: str, known: Iterable[str]) -> frozenset[str]:
        """The telling words of a name that none of the known names has, and that are no metric or condition."""
        words = self.words
        said = self.telling(_without(name, words.measures, words.conditions, words.summaries, words.evaluation_nouns))
        return frozenset(word for word in said - stems(" ".join(known)) if word.isalpha() and len(word) > 1)


def _without(text: str, *known: Phrases) -> str:
    for phrases in known:
        text = phrases.removed_from(text)
    return text


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def without_unit(header: str) -> str:
    return _UNIT_OR_ARROW.sub("", header)
