"""What a document calls an evaluation, whether or not the catalogue knows it."""

import re
from dataclasses import dataclass

from extract.domain.names import is_coined
from extract.domain.vocabulary import Vocabulary
from extract.interpret.model_names import ModelNames
from extract.interpret.outline import unnumbered
from extract.interpret.reading import Surroundings

_UNIT_OR_ARROW = re.compile(r"\s*[↑↓]|\s*\((?:[^()]*[%↑↓])?\)")
_LONGEST = 12  # words


@dataclass
class PrintedNames:
    vocabulary: Vocabulary
    models: ModelNames

    def is_coined(self, text: str) -> bool:
        """Once its metric, conditions and brackets are left aside."""
        bare = self.vocabulary.measures.removed_from(re.sub(r"\(.*?\)", "", text))
        return is_coined(self.vocabulary.conditions.removed_from(bare)) and not self.models.mentions(bare)

    def around(self, around: Surroundings) -> tuple[str | None, bool]:
        """The caption's or sentence's name for it, or a heading's; and whether that plainly names one evaluation."""
        options = [
            around.name,
            around.named_earlier if self.is_coined(around.named_earlier) else "",
            *map(unnumbered, reversed(around.headings)),
        ]
        name = next(filter(self._is_a_name, options), None)
        if name is None:
            return next(filter(None, options), None), False
        if around.sentence:
            return name, name == around.name and self.is_coined(name)
        return name, name == next(filter(None, options)) and not self.vocabulary.several_evaluations.search(name)

    def _is_a_name(self, text: str) -> bool:
        said = self.vocabulary.result_words.removed_from(self.vocabulary.name_filler.removed_from(text))
        return any(map(str.isalpha, said)) and len(text.split()) <= _LONGEST and not self.models.mentions(text)


def without_unit(header: str) -> str:
    return _UNIT_OR_ARROW.sub("", header)
