"""Other ways in which a curator writes a value's evaluation: split otherwise into name and labels, or as captioned."""

import re
from collections.abc import Iterable

from extract.catalogue.similarity import words
from extract.domain.value import Row

_FILLERS = frozenset(["evaluation", "eval", "benchmark", "test", "result", "score", "performance"])
_LINKS = frozenset(["a", "an", "the", "our", "of", "on", "in", "for", "from", "with", "using", "over", "across", "by"])
_STOPS = re.compile(r"[.:;,](?:\s|$)")


def is_split_otherwise(name: str, details: str, names: Iterable[str], row: Row) -> bool:
    """Whether name and details say all of one of the row's names, and the name says nothing but that and labels.

    So "MMLU Anatomy" is MMLU's row Anatomy, and "Aider" with "Acc." is "Aider (Acc.)"; but MMLU is never MMLU-Pro.
    """
    theirs, labels = _meant(name), _meant(" ".join(row.labels))
    said = theirs | _meant(details) | _meant(row.metric or "")
    return any(
        theirs & ours and ours <= said and theirs <= ours | labels | {_initials(each)}
        for each in names
        if (ours := _meant(each))
    )


def is_captioned(name: str, row: Row) -> bool:
    """Whether the row's caption or heading has the whole name, with no word beside it that could be part of it."""
    theirs, heading = words(name), row.section.rpartition(" > ")[2].lstrip("0123456789. ")
    for phrase in (words(part) for text in (row.context, heading) for part in _STOPS.split(text)):
        for at in (at for at in range(len(phrase)) if phrase[at : at + len(theirs)] == theirs):
            if {*phrase[:at][-1:], *phrase[at + len(theirs) :][:1]} <= _FILLERS | _LINKS:
                return bool(_meant(name) - _LINKS)
    return False


def _meant(text: str) -> set[str]:
    return set(words(text)) - _FILLERS


def _initials(name: str) -> str:
    return "".join(word[0] for word in words(name))
