"""Where a table's head ends, and where a new one starts in mid-table."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from extract.domain.geometry import Box
from extract.read.grids.phrases import Level, Phrase, is_size
from extract.read.grids.stacks import ruled_between
from extract.read.sheet import Rule
from extract.read.tolerances import TOLERANCES

_MOST_LEVELS = 10
_PLAIN_INTEGER = re.compile(r"\d+[kKMB]?|\d+\.\d[MB]|\d{4}[-/–]\d{2,4}")


class TablePart(NamedTuple):
    head: list[Level]
    body: list[Level]


def parts_of(levels: list[Level], rules: Sequence[Rule], *, tagged: bool) -> list[TablePart]:
    box = Box.around([level.box for level in levels])
    wide = [rule for rule in rules if min(rule.end, box.x1) - max(rule.start, box.x0) > 0.5 * box.width]
    breaks = [at for at in range(1, len(levels)) if ruled_between(wide, levels[at - 1].y, levels[at].y)]
    length = _head_length(levels, breaks, wide)
    parts = [TablePart(levels[:length], [])]
    for start, end in pairwise([length, *(at for at in breaks if at > length), len(levels)]):
        band = levels[start:end]
        if not tagged and end < len(levels) and _is_new_head(band, parts):
            if parts[-1].body:
                parts.append(TablePart([], []))
            parts[-1].head.extend(band)
        else:
            parts[-1].body.extend(band)
    return parts


def _is_new_head(band: list[Level], parts: list[TablePart]) -> bool:
    """A band without numbers, in a table of numbers, that repeats a word of the head."""
    if any(level.has_values for level in band) or not any(level.has_values for level in parts[0].body):
        return False
    if not parts[-1].body:
        return any(len(level.phrases) > 1 for level in band)
    known = {phrase.string for level in parts[0].head for phrase in level.phrases}
    phrases = [phrase for level in band for phrase in level.phrases]
    return len(phrases) > 1 and any(phrase.string in known for phrase in phrases)


def _head_length(levels: list[Level], breaks: list[int], rules: Sequence[Rule]) -> int:
    """How many levels belong to the head: none where a table starts with its body, as after a page break."""
    with_values = [at for at, level in enumerate(levels) if level.has_values]
    if not with_values:
        return breaks[0] if breaks and breaks[0] <= _MOST_LEVELS else 1
    with_values = [at for at in with_values if not _is_in_head(levels, at, rules)] or with_values
    first = with_values[0]
    dashes = (at for at in range(1, first) if levels[at].has_results and all(p.blank for p in levels[at].phrases[1:]))
    first = next(dashes, first)
    end = next((at for at in breaks if at > first), _MOST_LEVELS + 1)
    if end <= _MOST_LEVELS and _numbers_are_headers(levels[:end], levels[end:], first_band=end == breaks[0]):
        first = next((at for at in with_values if at >= end), end)
    elif len(with_values) > 2 and _numbers_are_headers(
        levels[first : first + 1], levels[first + 1 :], first_band=False
    ):
        first = with_values[1]
    above = [at for at in breaks if at <= first]
    while len(above) > 1 and _is_section(levels[above[-2] : above[-1]]):
        above.pop()
    if above and (len(levels[above[-1] - 1].phrases) > 1 or above[-1] > 1 or above[-1] == first):
        return above[-1]
    tiers = [
        at
        for at in range(first)
        if levels[at].box.shared_height(levels[first].box) < 0 and levels[at].box.x1 > levels[first].phrases[1].box.x0
    ]
    several = [at for at in tiers if len(levels[at].phrases) > 1]
    return (several or tiers)[-1] + 1 if tiers else 0


def _is_in_head(levels: list[Level], at: int, rules: Sequence[Rule]) -> bool:
    """Its numbers end wrapped bold headers, or are sizes or counts with no row's label beside them."""
    level, lower = levels[at], levels[at + 1 :]
    if not (0 < at < _MOST_LEVELS and lower) or levels[0].has_results:
        return False
    bold = all(word.bold for each in levels[: at + 1] for word in each.words)
    wrapped = level.y - levels[at - 1].y < TOLERANCES.leading * level.size and not ruled_between(
        rules, levels[at - 1].y, level.y
    )
    if bold and wrapped and not all(word.bold for word in lower[-1].words):
        return True
    below = [phrase for each in lower for phrase in each.phrases[1:] if phrase.numeric]
    unlabelled = any(level.phrases[0].box.x1 > phrase.box.x0 for phrase in below)
    return unlabelled and _are_unlike([phrase for phrase in level.phrases if phrase.numeric], below)


def _are_unlike(numbers: list[Phrase], below: list[Phrase]) -> bool:
    """They are all sizes or whole numbers, and most of those below are not of that kind."""
    sizes = all(is_size(phrase.string) for phrase in numbers)
    alike = [p for p in below if _PLAIN_INTEGER.fullmatch(p.string) and (is_size(p.string) or not sizes)]
    return all(_PLAIN_INTEGER.fullmatch(phrase.string) for phrase in numbers) and len(alike) < len(below) / 2


def _is_section(band: list[Level]) -> bool:
    return len(band) == 1 and len(band[0].phrases) == 1


def _numbers_are_headers(upper: list[Level], lower: list[Level], *, first_band: bool) -> bool:
    """Years, sizes and wrapped version numbers head columns; they differ from the body in form, weight or company."""
    numbers = [phrase for level in upper for phrase in level.phrases[1:] if phrase.numeric]
    below = [phrase for level in lower for phrase in level.phrases[1:] if phrase.numeric]
    if not (numbers and below):
        return False
    whole = all(_PLAIN_INTEGER.fullmatch(phrase.string) for phrase in numbers)
    unlike = _are_unlike(numbers, below)
    years = whole and all(re.match(r"(19|20)\d\d", phrase.string) for phrase in numbers)
    bold = all(p.style[0] for level in upper for p in level.phrases) and not all(p.style[0] for p in below)
    if not first_band:
        return years or (unlike and _is_a_scale(numbers) and sum(level.has_values for level in upper) == 1)
    worded = sum(not (p.numeric or p.blank) and p.box.x1 > below[0].box.x0 for p in upper[0].phrases[1:])
    return years or unlike or bold or not upper[0].has_values or worded > len(numbers)


def _is_a_scale(numbers: list[Phrase]) -> bool:
    """They are all different and start by rising, as attempts or context lengths do."""
    values = [int(re.split(r"\D", phrase.string)[0]) for phrase in numbers]
    return len(values) > 1 and values[0] < values[1] and values[:3] == sorted(set(values[:3]))
