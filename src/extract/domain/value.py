"""A value in a workspace: the machine's latest reading of it, and the last decision on it."""

import hashlib
from datetime import datetime
from typing import Any, Literal

from extract.domain.candidate import Candidate, stable_id
from extract.domain.decision import Action, Change, Decision, Dispute, Standing, Status
from extract.domain.edition import Edition
from extract.domain.imported_row import ImportedRow
from extract.domain.names import name_key
from extract.domain.notes import Removal
from extract.domain.record import Record

NUMBER_FIELDS = ("value", "bound", "range_end", "denominator", "interval", "unit")
MEANING_FIELDS = ("model", "baseline", "evaluation", "labels")
_MOVABLE = {"model_id", "evaluation", "metric", "category", "conditions"}

SETUP_PARTS = {
    "version": "benchmark version",
    "judge": "judge",
    "attempts": "attack budget",
    "sample_size": "sample size",
}
"""The fields of `Setup`, and what people call them."""
NOT_DISCLOSED = "not disclosed"
"""In one of those fields: a reviewer has looked, and the document does not say. None means that nobody has looked."""


def stated(part: str | None) -> str | None:
    """The document's own words for a part of the setup, if it has any."""
    return None if part == NOT_DISCLOSED else part


def same_number(one: Candidate, other: Candidate, *, but_for_unit: bool = False) -> bool:
    """Whether both give one number: 0.5% is 0.50%. A result in words is the same if its words are."""
    same_words = one.value is not None or name_key(one.printed) == name_key(other.printed)
    fields = (field for field in NUMBER_FIELDS if not (but_for_unit and field == "unit"))
    return same_words and all(getattr(one, field) == getattr(other, field) for field in fields)


def own_public_id(candidate: Candidate) -> str:
    """The public id of a value that is first verified as this candidate."""
    return f"cl-{stable_id(candidate.sha256, candidate.id)}"


class Value(Record):
    """A value in one edition. It has a reading, a decision or both."""

    reading: Candidate | None = None
    is_unread: bool = False
    """Its edition has not been read into this database, so that the lack of a reading says nothing."""
    position: int | None = None
    """The reading's place in its edition."""
    decision: Decision | None = None
    heads: tuple[str, ...] = ()
    """The hashes of its last decisions, where clones that were merged had each decided on it."""
    entries: tuple[str, ...] = ()
    """The models and evaluations named by those of its decisions that have not been undone."""
    reissued: str | None = None
    """Its public id, where the one that was logged belongs to another value."""
    earlier: str | None = None
    """The id of its counterpart in the edition before."""
    change: Change | None = None
    doubt: str | None = None
    """Why that counterpart may be another value."""
    removed: bool = False
    """The next edition has no counterpart of it."""
    passed_on: bool = False
    """Its dispute has passed to its counterpart in a later edition."""
    taught: Candidate | None = None
    """The undecided candidate with the names that lessons give it, and without ids that the catalogue has lost."""
    moved: Candidate | None = None
    """The value where moves have put it, with the family and `restated` that follow from the catalogue."""
    series: str | None = None
    former_series: tuple[str, ...] = ()
    """The ids that its series would have without merges or aliases. They lead to the present one."""
    removal: Removal | None = None
    """Of its document."""
    notes: tuple[str, ...] = ()
    """The hashes of those lessons and moves."""

    @property
    def standing(self) -> Standing:
        """Where it stands: as decided, under lessons, reissues and removals."""
        standing = self.untaught
        derived: dict[str, object] = {"value": self.taught} if self.taught else {}
        if standing.public_id and self.reissued:
            derived["public_id"] = self.reissued
        if standing.public_id and self.removal:
            derived |= {"status": Status.REJECTED, "dispute": None}
        return standing.model_copy(update=derived) if derived else standing

    @property
    def untaught(self) -> Standing:
        """Where its decisions alone leave it. An undecided value follows the latest reading."""
        last = self.decision.standing if self.decision else None
        if last and (last.status != Status.UNVERIFIED or last.added_by or not self.reading):
            return last
        assert self.reading
        if last:
            return _read_anew(last, self.reading)
        return Standing(status=Status.UNVERIFIED, value=self.reading, reading=self.reading)

    @property
    def shown(self) -> Candidate:
        """The value as it is listed and exported. Decisions are made on `candidate`, so that a move can be undone."""
        return self.moved or self.candidate

    @property
    def is_offered(self) -> bool:
        """Whether the reader or a reviewer puts it forward."""
        return self.reading is not None or self.standing.added_by is not None

    @property
    def reading_hash(self) -> str:
        """A hash of what is proposed, which changes with a newer reading, a lesson or a move."""
        proposed = self.taught or self.reading
        said = proposed.model_dump_json(exclude={"suggestions", "basis", "series"}) if proposed else ""
        if self.moved and self.notes:
            said += self.moved.model_dump_json(include=_MOVABLE)
        return hashlib.sha256(said.encode()).hexdigest()[:16]

    @property
    def candidate(self) -> Candidate:
        """The value as decided, or as read while it is undecided."""
        if self.reading and not (self.decision or self.taught):  # the usual case, without building a standing
            return self.reading
        return self.standing.value

    @property
    def id(self) -> str:
        return (self.reading or self.candidate).id

    @property
    def status(self) -> Status:
        if not self.decision:
            return Status.UNVERIFIED
        return (self.standing if self.removal else self.decision.standing).status

    def next_decision(self, action: Action, standing: Standing, **fields: Any) -> Decision:
        """A sealed decision that follows all the last ones on this value, and leaves it in this standing."""
        previous, *others = self.heads or (self.decision.hash if self.decision else None,)
        standing = standing.model_copy(update={"change": self.change})
        return Decision(action=action, standing=standing, previous=previous, settles=others, **fields).sealed()

    def unread(self) -> "Value":
        """The value with only what the logs say of it."""
        return Value(decision=self.decision, heads=self.heads, entries=self.entries, reissued=self.reissued)

    @property
    def disagreements(self) -> tuple[str, ...]:
        """What a newer reading says that the reviewer has not seen. It is a task, and changes nothing."""
        decided, then, now = self.candidate, self.standing.reading, self.reading
        if self.status in (Status.UNVERIFIED, Status.REJECTED):
            return ()
        if now is None:
            return ("no longer found",) if then and not self.is_unread else ()
        return tuple(
            f"{field} now reads {_shown(getattr(now, field))}"
            for field in NUMBER_FIELDS + MEANING_FIELDS
            if getattr(now, field) not in (getattr(decided, field), getattr(then or decided, field))
        )


def _read_anew(last: Standing, reading: Candidate) -> Standing:
    """An undecided standing under a newer reading. Fixes stay; a first approval or a check stays only if it fits."""
    value = reading.model_copy(update=last.fixes)
    same = all(getattr(value, name) == getattr(last.value, name) for name in NUMBER_FIELDS + MEANING_FIELDS)
    lapsed = {} if same else {"first_reviewer": None, "checked": ()}
    return last.model_copy(update={"value": value, "reading": reading, **lapsed})


def _shown(field: object) -> str:
    return (", ".join(field) if isinstance(field, tuple) else "" if field is None else str(field)) or "nothing"


_OF_STANDING = (
    "status", "public_id", "dispute", "corrected_by", "replaces", "first_reviewer", "added_by", "put_off", "imported"
)  # fmt: skip


class Row(Candidate):
    """A value as the queue and the exports give it: flat, with its document and its standing."""

    document: str
    title: str | None
    developer: str | None
    published: str | None
    superseded: bool
    change: Change | None
    removed: bool = False
    status: Status
    public_id: str | None
    read_as: str | None
    """What the machine read, where a reviewer changed it."""
    dispute: Dispute | None
    corrected_by: Literal["reviewer", "developer"] | None
    replaces: str | None
    carried_from: str | None = None
    """The value of an earlier edition on which a person made the decision."""
    first_reviewer: str | None
    added_by: str | None
    put_off: bool
    decision: str | None
    reviewer: str | None
    decided_at: datetime | None
    reason: str | None
    imported: tuple[ImportedRow, ...] = ()

    @classmethod
    def of(cls, value: Value, edition: Edition) -> "Row":
        standing, decision = value.standing, value.decision
        read_as = standing.reading.printed if standing.reading else None
        removal = value.removal if value.removal and standing.status != value.untaught.status else None
        made = removal or (decision.original if decision else None)
        source = standing.original.id if standing.original else None
        return cls(
            **vars(value.moved or standing.value) | {"series": value.series},  # vars() is far quicker than dict()
            **{name: getattr(standing, name) for name in _OF_STANDING},
            document=edition.document,
            title=edition.facts.title,
            developer=edition.facts.developer,
            published=edition.facts.published,
            superseded=edition.superseded,
            change=value.change,
            removed=value.removed,
            carried_from=None if source == standing.value.id else source,
            read_as=None if read_as == standing.value.printed else read_as,
            decision=made.hash if made else None,
            reviewer=made.reviewer if made else None,
            decided_at=made.at if made else None,
            reason=removal.reason if removal else decision.reason if decision else None,
        )
