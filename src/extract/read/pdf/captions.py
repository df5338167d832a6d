"""Which caption belongs to which table or figure."""

from collections import Counter
from dataclasses import dataclass

from extract.domain.geometry import Box
from extract.read.blocks import Block, Caption, Figure, Footnote, Grid
from extract.read.sheet import Sheet
from extract.read.text import Text
from extract.read.tolerances import TOLERANCES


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
    return Placed(whole, first.sheet, box)
