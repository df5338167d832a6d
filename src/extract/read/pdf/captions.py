"""Which caption belongs to which table or figure."""

from collections import Counter
from dataclasses import dataclass

from extract.domain.geometry import Box
from extract.read.blocks import Block, Caption, Figure, Footnote, Grid, Paragraph
from extract.read.grids.phrases import is_number
from extract.read.sheet import Sheet
from extract.read.text import Text, opens_title
from extract.read.tolerances import TOLERANCES

_LONGEST_CAPTION = 90  # words


@dataclass(slots=True, eq=False)
class Placed:
    """A block or a caption, with its box on its sheet."""

    item: Block | Caption
    sheet: Sheet
    box: Box


def attach_captions(placed: list[Placed]) -> None:
    """A caption between two tables goes to the side on which this document usually puts its captions."""
    options = {at: _options(placed, at) for at, each in enumerate(placed) if isinstance(each.item, Caption)}
    habit = Counter((_kind(placed[at]), above) for at, its in options.items() if len(its) == 1 for _, above, _ in its)
    offers = []
    for at, its in options.items():
        kind = _kind(placed[at])
        usually_above = habit[kind, True] > habit[kind, False] if habit[kind, True] != habit[kind, False] else None
        for gap, above, target in its:
            unusual = usually_above is not None and above != usually_above
            offers.append((gap + 14 * unusual + 30 * (_kind(target) != kind), at, target))
    used: set[int] = set()
    for _, at, target in sorted(offers, key=lambda offer: offer[:2]):
        caption = placed[at].item
        if (
            at not in used
            and isinstance(caption, Caption)
            and isinstance(target.item, Grid | Figure)
            and not target.item.caption
        ):
            target.item.caption = caption
            used.add(at)


def attach_plain_captions(placed: list[Placed], body_size: float) -> None:
    """Give a table without a caption the paragraph that is set as one beside it, though it has no "Table 3"."""
    grids = {at: each.item for at, each in enumerate(placed) if isinstance(each.item, Grid)}
    for step in (-1, 1):
        for at, grid in grids.items():
            beside = placed[at + step] if 0 <= at + step < len(placed) else placed[at]
            parts = [other for other in grids.values() if grid in (other, other.continues) or other is grid.continues]
            bare = not (grid.chart or any(part.caption for part in parts)) and (grid.header_rows or grid.continues)
            numeric = any(is_number(cell.text.string) for cell in grid.cells)
            if (
                bare
                and numeric
                and isinstance(beside.item, Paragraph)
                and _is_set_as_caption(beside, placed[at], body_size)
            ):
                grid.caption = beside.item = Caption("table", "", beside.item.text, 0)


def _is_set_as_caption(placed: Placed, table: Placed, body_size: float) -> bool:
    """It is close to the table and tagged as a caption, centred on it, or in small or italic type.

    Under a table such type is usually a note, so there it must also open with a bold title.
    """
    paragraph, box = placed.item, placed.box
    if not isinstance(paragraph, Paragraph) or placed.sheet is not table.sheet or paragraph.item:
        return False
    words = paragraph.text.words
    close = -box.shared_height(table.box) < TOLERANCES.row_gap * words[0].size and box.shared_width(table.box) > 0
    if not close or not 1 < len(words) <= _LONGEST_CAPTION or not opens_title(paragraph.text):
        return False
    lines = placed.sheet.lines
    if any(line.tags.role == "Caption" and box.holds(line.box) for line in lines):
        return True
    indented = box.x0 > min(line.box.x0 for line in lines) + 2 * words[0].size
    centred = indented and abs(box.cx - table.box.cx) < TOLERANCES.rule_ends and len(paragraph.text.lines) <= 2
    apart = all(word.italic or word.size < TOLERANCES.small_print * body_size for word in words)
    return centred or (apart and (box.cy < table.box.cy or bool(paragraph.lead)))


def _kind(placed: Placed) -> str:
    return (
        placed.item.kind if isinstance(placed.item, Caption) else "table" if isinstance(placed.item, Grid) else "figure"
    )


def _options(placed: list[Placed], at: int) -> list[tuple[float, bool, Placed]]:
    """For each table or figure near the caption: the gap, and whether the caption stands above it."""
    caption = placed[at]
    options = []
    for other in placed[max(at - 30, 0) : at + 30]:
        if (
            isinstance(other.item, Grid | Figure)
            and other.sheet is caption.sheet
            and other.box.shared_width(caption.box) > -60
        ):
            gap = -other.box.shared_height(caption.box)
            if gap < TOLERANCES.caption_gap:
                aside = max(-other.box.shared_width(caption.box), 0)
                options.append((abs(gap) + aside + 20 * bool(aside), caption.box.cy < other.box.cy, other))
    for step in (-1, 1):  # a page break may part the two
        neighbours = (each for each in placed[at + step :: step] if not isinstance(each.item, Footnote))
        other = next(neighbours, caption) if at + step >= 0 else caption
        if isinstance(other.item, Grid | Figure) and other.sheet.frame.page == caption.sheet.frame.page + step:
            options.append((TOLERANCES.caption_gap, step > 0, other))
    return options


def with_panels_joined(placed: list[Placed]) -> list[Placed]:
    """Figures that stand together under one caption are the panels of one figure."""
    joined: list[Placed] = []
    for each in placed:
        while joined and (whole := _as_one(joined[-1], each)):
            joined.pop()
            each = whole
        joined.append(each)
    return joined


def _as_one(first: Placed, second: Placed) -> Placed | None:
    a, b = first.item, second.item
    if not (isinstance(a, Figure) and isinstance(b, Figure) and first.sheet is second.sheet):
        return None
    if bool(a.caption) == bool(b.caption) or not first.box.grown(TOLERANCES.caption_gap).shared_area(second.box):
        return None
    box = Box.around([first.box, second.box])
    labels = Text([a.labels.words, b.labels.words])
    whole = Figure(
        first.sheet.place(box), labels, a.caption or b.caption, a.picture or b.picture, a.plotted or b.plotted
    )
    whole.panels, whole.unread = a.panels + b.panels, a.unread or b.unread
    return Placed(whole, first.sheet, box)
