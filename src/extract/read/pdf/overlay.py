"""Grids drawn on their pages, to see what was understood."""

from pathlib import Path

import pymupdf

from extract.read.blocks import Grid
from extract.read.pdf.file import open_pdf
from extract.read.text import Place

_FRAME, _HEADER, _SPANNING, _PLAIN, _CAPTION = (
    (0.8, 0, 0),
    (0.1, 0.3, 0.9),
    (0.9, 0.5, 0),
    (0, 0.55, 0.2),
    (0.6, 0, 0.7),
)


def draw_overlays(data: bytes, grids: list[Grid], folder: Path, stem: str) -> list[Path]:
    """Write a PNG for each page that has a grid, and return their paths."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = []
    with open_pdf(data) as document:
        for number in sorted({grid.place.page for grid in grids if grid.place}):
            page = document[number - 1]
            page.wrap_contents()
            for grid in grids:
                if grid.place and grid.place.page == number:
                    _draw(page, grid)
            paths.append(folder / f"{stem}-{number:03}.png")
            page.get_pixmap(dpi=110).save(paths[-1])
    return paths


def _draw(page: pymupdf.Page, grid: Grid) -> None:
    outlines: list[tuple[Place | None, tuple[float, ...]]] = [
        (grid.place, _FRAME),
        (grid.caption.text.locate() if grid.caption else None, _CAPTION),
    ]
    for cell in grid.cells:
        ink = _SPANNING if cell.rows * cell.columns > 1 else _HEADER if cell.row < grid.header_rows else _PLAIN
        outlines.append((cell.text.locate(), ink))
        if cell.bar:
            outlines.append((Place(page.number + 1, cell.bar), _FRAME))
    for place, colour in outlines:
        if place and place.page == page.number + 1:
            page.draw_rect(pymupdf.Rect(place.box.grown(0.7)) * page.derotation_matrix, color=colour, width=0.6)
