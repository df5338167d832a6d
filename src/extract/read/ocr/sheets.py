"""A survey is read, and becomes a sheet like that of any other page."""

from collections import Counter
from dataclasses import replace
from statistics import median

import numpy as np

from extract.domain.geometry import Box
from extract.read.ocr.ink_survey import Survey
from extract.read.ocr.raster import cut
from extract.read.ocr.recogniser import recognise
from extract.read.ocr.rules import shade_edges
from extract.read.ocr.runs import GlyphRun, is_dash, usual_height
from extract.read.ocr.words import dash_of, em_of, is_legible, words_of
from extract.read.pdf.drawings import merged_rules
from extract.read.sheet import Fill, Ink, Line, Rule, Sheet
from extract.read.tolerances import TOLERANCES

_SAME_SIZE = 0.11  # share by which measurements of one type size differ
_BOLD = 1.22  # weight of stroke, against that of the usual type
_DASH_HEIGHT = 0.35  # of the usual line
_SAMPLE = 5  # runs that tell whether a page is the right way up
_SURE = 0.85
_WIDEST_SPACE = 0.8  # ems; the gutter between two columns is hardly more
_COLUMN = 0.35  # share of the text's width that a line of a column has at least
_COLUMN_LINES = 5


def sheet_of(survey: Survey) -> Sheet:
    raster = survey.raster
    thin = _DASH_HEIGHT * usual_height(survey.runs) if survey.runs else 0
    dashes = [run for run in survey.runs if run.box.height < thin and is_dash(run.box)]
    readings = {run: recognise(survey.lettering, run.box) for run in survey.runs if run not in dashes}
    ems = _evened({run: em_of(run, characters) for run, characters in readings.items() if is_legible(characters)})
    bold = _bold_runs(survey, ems)
    lines = []
    for run, em in ems.items():
        words = words_of(run, readings[run], em, raster)
        words[-1].text += _interval(survey, run)
        lines.append(Line([replace(word, bold=run in bold) for word in words]))
    if ems:
        lines += [Line([dash_of(run, median(ems.values()), raster)]) for run in dashes]
    return Sheet(raster.frame, raster.box, _in_reading_order(_joined(lines)), _ink(survey))


def is_upright(survey: Survey) -> bool:
    """Whether its longest runs read well as they stand."""
    longest = sorted(survey.runs, key=lambda run: len(run.glyphs))[-_SAMPLE:]
    openings = [Box.around(run.glyphs[:20]) for run in longest if len(run.glyphs) > 3]
    read = [character.confidence for box in openings for character in recognise(survey.lettering, box)]
    return sum(read) > _SURE * len(read)


def _interval(survey: Survey, run: GlyphRun) -> str:
    """As a text layer gives it: +1.5−1.9."""
    bounds = ("".join([each.text for each in recognise(survey.lettering, bound.box)]) for bound in run.interval)
    return "".join([sign + bound.replace(" ", "").lstrip("+-−–—") for sign, bound in zip("+−", bounds, strict=False)])


def _evened(ems: dict[GlyphRun, float]) -> dict[GlyphRun, float]:
    """Sizes that differ only by the error of measuring them become the commonest among them."""
    counts: Counter[float] = Counter()
    for run, em in ems.items():
        counts[em] += len(run.glyphs)
    sizes: list[float] = []
    for em, _ in counts.most_common():
        if all(abs(em - size) > _SAME_SIZE * size for size in sizes):
            sizes.append(em)
    return {run: next(size for size in sizes if abs(em - size) <= _SAME_SIZE * size) for run, em in ems.items()}


def _bold_runs(survey: Survey, ems: dict[GlyphRun, float]) -> set[GlyphRun]:
    weights = {run: _stroke_width(survey, run) / em for run, em in ems.items()}
    usual = median(weight for run, weight in weights.items() for _ in run.glyphs) if weights else 0
    return {run for run, weight in weights.items() if weight > _BOLD * usual}


def _stroke_width(survey: Survey, run: GlyphRun) -> float:
    """A stroke's ink, over the length of its outline."""
    ink = np.pad(cut(survey.lettering, run.box.grown(1)), 1).astype(np.float32)
    return float(2 * ink.sum() / np.hypot(*np.gradient(ink)).sum())


def _joined(lines: list[Line]) -> list[Line]:
    """Justified text has spaces wide enough to part runs."""
    joined: list[Line] = []
    for line in sorted(lines, key=lambda line: line.box.x0):
        at = next((at for at, left in enumerate(joined) if _continues(left, line)), None)
        if at is None:
            joined.append(line)
        else:
            joined[at] = Line(joined[at].words + line.words)
    return joined


def _continues(left: Line, right: Line) -> bool:
    return (
        abs(left.box.y1 - right.box.y1) < TOLERANCES.same_baseline * left.size
        and right.box.x0 - left.box.x1 < _WIDEST_SPACE * left.size
    )


def _in_reading_order(lines: list[Line]) -> list[Line]:
    """From the top down; but of two columns of running text, the left one first."""
    lines = sorted(lines, key=lambda line: (line.box.y1, line.box.x0))
    if not lines:
        return lines
    page = Box.around([line.box for line in lines])
    prose = [line.box for line in lines if line.box.width > _COLUMN * page.width]
    if min(sum(box.x1 < page.cx for box in prose), sum(box.x0 > page.cx for box in prose)) < _COLUMN_LINES:
        return lines
    ordered: list[Line] = []
    right: list[Line] = []
    for line in lines:
        if line.box.x0 > page.cx:
            right.append(line)
        elif line.box.x1 > page.cx + line.size:
            ordered, right = [*ordered, *right, line], []
        else:
            ordered.append(line)
    return ordered + right


def _ink(survey: Survey) -> Ink:
    points = survey.raster.points
    drawn = merged_rules([Rule(box.cy, box.x0, box.x1) for box in map(points, survey.horizontals)])
    edges = [Rule(b.cy, b.x0, b.x1, drawn=False) for b in map(points, shade_edges(survey.raster, survey.horizontals))]
    return Ink(
        horizontals=sorted(drawn + edges),
        verticals=merged_rules([Rule(box.cx, box.y0, box.y1) for box in map(points, survey.verticals)]),
        fills=[Fill(points(box), (0.5,)) for box in survey.fills],
        strokes=[points(box) for box in survey.strokes + survey.fills],
    )
