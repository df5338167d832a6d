"""Glyphs that a font does not name, or names wrongly: signs are told by their ink, ligatures by their word."""

import re

import pymupdf

from extract.domain.geometry import Box
from extract.read.text import Word

UNNAMED = re.compile(r"[\ufffd\x00-\x08\x0b-\x1f\ue000-\uf8ff]")

_ZOOM = 8
_SHAPES = {  # from the top down, in the letters of `_stroke`
    "−": r"[|?]?-+[|?]?",
    "+": r"\|{12,}\??-{1,12}\??\|{12,}",
    "±": r"\|{8,}\??-+\??\|+ *\??-+\??",
    "↓": r"\|{18,}[?-]{7,}\|{0,12}",
    "↑": r"\|{0,12}[?-]{7,}\|{18,}",
}
_LARGEST_SIGN = 72  # points
_THREE_LETTERS_WIDE = 0.8  # ems
# Where English has ff and fl; an unnamed ligature anywhere else is far more often fi.
_FF = re.compile(r"(?:\b[aeo]|\b[dt]i|\b(?:ine|una|cuto|tradeo|hando|sca|sta|tra|co)|[bst]u|cli|tari)\0", re.IGNORECASE)
_FL = re.compile(r"\0(?:a(?!ble)|o|u|y|e[cx]|ict|ight|ip)", re.IGNORECASE)


def sign_at(page: pymupdf.Page, box: Box) -> str | None:
    """Which of − + ± ↑ ↓ is inked in this box on the page as displayed, if any."""
    if max(box.width, box.height) > _LARGEST_SIGN:
        return None
    pixmap = page.get_pixmap(matrix=pymupdf.Matrix(_ZOOM, _ZOOM), clip=pymupdf.Rect(box), colorspace=pymupdf.csGRAY)
    samples, width = pixmap.samples, pixmap.width
    if not samples:
        return None
    paper = max(set(samples), key=samples.count)
    rows = [samples[y * pixmap.stride :][1 : width - 1] for y in range(pixmap.height)]
    shape = "".join(_stroke([x for x, shade in enumerate(row) if abs(shade - paper) > 80], width) for row in rows)
    if shape.count("-") > len(shape) / 3:
        return None
    return next((sign for sign, pattern in _SHAPES.items() if re.fullmatch(pattern, shape.strip())), None)


def _stroke(inked: list[int], width: int) -> str:
    """One row of pixels: a bar, a stem, nothing, or something else."""
    if not inked:
        return " "
    return "-" if len(inked) > 0.55 * width else "|" if inked[-1] - inked[0] < 0.25 * width else "?"


def spell_ligatures(word: Word) -> None:
    """Write out the f-ligature that an unnamed glyph among letters most likely is."""
    while (found := UNNAMED.search(word.text)) and word.text[found.end() : found.end() + 1].islower():
        at = found.start()
        pattern = f"{word.text[:at]}\0{word.text[at + 1 :]}"
        if word.part(at, at + 1).width > _THREE_LETTERS_WIDE * word.size:
            letters = "ffl" if re.search("\0(?:in|e[ds]?\\b|u)", pattern) else "ffi"
        else:
            letters = "ff" if _FF.search(pattern) else "fl" if _FL.search(pattern) else "fi"
        word.text, word.edges = pattern.replace("\0", letters, 1), None
