"""Which of a workspace's values are meant."""

from extract.domain.candidate import Kind, Origin
from extract.domain.decision import Status
from extract.domain.flags import Flag
from extract.domain.record import Record


class Selection(Record):
    """Every field narrows; the defaults are all values of current editions."""

    statuses: tuple[Status, ...] = tuple(Status)
    kind: Kind | None = None
    once_verified: bool = False
    in_dispute: bool = False
    """Only values with an open dispute. An undecided one may have inherited it from an earlier edition."""
    recheck: bool = False
    """Only decided values with which a newer reading disagrees."""
    superseded: bool = False
    """Also the values of editions that are not current."""
    once: bool = False
    """Without the superseded copies of a value that a later edition's copy stands for."""
    repeats: bool = True
    """Also sentences that repeat a table value, for as long as that is undecided."""
    without_families: frozenset[str] = frozenset()
    document: str | None = None
    edition: str | None = None
    developer: str | None = None
    family: str | None = None
    evaluation: str | None = None
    evaluation_id: str | None = None
    series: str | None = None
    models_and_series: tuple[tuple[str, str], ...] | None = None
    """Pairs of ids, one of which a value must have."""
    model: str | None = None
    """Like `evaluation` and `search`, a part of the name or id, in any case."""
    search: str | None = None
    table: str | None = None
    screen: str | None = None
    section: str | None = None
    """With its subsections."""
    page: int | None = None
    origin: Origin | None = None
    flag: Flag | None = None
    flagged: bool | None = None
    put_off: bool | None = None
    open_to: str | None = None
    """Without the values that this reviewer has approved, and that wait for a second."""
    limit: int | None = None
