"""A csv or xlsx file as spreadsheets save it. The bytes say which it is, not the name."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from extract.read.markup.decoding import decode
from extract.worksheets.cells import MOST_MEGABYTES, SheetCell, SheetTab, WorksheetError, lines_of, tidy

_DELIMITERS = ",;\t|"
_SAMPLE = 65_536
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*\n', re.IGNORECASE)
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"


def read_tables(path: Path, tab: str | None = None) -> list[SheetTab]:
    """The file's tabs: one for csv; for a workbook, each visible tab or the one named."""
    with path.open("rb") as file:
        data = file.read(MOST_MEGABYTES * 10**6 + 1)
    if len(data) > MOST_MEGABYTES * 10**6:
        raise WorksheetError(f"{path} is larger than {MOST_MEGABYTES} MB. Split it.")
    if data.startswith(b"PK\x03\x04"):
        from extract.worksheets.xlsx_input import read_workbook  # loads openpyxl

        return read_workbook(data, tab)
    if data.startswith((_OLD_OR_LOCKED_WORKBOOK, b"%PDF")) or (text := decode(data)) is None:
        raise WorksheetError(f"{path} is neither csv nor xlsx. Save it as one of those, without a password.")
    return [SheetTab("", list(lines_of(_rows(text))))]


def _rows(text: str) -> Iterator[list[SheetCell]]:
    if declared := _DECLARED.match(text):  # a spreadsheet neither shows nor counts this line
        text, delimiter = text[declared.end() :], declared[1]
    else:
        # Not csv.Sniffer or CleverCSV: a title above the header misleads both, and decimal commas the first.
        delimiter = max(_DELIMITERS, key=lambda each: _regularity(text[:_SAMPLE], each))
    number = 0
    try:
        for row in _reader(text, delimiter, strict=True):
            number += 1
            yield [SheetCell(tidy(field)) for field in row]
    except csv.Error as error:
        raise WorksheetError(f"Row {number + 1} cannot be read ({error}). Check its quotation marks.") from error


def _regularity(sample: str, delimiter: str) -> int:
    """How well a delimiter fits: the number of cells in rows of the most common width."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(map(len, _reader(sample, delimiter, strict=False)))
    return max(((width - 1) * count for width, count in widths.items()), default=0)


def _reader(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
