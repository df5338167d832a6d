"""Which evaluation a reading is of: in the catalogue or not, and the words that this rests on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from extract.domain.basis import Basis
from extract.domain.candidate import Suggestion
from extract.domain.catalogue import Catalogue, Evaluation
from extract.interpret.model_names import ModelNames
from extract.interpret.outline import unnumbered
from extract.interpret.reading import Header, Reading, Surroundings
from extract.interpret.weights import ClueWeight as Weight
from extract.match.chart_titles import facet_label, rest_of_name
from extract.match.clues import VERSION, Clue, Clues, as_phrases
from extract.match.evaluation_lines import EvaluationLines, NamingLines
from extract.match.evaluation_scores import ScoredEvaluation, ranked_evaluations
from extract.match.naming_header import has_a_coined_rival, may_be_a_group, naming_header, with_groups_marked
from extract.match.printed_names import PrintedNames, without_unit
from extract.match.table_names import TableNames

_KEPT = 3  # suggestions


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
    facet: Header | None = None
    """The title of the value's panel, where that is no part of the evaluation's name."""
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
        naming = naming_header(headers, lines)
        named_in_sentence = around.clauses == (around.name,) or self._printed.is_coined(around.name)
        several = naming is not None or bool(around.sentence and named_in_sentence)
        ranked = ranked_evaluations(
            self._clues.about(with_groups_marked(headers, naming), around), around.name, several=several
        )
        close = (
            len(ranked) > 1 and ranked[0].score >= Weight.MATCH and ranked[0].score - ranked[1].score < Weight.MARGIN
        )
        merely_listed = close and around.name and all(scored.clues[0].weight == Weight.CAPTION for scored in ranked[:2])
        if ranked and ranked[0].score >= self._needed(naming, around) and not merely_listed:
            match = self._known(ranked[0], naming, headers, around)
        else:
            match = self._unknown(naming, around, lines)
        if completed := self._completed(match, headers, around):
            match = completed
        elif match.basis and self._has_a_rival(match, headers, lines):
            match = replace(match, basis=Basis.inferred(match.basis.words, match.basis.place))
        match = self._with_title(match, headers, around) if around.chart_title else match
        listed = [scored for scored in ranked if scored.clues[0].evaluation.id in self.listed]
        suggestions = tuple(scored.suggestion() for scored in listed[:_KEPT])
        return replace(match, suggestions=suggestions, one_of_several=several, close=close)

    def _with_title(self, match: Match, headers: tuple[Header, ...], around: Surroundings) -> Match:
        label = match.label or ""
        if match.evaluation and not match.naming and (rest := rest_of_name(label, around, self._printed)):
            return replace(match, label=around.chart_title, rest=", ".join(filter(None, [match.rest, rest])))
        names = match.evaluation.names if match.evaluation else ()
        facet = facet_label(label, around, (*names, *(header.text for header in headers)), self._printed)
        return replace(match, facet=Header(facet, "row") if facet else None)

    def _has_a_rival(self, match: Match, headers: tuple[Header, ...], lines: NamingLines) -> bool:
        """Whether the table's headers might be read as naming another evaluation."""
        if match.naming is None or match.naming not in headers:
            return not (lines.leads or (match.evaluation and match.naming))
        if may_be_a_group(match.naming, headers, lines):
            return True
        return not match.evaluation and (not lines.leads or has_a_coined_rival(match.naming, headers, self._printed))

    def _completed(self, match: Match, headers: tuple[Header, ...], around: Surroundings) -> Match | None:
        """The match for a name that goes on in another header, as "HealthBench" does in "Hard"."""
        label = match.label or ""
        for header in (each for each in headers if label and each.line and each != match.naming):
            joined = Header(f"{label} {without_unit(header.text)}", header.axis)
            for clue in self._clues.about((joined,), around):
                spans = clue.header and clue.hit.start == 0 and clue.hit.end > len(label) + 1
                if spans and clue.weight == Weight.WHOLE_HEADER and clue.evaluation is not match.evaluation:
                    basis, rest = Basis.said(joined.text, header.axis), joined.text[clue.hit.end :]
                    return Match(clue.printed, basis, clue.evaluation, match.naming, rest, completing=header)
        return None

    def _needed(self, naming: Header | None, around: Surroundings) -> int:
        """The score that makes a match. For a table that has no name of its own, the paragraph beside it will do."""
        table = self._tables.of(around)
        return Weight.MATCH if naming or around.sentence or (table and table.is_proved) else Weight.PARAGRAPH_NEAR_TABLE

    def _unknown(self, naming: Header | None, around: Surroundings, lines: NamingLines) -> Match:
        if not naming:
            table = self._tables.for_all_values(around)
            return Match(table.words if table else None, table)
        basis = self._tables.for_header(naming, around, among_names=naming.line in {each.line for each in lines.names})
        # A header that took the table's name along stays a category too, in case the table is of one evaluation.
        rest = naming.text.partition("(")[2] if without_unit(naming.text).startswith(basis.words) else naming.text
        return Match(basis.words, basis, naming=naming, rest=rest)

    def _known(
        self, scored: ScoredEvaluation, naming: Header | None, headers: tuple[Header, ...], around: Surroundings
    ) -> Match:
        best, evaluation = scored.clues[0], scored.clues[0].evaluation
        own = [clue for clue in scored.clues if clue.header or clue is best]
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
        (label, rest), basis = self._clues.whole_name(best), self._tables.for_match(scored.clues, headers, around)
        unused = self._unexplained(basis.words, best, [*around.headings[:-1], *(each.text for each in headers)])
        return Match(basis.words if unused and basis.is_proved else label, basis, evaluation, None, rest, part, unused)

    def _unexplained(self, name: str, clue: Clue, elsewhere: Sequence[str]) -> frozenset[str]:
        """The words of a printed name that the entry and `elsewhere` lack. A public benchmark's are its category."""
        entry = clue.evaluation
        metrics = (each for metric in entry.metrics for each in (metric.name, *metric.aliases))
        known = (clue.printed, *entry.names, *entry.needs, *metrics, *elsewhere)
        return frozenset() if entry.benchmark else self._printed.unexplained(name, known)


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
