"""What a reviewer takes in at one look: a table, a chart, or a section's sentences."""

from extract.domain.candidate import Candidate, Kind, Origin, stable_id
from extract.domain.record import Record


def screen_of(candidate: Candidate) -> str:
    if candidate.table:
        return candidate.table
    if candidate.kind == Kind.CHART:
        return candidate.id
    if candidate.origin == Origin.REVIEWER:
        return stable_id(candidate.sha256, "screen", candidate.page, "added")
    return stable_id(candidate.sha256, "screen", None, candidate.section)


class Screen(Record):
    """The counts are of the values that were asked for; `size` is of all."""

    id: str
    sha256: str
    page: int | None
    shape: str
    """`table`, `chart`, `sentences` or `added`."""
    section: str
    context: str
    families: tuple[str, ...]
    size: int
    count: int
    flagged: int
    changed: int
    put_off: int
    tasks: int
    waiting: int
