"""Which evaluation a reading is of: the clues for each, added up and ranked, and the words that the best rests on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from extract.domain.basis import Basis
from extract.domain.candidate import Evidence, Suggestion
from extract.domain.catalogue import Catalogue, Evaluation
from extract.interpret.model_names import ModelNames
from extract.interpret.outline import unnumbered
from extract.interpret.reading import Header, Reading, Surroundings
from extract.interpret.weights import ClueWeight as Weight
from extract.match.clues import VERSION, Clue, Clues, as_phrases
from extract.match.evaluation_lines import EvaluationLines, NamingLines
from extract.match.printed_names import PrintedNames, without_unit
from extract.match.table_names import TableNames

_KEPT = 3  # suggestions
_QUOTED = 60  # characters of evidence to either side of a name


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
    label: str | None
    basis: Basis | None
    evaluation: Evaluation | None = None
    """May be a public benchmark as this developer would run it, which the catalogue does not list."""
    naming: Header | None = None
    """The header that names the evaluation, if one does."""
    rest: str = ""
    """What the header or caption that names it says besides: "Anatomy (0-shot)" of "MMLU Anatomy (0-shot)"."""
    part: str | None = None
    """The sub-test, by the catalogue's name for it."""
    unused: frozenset[str] = frozenset()
    """Words of its printed name that may make it another evaluation than the catalogue's."""
    completing: Header | None = None
    """A further header that is the end of the evaluation's name."""
    suggestions: tuple[Suggestion, ...] = ()
    one_of_several: bool = False
    """Its table or sentence holds other evaluations too."""
    close: bool = False


class EvaluationMatcher:
    """Matches readings to one developer's own evaluations, and to the public benchmarks."""

    def __init__(self, catalogue: Catalogue, developer: str | None, title: str, models: ModelNames) -> None:
        self.listed = frozenset(each.id for each in catalogue.evaluations if each.developer == developer)
        self._clues = Clues(_in_scope(catalogue, developer), title, catalogue.vocabulary)
        self._printed = PrintedNames(catalogue.vocabulary, models)
        self._tables = TableNames(self._printed)
        self._lines = EvaluationLines(self._clues, self._printed, self._tables)
        self.match = cache(self._match)

    def naming_lines(self, readings: list[Reading]) -> NamingLines:
        """The lines of a table's headers that name evaluations; none where the table is of one."""
        return self._lines.of(readings, self.match((), readings[0].around, NamingLines()).evaluation)

    def _match(self, headers: tuple[Header, ...], around: Surroundings, lines: NamingLines) -> Match:
        naming = self._naming(headers, around, lines)
        named_in_sentence = around.clauses == (around.name,) or self._printed.is_coined(around.name)
        several = naming is not None or bool(around.sentence and named_in_sentence)
        cases = self._cases(with_groups_marked(headers, naming), around, several=several)
        close = len(cases) > 1 and cases[0].score >= Weight.MATCH and cases[0].score - cases[1].score < Weight.MARGIN
        merely_listed = close and around.name and all(case.clues[0].weight == Weight.CAPTION for case in cases[:2])
        if cases and cases[0].score >= self._needed(naming, around) and not merely_listed:
            match = self._known(cases[0], naming, headers, around)
        else:
            match = self._unknown(naming, around, lines)
        match = self._completed(match, headers, around)
        if (
            match.basis
            and not match.completing
            and (self._has_a_rival(match, headers, lines) or not (lines.leads or (match.evaluation and match.naming)))
        ):
            match = replace(match, basis=Basis.inferred(match.basis.words, match.basis.place))
        suggestions = tuple(case.suggestion() for case in cases if case.clues[0].evaluation.id in self.listed)[:_KEPT]
        return replace(match, suggestions=suggestions, one_of_several=several, close=close)

    def _has_a_rival(self, match: Match, headers: tuple[Header, ...], lines: NamingLines) -> bool:
        """Whether another header may name the evaluation in the naming one's place, which may then be a group."""
        naming = match.naming
        if naming is None or naming not in headers:
            return False
        inner = [each for each in headers[headers.index(naming) + 1 :] if each.axis == naming.axis]
        if not naming.title and any(each.line in lines.lines for each in inner):
            return True
        others = (each for each in headers if each != naming and not each.groups_models)
        coined = [each for each in others if self._printed.is_coined(each.text)]
        return not match.evaluation and any(
            each in inner or each.axis != naming.axis or not self._printed.is_coined(naming.text) for each in coined
        )

    def _completed(self, match: Match, headers: tuple[Header, ...], around: Surroundings) -> Match:
        """The match for a name that goes on in another header, as "HealthBench" does in "Hard"."""
        for header in (each for each in headers if match.label and each.line and each != match.naming):
            joined = Header(f"{match.label} {without_unit(header.text)}", header.axis)
            for clue in self._clues.about((joined,), around):
                spans = clue.header and clue.hit.start == 0 and clue.hit.end > len(match.label or "") + 1
                if spans and clue.weight == Weight.WHOLE_HEADER and clue.evaluation is not match.evaluation:
                    basis = Basis.said(joined.text, header.axis)
                    return Match(
                        clue.printed,
                        basis,
                        clue.evaluation,
                        match.naming,
                        joined.text[clue.hit.end :],
                        completing=header,
                    )
        return match

    def _needed(self, naming: Header | None, around: Surroundings) -> int:
        """The score that makes a match. For a table that has no name of its own, the paragraph beside it will do."""
        table = self._tables.of(around)
        return Weight.MATCH if naming or around.sentence or (table and table.is_proved) else Weight.PARAGRAPH_NEAR_TABLE

    def _naming(self, headers: tuple[Header, ...], around: Surroundings, lines: NamingLines) -> Header | None:
        """The header in a naming line: the innermost that stands among names, or else that of the best line."""
        naming = [header for line in lines.lines for header in headers if header.line == line]
        names = (
            each for each in reversed(headers) if each.line in lines.with_names and self._may_be_a_name(each, around)
        )
        return next(names, next(iter(naming), None))

    def _may_be_a_name(self, header: Header, around: Surroundings) -> bool:
        return self._lines.is_a_name(header, around) or not self._printed.is_descriptive(header.text)

    def _unknown(self, naming: Header | None, around: Surroundings, lines: NamingLines) -> Match:
        if not naming:
            table = self._tables.for_all_values(around)
            return Match(table.words if table else None, table)
        basis = self._tables.for_header(naming, around, among_names=naming.line in lines.with_names)
        # A header that took the table's name along stays a category too, in case the table is of one evaluation.
        rest = naming.text.partition("(")[2] if without_unit(naming.text).startswith(basis.words) else naming.text
        return Match(basis.words, basis, naming=naming, rest=rest)

    def _known(self, case: Case, naming: Header | None, headers: tuple[Header, ...], around: Surroundings) -> Match:
        best, evaluation = case.clues[0], case.clues[0].evaluation
        own = [clue for clue in case.clues if clue.header or clue is best]
        part = next((clue.hit.alias for clue in own if clue.hit.alias in evaluation.parts), None)
        if not (naming and any(clue.header == naming for clue in own)):
            naming = best.header or naming
        if naming:
            label, basis = _in_its_section(naming, evaluation, around), Basis.said(naming.text, naming.axis)
            unused = self._unexplained(naming.text.partition("(")[0], best, around.headings)
            return Match(label, basis, evaluation, naming, _rest(naming, own), part, unused)
        if around.sentence:
            basis = (Basis.inferred if best.place == "nearby" else Basis.said)(best.printed, best.place)
            return Match(best.printed, basis, evaluation, part=part)
        (label, rest), basis = self._clues.whole_name(best), self._tables.for_match(case.clues, headers, around)
        unused = self._unexplained(basis.words, best, [*around.headings[:-1], *(each.text for each in headers)])
        return Match(basis.words if unused and basis.is_proved else label, basis, evaluation, None, rest, part, unused)

    def _unexplained(self, name: str, clue: Clue, elsewhere: Sequence[str]) -> frozenset[str]:
        """The words of a printed name that the entry and `elsewhere` lack. A public benchmark's are its category."""
        entry = clue.evaluation
        metrics = (each for metric in entry.metrics for each in (metric.name, *metric.aliases))
        known = (clue.printed, *entry.names, *entry.needs, *metrics, *elsewhere)
        return frozenset() if entry.benchmark else self._printed.unexplained(name, known)

    def _cases(self, headers: tuple[Header, ...], around: Surroundings, *, several: bool) -> list[Case]:
        by_evaluation: defaultdict[str, list[Clue]] = defaultdict(list)
        for clue in sorted(self._clues.about(headers, around), key=lambda clue: -clue.score):
            by_evaluation[clue.evaluation.id].append(clue)
        cases = [Case(_score(clues, around.name, several=several), clues) for clues in by_evaluation.values()]
        return sorted(cases, key=lambda case: -case.score)


def _in_scope(catalogue: Catalogue, developer: str | None) -> list[Evaluation]:
    """The developer's evaluations, each also under its public benchmark's names, and the other public benchmarks."""
    public = {benchmark.id: benchmark for benchmark in catalogue.benchmarks}
    own = [evaluation for evaluation in catalogue.evaluations if evaluation.developer == developer]
    for at, each in enumerate(own):
        if benchmark := public.get(each.benchmark or ""):
            aliases, parts = (*each.aliases, benchmark.name, *benchmark.aliases), (*each.parts, *benchmark.parts)
            own[at] = each.model_copy(update={"aliases": aliases, "parts": parts})
    run = {evaluation.benchmark for evaluation in own}
    return own + [each.as_run_by(developer or "unknown") for each in public.values() if each.id not in run]


def with_groups_marked(headers: tuple[Header, ...], naming: Header | None) -> tuple[Header, ...]:
    """The headers, with those outside the one that names the evaluation marked as only sorting evaluations."""
    if naming is None or naming not in headers:
        return headers
    outside = headers[: headers.index(naming)]
    return tuple(
        replace(each, groups_evaluations=True) if each in outside and each.axis == naming.axis else each
        for each in headers
    )


def _score(clues: list[Clue], name: str, *, several: bool) -> int:
    """The best clue's score, and a little for each other kind of place that agrees.

    Among several evaluations, only the value's own header or clause can make a match, whatever the caption says.
    """
    others = {clue.place for clue in clues if clue.score > Weight.FAINT} - {clues[0].place}
    score = clues[0].score + sum(Weight.PARAGRAPH_AGREES if at == "nearby" else Weight.PLACE_AGREES for at in others)
    own = (clue for clue in clues if clue.header or (clue.place == "sentence" and clue.printed in name))
    capped = several and not any(clue.score >= Weight.MATCH for clue in own)
    return round(min(score, Weight.MATCH - 2 if capped else 100))


def _rest(naming: Header, clues: list[Clue]) -> str:
    """All that the naming header says besides the catalogue's name."""
    hits = [clue.hit for clue in clues if clue.header == naming]
    if not hits:
        return naming.text
    before, after = naming.text[: min(hit.start for hit in hits)], naming.text[max(hit.end for hit in hits) :]
    return ", ".join(filter(None, [before.strip(), VERSION.sub("", after).strip()]))


def _in_its_section(naming: Header, evaluation: Evaluation, around: Surroundings) -> str:
    """A header that names this evaluation only under its heading takes that along: "Child safety: Multi-turn"."""
    label, needs = without_unit(naming.text), as_phrases(evaluation.needs)
    heading = unnumbered("".join(around.headings[-1:]))
    return f"{heading}: {label}" if needs.search(heading) and not needs.search(label) else label
