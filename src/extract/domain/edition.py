"""Where editions come from and which document they are of: the events of `sources/fetched.jsonl`."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field

from extract.domain.catalogue import ScopedId
from extract.domain.extraction import Facts
from extract.domain.record import Record

UNKNOWN = "unknown"
"""Stands for the developer in an id where nothing says who that is."""


class Overrides(Facts):
    """What the operator says of a file, whatever the file and `sources/` say."""

    document: ScopedId | None = None

    def under(self, later: "Overrides") -> Self:
        return self.model_copy(update=later.model_dump(exclude_defaults=True))


class FetchOutcome(StrEnum):
    ARCHIVED = "archived"
    UNCHANGED = "unchanged"
    """The address still gives the bytes that it gave last time."""
    GONE = "gone"
    BLOCKED = "blocked"
    NOT_A_DOCUMENT = "not_a_document"
    TOO_LARGE = "too_large"
    FAILED = "failed"


class Validators(Record):
    """What lets a server say "not modified" next time."""

    address: str
    """Where the redirects ended. They say nothing of the file at any other address."""
    etag: str | None = None
    last_modified: str | None = None


class Fetched(Record):
    """What an address gave."""

    event: Literal["fetched"] = "fetched"
    at: datetime
    address: str
    """A URL, or the absolute path of a file."""
    outcome: FetchOutcome
    sha256: str | None = None
    message: str | None = None
    overrides: Overrides = Overrides()
    validators: Validators | None = None


class Filed(Record):
    """Archived bytes were read, and are an edition of this document."""

    event: Literal["filed"] = "filed"
    at: datetime
    sha256: str
    document: str
    facts: Facts
    has_values: bool


class Unreadable(Record):
    event: Literal["unreadable"] = "unreadable"
    at: datetime
    sha256: str
    message: str
    fingerprint: str | None
    """Of the reading that refused the bytes. None where trying again may help, as after a time limit."""


FetchEvent = Annotated[Fetched | Filed | Unreadable, Field(discriminator="event")]


class Edition(Record):
    sha256: str
    document: str
    facts: Facts
    has_values: bool
    address: str
    """Where it was first seen."""
    number: int = 1
    """Its place among the document's editions, from 1."""
    current: bool = True


def in_order(as_seen: Iterable[Edition]) -> list[Edition]:
    """One document's editions, numbered by stated date and then by first sight.

    The current one is the last that has values, so that a "this card has moved" page supersedes nothing.
    """
    editions: list[Edition] = []
    for edition in as_seen:
        later = (place for place, other in enumerate(editions) if _plainly_before(edition.facts, other.facts))
        editions.insert(next(later, len(editions)), edition)
    current = next((edition for edition in reversed(editions) if edition.has_values), None)
    return [
        edition.model_copy(update={"number": number, "current": edition is (current or editions[-1])})
        for number, edition in enumerate(editions, 1)
    ]


def _plainly_before(one: Facts, other: Facts) -> bool:
    """Dates count only as far as both are stated: 2025-10 is neither before nor after 2025-10-15."""
    first, second = one.published or "", other.published or ""
    return first[: len(second)] < second[: len(first)]
