"""Tables that run on over a page break."""

from extract.domain.names import name_key
from extract.read.blocks import Block, Figure, Footnote, Grid, page_of


def link_continuations(blocks: list[Block]) -> None:
    """A grid continues the one that ended the page before if nothing stands between them and their columns agree."""
    before: Grid | None = None
    for block in blocks:
        if isinstance(block, Grid):
            if before and page_of(block) == (page_of(before) or 0) + 1:
                _restore_empty_columns(before, block)
                block.continues = before if _continues(before, block) else None
            before = block
        elif (
            not isinstance(block, Footnote)
            and not (isinstance(block, Figure) and not block.caption)
            and not _says_continued(block)
        ):
            before = None


def _restore_empty_columns(before: Grid, grid: Grid) -> None:
    """Rows without a head show no column that is empty in all of them."""
    if grid.header_rows or grid.caption or not before.width / 2 < grid.width < before.width:
        return
    under = [[at for at, (a0, a1) in enumerate(before.columns) if min(a1, b1) > max(a0, b0)] for b0, b1 in grid.columns]
    if all(under) and len({each[0] for each in under}) == grid.width:
        for cell in grid.cells:
            first, last = under[cell.column][0], under[cell.column + cell.columns - 1][0]
            cell.column, cell.columns = first, last - first + 1
        grid.columns = list(before.columns)


def _says_continued(block: Block) -> bool:
    return (
        not isinstance(block, Grid | Figure) and len(block.text.words) < 8 and "continued" in block.text.string.lower()
    )


def _continues(before: Grid, grid: Grid) -> bool:
    start = before
    while start.continues:
        start = start.continues
    captions = {part.caption.number for part in (start, before, grid) if part.caption}
    if len(captions) > 1 or before.width != grid.width:
        return False
    if _head(grid) and _head(grid) == _head(start):
        return not (grid.caption and not start.caption and _stands_above(grid))
    if (grid.caption and _stands_above(grid)) or (before.caption and not _stands_above(before)):
        return False
    wordy = not any(cell.text.string[0].isdigit() for cell in grid.cells if cell.column)
    return (not grid.header_rows or wordy or _is_carried_over(grid)) and _columns_agree(before, grid)


def _head(grid: Grid) -> list[str]:
    return [name_key(cell.text.string) for cell in grid.cells if cell.row < grid.header_rows]


def _is_carried_over(grid: Grid) -> bool:
    """What looks like its head is the end of a row that the page break cut, or a section row."""
    head = [cell for cell in grid.cells if cell.row < grid.header_rows]
    return len(head) < max(2, grid.width / 2) or all(not cell.text.string[0].isupper() for cell in head)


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
