"""One sheet becomes blocks in reading order."""

from dataclasses import dataclass, field
from functools import partial

from extract.domain.geometry import Box
from extract.read.blocks import Block, Caption, Figure, Paragraph, opens_caption
from extract.read.grids.find import find_grids
from extract.read.grids.word_tables import opens_table_caption
from extract.read.pdf.captions import Placed
from extract.read.pdf.graphics import Graphic, graphics_of
from extract.read.pdf.headings import HeadingLevels, heading_style
from extract.read.pdf.paragraphs import BULLET, Passage, footnotes_of, passages_of
from extract.read.sheet import Line, Sheet
from extract.read.text import Lexicon, Text
from extract.read.tolerances import TOLERANCES


@dataclass
class Layout:
    """Holds what one page cannot tell: the document's words, its usual type size and its open headings."""

    lexicon: Lexicon
    body_size: float
    outline: HeadingLevels = field(default_factory=HeadingLevels)

    def blocks_of(self, sheet: Sheet) -> list[Placed]:
        graphics = graphics_of(sheet)
        grids = find_grids(sheet, self.lexicon, partial(_is_chart, graphics, sheet.lines))
        graphics = [
            g for g in graphics if g.picture or not any(box.shared_area(g.box) > 0.5 * g.box.area for box, _ in grids)
        ]
        floats = [Placed(grid, sheet, box) for box, grid in grids]
        for graphic in graphics:
            labels = Text(line.words for line in sheet.lines if graphic.box.holds(line.box))
            floats.append(
                Placed(
                    Figure(sheet.place(graphic.box), labels, None, graphic.picture, graphic.plotted), sheet, graphic.box
                )
            )
        running = [
            (order, line)
            for order, line in enumerate(sheet.lines)
            if not line.turned and (opens_caption(line.string) or not any(each.box.holds(line.box) for each in floats))
        ]
        placed = [
            Placed(item, sheet, passage.box) for passage in passages_of(running) for item in self._items(passage, sheet)
        ]
        for each in sorted(floats, key=lambda each: (each.box.y0, each.box.x0)):
            placed.insert(_slot(each.box, placed), each)
        return placed

    def _items(self, passage: Passage, sheet: Sheet) -> list[Block | Caption]:
        text = passage.text(self.lexicon)
        if caption := Caption.of(text):
            return [caption]
        if notes := footnotes_of(passage, self.lexicon):
            return list(notes)
        boxed = _is_boxed(passage, sheet)
        if not boxed and (style := heading_style(passage, text, self.body_size)):
            return [self.outline.heading(text, style)]
        if len(text.words) > 1 and BULLET.fullmatch(text.words[0].text):
            return [Paragraph(passage.text(self.lexicon, skip=1), item=True, boxed=boxed)]
        return [Paragraph(text, boxed=boxed)]


def _is_chart(graphics: list[Graphic], lines: list[Line], box: Box) -> bool:
    """A chart's gridlines and labels can look like a table. A table's caption settles the doubt."""
    if not any(g.plotted and g.box.shared_area(box) > 0.4 * min(box.area, g.box.area) for g in graphics):
        return False
    near = [
        line
        for line in lines
        if line.box.shared_width(box) > 0 and line.box.shared_height(box) > -TOLERANCES.caption_gap / 2
    ]
    return not any(opens_table_caption(line.string) for line in near)


def _slot(box: Box, placed: list[Placed]) -> int:
    """After the nearest thing above it in its own column of the page; failing that, before the nearest below."""
    column = [(at, each.box) for at, each in enumerate(placed) if each.box.shared_width(box) > 0]
    if above := [(other.y1, at) for at, other in column if other.cy < box.cy]:
        return max(above)[1] + 1
    return min(((other.y0, at) for at, other in column), default=(0, 0))[1]


def _is_boxed(passage: Passage, sheet: Sheet) -> bool:
    box = passage.box
    if passage.lines[0].tags.cell is not None:
        return True
    if any(
        fill.box.holds(box) and fill.box.width > box.width and fill.box.area < 0.8 * sheet.box.area
        for fill in sheet.ink.fills[:300]
    ):
        return True
    sides = [
        rule.at
        for rule in sheet.ink.verticals
        if rule.covers(box.cy) and rule.end - rule.start < 0.95 * sheet.box.height
    ]
    return any(box.x0 - 40 < x < box.x0 for x in sides) and any(x > box.x1 for x in sides)
