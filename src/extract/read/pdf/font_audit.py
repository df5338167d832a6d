"""The check that each digit is drawn as the digit that its font says it is."""

import re
from collections import Counter, defaultdict
from functools import cache, partial

import pymupdf

from extract.domain.geometry import Box
from extract.read.pdf.glyph_shapes import character_drawn
from extract.read.pdf.glyphs import Raw
from extract.read.pdf.unnamed_glyphs import UNNAMED, sign_at

_DIGITS = frozenset("0123456789")
_CHECKED = re.compile(f"[0-9]|{UNNAMED.pattern}")
_RESULT = re.compile(r"\d[.,/]\d|\d ?%|^\W?\d\d+\W?$")
_IN_A_NUMBER = re.compile(rf"{UNNAMED.pattern}(?:{_CHECKED.pattern}|[.%])|[0-9]\.?{UNNAMED.pattern}")
_FEWEST_DIGITS = 3  # that a font without names must seem to have: its brackets and accents look like a 1 or a point
_MOST_GLYPHS = 2000  # that are looked at in one document
_HEX = rb"<([0-9A-Fa-f]+)>\s*"


class FontAudit:
    """Looks once at each digit in which a font sets a result, and at every glyph of a font that gives cause."""

    def __init__(self, document: pymupdf.Document) -> None:
        self._seen: defaultdict[str, set[str]] = defaultdict(set)
        self._suspects: set[str] = set()
        self._drawn: dict[tuple[str, int, str], str | None] = {}
        self._spaces: dict[tuple[str, float], str | None] = {}
        self._shares_a_digit = cache(partial(_shares_a_digit, document))

    def mend(self, page: pymupdf.Page, lines: list[Raw]) -> None:
        """Give each misnamed character the name of its shape, and mark it as `misnamed`. Only upright text is seen."""
        if page.rotation:
            return
        drawing = cache(page.get_displaylist)
        spans = [span for line in lines if line["dir"][0] > 0.99 for span in line["spans"] if span["size"] > 0]
        suspect = False
        for span in spans:
            font, text = span["font"], span["text"]
            if (unseen := _DIGITS.intersection(text) - self._seen[font]) and _RESULT.search(text):
                self._look_at(span, unseen, drawing())
            suspect = suspect or font in self._suspects or (not text.isprintable() and bool(_IN_A_NUMBER.search(text)))
            if text[0] == " " and text[1:2] in _DIGITS:
                self._mend_space(page, span)
        if suspect or any(self._shares_a_digit(font[0]) for font in page.get_fonts()):
            _rename(spans, self._misnamed(page, drawing()))

    def _look_at(self, span: Raw, digits: frozenset[str], drawing: pymupdf.DisplayList) -> None:
        self._seen[span["font"]] |= digits
        for digit in digits if sum(map(len, self._seen.values())) < _MOST_GLYPHS else ():
            char = span["chars"][span["text"].index(digit)]
            if character_drawn(drawing, _box(char["origin"], char["bbox"], span["size"]), digit) != digit:
                self._suspects.add(span["font"])

    def _misnamed(self, page: pymupdf.Page, drawing: pymupdf.DisplayList) -> dict[tuple[float, float], str]:
        """By where it stands, the right name of each glyph that has a wrong one or none."""
        names = {}
        for span in page.get_texttrace():
            for code, glyph, origin, box in span["chars"] if span["dir"][0] > 0.99 and span["size"] > 0 else ():
                key = span["font"], glyph, chr(code)
                if key not in self._drawn and _CHECKED.match(key[2]) and len(self._drawn) < _MOST_GLYPHS:
                    self._drawn[key] = character_drawn(drawing, _box(origin, box, span["size"]), key[2])
                if (drawn := self._drawn.get(key)) and drawn != key[2]:
                    names[_spot(origin)] = span["font"], drawn
        digits = Counter(
            font for font, drawn in {(key[0], drawn) for key, drawn in self._drawn.items()} if drawn in _DIGITS
        )
        self._suspects.update(font for font, _ in names.values() if digits[font] >= _FEWEST_DIGITS)
        return {spot: drawn for spot, (font, drawn) in names.items() if font in self._suspects}

    def _mend_space(self, page: pymupdf.Page, span: Raw) -> None:
        """A space that opens a number may be a sign with the wrong name."""
        char = span["chars"][0]
        box = _box(char["origin"], char["bbox"], span["size"])
        key = span["font"], round(box.width / box.height, 2)
        if not char["synthetic"] and key[1] > 0.3:
            if key not in self._spaces:
                self._spaces[key] = sign_at(page, box)
            if sign := self._spaces[key]:
                _rename([span], {_spot(char["origin"]): sign})


def _box(origin: tuple[float, float], bbox: tuple[float, ...], size: float) -> Box:
    return Box(bbox[0], origin[1] - 0.78 * size, bbox[2], origin[1] + 0.22 * size)


def _spot(origin: tuple[float, float]) -> tuple[float, float]:
    return round(origin[0], 1), round(origin[1], 1)


def _rename(spans: list[Raw], names: dict[tuple[float, float], str]) -> None:
    for span in spans if names else ():
        for at, char in enumerate(span["chars"]):
            text = span["text"]
            in_a_word = text[at + 1 : at + 3].islower() and text[at + 1 : at + 3].isalpha() and text[at] not in _DIGITS
            if not (char["synthetic"] or in_a_word) and (name := names.get(_spot(char["origin"]))):
                char["misnamed"] = span["misnamed"] = True
                span["text"] = text[:at] + name + text[at + 1 :]


def _shares_a_digit(document: pymupdf.Document, font: int) -> bool:
    """Whether the font's ToUnicode map gives one digit to several glyphs, of which only one has been looked at."""
    kind, reference = document.xref_get_key(font, "ToUnicode") if font > 0 else ("null", "")
    cmap = (document.xref_stream(int(reference.split()[0])) if kind == "xref" else None) or b""
    codes: Counter[int] = Counter()
    for section in re.findall(rb"beginbfchar([^n]*)", cmap):
        codes.update(int(name, 16) for _, name in re.findall(_HEX * 2, section))
    for section in re.findall(rb"beginbfrange([^n]*)", cmap):
        for first, last, name, listed in re.findall(_HEX * 2 + rb"(?:" + _HEX + rb"|\[([^]]*))", section):
            start = int(name or b"0", 16)
            named = range(start, min(start + int(last, 16) - int(first, 16), ord("9")) + 1)
            codes.update(named if name else (int(each, 16) for each in re.findall(_HEX, listed)))
    return any(codes[ord(digit)] > 1 for digit in _DIGITS)
