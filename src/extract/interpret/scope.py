"""What holds throughout one document, for whoever interprets a part of it."""

from typing import NamedTuple

from extract.domain.vocabulary import Vocabulary
from extract.interpret.known_words import KnownWords
from extract.interpret.model_names import ModelNames
from extract.interpret.outline import Outline


class Scope(NamedTuple):
    outline: Outline
    names: ModelNames
    vocabulary: Vocabulary
    subjects: tuple[str, ...]
    known: KnownWords
