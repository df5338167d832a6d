"""Page numbers and running heads, which belong to the page and not to the text."""

import re
from collections import Counter

from extract.read.sheet import Line, Rule, Sheet
from extract.read.tolerances import TOLERANCES

_PAGE_NUMBER = re.compile(r"(?:[Pp]age |[-–] ?)?(\d{1,4}|[ivxl]{1,6})(?: (?:of|/) \d+| ?[-–])?")


def strip_furniture(sheets: list[Sheet]) -> dict[int, str]:
    """Remove page numbers, running heads and their rules, and return the number that each page prints."""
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
    _strip_rules(sheets)
    return labels


def _strip_rules(sheets: list[Sheet]) -> None:
    """Take off the rules that frame the text of most pages, which would pass for the top and foot of a table."""
    keys = [{rule: tuple(map(round, rule[:3])) for rule in _framing_rules(sheet)} for sheet in sheets]
    repeats = Counter(key for its in keys for key in its.values())
    for sheet, its in zip(sheets, keys, strict=True):
        running = {rule for rule, key in its.items() if repeats[key] >= max(3, 0.7 * len(sheets))}
        sheet.ink.horizontals = [rule for rule in sheet.ink.horizontals if rule not in running]


def _framing_rules(sheet: Sheet) -> list[Rule]:
    """The first and the last rule, where they lie in the margins and no vertical rule meets them."""
    margin, ink = TOLERANCES.margin * sheet.box.height, sheet.ink
    return [
        rule
        for rule in ink.horizontals[:1] + ink.horizontals[-1:]
        if not margin < rule.at < sheet.box.y1 - margin and not any(wall.covers(rule.at, 2) for wall in ink.verticals)
    ]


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
