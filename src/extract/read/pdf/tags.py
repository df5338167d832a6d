"""What the structure tree of a tagged PDF says of each line."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from extract.read.sheet import UNTAGGED, Line, Tags
from extract.read.tolerances import TOLERANCES

_ELEMENTS = {"P", "H", "H1", "H2", "H3", "H4", "H5", "H6", "Title", "Caption"}


def tagged_lines(
    blocks: list[dict[str, Any]], tags: Tags = UNTAGGED, parent: int = 0
) -> Iterator[tuple[dict[str, Any], Tags]]:
    """Every line of PyMuPDF's "rawdict" with its tags. An element has the same number on all its pages."""
    for block in blocks:
        if "lines" in block:
            yield from ((line, tags) for line in block["lines"])
        elif "blocks" in block:
            element = hash((parent, block["index"]))
            yield from tagged_lines(block["blocks"], _entered(tags, block.get("std", ""), element), element)


def _entered(tags: Tags, role: str, element: int) -> Tags:
    if role == "Table":
        return tags._replace(table=element, row=None, cell=None)
    if role == "TR":
        return tags._replace(row=element)
    if role in ("TD", "TH"):
        return tags._replace(cell=element)
    if role == "LI" or (role in _ELEMENTS and tags.role != "LI"):
        return tags._replace(element=element, role=role)
    return tags


def mark_cut_words(lines: list[Line]) -> None:
    """Give a soft hyphen to each word that a narrow cell breaks. Google Docs ends every other line with a space."""
    for upper, lower in pairwise(lines):
        wraps = upper.tags.cell is not None and upper.tags == lower.tags and lower.box.cy > upper.box.y1
        if wraps and not (upper.ends_in_space or upper.words[-1].marks):
            upper.words[-1].text += "\xad"


def untag_strays(lines: list[Line]) -> None:
    """Take footnotes and page numbers out of the page's last cell, where MuPDF files whatever has no tag of its own."""
    last = lines[-1].tags if lines else UNTAGGED
    if last.cell is None:
        return
    own = [line for line in lines if line.tags.cell == last.cell]
    beside = [line.box for line in lines if line.tags.row == last.row and line.tags.cell != last.cell]
    for at, line in enumerate(own):
        far = at and -line.box.shared_height(own[at - 1].box) > TOLERANCES.row_gap * line.size
        if far or any(line.box.shared_width(box) > 0 for box in beside):
            for stray in own[at:]:
                stray.tags = UNTAGGED
            return
