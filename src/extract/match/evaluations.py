"""Which evaluation a reading is of: the evidence of every place around it, weighed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from extract.domain.candidate import Evidence, Suggestion
from extract.domain.catalogue import Catalogue, Evaluation
from extract.domain.vocabulary import Phrases
from extract.interpret.models import ModelNames
from extract.interpret.outline import unnumbered
from extract.interpret.reading import Header, Reading, Surroundings
from extract.match.aliases import Aliases, Hit

Place = Literal["row", "column", "caption", "heading", "sentence", "nearby"]

MATCH = 62
"""The score from which a suggestion is taken as the match."""
CLOSE = 4
"""A runner-up within this many points makes it a close call."""
_FAINT = 54  # a clue that scores no more backs up no other
_KEPT = 3
_LONGEST_NAME = 12  # words
_COINED = re.compile(r"[a-z][A-Z]|[A-Z]{3}|[A-Z]{2}[a-z\d]|[Bb]ench|Eval\b")
_RUNS_ON = re.compile(r"[-‐][A-Z0-9]|[ -]v?\d{1,2}(?:\.\d)?\b(?![.,]?\d|%|-shot)|\+")
_VERSION = re.compile(r"[ -]v\d+(?:\.\d+)*\b")
_RUNS_FROM = re.compile(r"[A-Za-z][-‐]$")


class Clue(NamedTuple):
    hit: Hit
    place: Place
    text: str
    score: float
    header: Header | None = None


@dataclass(frozen=True, slots=True)
class Match:
    evaluation: Evaluation | None
    """May be a public benchmark as this developer would run it, which the catalogue does not list."""
    label: str | None
    naming: Header | None
    """The header that names the evaluation, if one does."""
    suggestions: tuple[Suggestion, ...]
    close: bool = False
    guessed: bool = False
    one_of_several: bool = False
    """Its table or sentence holds other evaluations too."""


class EvaluationMatcher:
    """Scoped to one developer: its own evaluations, and the public benchmarks."""

    def __init__(self, catalogue: Catalogue, developer: str | None, names: ModelNames) -> None:
        self._vocabulary, self._names = catalogue.vocabulary, names
        own = [evaluation for evaluation in catalogue.evaluations if evaluation.developer == developer]
        public = {benchmark.id: benchmark for benchmark in catalogue.benchmarks}
        self.known = frozenset(evaluation.id for evaluation in own)
        own = [
            each.model_copy(update={"aliases": (*each.aliases, linked.name, *linked.aliases)})
            if (linked := public.get(each.benchmark or ""))
            else each
            for each in own
        ]
        run = {evaluation.benchmark for evaluation in own}
        unlisted = [
            benchmark.as_run_by(developer or "unknown") for benchmark in public.values() if benchmark.id not in run
        ]
        self._aliases = Aliases(own + unlisted)
        self._matches: dict[tuple[object, ...], Match] = {}

    def naming_lines(self, readings: list[Reading]) -> frozenset[int]:
        """The lines of a table's headers that name evaluations, where a table holds several."""
        around = readings[0].around
        own = self._match((), around, frozenset()).evaluation
        lines: defaultdict[int, set[Header]] = defaultdict(set)
        for header in (header for reading in readings for header in reading.headers if header.line >= 0):
            lines[header.line].add(header)

        def names_another(header: Header) -> bool:
            clues = (clue for clue in self._in_header(header) if clue.score >= MATCH and clue.hit.evaluation is not own)
            return any(_admits(clue.hit.evaluation, (header.text, *_frame(around))) for clue in clues)

        if known := frozenset(line for line, headers in lines.items() if any(map(names_another, headers))):
            return known
        shares = {line: sum(map(self._looks_like_a_name, headers)) / len(headers) for line, headers in lines.items()}
        enough = 0.3 if self._vocabulary.several_evaluations.search(around.name) else 0.5
        return frozenset(line for line, share in shares.items() if share >= enough and not own and len(lines[line]) > 1)

    def _looks_like_a_name(self, header: Header) -> bool:
        """Benchmarks' names are coined: MedQA, GSM8K, Vibe-Eval."""
        bare = self._vocabulary.measures.removed_from(re.sub(r"\(.*?\)", "", header.text))
        return _COINED.search(self._vocabulary.conditions.removed_from(bare)) is not None and not self._names.mentions(
            bare
        )

    def match(self, reading: Reading, naming_lines: frozenset[int] = frozenset()) -> Match:
        key = reading.headers, reading.around, naming_lines
        if key not in self._matches:
            self._matches[key] = self._match(reading.headers, reading.around, naming_lines)
        return self._matches[key]

    def _match(self, headers: tuple[Header, ...], around: Surroundings, naming_lines: frozenset[int]) -> Match:
        frame = (*(header.text for header in headers), *_frame(around))
        clues = [clue for header in headers for clue in self._in_header(header)] + list(self._in_surroundings(around))
        by_evaluation: defaultdict[str, list[Clue]] = defaultdict(list)
        for clue in _without_parts([clue for clue in clues if _admits(clue.hit.evaluation, frame)]):
            by_evaluation[clue.hit.evaluation.id].append(clue)
        # Where its neighbours' headers name their evaluations, so does its own, whatever the caption says.
        by_header = any(header.line in naming_lines for header in headers) or bool(
            around.sentence and _COINED.search(around.name)
        )
        ranked = sorted(
            (_ranked(its, around.name, by_header=by_header) for its in by_evaluation.values()),
            key=lambda pair: -pair[0],
        )
        suggestions = tuple(_suggestion(*pair) for pair in ranked if pair[1][0].hit.evaluation.id in self.known)[:_KEPT]
        named = [header for header in reversed(headers) if not self._vocabulary.summaries.make_up(header.text)]
        naming = next((header for header in named if header.line in naming_lines), None)
        if not ranked or ranked[0][0] < MATCH:
            naming = naming or next((header for header in named if header.names_evaluation), None)
            label, plain = (_bare(naming.text), True) if naming else self._name_around(around)
            return Match(None, label, naming, suggestions, guessed=not plain, one_of_several=by_header)
        (score, (best, *_)), runner_up = ranked[0], ranked[1][0] if len(ranked) > 1 else 0
        naming = best.header or naming
        label = _bare(naming.text) if naming else best.text[best.hit.start : best.hit.end]
        needs = _phrases(best.hit.evaluation.needs)
        if naming and around.headings and needs.search(around.headings[-1]) and not needs.search(label):
            label = f"{unnumbered(around.headings[-1])}: {label}"
        return Match(
            best.hit.evaluation,
            label,
            naming,
            suggestions,
            close=score - runner_up < CLOSE,
            guessed=best.place == "nearby",
            one_of_several=by_header,
        )

    def _in_header(self, header: Header) -> Iterator[Clue]:
        """A header names an evaluation outright only if all else in it is a metric or a condition."""
        words = self._vocabulary
        for hit in self._aliases.hits(header.text):
            rest = re.sub(r"\(.*?\)|\[.*?\]", " ", f"{header.text[: hit.start]} {header.text[hit.end :]}")
            rest = rest if hit.evaluation.benchmark else _VERSION.sub("", rest)
            for phrases in (words.measures, words.conditions, words.evaluation_headers, words.summaries):
                rest = phrases.removed_from(rest)
            extra = len(re.findall(r"[^\W_]+", rest))
            several_words = len(hit.alias.split()) > 1
            weight = 92 if not extra else 76 if several_words and not _runs_on(header.text, hit) else 50
            yield Clue(hit, header.axis, header.text, _weighted(hit, weight), header)

    def _in_surroundings(self, around: Surroundings) -> Iterator[Clue]:
        places: list[tuple[Place, str, int]] = [
            ("sentence", text, 96 - 5 * at) for at, text in enumerate(around.clauses)
        ]
        places += [
            ("sentence", around.sentence, 84),
            ("caption", "" if around.sentence else around.name, 80),
            ("caption", around.caption, 66),
        ]
        places += [("nearby", around.earlier, 64 if self._aliases.hits(around.sentence) else 84)]
        places += [
            ("heading", unnumbered(text), max(78 - 12 * up, 42)) for up, text in enumerate(reversed(around.headings))
        ]
        places += [
            ("nearby", text, max((64 if around.sentence else 56) - 6 * far, 36))
            for far, text in enumerate(around.nearby)
        ]
        for place, text, weight in places:
            running = bool(text) and text in (around.sentence, around.earlier)
            for hit in [*self._aliases.hits(text), *(self._aliases.spelt_out(text) if running else ())]:
                weak = (
                    self._in_passing(text, hit, around)
                    or _runs_on(text, hit)
                    or (place == "nearby" and around.sentence and around.name)
                )
                yield Clue(hit, place, text, _weighted(hit, min(weight, 45) if weak else weight))

    def _in_passing(self, text: str, hit: Hit, around: Surroundings) -> bool:
        """A name that is one ordinary word ("Tone") counts only where it is plainly used as a name."""
        ordinary = hit.alias.isalpha() and hit.alias.istitle() and hit.end - hit.start < 0.6 * len(text)
        as_a_name = text[hit.start : hit.end] == around.name or self._vocabulary.evaluation_nouns.pattern.match(
            text, hit.end + 1
        )
        return ordinary and not as_a_name

    def _name_around(self, around: Surroundings) -> tuple[str | None, bool]:
        """The caption's name for it, or else a heading's; and whether that is plainly the name of one evaluation."""
        options = [around.name, *map(unnumbered, reversed(around.headings))]
        at, name = next(
            ((at, name) for at, name in enumerate(options) if self._is_a_name(name)),
            (-1, next(filter(None, options), "")),
        )
        if around.sentence:
            return name or None, at == 0 and _COINED.search(name) is not None
        return name or None, at == (0 if around.name else 1) and not self._vocabulary.several_evaluations.search(name)

    def _is_a_name(self, text: str) -> bool:
        words = self._vocabulary
        said = words.result_words.removed_from(words.name_filler.removed_from(text))
        return any(map(str.isalpha, said)) and len(text.split()) <= _LONGEST_NAME and not self._names.mentions(text)


def _frame(around: Surroundings) -> tuple[str, ...]:
    return around.caption, around.sentence, *around.headings


@lru_cache(maxsize=1024)
def _phrases(phrases: tuple[str, ...]) -> Phrases:
    return Phrases(phrases)


def _admits(evaluation: Evaluation, frame: tuple[str, ...]) -> bool:
    needed = not evaluation.needs or _phrases(evaluation.needs).in_any(frame)
    return needed and not (evaluation.unless and _phrases(evaluation.unless).in_any(frame))


def _runs_on(text: str, hit: Hit) -> bool:
    """The printed name is longer than the alias: MMLU-Pro is not MMLU. A developer's own test keeps its id at v2."""
    if _VERSION.match(text, hit.end) and not hit.evaluation.benchmark:
        return False
    return bool(_RUNS_ON.match(text, hit.end) or _RUNS_FROM.search(text, max(hit.start - 2, 0), hit.start))


def _weighted(hit: Hit, weight: int) -> float:
    return weight * hit.likeness + min(hit.end - hit.start, 48) / 12


def _without_parts(clues: list[Clue]) -> list[Clue]:
    """Where one name is part of a longer one, only the longer was said."""

    def is_part(clue: Clue, other: Clue) -> bool:
        longer = other.hit.end - other.hit.start > clue.hit.end - clue.hit.start
        return (
            longer and clue.text == other.text and other.hit.start <= clue.hit.start and clue.hit.end <= other.hit.end
        )

    return [clue for clue in clues if not any(is_part(clue, other) for other in clues)]


def _ranked(clues: list[Clue], name: str, *, by_header: bool) -> tuple[int, list[Clue]]:
    """The best clue's score, and a little for each other kind of place that agrees; with the clues, best first."""
    clues = sorted(clues, key=lambda clue: -clue.score)
    others = {clue.place for clue in clues if clue.score > _FAINT} - {clues[0].place}
    score = clues[0].score + sum(2 if place == "nearby" else 5 for place in others)
    in_header = any(
        (clue.header or (clue.place == "sentence" and clue.text[clue.hit.start : clue.hit.end] in name))
        and clue.score >= MATCH
        for clue in clues
    )
    return round(min(score, MATCH - 2 if by_header and not in_header else 100)), clues


def _bare(header: str) -> str:
    return re.sub(r"\s*[↑↓]|\s*\((?:[^()]*(?:%|↑|↓)|)\)", "", header)


def _suggestion(score: int, clues: list[Clue]) -> Suggestion:
    by_place = {clue.place: clue for clue in reversed(clues)}
    evidence = [
        Evidence(
            place=clue.place, text=clue.text[max(clue.hit.start - 60, 0) : clue.hit.end + 60], alias=clue.hit.alias
        )
        for clue in clues
        if by_place[clue.place] is clue
    ]
    return Suggestion(evaluation=clues[0].hit.evaluation.id, score=score, evidence=tuple(evidence))
