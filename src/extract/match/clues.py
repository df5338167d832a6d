"""Clues: the catalogue's names as they are found around a reading, each weighed by where it stands."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from extract.catalogue.aliases import AliasSearch, Hit
from extract.domain.catalogue import Evaluation
from extract.domain.names import is_coined
from extract.domain.vocabulary import Phrases, Vocabulary
from extract.interpret.outline import unnumbered
from extract.interpret.reading import Header, Surroundings
from extract.interpret.weights import ClueWeight as Weight

Where = Literal["row", "column", "caption", "heading", "sentence", "nearby"]

_RUNS_ON = re.compile(r"[-‐][A-Z0-9]|[ -]v?\d{1,2}(?:\.\d)?\b(?![.,]?\d|%|-shot)|\+")
_RUNS_FROM = re.compile(r"[A-Za-z][-‐]$")
_TAIL = re.compile(r"(?: (?:with )?[A-Z][\w-]*)+")
VERSION = re.compile(r"[ -]v\d+(?:\.\d+)*\b")


class Clue(NamedTuple):
    hit: Hit
    place: Where
    text: str
    weight: int
    header: Header | None = None

    @property
    def evaluation(self) -> Evaluation:
        return self.hit.evaluation

    @property
    def printed(self) -> str:
        return self.text[self.hit.start : self.hit.end]

    @property
    def score(self) -> float:
        """A longer name is the less likely to be there by chance."""
        return self.weight * self.hit.likeness + min(self.hit.end - self.hit.start, 48) / 12

    def is_part_of(self, other: "Clue") -> bool:
        within = other.hit.start <= self.hit.start and self.hit.end <= other.hit.end
        return within and len(self.printed) < len(other.printed)


class Clues:
    def __init__(self, evaluations: list[Evaluation], title: str, vocabulary: Vocabulary) -> None:
        self._aliases, self._title, self._words = AliasSearch(evaluations), title, vocabulary
        self._around = cache(lambda around: list(self._in_surroundings(around)))
        self._of_header = cache(lambda header: list(self._in_header(header)))

    def about(self, headers: tuple[Header, ...], around: Surroundings) -> list[Clue]:
        """The clues for a value, but for those that `needs` and `unless` rule out or that are part of a longer name."""
        frame = (*(header.text for header in headers), around.caption, around.sentence, *around.headings)
        found = [*(clue for header in headers for clue in self._of_header(header)), *self._around(around)]
        by_text: defaultdict[str, list[Clue]] = defaultdict(list)
        for clue in (clue for clue in found if _admits(clue.evaluation, frame, self._title)):
            by_text[clue.text].append(clue)
        return [clue for its in by_text.values() for clue in its if not any(map(clue.is_part_of, its))]

    def _in_header(self, header: Header) -> Iterator[Clue]:
        """A header names an evaluation outright only if all else in it is a metric or a condition."""
        words = self._words
        for hit in self._aliases.hits(header.text):
            rest = re.sub(r"\(.*?\)|\[.*?\]", " ", f"{header.text[: hit.start]} {header.text[hit.end :]}")
            rest = rest if hit.evaluation.benchmark else VERSION.sub("", rest)
            for phrases in (words.measures, words.conditions, words.evaluation_headers, words.summaries):
                rest = phrases.removed_from(rest)
            telling = (" " in hit.alias or is_coined(hit.alias)) and not _runs_on(header.text, hit)
            partly = Weight.PART_OF_HEADER if telling else Weight.IN_PASSING
            if header.groups_evaluations:
                yield Clue(hit, header.axis, header.text, Weight.GROUP)
            else:
                whole = not any(map(str.isalnum, rest))
                yield Clue(hit, header.axis, header.text, Weight.WHOLE_HEADER if whole else partly, header)

    def whole_name(self, clue: Clue) -> tuple[str, str]:
        """A name in a caption or heading with the capitalised words that follow it ("MMLU Hard"), and those words."""
        words, tail = self._words, _TAIL.match(clue.text, clue.hit.end)
        rest = tail[0] if tail else ""
        for phrases in (words.measures, words.evaluation_nouns, words.filler):
            rest = phrases.removed_from(rest)
        return (clue.printed + tail[0], " ".join(rest.split())) if tail and rest.strip() else (clue.printed, "")

    def _in_surroundings(self, around: Surroundings) -> Iterator[Clue]:
        for place, text, weight in self._places(around):
            running = text in (around.sentence, around.earlier)
            for hit in [*self._aliases.hits(text), *(self._aliases.spelt_out(text) if running else ())]:
                named_nearer = place == "nearby" and around.sentence and around.name
                weak = named_nearer or _runs_on(text, hit) or self._in_passing(text, hit, around)
                yield Clue(hit, place, text, min(weight, Weight.IN_PASSING) if weak else weight)

    def _places(self, around: Surroundings) -> Iterator[tuple[Where, str, int]]:
        for clause, weight in zip(around.clauses, (Weight.CLAUSE_AFTER, Weight.CLAUSE_BEFORE), strict=False):
            yield "sentence", clause, weight
        yield (
            ("sentence", around.sentence, Weight.SENTENCE)
            if around.sentence
            else ("caption", around.name, Weight.CAPTION_NAME)
        )
        yield "caption", around.caption, Weight.CAPTION
        nearest = Weight.PARAGRAPH_BEFORE_SENTENCE if around.sentence else Weight.PARAGRAPH_NEAR_TABLE
        yield "nearby", around.earlier, nearest if self._aliases.hits(around.sentence) else Weight.SENTENCE
        for up, heading in enumerate(filter(self._says_something, map(unnumbered, reversed(around.headings)))):
            yield "heading", heading, max(Weight.HEADING - Weight.HEADING_STEP * up, Weight.FAR)
        for back, paragraph in enumerate(around.nearby):
            yield "nearby", paragraph, max(nearest - Weight.PARAGRAPH_STEP * back, Weight.FAR)

    def _says_something(self, heading: str) -> bool:
        """Under "Results", the section's own heading is still the nearest."""
        return not self._words.name_filler.make_up(heading)

    def _in_passing(self, text: str, hit: Hit, around: Surroundings) -> bool:
        """A name that is one ordinary word ("Tone") counts only where it is plainly used as a name."""
        ordinary = hit.alias.isalpha() and hit.alias.istitle() and hit.end - hit.start < 0.6 * len(text)
        followed = self._words.evaluation_nouns.pattern.match(text, hit.end + 1)
        return ordinary and not (followed or text[hit.start : hit.end] == around.name)


@lru_cache(maxsize=1024)
def as_phrases(phrases: tuple[str, ...]) -> Phrases:
    return Phrases(phrases)


def _admits(evaluation: Evaluation, frame: tuple[str, ...], title: str) -> bool:
    needed = not evaluation.needs or as_phrases(evaluation.needs).in_any((*frame, title))
    return needed and not (evaluation.unless and as_phrases(evaluation.unless).in_any(frame))


def _runs_on(text: str, hit: Hit) -> bool:
    """The printed name is longer than the alias: MMLU-Pro is not MMLU. A developer's own test keeps its id at v2."""
    if VERSION.match(text, hit.end) and not hit.evaluation.benchmark:
        return False
    return bool(_RUNS_ON.match(text, hit.end) or _RUNS_FROM.search(text, max(hit.start - 2, 0), hit.start))
