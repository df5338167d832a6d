"""The numbers that are printed in a part of a page, so that a reviewer who adds them need not retype them."""

from typing import NamedTuple

from extract.domain.basis import Check
from extract.domain.errors import UnreadableError
from extract.domain.geometry import Box
from extract.read.charts.drawing import Drawing, NotUnderstoodError, clipped
from extract.read.charts.labels import numbers_of
from extract.read.charts.scales import scales_of
from extract.read.charts.vector import inscriptions_of
from extract.read.pdf.file import open_pdf
from extract.read.text import Frame

_LEAST_SIDE = 6.0  # points


class PrintedNumber(NamedTuple):
    printed: str
    box: Box
    doubt: Check | None


def printed_numbers(data: bytes, page: int, box: Box) -> list[PrintedNumber]:
    """From left to right, without the ticks of axes. Pages count from 1; boxes are on the page as displayed."""
    with open_pdf(data) as document:
        if not 1 <= page <= document.page_count:
            raise UnreadableError(f"the PDF has no page {page}")
        sheet, frame = document[page - 1], Frame(page)
        text = inscriptions_of(sheet, frame, box)
        numbers = _numbers(Drawing(box, text, [], [], 0))
        shown = clipped(box, Box(*sheet.rect))
        if numbers or not shown or min(shown.width, shown.height) < _LEAST_SIDE:
            return numbers
        from extract.read.charts.drawing_sources import pictured  # a drawn chart needs no pixels

        try:
            return _numbers(pictured(sheet, frame, shown, text, bars_only=False))
        except NotUnderstoodError:
            return []


def _numbers(drawing: Drawing) -> list[PrintedNumber]:
    scales = [scale for view in (drawing, drawing.on_end()) for scale in scales_of(view, [])]
    ticks = {tick.words[0] for scale in scales for tick in scale.ticks if len(scale.ticks) > 2}
    lines = numbers_of(drawing, {line for line in drawing.inscriptions if line.words[0] in ticks})
    found = (PrintedNumber(line.string, line.box.rounded(), line.words[0].doubt) for line in lines)
    return sorted(found, key=lambda number: number.box)
