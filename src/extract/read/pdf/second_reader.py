"""pdfplumber reads the same boxes again, with a parser and font tables that share nothing with MuPDF's."""

import io
import logging
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

import pdfplumber
from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFContentParser, PDFPageInterpreter
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import PDFStream, stream_value
from pdfminer.psparser import LIT, PSKeyword
from pdfminer.utils import Matrix, apply_matrix_pt, mult_matrix
from pdfplumber.page import Page

from extract.domain.geometry import Box
from extract.read.text import Place

logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of every harmless oddity

_SAME_SPOT = 1.0  # points
_STRING = rb"\((?:[^()\\]++|\\.|\((?:[^()\\]++|\\.|\((?:[^()\\]++|\\.)*+\))*+\))*+\)"
_OPERANDS = rb"(?:[-+.\d\s\[\]\0]++|/[^\s/\[\]()<>%]*+|<<|>>|<[^<>]*+>|" + _STRING + rb"|%[^\r\n]*+)*+"
_PATHS = rb"(?:[-+.\d\s]++(?:re|[mlcvyh])(?=\s))*+"
_OPERATION = re.compile(_PATHS + rb"(" + _OPERANDS + rb")(BI\s.*?(?:\sEI(?=\s)|\Z)|[A-Za-z*]++|.|\Z)", re.DOTALL)
_NUMERIC = {
    name.encode(): f"do_{name.replace('*', '_a')}"
    for name in ("q", "Q", "cm", "BT", "Td", "TD", "Tm", "T*", "Tc", "Tw", "Tz", "TL", "Ts")
}
_SHOWING = {b"Tj": "do_Tj", b"TJ": "do_TJ", b"'": "do__q", b'"': "do__w"}


class _Digit(NamedTuple):
    along: float
    """How far along its line it stands."""
    text: str
    x: float
    y: float


def digits_at(data: bytes, places: Sequence[Place]) -> dict[Place, str]:
    """The digits in each place, in reading order. A page that pdfplumber cannot parse is left out."""
    by_page: defaultdict[int, list[Place]] = defaultdict(list)
    for place in places:
        by_page[place.page].append(place)
    found: dict[Place, str] = {}
    try:
        pdf = pdfplumber.open(io.BytesIO(data))  # closing it would parse every page's dictionary
        for number, page in enumerate(islice(PDFPage.create_pages(pdf.doc), max(by_page, default=0)), 1):
            if number in by_page:
                found |= _on_page(Page(pdf, page, number), by_page[number])
    except Exception as error:  # MuPDF repairs files that pdfminer fails on, in any number of ways
        logging.getLogger(__name__).debug("pdfplumber gave up: %r", error)
    return found


def _on_page(page: Page, places: list[Place]) -> dict[Place, str]:
    left, top = page.mediabox[0] - page.cropbox[0], page.mediabox[1] - page.cropbox[1] + page.height
    boxes = [Box(x0 - left, top - y1, x1 - left, top - y0) for _, (x0, y0, x1, y1) in places]
    device = _DigitFinder(page.pdf.rsrcmgr, boxes)
    _TextInterpreter(page.pdf.rsrcmgr, device).process_page(page.page_obj)
    digits = sorted(device.digits)
    return {place: _within(box, digits) for place, box in zip(places, boxes, strict=True)}


def _within(box: Box, digits: list[_Digit]) -> str:
    """The digits in the box; one that is drawn twice to look bold counts once."""
    x0, y0, x1, y1 = box
    inside = [digit for digit in digits if y0 <= digit.y <= y1 and x0 <= digit.x <= x1]
    pairs = zip([None, *inside], inside, strict=False)
    return "".join(b.text for a, b in pairs if not (a and a.text == b.text and b.along - a.along < _SAME_SPOT))


class _DigitFinder(PDFTextDevice):
    """Keeps the centre of each digit. It knows on which lines of the page, level or upright, a digit is wanted."""

    def __init__(self, resources: Any, boxes: list[Box]) -> None:
        super().__init__(resources)
        self.digits: list[_Digit] = []
        self._heights = {y for box in boxes for y in range(int(box.y0) - 3, int(box.y1) + 3)}
        self._widths = {x for box in boxes for x in range(int(box.x0) - 3, int(box.x1) + 3)}

    def wants(self, line: Matrix) -> bool:
        a, b, _, _, x, y = line
        return int(y) in self._heights if abs(a) > abs(b) else int(x) in self._widths

    def render_char(
        self, matrix: Matrix, font: PDFFont, size: float, scaling: float, rise: float, code: int, *_: object
    ) -> float:
        advance = font.char_width(code) * size * scaling
        try:
            text = font.to_unichr(code)
        except PDFUnicodeNotDefined:
            return advance
        if text.isdecimal():
            x, y = apply_matrix_pt(matrix, (advance / 2, rise + 0.3 * size))
            dx, dy = matrix[:2]
            self.digits.append(_Digit((x * dx + y * dy) / (max(abs(dx), abs(dy)) or 1), text, x, y))
        return advance


class _TextInterpreter(PDFPageInterpreter):
    """Skips paths, and the text on lines where no digit is wanted: parsing those is most of pdfminer's time."""

    device: _DigitFinder

    def execute(self, streams: Sequence[object]) -> None:
        own = [stream for stream in map(stream_value, streams) if stream.objid not in self.parent_stream_ids]
        self.stream_ids = {stream.objid for stream in own if stream.objid is not None}  # a form may draw itself
        for operands, operator in _OPERATION.findall(b"\n".join(stream.get_data() for stream in own)):
            if name := _NUMERIC.get(operator):
                self._call(name, operands.split())
            elif name := _SHOWING.get(operator):
                if operator in b"'\"" or self.device.wants(mult_matrix(self.textstate.matrix, self.ctm)):
                    self._call(name, _parsed(operands))
            elif operator in (b"Tf", b"Do"):
                resource, *size = operands.rpartition(b"/")[2].split()
                self._call(
                    f"do_{operator.decode()}",
                    [*(_parsed(operands)[:1] if b"#" in resource else [LIT(resource.decode("latin-1"))]), *size],
                )

    def _call(self, name: str, operands: list[Any]) -> None:
        method = getattr(self, name)
        count = method.__code__.co_argcount - 1
        if len(operands) >= count:
            method(*operands[len(operands) - count :])


def _parsed(operands: bytes) -> list[Any]:
    parser, values = PDFContentParser([PDFStream({}, operands + b" end ")]), []
    while not isinstance(value := parser.nextobject()[1], PSKeyword):
        values.append(value)
    return values
