"""A stack is a cell in the making: the phrases, one under another, of one wrapped text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from extract.domain.geometry import Box
from extract.read.grids.phrases import Phrase
from extract.read.sheet import Rule

_BREAKS_OFF = re.compile(
    r"(?:\w[-‐/,&+:]|\s[&+/–-]|\b(?:and|or|of|the|with|without|to|for|in|on|vs\.?|w/o?))$|\([^)]*$"
)


@dataclass(slots=True, eq=False)
class Stack:
    phrases: list[Phrase]
    top: int = 0
    bottom: int = 0
    """The rows that it covers, once they are known."""

    @property
    def box(self) -> Box:
        return Box.around([phrase.box for phrase in self.phrases])

    @property
    def first(self) -> int:
        return min(phrase.first for phrase in self.phrases)

    @property
    def last(self) -> int:
        return max(phrase.last for phrase in self.phrases)

    def overlaps(self, other: "Stack | Phrase") -> bool:
        return self.first <= other.last and other.first <= self.last


def ruled_between(rules: Sequence[Rule], upper: float, lower: float, x: float | None = None) -> bool:
    """Whether a horizontal rule lies between two heights: at x, or anywhere."""
    return any(upper < rule.at < lower and (x is None or rule.covers(x)) for rule in rules)


def breaks_off(upper: Phrase, lower: Phrase) -> bool:
    """Whether the words themselves show that one line runs on into the other."""
    return _BREAKS_OFF.search(upper.string) is not None or lower.string[0] in "([±"
