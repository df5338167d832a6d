"""What a value takes from the others of its edition, and whether it is among them already."""

from collections.abc import Iterable, Sequence

from extract.domain.candidate import Candidate, Given, Kind, Origin
from extract.domain.decision import Status
from extract.domain.geometry import Box
from extract.domain.value import Value, same_number
from extract.review.series import series_of


def family_near(section: str, placed: Sequence[tuple[str, str | None]]) -> str | None:
    """The one family under the nearest heading that has any, if it is only one. `placed` has sections' families."""
    headings = section.split(" > ") if section else []
    # A whole chapter is too mixed to speak for one of its sections.
    for depth in range(len(headings), 1 if headings[1:] else 0, -1):
        if near := {family for its, family in placed if family and its.split(" > ")[:depth] == headings[:depth]}:
            return near.pop() if len(near) == 1 else None
    return None


def copies_of(added: Candidate, values: Iterable[Value]) -> list[Value]:
    """The values, rejected ones aside, that are the same result as one that a reviewer adds."""
    standing = (
        each for each in values if each.status != Status.REJECTED and (each.is_offered or each.standing.public_id)
    )
    return [each for each in standing if added.kind == each.candidate.kind == Kind.RESULT and _is_copy(added, each)]


def stands_at(candidate: Candidate, page: int | None, box: Box | None) -> bool:
    """Whether the candidate's box is mostly within this one, or the other way round."""
    own = candidate.bbox
    return bool(own and box and candidate.page == page and own.shared_area(box) > min(own.area, box.area) / 2)


def has_digits_of(added: Candidate, known: Candidate) -> bool:
    return added.value == known.value if added.value is not None else same_number(added, known)


def _is_copy(added: Candidate, value: Value) -> bool:
    known, is_here = value.shown, stands_at(value.shown, added.page, added.bbox)
    has_number = any(has_digits_of(added, each) for each in (known, value.reading or known))
    # What the reviewer left out is taken to agree, but a box elsewhere may be another row's equal number.
    parts = ("metric", "unit", *(("category", "conditions") if is_here or not added.bbox else ()))
    filled = added.model_copy(update={name: getattr(known, name) for name in parts if not getattr(added, name)})
    is_same_model = added.model_id == known.model_id
    is_same_result = is_same_model and series_of(filled) == series_of(known)
    if not is_here:
        return has_number and is_same_result and not added.secondary
    if known.given == Given.FIGURE or (added.given == Given.FIGURE and not has_number):
        return is_same_result  # one box may hold many bars, and two estimates of one bar differ
    return has_number and (is_same_model or known.origin != Origin.PROSE)  # a sentence's number may serve two models
