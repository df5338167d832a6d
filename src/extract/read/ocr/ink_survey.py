"""All that the pixels tell before any recognition: where the rules, the lettering and the drawings are."""

from dataclasses import dataclass
from statistics import median

import pymupdf

from extract.domain.geometry import Box
from extract.read.ocr.raster import Pixels, Raster, blots, cut, raster_of, spread, straightened
from extract.read.ocr.rules import bare_fills, horizontals_of, verticals_of
from extract.read.ocr.runs import GlyphRun, is_dash, runs_of
from extract.read.text import Frame

# In points.
_TALLEST_GLYPH = 30.0
_LEAST_LETTER = 1.6
_STROKE_REACH = 2.0
_RIM = 3.0
_RULE_BLUR = 0.45
_LONGEST_DASH = 20.0

_FAINTEST_TYPE = 40  # grey levels
_SOLID = 0.8  # share of its box that a thin bar fills; letters that touch fill less
_MOST_GLYPHS = 20_000  # more are the grain of a photograph


@dataclass(slots=True, eq=False)
class Survey:
    """Boxes are in the raster's pixels."""

    raster: Raster
    lettering: Pixels
    """The raster's ink without the rules."""
    runs: list[GlyphRun]
    horizontals: list[Box]
    verticals: list[Box]
    fills: list[Box]
    strokes: list[Box]
    """Ink that is too large for a glyph, and no rule."""

    @property
    def blank(self) -> bool:
        return not (self.runs or self.fills or self.strokes)


def survey_of(page: pymupdf.Page, frame: Frame, box: Box) -> Survey:
    raster = straightened(raster_of(page, frame, box))
    horizontals = horizontals_of(raster)
    verticals = verticals_of(raster, horizontals)
    lettering = raster.ink.copy()
    for rule in horizontals + verticals:
        cut(lettering, rule.grown(_RULE_BLUR * raster.scale))[:] = 0
    # Judged against the darkest ink nearby, so that grey type and black type both keep their shapes.
    reach = _STROKE_REACH * raster.scale
    inked = (lettering > _FAINTEST_TYPE) & (lettering > spread(lettering, reach, reach) // 3)
    found = blots(inked)
    bars = {blot for blot in found if blot.width > _LONGEST_DASH * raster.scale and cut(inked, blot).mean() > _SOLID}
    tallest = _TALLEST_GLYPH * raster.scale
    glyphs = [blot for blot in found if blot.height <= tallest and blot.area > 2 and blot not in bars]
    strokes = [blot for blot in found if blot.height > tallest]
    glyphs = [glyph for glyph in _without_wall_pieces(glyphs, horizontals, raster.scale) if not _is_rim(glyph, raster)]
    if len(glyphs) > _MOST_GLYPHS:
        glyphs, strokes = [], [Box.around(found)]
    runs = [run for run in runs_of(glyphs) if _is_type(run, raster.scale)]
    fills = bare_fills(raster, [run.box for run in runs]) + sorted(bars)
    return Survey(raster, lettering, runs, horizontals, verticals, fills, strokes)


def _without_wall_pieces(glyphs: list[Box], horizontals: list[Box], scale: float) -> list[Box]:
    """What is left of a thick or blurred frame, between one rule and the next, would be read as a letter."""
    usual = median([glyph.height for glyph in glyphs] or [0])
    return [
        glyph
        for glyph in glyphs
        if glyph.height < max(2 * usual, 4 * glyph.width)
        or not any(rule.grown(_STROKE_REACH * scale).shared_area(glyph) for rule in horizontals)
    ]


def _is_rim(glyph: Box, raster: Raster) -> bool:
    """A sliver along the picture's edge, where a frame was cropped."""
    height, width = raster.ink.shape
    rim = _RIM * raster.scale
    at_side = glyph.height > 3 * glyph.width and (glyph.x1 < rim or glyph.x0 > width - rim)
    return at_side or (is_dash(glyph) and (glyph.y1 < rim or glyph.y0 > height - rim))


def _is_type(run: GlyphRun, scale: float) -> bool:
    """Not a speck of dust, nor a dotted line."""
    lone_dash = len(run.glyphs) <= 2 and is_dash(run.box) and run.box.width >= _LEAST_LETTER * scale
    return lone_dash or run.box.height >= _LEAST_LETTER * scale
