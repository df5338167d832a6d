"""All the grids of a sheet."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from extract.domain.geometry import Box
from extract.read.blocks import Grid
from extract.read.grids.build import build_grid
from extract.read.grids.phrases import Phrase, is_number, levels_of, phrases_of, tagged_levels
from extract.read.grids.regions import aligned_regions, ruled_regions
from extract.read.grids.word_tables import captioned_regions, opens_table_caption
from extract.read.sheet import Line, Sheet
from extract.read.text import Lexicon
from extract.read.tolerances import TOLERANCES


class FoundGrids(NamedTuple):
    box: Box
    """On the sheet."""
    grid: Grid


def find_grids(sheet: Sheet, lexicon: Lexicon, is_chart: Callable[[Box], bool]) -> list[FoundGrids]:
    """Tags are believed first, then rules, then the alignment of numbers, then a caption."""
    found = _tagged(sheet, lexicon)
    lines = [line for line in sheet.lines if not any(box.holds(line.box) for box, _ in found)]
    if not ((sheet.ink.horizontals and _has_neighbours(lines)) or _shows_a_table(lines)):
        return found
    phrases = phrases_of(lines + _feet_of(sheet.slanted), sheet.ink.verticals)
    finders: list[Callable[[list[Phrase]], list[Box]]] = [
        partial(ruled_regions, ink=sheet.ink),
        partial(_aligned_beside_charts, is_chart=is_chart),
        captioned_regions,
    ]
    for regions_of in finders:
        for box in regions_of(phrases):
            inside = [phrase for phrase in phrases if box.holds(phrase.box)]
            levels = levels_of(inside, sheet.ink.verticals)
            if levels and not is_chart(box) and (grid := build_grid(levels, sheet, box, lexicon)):
                found.append(FoundGrids(box, grid))
                phrases = [phrase for phrase in phrases if not box.holds(phrase.box)]
    return found


def _feet_of(slanted: list[Line]) -> list[Line]:
    """Each slanted header as if it were a level one that stands where its lower end does."""
    starts = sorted(line.box.x0 for line in slanted)
    pitch = min((b - a for a, b in pairwise(starts) if b - a > slanted[0].size), default=float("inf"))
    feet = []
    for line in slanted:
        box, width = line.box, min(line.box.width, 0.6 * pitch)
        left = box.x0 if line.rises else box.x1 - width
        foot = Box(left, box.y1 - line.size, left + width, box.y1)
        feet.append(Line([replace(word, box=foot) for word in line.words], line.tags, turned=True))
    return feet


def _aligned_beside_charts(phrases: list[Phrase], is_chart: Callable[[Box], bool]) -> list[Box]:
    """A chart's labels may stand level with the rows of a table in the page's other column."""
    regions = []
    for box in aligned_regions(phrases):
        inside = [phrase for phrase in phrases if box.holds(phrase.box)]
        own = [phrase.box for phrase in inside if not is_chart(phrase.box)]
        regions.append(Box.around(own) if len(inside) / 2 < len(own) < len(inside) else box)
    return regions


def _shows_a_table(lines: list[Line]) -> bool:
    """Without rules, it shows by a caption or by numbers that start or end its lines. Most pages cost no more."""
    captioned = any(line.words[0].text.startswith("T") and opens_table_caption(line.string) for line in lines)
    return captioned or sum(map(_may_hold_a_value, lines)) > 1


def _has_neighbours(lines: list[Line]) -> bool:
    """Some line stands beside another, or has a gap wider than a space, as the cells of a row do."""
    boxes = sorted((line.box for line in lines), key=lambda box: box.y0)
    return any(a.y1 > b.y0 + 2 for a, b in pairwise(boxes)) or any(
        b.box[0] - a.box[2] > TOLERANCES.cell_gap * a.size for line in lines for a, b in pairwise(line.words)
    )


def _may_hold_a_value(line: Line) -> bool:
    ends = line.words[0].text, line.words[-1].text.rpartition("..")[2]
    return any(text and not text.isalpha() and is_number(text) for text in ends)


def _tagged(sheet: Sheet, lexicon: Lexicon) -> list[FoundGrids]:
    tables: defaultdict[int, list[Line]] = defaultdict(list)
    for line in sheet.lines + _feet_of(sheet.slanted):
        if line.tags.table is not None and line.tags.cell is not None:
            tables[line.tags.table].append(line)
    found = []
    for lines in tables.values():
        box = sheet.framed(Box.around([line.box for line in lines]))
        if grid := build_grid(tagged_levels(lines), sheet, box, lexicon, tagged=True):
            found.append(FoundGrids(box, grid))
    return found
