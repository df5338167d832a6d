"""Which evaluation a reading is of: the clues for each, added up and ranked."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from extract.domain.candidate import Evidence, Suggestion
from extract.domain.catalogue import Catalogue, Evaluation
from extract.interpret.model_names import ModelNames
from extract.interpret.outline import unnumbered
from extract.interpret.reading import Header, Reading, Surroundings
from extract.match.clues import VERSION, Clue, Clues, Weight, as_phrases
from extract.match.printed_names import PrintedNames, without_unit

_CLOSE = 4  # points within which a runner-up makes it a close call
_KEPT = 3  # suggestions
_QUOTED = 60  # characters of evidence to either side of a name

Lines = frozenset[tuple[str, int]]


class Case(NamedTuple):
    """The clues for one evaluation, best first."""

    score: int
    clues: list[Clue]

    def suggestion(self) -> Suggestion:
        best_by_place = {clue.place: clue for clue in reversed(self.clues)}.values()
        evidence = (
            Evidence(
                place=clue.place,
                text=clue.text[max(clue.hit.start - _QUOTED, 0) : clue.hit.end + _QUOTED],
                alias=clue.hit.alias,
            )
            for clue in sorted(best_by_place, key=lambda clue: -clue.score)
        )
        return Suggestion(evaluation=self.clues[0].evaluation.id, score=self.score, evidence=tuple(evidence))


@dataclass(frozen=True, slots=True)
class Match:
    evaluation: Evaluation | None
    """May be a public benchmark as this developer would run it, which the catalogue does not list."""
    label: str | None
    naming: Header | None
    """The header that names the evaluation, if one does."""
    suggestions: tuple[Suggestion, ...]
    one_of_several: bool
    """Its table or sentence holds other evaluations too."""
    guessed: bool
    close: bool = False
    part: str | None = None
    """The sub-test, by the catalogue's name for it."""
    rest: str = ""
    """What the naming header goes on to say: "MMLU Anatomy (0-shot)"."""


class EvaluationMatcher:
    """Scoped to one developer: its own evaluations, and the public benchmarks."""

    def __init__(self, catalogue: Catalogue, developer: str | None, models: ModelNames) -> None:
        self._words = catalogue.vocabulary
        self.listed = frozenset(each.id for each in catalogue.evaluations if each.developer == developer)
        self._clues = Clues(_in_scope(catalogue, developer), self._words)
        self._printed = PrintedNames(self._words, models)
        self.match = cache(self._match)

    def naming_lines(self, readings: list[Reading]) -> Lines:
        """The lines of a table's headers that name evaluations, where a table holds several."""
        around = readings[0].around
        own = self.match((), around, frozenset()).evaluation
        lines: defaultdict[tuple[str, int], set[Header]] = defaultdict(set)
        for header in (header for reading in readings for header in reading.headers):
            if header.line:
                lines[header.line].add(header)
        known = {line for line, headers in lines.items() if any(self._names_other(h, around, own) for h in headers)}
        if known or own:
            return frozenset(known or (line for line in lines if self._lists_own(lines[line], around)))
        enough = 0.3 if self._words.several_evaluations.search(around.name) else 0.5
        coined = {line: [self._printed.is_coined(header.text) for header in headers] for line, headers in lines.items()}
        return frozenset(line for line, each in coined.items() if len(each) > 1 and sum(each) >= enough * len(each))

    def _names_other(self, header: Header, around: Surroundings, own: Evaluation | None) -> bool:
        clues = self._clues.about((header,), around)
        return any(clue.header and clue.score >= Weight.MATCH and clue.evaluation is not own for clue in clues)

    def _lists_own(self, headers: set[Header], around: Surroundings) -> bool:
        """The caption's evaluation is one header of this line, beside another that the caption names too."""
        known = {header for header in headers if self._names_other(header, around, None)}
        others = (without_unit(header.text) for header in headers - known)
        return bool(known) and any(self._printed.is_coined(name) and name in around.caption for name in others)

    def _match(self, headers: tuple[Header, ...], around: Surroundings, lines: Lines) -> Match:
        named_in_sentence = around.clauses == (around.name,) or self._printed.is_coined(around.name)
        several = any(header.line in lines for header in headers) or bool(around.sentence and named_in_sentence)
        cases = self._cases(headers, around, several=several)
        suggestions = tuple(case.suggestion() for case in cases if case.clues[0].evaluation.id in self.listed)[:_KEPT]
        named = [header for header in reversed(headers) if not self._words.summaries.make_up(header.text)]
        naming = next((header for header in named if header.line in lines), None)
        if not cases or cases[0].score < Weight.MATCH:
            naming = naming or next(filter(self._is_titled_as_a_name, named), None)
            label, plain = (without_unit(naming.text), True) if naming else self._printed.around(around)
            unsorted = not naming and any(self._may_be_a_name(header) for header in headers)
            return Match(None, label, naming, suggestions, several, unsorted or not plain, rest=_in_brackets(naming))
        best = cases[0].clues[0]
        naming = best.header or naming
        close = len(cases) > 1 and cases[0].score - cases[1].score < _CLOSE
        label, guessed = _label(best, naming, around), best.place == "nearby"
        own = [clue for clue in cases[0].clues if (clue.header or clue is best)]
        part = next((clue.hit.alias for clue in own if clue.hit.alias in best.evaluation.parts), None)
        return Match(best.evaluation, label, naming, suggestions, several, guessed, close, part, _rest(naming, own))

    def _is_titled_as_a_name(self, header: Header) -> bool:
        return bool(self._words.evaluation_headers.search(header.title)) and not self._words.kinds.search(header.title)

    def _may_be_a_name(self, header: Header) -> bool:
        """Nothing says whether this row is a category of the table's evaluation, or an evaluation of its own."""
        words = self._words
        described = words.measures.search(header.text) or words.conditions.search(header.text)
        return header.line == ("row", 0) and not (header.title or described or words.summaries.make_up(header.text))

    def _cases(self, headers: tuple[Header, ...], around: Surroundings, *, several: bool) -> list[Case]:
        by_evaluation: defaultdict[str, list[Clue]] = defaultdict(list)
        for clue in sorted(self._clues.about(headers, around), key=lambda clue: -clue.score):
            by_evaluation[clue.evaluation.id].append(clue)
        cases = [Case(_score(clues, around.name, several=several), clues) for clues in by_evaluation.values()]
        return sorted(cases, key=lambda case: -case.score)


def _in_scope(catalogue: Catalogue, developer: str | None) -> list[Evaluation]:
    """A developer's run of a public benchmark also goes by that benchmark's names."""
    public = {benchmark.id: benchmark for benchmark in catalogue.benchmarks}
    own = [evaluation for evaluation in catalogue.evaluations if evaluation.developer == developer]
    for at, each in enumerate(own):
        if benchmark := public.get(each.benchmark or ""):
            aliases, parts = (*each.aliases, benchmark.name, *benchmark.aliases), (*each.parts, *benchmark.parts)
            own[at] = each.model_copy(update={"aliases": aliases, "parts": parts})
    run = {evaluation.benchmark for evaluation in own}
    return own + [each.as_run_by(developer or "unknown") for each in public.values() if each.id not in run]


def _score(clues: list[Clue], name: str, *, several: bool) -> int:
    """The best clue's, and a little for each other kind of place that agrees.

    Among several evaluations, only the value's own header or clause can make a match, whatever the caption says.
    """
    others = {clue.place for clue in clues if clue.score > Weight.FAINT} - {clues[0].place}
    score = clues[0].score + sum(2 if place == "nearby" else 5 for place in others)
    own = (clue for clue in clues if clue.header or (clue.place == "sentence" and clue.printed in name))
    capped = several and not any(clue.score >= Weight.MATCH for clue in own)
    return round(min(score, Weight.MATCH - 2 if capped else 100))


def _in_brackets(naming: Header | None) -> str:
    return naming.text.partition("(")[2] if naming else ""


def _rest(naming: Header | None, clues: list[Clue]) -> str:
    ends = [clue.hit.end for clue in clues if clue.header == naming]
    return VERSION.sub("", naming.text[max(ends) :]) if naming and ends else _in_brackets(naming)


def _label(best: Clue, naming: Header | None, around: Surroundings) -> str:
    """A header that names this evaluation only under its heading takes that along: "Child safety: Multi-turn"."""
    if not naming:
        return best.printed
    label, needs = without_unit(naming.text), as_phrases(best.evaluation.needs)
    heading = unnumbered("".join(around.headings[-1:]))
    return f"{heading}: {label}" if needs.search(heading) and not needs.search(label) else label
