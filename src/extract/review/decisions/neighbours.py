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


def _is_copy(added: Candidate, value: Value) -> bool:
    known, is_same_model = value.shown, added.model_id == value.shown.model_id
    accounts = (known, value.reading or known)
    has_number = any(_has_digits_of(added, each) for each in accounts)
    if not stands_at(known, added.page, added.bbox):
        return has_number and is_same_model and not added.secondary and _is_same_series(added, known)
    if Given.FIGURE in (added.given, known.given) and not has_number:
        return is_same_model and _is_same_series(added, known)
    # One box may hold several bars of one length, and one number in a sentence may serve two models.
    is_shared = known.origin == Origin.PROSE or added.given == known.given == Given.FIGURE
    return (
        has_number
        and (is_same_model or not is_shared)
        and (known.given != Given.FIGURE or _is_same_series(added, known))
    )


def _has_digits_of(added: Candidate, known: Candidate) -> bool:
    return added.value == known.value if added.value is not None else same_number(added, known)


def _is_same_series(added: Candidate, known: Candidate) -> bool:
    """Whatever the reviewer left out is taken to agree."""
    unsaid = {
        name: getattr(known, name) for name in ("metric", "category", "conditions", "unit") if not getattr(added, name)
    }
    return series_of(added.model_copy(update=unsaid)) == series_of(known)
