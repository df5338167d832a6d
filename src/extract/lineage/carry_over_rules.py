"""What a value's standing in one edition becomes at its anchor in another."""

from extract.domain.candidate import Candidate, Setup
from extract.domain.decision import Standing, Status
from extract.domain.name_overrides import answered
from extract.domain.value import NUMBER_FIELDS, same_number

OF_ITS_PLACE = (
    "id", "origin", "sha256", "page", "page_label", "bbox", "section", "context", "table", "row", "column", "footnote",
    "remark", "setup", "suggestions", "basis", "repeats",
)  # fmt: skip
OF_ITS_NUMBER = ("printed", "given", *NUMBER_FIELDS)
_SETTLED_BY = {"model_id": "model", "evaluation": "evaluation", "unit": "unit"}


def blank(reading: Candidate) -> Standing:
    return Standing(status=Status.UNVERIFIED, value=reading, reading=reading)


def is_blank(standing: Standing) -> bool:
    """Whether it is undecided and bears no reviewer's mark, as when all its decisions have been undone."""
    has_marks = standing.put_off or standing.first_reviewer or standing.dispute or standing.spared or standing.fixes
    return standing.status == Status.UNVERIFIED and not has_marks


def whole(standing: Standing, reading: Candidate) -> Standing:
    """The standing for an unchanged value. What the reviewer saw comes along, and so does an open disagreement."""
    return standing.model_copy(
        update={
            "value": _in_place_of(reading, standing.value).model_copy(update={"setup": _setup(reading, standing)}),
            "reading": standing.reading and _in_place_of(reading, standing.reading),
            "replaces": standing.value.id if standing.public_id else None,
        }
    )


def without_verdict(standing: Standing, reading: Candidate, *, is_sure: bool) -> Standing:
    """The standing for a value whose number changed, or whose pairing is in doubt: undecided, with fixes and dispute.

    Where the pairing is in doubt, a fix holds only for a field that still reads as it did.
    """
    if standing.status == Status.REJECTED:
        return blank(reading)
    fixes = {
        name: fixed
        for name, fixed in standing.fixes.items()
        if name not in (*OF_ITS_PLACE, *OF_ITS_NUMBER, "flags", "new_names") or name == "unit"
        if (is_sure and name != "unit") or getattr(reading, name) == getattr(standing.reading, name)
    }
    value = reading.model_copy(update={**fixes, "setup": _setup(reading, standing)})
    kept = ("dispute", "named_by_hand", "restated_by_hand", "spared", "imported")
    marks = {name: getattr(standing, name) for name in kept}
    settled = answered(value, *(_SETTLED_BY[name] for name in fixes if name in _SETTLED_BY))
    return blank(reading).model_copy(update={"value": settled, **marks})


def _in_place_of(reading: Candidate, decided: Candidate) -> Candidate:
    """The value as decided, at its new anchor; and as it is now printed, unless the reviewer retyped the number."""
    reprinted = ("printed", "value", "range_end") if same_number(reading, decided, but_for_unit=True) else ()
    return decided.model_copy(update={field: getattr(reading, field) for field in (*OF_ITS_PLACE, *reprinted)})


def _setup(reading: Candidate, standing: Standing) -> Setup:
    """What the reviewer said of each part holds until the document says something else of it."""
    seen = (standing.reading or standing.value).setup
    return reading.setup.model_copy(
        update={
            part: words for part, words in standing.value.setup if getattr(seen, part) == getattr(reading.setup, part)
        }
    )
