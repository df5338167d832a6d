"""The sheet of a picture becomes its grids, with the title and the notes that are printed around them."""

import re

from extract.domain.geometry import Box
from extract.read.blocks import Caption, Paragraph, opens_caption
from extract.read.grids.build import build_grid
from extract.read.grids.find import FoundGrids, find_grids
from extract.read.grids.phrases import Level, is_number, levels_of, phrases_of
from extract.read.ocr.scales import numbers_in, ticks_among
from extract.read.pdf.captions import Placed
from extract.read.pdf.paragraphs import footnotes_of, passages_of
from extract.read.sheet import Sheet
from extract.read.text import Lexicon

_WORD = re.compile(r"[^\W\d]{2}")
_FEWEST_ROWS = 3
_MOST_AROUND = 0.4  # share of the lines that are titles and notes
_FILLED = 0.5  # share of a body that has text
_FULL_RULE = 0.9  # share of the width
_NUMERIC = 0.15  # share of its cells that are numbers, where no rules part its rows


def placed_tables(sheet: Sheet, lexicon: Lexicon) -> list[Placed]:
    """From the top down; nothing if the sheet is not mainly tables."""
    found = [each for each in _grids(sheet, lexicon) if _is_table(each, sheet)]
    rest = [line for line in sheet.lines if not any(box.holds(line.box) for box, _ in found)]
    if not found or len(rest) > _MOST_AROUND * len(sheet.lines):
        return []
    placed = [Placed(grid, sheet, box) for box, grid in found]
    for passage in passages_of(list(enumerate(rest))):
        text = passage.text(lexicon)
        notes = [Placed(note, sheet, passage.box) for note in footnotes_of(passage, lexicon)]
        placed += notes or [Placed(Caption.of(text) or Paragraph(text), sheet, passage.box)]
    return sorted(placed, key=lambda each: each.box.y0)


def has_rows_of_numbers(sheet: Sheet) -> bool:
    rows = [level for level in _levels(sheet) if _WORD.search(level.phrases[0].string)]
    return sum(sum(phrase.numeric for phrase in row.phrases) > 1 for row in rows) >= _FEWEST_ROWS


def _levels(sheet: Sheet) -> list[Level]:
    return levels_of(phrases_of(sheet.lines, sheet.ink.verticals), sheet.ink.verticals)


def _grids(sheet: Sheet, lexicon: Lexicon) -> list[FoundGrids]:
    """Unless a picture holds several tables, its edges bound the one: all from its first row to its last."""
    found = find_grids(sheet, lexicon, lambda _: False)
    if sum(grid.header_rows > 0 for _, grid in found) > 1:
        return found
    levels = _levels(sheet)
    rows = [level.box for level in levels if len(level.phrases) > 1 and not opens_caption(level.phrases[0].string)]
    last = max([level.box.y1 for level in levels if level.has_values] + [box.y1 for box, _ in found], default=0)
    if not (parts := [box for box in rows if box.cy < last] + [box for box, _ in found]):
        return []
    box = Box.around(parts)
    grid = build_grid([level for level in levels if box.holds(level.box)], sheet, box, lexicon)
    return [FoundGrids(box, grid)] if grid else []


def _is_table(found: FoundGrids, sheet: Sheet) -> bool:
    """The labels of a chart or a diagram may fall into rows and columns too, but they leave most cells empty."""
    box, grid = found
    body = [cell for cell in grid.cells if cell.row >= grid.header_rows]
    filled = sum(cell.rows * cell.columns for cell in body) >= _FILLED * (grid.height - grid.header_rows) * grid.width
    if not filled or not any(_WORD.search(cell.text.string) for cell in grid.cells):
        return False
    numbers = sum(is_number(cell.text.string) for cell in body if cell.column)
    printed = numbers_in(phrases_of(line for line in sheet.lines if box.holds(line.box)))
    ticks = ticks_among(printed, upright=True) | ticks_among(printed, upright=False)
    return numbers - len(ticks) >= max(2, _NUMERIC * len(body)) or (not ticks and _is_ruled(found, sheet))


def _is_ruled(found: FoundGrids, sheet: Sheet) -> bool:
    """Rules part its rows from one side of the picture to the other."""
    width = _FULL_RULE * Box.around([line.box for line in sheet.lines]).width
    rules = sum(rule.end - rule.start > width for rule in sheet.ink.within(found.box.grown(2)).horizontals)
    return rules >= max(_FEWEST_ROWS, found.grid.height - 1)
