"""A sentence as terms: its numbers, names, words and marks, each with its part of speech and its neighbours."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import islice, takewhile

from extract.domain.names import is_coined
from extract.domain.quantity import Bound, Quantity, find_quantities
from extract.domain.vocabulary import Vocabulary
from extract.interpret.model_names import ModelNames

_MARKED = re.compile(
    r"(?<![\w./])\d+(?: ?[%％×/]|\.\d+[x×]|[.,]\d+\b(?![.]\d|[-/][^\W\d])| ?p(?:er ?cent|p\b)| (?:out )?of (?:the )?\d)"
)
_TOKEN = re.compile(r"\[\d[\d, –-]*\]|[’']s\b|(?<=s)[’']|\w(?:[\w@&²+/=.‐–-]|[’'](?=t\b))*(?<![./–])|[(),:;—&→]")
_GLUED_BEFORE = re.compile(r"(?:[^\W\d_][-‐@_]?|\d[-/:]|[§#]\s?|\b[kKnNpT] ?[=<>] ?)$")
_GLUED_AFTER = re.compile(r"[-‐]?[^\W\d_]|/\d|[-:]\d")
_LONGEST_PHRASE = 4  # words
_GLUE_REACH = 5  # characters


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
JOINTS = frozenset({Part.COMMA, Part.AND})
_MARKS = {",": Part.COMMA, ":": Part.COLON, ";": Part.TURN, "—": Part.COMMA, "&": Part.AND}
_MARKS |= {"(": Part.BRACKET, ")": Part.BRACKET}
_MARKS |= dict.fromkeys(("’s", "'s", "’", "'"), Part.POSSESSIVE)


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


class Tagger:
    """Splits sentences into terms."""

    def __init__(self, vocabulary: Vocabulary, names: ModelNames) -> None:
        self._words, self._names = vocabulary, names
        classes = {
            Part.VERB: (*vocabulary.result_verbs, *vocabulary.plain_verbs, *vocabulary.change_verbs),
            Part.ARTICLE: vocabulary.articles,
            Part.PREPOSITION: vocabulary.prepositions,
            Part.AND: vocabulary.conjunctions,
            Part.RELATIVE: vocabulary.relatives,
            Part.TURN: vocabulary.turns,
            Part.COMPARISON: vocabulary.comparisons,
        }
        self._parts = {
            phrase.lower().rstrip(".") + ending: part
            for part, phrases in classes.items()
            for phrase in phrases
            for ending in (("", "s", "es") if part in (Part.VERB, Part.COMPARISON) else ("",))
        }
        self._openings = {phrase.split()[0] for phrase in self._parts if " " in phrase}
        self._bounds = {
            phrase: bound
            for bounds in (vocabulary.bounds, vocabulary.sentence_bounds)
            for bound, phrases in bounds.items()
            for phrase in phrases
        }

    def terms(self, sentence: str) -> list[Term]:
        """The sentence's terms in order, brackets among them. `linked` gives them their neighbours."""
        terms: list[Term] = []
        at = 0
        for known in [*self._models_and_numbers(sentence), Term(Part.EDGE, "", len(sentence), len(sentence))]:
            words = [Term(Part.WORD, each[0], *each.span()) for each in _TOKEN.finditer(sentence, at, known.start)]
            words = [word for word in words if word.text[0] != "["]
            if terms and terms[-1].quantity:
                self._bound_after(terms[-1], words)
            if known.quantity:
                self._bound_before(known, words)
            for term in [*self._tagged(words, sentence), known]:
                self._append(terms, term, sentence)
            at = known.end
        return terms[:-1]

    def has_number(self, sentence: str) -> bool:
        """Whether the sentence has a number that could be a result. Most have none, and need no parsing."""
        marked = _MARKED.findall(sentence)
        if marked and len(marked) > sum(len(_MARKED.findall(each.name)) for each in self._names.mentions(sentence)):
            return True
        return any(map(str.isdigit, sentence)) and self._words.whole_measures.search(sentence) is not None

    def _models_and_numbers(self, sentence: str) -> list[Term]:
        """The models that the sentence names, and its numbers that are no part of a word, a name or a citation."""
        named = {each.start: each for each in self._names.mentions(sentence) if each.versioned}
        named |= {each.start: each for each in self._names.in_sentence(sentence)}
        found = [Term(Part.PARTY, sentence[m.start : m.end], m.start, m.end, model=m.name) for m in named.values()]
        found += [Term(Part.NUMBER, each.printed, *each.span, quantity=each) for each in _quantities(sentence)]
        kept: list[Term] = []
        for term in sorted(found, key=lambda term: (term.start, term.part is Part.NUMBER)):
            if not kept or term.start >= kept[-1].end:
                kept.append(term)
        return kept

    def _bound_before(self, number: Term, words: list[Term]) -> None:
        """Move "at most" or "about" from the words into the number's bound. "Went up to 9%" has none."""
        for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            phrase, verb = text_of(words[-length:]).lower(), text_of(words[-length - 2 : -length])
            if phrase in self._bounds and not (phrase.endswith(" to") and self._words.change_verbs.search(verb)):
                _bound(number, self._bounds[phrase])
                del words[-length:]
                return

    def _bound_after(self, number: Term, words: list[Term]) -> None:
        """Move "or less" from the words into the number's bound."""
        if words and words[0].word == "or" and (bound := self._bounds.get(text_of(words[:2]))):
            _bound(number, bound)
            del words[:2]

    def _tagged(self, words: list[Term], sentence: str) -> Iterator[Term]:
        """The words with their parts of speech; a phrase such as "compared to" becomes one term."""
        at = 0
        while at < len(words):
            reach = _LONGEST_PHRASE if words[at].word in self._openings else 1
            lowered = [word.word for word in words[at : at + reach]]
            length = next((n for n in range(len(lowered), 1, -1) if " ".join(lowered[:n]) in self._parts), 1)
            start, end = words[at].start, words[at + length - 1].end
            text = sentence[start:end]
            part = _MARKS.get(text) or self._parts.get(" ".join(lowered[:length]), Part.WORD)
            opens = start == 0 or sentence[max(start - 2, 0)] in ":).—" or sentence[start - 1] == "("
            capital = not text[0].islower() and text[0].isalpha()
            if (capital and not opens) or (part is Part.WORD and not text.islower() and is_coined(text)):
                part = Part.NAME
            yield Term(part, text, start, end)
            at += length

    def _append(self, terms: list[Term], term: Term, sentence: str) -> None:
        """Add the term, or lengthen the name that it goes on: "GPQA Diamond", "AIME 2024", "Table 3"."""
        last = terms[-1] if terms else EDGE
        if term.part is Part.VERB and last.part in (Part.ARTICLE, Part.POSSESSIVE, Part.PREPOSITION):
            term.part = Part.VERB if term.word.endswith("ing") else Part.WORD  # "a pass rate", "with scores of"
        if term.word == "of" and last.part is Part.VERB:
            last.part = Part.WORD  # "a human score of"
        capital = last.part is Part.NAME or (last.part is Part.WORD and last.text[0].isupper())
        if capital and sentence[last.end : term.start] == " " and self._goes_on(last, term):
            terms[-1] = Term(Part.NAME, sentence[last.start : term.end], last.start, term.end)
        else:
            terms.append(term)

    def _goes_on(self, name: Term, term: Term) -> bool:
        if term.part is Part.NAME:
            return not self._words.openers.make_up(name.text)
        return _is_a_version(term) and not self._words.measures.make_up(name.text)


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


def _bound(number: Term, bound: Bound) -> None:
    if number.quantity and not number.quantity.bound:
        number.quantity = replace(number.quantity, bound=bound)


def _is_a_version(term: Term) -> bool:
    """Whether, after a name, it would go on with it: 2.0, v6, 3B-A1B and 2024, but not 88.5 or 0.74."""
    if not term.quantity:
        sized = term.part is Part.WORD and term.text[0].isdigit() and term.text.isupper()
        return sized or (term.text[:1] == "v" and term.text[1:2].isdigit())
    whole, point, decimals = term.text.partition(".")
    return (whole + decimals).isdigit() and (not point or (len(whole) == 1 and whole != "0"))


def _quantities(sentence: str) -> Iterator[Quantity]:
    """The numbers that stand free. In "72% (75%, 80%)" the pair is no interval, and so no other in its sentence is."""
    found = list(find_quantities(sentence))
    if not all(map(_lies_in_its_interval, found)):
        found = list(find_quantities(sentence.replace("(", "{")))
    for quantity in found:
        start, end = quantity.span
        cited = quantity.unit is None and "[" in sentence[max(start - 40, 0) : start].rpartition("]")[2]
        glued = _GLUED_BEFORE.search(sentence, max(start - _GLUE_REACH, 0), start) or _GLUED_AFTER.match(sentence, end)
        if not (cited or glued):
            yield quantity


def _lies_in_its_interval(quantity: Quantity) -> bool:
    pair = (
        quantity.interval if quantity.interval and ", " in quantity.interval and quantity.interval[0].isdigit() else ""
    )
    limits = [each.value for each in find_quantities(pair)][-2:]
    return len(limits) < 2 or limits[0] <= quantity.value <= limits[1]
