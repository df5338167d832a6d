"""The dataset as a workbook to calculate with: numbers are numbers, and show their printed digits."""

from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from functools import cache
from io import BytesIO
from pathlib import Path

from xlsxwriter import Workbook  # openpyxl, which the worksheets use, took most of a large release's time

_EXACT_DIGITS = 15  # a spreadsheet would round a longer number


def write_workbook(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]], numbers: Collection[str]) -> None:
    buffer = BytesIO()  # XlsxWriter would hide a full disk behind an error of its own
    with Workbook(buffer, {"in_memory": True}) as book:
        with_places = cache(lambda places: book.add_format({"num_format": f"{0:.{places}f}"}))
        sheet = book.add_worksheet("values")
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(header) - 1, 16)
        sheet.write_row(0, 0, header, book.add_format({"bold": True}))
        for row, cells in enumerate(rows, 1):
            for column, text in enumerate(cells):
                if text and header[column] in numbers and len(text) <= _EXACT_DIGITS:
                    sheet.write_number(row, column, Decimal(text), with_places(len(text.partition(".")[2])))
                elif text:
                    sheet.write_string(row, column, _plain(text))
    path.write_bytes(buffer.getbuffer())


def _plain(text: str) -> str:
    """The text, padded if XlsxWriter would take it for its own markup and not escape it."""
    return f"{text} " if text.startswith("<r>") and text.endswith("</r>") else text
