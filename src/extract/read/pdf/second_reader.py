"""pdfplumber reads the same boxes again, with a parser and font tables that share nothing with MuPDF's."""

import io
import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import pdfplumber
from pdfminer.layout import LTChar, LTContainer
from pdfplumber.page import Page

from extract.domain.geometry import Box
from extract.read.text import Place

logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of every harmless oddity

_SAME_SPOT = 1.0  # points


def digits_at(data: bytes, places: Sequence[Place]) -> dict[Place, str]:
    """The digits in each place, in reading order. A page that pdfplumber cannot parse is left out."""
    by_page: defaultdict[int, list[Place]] = defaultdict(list)
    for place in places:
        by_page[place.page].append(place)
    found: dict[Place, str] = {}
    try:
        with pdfplumber.open(io.BytesIO(data), pages=sorted(by_page)) as pdf:
            for page in pdf.pages:
                digits = list(_digits(page))
                page.close()
                found |= {place: _within(place.box, digits) for place in by_page[page.page_number]}
    except Exception as error:  # MuPDF repairs files that pdfminer fails on, in any number of ways
        logging.getLogger(__name__).debug("pdfplumber gave up: %r", error)
    return found


def _digits(page: Page) -> Iterator[tuple[Box, str, float]]:
    """Each with its box on the page as displayed, and how far along its line it stands."""
    left, top = page.mediabox[0] - page.cropbox[0], page.mediabox[1] - page.cropbox[1] + page.height
    for char in _chars(page.layout):  # `page.chars` would also convert every path on the page
        if (text := char.get_text()).isdecimal():
            box = Box(char.x0 + left, top - char.y1, char.x1 + left, top - char.y0)
            dx, dy = char.matrix[:2]
            yield box, text, (char.x0 * dx + char.y0 * dy) / (max(abs(dx), abs(dy)) or 1)


def _chars(container: LTContainer[Any]) -> Iterator[LTChar]:
    for item in container:
        if isinstance(item, LTChar):
            yield item
        elif isinstance(item, LTContainer):
            yield from _chars(item)


def _within(box: Box, digits: list[tuple[Box, str, float]]) -> str:
    inside = sorted((along, text) for each, text, along in digits if box.holds(each))
    once = [
        b
        for a, b in zip([None, *inside], inside, strict=False)
        if not (a and a[1] == b[1] and b[0] - a[0] < _SAME_SPOT)
    ]
    return "".join(text for _, text in once)
