"""Whether a curator's name is one of ours. Names match fuzzily, versions exactly."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from extract.catalogue.versions import same_versions

_WORD = re.compile(r"(?:[^\W_]|(?<=\d)\.(?=\d))+|\+")
_DASHED_VERSION = re.compile(r"(?<![\d.])(\d)[-_,](\d)(?![^\W_]|\.\d)")  # the 4-5 of claude-haiku-4-5
_SHORTEST_MISSPELT = 6  # letters: in a shorter word, one letter makes another word
_CLOSE = 85


class Likeness(IntEnum):
    NONE = 0
    DOUBTFUL = 1
    """A word more or less, as MMLU and MMLU-Pro; or merely similar."""
    SURE = 2


def likeness(theirs: str, ours: Iterable[str], optional: frozenset[str] = frozenset()) -> Likeness:
    """Of the best of our names. `optional` words may be left out by either side, as the Claude of Claude Haiku."""
    return max((_likeness(theirs, name, optional) for name in ours), default=Likeness.NONE)


@lru_cache(maxsize=65536)
def words(name: str) -> tuple[str, ...]:
    text = _DASHED_VERSION.sub(r"\1.\2", unicodedata.normalize("NFKC", name).lower())
    return tuple(word[:-1] if re.fullmatch(r"\D{3,}[^su]s", word) else word for word in _WORD.findall(text))


@lru_cache(maxsize=262144)
def _likeness(theirs: str, ours: str, optional: frozenset[str]) -> Likeness:
    one, other = words(theirs), words(ours)
    if not (one and other) or not same_versions(" ".join(one), " ".join(other)):
        return Likeness.NONE
    if _same(one, other) or _same_but_for(optional, one, other):
        return Likeness.SURE
    close = fuzz.token_set_ratio(" ".join(one), " ".join(other), score_cutoff=_CLOSE)
    return Likeness.DOUBTFUL if close else Likeness.NONE


def _same(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    if "".join(one) == "".join(other) or sorted(one) == sorted(other):
        return True
    return len(one) == len(other) and all(map(_same_word, one, other))


def _same_but_for(optional: frozenset[str], one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Only leading words, and a word must be left: "4.5" names no model."""
    short, long = sorted((one, other), key=len)
    extra = len(long) - len(short)
    has_word = any(word.isalpha() for word in short)
    return has_word and optional.issuperset(long[:extra]) and _same(short, long[extra:])


def _same_word(one: str, other: str) -> bool:
    """One slip of the finger, but none at either end, where it makes atypical of typical or HumanEvalX of HumanEval."""
    long_enough = min(len(one), len(other)) >= _SHORTEST_MISSPELT
    same_ends = one[:2] == other[:2] and (one[-1] == other[-1] or sorted(one) == sorted(other))
    return one == other or (long_enough and same_ends and OSA.distance(one, other) == 1)
