"""Numbers that are set in pieces: a sign apart from its digits, or a number that a narrow cell wraps."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.read.grids.phrases import Level, Phrase
from extract.read.grids.stacks import ruled_between
from extract.read.sheet import Rule
from extract.read.text import Word
from extract.read.tolerances import TOLERANCES

_SIGNS = ("+", "−", "-", "–", "<", ">", "≤", "≥")
_TALLEST_ROW = 4  # lines
_BROKEN = re.compile(  # the pieces, with a space at the break
    r"[-+−] \d[\d.,]*%?"
    r"|[-+−<>]?(?:\d+[.,] \d+%?|\d+ [.,]\d+%?|\d+\.\d+ \d{1,2}%?|[\d.]+ %|\d \d\.\d+%?|10 0%|10 0\.0+%?)"
)


def with_numbers_mended(levels: list[Level], rules: Sequence[Rule], walls: Sequence[Rule]) -> list[Level]:
    _join_signs(levels, walls)
    for level in levels:
        level.phrases = [_unwrapped(phrase) for phrase in level.phrases]
    left = min(level.box.x0 for level in levels)
    bands = [levels[:1]]
    ruled = sum(ruled_between(rules, a.y, b.y) for a, b in pairwise(levels)) > 1
    for upper, lower in pairwise(levels):
        labelled = lower.box.x0 < left + 2 * lower.size
        if ruled_between(rules, upper.y, lower.y) or (labelled and not ruled):
            bands.append([])
        bands[-1].append(lower)
    for band in bands:
        if 1 < len(band) <= _TALLEST_ROW:
            _join_lines(band)
    return [level for level in levels if level.phrases]


def _join_signs(levels: list[Level], walls: Sequence[Rule]) -> None:
    """A sign before a number is that number's, unless it is a dash that stands in a column of its own."""
    signs = [phrase for level in levels for phrase in level.phrases if phrase.string in _SIGNS]
    for level in levels:
        for sign, number in pairwise(list(level.phrases)) if signs else ():
            if sign not in signs or not (number.numeric and number.string[0].isdigit()):
                continue
            walled = any(sign.box.x1 < r.at < number.box.x0 and r.covers(sign.box.cy) for r in walls)
            plain = any(other.string in "+<>≤≥" and other.box.shared_width(sign.box) > 0 for other in signs)
            if not walled and (plain or not _has_own_column(sign, number, levels)):
                whole = _signed([*sign.words, *number.words])
                if not plain:
                    whole.doubt()
                level.phrases.remove(sign)
                level.phrases[level.phrases.index(number)] = whole
        level.phrases = [_signed(p.words) if _opens_with_sign(p) else p for p in level.phrases]


def _has_own_column(dash: Phrase, number: Phrase, levels: list[Level]) -> bool:
    """The dash and the number are under different cells of some row, or no header shows that they are not."""
    near = dash.box.grown(TOLERANCES.centred * dash.size)
    for level in levels:
        own = [p for p in level.phrases if p.box.shared_width(near) > 0 and p.string not in _SIGNS]
        beside = [p for p in level.phrases if p.box.shared_width(number.box) > 0]
        if own and beside and own[0] is not beside[0]:
            return True
    return (
        levels[0].has_values
        or sum(any(p.box.shared_width(near) > 0 and p.string not in _SIGNS for p in level.phrases) for level in levels)
        > 1
    )


def _opens_with_sign(phrase: Phrase) -> bool:
    words = phrase.lines[0]
    return (
        len(phrase.lines) == 1
        and len(words) == 2
        and words[0].text in _SIGNS[:2]
        and words[1].text[0].isdigit()
        and phrase.numeric
    )


def _signed(words: list[Word]) -> Phrase:
    return Phrase([[words[0].joined(words[1]), *words[2:]]])


def _unwrapped(cell: Phrase) -> Phrase:
    """A tagged cell with the two lines of its number joined."""
    if len(cell.lines) == 2 and len(cell.words) == 2 and _BROKEN.fullmatch(cell.string.replace("\xad", "")):
        return Phrase([[_whole(*cell.words)]])
    return cell


def _join_lines(band: list[Level]) -> None:
    """Join the pieces of each number in one row. Two whole numbers in a column show that the band is several rows."""
    cells = [
        (level, p)
        for level in band
        for p in level.phrases
        if p.numeric or p.string in (*_SIGNS, "%") or p.string[0] == "."
    ]
    pairs = [
        (upper, start, lower, piece)
        for (upper, start), (lower, piece) in combinations(cells, 2)
        if upper is not lower and start.box.shared_width(piece.box) > 0
    ]
    if not all(_is_broken(start, piece) for _, start, _, piece in pairs):
        return
    for upper, start, lower, piece in pairs:
        if start in upper.phrases and piece in lower.phrases:
            whole = Phrase([[_whole(start.words[0], piece.words[0])]])
            whole.box = start.box._replace(x0=whole.box.x0, x1=whole.box.x1)
            upper.phrases[upper.phrases.index(start)] = whole
            lower.phrases.remove(piece)


def _is_broken(start: Phrase, piece: Phrase) -> bool:
    close = start.size == piece.size and piece.box.cy - start.box.cy < TOLERANCES.leading * start.size
    return close and _BROKEN.fullmatch(f"{start.string} {piece.string}") is not None


def _whole(start: Word, piece: Word) -> Word:
    """One word of both pieces. It is doubted where they might also be two things, as "97.4" over "5%" might."""
    sure = start.text.endswith("\xad") or piece.text == "%"
    doubt = start.doubt or piece.doubt or (None if sure else Check.CELLS_HOLD_INK)
    text, box = start.text.rstrip("\xad") + piece.text, Box.around([start.box, piece.box])
    return replace(piece, text=text, box=box, doubt=doubt, edges=None)
