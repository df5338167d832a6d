"""A tree of elements becomes blocks, in reading order."""

import re
from typing import NamedTuple

from extract.read.blocks import Block, Figure, Footnote, Grid, Heading, Paragraph
from extract.read.markup.captions import caption_of
from extract.read.markup.div_tables import as_table
from extract.read.markup.footnotes import footnotes_in, linked_notes
from extract.read.markup.inline import BLOCKS, HEADINGS, PLAIN, Style, text_of
from extract.read.markup.pictures import svg_of
from extract.read.markup.tables import grid_of, is_layout, nested_grids
from extract.read.markup.tree import Element
from extract.read.text import Text

_PICTURES = ("img", "svg")
_STRUCTURE = (*BLOCKS, *_PICTURES)
_ICON = 64  # pixels
_BADGE = re.compile(r"shields\.io|\bbadges?\b|\blogo|\bicon|\bavatar", re.IGNORECASE)


class _Setting(NamedTuple):
    """What the enclosing elements make of a run of text."""

    style: Style = PLAIN
    item: bool = False
    boxed: bool = False

    def within(self, element: Element) -> "_Setting":
        boxed = self.boxed or element.tag in ("pre", "blockquote")
        return _Setting(self.style.within(element), self.item or element.tag in ("li", "dd"), boxed)


def blocks_of(root: Element) -> list[Block]:
    walker = _Walker(linked_notes(root))
    walker.walk(root, _Setting())
    return walker.blocks


class _Walker:
    def __init__(self, notes: dict[str, str]) -> None:
        self.blocks: list[Block] = []
        self._notes = notes

    def walk(self, element: Element, setting: _Setting) -> None:
        """The text between two blocks is a paragraph, whatever element it stands in."""
        run: list[Element | str] = []
        for child in element.children:
            if isinstance(child, str) or not _interrupts(child):
                run.append(child)
            else:
                self._paragraph(run, setting)
                run = []
                self._block(child, setting.within(child))
        self._paragraph(run, setting)

    def _block(self, element: Element, setting: _Setting) -> None:
        if element.tag in HEADINGS:
            self._heading(element)
        elif element.tag in _PICTURES:
            self._picture(element)
        elif element.tag == "figure":
            self._figure(element, setting)
        elif element.tag == "table" and not is_layout(element):
            self._table(element)
        elif (mark := self._notes.get(element.get("id"))) and not element.holds("table", *HEADINGS):
            self._linked_note(element, mark)
        elif table := as_table(element):
            self._table(table)
        else:
            self.walk(element, setting)

    def _paragraph(self, run: list[Element | str], setting: _Setting) -> None:
        if text := text_of(run, setting.style):
            notes = [] if setting.boxed else footnotes_in(text)
            self.blocks += notes or [Paragraph(text, setting.item, setting.boxed)]

    def _heading(self, element: Element) -> None:
        text = text_of(element.children)
        if words := [word for word in text.words if word.text not in ("#", "¶", "🔗")]:  # links to the heading itself
            self.blocks.append(Heading(Text([words]), int(element.tag[1])))

    def _linked_note(self, element: Element, mark: str) -> None:
        words = [word for word in text_of(element.children).words if not word.text.startswith(("↩", "^", "↑"))]
        if words and words[0].text.strip("[].") == mark:
            del words[0]
        if words:
            self.blocks.append(Footnote(mark, Text([words])))

    def _picture(self, element: Element) -> None:
        if element.tag == "img":
            self.blocks.append(Figure(None, Text.of(element.get("alt")), picture=True, source=element.get("src")))
        else:
            labels = text_of([element.get("aria-label"), *element.find("text")])
            self.blocks.append(
                Figure(None, labels, plotted=element.holds("line", "rect"), image=svg_of(element).encode())
            )

    def _table(self, table: Element) -> None:
        if grid := grid_of(table):
            grid.caption = caption_of([child for child in table.elements if child.tag == "caption"], "table")
            self.blocks.append(grid)
        for nested in nested_grids(table):
            self._table(nested)

    def _figure(self, figure: Element, setting: _Setting) -> None:
        captions = [child for child in figure.elements if child.tag == "figcaption"]
        start = len(self.blocks)
        self.walk(Element("div", {}, [child for child in figure.children if child not in captions]), setting)
        floats = [block for block in self.blocks[start:] if isinstance(block, Grid | Figure) and not block.caption]
        for block in floats:
            block.caption = caption_of(captions, "table" if isinstance(block, Grid) else "figure")
        if not floats:
            self._paragraph(list(captions), setting)


def _interrupts(element: Element) -> bool:
    if element.tag in _PICTURES:
        return not _is_decoration(element)
    if element.tag in BLOCKS:
        return True
    return element.tag != "sup" and any(
        inner.tag in BLOCKS or _interrupts(inner) for inner in element.find(*_STRUCTURE)
    )


def _is_decoration(picture: Element) -> bool:
    if picture.tag == "svg":
        return not picture.holds("text")
    sides = [int(side) for name in ("width", "height") if re.fullmatch("[0-9]{1,5}", side := picture.get(name))]
    named = _BADGE.search(f"{picture.get('src')[:300]} {picture.get('class')}")
    return min(sides, default=_ICON + 1) <= _ICON or named is not None
