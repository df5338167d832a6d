"""Splitting a sentence into terms, each with its part of speech."""

import re
from collections.abc import Iterator
from dataclasses import replace

from extract.domain.names import is_coined
from extract.domain.quantity import Bound, Quantity, find_quantities
from extract.domain.vocabulary import Vocabulary
from extract.interpret.model_names import ModelNames
from extract.interpret.prose.terms import EDGE, Part, Term, is_a_version, text_of

_MARKED = re.compile(
    r"(?<![\w./])\d+(?:[.,]\d+\b(?![.]\d|[-/][^\W\d])"
    r"|(?:\.\d+)? ?(?:[%％×/]|x\b|p[pt]|per ?cent)| (?:out )?of (?:the )?\d)"
)
"""A number with decimals, a unit or a denominator."""
_TOKEN = re.compile(r"\[\d[\d, –-]*\]|[’']s\b|(?<=s)[’']|\w(?:[\w@&²+/=.‐–-]|[’'](?=t\b))*(?<![./–])|[(),:;—&→]")
_GLUED_BEFORE = re.compile(r"(?:[^\W\d_][-‐@_]?|\d[-/:]|[§#]\s?|\b[kKnNpT] ?[=<>] ?)$")
_GLUED_AFTER = re.compile(r"(?!pts?\b)[-‐]?[^\W\d_]|/\d|[-:]\d")
_LONGEST_PHRASE = 4  # words
_GLUE_REACH = 5  # characters
_MARKS = {",": Part.COMMA, ":": Part.COLON, ";": Part.TURN, "—": Part.COMMA, "&": Part.AND}
_MARKS |= {"(": Part.BRACKET, ")": Part.BRACKET}
_MARKS |= dict.fromkeys(("’s", "'s", "’", "'"), Part.POSSESSIVE)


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
                self._bound_after(terms[-1], words, sentence)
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

    def _bound_after(self, number: Term, words: list[Term], sentence: str) -> None:
        """Move "or less" from the words into the number's bound. "90%+" has one too."""
        if sentence.startswith("+", number.end):
            _bound(number, "≥")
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
        return is_a_version(term) and not self._words.measures.make_up(name.text)


def _bound(number: Term, bound: Bound) -> None:
    if number.quantity and not number.quantity.bound:
        number.quantity = replace(number.quantity, bound=bound)


def _quantities(sentence: str) -> Iterator[Quantity]:
    """The numbers that stand free. In "72% (75%, 80%)" the pair is no interval, and so no other in its sentence is."""
    found = list(find_quantities(sentence))
    if not all(each.lies_in_its_interval for each in found):
        found = list(find_quantities(sentence.replace("(", "{")))
    for quantity in found:
        start, end = quantity.span
        cited = quantity.unit is None and "[" in sentence[max(start - 40, 0) : start].rpartition("]")[2]
        glued = _GLUED_BEFORE.search(sentence, max(start - _GLUE_REACH, 0), start) or _GLUED_AFTER.match(sentence, end)
        if not (cited or glued):
            yield quantity
