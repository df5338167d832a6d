"""The terms of a sentence: numbers, names, words and marks, each with its part of speech and its neighbours."""

from bisect import bisect_left
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice, takewhile

from extract.domain.quantity import Quantity


class Part(Enum):
    EDGE = auto()
    """Stands before the first term and after the last, of the sentence and of each bracket."""
    NUMBER = auto()
    PARTY = auto()
    """Someone who may have a result: a model, a pronoun, people, a grader."""
    NAME = auto()
    """Words in capitals that name no model."""
    WORD = auto()
    ARTICLE = auto()
    PREPOSITION = auto()
    COMPARISON = auto()
    VERB = auto()
    POSSESSIVE = auto()
    AND = auto()
    RELATIVE = auto()
    TURN = auto()
    """Starts another clause: "whereas", a semicolon."""
    COMMA = auto()
    COLON = auto()
    BRACKET = auto()


NOMINAL = frozenset({Part.WORD, Part.NAME, Part.ARTICLE, Part.POSSESSIVE})
PREPOSITIONAL = NOMINAL | {Part.PREPOSITION}
JOINTS = frozenset({Part.COMMA, Part.AND})


@dataclass(slots=True, eq=False)
class Term:
    """`before` and `after` pass over brackets: what stands in one is the `aside` of the term before it, its `host`."""

    part: Part
    text: str
    start: int
    end: int
    quantity: Quantity | None = None
    model: str | None = None
    """The model that it names, in full."""
    word: str = field(init=False)
    """Its text in lower case."""
    before: "Term" = field(init=False, repr=False)
    after: "Term" = field(init=False, repr=False)
    host: "Term | None" = field(default=None, repr=False)
    aside: list["Term"] = field(default_factory=list, repr=False)

    def __post_init__(self) -> None:
        self.word = "to" if self.text == "→" else self.text.lower()

    def back(self, parts: Container[Part], reach: int) -> list["Term"]:
        """The terms before it, nearest first, for as long as they are of these parts."""
        return list(islice(takewhile(lambda term: term.part in parts, self._walk("before")), reach))

    def ahead(self, parts: Container[Part], reach: int) -> list["Term"]:
        """The terms after it, for as long as they are of these parts."""
        return list(islice(takewhile(lambda term: term.part in parts, self._walk("after")), reach))

    def behind(self, parts: Container[Part], reach: int) -> "Term":
        """The first term before it, past those of these parts."""
        return [self, *self.back(parts, reach)][-1].before

    def beyond(self, parts: Container[Part], reach: int) -> "Term":
        """The first term after it, past those of these parts."""
        return [self, *self.ahead(parts, reach)][-1].after

    def _walk(self, way: str) -> Iterator["Term"]:
        term = getattr(self, way)
        while term.part is not Part.EDGE:
            yield term
            term = getattr(term, way)


EDGE = Term(Part.EDGE, "", 0, 0)
EDGE.before = EDGE.after = EDGE


def text_of(terms: list[Term]) -> str:
    """The terms' words in the order of the sentence."""
    return " ".join(term.text for term in sorted(terms, key=lambda term: term.start))


def place_in(terms: list[Term], term: Term) -> int:
    """Where the term stands, or would stand, among terms that are in the order of the sentence."""
    return bisect_left(terms, term.start, key=lambda each: each.start)


def linked(terms: list[Term]) -> list[Term]:
    """The terms without the brackets' marks, each tied to its neighbours and its host."""
    kept: list[Term] = []
    lasts = [EDGE]  # the last term outside all brackets, and of each open one
    hosts: list[Term | None] = [None]
    for term in terms:
        if term.text == "(":
            hosts.append(lasts[-1] if lasts[-1] is not EDGE else hosts[-1])
            lasts.append(EDGE)
        elif term.text == ")":
            del lasts[max(len(lasts) - 1, 1) :], hosts[max(len(hosts) - 1, 1) :]
        else:
            term.before, term.after, term.host = lasts[-1], EDGE, hosts[-1]
            if lasts[-1] is not EDGE:
                lasts[-1].after = term
            if term.host:
                term.host.aside.append(term)
            lasts[-1] = term
            kept.append(term)
    return kept


def is_a_version(term: Term) -> bool:
    """Whether, after a name, it would go on with it: 2.0, v6, 3B-A1B and 2024, but not 88.5 or 0.74."""
    if not term.quantity:
        sized = term.part is Part.WORD and term.text[0].isdigit() and term.text.isupper()
        return sized or (term.text[:1] == "v" and term.text[1:2].isdigit())
    whole, point, decimals = term.text.partition(".")
    return (whole + decimals).isdigit() and (not point or (len(whole) == 1 and whole != "0"))
