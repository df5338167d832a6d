"""Tables of words alone, with few rules or none. Only a caption shows that such text is a table."""

from itertools import dropwhile, takewhile

from extract.domain.geometry import Box
from extract.read.blocks import opens_caption
from extract.read.grids.phrases import Level, Phrase, levels_of
from extract.read.tolerances import TOLERANCES

_HEADER_WORDS = 7


def opens_table_caption(text: str) -> bool:
    return text.lstrip("[").startswith("T") and opens_caption(text)


def captioned_regions(phrases: list[Phrase]) -> list[Box]:
    """Under each caption, a row of short headers, and then all that keeps out of the gutter after the first."""
    regions = []
    for caption in (phrase for phrase in phrases if opens_table_caption(phrase.string)):
        below = levels_of(p for p in phrases if p.box.y0 > caption.box.cy and p.box.x1 > caption.box.x0)
        run = _unbroken(caption.box, below)
        run = list(dropwhile(lambda level: len(level.phrases) == 1, run[:4])) + run[4:]
        if len(run) > 2 and _is_header(run[0]):
            rows = _within_columns(run)
            if sum(len(level.phrases) > 1 for level in rows) > 2:
                regions.append(Box.around([level.box for level in rows]))
    return regions


def _unbroken(start: Box, levels: list[Level]) -> list[Level]:
    pairs = zip([start, *(level.box for level in levels)], levels, strict=False)
    near = takewhile(lambda pair: pair[1].box.y0 - pair[0].y1 < TOLERANCES.row_gap * pair[1].size, pairs)
    return [level for _, level in near]


def _is_header(level: Level) -> bool:
    """It has several short phrases; the lines of a page in two columns are all long."""
    lengths = [len(phrase.words) for phrase in level.phrases]
    return len(lengths) > 1 and max(lengths) <= _HEADER_WORDS and min(lengths) < _HEADER_WORDS - 2


def _within_columns(levels: list[Level]) -> list[Level]:
    first, second = (phrase.box for phrase in levels[0].phrases[:2])

    def is_row(level: Level) -> bool:
        opening = level.phrases[0]
        crosses = opening.box.x0 < first.x1 and opening.box.x1 > second.x0
        return not crosses and opening.size > 0.9 * levels[1].size and not opens_caption(opening.string)

    return list(takewhile(is_row, levels))
