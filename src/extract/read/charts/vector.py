"""The lines of text and the rectangles of a PDF page, as its glyphs and paths give them."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

import pymupdf

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.read.charts.drawing import Inscription, clipped, upright_box
from extract.read.pdf.glyphs import is_painted
from extract.read.pdf.unnamed_glyphs import UNNAMED
from extract.read.text import Frame, Turn, Word

# In ems.
_ASCENT, _DESCENT = 0.78, 0.22
_SPACE, _PHRASE_GAP, _OVERLAP, _STEP = 0.14, 0.7, -0.2, 0.03

# In points.
_RULE, _THICK_RULE = 0.3, 1.0
_LETTER = 14.0

_RECTANGULAR = 0.7  # share of its box that a bar with round ends, or a round swatch, fills
_MOST_CORNERS = 24
_POWER = re.compile(r"[-−]?\d{1,2}")


def _into(frame: Frame, page: pymupdf.Page) -> Turn:
    """From the unrotated page into the frame."""
    return Turn(*page.rotation_matrix * ~pymupdf.Matrix(frame.to_page))


def inscriptions_of(page: pymupdf.Page, frame: Frame, box: Box) -> list[Inscription]:
    """The visible lines of text that stand in the box, slanted ones included."""
    turn = _into(frame, page)
    blocks = page.get_text("rawdict", flags=pymupdf.TEXT_CLIP | pymupdf.TEXT_MEDIABOX_CLIP)["blocks"]
    found = [
        each
        for block in blocks
        for line in block["lines"]
        if turn.apply(line["bbox"]).shared_area(box)
        for each in _inscriptions(line, turn, frame)
        if box.holds(each.box)
    ]
    return list({(each.string, round(each.box.x0), round(each.box.y0)): each for each in found}.values())


@dataclass(slots=True)
class _Letters:
    """A word, measured along its line and across it."""

    text: str
    start: float
    end: float
    baseline: float
    size: float


def _inscriptions(line: dict[str, Any], turn: Turn, frame: Frame) -> Iterator[Inscription]:
    """MuPDF joins the labels of neighbouring bars into one line; a step or a gap parts them again."""
    dx, dy = line["dir"]
    phrases: list[list[_Letters]] = []
    spaced = False
    for span in filter(is_painted, line["spans"]):
        size = span["size"]
        for char in span["chars"] if size else ():
            if char["c"].isspace():
                spaced = True
                continue
            (x, y), (x0, y0, x1, y1) = char["origin"], char["bbox"]
            start, baseline = x * dx + y * dy, y * dx - x * dy
            end = (x0 + x1) * dx + (y0 + y1) * dy - start
            letter = _Letters(char["c"], start, max(end, start), baseline, size)
            last = phrases[-1][-1] if phrases else None
            if not last or _are_apart(last, letter):
                phrases.append([letter])
            elif spaced or start - last.end > _SPACE * size or size != last.size:
                phrases[-1].append(letter)
            else:
                last.text, last.end = last.text + letter.text, letter.end
            spaced = False
    to_frame = pymupdf.Matrix(dx, dy, -dy, dx, 0, 0) * pymupdf.Matrix(turn)
    angle = round(math.degrees(math.atan2(-to_frame.b, to_frame.a)))
    for phrase in phrases:
        yield Inscription.of(_words(phrase, Turn(*to_frame), frame), angle)


def _are_apart(left: _Letters, right: _Letters) -> bool:
    stepped = left.size == right.size and abs(left.baseline - right.baseline) > _STEP * left.size
    return stepped or not _OVERLAP < (right.start - left.end) / max(left.size, right.size) < _PHRASE_GAP


def _words(phrase: list[_Letters], to_frame: Turn, frame: Frame) -> list[Word]:
    words: list[Word] = []
    for at, each in enumerate(phrase):
        before = phrase[at - 1]
        if at and each.size < before.size and each.baseline < before.baseline - _DESCENT * before.size:
            if before.text == "10" and _POWER.fullmatch(each.text):  # a tick of a logarithmic axis
                words[-1].text = f"{Decimal(10) ** int(each.text.replace('−', '-')):f}"
            else:
                words[-1].marks += (each.text,)
            continue
        top, foot = each.baseline - _ASCENT * each.size, each.baseline + _DESCENT * each.size
        box = upright_box(Box(each.start, top, each.end, foot), to_frame)
        doubt = Check.GLYPHS_NAMED if UNNAMED.search(each.text) else None
        words.append(Word(each.text, box, frame, each.size, doubt=doubt))
        words[-1].shed_marks()
    return words


@dataclass(slots=True)
class Paths:
    rectangles: list[Box] = field(default_factory=list)
    """Filled or outlined. A pattern or a gradient shows as the clip that it is painted through, or as a picture."""
    rules: list[Box] = field(default_factory=list)
    outlines: list[Box] = field(default_factory=list)
    """Small filled curves, which may be lettering."""


def paths_of(page: pymupdf.Page, frame: Frame) -> Paths:
    turn, paths = _into(frame, page), Paths()
    clips = [(-1, turn.apply(page.rect * page.derotation_matrix))]
    for path in page.get_cdrawings(extended=True):
        while clips[-1][0] >= path.get("level", 0):
            clips.pop()
        clip = clips[-1][1]
        if path["type"] == "group" or not (whole := clipped(turn.apply(path.get("rect") or path["scissor"]), clip)):
            continue
        items = path["items"]
        if path["type"] == "clip":
            clips.append((path["level"], whole))
        thin, long = sorted((whole.width, whole.height))
        if path["type"] != "clip" and (thin <= _RULE or (thin <= _THICK_RULE and long > 60 * thin)):
            paths.rules.append(whole)
        elif all(item[0] == "re" for item in items):
            paths.rectangles += filter(None, (clipped(turn.apply(item[1]), clip) for item in items))
        elif len(items) <= _MOST_CORNERS and _is_rectangular(path):
            paths.rectangles.append(whole)
        elif path["type"] == "s":
            lines = (turn.apply((*item[1], *item[2])) for item in items[:_MOST_CORNERS] if item[0] == "l")
            paths.rules += [line for line in lines if min(line.width, line.height) <= _RULE]
        elif path["type"] == "f" and whole.height < _LETTER and len(items) > _MOST_CORNERS:
            paths.outlines.append(whole)
    paths.rectangles += [turn.apply(info["bbox"]) for info in page.get_image_info()] if page.get_images() else []
    return paths


def _is_rectangular(path: dict[str, Any]) -> bool:
    """The polygon through its points, those that steer its curves included, nearly fills its box."""
    if any(item[0] == "re" for item in path["items"]):
        return False
    points = [
        point
        for kind, *its in path["items"]
        for point in ([its[0][at] for at in (0, 1, 3, 2)] if kind == "qu" else its)
    ]
    area = abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(points, points[1:] + points[:1], strict=True))) / 2
    return bool(area > _RECTANGULAR * Box(*(path.get("rect") or path["scissor"])).area)
