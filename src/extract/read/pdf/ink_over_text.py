"""Ink that lies over words or beside them and changes what they say: strikes, drawn signs and watermarks."""

from bisect import bisect
from statistics import median

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.read.sheet import Line, Sheet
from extract.read.text import Word
from extract.read.tolerances import TOLERANCES

_MOST_MARKS = 2000


def drop_watermarks(sheet: Sheet) -> None:
    """Remove large lines that lie across the text, and faint words that lie on smaller ones anywhere on the sheet."""
    faint = [line for line in sheet.lines if line.faint and any(map(str.isalpha, line.string))][: _MOST_MARKS // 10]
    marks = {line.string for line in faint if any(_lies_on(line, other) for other in sheet.lines)}
    sheet.lines = [line for line in sheet.lines if not (line.faint and line.string in marks)]
    if not sheet.lines:
        return
    large = TOLERANCES.watermark_size * median([line.size for line in sheet.lines])
    for mark in [line for line in sheet.lines if line.size > large][: _MOST_MARKS // 100]:
        under = [line.box for line in sheet.lines if line.size <= large and line.box.shared_width(mark.box) > 0]
        if sum(mark.box.y0 < box.cy < mark.box.y1 - 0.2 * mark.size for box in under) >= 2:
            sheet.lines.remove(mark)


def _lies_on(mark: Line, line: Line) -> bool:
    larger = not line.faint and mark.size > TOLERANCES.heading_size * line.size
    return larger and mark.box.shared_area(line.box) > 0.3 * min(mark.box.area, line.box.area)


def drop_struck_out(sheet: Sheet, dashes: list[Box]) -> None:
    """Remove the words that a level line strikes out. Doubt those partly struck, and numbers with a drawn minus."""
    lines = sorted((line for line in sheet.lines if not line.turned), key=lambda line: line.box.cy) if dashes else []
    heights = [line.box.cy for line in lines]
    for dash in dashes[:_MOST_MARKS]:
        y, reach = dash.cy, TOLERANCES.cell_padding
        level = [
            line for line in lines[bisect(heights, y - reach) : bisect(heights, y + reach)] if _is_near(dash, line)
        ]
        words = [word for line in level for word in line.words if _is_level_with(dash, word)]
        crossed = [word for word in words if word.box.shared_width(dash) > 0.2 * word.size]
        if crossed and _ends_with(dash, crossed):
            _strike(sheet, level, crossed, dash)
        elif not crossed:
            for word in words:
                if _is_minus_of(dash, word):
                    word.doubt = word.doubt or Check.GLYPHS_NAMED
    sheet.lines = [line for line in sheet.lines if line.words]


def _is_near(dash: Box, line: Line) -> bool:
    return (
        line.box.y0 < dash.y0 and dash.y1 < line.box.y1 - 0.25 * line.size and line.box.shared_width(dash) > -line.size
    )


def _is_level_with(dash: Box, word: Word) -> bool:
    """It runs through the middle of the letters, and is no underline."""
    return abs(dash.cy - word.box.cy) < TOLERANCES.strike * word.size and dash.height < 0.2 * word.size


def _ends_with(dash: Box, words: list[Word]) -> bool:
    """It is no longer than the text, as a chart's gridline or a table's rule would be."""
    text = Box.around([word.box for word in words]).grown(TOLERANCES.word_space * words[0].size)
    return text.x0 < dash.x0 and dash.x1 < text.x1


def _strike(sheet: Sheet, lines: list[Line], words: list[Word], dash: Box) -> None:
    struck = [word for word in words if word.box.shared_width(dash) > 0.8 * word.box.width]
    for word in words:
        word.doubt = word.doubt or Check.GLYPHS_NAMED
    for line in lines:
        line.words = [word for word in line.words if word not in struck]
        line.box = Box.around([word.box for word in line.words]) if line.words else line.box
    near = dash.grown(TOLERANCES.rule_joint)
    sheet.ink.horizontals = [r for r in sheet.ink.horizontals if not near.holds(Box(r.start, r.at, r.end, r.at))]


def _is_minus_of(dash: Box, word: Word) -> bool:
    close = -0.1 * word.size < word.box.x0 - dash.x1 < TOLERANCES.thin_space * word.size
    return close and word.text[0].isdigit() and 0.25 * word.size < dash.width < 0.8 * word.size
