"""A reviewer's fixes to a value."""

from collections.abc import Iterable

from extract.domain.candidate import Candidate, Given, Kind
from extract.domain.errors import DecisionError, OutOfRangeError
from extract.domain.names import name_key
from extract.domain.quantity import Unit, parse_quantity
from extract.domain.value import NOT_DISCLOSED, SETUP_PARTS
from extract.review.decisions.request import Edits

_PARTS = ("bound", "interval", "denominator")


def edited(candidate: Candidate, edits: Edits) -> Candidate:
    """The candidate with all edits but the model and the evaluation, which `Namer` settles with the catalogue."""
    if not edits:
        return candidate
    if candidate.kind != Kind.RESULT and edits.model_copy(update={"evaluation": None}):
        raise DecisionError(f"{candidate.id} is a task ({candidate.kind}), and has no value to change.")
    fields = edits.model_dump(exclude_none=True, exclude={"value", "model", "evaluation"})
    setup = {part: _part_of_setup(fields.pop(part)) for part in SETUP_PARTS if part in fields}
    fields["setup"] = candidate.setup.model_copy(update=setup)
    number = _number(edits.value, candidate) if edits.value is not None else {}
    return candidate.model_copy(update=number | {name: None if new == "" else new for name, new in fields.items()})


def check_range(fixed: Candidate, column: Iterable[Candidate] = ()) -> None:
    """Refuse a number that is likelier a slip than a result. `column` has the readings that stand in line with it."""
    if fixed.value is None or fixed.relative:
        return
    others = [each.value for each in column if each.value is not None and each.unit == fixed.unit]
    are_shares = len(others) > 1 and all(0 <= each <= 1 for each in others) and any(each % 1 for each in others)
    if fixed.unit in (Unit.PERCENT, Unit.PERCENTAGE_POINTS):
        most, scale = 100, "is a percentage over 100"
    elif fixed.unit == Unit.RATE or (fixed.unit == Unit.SCORE and are_shares):
        most, scale = 1, "is on a scale from 0 to 1"
    else:
        return
    if abs(fixed.value) > most:
        raise OutOfRangeError(
            f"{fixed.printed} {scale}. Check its digits and its unit.", "If it is printed so, add --accept-range."
        )


def _part_of_setup(typed: str) -> str | None:
    return NOT_DISCLOSED if name_key(typed) == name_key(NOT_DISCLOSED) else " ".join(typed.split()) or None


def _number(printed: str, candidate: Candidate) -> dict[str, object]:
    quantity = parse_quantity(printed)
    if not quantity:
        raise DecisionError(f'"{printed}" is not a number. Type it as it is printed, such as 0.84%, <1 or 7/10.')
    # A bare number keeps the unit of its column, and a difference printed with % is still one in points.
    is_difference = (candidate.unit, quantity.unit) == (Unit.PERCENTAGE_POINTS, Unit.PERCENT)
    unit = candidate.unit if is_difference else quantity.unit or candidate.unit
    kept = unprinted_parts(candidate) if unit == candidate.unit else {}
    return {
        **{name: getattr(quantity, name) for name in ("printed", "value", "range_end")},
        **{name: getattr(quantity, name) or kept.get(name) for name in _PARTS},
        "unit": unit,
        "given": Given.FIGURE if candidate.given == Given.FIGURE else Given.PRINTED,
    }


def unprinted_parts(candidate: Candidate) -> dict[str, object]:
    """The parts of a value that come from the words around it, as the bound of "up to 25%". Retyping keeps them."""
    printed = parse_quantity(candidate.printed)
    parts = {name: getattr(candidate, name) for name in _PARTS}
    return {name: part for name, part in parts.items() if part and printed and not getattr(printed, name)}
