"""How ingestion and review stand."""

from datetime import datetime
from enum import StrEnum

from pydantic import Field

from extract.domain.decision import Status
from extract.domain.edition import Edition, FetchOutcome
from extract.domain.extraction import Notice
from extract.domain.notes import Verdict
from extract.domain.record import Record


class Result(StrEnum):
    NEW = "new"
    REVISED = "revised"
    READ_AGAIN = "read again"
    NO_VALUES = "no values"
    UNCHANGED = "unchanged"
    SEARCHED = "searched"
    """An index."""
    BLOCKED = "blocked"
    GONE = "gone"
    NOT_A_DOCUMENT = "not a document"
    TOO_LARGE = "too large"
    FAILED = "failed"

    @classmethod
    def of(cls, outcome: FetchOutcome) -> "Result":
        """The result of a fetch that gave nothing to read."""
        return cls.SEARCHED if outcome == FetchOutcome.LISTED else cls[outcome.name]

    @property
    def is_failure(self) -> bool:
        return self in (Result.BLOCKED, Result.GONE, Result.NOT_A_DOCUMENT, Result.TOO_LARGE, Result.FAILED)


class Outcome(Record):
    """What one run made of one address."""

    address: str
    result: Result
    sha256: str | None = None
    document: str | None = None
    message: str = ""
    discovered: bool = False


class Run(Record):
    started: datetime
    seconds: float
    results: dict[Result, int]
    failing: dict[str, int] = Field(default_factory=dict)
    """For each address that failed when it was last tried, in how many runs in a row."""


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
    """Undecided values of untracked families are not among these, but in `untracked`; nor are decided tasks."""
    untracked: int
    repeats: int
    """How many of the unverified ones are sentences that repeat a table value."""
    flagged: int
    rechecks: int
    notices: tuple[Notice, ...]
    tasks_done: int = 0
    sign_offs: dict[str, Verdict] = Field(default_factory=dict)
    """By family, those that still hold."""
    signed_off: bool = False
    """For every tracked family."""
