"""Where editions come from and which document they are of: the events of `sources/fetched.jsonl`."""

from collections.abc import Iterable, Sequence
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
    LISTED = "listed"
    """An index was read, and lists cards. It is not archived."""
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


class Discovered(Record):
    """An index of this developer's led to a card. The address comes from outside: it is never fetched as typed."""

    event: Literal["discovered"] = "discovered"
    at: datetime
    address: str
    developer: str
    title: str
    """The words of its link, if any."""
    via: str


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


FetchEvent = Annotated[Discovered | Fetched | Filed | Unreadable, Field(discriminator="event")]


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
    discovered: bool = False
    dismissed: bool = False

    @property
    def counts(self) -> bool:
        """Whether it can supersede another: a "this card has moved" page does not."""
        return self.has_values and not self.dismissed

    @property
    def needs_attention(self) -> bool:
        return self.current or not (self.has_values or self.dismissed)


def in_order(as_seen: Iterable[Edition], orderings: Iterable[Sequence[str]] = ()) -> list[Edition]:
    """One document's editions, numbered by stated date and then by first sight. The last that counts is current.

    Each of the reviewers' orderings deals its editions anew among the places that they hold.
    """
    editions: list[Edition] = []
    for edition in as_seen:
        later = (place for place, other in enumerate(editions) if _plainly_before(edition.facts, other.facts))
        editions.insert(next(later, len(editions)), edition)
    for hashes in orderings:
        dealt = iter([edition for sha256 in hashes for edition in editions if edition.sha256 == sha256])
        editions = [next(dealt) if edition.sha256 in hashes else edition for edition in editions]
    eligible = [each for each in editions if each.counts] or [each for each in editions if not each.dismissed]
    return [
        edition.model_copy(update={"number": number, "current": [edition] == eligible[-1:]})
        for number, edition in enumerate(editions, 1)
    ]


def _plainly_before(one: Facts, other: Facts) -> bool:
    """Dates count only as far as both are stated: 2025-10 is neither before nor after 2025-10-15."""
    first, second = one.published or "", other.published or ""
    return first[: len(second)] < second[: len(first)]
