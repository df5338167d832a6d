"""Blots of ink become runs: glyphs that follow one another on a line. Nothing is recognised yet."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import median

import numpy as np

from extract.domain.geometry import Box

# In heights of the taller of two neighbours.
_GLYPH_GAP = 0.55
_WORD_GAP = 0.75
_OVERLAP = -0.5
_ACCENT_REACH = 0.45
_ACCENT_SIZE = 0.5
_ACCENT_WIDTH = 2.0

_SHARED_HEIGHT = 0.3  # of the shorter of two glyphs on a line: a comma hangs mostly below it
_SHARED_BY_WORDS = 0.85  # the labels of neighbouring bars stand close, but on no common line
_STACK_HEIGHT = 1.25  # of the number before it; less is one letter in pieces
_DASH_SHAPE = 2.0  # width over height
_LETTER_GAP = 0.3  # in widths of a letter that lies on its side


@dataclass(slots=True, eq=False)
class GlyphRun:
    glyphs: list[Box]
    """In pixels, from left to right. Letters that touch are one."""
    interval: tuple["GlyphRun", ...] = ()
    """The upper and the lower bound, where they are stacked after a number."""
    box: Box = field(init=False)

    def __post_init__(self) -> None:
        self.glyphs.sort()
        self.box = Box.around(self.glyphs)

    @property
    def baseline(self) -> float:
        tallest = max(glyph.height for glyph in self.glyphs)
        feet = sorted(glyph.y1 for glyph in self.glyphs if glyph.height > 0.55 * tallest)
        return feet[len(feet) // 3]

    @property
    def ascent(self) -> float:
        """The height of the tallest glyph that stands on the baseline."""
        baseline = self.baseline
        return max(glyph.height for glyph in self.glyphs if abs(glyph.y1 - baseline) <= 0.1 * self.box.height)


def is_dash(glyph: Box) -> bool:
    return glyph.width >= _DASH_SHAPE * glyph.height


def runs_of(glyphs: list[Box]) -> list[GlyphRun]:
    words = _chained([GlyphRun([glyph]) for glyph in glyphs], _GLYPH_GAP, _SHARED_HEIGHT)
    runs = _with_accents(_chained(_chained(words, _WORD_GAP, _SHARED_BY_WORDS), _OVERLAP, _SHARED_HEIGHT))
    return _without_turned([_with_interval(run) or with_whole_letters(run) for run in runs])


def usual_height(runs: list[GlyphRun]) -> float:
    return median(run.box.height for run in runs for _ in run.glyphs)


def _chained(runs: list[GlyphRun], widest_gap: float, least_shared: float) -> list[GlyphRun]:
    runs = sorted(runs, key=lambda run: run.box.y0)
    x0, y0, x1, y1 = np.array([run.box for run in runs]).reshape(-1, 4).T
    heights, chains = y1 - y0, np.arange(len(runs))
    for at in range(len(runs)):
        later = slice(at + 1, np.searchsorted(y0, y1[at]))
        gap = np.maximum(x0[later] - x1[at], x0[at] - x1[later])
        shared = np.minimum(y1[later], y1[at]) - y0[later]
        near = gap < widest_gap * np.maximum(heights[later], heights[at])
        for chain in set(chains[later][near & (shared >= least_shared * np.minimum(heights[later], heights[at]))]):
            chains[chains == chain] = chains[at]
    glyphs: defaultdict[int, list[Box]] = defaultdict(list)
    for chain, run in zip(chains.tolist(), runs, strict=True):
        glyphs[chain] += run.glyphs
    return [GlyphRun(its) for its in glyphs.values()]


def _with_accents(runs: list[GlyphRun]) -> list[GlyphRun]:
    """The dot of an i, an apostrophe or an underscore may share no height with its neighbours."""
    runs = sorted(runs, key=lambda run: -run.box.height)
    x0, y0, x1, y1 = np.array([run.box for run in runs]).reshape(-1, 4).T
    heights = y1 - y0
    kept = dict(enumerate(runs))
    for at, run in reversed(list(enumerate(runs))):
        box = run.box
        distance = np.maximum.reduce([y0 - box.cy, box.cy - y1, x0 - box.x1, box.x0 - x1])
        hosts = np.flatnonzero((distance < _ACCENT_REACH * heights) & (box.height < _ACCENT_SIZE * heights))
        hosts = hosts[box.width < _ACCENT_WIDTH * heights[hosts]]
        if len(hosts):
            host = int(hosts[distance[hosts].argmin()])
            kept[host] = GlyphRun(kept[host].glyphs + kept.pop(at).glyphs)
    return list(kept.values())


def _with_interval(run: GlyphRun) -> GlyphRun | None:
    """None unless it ends in two tiers, of which the lower opens with a minus under the upper's plus."""
    for minus in filter(is_dash, run.glyphs[1:]):
        number = [glyph for glyph in run.glyphs if glyph.cx < minus.x0]
        upper = [glyph for glyph in run.glyphs if glyph.cx >= minus.x0 and glyph.cy < run.box.cy]
        lower = [glyph for glyph in run.glyphs if glyph.cx >= minus.x0 and glyph.cy >= run.box.cy]
        if number and min(len(upper), len(lower)) > 1 and upper[0].shared_width(minus) > minus.width / 2:
            apart = Box.around(upper).shared_height(Box.around(lower)) < 0.1 * run.box.height
            if apart and Box.around(upper + lower).height > _STACK_HEIGHT * Box.around(number).height:
                return GlyphRun(with_whole_letters(GlyphRun(number)).glyphs, (GlyphRun(upper), GlyphRun(lower)))
    return None


def with_whole_letters(run: GlyphRun) -> GlyphRun:
    """An i and its dot are one glyph, as are the pieces of a letter whose hairlines have broken."""
    letters = run.glyphs[:1]
    for glyph in run.glyphs[1:]:
        if glyph.shared_width(letters[-1]) > min(glyph.width, letters[-1].width) / 2:
            letters[-1] = Box.around([letters[-1], glyph])
        else:
            letters.append(glyph)
    return GlyphRun(letters)


def _without_turned(runs: list[GlyphRun]) -> list[GlyphRun]:
    """The letters of a word that runs upwards are each a run, and would be misread as digits."""
    lone = [run for run in runs if len(run.glyphs) <= 2 and run.box.width < 8 * run.box.height]
    x0, y0, x1, y1 = np.array([run.box for run in lone]).reshape(-1, 4).T
    turned = set()
    for run in lone:
        box = run.box
        above_or_below = np.minimum(x1, box.x1) - np.maximum(x0, box.x0) > box.width / 2
        if np.sum(above_or_below & (np.maximum(y0 - box.y1, box.y0 - y1) < _LETTER_GAP * box.width)) > 1:
            turned.add(run)
    return [run for run in runs if run not in turned]
