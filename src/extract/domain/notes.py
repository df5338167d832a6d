"""What reviewers put on record that is no decision on one value. A note holds until it is retracted."""

from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from pydantic import field_validator

from extract.domain.catalogue import Evaluation, Model, Text
from extract.domain.digest import digest
from extract.domain.extraction import StatedDate
from extract.domain.record import Record

Name = Literal["model", "evaluation"]
Movable = Literal["model", "evaluation", "metric", "category", "condition", "family"]


class Signed(Record):
    reviewer: str
    at: datetime
    reason: str | None = None
    hash: str = ""
    """Given when the note is made and logged with it, so that fields added later do not change it."""

    def model_post_init(self, _context: Any) -> None:
        if not self.hash:
            vars(self)["hash"] = digest(self.model_dump(mode="json", exclude={"hash"}))

    @property
    def content(self) -> dict[str, object]:
        """What it says, whoever said it and when."""
        return self.model_dump(exclude={*Signed.model_fields, "edition"})


class Lesson(Signed):
    """A printed label means this entry of the catalogue. It holds for undecided values with that very label."""

    event: Literal["lesson"] = "lesson"
    label: str
    entry: Evaluation | Model
    what: Name
    instead_of: str | None
    """What the matcher made of the label. A value for which it found something else is left alone."""
    developer: str | None
    document: str | None
    """None for all the developer's documents, those to come included."""
    edition: str | None = None
    """One of that document's editions, by which it is found if its id changes."""

    @field_validator("entry", mode="before")
    @classmethod
    def _by_its_fields(cls, entry: object) -> object:
        """A model's fields would also pass for an evaluation's."""
        return Model(**entry) if isinstance(entry, dict) and "family" not in entry else entry


class Move(Signed):
    """A merge, or within one document a reassignment. It redirects values, and alters no decision on them."""

    event: Literal["move"] = "move"
    what: Movable
    source: str
    """The id of a model or evaluation, or a name within one. For `family`, the evaluation that changes family."""
    target: str
    document: str | None = None
    edition: str | None = None
    """One of that document's editions, by which it is found if its id changes."""
    evaluation: str | None = None
    """For a metric, category or condition: the evaluation within which it is merged."""
    ties: dict[str, str | bool | None]
    """The fields that a moved value takes."""


class Verdict(StrEnum):
    COMPLETE = "complete"
    NONE_REPORTED = "none reported"
    UNREADABLE = "unreadable"


class SignOff(Signed):
    """A reviewer has been through an edition for one family."""

    event: Literal["sign_off"] = "sign_off"
    sha256: str
    family: str
    verdict: Verdict


class Dismissal(Signed):
    """A failure needs no more attention. If the address fails anew, that shows again."""

    event: Literal["dismissal"] = "dismissal"
    address: str
    for_good: bool = False
    """A discovered address is no card: it is not fetched again, and its editions are set aside."""


class Filing(Signed):
    """These are editions of this document, wherever they were filed."""

    event: Literal["filing"] = "filing"
    editions: tuple[str, ...]
    document: str
    edition: str | None = None
    """One of that document's editions, by which it is found if its id changes."""


class Removal(Signed):
    """The document with these editions is no part of the dataset, and its verified values are withdrawn."""

    event: Literal["removal"] = "removal"
    editions: tuple[str, ...]
    document: str


class Ordering(Signed):
    """These editions came in this order, the oldest first, whatever their dates say."""

    event: Literal["ordering"] = "ordering"
    editions: tuple[str, ...]


class Confirmation(Signed):
    """A reviewer has checked an edition's facts. A field that is set overrules what was read."""

    event: Literal["confirmation"] = "confirmation"
    sha256: str
    title: Text | None = None
    published: StatedDate | None = None
    subjects: tuple[Text, ...] | None = None

    @property
    def changes(self) -> dict[str, object]:
        return self.model_dump(include={"title", "published", "subjects"}, exclude_none=True)


class Retraction(Signed):
    event: Literal["retraction"] = "retraction"
    note: str
    """The hash of the note that no longer holds."""


Note = Lesson | Move | SignOff | Dismissal | Filing | Ordering | Removal | Confirmation
