"""The date of an edition, as its front page gives it."""

import re
from collections.abc import Iterator
from datetime import datetime

from dateutil import parser

from extract.domain.vocabulary import Vocabulary

_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
_DATE = re.compile(rf"(?<![\w.-])(?:(?:{_DAY} )?[A-Z][A-Za-z]+\.?(?: {_DAY})?,? 20\d\d|20\d\d([-/.])\d\d\1\d\d)\b")
_DEFAULTS = datetime(2000, 1, 1), datetime(2000, 2, 2)  # what the text leaves out differs between the two
_LONGEST_LINE, _LONGEST_LABEL = 12, 4  # words


def date_of(front: str, words: Vocabulary) -> str | None:
    """The latest date that is called an update, or else the first that stands nearly alone on its line."""
    dates = [(label, date) for label, date in _labelled_dates(front) if not words.other_dates.search(label)]
    updates = [date for label, date in dates if words.revision_dates.search(label)]
    return max(updates) if updates else dates[0][1] if dates else None


def _labelled_dates(front: str) -> Iterator[tuple[str, str]]:
    """Each date of a short line with the words before it, which for a date alone are those of the line above."""
    above = ""
    for line in front.splitlines():
        start = 0
        for found in _DATE.finditer(line) if len(line.split()) <= _LONGEST_LINE else ():
            if date := _parsed(found[0]):
                yield line[start : found.start()] if found.start() else above, date
                start = found.end()
        above = line if len(line.split()) <= _LONGEST_LABEL and not start else ""


def _parsed(text: str) -> str | None:
    """The date in ISO form, with a day only if the text has one. None if it has no month."""
    try:
        one, other = (parser.parse(text, default=default) for default in _DEFAULTS)
    except ValueError:
        return None
    return None if one.month != other.month else f"{one:%Y-%m-%d}" if one.day == other.day else f"{one:%Y-%m}"
