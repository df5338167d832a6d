"""Captions: those that are marked as such, and paragraphs or headings beside a table that open with "Table 3"."""

from collections import Counter
from typing import Literal

from extract.read.blocks import Block, Caption, Figure, Grid, Heading, Paragraph
from extract.read.markup.inline import text_of
from extract.read.markup.tree import Element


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
    return [block for at, block in enumerate(blocks) if at not in attached]


def _neighbours(blocks: list[Block], at: int, caption: Caption) -> dict[int, Grid | Figure]:
    """What it could belong to, by the step that leads there. A table may be a picture."""
    beside = {step: blocks[at + step] for step in (1, -1) if 0 <= at + step < len(blocks)}
    floats = {step: block for step, block in beside.items() if isinstance(block, Grid | Figure) and not block.caption}
    alike = {step: block for step, block in floats.items() if isinstance(block, Grid) == (caption.kind == "table")}
    return alike or floats
