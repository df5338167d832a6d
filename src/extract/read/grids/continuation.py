"""Marks each grid that continues a table from the page before, where the two could not be read as one."""

import re

from extract.domain.names import name_key
from extract.read.blocks import Block, Figure, Footnote, Grid, page_of
from extract.read.text import Text

_MEASURED = re.compile(r"\W?\d+(?:[.,]\d+ ?%?| ?%)")


def link_continuations(blocks: list[Block]) -> None:
    """A grid continues the one that ended the page before if nothing stands between them and their columns agree."""
    before: Grid | None = None
    for block in blocks:
        if isinstance(block, Grid):
            if before and page_of(block) == (page_of(before) or 0) + 1 and _continues(before, block):
                block.continues = before
            before = block
        elif isinstance(block, Figure):
            before = None if block.caption else before
        elif not (isinstance(block, Footnote) or says_continued(block.text)):
            before = None


def says_continued(text: Text) -> bool:
    return len(text.words) < 8 and "continued" in text.string.lower()


def head_keys(grid: Grid) -> list[str]:
    return [name_key(cell.text.string) for cell in grid.cells if cell.row < grid.header_rows]


def has_own_head(grid: Grid) -> bool:
    """Its first rows are headers, and not results, a section's title or the end of a row that the page break cut."""
    head = [cell.text.string for cell in grid.cells if cell.row < grid.header_rows]
    words = [string for string in head if not _MEASURED.match(string)]
    return len(words) >= max(2, grid.width / 2) and (len(words) >= grid.width - 1 or any(w[0].isupper() for w in words))


def _continues(before: Grid, grid: Grid) -> bool:
    start = before
    while start.continues:
        start = start.continues
    captions = {part.caption.number for part in (start, before, grid) if part.caption}
    if len(captions) > 1 or before.width != grid.width:
        return False
    if head_keys(grid) and head_keys(grid) == head_keys(start):
        return not (grid.caption and not start.caption and _stands_above(grid))
    if (grid.caption and _stands_above(grid)) or (before.caption and not _stands_above(before)):
        return False
    wordy = not any(cell.text.string[0].isdigit() for cell in grid.cells if cell.column)
    return (wordy or not has_own_head(grid)) and _columns_agree(before, grid)


def _stands_above(grid: Grid) -> bool:
    place = grid.caption.text.locate() if grid.caption else None
    return bool(place and grid.place and (place.page, place.box.y0) < (grid.place.page, grid.place.box.y0))


def _columns_agree(before: Grid, grid: Grid) -> bool:
    shift = grid.place.box.x0 - before.place.box.x0 if grid.place and before.place else 0
    return any(
        all(
            a0 - 12 < b1 - offset and b0 - offset < a1 + 12
            for (a0, a1), (b0, b1) in zip(before.columns, grid.columns, strict=True)
        )
        for offset in (0, shift)
    )
