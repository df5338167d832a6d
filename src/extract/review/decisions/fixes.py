"""A reviewer's fixes to a value."""

from extract.domain.candidate import Candidate, Given, Kind
from extract.domain.errors import DecisionError
from extract.domain.names import name_key
from extract.domain.quantity import Unit, parse_quantity
from extract.domain.value import NOT_DISCLOSED, SETUP_PARTS
from extract.review.decisions.request import Edits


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


def _part_of_setup(typed: str) -> str | None:
    return NOT_DISCLOSED if name_key(typed) == name_key(NOT_DISCLOSED) else " ".join(typed.split()) or None


def _number(printed: str, candidate: Candidate) -> dict[str, object]:
    quantity = parse_quantity(printed)
    if not quantity:
        raise DecisionError(f'"{printed}" is not a number. Type it as it is printed, such as 0.84%, <1 or 7/10.')
    # A bare number keeps the unit of its column, and a difference printed with % is still one in points.
    is_difference = (candidate.unit, quantity.unit) == (Unit.PERCENTAGE_POINTS, Unit.PERCENT)
    return {
        **{
            name: getattr(quantity, name)
            for name in ("printed", "value", "bound", "range_end", "interval", "denominator")
        },
        "unit": candidate.unit if is_difference else quantity.unit or candidate.unit,
        "given": Given.FIGURE if candidate.given == Given.FIGURE else Given.PRINTED,
    }
