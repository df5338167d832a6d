"""Finding the catalogue's names in a text. Names match fuzzily, versions exactly."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import LCSseq

from extract.catalogue.versions import same_versions
from extract.domain.catalogue import Evaluation
from extract.domain.names import singular

_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)*")
_CLOSE_ENOUGH = 91
_SPELT_OUT = 0.99
_SHORTEST_FUZZY = 10  # characters: in a shorter name, one letter makes another name
_LONGEST_FUZZY = 16  # words: running text is searched for exact names only


class Hit(NamedTuple):
    evaluation: Evaluation
    alias: str
    start: int
    end: int
    likeness: float
    """From 0 to 1."""


def _words(text: str) -> list[tuple[str, int, int]]:
    return [(singular(found[0].lower()), *found.span()) for found in _TOKEN.finditer(text)]


class AliasSearch:
    """Spacing, punctuation and plurals do not count: "SWE bench" is "SWE-Bench"."""

    def __init__(self, evaluations: Iterable[Evaluation]) -> None:
        self._named: defaultdict[str, list[tuple[Evaluation, str]]] = defaultdict(list)
        self._long: defaultdict[str, list[tuple[Evaluation, str, list[str]]]] = defaultdict(list)
        for evaluation in evaluations:
            if len(name := [word for word, _, _ in _words(evaluation.name)]) >= 4:
                self._long[name[0]].append((evaluation, evaluation.name, name))
            for alias in evaluation.names:
                self._named["".join(word for word, _, _ in _words(alias))].append((evaluation, alias))
        self._prefixes = {key[:length] for key in self._named for length in range(1, len(key) + 1)}
        self._fuzzy = [key for key in self._named if len(key) >= _SHORTEST_FUZZY]
        self._hits: dict[str, list[Hit]] = {}

    def hits(self, text: str) -> list[Hit]:
        if text not in self._hits:
            words = _words(text)
            self._hits[text] = [hit for start in range(len(words)) for hit in self._from(text, words, start)]
        return self._hits[text]

    def spelt_out(self, sentence: str) -> Iterable[Hit]:
        """A sentence may put a word or two inside a long name: "multi-turn conversations about biological weapons"."""
        words = _words(sentence)
        said = [word for word, _, _ in words]
        for first in set(said) & self._long.keys():
            for evaluation, name, wanted in self._long[first]:
                start = said.index(first)
                window = said[start : start + len(wanted) + 2]
                if LCSseq.similarity(wanted, window) == len(wanted):
                    end = words[start + max(at for at, word in enumerate(window) if word == wanted[-1])][2]
                    yield Hit(evaluation, name, words[start][1], end, _SPELT_OUT)

    def _from(self, text: str, words: list[tuple[str, int, int]], start: int) -> Iterable[Hit]:
        key, fuzzy = "", len(words) <= _LONGEST_FUZZY
        for word, _, end in words[start : start + 12]:
            key += word
            if key not in self._prefixes and not (fuzzy and key[:2] in self._prefixes):
                return
            name, likeness = (key, 100.0) if key in self._named else self._nearest(key) if fuzzy else ("", 0)
            for evaluation, alias in self._named.get(name, ()):
                if _case_agrees(alias, text[words[start][1] : end]):
                    yield Hit(evaluation, alias, words[start][1], end, likeness / 100)

    def _nearest(self, key: str) -> tuple[str, float]:
        """A misspelling or an inflection, but never a name with a word or a version more or less."""
        if len(key) < _SHORTEST_FUZZY:
            return "", 0
        found = process.extractOne(key, self._fuzzy, scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
        if not found or not same_versions(found[0], key) or found[0] in key or key in found[0]:
            return "", 0
        return found[0], found[1]


def _case_agrees(alias: str, printed: str) -> bool:
    """A name that spells an ordinary word (MATH, DROP, MultiPL-E) is that benchmark only with its capitals."""
    if alias.isalpha() and alias.isupper() and re.search("[AEIOU].*[^AEIOU]", alias):
        return printed.isupper()
    return not (printed.isalpha() and printed[1:].islower() and re.search("[A-Z]{2}", alias) and not alias.isalpha())
