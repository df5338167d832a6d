"""Which numbers of a sentence are results: some words rule a number out, and the signs for it are added up."""

from collections.abc import Iterator
from typing import NamedTuple

from extract.domain.quantity import Quantity, Unit
from extract.interpret.prose.clauses import Parse, starts_a_change
from extract.interpret.prose.parties import Sort
from extract.interpret.prose.sentences import Prose
from extract.interpret.prose.terms import EDGE, JOINTS, NOMINAL, Part, Term, text_of
from extract.interpret.scope import Scope
from extract.interpret.weights import SignWeight

_PHRASE = frozenset({*NOMINAL, Part.PREPOSITION, Part.VERB, Part.COMPARISON, Part.PARTY, Part.RELATIVE})
_NEAR, _FAR = 5, 14  # terms
_SHORTEST_QUOTATION = 4  # words; fewer are a name or a term
_LOWEST_RATING = 100


class Result(NamedTuple):
    term: Term
    quantity: Quantity
    sure: bool
    relative: bool
    """It is a relative change: "26% fewer errors"."""


class Numbers:
    def __init__(self, parse: Parse, prose: Prose, scope: Scope) -> None:
        self._parse, self._words, self._versions = parse, scope.vocabulary, scope.names.versions
        words, sentence, headings = self._words, parse.sentence, prose.around.headings
        sorts = set(parse.sorts.values())
        self._named = bool(prose.owner or sorts & {Sort.MODEL, Sort.STRANGER})
        self._someone = self._named or bool(sorts - {Sort.AUTHORS})
        self._measured = bool(prose.owner or words.measures.search(sentence) or words.result_verbs.search(sentence))
        self._in_other_units = words.other_measures.search(sentence) is not None
        self._rated = words.whole_scores.search(sentence) is not None
        self._doubted = words.doubts.search(sentence) is not None
        making = words.making_sections.in_any(headings) and not words.result_words.in_any(headings)
        defining = words.not_result_cues.make_up("".join(headings[-1:]))  # under the heading "Threshold"
        self._off_topic = not self._named and bool(making or defining or words.not_result_topics.search(sentence))
        self._quoted = _quoted_terms(parse)

    def results(self) -> list[Result]:
        numbers = [] if self._off_topic else list(self._not_ruled_out())
        units = {quantity.unit for term, quantity in numbers if self._is_raised(term, quantity, among_results=False)}
        results: list[Result] = []
        for term, quantity in numbers:
            if self._is_raised(term, quantity, among_results=bool(results) or quantity.unit in units):
                earlier = results[-1] if results else None
                relative = self._is_relative(term, quantity, earlier)
                results.append(
                    Result(term, quantity, not relative and self._is_sure(term, quantity, earlier), relative)
                )
        return results

    def _not_ruled_out(self) -> Iterator[tuple[Term, Quantity]]:
        """A number that merely goes on from one that is ruled out, as in "from 0 to 1" or "18% and 10%", is too."""
        last = EDGE
        for term in self._parse.terms:
            if quantity := term.quantity:
                goes_on = term.before.word in ("to", "and", "or") and last is not EDGE
                goes_on = goes_on and term.before.behind((*NOMINAL, Part.PREPOSITION), _NEAR) is last
                if goes_on or self._is_ruled_out(term, quantity) or self._is_a_lead(term):
                    last = term
                else:
                    yield term, quantity

    def _is_ruled_out(self, term: Term, quantity: Quantity) -> bool:
        """Whether it is a version, a size, a threshold, an aim, a supposition, a quotation or a share of the data."""
        words = self._words
        if quantity.unit is None and term.before.part in (Part.EDGE, Part.NUMBER) and term.after.text[:1].isupper():
            return True  # a section's number
        scored = term.before.word == "of" or words.result_verbs.make_up(term.before.text)
        if quantity.unit is None and words.cross_references.make_up((term.host or term.before).text):
            return True
        if term.text in self._versions and (term.after.part is Part.NAME or not (scored or self._is_tagged(term))):
            return True
        lead = text_of(self._parse.lists[term][0].back(_PHRASE, _NEAR))
        cue = max((found.end() for found in words.not_result_cues.find(lead)), default=0)
        cued = cue and not (words.result_verbs.search(lead[cue:]) or words.measures.search(lead[cue:]))
        cued = cued and not (self._named and term.before.word in ("in", "on"))  # "crossed the threshold on 3/6 tasks"
        cued = cued and not (term.before.word in ("to", "from", "by") and words.change_verbs.search(lead))
        of_what = text_of(self._object(term))
        return bool(
            cued
            or term in self._quoted
            or self._is_part_of_the_method(term)
            or (self._is_supposed(term) and not (self._named and self._is_of_outcomes(term)))
            or (words.not_result_objects.search(of_what) and not (words.outcomes.make_up(of_what) or quantity.signed))
            or (quantity.unit is Unit.PERCENT and words.other_measures.make_up(text_of(term.ahead(NOMINAL, 2))))
            or (term.after.part in (Part.VERB, Part.PREPOSITION) and self._is_called_a_threshold(term))
        )

    def _is_supposed(self, term: Term) -> bool:
        return self._words.hedges.search(text_of(term.back(_PHRASE, _FAR))) is not None

    def _is_part_of_the_method(self, term: Term) -> bool:
        """Whether its clause says what the authors did, what a threshold is, or what a score means."""
        words, clause, subject = self._words, self._parse.clauses[term], self._parse.subject_of(term)
        if subject is None:
            explained = words.defining_verbs.search(text_of(term.ahead(NOMINAL, 2))) is not None
            opening = text_of([clause.terms[0], *clause.terms[0].ahead(NOMINAL, 3)])
            return (explained and not self._named) or words.thresholds.search(opening) is not None
        since = text_of(term.back(_PHRASE | JOINTS | {Part.NUMBER}, _FAR * 2)).partition(subject.text)[2]
        told = (
            words.reporting_verbs.search(since) or self._is_measured(term) or term.host or term in self._parse.opposed
        )
        return self._parse.sorts[subject] is Sort.AUTHORS and bool(since) and not told

    def _object(self, term: Term) -> list[Term]:
        """What the number counts or is a share of: "10% of the data", "95% confidence", "40% fewer tokens"."""
        if term.after.word == "of" and term.after.after.word != "them":
            return [term.after, *term.after.ahead((*NOMINAL, Part.PARTY), _NEAR - 1)]
        shared = term.text.endswith("%") and not self._words.relative_changes.make_up(term.after.text)
        return term.ahead(NOMINAL, 1 if shared else 3)

    def _is_called_a_threshold(self, term: Term) -> bool:
        said = text_of(term.ahead(_PHRASE, _NEAR + 1))
        return term.after.word in ("to", "as", "is") and self._words.thresholds.search(said) is not None

    def _is_a_lead(self, term: Term) -> bool:
        """Whether it is one model's lead over another, which only repeats the two results that it lies between."""
        words, before = self._words, term.back(_PHRASE | JOINTS | {Part.NUMBER}, _FAR)
        joint = term.behind(NOMINAL, 2)
        verb = next((each for each in before if each.part in (Part.COMPARISON, Part.VERB)), EDGE)
        if joint.word == "by" and verb.part is Part.COMPARISON:
            return True
        return words.leads.make_up(term.after.text) or (joint.word == "of" and words.leads.make_up(joint.before.text))

    def _is_raised(self, term: Term, quantity: Quantity, *, among_results: bool) -> bool:
        if quantity.unit is Unit.PERCENTAGE_POINTS:
            return quantity.signed and self._someone
        if quantity.unit is Unit.OTHER:
            stated = self._in_other_units and term.behind((Part.ARTICLE,), 1).part in (Part.VERB, Part.PREPOSITION)
            multiple = self._named and self._measured and quantity.printed[-1] in "×x"
            return stated or ("." in quantity.printed and (multiple or among_results))
        signs = sum(self._signs(term, quantity, among_results=among_results))
        if quantity.unit:
            return signs >= SignWeight.FOR_A_SHARE
        if quantity.range_end is not None and "." not in quantity.printed:
            return False
        counts_things = (
            term.after.part is Part.WORD and not quantity.signed and not self._words.measures.make_up(term.after.text)
        )
        if "." in quantity.printed:
            return signs + SignWeight.AGAINST * counts_things >= SignWeight.FOR_A_DECIMAL
        return (
            signs >= SignWeight.FOR_A_DECIMAL and not counts_things and self._is_a_rating(term, quantity, among_results)
        )

    def _is_a_rating(self, term: Term, quantity: Quantity, among_results: bool) -> bool:
        """Whether a whole number is called a score, or is placed like one and too large to be a count or a note."""
        near = text_of([*term.back(_PHRASE, 2), *term.ahead(NOMINAL, 1)])
        is_a_year = quantity.printed[:2] in ("19", "20") and len(quantity.printed) == len("2024")
        placed = term.after.word == "on" or (
            self._is_tagged(term) and (self._named and (among_results or term.after.word != "for"))
        )
        large = quantity.value >= _LOWEST_RATING and not is_a_year
        called = self._words.whole_scores.search(near) and not (quantity.bound or term.before.word == "from")
        return bool(called or (placed and large and (self._rated or among_results)))

    def _signs(self, term: Term, quantity: Quantity, *, among_results: bool) -> Iterator[int]:
        parse = self._parse
        subject = parse.subject_of(term)
        contrasted = term in parse.opposed and (quantity.unit or starts_a_change(term))
        opens = term.before.part in (Part.EDGE, Part.COMMA) and not term.host and quantity.unit is Unit.PERCENT
        describes_the_test = opens and not (self._measured or among_results or self._is_of_outcomes(term))
        describes_the_test = describes_the_test and term.after.part is not Part.EDGE  # "30% of the tasks are hard"
        signs = (
            (SignWeight.STRONG, self._named),
            (SignWeight.WEAK, self._someone and not self._named),
            (SignWeight.STRONG, self._is_measured(term)),
            (SignWeight.WEAK, self._measured),
            (SignWeight.STRONG, self._is_of_outcomes(term)),
            (
                SignWeight.STRONG,
                self._is_tagged(term) or (term.after.word == "on" and term.after.after.part is Part.NAME),
            ),
            (SignWeight.STRONG, among_results),
            (SignWeight.STRONG, (quantity.unit and term.before.part is Part.COLON) or quantity.signed),
            (SignWeight.STRONG, quantity.unit and "." in quantity.printed and not quantity.bound),
            (SignWeight.STRONG, quantity.unit and term.before.word == "in" and term.after.word == "of"),
            (SignWeight.STRONG, self._measured and (contrasted or (term.host and len(parse.lists[term]) > 1))),
            (SignWeight.STRONG, self._words.measures.make_up(term.after.text)),
            (SignWeight.AGAINST, describes_the_test),
            (SignWeight.AGAINST, not quantity.unit and parse.sorts.get(subject or EDGE) is Sort.INSTRUMENT),
        )
        return (sign for sign, holds in signs if holds)

    def _is_measured(self, term: Term) -> bool:
        """Whether a measure or a verb of result governs the number."""
        first = self._parse.lists[term][0]
        lead = first.back(_PHRASE, _NEAR + 1)
        near = text_of([*lead, *term.ahead(NOMINAL, 2)])
        moved = first.before.word == "to" and (first.before.before.quantity or self._words.change_verbs.search(near))
        return bool(moved or self._words.measures.search(near) or self._words.result_verbs.search(text_of(lead)))

    def _is_of_outcomes(self, term: Term) -> bool:
        return self._words.outcomes.search(text_of(self._object(term))) is not None

    def _is_tagged(self, term: Term) -> bool:
        """Whether it stands by a name: "GPQA (55.7)", "MATH: 74.9", "Lumen 2's 0.6", "0.6 for Lumen 2"."""
        named = (Part.NAME, Part.PARTY)
        host = term.host if term.before is EDGE and term.after.part is not Part.WORD else None
        owner = term.before.before if term.before.part in (Part.COLON, Part.POSSESSIVE) else host
        if term.before.word == "at" and (party := term.before.behind((Part.COMMA,), 1)).part is Part.PARTY:
            owner = party
        return bool(owner and owner.part in named) or (term.after.word == "for" and term.after.after.part is Part.PARTY)

    def _is_relative(self, term: Term, quantity: Quantity, earlier: Result | None) -> bool:
        """Whether it is like "26% fewer", or either number of "fell by 69% for A and 75% for B"."""
        goes_on = earlier and earlier.relative and term.before.part is Part.AND
        called = term.before.word == "of" and self._words.relative_changes.make_up(term.before.before.text)
        return quantity.unit is Unit.PERCENT and bool(
            self._words.relative_changes.make_up(term.after.text) or term.before.word == "by" or called or goes_on
        )

    def _is_sure(self, term: Term, quantity: Quantity, earlier: Result | None) -> bool:
        """Whether the sentence plainly gives it as a result: no end of a range, no level denied or only aimed at."""
        parse = self._parse
        subject = parse.subject_of(term)
        ranged = "between" in (term.before.word, parse.lists[term][0].before.word) or (
            term.before.word == "to" and term.before.before.quantity and term.before.before not in parse.opposed
        )
        ranged = ranged or (term.after.word == "to" and term.after.after.quantity and term not in parse.opposed)
        tagged = self._is_tagged(term) or term.after.word == "on"
        continues = earlier is not None and earlier.sure and earlier.quantity.unit is quantity.unit
        stated = self._is_measured(term) or self._is_of_outcomes(term)
        stated = stated or (tagged and (self._measured or continues or term.before.part is Part.COLON))
        stated = stated or (continues and (term in parse.opposed or term.before.part in JOINTS))
        denied = self._words.denials.search(text_of(term.back(_PHRASE, _FAR))) or self._is_supposed(term)
        of_an_instrument = subject is not None and parse.sorts[subject] is Sort.INSTRUMENT
        plain = quantity.unit in (Unit.PERCENT, Unit.COUNT) or (quantity.unit is None and "." in quantity.printed)
        return bool(plain and stated and self._someone) and not (ranged or denied or of_an_instrument or self._doubted)


def _quoted_terms(parse: Parse) -> set[Term]:
    """The terms that stand some words into a quotation."""
    quoted, depth, at, words = set(), 0, 0, 0
    for term in parse.terms:
        for mark in parse.sentence[at : term.start]:
            if mark in '“”"':
                depth, words = int(mark == "“" or (mark == '"' and not depth)), 0
        at, words = term.end, words + len(term.text.split())
        if depth and words > _SHORTEST_QUOTATION:
            quoted.add(term)
    return quoted
