"""Page numbers and running heads, which belong to the page and not to the text."""

import re
from collections import Counter

from extract.read.sheet import Line, Sheet
from extract.read.tolerances import TOLERANCES

_PAGE_NUMBER = re.compile(r"(?:[Pp]age |[-–] ?)?(\d{1,4}|[ivxl]{1,6})(?: (?:of|/) \d+| ?[-–])?")


def strip_furniture(sheets: list[Sheet]) -> dict[int, str]:
    """Take it off the sheets, and return the number that each page prints."""
    margins = [_outermost(sheet) for sheet in sheets]
    repeats = Counter(key for lines in margins for key in {_key(line) for line in lines})
    labels = {}
    for sheet, lines in zip(sheets, margins, strict=True):
        running = [line for line in lines if repeats[_key(line)] >= max(3, len(sheets) // 3) and len(line.string) > 3]
        for line in lines:
            beside = [o for o in lines if o is not line and o not in running and o.box.shared_height(line.box) > 0]
            if (number := _PAGE_NUMBER.fullmatch(line.string)) and not beside:
                labels[sheet.frame.page] = number[1]
                running.append(line)
        sheet.lines = [line for line in sheet.lines if line not in running]
    return labels


def _outermost(sheet: Sheet) -> list[Line]:
    """The lines on the first and the last baseline, where these lie in the margins and stand clear of the text."""
    lines = [line for line in sheet.lines if not line.turned]
    margin = TOLERANCES.margin * sheet.box.height
    outermost = []
    for edge in (min(lines, key=lambda line: line.box.y0), max(lines, key=lambda line: line.box.y1)) if lines else ():
        level = [line for line in lines if line.box.shared_height(edge.box) > 0]
        clear = all(line in level or line.box.shared_height(edge.box) < -0.5 * edge.size for line in lines)
        in_margin = edge.box.y1 < 0.6 * margin or edge.box.y0 > sheet.box.y1 - margin
        if clear and in_margin and len(level) <= 3:
            outermost += [line for line in level if line.tags.cell is None]
    return outermost


def _key(line: Line) -> tuple[str, int]:
    return re.sub(r"\d+", "#", line.string), round(line.box.y0 / 4)
