"""A person's decision on a value holds for the same value in the next edition."""

from collections.abc import Collection, Mapping
from datetime import datetime

from extract.domain.candidate import Candidate, Kind, Setup
from extract.domain.decision import CARRIER, Action, Decision, Standing, Status
from extract.domain.value import Value, same_number

_OF_ITS_PLACE = (
    "id", "origin", "sha256", "page", "page_label", "bbox", "section", "context", "table", "row", "column", "footnote",
    "remark", "setup", "suggestions", "basis", "repeats",
)  # fmt: skip


def carried(value: Value, earlier: Mapping[str, Value], editions: Collection[str], at: datetime) -> Decision | None:
    """What is to be put on record for a value, if anything. It follows its original until someone decides on it.

    `earlier` are the values of the edition before, and `editions` the hashes of all the document's.
    """
    if not value.reading or (value.decision and value.decision.action != Action.CARRY):
        return None
    source, held = earlier.get(value.earlier or ""), value.standing.original
    last = source.decision if source and _holds_for(source, value) else None
    if source and last and not _is_blank(source):
        is_news = not held or held.hash != last.original.hash
        return _decision(value, _inherited(source, value.reading), last.reason, at) if is_news else None
    if held and (last or held.sha256 not in editions):
        undecided = Standing(status=Status.UNVERIFIED, value=value.reading, reading=value.reading)
        return _decision(value, undecided, "The decision that was carried over no longer holds.", at)
    return None


def _holds_for(source: Value, value: Value) -> bool:
    """A chart may have been redrawn under its old caption, so being done with it does not hold."""
    is_done_chart = source.candidate.kind == Kind.CHART and source.status == Status.VERIFIED
    return not (value.change or value.doubt or value.candidate.repeats or is_done_chart)


def _is_blank(value: Value) -> bool:
    """As when all its decisions have been undone."""
    standing = value.untaught
    has_marks = standing.put_off or standing.first_reviewer or standing.value != standing.reading
    return standing.status == Status.UNVERIFIED and not has_marks


def _inherited(source: Value, reading: Candidate) -> Standing:
    """What the reviewer saw comes along too, so that a newer reading's open disagreement does."""
    assert source.decision
    standing = source.untaught
    return standing.model_copy(
        update={
            "value": _in_place_of(reading, standing.value).model_copy(update={"setup": _setup(reading, standing)}),
            "reading": standing.reading and _in_place_of(reading, standing.reading),
            "replaces": source.id if standing.public_id else None,
            "original": source.decision.original,
        }
    )


def _in_place_of(reading: Candidate, decided: Candidate) -> Candidate:
    """As decided, at its new anchor; and as it is now printed, unless the reviewer retyped the number."""
    reprinted = ("printed", "value", "range_end") if same_number(reading, decided, but_for_unit=True) else ()
    return decided.model_copy(update={field: getattr(reading, field) for field in (*_OF_ITS_PLACE, *reprinted)})


def _setup(reading: Candidate, standing: Standing) -> Setup:
    """What the reviewer said of each part holds until the document says something else of it."""
    seen = (standing.reading or standing.value).setup
    return reading.setup.model_copy(
        update={
            part: words for part, words in standing.value.setup if getattr(seen, part) == getattr(reading.setup, part)
        }
    )


def _decision(value: Value, standing: Standing, reason: str | None, at: datetime) -> Decision:
    previous = value.decision.hash if value.decision else None
    return Decision(
        action=Action.CARRY, reviewer=CARRIER, at=at, reason=reason, standing=standing, previous=previous
    ).sealed()
