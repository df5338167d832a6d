"""When two printed names are the same name."""

import re
import unicodedata
from functools import lru_cache

_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)*")
_SMALL_WORDS = frozenset(["a", "an", "and", "are", "by", "for", "in", "is", "of", "on", "the", "to"])


@lru_cache(maxsize=16384)
def tokens(text: str) -> tuple[str, ...]:
    """Lower-case words and numbers. A version stays whole: "GPT-4.5" is ("gpt", "4.5")."""
    return tuple(_TOKEN.findall(unicodedata.normalize("NFKC", text).lower()))


def singular(word: str) -> str:
    return word[:-1] if len(word) > 3 and word[-1] == "s" and word[-2] not in "su" else word


@lru_cache(maxsize=16384)
def stems(text: str) -> frozenset[str]:
    """The words of a text that carry meaning, in lower case and in the singular."""
    return frozenset(singular(word) for word in tokens(text) if word not in _SMALL_WORDS)


@lru_cache(maxsize=16384)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing and punctuation: `personal-data` is `Personal data`."""
    return " ".join(tokens(name))


def slug(name: str) -> str:
    """The name as a part of an id: "Claude Opus 4.1" gives "claude-opus-4.1"."""
    return "-".join(re.findall(r"[^\W_]+(?:\.\d[^\W_]*)*", unicodedata.normalize("NFKC", name).lower()))


def is_coined(name: str) -> bool:
    """Benchmarks' names are made up: MedQA, GSM8K, Vibe-Eval."""
    return re.search(r"[a-z][A-Z]|[A-Z]{3}|[A-Z]{2}[a-z\d]|[Bb]ench|Eval\b", name) is not None
