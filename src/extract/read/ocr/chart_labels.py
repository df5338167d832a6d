"""The data labels that are printed in a chart, so that a reviewer need not retype them. No bar is ever measured."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf
from typing import NamedTuple

import pymupdf

from extract.domain.basis import Check
from extract.domain.errors import UnreadableError
from extract.domain.geometry import Box
from extract.read.grids.phrases import Phrase, is_blank, levels_of, phrases_of
from extract.read.ocr.scales import numbers_in, ticks_among
from extract.read.pdf.file import open_pdf
from extract.read.pdf.pages import sheets_of
from extract.read.sheet import Line
from extract.read.text import Frame
from extract.read.tolerances import TOLERANCES

# In ems.
_ALIGNED = 0.35
_WRAPPED = 0.45
_PANEL_GAP = 4.0  # between the names under one panel and the highest number of the next


@dataclass(frozen=True, slots=True)
class ChartLabel:
    printed: str
    box: Box
    """On the page as displayed."""
    axis_label: str | None
    """The nearest name below it, or beside it where the bars lie."""
    doubt: Check | None


class _Name(NamedTuple):
    string: str
    box: Box


def chart_labels(data: bytes, page: int, box: Box) -> list[ChartLabel]:
    """In the order of the bars, without the axes' scales. Pages count from 1; boxes are on the page as displayed."""
    with open_pdf(data) as document:
        if not 1 <= page <= document.page_count:
            raise UnreadableError(f"the PDF has no page {page}")
        phrases = _phrases(_text_layer(document[page - 1], box))
        if not numbers_in(phrases):
            phrases = _phrases(_recognised(document[page - 1], box))
    numbers = numbers_in(phrases)
    upright_scales, level_scales = ticks_among(numbers, upright=True), ticks_among(numbers, upright=False)
    printed = [phrase for phrase in numbers if phrase not in upright_scales | level_scales]
    names = _names([phrase for phrase in phrases if phrase not in numbers and len(phrase.string) > 1])
    below = [_below(phrase, names, printed) for phrase in printed]
    beside = [_beside(phrase, names) for phrase in printed]
    lying = not upright_scales and (bool(level_scales) or len({*beside} - {None}) > len({*below} - {None}))
    labelled = zip(printed, beside if lying else below, strict=True)
    return [_label(*each) for each in sorted(labelled, key=lambda each: each[0].box.cy if lying else each[0].box.cx)]


def _text_layer(page: pymupdf.Page, box: Box) -> list[Line]:
    sheets = ([line for line in sheet.lines if box.holds(sheet.place(line.box).box)] for sheet in sheets_of(page))
    return max(sheets, key=len)


def _recognised(page: pymupdf.Page, box: Box) -> list[Line]:
    from extract.read.ocr.sheets import sheet_of  # a drawn chart needs no pixels
    from extract.read.ocr.survey import survey_of

    shown = page.rect & box
    if min(shown.width, shown.height) < TOLERANCES.figure_height / 2:
        return []
    return sheet_of(survey_of(page, Frame(page.number + 1), Box(*shown))).lines


def _phrases(lines: list[Line]) -> list[Phrase]:
    """Without the marks of ticks, which OCR takes for dashes."""
    worded = [(line, [word for word in line.words if not is_blank(word.text)]) for line in lines]
    phrases = phrases_of(replace(line, words=words) for line, words in worded if words)
    return [phrase for level in levels_of(phrases) for phrase in level.phrases]


def _names(phrases: list[Phrase]) -> list[_Name]:
    """A name that is wrapped over several lines is one."""
    names: list[_Name] = []
    for phrase in phrases:
        for at, (string, box) in enumerate(names):
            aligned = min(abs(box.cx - phrase.box.cx), abs(box.x1 - phrase.box.x1)) < _ALIGNED * phrase.size
            if aligned and -box.shared_height(phrase.box) < _WRAPPED * phrase.size:
                names[at] = _Name(f"{string} {phrase.string}", Box.around([box, phrase.box]))
                break
        else:
            names.append(_Name(phrase.string, phrase.box))
    return names


def _below(number: Phrase, names: list[_Name], numbers: list[Phrase]) -> _Name | None:
    """The nearest in the first row of names under it that is no legend among the bars."""
    under = [name for name in names if name.box.y0 > number.box.cy and not _stands_among(name, numbers)]
    top = min((name.box.y0 for name in under), default=0)
    row = [name for name in under if name.box.y0 < top + number.size]
    pitch = max((b - a for a, b in pairwise(sorted(name.box.cx for name in row))), default=inf)
    near = [name for name in row if abs(name.box.cx - number.box.cx) < pitch]
    return min(near, key=lambda name: abs(name.box.cx - number.box.cx), default=None)


def _stands_among(name: _Name, numbers: list[Phrase]) -> bool:
    return any(0 < number.box.cy - name.box.y0 < _PANEL_GAP * number.size for number in numbers)


def _beside(number: Phrase, names: list[_Name]) -> _Name | None:
    left = [
        name for name in names if name.box.x1 < number.box.x0 and name.box.shared_height(number.box) > -2 * number.size
    ]
    return min(left, key=lambda name: abs(name.box.cy - number.box.cy), default=None)


def _label(number: Phrase, name: _Name | None) -> ChartLabel:
    first = number.words[0]
    box = first.frame.to_page.apply(number.box) if first.frame else number.box
    return ChartLabel(number.string, box.rounded(), name.string if name else None, first.doubt)
