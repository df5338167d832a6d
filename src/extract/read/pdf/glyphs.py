"""MuPDF's glyphs become words. Superscripts, subscripts and unnamed glyphs are settled here, once."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from operator import itemgetter
from typing import Any

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.read.pdf.letter_spacing import LetterSpacing
from extract.read.pdf.unnamed_glyphs import UNNAMED, spell_ligatures
from extract.read.superscripts import is_aside, is_exponent
from extract.read.text import NO_TURN, Frame, Turn, Word, plain_mark
from extract.read.tolerances import TOLERANCES

Raw = dict[str, Any]
"""A block, line, span or character of PyMuPDF's "rawdict". A span's characters are joined as its "text"."""

_Run = tuple[Raw, list[Word]]

_BBOX, _LEFT = itemgetter("bbox"), itemgetter(0)
_new_box = partial(tuple.__new__, Box)  # twice as fast as Box(), for every word of a document
_WORD = re.compile(r"[^\s\u200b\ufeff]+(?:[\u2009\u200a\u202f][\d%]\S*)*")
_DIGIT = re.compile(r"\d")
_MARK = re.compile(r"[(\[]?(?:\d{1,3}|[*∗⋆†‡§¶#]{1,4}|[a-z])(?:,(?:\d{1,3}|[*∗†‡§¶]+|[a-z])?)*[)\]]?")
_PRINTED_SOFT_HYPHEN = re.compile(r"\xad(?=\S)")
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
        self._spacing = LetterSpacing()

    def words(self, spans: list[Raw]) -> list[Word]:
        sized = _runs([span for span in spans if span["size"]])  # type of no size leaves no ink
        runs = [(span, pieces) for span in sized if (pieces := self._pieces(span)) and not _is_icon(span, pieces)]
        if len(runs) == 1:
            return self._finished(runs[0][1])
        words: list[Word] = []
        for at, (span, pieces) in enumerate(runs := self._with_scripts_joined(runs)):
            beside = [run for run in runs[max(at - 1, 0) : at + 2] if run[0] is not span]
            neighbour, its_words = max(beside, key=lambda run: run[0]["size"], default=(span, pieces))
            if span["font"] != neighbour["font"] and len(pieces) == 1 and pieces[0].text in _MISNAMED:
                pieces[0].text = self._sign_at(self._frame.to_page.apply(pieces[0].box)) or pieces[0].text
            raised = self._is_raised(span, neighbour)
            if raised and words and is_exponent(" ".join(word.text for word in words[-2:]), pieces[0].text):
                words[-1:] = [words[-1].joined(pieces[0], "^"), *pieces[1:]]
            elif raised and all(_MARK.fullmatch(piece.text) for piece in pieces):
                _add_marks(words, pieces, its_words[0].box)
            elif words and _is_aside(words[-1], pieces) and not (raised and pieces[0].text[0] == "+"):  # +1.5 over −1.9
                words.append(_bracketed(pieces, words[-1].box))
            elif words and _touch(words[-1], pieces[0]):
                if runs[at - 1][0]["font"] != span["font"]:
                    self._check_sign(words[-1], pieces[0])
                words[-1:] = [words[-1].joined(pieces[0]), *pieces[1:]]
            else:
                words += pieces
        return self._finished(words)

    def _with_scripts_joined(self, runs: list[_Run]) -> list[_Run]:
        """TeX takes the sign, the digits and the point of one small number from different fonts."""
        joined = runs[:1]
        largest = max((span["size"] for span, _ in runs), default=0)
        for span, pieces in runs[1:]:
            last, words = joined[-1]
            small = last["size"] == span["size"] < TOLERANCES.small_print * largest
            if small and self._baseline(last) == self._baseline(span) and _touch(words[-1], pieces[0]):
                words[-1:] = [words[-1].joined(pieces[0]), *pieces[1:]]
            else:
                joined.append((span, pieces))
        return joined

    def _pieces(self, span: Raw) -> list[Word]:
        self._spacing.close_up(span)
        string, chars, size, upright = span["text"], span["chars"], span["size"], self._upright
        if "\xad" in string:  # some fonts give that name to their hyphen
            string = _PRINTED_SOFT_HYPHEN.sub("-", string)
        boxes = [upright.apply(char["bbox"]) for char in chars] if upright else list(map(_BBOX, chars))
        baseline = self._baseline(span)
        top, foot = baseline - _ASCENT * size, baseline + _DESCENT * size
        bold = bool(span["flags"] & _BOLD or _is_bold_font(span["font"]))
        italic, frame = bool(span["flags"] & _ITALIC), self._frame
        misnamed, spacing = "misnamed" in span, span.get("spacing", 0)
        pieces = []
        for found in _WORD.finditer(string):
            start, end = found.span()
            box = _new_box((boxes[start][0], top, boxes[end - 1][2] + spacing, foot))
            word = Word(found[0], box, frame, size, bold, italic)
            if not word.text.isalpha():
                word.edges = tuple(map(_LEFT, boxes[start:end]))
                if misnamed and any("misnamed" in char for char in chars[start:end]):
                    word.doubt = Check.GLYPHS_NAMED
            pieces.append(word)
        return pieces

    def _baseline(self, span: Raw) -> float:
        x, y = span["chars"][-1]["origin"]  # an inferred space at its start lies on the baseline of the span before
        return self._upright.apply((x, y, x, y)).y0 if self._upright else float(y)

    def _is_raised(self, span: Raw, main: Raw) -> bool:
        return bool(
            span["size"] < main["size"] * TOLERANCES.superscript_size
            and self._baseline(main) - self._baseline(span) > main["size"] * TOLERANCES.superscript_rise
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
                    word = finished.pop().joined(word, "\u2009")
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
            last.update(
                span, chars=last["chars"] + span["chars"], text=last["text"] + span["text"], flags=last["flags"]
            )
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
        words[-1].marks += tuple(
            plain_mark(mark) for piece in marks for mark in piece.text.strip("()[]").split(",") if mark
        )
    else:
        words += [replace(mark, raised=True, box=mark.box._replace(y0=line.y0, y1=line.y1)) for mark in marks]


def _touch(left: Word, right: Word) -> bool:
    apart = left.raised or left.is_stepped_from(right)
    return not apart and abs(right.box.x0 - left.box.x1) < left.size * TOLERANCES.touching


def _thinly_spaced(left: Word, right: Word) -> bool:
    grouped = left.text.replace("\u2009", "").isdigit() and len(left.text.partition("\u2009")[0]) <= 3
    return grouped and right.box.x0 - left.box.x1 < left.size * TOLERANCES.thin_space


def _is_aside(before: Word, pieces: list[Word]) -> bool:
    small = pieces[0].size < TOLERANCES.small_print * before.size
    close = pieces[0].box.x0 - before.box.x1 < TOLERANCES.word_space * before.size
    return small and close and is_aside(before.text, " ".join(piece.text for piece in pieces))


def _bracketed(pieces: list[Word], line: Box) -> Word:
    box = line._replace(x0=pieces[0].box.x0, x1=pieces[-1].box.x1)
    return replace(pieces[0], text=f"({''.join(piece.text for piece in pieces)})", box=box, edges=None)
