"""A panel becomes a grid: names are its rows, series its columns, and labels or lengths its cells."""

import math
from dataclasses import replace

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.read.blocks import Caption, Cell, Grid, as_sentences
from extract.read.charts.bars import Segment
from extract.read.charts.drawing import Inscription, NotUnderstoodError, text_of
from extract.read.charts.labels import Gauge
from extract.read.charts.panel import Panel
from extract.read.text import Frame, Place, Text, Word

_END = 8.0  # points of a bar's end that anchor its measured value


def grid_of(panel: Panel, frame: Frame, shared_title: list[Inscription]) -> Grid:
    rows, columns = _rows(panel)
    stubs = 1 + any(outer for outer, _, _ in rows)
    cells = [Cell(0, stubs + at, text_of(lines)) for at, lines in enumerate(columns) if lines]
    if len(columns) > 1 or columns[0] is not panel.axis_title:
        cells += [Cell(0, 0, text_of(panel.axis_title), columns=stubs)] * bool(panel.axis_title)
    if any(bar.total for bar in panel.row.bars):
        cells.append(Cell(0, stubs + len(columns), Text([[Word("Total")]])))
    header_rows = int(bool(cells))
    for row, (outer, name, segments) in enumerate(rows, header_rows):
        cells += [Cell(row, at, text_of(lines)) for at, lines in enumerate([outer, name][-stubs:]) if lines]
        for column, segment in segments.items():
            if text := _value(segment, panel, frame):
                bar = frame.to_page.apply(panel.drawing.as_printed(segment.box))
                cells.append(Cell(row, stubs + column, text, bar=bar))
    around = [panel.drawing.as_printed(line.box) for line in panel.lines] + [line.box for line in panel.title]
    place = Place(frame.page, frame.to_page.apply(Box.around([panel.plot, *around])))
    cells.sort(key=lambda cell: (cell.row, cell.column))
    title = text_of(_by_size(panel.title)[0]).string if panel.title else ""
    return Grid(cells, header_rows, place, caption=_caption([panel.title, shared_title]), chart=True, title=title)


Lines = list[Inscription]


def _rows(panel: Panel) -> tuple[list[tuple[Lines, Lines, dict[int, Segment]]], list[Lines]]:
    """Each row's outer name, name and segments by column; and each column's header."""
    groups, series = panel.groups, panel.series
    if not any(group.name for group in groups):
        segments = panel.row.segments
        if len({each.series for each in segments} - {None}) < len(segments):
            raise NotUnderstoodError("no names were found for its bars")
        return [([], each.series.lines, {0: each}) for each in segments if each.series], [panel.axis_title]
    if sum(bool(group.name) for group in groups) < 0.6 * len(groups):
        raise NotUnderstoodError("the names of its bars could not be read")
    rows = []
    for group in groups:
        placed = [each for bar in group.bars for each in bar.segments if each not in panel.unplaced]
        its = {series.index(each.series) if each.series else 0: each for each in placed}
        rows.append((group.outer, group.name, its | {len(series): bar.total for bar in group.bars if bar.total}))
    return rows, [entry.lines for entry in series] or [panel.axis_title]


def _value(segment: Segment, panel: Panel, frame: Frame) -> Text | None:
    if label := segment.label:
        doubt = None if _is_placed(segment, panel) else Check.CELLS_HOLD_INK
        doubt = doubt if segment.confirmed else Check.BAR_AGREES
        proved = Check.IN_TEXT_LAYER if label.sure else None
        return Text([[replace(w, doubt=doubt or (None if w.doubt is proved else w.doubt)) for w in label.words]])
    if not (panel.gauge and segment.patch):
        return None
    box = segment.box
    end = box._replace(y0=max(box.y0, segment.end - _END), y1=min(box.y1, segment.end + _END))
    text = _measured(segment, panel, panel.gauge)
    return Text([[Word(text, panel.drawing.as_printed(end), frame, doubt=Check.NUMBER_PRINTED)]])


def _is_placed(segment: Segment, panel: Panel) -> bool:
    """Whether its row and its column are both beyond doubt."""
    named = [group for group in panel.groups if group.name]
    in_doubt = any(segment in bar.segments for group in named if group.doubtful for bar in group.bars)
    in_series = segment.series or segment.patch or not panel.series
    return bool(in_series and (panel.naming.is_sure or not named)) and not (segment.guessed or in_doubt)


def _measured(segment: Segment, panel: Panel, gauge: Gauge) -> str:
    """The length in the labels' unit, to the last decimal place that one grain of the picture does not blur."""
    value = gauge.length(segment, panel.row.baseline) / gauge.factor
    blur = gauge.scale.step(segment.end, panel.drawing.grain) / gauge.factor
    places = -math.ceil(math.log10(blur) - 0.3)
    labels = [each.label.string for each in panel.segments if each.label and each.confirmed]
    sign = "%" if any("%" in label for label in labels) else gauge.scale.sign if gauge.factor == 1 else ""
    return f"~{round(value, places) + 0:.{max(places, 0)}f}{sign}"


def _by_size(lines: Lines) -> list[Lines]:
    """A subtitle is set smaller than its title."""
    parts: list[Lines] = []
    for line in lines:
        if not parts or not 0.87 < line.size / parts[-1][-1].size < 1.15:
            parts.append([])
        parts[-1].append(line)
    return parts


def _caption(titles: list[Lines]) -> Caption | None:
    parts = [text_of(its).words for lines in titles for its in _by_size(lines)]
    return Caption("figure", "", Text(as_sentences(parts)), 0) if parts else None
