"""The context of a number in a sentence: what governs it, what it counts, and what it stands by."""

from typing import NamedTuple

from extract.domain.quantity import Quantity
from extract.domain.vocabulary import Vocabulary
from extract.interpret.prose.clauses import Parse
from extract.interpret.prose.terms import EDGE, NOMINAL, PREPOSITIONAL, Part, Term, text_of

PHRASE = frozenset({*PREPOSITIONAL, Part.VERB, Part.COMPARISON, Part.PARTY, Part.RELATIVE})
"""What may stand between a number and the word that governs it."""
NEAR, FAR = 5, 14  # terms


class NumberContext(NamedTuple):
    term: Term
    quantity: Quantity
    counted: str
    """What it counts or is a share of: "10% of the data", "95% confidence", "40% fewer tokens"."""
    of_outcomes: bool
    """What it counts is how a test came out: "9% of transcripts"."""
    measured: bool
    """A measure or a verb of result governs it."""
    tagged: bool
    """It stands by a name: "GPQA (55.7)", "MATH: 74.9", "Lumen 2's 0.6", "0.6 for Lumen 2"."""
    supposed: bool
    denied: bool


def context_of(term: Term, quantity: Quantity, parse: Parse, words: Vocabulary) -> NumberContext:
    counted, lead = text_of(_counted(term, words)), text_of(term.back(PHRASE, FAR))
    return NumberContext(
        term,
        quantity,
        counted,
        of_outcomes=words.outcomes.search(counted) is not None,
        measured=_is_measured(term, parse.lists[term][0], words),
        tagged=_is_tagged(term),
        supposed=words.hedges.search(lead) is not None,
        denied=words.denials.search(lead) is not None,
    )


def _counted(term: Term, words: Vocabulary) -> list[Term]:
    if term.after.word == "of" and term.after.after.word != "them":
        return [term.after, *term.after.ahead((*NOMINAL, Part.PARTY), NEAR - 1)]
    is_a_share = term.text.endswith("%") and not words.relative_changes.make_up(term.after.text)
    return term.ahead(NOMINAL, 1 if is_a_share else 3)


def _is_measured(term: Term, first: Term, words: Vocabulary) -> bool:
    """Whether a measure or a verb governs the number, or the `first` of its list."""
    lead = first.back(PHRASE, NEAR + 1)
    near = text_of([*lead, *term.ahead(NOMINAL, 2)])
    moved = first.before.word == "to" and (first.before.before.quantity or words.change_verbs.search(near))
    return bool(moved or words.measures.search(near) or words.result_verbs.search(text_of(lead)))


def _is_tagged(term: Term) -> bool:
    if term.before.word == "at":
        return term.before.behind((Part.COMMA,), 1).part is Part.PARTY
    host = term.host if term.before is EDGE and term.after.part is not Part.WORD else None
    tag = term.before.before if term.before.part in (Part.COLON, Part.POSSESSIVE) else host or EDGE
    return tag.part in (Part.NAME, Part.PARTY) or (term.after.word == "for" and term.after.after.part is Part.PARTY)
