"""The results in one cell: usually one, sometimes two, often none."""

import re
from dataclasses import dataclass, replace

from extract.domain.quantity import Quantity, find_quantities
from extract.read.grids.phrases import is_blank
from extract.read.text import Text

SIZE = re.compile(r"[\d.,]+ ?[BTMKk]")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}$|0\d-?\d\d")
_SEPARATOR = re.compile(r"\s*[/|;,→]\s*")
_NAMED_BEFORE = re.compile(r"[^\W\d_][\w@ /()+.-]{0,40}[:=]\s*$")
_MOST_REMARK_WORDS = 6


@dataclass(frozen=True, slots=True)
class CellResult:
    """A result in a cell."""

    quantity: Quantity
    words: str = ""
    """What the cell says beside it."""
    named: bool = False
    """Those words tell it from the cell's other results."""
    stacked: bool = False
    """The results stand on lines of their own, with no slash between."""
    slot: int = 0
    slots: int = 1
    """Its place among the parts of "45.2 / 67.1", or among the cell's lines."""


def entries_of(text: Text) -> list[CellResult]:
    """Empty for a label, a sentence or a dash."""
    string = text.string
    if not any(map(str.isdigit, string)) or _DATE.match(string) or len(text.words) > 24:
        return []
    brackets = [found.span() for found in _BRACKETED.finditer(string)]
    quantities = [
        q
        for q in find_quantities(string)
        if _stands_free(string, q) and not any(a < q.span[0] < b for a, b in brackets)
    ]
    if not quantities:
        return []
    opening = string[: quantities[0].span[0]]
    if _NAMED_BEFORE.fullmatch(opening):
        return _named_before(string, quantities)
    leading_blanks = [part for part in re.split(r"\s*/\s*|\s+", opening) if part]
    if not all(map(is_blank, leading_blanks)):
        return []
    return _named_after(string, quantities, len(leading_blanks))


def _stands_free(string: str, quantity: Quantity) -> bool:
    """Not the 5 of "5-shot", nor the 1 of "pass@1"."""
    start, end = quantity.span
    return not re.match(r"[-‐]?[^\W\d_]", string[end:]) and not re.search(r"(?:[^\W\d_][-‐]?|@)$", string[:start])


def _named_before(string: str, quantities: list[Quantity]) -> list[CellResult]:
    """As in "easy: 12/14 hard: 3/9"."""
    entries, start = [], 0
    for quantity in quantities:
        name = string[start : quantity.span[0]].lstrip(" ,;/")
        if _NAMED_BEFORE.fullmatch(name):
            entries.append(CellResult(quantity, name.rstrip(" :="), named=True))
            start = quantity.span[1]
    return entries if len(entries) == len(quantities) and len(string[start:].split()) <= _MOST_REMARK_WORDS // 2 else []


def _named_after(string: str, quantities: list[Quantity], blanks: int) -> list[CellResult]:
    """As in "+0.2% (non-egregious)", "45.2 / 67.1" and "59.6% single attempt 67.2% multiple attempts"."""
    ends = [*(quantity.span[0] for quantity in quantities[1:]), len(string)]
    entries: list[CellResult] = []
    slot = blanks
    for quantity, end in zip(quantities, ends, strict=True):
        parts = [part for part in _SEPARATOR.split(string[quantity.span[1] : end].strip()) if part]
        empty = sum(map(is_blank, parts))
        words = "" if empty == len(parts) else string[quantity.span[1] : end].strip(" /|;,")
        if len(_BRACKETED.sub("", words).split()) > _MOST_REMARK_WORDS // 2:
            return []
        entries.append(CellResult(quantity, words[1:-1] if _BRACKETED.fullmatch(words) else words, slot=slot))
        slot += 1 + (empty if not words else 0)
    names = [entry.words for entry in entries]
    if len(entries) > 1 and not any(names[:-1]) and len(shared := _SEPARATOR.split(names[-1])) == len(entries):
        names = shared  # "76.5% / 72.7% whole / diff"
    named, stacked = len(entries) > 1 and all(names), not _SEPARATOR.search(string)
    return [
        replace(e, words=name, named=named, stacked=stacked, slots=slot) for e, name in zip(entries, names, strict=True)
    ]


def as_two(entry: CellResult, string: str) -> list[CellResult]:
    """Read "45/67" as two results, where the headers show that it is no fraction."""
    start, end = entry.quantity.span
    halves = find_quantities(" " * start + string[start:end].replace("/", ";"))
    return [CellResult(half, entry.words, slot=slot, slots=2) for slot, half in enumerate(halves)]
