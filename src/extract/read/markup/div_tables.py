"""Tables that are built of `div`s, and say so only by their layout."""

import re

from extract.read.markup.inline import HEADINGS
from extract.read.markup.tree import Element

_COLUMNS = re.compile(r"grid-cols-(\d{1,2})\b|grid-template-columns\s*:\s*repeat\(\s*(\d{1,2})\b")
_ROW_CLASS = re.compile(r"(?:^|[\s_-])row(?:$|\s)")
_FEWEST_ROWS = 3
_LONGEST_CELL = 80  # characters


def as_table(element: Element) -> Element | None:
    """The table that the element looks like: rows of as many short cells, side by side."""
    children = element.elements
    if len(children) < _FEWEST_ROWS or any(isinstance(node, str) and node.strip() for node in element.children):
        return None
    rows = [child.elements for child in children] if all(map(_is_row, children)) else _wrapped(element)
    if len(rows) < _FEWEST_ROWS or len(rows[0]) < 2 or any(len(row) != len(rows[0]) for row in rows):
        return None
    strings = [[cell.string for cell in row] for row in rows]
    short = all(len(string) <= _LONGEST_CELL for row in strings for string in row)
    if not short or any(sum(map(bool, row)) < 2 for row in strings[1:]) or element.holds("table", *HEADINGS):
        return None
    return Element("table", {}, [Element("tr", {}, [Element("td", {}, [cell]) for cell in row]) for row in rows])


def _is_row(element: Element) -> bool:
    side_by_side = element.display in ("flex", "grid") and "flex-col" not in element.classes
    loose_text = any(isinstance(node, str) and node.strip() for node in element.children)
    return not loose_text and (side_by_side or _ROW_CLASS.search(element.get("class")) is not None)


def _wrapped(element: Element) -> list[list[Element]]:
    """A CSS grid has no rows of its own: its cells wrap after a stated number of columns."""
    stated = _COLUMNS.findall(f"{element.get('class')} {element.get('style')}")
    width = max((int(in_class or in_style) for in_class, in_style in stated), default=0)
    cells = element.elements
    if not width or any("col-span" in cell.get("class") for cell in cells):
        return []
    return [cells[at : at + width] for at in range(0, len(cells), width)]
