"""Reading xlsx, and keeping what each cell was: text, a number or a date."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from openpyxl import load_workbook

from extract.worksheets.cells import MOST_UNPACKED_MEGABYTES, SheetCell, SheetTab, WorksheetError, lines_of, tidy

_LITERALS = re.compile(r'"[^"]*"|\\.')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")


def read_workbook(data: bytes, tab: str | None) -> list[SheetTab]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that openpyxl drops
            return _tables(data, tab)
    except WorksheetError:
        raise
    except Exception as error:  # openpyxl lets through whatever zip, XML or its own checks raise
        raise WorksheetError("The file is damaged, or is no xlsx workbook. Save it again as xlsx or csv.") from error


def _tables(data: bytes, tab: str | None) -> list[SheetTab]:
    has_formulas = _has_formulas(data)
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
        formulas = load_workbook(io.BytesIO(data), read_only=True) if has_formulas else None
        sheets = [each for each in book.worksheets if (each.title == tab if tab else each.sheet_state == "visible")]
        if not sheets:
            raise WorksheetError(f'The workbook has no tab "{tab}". It has: {", ".join(book.sheetnames)}.')
        return [
            SheetTab(sheet.title, list(lines_of(_rows(sheet, formulas[sheet.title] if formulas else None))))
            for sheet in sheets
        ]


def _has_formulas(data: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 10**6:
            raise WorksheetError(f"The workbook unpacks to more than {MOST_UNPACKED_MEGABYTES} MB. Split it.")
        return any(_FORMULA.search(archive.read(name)) for name in archive.namelist() if "worksheets/" in name)


def _rows(sheet: Any, formulas: Any) -> Iterator[list[SheetCell]]:
    """A tab's cells. A formula gives its saved result, or its own text if it was never calculated."""
    sheet.reset_dimensions()  # the size that a workbook declares is often wrong
    if formulas is None:
        yield from ([_cell(cell) for cell in row] for row in sheet.iter_rows())
        return
    formulas.reset_dimensions()
    for row, sources in zip(sheet.iter_rows(), formulas.iter_rows(), strict=True):
        pairs = zip(row, sources, strict=True)
        yield [_cell(source if cell.value is None and cell.data_type == "n" else cell) for cell, source in pairs]


def _cell(cell: Any) -> SheetCell:
    value = cell.value
    if value is None:
        return SheetCell()
    if isinstance(value, date | time | timedelta):
        return SheetCell(str(value).removesuffix(" 00:00:00"), "date")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return SheetCell(tidy(str(value)), "text")
    number = Decimal(f"{value:.15g}")  # a spreadsheet's precision; further digits are noise of the float
    if "%" in _LITERALS.sub("", cell.number_format):
        return SheetCell(f"{number.scaleb(2):f}%", "number")
    return SheetCell(f"{number:f}{'%' if '%' in cell.number_format else ''}", "number")
