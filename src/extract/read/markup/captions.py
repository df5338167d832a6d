"""Captions: those that are marked as such, and paragraphs or headings beside a table that open with "Table 3"."""

from collections import Counter
from typing import Literal

from extract.read.blocks import Block, Caption, Figure, Grid, Heading, Paragraph
from extract.read.markup.inline import text_of
from extract.read.markup.tree import Element
from extract.read.text import opens_title


def caption_of(elements: list[Element], kind: Literal["table", "figure"]) -> Caption | None:
    """From `caption` or `figcaption` elements, which need no number."""
    text = text_of(elements)
    return (Caption.of(text) or Caption(kind, "", text, 0)) if text else None


def with_captions_attached(blocks: list[Block]) -> list[Block]:
    """A caption between two tables goes to the side on which this document usually puts its captions."""
    captions = {
        at: caption
        for at, block in enumerate(blocks)
        if isinstance(block, Paragraph | Heading) and (caption := Caption.of(block.text))
    }
    options = {at: _neighbours(blocks, at, caption) for at, caption in captions.items()}
    habit = Counter((captions[at].kind, step) for at, its in options.items() if len(its) == 1 for step in its)
    attached = set()
    for at, its in options.items():
        free = [step for step, block in its.items() if not block.caption]
        if free:
            its[max(free, key=lambda step: habit[captions[at].kind, step])].caption = captions[at]
            attached.add(at)
    for step in (-1, 1):
        for at, grid in enumerate(blocks):
            beside = blocks[at + step] if 0 <= at + step < len(blocks) and at + step not in attached else None
            if (
                isinstance(grid, Grid)
                and not grid.caption
                and isinstance(beside, Paragraph)
                and _is_set_as_caption(beside, above=step < 0)
            ):
                grid.caption = Caption("table", "", beside.text, 0)
                attached.add(at + step)
    return [block for at, block in enumerate(blocks) if at not in attached]


def _is_set_as_caption(paragraph: Paragraph, *, above: bool) -> bool:
    """It is all in italics, or a bold line above the table."""
    text = paragraph.text
    apart = all(word.italic for word in text.words) or (above and text.bold)
    return apart and len(text.words) > 1 and not paragraph.item and opens_title(text)


def _neighbours(blocks: list[Block], at: int, caption: Caption) -> dict[int, Grid | Figure]:
    """What it could belong to, by the step that leads there. A table may be a picture."""
    beside = {step: blocks[at + step] for step in (1, -1) if 0 <= at + step < len(blocks)}
    floats = {step: block for step, block in beside.items() if isinstance(block, Grid | Figure) and not block.caption}
    alike = {step: block for step, block in floats.items() if isinstance(block, Grid) == (caption.kind == "table")}
    return alike or floats
