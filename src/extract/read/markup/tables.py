"""A table element becomes a grid."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from extract.domain.errors import UnreadableError
from extract.read.blocks import Cell, Grid
from extract.read.markup.headers import header_rows
from extract.read.markup.inline import HEADINGS, PLAIN, text_of
from extract.read.markup.tree import Element

MAX_COLUMNS = 1000
MAX_POSITIONS = 1_000_000
_WIDEST_SPAN = 100
_SPAN = re.compile(r"\s*\+?(\d{1,9})")
_SHORT_CELL = 60  # characters


class MarkupRow(NamedTuple):
    element: Element
    cells: list[Element]
    group: Element
    """The thead, tbody or tfoot, at whose end a row span ends."""


def is_layout(table: Element) -> bool:
    """It only arranges other things on the page."""
    if table.get("role") in ("presentation", "none"):
        return True
    rows = _rows(table)
    if max((len(row.cells) for row in rows), default=0) < 2 or len(rows) < 2:
        return True
    cells = [cell for row in rows for cell in row.cells]
    holders = sum(cell.holds("table", *HEADINGS[:3]) for cell in cells)
    plain = sum(0 < len(cell.string) <= _SHORT_CELL for cell in cells)
    return holders > 0 and plain < 3 * holders + 1 and not any(cell.tag == "th" for cell in cells)


def grid_of(table: Element) -> Grid | None:
    """None for a table without text. Raises `UnreadableError` for one that is too large."""
    rows = _rows(table)
    cells = _placed(rows)
    if not cells:
        return None
    marked = {at for at, row in enumerate(rows) if row.group.tag == "thead" or _is_all_headers(row)}
    kept = sorted({cell.row for cell in cells})
    _close_up(cells, kept)
    grid = Grid(cells, 0)
    grid.header_rows = header_rows(grid, next((at for at, row in enumerate(kept) if row not in marked), len(kept)))
    return grid


def _rows(table: Element) -> list[MarkupRow]:
    order = {"thead": 0, "tfoot": 2}
    rows = [
        MarkupRow(row, [cell for cell, _ in _within(row, "td", "th")], group) for row, group in _within(table, "tr")
    ]
    return sorted(rows, key=lambda row: order.get(row.group.tag, 1))


def _within(element: Element, *tags: str, group: Element | None = None) -> Iterator[tuple[Element, Element]]:
    """The rows or cells that are its own and not a nested table's, each with its row group."""
    group = element if group is None or element.tag in ("thead", "tbody", "tfoot") else group
    for child in element.elements:
        if child.tag in tags:
            yield child, group
        elif child.tag != "table":
            yield from _within(child, *tags, group=group)


def _is_all_headers(row: MarkupRow) -> bool:
    return all(cell.tag == "th" or not cell.string for cell in row.cells)


def _span(cell: Element, name: str) -> int:
    found = _SPAN.match(cell.get(name) or cell.get(f"aria-{name}"))
    return int(found[1]) if found else 1


def _width(cell: Element) -> int:
    return min(max(_span(cell, "colspan"), 1), _WIDEST_SPAN)


def _placed(rows: list[MarkupRow]) -> list[Cell]:
    cells: list[Cell] = []
    covered_until: dict[int, int] = {}
    group_ends = {row.group: at + 1 for at, row in enumerate(rows)}
    full_width = 0
    for at, row in enumerate(rows):
        covered = {column for column, end in covered_until.items() if end > at}
        full_width = full_width if covered else sum(map(_width, row.cells))
        for column, element in _columns(row, covered, full_width):
            left = group_ends[row.group] - at
            height, width = min(_span(element, "rowspan") or left, left), _width(element)
            _check_size(len(rows), column + 1)
            if height > 1:
                covered_until.update(dict.fromkeys(range(column, column + width), at + height))
            if text := text_of(_own_content(element), PLAIN.within(row.element).within(element)):
                cells.append(Cell(at, column, text, height, width))
    return _clipped(cells)


def _columns(row: MarkupRow, covered: set[int], full_width: int) -> Iterator[tuple[int, Element]]:
    """Some generators write an empty cell where a row span reaches down, which would push the row out of line."""
    surplus = sum(map(_width, row.cells)) + len(covered) - full_width
    column = 0
    for element in row.cells:
        if surplus > 0 and column in covered and not element.string:
            surplus -= 1
        else:
            column = max(column, _span(element, "colindex") - 1)
            while column in covered:
                column += 1
            yield column, element
        column += _width(element)


def _own_content(cell: Element) -> list[Element | str]:
    """A nested table of data is a grid of its own. A picture that is all of a cell stands for its alternative text."""
    if not cell.string:
        return [f"{picture.get('alt')} " for picture in cell.find("img")]
    return [_without_grids(child) for child in cell.children]


def _without_grids(node: Element | str) -> Element | str:
    if isinstance(node, str):
        return node
    if node.tag == "table" and not is_layout(node):
        return " "
    return replace(node, children=[_without_grids(child) for child in node.children])


def nested_grids(element: Element) -> Iterator[Element]:
    for child in element.elements:
        if child.tag == "table" and not is_layout(child):
            yield child
        else:
            yield from nested_grids(child)


def _check_size(height: int, width: int) -> None:
    if width > MAX_COLUMNS or height * width > MAX_POSITIONS:
        raise UnreadableError(f"a table is larger than the limit of {MAX_COLUMNS:,} columns or {MAX_POSITIONS:,} cells")


def _clipped(cells: list[Cell]) -> list[Cell]:
    """`colspan="100"` is a way of saying "to the last column"."""
    width = max((cell.column for cell in cells), default=0) + 1
    for cell in cells:
        cell.columns = min(cell.columns, width - cell.column)
    return cells


def _close_up(cells: list[Cell], kept: list[int]) -> None:
    """Take out the rows in which no text starts, such as Markdown's empty header row."""
    for cell in cells:
        top = bisect_left(kept, cell.row)
        cell.row, cell.rows = top, bisect_left(kept, cell.row + cell.rows) - top
