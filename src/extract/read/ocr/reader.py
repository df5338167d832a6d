"""Which parts of a PDF are read by OCR, within what budget, and what is said of those that are not."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import pymupdf

from extract.domain.extraction import Notice, NoticeKind
from extract.domain.geometry import Box
from extract.read.blocks import Figure
from extract.read.ocr.regions import is_scan, table_regions
from extract.read.ocr.tables import has_rows_of_numbers, placed_tables
from extract.read.pdf.captions import Placed
from extract.read.sheet import Ink, Sheet
from extract.read.text import Frame, Lexicon, Turn

if TYPE_CHECKING:
    from extract.read.ocr.ink_survey import Survey

# Work is counted, not timed, so that the same bytes give the same result on any machine.
MAX_SURVEYS = 400
MAX_GLYPHS = 100_000
_TURNS = (0, 90, 270, 180)
_DAMAGED = (RuntimeError, ValueError, pymupdf.mupdf.FzErrorBase)


class _NotReadError(Exception):
    """Its message ends a notice."""


@dataclass
class OcrReader:
    """The modules that handle pixels are imported on first use: most documents need none of them."""

    document: pymupdf.Document
    notices: list[Notice]
    enabled: bool
    _surveys: int = 0
    _glyphs: int = 0

    def with_scan_read(self, sheet: Sheet) -> Sheet:
        """For a page whose text is only pixels or outlines, the sheet that OCR makes of it."""
        if not is_scan(sheet):
            return sheet
        try:
            return self._scan(sheet)
        except _NotReadError as reason:
            message = f"the page has no text layer, and {reason}"
            self.notices.append(Notice(kind=NoticeKind.UNREADABLE_PAGE, page=sheet.frame.page, message=message))
            return sheet

    def with_tables_read(self, sheet: Sheet, placed: list[Placed], lexicon: Lexicon) -> list[Placed]:
        """The sheet's blocks, with grids in place of the figures that are tables."""
        for region in table_regions(sheet, placed) if self.enabled and not is_scan(sheet) else ():
            try:
                if tables := self._tables(sheet, region, lexicon):
                    placed = _replaced(placed, region, [replace(each, sheet=sheet) for each in tables])
            except _NotReadError as reason:
                page, box = sheet.place(region)
                message = f"a picture may be a table, but {reason}"
                self.notices.append(Notice(kind=NoticeKind.TABLE_NOT_UNDERSTOOD, page=page, bbox=box, message=message))
        return placed

    def _scan(self, sheet: Sheet) -> Sheet:
        if not self.enabled:
            raise _NotReadError("OCR is turned off")
        from extract.read.ocr.sheets import is_upright

        for degrees in _TURNS:
            survey = self._survey(*_turned(sheet, degrees))
            if survey.blank:
                return replace(sheet, ink=Ink())
            if is_upright(survey):
                return self._read(survey)
        raise _NotReadError("OCR could read nothing on it")

    def _tables(self, sheet: Sheet, region: Box, lexicon: Lexicon) -> list[Placed]:
        from extract.read.ocr.table_detector import looks_like_table

        survey = self._survey(sheet.frame, region)
        if not looks_like_table(survey):
            return []
        picture = self._read(survey)
        tables = placed_tables(picture, lexicon)
        if not tables and has_rows_of_numbers(picture):
            raise _NotReadError("OCR found no columns in it")
        return tables

    def _survey(self, frame: Frame, box: Box) -> "Survey":
        from extract.read.ocr.ink_survey import survey_of

        if self._surveys >= MAX_SURVEYS:
            raise _NotReadError(f"OCR looks at no more than {MAX_SURVEYS} pictures of a document")
        self._surveys += 1
        try:
            return survey_of(self.document[frame.page - 1], frame, box)
        except _DAMAGED as error:
            raise _NotReadError(f"it could not be drawn: {error}") from error

    def _read(self, survey: "Survey") -> Sheet:
        from extract.read.ocr.sheets import sheet_of

        glyphs = sum(len(run.glyphs) for run in survey.runs)
        if self._glyphs + glyphs > MAX_GLYPHS:
            raise _NotReadError(f"OCR reads no more than {MAX_GLYPHS:,} characters of a document")
        self._glyphs += glyphs
        return sheet_of(survey)


def _turned(sheet: Sheet, degrees: int) -> tuple[Frame, Box]:
    turn = pymupdf.Matrix(degrees)
    box = _as_turn(turn).apply(sheet.box)
    to_page = pymupdf.Matrix(1, 0, 0, 1, box.x0, box.y0) * ~turn * pymupdf.Matrix(sheet.frame.to_page)
    return Frame(sheet.frame.page, _as_turn(to_page)), Box(0, 0, box.width, box.height)


def _as_turn(matrix: pymupdf.Matrix) -> Turn:
    return Turn(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)


def _replaced(placed: list[Placed], region: Box, tables: list[Placed]) -> list[Placed]:
    kept = [each for each in placed if not (isinstance(each.item, Figure) and region.holds(each.box))]
    above = [at for at, each in enumerate(kept) if each.box.cy < region.cy and each.box.shared_width(region) > 0]
    slot = max(above, default=-1) + 1
    return kept[:slot] + tables + kept[slot:]
