"""A value among its peers: the same series in other documents."""

from collections.abc import Iterable

from extract.domain.candidate import Candidate, Kind
from extract.domain.decision import Status
from extract.domain.selection import Selection
from extract.domain.series import NO_ALIASES, SeriesKey
from extract.domain.value import Row


def series_of(candidate: Candidate) -> SeriesKey:
    """The series by the value's own words, whatever aliases and merges make of it."""
    return SeriesKey.of(candidate, None, NO_ALIASES, candidate.baseline)


def of_same_evaluation(candidate: Candidate) -> Selection:
    kept = tuple(status for status in Status if status != Status.REJECTED)
    return Selection(evaluation_id=candidate.evaluation or "", kind=Kind.RESULT, statuses=kept, repeats=False)


def peers(row: Row, others: Iterable[Row]) -> tuple[list[Row], list[Row]]:
    """What other documents give for the same model, and for other models; by date, never by value."""
    same = [each for each in others if each.document != row.document and each.series == row.series]
    same.sort(key=lambda each: each.published or "")
    restatements = [each for each in same if row.model_id and each.model_id == row.model_id]
    return restatements, [each for each in same if each not in restatements]
