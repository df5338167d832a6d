"""The numbers of a sentence that are no results: versions, sizes, thresholds, aims, quotations, leads."""

from extract.domain.quantity import Quantity, Unit
from extract.domain.vocabulary import Vocabulary
from extract.interpret.prose.clauses import Parse
from extract.interpret.prose.number_context import FAR, NEAR, PHRASE, NumberContext
from extract.interpret.prose.possible_owners import Sort
from extract.interpret.prose.terms import EDGE, JOINTS, NOMINAL, PREPOSITIONAL, Part, Term, text_of

_SHORTEST_QUOTATION = 4  # words; fewer are a name or a term
_CLAUSE = PHRASE | JOINTS | {Part.NUMBER}


class OtherNumbers:
    """Rules out numbers of one sentence, which it must be asked about in order."""

    def __init__(self, parse: Parse, versions: set[str], words: Vocabulary, *, named: bool) -> None:
        """`versions` are those of the document's models; the sentence is `named` if it speaks of a model by name."""
        self._parse, self._versions, self._words, self._named = parse, versions, words, named
        self._quoted = _quoted_terms(parse)
        self._last: Term | None = None

    def includes(self, context: NumberContext) -> bool:
        """Whether the number is ruled out, or merely goes on from one that is: "from 0 to 1", "18% and 10%"."""
        term = context.term
        ruled_out = (
            (term.before.word in ("to", "and", "or") and term.before.behind(PREPOSITIONAL, NEAR) is self._last)
            or term in self._quoted
            or (context.supposed and not (self._named and context.of_outcomes))
            or self._is_a_pointer(context)
            or self._follows_a_cue(term)
            or self._counts_other_things(context, context.quantity)
            or self._is_part_of_the_method(context)
            or self._is_a_lead(term)
        )
        self._last = term if ruled_out else self._last
        return ruled_out

    def _is_a_pointer(self, context: NumberContext) -> bool:
        """Whether it is a section's number, or a version without its name: "2.5 Pro", "better than 1.3"."""
        term, words = context.term, self._words
        scored = term.before.word == "of" or words.result_verbs.make_up(term.before.text) or context.tagged
        return context.quantity.unit is None and (
            (term.before is EDGE and not term.host and term.after.text[:1].isupper())
            or words.cross_references.make_up((term.host or term.before).text)
            or (term.text in self._versions and (term.after.part is Part.NAME or not scored))
        )

    def _follows_a_cue(self, term: Term) -> bool:
        """Whether a word such as "threshold" governs it, unlike in "dropped to 5%" and "crossed it on 3/6 tasks"."""
        words, lead = self._words, text_of(self._parse.lists[term][0].back(PHRASE, NEAR))
        cue = max((found.end() for found in words.not_result_cues.find(lead)), default=0)
        return bool(cue) and not (
            words.result_verbs.search(lead[cue:])
            or words.measures.search(lead[cue:])
            or (self._named and term.before.word in ("in", "on"))
            or (term.before.word in ("to", "from", "by") and words.change_verbs.search(lead))
        )

    def _counts_other_things(self, context: NumberContext, quantity: Quantity) -> bool:
        """Whether it is like "10% of the data", "the 50% time horizon" or "results over 37 of the 40 tasks"."""
        term, words = context.term, self._words
        return bool(
            (
                words.not_result_objects.search(context.counted)
                and not (quantity.signed or words.outcomes.make_up(context.counted))
            )
            or (quantity.unit is Unit.PERCENT and words.other_measures.make_up(text_of(term.ahead(NOMINAL, 2))))
            or (quantity.unit is Unit.COUNT and self._parse.sentence.endswith("over ", 0, term.start))
        )

    def _is_part_of_the_method(self, context: NumberContext) -> bool:
        """Whether its clause says what a threshold is, what a score means, or what the authors did."""
        term, words, subject = context.term, self._words, self._parse.subject_of(context.term)
        if term.after.word in ("to", "as", "is") and words.thresholds.search(text_of(term.ahead(PHRASE, NEAR + 1))):
            return True
        if subject is None:
            first = self._parse.clauses[term].terms[0]
            explained = words.defining_verbs.search(text_of(term.ahead(NOMINAL, 2))) and not self._named
            return bool(explained or words.thresholds.search(text_of([first, *first.ahead(NOMINAL, 3)])))
        deed = text_of(term.back(_CLAUSE, 2 * FAR)).partition(subject.text)[2]
        told = words.reporting_verbs.search(deed) or context.measured or term.host or term in self._parse.opposed
        return self._parse.sorts[subject] is Sort.AUTHORS and bool(deed) and not told

    def _is_a_lead(self, term: Term) -> bool:
        """Whether it is one model's lead over another, which only repeats the two results that it lies between."""
        joint, leads = term.behind(NOMINAL, 2), self._words.leads
        verb = next((each for each in term.back(_CLAUSE, FAR) if each.part in (Part.COMPARISON, Part.VERB)), EDGE)
        called = leads.make_up(term.after.text) or (joint.word == "of" and leads.make_up(joint.before.text))
        return called or (joint.word == "by" and verb.part is Part.COMPARISON)


def _quoted_terms(parse: Parse) -> set[Term]:
    """The terms that stand some words into a quotation."""
    quoted, inside, at, words = set(), False, 0, 0
    for term in parse.terms:
        for mark in parse.sentence[at : term.start]:
            if mark in '“”"':
                inside, words = mark == "“" or (mark == '"' and not inside), 0
        at, words = term.end, words + len(term.text.split())
        if inside and words > _SHORTEST_QUOTATION:
            quoted.add(term)
    return quoted
