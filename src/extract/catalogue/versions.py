"""Versions are compared exactly, and only here: 4.5 is not 4.6, however alike the rest of two names is."""

import re

from extract.domain.names import tokens

_VERSION = re.compile(r"\d+(?:\.\d+)*")


def same_versions(one: str, other: str) -> bool:
    """Whether two names have the same numbers in the same order."""
    return _VERSION.findall(one) == _VERSION.findall(other)


def model_key(name: str) -> str:
    """Equal for models' names that differ only in case, spacing and punctuation, and never for two versions."""
    return "".join(f"{word}." if word[0].isdigit() else word for word in tokens(name))
