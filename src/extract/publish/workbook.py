"""The dataset as a workbook to calculate with: numbers are numbers, and show their printed digits."""

from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

_EXACT_DIGITS = 15  # a spreadsheet would round a longer number


def write_workbook(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]], numbers: Collection[str]) -> None:
    """The cells must be inert already."""
    from openpyxl import Workbook  # a third of a second, which other formats need not pay

    book = Workbook(write_only=True)
    sheet = book.create_sheet("values")
    sheet.freeze_panes = "A2"
    sheet.append(header)
    makers = [_number if name in numbers else _text for name in header]
    for row in rows:
        sheet.append([make(sheet, text) if text else None for make, text in zip(makers, row, strict=True)])
    book.save(path)


def _number(sheet: Any, text: str) -> object:
    whole, _, decimals = text.partition(".")
    if len(whole + decimals) > _EXACT_DIGITS:
        return text
    return _cell(sheet, Decimal(text), number_format="0." + "0" * len(decimals)) if decimals else int(text)


def _text(sheet: Any, text: str) -> object:
    return _cell(sheet, text, data_type="s") if text.startswith("#") else text  # openpyxl takes "#N/A" for an error


def _cell(sheet: Any, value: Any, **traits: str) -> object:
    from openpyxl.cell import WriteOnlyCell

    cell = WriteOnlyCell(sheet, value)
    for name, trait in traits.items():
        setattr(cell, name, trait)
    return cell
