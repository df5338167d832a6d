"""Sentences: where they start and end, and what stands around them."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from extract.domain.basis import Check
from extract.domain.candidate import Given, Kind, Origin
from extract.interpret.reading import Reading, Surroundings, first_digit, position_of
from extract.read.text import Text

_BOUNDARY = re.compile(r"[.!?][)”’\"]*\s+(?=[A-Z“\"(\[]|[a-z]+-?\d|gpt|\d+(?:\.\d+)?%)")
_ABBREVIATED = re.compile(
    r"(?:\b(?:e\.g|i\.e|vs|cf|al|approx|resp|Fig|Tab|Sec|No|Dr|Inc|U\.S)|(?<![\w-])[A-Z](?<!\d [A-Z]))$"
)
_LONGEST_CONTEXT = 600  # characters


def sentence_spans(text: str, start: int = 0) -> Iterator[tuple[int, int]]:
    for boundary in _BOUNDARY.finditer(text, start):
        if not _ABBREVIATED.search(text, max(boundary.start() - 8, 0), boundary.start()):
            yield start, boundary.start() + len(boundary[0].rstrip())
            start = boundary.end()
    if start < len(text):
        yield start, len(text)


@dataclass(frozen=True)
class Prose:
    """A paragraph, a footnote, a caption or a wordy cell."""

    text: Text
    around: Surroundings
    number: int
    """Its place in the document, which locates it where there are no pages."""
    start: int = 0
    boxed: bool = False
    """Most boxes hold prompts and transcripts, whose numbers are no results; a few hold summaries."""
    owner: str | None = None
    """The model that its column is headed by."""
    cell: tuple[str, int, int] | None = None
    """Table, row and column."""

    @cached_property
    def line_ends(self) -> list[int]:
        return [end for _, end in self.text.line_spans()]

    def sentences(self) -> list["Sentence"]:
        string = self.text.string
        return [Sentence(self, start, string[start:end]) for start, end in sentence_spans(string, self.start)]


@dataclass(frozen=True, slots=True)
class Sentence:
    prose: Prose
    start: int
    string: str

    def excerpt(self, span: tuple[int, int]) -> str:
        """The sentence, or of a very long one the words around that part."""
        if len(self.string) <= _LONGEST_CONTEXT:
            return self.string
        start, end = max(span[0] - _LONGEST_CONTEXT // 4, 0), span[1] + _LONGEST_CONTEXT // 4
        words = self.string[start:end].split(" ")
        opening, closing = ["…"] * (start > 0), ["…"] * (end < len(self.string))
        return " ".join([*opening, *(words[len(opening) : len(words) - len(closing)] or words), *closing])

    def reading(self, span: tuple[int, int], around: Surroundings) -> Reading:
        """A reading anchored to that part of the sentence."""
        text, start, end = self.prose.text, self.start + span[0], self.start + span[1]
        place = text.locate(start, end)
        doubts = {word.doubt for word in text.words_in(start, end) if word.doubt}
        table, row, column = self.prose.cell or (None, None, None)
        return Reading(
            origin=Origin.IMAGE if Check.IN_TEXT_LAYER in doubts else Origin.TABLE if table else Origin.PROSE,
            printed=self.string[slice(*span)],
            place=place,
            position=position_of(first_digit(text, (start, end)), self.prose.number, row, column, start),
            around=around,
            context=self.excerpt(span),
            table=table,
            row=row,
            column=column,
            failed=doubts,
        )

    def number(self, span: tuple[int, int], around: Surroundings) -> Reading:
        """A reading of a number. If it wraps, as "5 out of 12" may, the box marks its part on the first line."""
        start = self.start + span[0]
        ends = self.prose.line_ends
        return self.reading((span[0], min(span[1], ends[bisect_right(ends, start)] - self.start)), around)

    def in_words(self, kind: Kind, around: Surroundings) -> Reading:
        """A reading of the whole sentence."""
        reading = self.reading((0, len(self.string)), around)
        return replace(reading, kind=kind, given=Given.WORDS, position=(*reading.position, kind))
