"""Writing csv and xlsx in which no cell runs as a formula."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from extract.files import draft_in, put_in_place

FORMATS = ("csv", "xlsx")

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?%?", re.ASCII)
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_FORMULA_STARTS = ("=", "+", "-", "@")

Rows = Iterable[Sequence[str]]
Choices = Mapping[str, Sequence[str]]
"""For some columns, what their drop-down list offers."""


def inert(text: str) -> str:
    """Text that neither a spreadsheet nor a terminal will run. A signed number stays a number."""
    text = _CONTROLS.sub(" ", text)
    is_formula = text.lstrip().startswith(_FORMULA_STARTS) and not _NUMBER.fullmatch(text)
    return f"'{text}" if is_formula else text


def format_of(path: Path) -> str:
    return path.suffix.lower().removeprefix(".")


def write_sheet(path: Path, header: Sequence[str], rows: Rows, choices: Choices) -> None:
    """Write csv or xlsx, by the path's suffix, replacing any earlier file only once it is complete."""
    with draft_in(path.parent) as draft:
        if format_of(path) == "xlsx":
            write_xlsx(draft, header, rows, choices)
        else:
            # Without the byte-order mark Excel takes the file for Windows-1252, and ≤ and ± are lost.
            with draft.open("w", encoding="utf-8-sig", newline="") as file:
                csv.writer(file, quoting=csv.QUOTE_ALL).writerows(map(inert, row) for row in (header, *rows))
        put_in_place(draft, path)


def write_xlsx(path: Path, header: Sequence[str], rows: Rows, choices: Choices | None = None) -> None:
    """Write a workbook whose cells are all text, even empty ones, so that `0.50%` stays as written or typed."""
    from openpyxl import Workbook  # a third of a second, which other formats need not pay
    from openpyxl.styles import Font

    book = Workbook(write_only=True)
    sheet = book.create_sheet("values")
    _lay_out(sheet, header, choices or {})
    titles = _text_cells(sheet, header)
    for title in titles:
        title.font = Font(bold=True)
    sheet.append(titles)
    for row in rows:
        sheet.append(_text_cells(sheet, row))
    book.save(path)


def _lay_out(sheet: Any, header: Sequence[str], choices: Choices) -> None:
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}1048576"
    for number, name in enumerate(header, 1):
        letter = get_column_letter(number)
        sheet.column_dimensions[letter].width = max(len(name) + 4, 18)
        if name in choices:
            offered, cells = f'"{",".join(choices[name])}"', f"{letter}2:{letter}1048576"
            sheet.data_validations.append(DataValidation(type="list", formula1=offered, allow_blank=True, sqref=cells))


def _text_cells(sheet: Any, texts: Sequence[str]) -> list[Any]:
    from openpyxl.cell import WriteOnlyCell

    # Inert although it is text, since the workbook may be saved as csv and opened again.
    cells = [WriteOnlyCell(sheet, inert(text) or None) for text in texts]
    for cell in cells:
        cell.number_format = "@"
        if cell.value:
            cell.data_type = "s"  # openpyxl takes "#N/A" for an error
    return cells
