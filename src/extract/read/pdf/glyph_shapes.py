"""Which digit a glyph looks like, told by comparing its ink with that of the standard fonts."""

from functools import cache
from itertools import groupby
from math import dist, sqrt
from statistics import fmean

import pymupdf

from extract.domain.geometry import Box

_DIGITS = "0123456789"
_FONTS = ("helv", "hebo", "heit", "tiro", "tibo", "tiit", "cour")
_EM = 40  # pixels
_WIDTH, _HEIGHT = 6, 9  # of a thumbnail
# Distances between thumbnails, from 0 to 2. A digit is about 0.4 from its like and 0.9 from the nearest other.
_ALIKE = 0.65
_NEAR = 0.8
_CLEARLY_NEARER = 0.72

Thumbnail = tuple[float, ...]


def character_drawn(page: pymupdf.DisplayList, box: Box, named: str) -> str | None:
    """What the glyph in this box, one em high, is drawn as. A digit's name holds unless the ink is plainly another's.

    A glyph with no name may be a digit, a point or a percent sign; None if it is anything else.
    """
    zoom = _EM / box.height
    clip = pymupdf.Rect(box.grown(-0.5 / zoom))
    ink = _ink(page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), colorspace=pymupdf.csGRAY, alpha=False, clip=clip))
    if named in _DIGITS:
        if len(ink) < _EM / 3 or (own := _distance(thumbnail := _thumbnail(ink), named)) < _ALIKE:
            return named
        distance, nearest = min((_distance(thumbnail, digit), digit) for digit in _DIGITS)
        return nearest if distance < min(_ALIKE, _CLEARLY_NEARER * own) else named
    if len(ink) < _EM / 3:
        return "." if ink and 0.7 < len(ink[0]) / len(ink) < 1.4 else None
    thumbnail = _thumbnail(ink)
    distance, nearest = min((_distance(thumbnail, character), character) for character in f"{_DIGITS}%")
    return nearest if distance < _NEAR and len(ink) > 0.55 * _EM else None


def _distance(thumbnail: Thumbnail, character: str) -> float:
    return min(dist(thumbnail, model) for model in _models(character))


@cache
def _models(character: str) -> list[Thumbnail]:
    return [_thumbnail(_ink(_drawn(character, font))) for font in _FONTS]


def _drawn(character: str, font: str) -> pymupdf.Pixmap:
    mupdf = pymupdf.mupdf
    text, pixmap = mupdf.FzText(), pymupdf.Pixmap(pymupdf.csGRAY, (0, 0, 2 * _EM, 2 * _EM), False)
    place = mupdf.FzMatrix(_EM, 0, 0, -_EM, _EM / 2, 1.3 * _EM)
    mupdf.fz_show_string(text, _font(font).this, place, character, 0, 0, 0, 0)
    pixmap.clear_with(255)
    device = mupdf.fz_new_draw_device(mupdf.FzMatrix(), pixmap.this)
    mupdf.fz_fill_text(device, text, mupdf.FzMatrix(), mupdf.fz_device_gray(), [0], 1, mupdf.FzColorParams())
    mupdf.fz_close_device(device)
    return pixmap


_font = cache(pymupdf.Font)


def _ink(pixmap: pymupdf.Pixmap) -> list[bytes]:
    """The tallest run of inked rows, which leaves out an underline, cut to its width: 255 for ink and 0 for paper."""
    samples, width = pixmap.samples, pixmap.width
    shades = set(samples)
    if not shades or max(shades) - min(shades) < 40:
        return []
    middle = (min(shades) + max(shades)) // 2
    to_ink = b"\xff" * middle + bytes(256 - middle)
    if samples.translate(to_ink).count(0) < len(samples) / 2:
        to_ink = bytes(middle) + b"\xff" * (256 - middle)
    samples = samples.translate(to_ink)
    rows = [samples[at : at + width] for at in range(0, len(samples), width)]
    glyph = max((list(run) for inked, run in groupby(rows, key=lambda row: 255 in row) if inked), key=len, default=[])
    left, right = min((row.find(255) for row in glyph), default=0), max((row.rfind(255) for row in glyph), default=0)
    return [row[left : right + 1] for row in glyph]


def _thumbnail(ink: list[bytes]) -> Thumbnail:
    """A few pixels with mean 0 and length 1, so that a font's weight counts little. A narrow 1 stays narrow."""
    width = max(len(ink[0]), len(ink) // 2)
    whole = pymupdf.Pixmap(pymupdf.csGRAY, width, len(ink), b"".join(row.center(width, b"\0") for row in ink), False)
    shades = list(map(sqrt, pymupdf.Pixmap(whole, _WIDTH, _HEIGHT, None).samples))
    mean = fmean(shades)
    length = dist(shades, [mean] * len(shades)) or 1
    return tuple([(shade - mean) / length for shade in shades])
