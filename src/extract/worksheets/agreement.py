"""Whether a curator's number is the candidate's. No unit is converted to make it so."""

import re
from enum import StrEnum

from extract.domain.candidate import Candidate
from extract.domain.names import name_key
from extract.domain.quantity import Quantity, Unit, find_quantities, parse_quantity
from extract.worksheets.altered_numbers import is_date, may_be_altered, unbracketed, without_float_noise
from extract.worksheets.cells import SheetCell

_UNITS = {"pp": Unit.PERCENTAGE_POINTS, "percentage": Unit.PERCENT, "pct": Unit.PERCENT, "fraction": Unit.RATE}
_UNITS |= {name_key(unit): unit for unit in Unit}
_FOOTNOTE_MARKS = "*∗†‡§ "
_IN_PERCENT = (Unit.PERCENT, Unit.PERCENTAGE_POINTS)


class Agreement(StrEnum):
    AGREES = "agrees"
    DIFFERS = "differs"
    DOUBTFUL = "doubtful"
    NOT_FOUND = "not found"
    NEWLY_FOUND = "newly found"


def unit_in(text: str) -> Unit | None:
    """The unit that a cell in a column of units names, if any."""
    return Unit.PERCENT if "%" in text else _UNITS.get(name_key(text))


def judged(cell: SheetCell, stated: Unit | None, candidate: Candidate) -> tuple[Agreement, str]:
    """Whether the cell agrees with the candidate, and a remark. `stated` is a unit given outside the cell."""
    text, retype = (
        without_float_noise(unbracketed(cell.text).rstrip(_FOOTNOTE_MARKS)),
        "Type it as the page prints it, in a cell formatted as text.",
    )
    if text and candidate.value is None:
        return (Agreement.AGREES if name_key(text) == name_key(candidate.printed) else Agreement.DIFFERS), ""
    if is_date(cell):
        return Agreement.DOUBTFUL, f'"{text}" is a date, perhaps made by a spreadsheet. {retype}'
    if not (quantity := parse_quantity(text)):
        return Agreement.DOUBTFUL, f'"{text}" is not one number. {retype}' if text else "The row has no value."
    if _same_digits(quantity, candidate):
        doubt = _unit_doubt(quantity, quantity.unit or stated, candidate)
        return (Agreement.DOUBTFUL, doubt) if doubt else (Agreement.AGREES, "")
    if not quantity.interval and may_be_altered(SheetCell(text, cell.kind), candidate):
        return Agreement.DOUBTFUL, f'"{text}" may be {candidate.printed} converted, as by a spreadsheet. {retype}'
    return Agreement.DIFFERS, ""


def _same_digits(quantity: Quantity, candidate: Candidate) -> bool:
    """Whether the numbers are equal (4.1 is 4.10). A sheet may leave out the interval, but not give another."""
    fields = ("value", "bound", "range_end", "denominator")
    same_interval = not quantity.interval or _limits(quantity.interval) == _limits(candidate.interval or "")
    return same_interval and all(getattr(quantity, field) == getattr(candidate, field) for field in fields)


def _limits(interval: str) -> list[object]:
    return [(each.value, each.range_end) for each in find_quantities(interval)]


def _unit_doubt(quantity: Quantity, unit: Unit | None, candidate: Candidate) -> str | None:
    if unit is None:
        may_be_a_share = candidate.unit in _IN_PERCENT and 0 < abs(quantity.value) <= 1
        if may_be_a_share and quantity.printed != candidate.printed:
            return f'"{quantity.printed}" may be {candidate.printed} or {quantity.value * 100:.10g}%. Add its % sign.'
        unit = candidate.unit if candidate.unit != Unit.OTHER or not _mark(candidate.printed) else None
    fits = unit == candidate.unit or (unit, candidate.unit) == _IN_PERCENT
    if not fits or (quantity.unit == Unit.OTHER and _mark(quantity.printed) != _mark(candidate.printed)):
        return f"The digits are those of {candidate.printed} ({candidate.unit or 'no unit'}), but the unit is not."
    return None


def _mark(printed: str) -> str:
    """The letters and currency signs of a printed number: the k of 5k, the $ of $5."""
    return "".join(re.findall(r"[A-Za-z$€£]", printed.replace("×", "x")))
