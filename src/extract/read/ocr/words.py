"""A run's characters become words. The model says what they are; the ink says where they start and end."""

import re
from itertools import pairwise
from statistics import fmean

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.read.ocr.raster import Raster
from extract.read.ocr.recogniser import Character
from extract.read.ocr.runs import GlyphRun, is_dash
from extract.read.text import Word, plain_mark

# In ems.
_CAPITAL, _SMALL_LETTER = 0.71, 0.5
_ASCENT, _DESCENT = 0.78, 0.22  # as for words of a text layer
_BEARING = 0.04
_DRIFT = 0.12  # of the model's idea of where a character is
_READ_SPACE, _UNREAD_SPACE = 0.1, 0.36
_READ_SPACE_IN_NUMBER, _UNREAD_SPACE_IN_NUMBER = 0.27, 0.55  # a 1 or a point leaves room on both sides
_SUPERSCRIPT_RISE, _SUPERSCRIPT_HEIGHT = 0.22, 0.3
_MINUS_RISE = (0.18, 0.42)  # higher, it is the bar of a 7 that has come loose
_LONG_DASH = 0.7

_SMALL_O = (0.6, 0.84)  # of the height of the digit beside it
_LEAST_CONFIDENCE = 0.6
_TALL = re.compile(r"[^acegmnopqrsuvwxyz\W]|%")
_IN_NUMBER = re.compile(r"\d[\d.,%]|[.,$−-]\d")
_MISREAD_NUMBER = re.compile(r"(?=.*\d)[-−+<>~$(]?(?:[\dOolI,]+\.[\dOolI]+%?|[\dOolI]+%)[)*]*")
_AS_DIGITS = str.maketrans("OolI", "0011")
_NOUGHT_IN_NAME = re.compile(r"(?<![\w.,])(?:\d([0O])|([0O])\d)(?![\w%]|[.,]\d)")


def is_legible(characters: list[Character]) -> bool:
    printed = [character.confidence for character in characters if character.text != " "]
    return bool(printed) and fmean(printed) >= _LEAST_CONFIDENCE


def em_of(run: GlyphRun, characters: list[Character]) -> float:
    """The size of its type, in pixels."""
    return run.ascent / (_CAPITAL if any(_TALL.match(each.text) for each in characters) else _SMALL_LETTER)


def words_of(run: GlyphRun, characters: list[Character], em: float, raster: Raster) -> list[Word]:
    words, baseline = [], run.baseline
    for its_characters, glyphs in _split(run, characters, em):
        text = "".join([character.text for character in its_characters])
        text, glyphs, marks = _without_superscript(text, glyphs, baseline, em)
        word = _word(_corrected(text, glyphs, baseline, em), Box.around(glyphs), baseline, em, raster)
        word.marks = marks
        word.shed_marks()
        words.append(word)
    return words


def dash_of(run: GlyphRun, em: float, raster: Raster) -> Word:
    """A dash that stands alone, which gives the model nothing to go by."""
    return _word("—" if run.box.width > _LONG_DASH * em else "-", run.box, run.box.cy + 0.3 * em, em, raster)


def _word(text: str, ink: Box, baseline: float, em: float, raster: Raster) -> Word:
    box = Box(ink.x0 - _BEARING * em, baseline - _ASCENT * em, ink.x1 + _BEARING * em, baseline + _DESCENT * em)
    return Word(text, raster.points(box), raster.frame, em / raster.scale, doubt=Check.IN_TEXT_LAYER)


def _split(run: GlyphRun, characters: list[Character], em: float) -> list[tuple[list[Character], list[Box]]]:
    """The model drops some spaces and invents others, so each is checked against the gaps in the ink."""
    printed = [(at, character) for at, character in enumerate(characters) if character.text != " "]
    gaps = _gaps(run)
    groups, borders = [[printed[0][1]]], [run.box.x0]
    for (before, left), (after, right) in pairwise(printed):
        between = [
            (end - start, end)
            for start, end in gaps
            if left.x - _DRIFT * em < (start + end) / 2 < right.x + _DRIFT * em and end > borders[-1]
        ]
        width, end = max(between, default=(0, 0))
        read = after > before + 1
        if width >= _least_space(left.text + right.text, read=read) * em and (
            read or left.x < end - width / 2 < right.x
        ):
            groups.append([])
            borders.append(end)
        groups[-1].append(right)
    spans = pairwise([*borders, run.box.x1])
    return [
        (group, [glyph for glyph in run.glyphs if start <= glyph.x0 < end])
        for group, (start, end) in zip(groups, spans, strict=True)
    ]


def _gaps(run: GlyphRun) -> list[tuple[float, float]]:
    gaps, reached = [], run.box.x0
    for glyph in run.glyphs:
        if glyph.x0 > reached:
            gaps.append((reached, glyph.x0))
        reached = max(reached, glyph.x1)
    return gaps


def _least_space(pair: str, *, read: bool) -> float:
    if _IN_NUMBER.fullmatch(pair):
        return _READ_SPACE_IN_NUMBER if read else _UNREAD_SPACE_IN_NUMBER
    return _READ_SPACE if read else _UNREAD_SPACE if pair.isalpha() else _UNREAD_SPACE_IN_NUMBER


def _without_superscript(
    text: str, glyphs: list[Box], baseline: float, em: float
) -> tuple[str, list[Box], tuple[str, ...]]:
    """The model may read 95.8³ as 95.83."""
    foot = baseline - _SUPERSCRIPT_RISE * em
    raised = next((count for count, glyph in enumerate(reversed(glyphs)) if glyph.y1 > foot), 0)
    sized = all(glyph.height > _SUPERSCRIPT_HEIGHT * em for glyph in glyphs[-raised:])
    if 0 < raised < len(text) and sized and text[-raised:].isalnum():
        return text[:-raised], glyphs[:-raised], (plain_mark(text[-raised:]),)
    return text, glyphs, ()


def _glyphs_of(found: re.Match[str], glyphs: list[Box]) -> list[Box]:
    """Where letters touch, only the glyphs at a word's two ends can be told."""
    if len(glyphs) == len(found.string) or not found.start():
        return glyphs[found.start() : found.end()]
    return glyphs[-len(found[0]) :] if found.end() == len(found.string) else []


def _corrected(text: str, glyphs: list[Box], baseline: float, em: float) -> str:
    """Mend what the model mistakes and the shapes of the glyphs settle."""
    if _MISREAD_NUMBER.fullmatch(text):
        text = text.translate(_AS_DIGITS)
    elif (found := _NOUGHT_IN_NAME.search(text)) and len(pair := _glyphs_of(found, glyphs)) == 2:  # GPT-4o, not GPT-40
        at = found.start(found.lastindex or 0)
        if _SMALL_O[0] < pair[at - found.start()].height / Box.around(pair).height < _SMALL_O[1]:
            text = f"{text[:at]}o{text[at + 1 :]}"
    text = re.sub(r"Al$", "AI", text)
    first = glyphs[0]
    if text[0].isdigit() and is_dash(first) and _MINUS_RISE[0] < (baseline - first.cy) / em < _MINUS_RISE[1]:
        return f"-{text}"
    return text
