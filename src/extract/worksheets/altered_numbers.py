"""What spreadsheets do to printed numbers, and how to tell that from a correction."""

import re
from decimal import Decimal

from extract.domain.candidate import Candidate, Kind
from extract.domain.quantity import Quantity, Unit, parse_quantity
from extract.worksheets.cells import SheetCell, WorksheetError

# Only the look of a date matters. dateutil would take 4.1 and 12 for dates, and miss a German sheet's "10. Okt".
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T].*)?"  # 2026-07-10
    r"|\d{1,2}[-/. ]+(?!per|point|sec|min|hour|hrs|day|ppt)[^\W\d]{3,9}\.?(?:[-/. ]+\d{2,4})?"
    r"|(?:[Jj]an|[Ff]eb|[Mm]ar|[Aa]pr|[Mm]ay|[Jj]u[nl]|[Aa]ug|[Ss]ep|[Oo]ct|[Nn]ov|[Dd]ec)[-/. ]\d{2,4}"
)
_MAY_BECOME_A_DATE = re.compile(r"\d{1,2} ?[-/.] ?\d{1,4}")
_DAY_NUMBER = re.compile(r"[1-6]\d{4}")
"""A date whose format was lost: the days since 1900."""


def bracketed(printed: str) -> str:
    """The value in square brackets, which no spreadsheet takes for a number, a date or a formula."""
    return f"[{printed}]"


def unbracketed(text: str) -> str:
    return text[1:-1].strip() if text.startswith("[") and text.endswith("]") else text


def without_float_noise(text: str) -> str:
    """76.9 for the 76.90000000000001 that a program wrote."""
    noisy = re.fullmatch(r"(-?\d+[.,]\d*(?:0{10}|9{10})\d{1,3})(\s?%?)", text)
    return f"{float(noisy[1].replace(',', '.')):.14g}{noisy[2]}" if noisy else text


def is_date(cell: SheetCell) -> bool:
    return cell.kind == "date" or bool(_DATE.fullmatch(cell.text))


def may_be_altered(cell: SheetCell, candidate: Candidate) -> bool:
    """Whether a spreadsheet could have made the cell of the printed value: 0.005 of 0.50%, 10-Jul of 7/10."""
    if is_date(cell) or _DAY_NUMBER.fullmatch(cell.text):
        return bool(_MAY_BECOME_A_DATE.fullmatch(candidate.printed)) or _is_same_amount(cell.text, candidate)
    return _is_same_amount(cell.text, candidate)


def _is_same_amount(text: str, candidate: Candidate) -> bool:
    quantity, value = parse_quantity(text), candidate.value
    if not quantity or value is None or (quantity.bound, quantity.range_end) != (candidate.bound, candidate.range_end):
        return False
    if quantity.denominator:
        return (quantity.value, quantity.denominator) == (value, candidate.denominator)
    in_percent = "%" in candidate.printed or candidate.unit in (Unit.PERCENT, Unit.PERCENTAGE_POINTS)
    amount = value / 100 if in_percent else value / (candidate.denominator or 1)
    if quantity.unit == Unit.PERCENT:  # the usual percent format shows two decimals
        return quantity.value in (value, amount * 100) or abs(quantity.value - amount * 100) < Decimal("0.005")
    without_separators = re.sub(r"[.,]", "", text) == re.sub(r"[.,]", "", candidate.printed) and "," in text
    return quantity.value == value or abs(quantity.value - amount) <= abs(amount) / 10**8 or without_separators


def correction(cell: SheetCell, candidate: Candidate) -> str | None:
    """The value as the reviewer typed it; None if it changes nothing. Refused if a spreadsheet may have had a hand."""
    typed = unbracketed(cell.text)
    if typed in ("", candidate.printed):
        return None
    if candidate.kind != Kind.RESULT:
        raise WorksheetError(f"This is a task ({candidate.kind}), and has no value to change. Empty new_value.")
    quantity = parse_quantity(typed)
    if doubt := _doubt(cell, quantity, candidate, guarded=typed != cell.text):
        raise WorksheetError(
            f'new_value "{cell.text}" {doubt}. Type it as the page prints it, in square brackets, '
            f"as in {bracketed(candidate.printed)}; or empty the cell to keep that reading."
        )
    return typed


def _doubt(cell: SheetCell, quantity: Quantity | None, candidate: Candidate, *, guarded: bool) -> str | None:
    if is_date(cell):
        return "is a date, which a spreadsheet made of what was typed"
    if not quantity:
        return "is not a number"
    if guarded or quantity.bound or quantity.interval:  # spreadsheets leave these alone
        return None
    if may_be_altered(cell, candidate):
        return f"may be what a spreadsheet made of {candidate.printed}"
    if cell.kind == "number":
        return "was stored as a number, which loses its printed digits"
    if cell.kind != "text":
        return "may have been changed by a spreadsheet, and csv does not show whether it was"
    marks = ("%" in quantity.printed, bool(quantity.denominator), "," in quantity.printed)
    if marks != ("%" in candidate.printed, bool(candidate.denominator), "," in candidate.printed):
        return f"is not written like {candidate.printed}, and may have been pasted from a cell that converted it"
    return None
