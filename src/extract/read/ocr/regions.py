"""Where a page may have words that its text layer lacks."""

from extract.domain.geometry import Box
from extract.read.blocks import Figure, Grid
from extract.read.pdf.captions import Placed
from extract.read.sheet import Sheet
from extract.read.tolerances import TOLERANCES

_WHOLE_PAGE = 0.8  # share of the page that a scan covers
_FEWEST_OUTLINES = 12

# In points.
_SMALLEST_TABLE = (120.0, 30.0)
_TALLEST_OUTLINE = 20.0
_TALLEST_HEADER = 100.0
_ROW_GAP = 30.0
_MARGIN = 8.0


def is_scan(sheet: Sheet) -> bool:
    """It shows something, and has no text; or none but what was stamped in the margins of a scan."""
    ink = sheet.ink
    if not sheet.lines:
        return bool(ink.pictures or ink.strokes)
    body = sheet.box.grown(-TOLERANCES.margin / 2 * sheet.box.height)
    covered = sum(picture.shared_area(sheet.box) for picture in ink.pictures) > _WHOLE_PAGE * sheet.box.area
    return covered and not any(body.holds(line.box) for line in sheet.lines)


def table_regions(sheet: Sheet, placed: list[Placed]) -> list[Box]:
    """Pictures, and lettering drawn as outlines, that are large enough to be a table and are not part of one."""
    pictures = [each.box for each in placed if isinstance(each.item, Figure) and each.item.picture]
    pictures += [
        box for box in sheet.ink.pictures if box.height < TOLERANCES.figure_height and not _near(box, pictures)
    ]
    grids = [each.box for each in placed if isinstance(each.item, Grid)]
    charts = [each.box for each in placed if isinstance(each.item, Figure) and each.item.plotted]
    outlined = [
        box
        for box in _outlined(sheet, pictures + charts)
        if not any(box.grown(-_MARGIN).holds(line.box) for line in sheet.lines)
    ]
    regions = [_on_sheet(box, sheet) for box in pictures + outlined]
    return [
        box
        for box in regions
        if box.width >= _SMALLEST_TABLE[0] and box.height >= _SMALLEST_TABLE[1] and not _near(box, grids)
    ]


def _near(box: Box, others: list[Box]) -> bool:
    return any(other.holds(box) for other in others)


def _on_sheet(box: Box, sheet: Sheet) -> Box:
    x0, y0, x1, y1 = sheet.box
    return Box(max(box.x0, x0), max(box.y0, y0), min(box.x1, x1), min(box.y1, y1))


def _outlined(sheet: Sheet, taken: list[Box]) -> list[Box]:
    """Bands of the page that are full of curves no taller than a line."""
    bands: list[list[Box]] = []
    for stroke in sorted(sheet.ink.strokes, key=lambda box: box.y1):
        if stroke.height <= _TALLEST_OUTLINE and not _near(stroke, taken):
            if not bands or stroke.y0 - bands[-1][-1].y1 > _ROW_GAP:
                bands.append([])
            bands[-1].append(stroke)
    boxes = [Box.around(band).grown(_MARGIN) for band in bands if len(band) >= _FEWEST_OUTLINES]
    return [_with_rules_and_shading(box, sheet) for box in boxes]


def _with_rules_and_shading(box: Box, sheet: Sheet) -> Box:
    """White outlines count as no ink, so a dark header is known only by its ground."""
    shades = [fill.box for fill in sheet.ink.fills if fill.box.height < _TALLEST_HEADER]
    box = Box.around([box, *(shade for shade in shades if shade.shared_area(box.grown(_MARGIN)))])
    rules = sheet.ink.within(box).horizontals
    return Box.around([box, *(Box(rule.start, rule.at, rule.end, rule.at).grown(1) for rule in rules)])
