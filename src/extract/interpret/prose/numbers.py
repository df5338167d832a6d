"""Which numbers of a sentence are results. Each that nothing rules out is scored by its evidence."""

from typing import NamedTuple

from extract.domain.quantity import Quantity, Unit
from extract.interpret.prose.clauses import Parse, starts_a_change
from extract.interpret.prose.number_context import NEAR, PHRASE, NumberContext, context_of
from extract.interpret.prose.other_numbers import OtherNumbers
from extract.interpret.prose.possible_owners import Sort
from extract.interpret.prose.sentences import Prose
from extract.interpret.prose.terms import EDGE, JOINTS, NOMINAL, Part, Term, is_a_version, text_of
from extract.interpret.scope import Scope
from extract.interpret.weights import SignWeight

_LOWEST_RATING = 100


class StatedNumber(NamedTuple):
    term: Term
    quantity: Quantity
    sure: bool
    relative: bool
    """It is a relative change: "26% fewer errors"."""


class Numbers:
    def __init__(self, parse: Parse, prose: Prose, scope: Scope) -> None:
        self._parse, self._words = parse, scope.vocabulary
        words, sentence, headings = self._words, parse.sentence, prose.around.headings
        self._named = bool(prose.owner) or any(map(parse.is_a_model, parse.sorts))
        self._someone = self._named or bool(set(parse.sorts.values()) - {Sort.AUTHORS})
        self._measures = bool(prose.owner or words.measures.search(sentence) or words.result_verbs.search(sentence))
        self._in_other_units = words.other_measures.search(sentence) is not None
        self._rates = words.whole_scores.search(sentence) is not None
        self._doubts = words.doubts.search(sentence) is not None
        making = words.making_sections.in_any(headings) and not words.result_words.in_any(headings)
        defining = words.not_result_cues.make_up("".join(headings[-1:]))  # under the heading "Threshold"
        self._off_topic = not self._named and bool(making or defining or words.not_result_topics.search(sentence))
        self._others = OtherNumbers(parse, scope.names.versions, words, named=self._named)

    def results(self) -> list[StatedNumber]:
        terms = [] if self._off_topic else self._parse.terms
        contexts = (context_of(term, term.quantity, self._parse, self._words) for term in terms if term.quantity)
        kept = [context for context in contexts if not self._others.includes(context)]
        units = {context.quantity.unit for context in kept if self._is_raised(context, among_results=False)}
        results: list[StatedNumber] = []
        for context in kept:
            earlier = results[-1] if results else None
            if self._is_raised(context, among_results=bool(earlier) or context.quantity.unit in units):
                relative = context.quantity.unit is Unit.PERCENT and self._is_relative(context.term, earlier)
                sure = self._is_stated(context, earlier) and not (relative or self._is_doubtful(context))
                results.append(StatedNumber(context.term, context.quantity, sure, relative))
        return results

    def _is_raised(self, context: NumberContext, *, among_results: bool) -> bool:
        term, quantity = context.term, context.quantity
        if quantity.unit is Unit.PERCENTAGE_POINTS:
            return quantity.signed and self._someone
        if quantity.unit is Unit.OTHER:
            stated = self._in_other_units and term.behind((Part.ARTICLE,), 1).part in (Part.VERB, Part.PREPOSITION)
            multiple = self._named and self._measures and term.text[-1] in "×x"
            return stated or ("." in term.text and (multiple or among_results))
        signs = self._signs(context, among_results=among_results)
        if quantity.unit:
            return signs >= SignWeight.FOR_A_SHARE
        counts = term.after.part is Part.WORD and not (quantity.signed or self._words.measures.make_up(term.after.text))
        if "." in term.text:
            return signs + SignWeight.AGAINST * counts >= SignWeight.FOR_A_DECIMAL
        return signs >= SignWeight.FOR_A_DECIMAL and not counts and self._is_a_rating(context, among_results)

    def _signs(self, context: NumberContext, *, among_results: bool) -> int:
        """The sum of all that speaks for and against the number's being a result."""
        parse, term, quantity = self._parse, context.term, context.quantity
        share, unsupported = quantity.unit is not None, not (self._measures or among_results)
        contrasted = term in parse.opposed and (share or starts_a_change(term))
        is_a_subject = term.before.part in (Part.EDGE, Part.COMMA) and not term.host and term.after is not EDGE
        strong = (
            self._named,
            among_results,
            quantity.signed,
            context.measured,
            context.of_outcomes,
            context.tagged or (term.after.word == "on" and term.after.after.part is Part.NAME),
            self._words.measures.make_up(term.after.text),
            self._measures and (contrasted or (term.host is not None and len(parse.lists[term]) > 1)),
            share and term.before.part is Part.COLON,
            share and "." in term.text and not quantity.bound,
            share and term.before.word == "in" and term.after.word == "of",
        )
        weak = self._measures, self._someone and not self._named
        against = (
            unsupported and share and is_a_subject and not context.of_outcomes,  # "30% of the tasks are hard"
            unsupported and is_a_version(term),
            not share and parse.is_an_instrument(parse.subject_of(term)),
        )
        return SignWeight.STRONG * sum(strong) + SignWeight.WEAK * sum(weak) + SignWeight.AGAINST * sum(against)

    def _is_a_rating(self, context: NumberContext, among_results: bool) -> bool:
        """Whether a whole number is called a score, or is placed like one and too large to be a count or a note."""
        term, quantity = context.term, context.quantity
        if quantity.range_end is not None or quantity.bound:
            return False
        called = self._words.whole_scores.search(text_of([*term.back(PHRASE, 2), *term.ahead(NOMINAL, 1)]))
        is_a_year = term.text[:2] in ("19", "20") and len(term.text) == len("2024")
        placed = term.after.word == "on" or (
            context.tagged and self._named and (among_results or term.after.word != "for")
        )
        large = quantity.value >= _LOWEST_RATING and not is_a_year and (self._rates or among_results)
        return bool(called and self._named and term.before.word != "from") or (placed and large)

    def _is_relative(self, term: Term, earlier: StatedNumber | None) -> bool:
        """Whether it is like "26% fewer", "a gain of 6%", or either number of "fell by 69% for A and 75% for B"."""
        noun = term.before.before.text if term.before.word == "of" else term.after.text
        goes_on = earlier is not None and earlier.relative and term.before.part is Part.AND
        return (
            goes_on
            or term.before.word == "by"
            or any(map(self._words.relative_changes.make_up, (noun, term.after.text)))
        )

    def _is_stated(self, context: NumberContext, earlier: StatedNumber | None) -> bool:
        """Whether the sentence plainly gives it as a result of someone's."""
        term, unit = context.term, context.quantity.unit
        tagged = context.tagged or term.after.word == "on"
        continues = earlier is not None and earlier.sure and earlier.quantity.unit is unit
        plain = unit in (Unit.PERCENT, Unit.COUNT) or (unit is None and "." in term.text)
        return (plain and self._someone) and (
            context.measured
            or context.of_outcomes
            or (tagged and (self._measures or continues or term.before.part is Part.COLON))
            or (continues and (term in self._parse.opposed or term.before.part in JOINTS))
        )

    def _is_doubtful(self, context: NumberContext) -> bool:
        """Whether it is denied, supposed, an instrument's, an end of a range, or like "improves accuracy 6%"."""
        parse, term = self._parse, context.term
        verb, first = term.behind(NOMINAL, NEAR), term.before.before if term.before.word == "to" else term
        return bool(
            self._doubts
            or context.supposed
            or context.denied
            or parse.is_an_instrument(parse.subject_of(term))
            or parse.lists[term][0].before.word == "between"
            or (
                first.quantity
                and first.after.word == "to"
                and first.after.after.quantity
                and not starts_a_change(first)
            )
            or (verb.part is Part.VERB and self._words.change_verbs.search(verb.text))
        )
