"""A PDF page becomes upright sheets of visible words and ink."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from operator import itemgetter

import pymupdf

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.read.pdf.drawings import Shape, ink_of, is_white, shapes_of
from extract.read.pdf.font_audit import FontAudit
from extract.read.pdf.glyphs import Raw, WordSetter, is_painted
from extract.read.pdf.hidden import Overprints, drop_covered, is_faint, is_white_on_white
from extract.read.pdf.ink_over_text import drop_struck_out, drop_watermarks
from extract.read.pdf.tags import tagged_lines, untag_strays
from extract.read.pdf.unnamed_glyphs import sign_at
from extract.read.sheet import UNTAGGED, Line, Sheet, Tags
from extract.read.text import Frame, Turn, Word
from extract.read.tolerances import TOLERANCES

_FLAGS = (
    pymupdf.TEXT_COLLECT_STRUCTURE | pymupdf.TEXT_CLIP | pymupdf.TEXT_MEDIABOX_CLIP | pymupdf.TEXT_PRESERVE_WHITESPACE
)
_CHARACTER = itemgetter("c")
_A_PAGE_OF_TEXT = 480  # characters

Heading = tuple[int, int]
"""The direction in which a line runs on the unrotated page."""


def sheets_of(page: pymupdf.Page, audit: FontAudit | None = None) -> list[Sheet]:
    """The page's sheets, the one that is upright as displayed first."""
    area = Box(*(page.rect * page.derotation_matrix).normalize())
    shapes = shapes_of(page.get_cdrawings(extended=True), area)
    pictures = [Box(*info["bbox"]) for info in page.get_image_info()] if page.get_images() else []
    lines = list(tagged_lines(page.get_text("rawdict", flags=_FLAGS)["blocks"]))
    text_layer = _keep_visible(page, [line for line, _ in lines], shapes, pictures)
    lines = [(line, tags) for line, tags in lines if line["spans"]]
    if not text_layer:
        (audit or FontAudit(page.parent)).mend(page, [line for line, _ in lines])

    by_heading: defaultdict[Heading, list[tuple[Raw, Tags]]] = defaultdict(list)
    slanted: list[tuple[Raw, Tags]] = []
    for line, tags in lines:
        dx, dy = line["dir"]
        (by_heading[round(dx), round(dy)] if max(abs(dx), abs(dy)) > 0.99 else slanted).append((line, tags))

    sheets: list[Sheet] = []
    for heading, its_lines in sorted(by_heading.items(), key=lambda item: -_length(item[1])) or [(_level(page), [])]:
        upright = _upright(heading, area)
        frame = Frame(page.number + 1, Turn(*(~pymupdf.Matrix(upright) * page.rotation_matrix)))
        set_lines = _set_lines(its_lines, WordSetter(frame, upright, partial(sign_at, page)))
        untag_strays(set_lines)
        if not sheets or heading == _level(page) or _is_a_sheet(its_lines):
            sheet = Sheet(frame, upright.apply(area), set_lines, ink_of(shapes, pictures, upright))
            if heading == (1, 0):
                sheet.slanted = [_slanted(line, tags, frame) for line, tags in slanted if _is_a_label(line)]
            drop_watermarks(sheet)
            drop_struck_out(
                sheet, [upright.apply(s.box) for s in shapes if s.kind == "rule" and not is_white(s.colour)]
            )
            sheets.append(sheet)
        else:
            sheets[0].lines += [_turned_into(sheets[0].frame, line) for line in set_lines]
    if text_layer:
        for word in (word for sheet in sheets for line in sheet.lines for word in line.words):
            word.doubt = Check.IN_TEXT_LAYER
    return sorted(sheets, key=lambda sheet: sheet.frame.to_page.a < 0.5)


def _keep_visible(page: pymupdf.Page, lines: list[Raw], shapes: list[Shape], pictures: list[Box]) -> bool:
    """Drop what a reader does not see. A scan's invisible text layer stays, and True says that this is one."""
    text_layer = bool(pictures and lines) and not any(is_painted(span) for line in lines for span in line["spans"])
    if not text_layer:
        drop_covered(page, lines, shapes)
    for line in lines:
        line["spans"] = [
            span
            for span in line["spans"]
            if span["chars"] and (text_layer or (is_painted(span) and not is_white_on_white(span, shapes, pictures)))
        ]
        for span in line["spans"]:
            span["text"] = "".join(map(_CHARACTER, span["chars"]))
    return text_layer


def _is_a_label(line: Raw) -> bool:
    """A slanted line in small type; one in large type is a watermark."""
    span = line["spans"][0]
    return bool(line["dir"][0] > 0 and 0 < span["size"] < TOLERANCES.slanted_size and span["text"].strip())


def _slanted(line: Raw, tags: Tags, frame: Frame) -> Line:
    """Each word has the box of the whole line."""
    span, text = line["spans"][0], "".join(span["text"] for span in line["spans"])
    words = [Word(word, Box(*line["bbox"]), frame, span["size"]) for word in text.split()]
    return Line(words, tags, turned=True, rises=line["dir"][1] < 0)


def _length(lines: list[tuple[Raw, Tags]]) -> int:
    return sum(len(span["chars"]) for line, _ in lines for span in line["spans"])


def _is_a_sheet(lines: list[tuple[Raw, Tags]]) -> bool:
    """Turned column headers and axis labels all start from one edge; a sideways table's lines do not."""
    along = 0 if abs(lines[0][0]["dir"][0]) > 0.5 else 1
    spans = [(line["bbox"][along], line["bbox"][along + 2]) for line, _ in lines]
    numbers = sum(any(char["c"].isdigit() for char in line["spans"][0]["chars"][:2]) for line, _ in lines)
    side_by_side = max(start for start, _ in spans) > min(end for _, end in spans)
    return side_by_side and len(lines) >= 6 and (numbers >= 4 or _length(lines) >= _A_PAGE_OF_TEXT)


def _level(page: pymupdf.Page) -> Heading:
    return round(page.derotation_matrix.a), round(page.derotation_matrix.b)


def _upright(heading: Heading, area: Box) -> Turn:
    dx, dy = heading
    turned = Turn(dx, -dy, dy, dx).apply(area)
    return Turn(dx, -dy, dy, dx, -turned.x0, -turned.y0)


def _set_lines(lines: list[tuple[Raw, Tags]], setter: WordSetter) -> list[Line]:
    overprints = Overprints()
    set_lines = []
    for spans, tags in _unbroken(lines):
        spaced = spans[-1]["text"][-1] in " \u200b\xa0\t-"
        if words := overprints.without_repeats(setter.words(spans)):
            set_lines.append(Line(words, tags, ends_in_space=spaced, faint=is_faint(spans[0])))
    return set_lines


def _turned_into(frame: Frame, line: Line) -> Line:
    from_page = Turn(*~pymupdf.Matrix(frame.to_page))
    words = [
        replace(word, box=from_page.apply(word.frame.to_page.apply(word.box)), frame=frame, edges=None)
        for word in line.words
        if word.frame
    ]
    return Line(words, line.tags, turned=True)


def _unbroken(lines: list[tuple[Raw, Tags]]) -> list[tuple[list[Raw], Tags]]:
    """The spans of each line. MuPDF may end a line at a link or a raised mark, even in mid-word."""
    joined: list[tuple[list[Raw], Tags]] = []
    for line, tags in lines:
        last, first = joined[-1][0][-1] if joined else None, line["spans"][0]
        if (
            last
            and tags == joined[-1][1]
            and (tags != UNTAGGED or last["size"] != first["size"])
            and line["dir"][0] > 0.99
        ):
            gap, rise = first["bbox"][0] - last["bbox"][2], first["origin"][1] - last["origin"][1]
            size = max(last["size"], first["size"])
            if abs(gap) < 0.4 * size and abs(rise) < 0.6 * size:
                joined[-1][0].extend(line["spans"])
                continue
        joined.append((list(line["spans"]), tags))
    return joined
