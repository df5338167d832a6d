"""The parties of a sentence: the models, pronouns, people and instruments that a number may belong to."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from itertools import takewhile

from extract.domain.names import is_coined
from extract.domain.vocabulary import Vocabulary
from extract.interpret.model_names import has_version
from extract.interpret.prose.terms import EDGE, Part, Term, text_of

_NOUN = (Part.WORD, Part.NAME)
_LONGEST = 6  # words of a description
_LONGEST_REFERENCE = 4  # words


class Sort(Enum):
    MODEL = auto()
    STRANGER = auto()
    """Looks like a model's name, or lengthens one, but is of no known family."""
    PRONOUN = auto()
    OWN_MODEL = auto()
    """Such as "our model"."""
    PREDECESSOR = auto()
    FORMER = auto()
    LATTER = auto()
    UNNAMED = auto()
    """Such as "all models" and "an earlier snapshot"."""
    PEOPLE = auto()
    INSTRUMENT = auto()
    """A grader, a classifier, an attacker: it may or may not be the system under test."""
    AUTHORS = auto()


class PartyFinder:
    def __init__(self, words: Vocabulary, tabled: Iterable[str]) -> None:
        self._words, self._tabled = (
            words,
            {" ".join(name.split()[:length]) for name in tabled for length in (2, 3, 4) if " " in name},
        )
        references = {
            Sort.PREDECESSOR: words.predecessors,
            Sort.OWN_MODEL: (*words.own_model, *words.successors),
            Sort.FORMER: words.former,
            Sort.LATTER: words.latter,
            Sort.PRONOUN: words.pronouns,
            Sort.AUTHORS: words.authors,
        }
        self._references = {phrase.lower(): sort for sort, phrases in references.items() for phrase in phrases}
        self._openings = {phrase.split()[0] for phrase in self._references}
        self._sort_of = cache(self._sort_of_noun)

    def parties(self, terms: list[Term], sentence: str) -> tuple[list[Term], dict[Term, Sort]]:
        """The terms, not yet linked, with the words of each party made one term; and the sort of each party."""
        merged, sorts, at = [EDGE, EDGE], {}, 0
        while at < len(terms):
            term, ahead = terms[at], [*terms[at : at + _LONGEST], EDGE]
            sort, length = self._named(ahead, *merged[-2:]) if term.model else self._described(ahead, merged[-1])
            if sort:
                end = terms[at + length - 1].end
                model = term.model and term.model + sentence[term.end : end]
                term = Term(Part.PARTY, sentence[term.start : end], term.start, end, model=model)
                sorts[term] = sort
            merged.append(term)
            at += length
        return merged[2:], sorts

    def _named(self, terms: list[Term], verb: Term, last: Term) -> tuple[Sort | None, int]:
        """What a model's name stands for, and in how many terms: "Lumen 2 Robin", "Lumen 2 as the judge"."""
        words, following = self._words, terms[1]
        role = next(term for term in terms[1:] if term.word != "as" and term.part is not Part.ARTICLE)
        used = last.word in ("by", "using", "with") and words.instrument_verbs.make_up(verb.text)
        if used or Sort.INSTRUMENT in (self._sort_of(role.word), self._sort_of(last.word)):
            return Sort.INSTRUMENT, 1
        if last.word in ("on", "the") and words.evaluation_headers.make_up(following.text):
            terms[0].part, terms[0].model = Part.NAME, None  # a benchmark that is called after a model
            return None, 1
        lengthens = following.part is Part.NAME and len(following.text.split()) <= 2 and not is_coined(following.text)
        if lengthens and not (words.conditions.search(following.text) or words.measures.search(following.text)):
            return Sort.STRANGER, 2
        return Sort.MODEL, 1

    def _described(self, terms: list[Term], last: Term) -> tuple[Sort | None, int]:
        """The party that these terms open with, if any, and how many terms it takes."""
        first = terms[0]
        for length in range(_LONGEST_REFERENCE, 0, -1) if first.word in self._openings else ():
            stands_alone = EDGE not in terms[:length] and terms[length].word != "of"
            if stands_alone and (sort := self._references.get(text_of(terms[:length]).lower())):
                return sort, length
        if first.part not in _NOUN or last.part in (*_NOUN, Part.PARTY):
            return None, 1
        if first.part is Part.NAME and self._is_a_stranger(first, last, terms[1]):
            first.model = first.text
            return Sort.STRANGER, 1
        run = list(takewhile(lambda term: term.part in _NOUN, terms))
        for length in range(len(run), 0, -1):
            sort = self._sort_of(run[length - 1].word) or self._sort_of(text_of(run[:length][-2:]).lower())
            if sort and self._is_headed_by(sort, run[:length], text_of(run[length:]), last):
                return sort, length
        return None, 1

    def _sort_of_noun(self, noun: str) -> Sort | None:
        words = self._words
        nouns = {Sort.PEOPLE: words.people, Sort.UNNAMED: words.unnamed_models, Sort.INSTRUMENT: words.instruments}
        return next((sort for sort, phrases in nouns.items() if phrases.make_up(noun)), None)

    def _is_headed_by(self, sort: Sort, terms: list[Term], rest: str, last: Term) -> bool:
        """Whether the phrase is a party, as "human audio", "model weights" and "without safeguards" are not."""
        if sort is Sort.PEOPLE:
            return not rest or self._words.measures.make_up(rest) or self._words.result_verbs.make_up(rest)
        if sort is Sort.UNNAMED:
            return len(terms) > 1 or terms[0].word.endswith("s")
        return last.part is not Part.PREPOSITION

    def _is_a_stranger(self, name: Term, last: Term, following: Term) -> bool:
        """Whether an unknown name stands where a model's would: "79% for Orion 2", "than Orion 2", "Orion 2 scores"."""
        words = self._words
        if name.text in self._tabled and not words.people.search(name.text):
            return True
        if "bench" in name.word or "eval" in name.word or name.text.split()[0].isupper() or not has_version(name.text):
            return False
        acts = last.part is not Part.PREPOSITION and words.result_verbs.make_up(following.text)
        placed = (acts and following.part is Part.VERB) or last.word == "for" or last.part is Part.COMPARISON
        return placed and not words.cross_references.pattern.match(name.text)


def with_shared_heads(sorts: dict[Term, Sort]) -> dict[Term, Sort]:
    """The parties, and both of those in "the consensus (54%) and median (42%) expert baseline"."""
    shared: dict[Term, Sort] = {}
    for party, sort in sorts.items():
        for term in party.back((Part.WORD, Part.AND), 3)[::-1] if sort is Sort.PEOPLE else ():
            if term.part is Part.WORD and term.aside:
                term.part, term.text, shared[term] = Part.PARTY, f"{term.text} {party.text}", sort
        shared[party] = sort
    return shared
