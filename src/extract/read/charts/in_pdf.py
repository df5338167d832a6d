"""The figures among a PDF's blocks are read as charts."""

import pymupdf

from extract.domain.geometry import Box
from extract.read.blocks import Figure, Grid, Heading, Paragraph
from extract.read.charts.drawing import clipped, encloses
from extract.read.charts.reader import ChartReader, Site
from extract.read.pdf.captions import Placed

_RUNNING = 12  # words from which a paragraph in the usual type is running text


def with_charts_read(document: pymupdf.Document, placed: list[Placed], body_size: float, *, ocr: bool) -> list[Placed]:
    """Each figure is followed by the grids of its bar panels. Blocks that were only parts of a chart are dropped."""
    reader, parts = ChartReader(ocr), set[Placed]()
    for each in placed:
        if isinstance(figure := each.item, Figure) and each not in parts:
            sheet, number = each.sheet, each.sheet.frame.page
            others = [other for other in placed if other.sheet.frame.page == number and other is not each]
            walls = [other for other in others if other.sheet is sheet and _is_wall(other, body_size)]
            box = clipped(each.box, sheet.box) or each.box
            box = reader.read(figure, Site(document[number - 1], sheet.frame, box, [wall.box for wall in walls]))
            if figure.panels:
                shown = sheet.place(box).box  # its turned labels may have been set on a sheet of their own
                parts |= {other for other in others if other not in walls and _is_part(other, shown)}
    return [block for each in placed if each not in parts for block in (each, *_panels(each))]


def _is_part(placed: Placed, chart: Box) -> bool:
    box = placed.sheet.place(placed.box).box
    return encloses(chart, box, 2) or (isinstance(placed.item, Figure) and chart.shared_area(box) > 0.7 * box.area)


def _panels(placed: Placed) -> list[Placed]:
    grids = placed.item.panels if isinstance(placed.item, Figure) else []
    return [Placed(grid, placed.sheet, placed.box) for grid in grids]


def _is_wall(placed: Placed, body_size: float) -> bool:
    """Whether a block is surely no part of a drawn figure beside it."""
    item = placed.item
    if isinstance(item, Figure):
        return bool(item.picture or item.caption or item.panels)
    if isinstance(item, Grid):
        return item.caption is not None
    first = item.text.words[0]
    if isinstance(item, Heading):
        return first.text[0].isdigit() or first.text.endswith(".")
    usual = abs(first.size - body_size) < 0.12 * body_size
    ended = item.text.string.endswith((".", ":"))
    return not isinstance(item, Paragraph) or (usual and (ended or len(item.text.words) >= _RUNNING))
