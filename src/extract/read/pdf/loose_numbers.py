"""Numbers that are set like a table's but that no grid or figure holds."""

import re
from collections.abc import Iterator
from itertools import groupby

from extract.domain.extraction import Notice, NoticeKind
from extract.domain.geometry import Box
from extract.read.blocks import Heading, Paragraph
from extract.read.grids.phrases import is_number
from extract.read.pdf.captions import Placed

_MEASURED = re.compile(r"\d[.,]\d|\d ?%")
_FEWEST = 2


def loose_number_notices(placed: list[Placed]) -> Iterator[Notice]:
    """One notice for each page on which several decimals or percentages stand alone, outside any sentence."""
    for sheet, its in groupby(placed, key=lambda each: each.sheet):
        boxes = [each.box for each in its for _ in range(_numbers_alone(each))]
        if len(boxes) >= _FEWEST:
            page, box = sheet.place(Box.around(boxes))
            message = "numbers stand here as in a table, but no rows and columns were found for them"
            yield Notice(kind=NoticeKind.TABLE_NOT_UNDERSTOOD, page=page, bbox=box.rounded(), message=message)


def _numbers_alone(placed: Placed) -> int:
    item = placed.item
    if not isinstance(item, Paragraph | Heading) or item.text.words[-1].text.isalpha():
        return 0
    lines = (" ".join(word.text for word in line) for line in item.text.lines if len(line) < 12)
    return sum(len(_MEASURED.findall(line)) for line in lines if is_number(line) and line[-1] not in ".,;")
