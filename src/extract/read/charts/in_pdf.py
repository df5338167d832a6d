"""The figures among a PDF's blocks are read as charts."""

import pymupdf

from extract.domain.geometry import Box
from extract.read.blocks import Caption, Figure, Grid, Heading, Paragraph
from extract.read.charts.drawing import clipped, encloses
from extract.read.charts.reader import ChartReader, FigurePlace
from extract.read.pdf.captions import Placed

_RUNNING = 12  # words from which a paragraph in the usual type is running text
_CAPTION_REACH = 70.0  # points; slanted names may lie between a figure's box and its caption


def with_charts_read(document: pymupdf.Document, placed: list[Placed], body_size: float, *, ocr: bool) -> list[Placed]:
    """The blocks, whose figures now have their panels. Those that were only parts of a chart are dropped."""
    reader, parts = ChartReader(ocr), set[Placed]()
    for each in placed:
        if isinstance(figure := each.item, Figure) and each not in parts:
            sheet, number = each.sheet, each.sheet.frame.page
            on_page = [other for other in placed if other.sheet.frame.page == number and other is not each]
            beside = [other for other in on_page if other.sheet is sheet]
            walls = [other for other in beside if _is_wall(other, each, beside, body_size)]
            box, captioned = clipped(each.box, sheet.box) or each.box, _caption_of(each, beside) is not None
            place = FigurePlace(document[number - 1], sheet.frame, box, [wall.box for wall in walls], captioned)
            box = reader.read(figure, place)
            if figure.panels:
                each.box, figure.place = box, sheet.place(box)
                parts |= {other for other in on_page if other not in walls and _is_part(other, figure.place.box)}
    return [each for each in placed if each not in parts]


def _is_part(placed: Placed, chart: Box) -> bool:
    """Judged on the page, since a chart's turned labels may have been set on a sheet of their own."""
    box = placed.sheet.place(placed.box).box
    return encloses(chart, box, 2) or (isinstance(placed.item, Figure) and chart.shared_area(box) > 0.7 * box.area)


def _caption_of(placed: Placed, beside: list[Placed]) -> Caption | None:
    """The nearest caption over or under a block."""
    near = [
        (gap, other.item)
        for other in beside
        if isinstance(other.item, Caption)
        and other.box.shared_width(placed.box) > 0
        and (gap := -other.box.shared_height(placed.box)) < _CAPTION_REACH
    ]
    return min(near, key=lambda option: option[0])[1] if near else None


def _is_wall(placed: Placed, figure: Placed, beside: list[Placed], body_size: float) -> bool:
    """Whether a block is surely no part of a drawn figure. A legend or a row of labels may have passed for a table."""
    item = placed.item
    if isinstance(item, Figure):
        captions = {id(caption) for each in (placed, figure) if (caption := _caption_of(each, beside))}
        return bool(item.picture or item.panels) or len(captions) > 1
    if isinstance(item, Grid):
        caption = _caption_of(placed, beside)
        titled = caption is not None and caption.kind == "table"
        full = item.header_rows > 0 and item.height > 2 and len(item.cells) > 0.8 * item.height * item.width
        return not placed.box.shared_area(figure.box) and (titled or full)
    first = item.text.words[0]
    if isinstance(item, Heading):
        return first.text[0].isdigit() or first.text.endswith(".")
    usual = abs(first.size - body_size) < 0.12 * body_size
    ended = item.text.string.endswith((".", ":"))
    return not isinstance(item, Paragraph) or (usual and (ended or len(item.text.words) >= _RUNNING))
