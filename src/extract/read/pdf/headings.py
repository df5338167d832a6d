"""Which passages are headings, and how they nest."""

import re
from statistics import median
from typing import NamedTuple

from extract.read.blocks import Heading
from extract.read.pdf.paragraphs import BULLET, Passage
from extract.read.text import Text
from extract.read.tolerances import TOLERANCES

_NUMBER = re.compile(r"(?:Appendix )?((?:\d{1,2}|[A-Z])(?:\.\d{1,2})*)(?:\.[A-Z])?\.?\s+(?=[^\W\d]|\d\w)")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5}")
_FORMULA = re.compile(r"[\U0001d400-\U0001d7ff].*[=∑]|[=∑].*[\U0001d400-\U0001d7ff]")
_WORD = re.compile(r"(?![\U0001d400-\U0001d7ff])[^\W\d_]")
_FRONT_OR_BACK = re.compile(r"abstract|(?:table of )?contents|references|bibliography|changelog", re.IGNORECASE)
_MOST_WORDS = 22


class HeadingStyle(NamedTuple):
    size: float
    depth: int | None
    """How many parts its number has."""
    bold: bool

    def outranks(self, other: "HeadingStyle") -> bool:
        if self.depth and other.depth:
            return self.depth < other.depth
        if abs(self.size - other.size) > 0.3:
            return self.size > other.size
        return (bool(self.depth), self.bold) > (bool(other.depth), other.bold)


def heading_style(passage: Passage, text: Text, body_size: float) -> HeadingStyle | None:
    """None for a passage that is no heading."""
    words, string = text.words, text.string
    if len(words) > _MOST_WORDS or len(passage.lines) > 3:
        return None
    if _CONTENTS_ENTRY.search(string) or _FORMULA.search(string) or not _WORD.search(string):
        return None
    number = _NUMBER.match(string)
    depth = number[1].count(".") + 1 if number and number[1] not in ("A", "I") else None
    tagged = passage.lines[0].tags.role.startswith(("H", "Title"))
    large = median(word.size for word in words) > body_size * TOLERANCES.heading_size
    sentence = string[-1] in ".,;" and len(words) > 5
    listed = passage.lines[0].tags.role == "LI" or (BULLET.fullmatch(words[0].text) and not depth)
    emphatic = text.bold or ((depth or 0) > 1 and len(passage.lines) == 1 and string[-1] not in ".,;:")
    if tagged or (not sentence and (large or (emphatic and not listed and passage.size > 0.88 * body_size))):
        return HeadingStyle(passage.size, depth, text.bold)
    return None


class HeadingLevels:
    """Gives headings their levels as they come."""

    def __init__(self) -> None:
        self._open: list[tuple[HeadingStyle, str]] = []

    def heading(self, text: Text, style: HeadingStyle) -> Heading:
        while self._open and not _holds(*self._open[-1], style):
            self._open.pop()
        self._open.append((style, text.string))
        return Heading(text, len(self._open))


def _holds(outer: HeadingStyle, string: str, inner: HeadingStyle) -> bool:
    """An abstract or a table of contents holds no chapter, however large its heading."""
    return outer.outranks(inner) and not (inner.depth == 1 and _FRONT_OR_BACK.fullmatch(string))
