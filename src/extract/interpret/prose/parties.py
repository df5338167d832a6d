"""The parties of a sentence: the models, pronouns, people and instruments that a number may belong to."""

from enum import Enum, auto
from typing import NamedTuple

from extract.domain.names import is_coined
from extract.domain.vocabulary import Phrases, Vocabulary
from extract.interpret.model_names import has_version
from extract.interpret.prose.terms import EDGE, Part, Term, text_of

_NOUN = (Part.WORD, Part.NAME)
_LONGEST = 6  # words


class Sort(Enum):
    MODEL = auto()
    STRANGER = auto()
    """Looks like a model's name, or lengthens one, but no catalogue, title or table has shown it to be one."""
    PRONOUN = auto()
    OWN_MODEL = auto()
    """ "The model", "our model"."""
    PREDECESSOR = auto()
    FORMER = auto()
    LATTER = auto()
    UNNAMED = auto()
    """ "All models", "an earlier version"."""
    PEOPLE = auto()
    INSTRUMENT = auto()
    """A grader, a classifier, an attacker: it may or may not be the system under test."""
    AUTHORS = auto()


class Parties(NamedTuple):
    terms: list[Term]
    """All terms of the sentence, where the words of a party have become one."""
    sorts: dict[Term, Sort]


def parties_in(terms: list[Term], sentence: str, words: Vocabulary) -> Parties:
    """Find the parties among the terms, which must not be linked yet."""
    found = Parties([], {})
    at = 0
    while at < len(terms):
        last = found.terms[-1] if found.terms else EDGE
        ahead = terms[at : at + _LONGEST + 1]
        sort, length = _named(ahead, found.terms[-2:], words) if terms[at].model else _described(ahead, last, words)
        term = terms[at]
        if sort:
            end = terms[at + length - 1].end
            model = term.model and term.model + sentence[term.end : end]
            term = Term(Part.PARTY, sentence[term.start : end], term.start, end, model=model)
            found.sorts[term] = sort
        found.terms.append(term)
        at += length
    return found


def with_shared_heads(sorts: dict[Term, Sort]) -> dict[Term, Sort]:
    """The parties, and both of those in "the consensus (54%) and median (42%) expert baseline"."""
    shared: dict[Term, Sort] = {}
    for party, sort in sorts.items():
        for term in party.back((Part.WORD, Part.AND), 3)[::-1] if sort is Sort.PEOPLE else ():
            if term.part is Part.WORD and term.aside:
                term.part, term.text, shared[term] = Part.PARTY, f"{term.text} {party.text}", sort
        shared[party] = sort
    return shared


def _named(terms: list[Term], before: list[Term], words: Vocabulary) -> tuple[Sort | None, int]:
    """What a model's name stands for, and in how many terms: "Lumen 2 Robin", "Lumen 2 as the judge"."""
    following, (verb, last) = [*terms[1:], EDGE][0], [EDGE, EDGE, *before][-2:]
    if last.word in ("by", "using", "with") and words.instrument_verbs.make_up(verb.text):
        return Sort.INSTRUMENT, 1
    nouns = text_of(_noun_run([term for term in terms[1:] if term.word not in ("as", "a", "an", "the", "our")]))
    serves = following.word == "as" or following.part in _NOUN
    if (serves and words.instruments.make_up(nouns.partition(" ")[0])) or words.instruments.make_up(last.text):
        return Sort.INSTRUMENT, 1
    if following.part in _NOUN and words.evaluation_headers.make_up(following.text) and last.word in ("on", "the"):
        terms[0].part, terms[0].model = Part.NAME, None  # a benchmark that is called after a model
        return None, 1
    known = words.conditions.search(following.text) or words.measures.search(following.text)
    short = len(following.text.split()) <= 2
    if following.part is Part.NAME and short and not (known or is_coined(following.text)):
        return Sort.STRANGER, 2
    return Sort.MODEL, 1


def _described(terms: list[Term], last: Term, words: Vocabulary) -> tuple[Sort | None, int]:
    """The party that these terms open with, if any, and how many terms it takes."""
    first = terms[0]
    if first.part not in (*_NOUN, Part.ARTICLE) or first.text in "()":
        return None, 1
    references: tuple[tuple[Sort, Phrases], ...] = (
        (Sort.PREDECESSOR, words.predecessors),
        (Sort.OWN_MODEL, words.own_model),
        (Sort.OWN_MODEL, words.successors),
        (Sort.FORMER, words.former),
        (Sort.LATTER, words.latter),
        (Sort.PRONOUN, words.pronouns),
        (Sort.AUTHORS, words.authors),
    )
    for length in range(min(len(terms), 3), 0, -1):
        said = text_of(terms[:length]).lower()
        if sort := next((sort for sort, phrases in references if said in phrases), None):
            return sort, length
    if first.part is Part.ARTICLE or (last.part in (*_NOUN, Part.PARTY) and last.text not in "()"):
        return None, 1
    if first.part is Part.NAME and _is_a_stranger(first, last, [*terms[1:], EDGE][0], words):
        first.model = first.text
        return Sort.STRANGER, 1
    run = _noun_run(terms)
    for length in range(len(run), 0, -1):
        head, rest = run[length - 1].text, text_of(run[length:])
        if words.people.make_up(head) and (
            not rest or words.measures.make_up(rest) or words.result_verbs.make_up(rest)
        ):
            return Sort.PEOPLE, length
        if words.unnamed_models.make_up(head) and (length > 1 or head.endswith("s")):
            return Sort.UNNAMED, length
        if words.instruments.make_up(head) and last.part is not Part.PREPOSITION:
            return Sort.INSTRUMENT, length
    return None, 1


def _is_a_stranger(name: Term, last: Term, following: Term, words: Vocabulary) -> bool:
    """Whether an unknown name stands where a model's would: "79% for Orion 2", "than Orion 2", "Orion 2 scores"."""
    if "bench" in name.word or "eval" in name.word or name.text.split()[0].isupper():
        return False
    acts = (
        last.part is not Part.PREPOSITION and following.part is Part.VERB and words.result_verbs.make_up(following.text)
    )
    shaped = has_version(name.text) and not words.cross_references.pattern.match(name.text)
    return shaped and (acts or last.word == "for" or last.part is Part.COMPARISON)


def _noun_run(terms: list[Term]) -> list[Term]:
    end = next((at for at, term in enumerate(terms) if term.part not in _NOUN or term.text in "()"), len(terms))
    return terms[:end]
