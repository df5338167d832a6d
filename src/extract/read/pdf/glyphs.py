"""MuPDF's glyphs become words. Superscripts and untrustworthy glyphs are settled here, once."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.read.pdf.unnamed_glyphs import UNNAMED, spell_ligatures
from extract.read.text import NO_TURN, Frame, Turn, Word, plain_mark
from extract.read.tolerances import TOLERANCES

Raw = dict[str, Any]
"""A block, line, span or character of PyMuPDF's "rawdict"."""

_WORD = re.compile(r"[^\s\u200b\ufeff]+(?:[\u2009\u200a\u202f][\d%]\S*)*")
_DIGIT = re.compile(r"\d")
_MARK = re.compile(r"(?:\d{1,3}|[*∗⋆†‡§¶#]{1,4}|[a-h])(?:,(?:\d{1,3}|[*∗†‡§¶]+|[a-h])?)*")
_THOUSANDS = re.compile(r"\d{3}(?:[.,]\d+)?")
_BOLD_FONT = re.compile(r"bold|black|heavy|semib|demi|medi(?:um)?(?:ital)?$|CMBX|SFBX|-B$", re.IGNORECASE)
_ICON_FONT = re.compile(r"(?:Material|Google) ?(?:Icons|Symbols)|FontAwesome")  # their pictures are spelt as words
_MISNAMED = {"_", "^", '"', "#"}  # what symbol fonts call their arrows
_ITALIC, _BOLD = 2, 16
_PAINTED = 16 | 32  # filled or stroked
_ASCENT, _DESCENT = 0.78, 0.22  # fonts' own figures differ too much to compare lines by


def is_painted(span: Raw) -> bool:
    return bool(span["char_flags"] & _PAINTED and span["alpha"])


class WordSetter:
    """Sets the spans of a line as words, in a frame in which the line is upright."""

    def __init__(self, frame: Frame, upright: Turn, sign_at: Callable[[Box], str | None]) -> None:
        self._frame = frame
        self._upright = None if upright == NO_TURN else upright
        self._sign_at = sign_at

    def words(self, spans: list[Raw]) -> list[Word]:
        sized = _runs([span for span in spans if span["size"]])  # type of no size leaves no ink
        runs = [(span, pieces) for span in sized if (pieces := self._pieces(span)) and not _is_icon(span, pieces)]
        if len(runs) == 1:
            return self._finished(runs[0][1])
        words: list[Word] = []
        for at, (span, pieces) in enumerate(runs):
            beside = [run for run in runs[max(at - 1, 0) : at + 2] if run[0] is not span]
            neighbour, its_words = max(beside, key=lambda run: run[0]["size"], default=(span, pieces))
            if span["font"] != neighbour["font"] and len(pieces) == 1 and pieces[0].text in _MISNAMED:
                pieces[0].text = self._sign_at(self._frame.to_page.apply(pieces[0].box)) or pieces[0].text
            if self._is_mark(span, neighbour, pieces):
                _add_marks(words, pieces, its_words[0].box)
            elif words and _touch(words[-1], pieces[0]):
                if runs[at - 1][0]["font"] != span["font"]:
                    self._check_sign(words[-1], pieces[0])
                words[-1:] = [_joined(words[-1], pieces[0]), *pieces[1:]]
            else:
                words += pieces
        return self._finished(words)

    def _pieces(self, span: Raw) -> list[Word]:
        chars, size, upright = span["chars"], span["size"], self._upright
        string = "".join([char["c"] for char in chars])
        boxes = [upright.apply(char["bbox"]) for char in chars] if upright else [char["bbox"] for char in chars]
        baseline = self._baseline(span)
        top, foot = baseline - _ASCENT * size, baseline + _DESCENT * size
        bold = bool(span["flags"] & _BOLD or _is_bold_font(span["font"]))
        italic = bool(span["flags"] & _ITALIC)
        pieces = []
        for found in _WORD.finditer(string):
            start, end = found.span()
            word = Word(found[0], Box(boxes[start][0], top, boxes[end - 1][2], foot), self._frame, size, bold, italic)
            if not word.text.isalpha():
                word.edges = tuple([box[0] for box in boxes[start:end]])
            pieces.append(word)
        return pieces

    def _baseline(self, span: Raw) -> float:
        x, y = span["chars"][-1]["origin"]  # an inferred space at its start lies on the baseline of the span before
        return self._upright.apply((x, y, x, y)).y0 if self._upright else float(y)

    def _is_mark(self, span: Raw, main: Raw, pieces: list[Word]) -> bool:
        return (
            span["size"] < main["size"] * TOLERANCES.superscript_size
            and self._baseline(main) - self._baseline(span) > main["size"] * TOLERANCES.superscript_rise
            and all(_MARK.fullmatch(piece.text) for piece in pieces)
        )

    def _check_sign(self, before: Word, after: Word) -> None:
        """A lone character in another font before a number may be a sign that its font misnames: look at its ink."""
        if before.text[-1].isalnum() and len(before.text.lstrip("([")) == 1 and _DIGIT.match(after.text):
            last = len(before.text) - 1
            if sign := self._sign_at(self._frame.to_page.apply(before.part(last, last + 1))):
                before.text, before.doubt = before.text[:-1] + sign, Check.GLYPHS_NAMED

    def _finished(self, words: list[Word]) -> list[Word]:
        finished: list[Word] = []
        for word in words:
            if not word.text.isalpha():
                if UNNAMED.search(word.text):
                    self._name_glyphs(word)
                word.shed_marks()
                if finished and _THOUSANDS.fullmatch(word.text) and _thinly_spaced(finished[-1], word):
                    word = _joined(finished.pop(), word, "\u2009")
            finished.append(word)
        return finished

    def _name_glyphs(self, word: Word) -> None:
        word.doubt = Check.GLYPHS_NAMED
        for found in UNNAMED.finditer(word.text):
            at = found.start()
            before_number = _DIGIT.match(word.text, at + 1) or len(word.text) == 1
            if before_number and (sign := self._sign_at(self._frame.to_page.apply(word.part(at, at + 1)))):
                word.text = word.text[:at] + sign + word.text[at + 1 :]
        spell_ligatures(word)


def _runs(spans: list[Raw]) -> list[Raw]:
    """MuPDF starts a span at every space that it infers. Spans in one type on one baseline are joined again."""
    runs: list[Raw] = []
    for span in spans:
        last = runs[-1] if runs else None
        if last and last["font"] == span["font"] and last["size"] == span["size"] and _follows(last, span):
            last["chars"] += span["chars"]
        else:
            runs.append(span)
    return runs


def _follows(last: Raw, span: Raw) -> bool:
    gap = span["chars"][0]["bbox"][0] - last["chars"][-1]["bbox"][2]
    return bool(last["chars"][-1]["origin"][1] == span["chars"][-1]["origin"][1] and -0.5 < gap < 0.5)


@cache
def _is_bold_font(name: str) -> bool:
    return _BOLD_FONT.search(name) is not None


def _is_icon(span: Raw, pieces: list[Word]) -> bool:
    return len(pieces[0].text) > 2 and _ICON_FONT.search(span["font"]) is not None


def _add_marks(words: list[Word], marks: list[Word], line: Box) -> None:
    """A mark that touches a word refers to a footnote; one that stands free opens the footnote."""
    if words and marks[0].box.x0 - words[-1].box.x1 < words[-1].size * TOLERANCES.thin_space:
        words[-1].marks += tuple(plain_mark(mark) for piece in marks for mark in piece.text.split(",") if mark)
    else:
        words += [replace(mark, raised=True, box=mark.box._replace(y0=line.y0, y1=line.y1)) for mark in marks]


def _touch(left: Word, right: Word) -> bool:
    apart = left.raised or left.is_stepped_from(right)
    return not apart and abs(right.box.x0 - left.box.x1) < left.size * TOLERANCES.touching


def _thinly_spaced(left: Word, right: Word) -> bool:
    grouped = left.text.replace("\u2009", "").isdigit() and len(left.text.partition("\u2009")[0]) <= 3
    return grouped and right.box.x0 - left.box.x1 < left.size * TOLERANCES.thin_space


def _joined(left: Word, right: Word, between: str = "") -> Word:
    style = max(left, right, key=lambda word: (word.size, len(word.text)))
    edges = [word.part(at, at + 1).x0 for word in (left, right) for at in range(len(word.text))]
    edges[len(left.text) : len(left.text)] = [left.box.x1] * len(between)
    return replace(
        style,
        text=left.text + between + right.text,
        box=style.box._replace(x0=left.box.x0, x1=right.box.x1),
        bold=left.bold if len(left.text) > 1 else style.bold,
        marks=left.marks + right.marks,
        doubt=left.doubt or right.doubt,
        edges=tuple(edges),
    )
