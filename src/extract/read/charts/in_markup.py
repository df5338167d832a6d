"""The pictures that an HTML or Markdown document has with it are read as charts."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import pymupdf

from extract.domain.geometry import Box
from extract.read.blocks import Block, Figure, Grid, with_panels
from extract.read.charts.reader import ChartReader, FigurePlace
from extract.read.text import Frame

UNDRAWABLE = (RuntimeError, ValueError, ZeroDivisionError, pymupdf.mupdf.FzErrorBase)
_SIDE = 460.0  # points: that of a figure on a page, for which the tolerances are set


def with_pictures_read(blocks: list[Block], *, ocr: bool) -> list[Block]:
    """The blocks, with each figure followed by the grids of its bar panels."""
    reader = ChartReader(ocr)
    for figure in (block for block in blocks if isinstance(block, Figure)):
        try:
            if figure.image:
                with page_of_picture(figure.image) as page:
                    drawn = replace(figure, picture=not _is_svg(figure.image))
                    reader.read(drawn, FigurePlace(page, Frame(1), Box(*page.rect), [], captioned=True))
                    figure.panels, figure.unread = [_without_places(grid) for grid in drawn.panels], drawn.unread
        except UNDRAWABLE:
            figure.unread = "its picture is damaged, or of a kind that is not read"
    return with_panels(blocks)


@contextmanager
def page_of_picture(image: bytes) -> Iterator[pymupdf.Page]:
    """A page that the picture fills. The boxes of its chart's bars are on this page."""
    with pymupdf.open(stream=_decodable(image), filetype="svg" if _is_svg(image) else "png") as picture:
        converted = picture.convert_to_pdf(0, 0)
    with pymupdf.open(stream=converted) as source, pymupdf.open() as document:
        shape = source[0].rect
        scale = _SIDE / max(shape.width, shape.height * 0.7)
        page = document.new_page(width=shape.width * scale, height=shape.height * scale)
        page.show_pdf_page(page.rect, source)
        yield page


def _is_svg(image: bytes) -> bool:
    return b"<svg" in image[:1024]


def _decodable(image: bytes) -> bytes:
    """MuPDF reads no WebP."""
    if image[8:12] != b"WEBP":
        return image
    import cv2
    import numpy as np

    pixels = cv2.imdecode(np.frombuffer(image, np.uint8), cv2.IMREAD_UNCHANGED)
    return image if pixels is None else cv2.imencode(".png", pixels)[1].tobytes()


def _without_places(grid: Grid) -> Grid:
    """A document without pages anchors a value by its row and column."""
    for text in [cell.text for cell in grid.cells] + ([grid.caption.text] if grid.caption else []):
        for word in text.words:
            word.frame = None
    return replace(grid, place=None)
