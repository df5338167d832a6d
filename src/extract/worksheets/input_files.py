"""A csv or xlsx file as spreadsheets save it, or JSON lines. The bytes say which it is, not the name."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from extract.read.markup.decoding import decode
from extract.worksheets.cells import MOST_MEGABYTES, SheetCell, SheetRow, SheetTab, WorksheetError, lines_of, tidy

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
    if re.search(r'^\s*(\[\s*)?\{\s*"\w', text[:200], re.MULTILINE):
        return [_json_table(text)]
    return [SheetTab("", list(lines_of(_rows(text))))]


def _json_table(text: str) -> SheetTab:
    """The objects as rows, numbered by their lines (in an array, by their places), under a header of all their keys."""
    records = _parsed(text, 1) if text.lstrip().startswith("[") else None
    if records is None:
        records = [_parsed(line, number) if line.strip() else {} for number, line in enumerate(text.split("\n"), 1)]
    if odd := [number for number, record in enumerate(records, 1) if not isinstance(record, dict)]:
        raise WorksheetError(f"Row {odd[0]} is not a JSON object.")
    keys = list(dict.fromkeys(key for record in records for key in record))
    header = SheetRow(0, tuple(SheetCell(tidy(key), "text") for key in keys))
    rows = ([SheetCell(tidy(_text_of(record.get(key))), "text") for key in keys] for record in records)
    return SheetTab("", [header, *lines_of(rows)])


def _parsed(text: str, line: int) -> Any:
    try:
        return json.loads(text, parse_float=str, parse_constant=lambda _: None)  # a number keeps its digits
    except json.JSONDecodeError as error:
        raise WorksheetError(
            f"Line {line + error.lineno - 1} is not JSON ({error.msg}). Put one object a line."
        ) from error


def _text_of(field: object) -> str:
    return " / ".join(map(_text_of, field)) if isinstance(field, list) else "" if field is None else str(field)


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
