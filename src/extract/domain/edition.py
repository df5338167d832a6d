"""Where editions come from and which document they are of: the events of `sources/fetched.jsonl`."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field

from extract.domain.catalogue import ScopedId
from extract.domain.extraction import Facts
from extract.domain.notes import Removal
from extract.domain.record import Record
from extract.domain.sketch import Sketch

UNKNOWN = "unknown"
"""Stands for the developer in an id where nothing says who that is."""
STAND_IN = "imported:"
"""Starts the address of an edition that only holds imported rows whose documents the workspace lacks."""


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
    """Where the redirects ended, with a hash for its query. They say nothing of the file at any other address."""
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
    sketch: Sketch | None = None
    how: Literal["said", "found", "renamed", "kept"] = "said"
    """The operator named the document, or it was found; the whole document takes this id; only the facts are new."""
    beside: str | None = None
    """An edition that the document has already. It decides where this one goes, whatever becomes of the id."""
    held: bool = False
    """It does not resemble the document, and supersedes nothing until a reviewer agrees."""
    unlike: str | None = None
    """An edition at the same address or of the same title, which this one does not resemble."""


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
    sight: int = 1
    """The same, by first sight alone."""
    current: bool = True
    discovered: bool = False
    dismissed: bool = False
    held: bool = False
    """It was filed here without resembling the document, and no reviewer has agreed yet."""
    unlike: str | None = None
    """The document that its address or title pointed to, from which it was kept apart."""
    served_instead: bool = False
    """An address now serves it in place of the current edition, but it is ordered before that."""
    removal: Removal | None = None
    superseded: bool = False
    """The opposite of `current`, except that a removed document has no current edition."""
    confirmed_by: str | None = None
    """Who last checked its facts."""
    former_ids: tuple[str, ...] = ()
    former_facts: tuple[Facts, ...] = ()

    @property
    def counts(self) -> bool:
        """Whether it can supersede another edition: a "this card has moved" page cannot."""
        return self.has_values and not (self.dismissed or self.held or self.removal)

    @property
    def caveat(self) -> str | None:
        """What is unusual about how it is filed, and what a reviewer can do about it."""
        if self.removal:
            return f"removed by {self.removal.reviewer} (`remove --undo` brings it back)"
        if self.held and self.has_values:
            return (
                f"does not resemble the document, and is not current until `file-under {self.document} {self.document}`"
            )
        if self.served_instead:
            return "its address serves it now, but it is ordered before the current edition (`reorder` changes that)"
        if self.unlike:
            return f"a new document: it does not resemble {self.unlike} (`file-under` joins them)"
        return None

    @property
    def needs_attention(self) -> bool:
        return self.current or ((self.held or not self.has_values) and not (self.dismissed or self.removal))
