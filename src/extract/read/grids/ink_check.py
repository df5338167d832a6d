"""The check that a grid's cells hold the ink in its box cleanly: no text lies over other text or across a rule."""

from collections.abc import Sequence
from itertools import pairwise

from extract.domain.geometry import Box
from extract.read.grids.phrases import Level, Phrase
from extract.read.sheet import Ink, Rule
from extract.read.tolerances import TOLERANCES

_MOST_STROKES = 200


def doubt_stray_ink(levels: list[Level], ink: Ink) -> None:
    """Doubt each phrase that another overprints or that a rule runs through."""
    phrases = [phrase for level in levels for phrase in level.phrases if not phrase.turned]
    for phrase in phrases:
        if (phrase.numeric and _is_struck(phrase, ink.horizontals)) or _is_cut(phrase, ink.verticals):
            phrase.doubt()
    for stroke in ink.strokes[:_MOST_STROKES]:
        for phrase in phrases:
            if phrase.numeric and _cancels(stroke, phrase):
                phrase.doubt()
    for upper, lower in [*pairwise(levels), *zip(levels, levels, strict=True)]:
        pairs = pairwise(upper.phrases) if upper is lower else ((a, b) for a in upper.phrases for b in lower.phrases)
        for one, other in pairs if upper.box.y1 > lower.box.y0 else ():
            if _overprints(one, other):
                one.doubt()
                other.doubt()


def _is_struck(phrase: Phrase, rules: Sequence[Rule]) -> bool:
    box = phrase.words[0].box
    top, foot = box.cy - TOLERANCES.strike * phrase.size, box.cy + TOLERANCES.strike * phrase.size
    return any(top < rule.at < foot and rule.drawn and rule.covers(box.cx) for rule in rules)


def _cancels(stroke: Box, phrase: Phrase) -> bool:
    """Whether a slanting line crosses one of its words from end to end. A frame around a number is taller."""
    low = stroke.height < 1.2 * phrase.size and phrase.box.grown(1).holds(stroke)
    return low and any(word.box.shared_width(stroke) > 0.8 * word.box.width for word in phrase.words)


def _is_cut(phrase: Phrase, walls: Sequence[Rule]) -> bool:
    """A vertical rule passes through a word with digits: two cells have run together, or one has overflowed."""
    left, right = phrase.box.x0 + phrase.size / 3, phrase.box.x1 - phrase.size / 3
    crossing = [wall for wall in walls if left < wall.at < right]
    return any(
        word.box.x0 < wall.at < word.box.x1 and wall.start < word.box.cy < wall.end and any(map(str.isdigit, word.text))
        for wall in crossing
        for word in phrase.words
    )


def _overprints(one: Phrase, other: Phrase) -> bool:
    """Two numbers lie on each other. A label that runs into its number is still told from it by the drawing order."""
    if not (one.numeric and other.numeric) or min(one.size, other.size) < TOLERANCES.superscript_size * max(
        one.size, other.size
    ):
        return False
    return one.box.shared_width(other.box) > one.size / 2 and one.box.shared_height(other.box) > 0.6 * one.size
