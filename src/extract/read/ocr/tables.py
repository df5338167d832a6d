"""The sheet of a picture becomes its grids, with the title and the notes that are printed around them."""

from extract.domain.geometry import Box
from extract.read.blocks import Caption, Paragraph
from extract.read.grids.build import build_grid
from extract.read.grids.find import Found, find_grids
from extract.read.grids.phrases import levels_of, phrases_of
from extract.read.pdf.captions import Placed
from extract.read.pdf.paragraphs import footnotes_of, passages_of
from extract.read.sheet import Sheet
from extract.read.text import Lexicon


def placed_tables(sheet: Sheet, lexicon: Lexicon) -> list[Placed]:
    """From the top down; nothing if the sheet has no grid."""
    found = find_grids(sheet, lexicon, lambda _: False) or _whole(sheet, lexicon)
    if not found:
        return []
    placed = [Placed(grid, sheet, box) for box, grid in found]
    rest = [line for line in sheet.lines if not any(box.holds(line.box) for box, _ in found)]
    for passage in passages_of(list(enumerate(rest))):
        text = passage.text(lexicon)
        notes = footnotes_of(passage, lexicon)
        placed += [Placed(item, sheet, passage.box) for item in notes or [Caption.of(text) or Paragraph(text)]]
    return sorted(placed, key=lambda each: each.box.y0)


def _whole(sheet: Sheet, lexicon: Lexicon) -> list[Found]:
    """A picture's edges bound a table as well as rules do."""
    levels = levels_of(phrases_of(sheet.lines, sheet.ink.verticals), sheet.ink.verticals)
    if not any(level.has_values for level in levels):
        return []
    box = Box.around([level.box for level in levels])
    return [Found(box, grid)] if (grid := build_grid(levels, sheet, box, lexicon)) else []
