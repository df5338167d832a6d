"""What a reviewer asks for, and what came of it."""

from typing import Literal

from pydantic import Field

from extract.domain.catalogue import Text
from extract.domain.decision import Action, Amendment, Decision
from extract.domain.flags import Flag
from extract.domain.notes import Lesson, Name, Note
from extract.domain.quantity import Bound, Direction, Unit
from extract.domain.record import Record
from extract.domain.value import Value

Reach = Literal["document", "developer"]


class Edits(Record):
    """Fields to change. None leaves a field as it is; an empty text clears it."""

    value: str | None = None
    """As printed, with any bound, unit mark and interval."""
    bound: Bound | Literal[""] | None = None
    """For one that the document gives in words, as in "up to 25%"."""
    unit: Unit | None = None
    direction: Direction | None = None
    model: Text | None = None
    """An id or a name in the catalogue; with `accept_names`, also a new name. Likewise `evaluation`."""
    evaluation: Text | None = None
    baseline: str | None = None
    metric: str | None = None
    category: str | None = None
    conditions: tuple[str, ...] | None = None
    labels: tuple[str, ...] | None = None
    restated: bool | None = None
    version: str | None = None
    """The document's words for this part of the setup, or "not disclosed". Likewise the next three."""
    judge: str | None = None
    attempts: str | None = None
    sample_size: str | None = None

    def __bool__(self) -> bool:
        return any(field is not None for field in vars(self).values())


class Intent(Record):
    """What is to be done, apart from who does it and to which values."""

    action: Action
    reason: str | None = None
    evidence: str | None = None
    edits: Edits = Edits()
    accept_names: bool = False
    accept_range: bool = False
    """A typed number that lies outside what its unit or its column allows is really printed so."""
    checked: tuple[Flag, ...] = ()
    """With `fix`: the flags that the reviewer has looked into, and found nothing wrong."""
    new_names: tuple[Name, ...] = ()
    """Like `accept_names`, for only these. With `fix`, one that the edits do not give is taken as printed."""
    family: str | None = None
    """Of an evaluation that is added."""
    teach: Reach | None = None
    """With `fix`: the model or evaluation also goes to every undecided value with the same label, this far."""
    by_developer: bool = False
    """The correction is the developer's own, not one of our reading."""


class Request(Intent):
    ids: tuple[str, ...]
    """Of values or tables, whole or as a unique prefix; or public ids."""
    reviewer: Text
    include_flagged: bool = False
    seen: dict[str, str | None] | None = None
    """For each value on the reviewer's screen, the hash of its last decision then. If one differs, all is refused."""
    seen_readings: dict[str, str] = Field(default_factory=dict)
    """Likewise their `Value.reading_hash`, which tells if one was read again or taught meanwhile."""


class Receipt(Record):
    decisions: tuple[Decision, ...]
    amendments: tuple[Amendment, ...]
    lesson: Lesson | None = None
    left_flagged: tuple[Value, ...] = ()
    """Values of an approved table that need a look of their own."""
    unchanged: tuple[Value, ...]
    """Values that stood as asked already."""
    retracted: tuple[Note, ...] = ()
