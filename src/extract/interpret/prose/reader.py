"""The readings of running text: each sentence is read for numbers, for a finding, and for a change of test."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from extract.domain.basis import Basis, Check
from extract.domain.candidate import Kind
from extract.domain.quantity import Unit
from extract.interpret import directions
from extract.interpret.outline import unnumbered
from extract.interpret.prose.clauses import Parse
from extract.interpret.prose.earlier_text import EarlierText
from extract.interpret.prose.evaluation_names import NamedEvaluation, Titles
from extract.interpret.prose.findings import finding_in
from extract.interpret.prose.numbers import Numbers, StatedNumber
from extract.interpret.prose.owners import Owner, Owners
from extract.interpret.prose.possible_owners import PartyFinder
from extract.interpret.prose.qualifiers import Qualifiers, Qualifying
from extract.interpret.prose.sentences import Prose, Sentence
from extract.interpret.prose.tagger import Tagger
from extract.interpret.reading import Header, Reading
from extract.interpret.scope import Scope

_LEADERS = ". . . ."  # of a table of contents


class ProseReader:
    """Reads the texts of one document, which it must be given in order."""

    def __init__(self, scope: Scope, tabled: Iterable[str] = ()) -> None:
        """`tabled` are the names that the document's tables give their models, such as a product's."""
        self._scope, self._words = scope, scope.vocabulary
        self._tagger = Tagger(scope.vocabulary, scope.names)
        self._parties = PartyFinder(scope.vocabulary, tabled)
        self._is_skipped = cache(lambda heading: self._words.no_result_sections.make_up(unnumbered(heading)))
        self._passage = EarlierText(scope, self._parse)
        self._findings: defaultdict[tuple[object, ...], set[str]] = defaultdict(set)
        """The kinds of risk for which each claim has been raised."""

    def readings(self, prose: Prose) -> Iterator[Reading]:
        if any(map(self._is_skipped, prose.around.headings)):
            return
        self._passage.open(prose)
        for sentence in prose.sentences():
            models = self._scope.names.named_in(sentence.string)
            if (prose.boxed and not models) or _LEADERS in sentence.string:
                continue
            self._passage.topic.note(models)
            has_number = self._tagger.has_number(sentence.string)
            has_level = self._words.levels.search(sentence.string)
            parse = self._parse(sentence.string) if has_number or has_level else None
            numbers = self._numbers(sentence, parse) if parse and has_number else []
            yield from numbers or (self._finding(sentence, parse) if parse and has_level else ())
            if self._words.test_changes.search(sentence.string):
                yield sentence.in_words(Kind.TEST_CHANGE, self._passage.around(sentence, (0, 0)))
            self._passage.follow(parse or sentence.string)

    def _parse(self, sentence: str) -> Parse:
        return Parse(sentence, *self._parties.parties(self._tagger.terms(sentence), sentence), self._words)

    def _numbers(self, sentence: Sentence, parse: Parse) -> list[Reading]:
        results = Numbers(parse, sentence.prose, self._scope).results()
        if not results:
            return []
        self._passage.catch_up()
        terms, titles = [result.term for result in results], Titles(parse, self._words)
        owners = Owners(parse, self._passage.topic, self._words)
        qualifying = Qualifying(parse, titles, terms, self._words)
        settled = zip(results, owners.of_numbers(terms), titles.of_numbers(terms), strict=True)
        readings = []
        for at, (result, owner, named) in enumerate(settled):
            evaluation = self._passage.evaluation(named)
            titled = bool(named and named.stated and named.title.plain)
            qualifiers = qualifying.of(at, owner.model, evaluation.words, titled=titled)
            reading = self._number(sentence, result, named, qualifiers, alone=len(terms) == 1)
            reading.evaluation_basis = evaluation if evaluation.words else _named_by_label(qualifiers)
            _attribute(reading, owner, sentence.prose)
            if result.relative or result.quantity.signed:
                _as_a_change(reading, result, owners.baseline(result.term, owner.model))
            readings.append(reading)
        return readings

    def _number(
        self,
        sentence: Sentence,
        result: StatedNumber,
        named: NamedEvaluation | None,
        qualifiers: Qualifiers,
        *,
        alone: bool,
    ) -> Reading:
        quantity = result.quantity
        around = self._passage.around(sentence, quantity.span)
        name = named.title.text if named else ""
        clauses = (name,) if named and named.stated else qualifiers.own_words
        reading = sentence.number(quantity.anchor, replace(around, name=name, clauses=clauses))
        unit = quantity.unit or (Unit.RATE if 0 <= quantity.value <= 1 else Unit.SCORE)
        reading.measure(quantity, unit, Basis.said(quantity.printed, "sentence"))
        reading.direction = directions.in_text(around.sentence if alone else " ".join(qualifiers.own_words))
        reading.headers = tuple(Header(label, "row") for label in qualifiers.labels)
        basis = Basis.said if qualifiers.plain and not qualifiers.unused else Basis.inferred
        reading.labels_basis = basis(", ".join((*qualifiers.labels, *qualifiers.unused)), "sentence")
        reading.check(Check.OWN_HEADER, holds=not qualifiers.unused)
        reading.check(Check.IS_A_RESULT, holds=result.sure and not sentence.prose.boxed)
        return reading

    def _finding(self, sentence: Sentence, parse: Parse) -> Iterator[Reading]:
        """The sentence's finding, unless it repeats one or is about another model, whose own card has it."""
        finding = finding_in(parse, " ".join(sentence.prose.around.headings[-2:]), self._words)
        if not finding:
            return
        self._passage.catch_up()
        topic = self._passage.topic
        owner = Owners(parse, topic, self._words).of_clause(finding.term)
        subject = topic.subject_for(owner.model or "")
        domains = self._findings[finding.claim, subject, sentence.prose.cell]
        repeated = finding.domain in domains or (domains and not finding.domain)
        if not repeated and (subject or not topic.subjects):
            domains.add(finding.domain)
            around = replace(self._passage.around(sentence, (finding.term.start,) * 2), earlier="", nearby=())
            reading = sentence.in_words(Kind.RESULT, around)
            reading.headers = (Header(finding.level, "row"),)
            reading.labels_basis = Basis.said(finding.level, "sentence")
            reading.evaluation_basis = Basis.said(finding.name, "sentence")
            _attribute(reading, owner, sentence.prose)
            yield reading


def _named_by_label(qualifiers: Qualifiers) -> Basis:
    """A label of one word, as the name of an evaluation that nothing else names: "low sycophancy (1%)"."""
    return Basis.inferred(next((label for label in qualifiers.labels if label.isalpha()), ""), "sentence")


def _attribute(reading: Reading, owner: Owner, prose: Prose) -> None:
    reading.model = owner.model
    if owner.model and owner.model == prose.owner and not (owner.proved or owner.others):
        reading.model_basis = Basis.said(owner.model, "column")
    elif owner.model:
        basis = Basis.said if owner.proved else Basis.inferred
        reading.model_basis = basis(owner.words or owner.model, "sentence" if owner.words else "nearby")
        reading.other_models = () if owner.proved else owner.others


def _as_a_change(reading: Reading, result: StatedNumber, baseline: Owner) -> None:
    """Give a change its baseline, and a signed one among percentages the unit of percentage points.

    The sentence may mean a relative change, so that unit is proved only where it is printed.
    """
    reading.relative = result.relative
    marked = result.term.host is not None or result.term.text.startswith("+") or baseline.proved
    if result.relative or (marked and baseline.model):
        reading.baseline = baseline.model
    if not result.relative:
        beside_a_share = "%" in reading.context
        reading.unit = Unit.PERCENTAGE_POINTS if marked and beside_a_share else reading.unit
        if not (baseline.proved and result.quantity.unit is Unit.PERCENTAGE_POINTS):
            reading.unit_basis = Basis.inferred(result.quantity.printed, "sentence")
