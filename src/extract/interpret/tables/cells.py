"""The results in one cell: usually one, sometimes two, often none."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from extract.domain.quantity import Quantity, Unit, find_quantities, parse_quantity
from extract.read.grids.phrases import is_blank
from extract.read.text import Text

LENGTH = re.compile(r"[\d.,]+ ?[BTMKk]")
"""A size or a context length."""
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}$|0\d-?\d\d")
_SEPARATOR = re.compile(r"\s*(?<!\bw)[/|;,→]\s*")
_NAMED_BEFORE = re.compile(r"[^\W\d_][\w@ /()+.-]{0,40}[:=]\s*$")
_CHANGE = re.compile(r"[(\[]?[+\-−–↑↓▲▼△▽] ?[\d.]+ ?(?:%|pp|pts?)?[)\]]?|\(?[\d.]+%? ?[↑↓▲▼]\)?")
_SAMPLE_SIZE = re.compile(r"[nN] ?= ?[\d,]+")
_MOST_WORDS = 24
_MOST_REMARK_WORDS = 3


@dataclass(frozen=True, slots=True)
class CellResult:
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
    bracketed: Quantity | None = None
    """A lone number in brackets after it, which only a header or the caption can explain."""
    explained: bool = True
    """Each number in `words` is known to be no result: a change, a sample size, or the count behind a share."""


def results_in(text: Text) -> list[CellResult]:
    """The results of a cell, in order; none for a label, a sentence or a dash."""
    string = text.string
    if not any(map(str.isdigit, string)) or _DATE.match(string) or len(text.words) > _MOST_WORDS:
        return []
    if plain := parse_quantity(string):
        if plain.interval and not plain.lies_in_its_interval:
            alone = replace(plain, printed=string[slice(*plain.anchor)], span=plain.anchor, interval=None)
            return [CellResult(alone, plain.interval, explained=False)]
        return [CellResult(plain, stacked=True)]
    brackets = [found.span() for found in _BRACKETED.finditer(string)]
    free = free_numbers(string)
    inside = [each for each in free if any(start < each.span[0] < end for start, end in brackets)]
    quantities = [each for each in free if each not in inside]
    if len(quantities) == 2 and not quantities[0].signed and _CHANGE.fullmatch(string[quantities[0].span[1] :].strip()):
        del quantities[1]
    if not quantities:
        return []
    opening = string[: quantities[0].span[0]]
    if _NAMED_BEFORE.fullmatch(opening):
        return _named_before(string, quantities)
    leading_blanks = [part for part in re.split(r"\s*[/|]\s*|\s+", opening) if part]
    if not all(map(is_blank, leading_blanks)):
        return []
    return [_with_remark_read(each, inside) for each in _named_after(string, quantities, len(leading_blanks))]


def free_numbers(string: str) -> list[Quantity]:
    """The numbers that are no part of a word, as the 5 of "5-shot" and the 1 of "pass@1" are."""
    return [
        each
        for each in find_quantities(string)
        if not re.match(r"[-‐]?[^\W\d_]", string[each.span[1] :])
        and not re.search(r"(?:[^\W\d_][-‐]?|@)$", string[max(each.span[0] - 2, 0) : each.span[0]])
    ]


def _named_before(string: str, quantities: list[Quantity]) -> list[CellResult]:
    """As in "easy: 12/14 hard: 3/9"."""
    results, start = [], 0
    for quantity in quantities:
        name = string[start : quantity.span[0]].lstrip(" ,;/")
        if _NAMED_BEFORE.fullmatch(name):
            results.append(CellResult(quantity, name.rstrip(" :="), named=True))
            start = quantity.span[1]
    return results if len(results) == len(quantities) and len(string[start:].split()) <= _MOST_REMARK_WORDS else []


def _named_after(string: str, quantities: list[Quantity], blanks: int) -> list[CellResult]:
    """As in "+0.2% (non-egregious)", "45.2 / 67.1" and "59.6% single attempt 67.2% multiple attempts"."""
    ends = [*(quantity.span[0] for quantity in quantities[1:]), len(string)]
    results: list[CellResult] = []
    slot = blanks
    for quantity, end in zip(quantities, ends, strict=True):
        after = string[quantity.span[1] : end].lstrip("%")
        parts = [part for part in _SEPARATOR.split(after.strip()) if part]
        empty = sum(map(is_blank, parts))
        words = "" if empty == len(parts) else after.strip(" /|;,")
        if sum(map(str.isalnum, (word[0] for word in _BRACKETED.sub("", words).split()))) > _MOST_REMARK_WORDS:
            return []
        results.append(CellResult(quantity, words[1:-1] if _BRACKETED.fullmatch(words) else words, slot=slot))
        slot += 1 + (empty if not words else 0)
    names = [result.words for result in results]
    if len(results) > 1 and not any(names[:-1]) and len(shared := _SEPARATOR.split(names[-1])) == len(results):
        names = shared  # "76.5% / 72.7% whole / diff"
    named = len(results) > 1 and all(any(map(str.isalpha, name)) for name in names)
    stacked = not _SEPARATOR.search(string)
    return [
        replace(result, words=name, named=named, stacked=stacked, slots=slot)
        for result, name in zip(results, names, strict=True)
    ]


def _with_remark_read(result: CellResult, in_brackets: list[Quantity]) -> CellResult:
    """Of a count and its share, the share is the result, whichever stands in brackets."""
    first, words = result.quantity, result.words
    if first.unit is Unit.OTHER and words[:1].isdigit():  # "2h 17m"
        return replace(result, explained=False)
    if result.named or not free_numbers(words) or _CHANGE.fullmatch(words) or _SAMPLE_SIZE.fullmatch(words):
        return result
    second = next((each for each in in_brackets if each.printed == words and each.span[0] > first.span[0]), None)
    for count, percent in ((first, second), (second, first)) if second else ():
        if percent.unit is Unit.PERCENT and count.unit in (None, Unit.COUNT) and "." not in count.printed:
            return replace(result, quantity=percent, words=count.printed, explained=_adds_up(count, percent))
    return replace(result, bracketed=second, explained=False)


def _adds_up(count: Quantity, percent: Quantity) -> bool:
    last_digit = Decimal(1).scaleb(int(percent.value.as_tuple().exponent))
    return not count.denominator or abs(100 * count.value / count.denominator - percent.value) <= last_digit


def as_two(result: CellResult, string: str) -> list[CellResult]:
    """Reads "45/67" as two results, where the table shows that it is no fraction."""
    start, end = result.quantity.span
    halves = find_quantities(" " * start + string[start:end].replace("/", ";"))
    return [CellResult(half, result.words, slot=slot, slots=2) for slot, half in enumerate(halves)]
