"""How ingestion and review stand."""

from datetime import datetime
from enum import StrEnum

from extract.domain.decision import Status
from extract.domain.edition import Edition
from extract.domain.extraction import Notice
from extract.domain.record import Record


class Result(StrEnum):
    NEW = "new"
    REVISED = "revised"
    READ_AGAIN = "read again"
    NO_VALUES = "no values"
    UNCHANGED = "unchanged"
    FAILED = "failed"


class Outcome(Record):
    """What one run made of one address."""

    address: str
    result: Result
    sha256: str | None = None
    document: str | None = None
    message: str = ""


class Run(Record):
    started: datetime
    seconds: float
    results: dict[Result, int]


class Failure(Record):
    """An address whose latest fetch gave nothing that could be read."""

    address: str
    at: datetime
    outcome: str
    message: str


class Tally(Record):
    """An edition's values of one family."""

    waiting: int = 0
    accepted: int = 0


class Progress(Record):
    edition: Edition
    read: bool
    """False until the edition has been read into this database."""
    counts: dict[Status, int]
    """Undecided values of untracked families are not among these, but in `untracked`."""
    untracked: int
    repeats: int
    """How many of the unverified ones are sentences that repeat a table value."""
    flagged: int
    rechecks: int
    notices: tuple[Notice, ...]
