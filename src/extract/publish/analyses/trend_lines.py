"""Which values of a series may be joined by a line, and what that assumes."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import filterfalse
from typing import NamedTuple

from extract.domain.names import name_key
from extract.domain.value import Row, same_number, stated
from extract.publish.ledger import PublishedLedger, grouped
from extract.review.series import is_measured


class Role(StrEnum):
    OWN = "own"
    RESTATEMENT = "restatement"
    RIVAL = "rival"
    """For a model of another developer, or of no known one."""


class Continuity(StrEnum):
    SAME = "same test"
    """One document gives both values, or both documents state the same version."""
    ASSUMED = "test assumed unchanged"
    CHANGED = "test changed"


class Join(NamedTuple):
    earlier: Row
    later: Row
    continuity: Continuity


def role_of(row: Row) -> Role:
    if row.restated is None:
        return Role.OWN if row.developer and row.model_developer == row.developer else Role.RIVAL
    return Role.RESTATEMENT if row.restated else Role.OWN


def model_of(row: Row) -> str:
    return row.model_id or name_key(row.model or "")


def series_key(row: Row) -> str:
    return row.series or ""


def is_exact(row: Row) -> bool:
    """Whether the value is one number, and not words, a bound or a range."""
    return row.value is not None and row.range_end is None and row.bound in (None, "~")


def in_time(row: Row) -> tuple[str, str]:
    return row.published or "", row.document


def definition_of(row: Row, ledger: PublishedLedger) -> int:
    """How many documents, up to this value's own, say that its test changed."""
    changed = {in_time(change) for change in ledger.test_changes if change.evaluation == row.evaluation}
    return sum(when <= in_time(row) for when in changed)


def joins(rows: Iterable[Row], ledger: PublishedLedger) -> list[Join]:
    """Among models' own current numbers, each with that of the nearest forebear in its series."""
    own = (row for row in rows if row.evaluation and role_of(row) == Role.OWN and not row.superseded and is_exact(row))
    found = []
    for series in grouped(own, series_key).values():
        line = sorted(unambiguous(series), key=lambda row: (ledger.model_order(row), in_time(row)))
        latest: dict[str | None, Row] = {}
        for row in line:
            before = next((latest[id_] for id_ in ledger.timeline.lineage(row.model_id) if id_ in latest), None)
            # Nobody can tell which changes of the test lie between an undated document and another.
            if before and ((before.published and row.published) or before.document == row.document):
                found.append(Join(before, row, continuity(before, row, ledger)))
            latest[row.model_id] = row
    return found


def unambiguous(series: Iterable[Row]) -> list[Row]:
    """The values of a series, one for each edition and model. None where an edition prints two different numbers."""
    groups = grouped(series, lambda row: (row.sha256, model_of(row))).values()
    twins = (list(filterfalse(is_measured, rows)) or rows for rows in groups)
    return [first for first, *others in twins if all(same_number(first, other) for other in others)]


def continuity(one: Row, other: Row, ledger: PublishedLedger) -> Continuity:
    versions = [name_key(version) for row in (one, other) if (version := stated(row.setup.version))]
    if len(set(versions)) > 1 or definition_of(one, ledger) != definition_of(other, ledger):
        return Continuity.CHANGED
    return Continuity.SAME if one.document == other.document or len(versions) == 2 else Continuity.ASSUMED
