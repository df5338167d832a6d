"""Every run of digits on a page, with its box: for checking an anchor, or finding one."""

import re
from typing import NamedTuple

import pymupdf

from extract.domain.geometry import Box
from extract.read.pdf.pages import sheets_of

NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)*")


class NumberBox(NamedTuple):
    digits: str
    box: Box
    """On the page as displayed."""
    line: str


def number_boxes(page: pymupdf.Page) -> list[NumberBox] | None:
    """None for a page with no text, such as a scan."""
    lines = [line.words for sheet in sheets_of(page) for line in sheet.lines if line.words]
    return (
        [
            NumberBox(
                number[0], word.frame.to_page.apply(word.part(*number.span())), " ".join(each.text for each in words)
            )
            for words in lines
            for word in words
            if word.frame
            for number in NUMBER.finditer(word.text)
        ]
        if lines
        else None
    )
