"""A value in a workspace: the machine's latest reading of it, and the last decision on it."""

import hashlib
from datetime import datetime
from typing import Literal

from extract.domain.candidate import Candidate
from extract.domain.decision import Decision, Dispute, Standing, Status
from extract.domain.edition import Edition
from extract.domain.names import name_key
from extract.domain.record import Record

Change = Literal["new", "changed"]

NUMBER_FIELDS = ("value", "bound", "range_end", "denominator", "interval", "unit")
MEANING_FIELDS = ("model", "baseline", "evaluation", "labels")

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
    """0.5% reprinted as 0.50% is the same. A result in words is the same if its words are."""
    same_words = one.value is not None or name_key(one.printed) == name_key(other.printed)
    fields = (field for field in NUMBER_FIELDS if not (but_for_unit and field == "unit"))
    return same_words and all(getattr(one, field) == getattr(other, field) for field in fields)


class Value(Record):
    """It has a reading, a decision or both."""

    reading: Candidate | None = None
    position: int | None = None
    """The reading's place in its edition."""
    decision: Decision | None = None
    earlier: str | None = None
    """The id of its counterpart in the edition before."""
    change: Change | None = None
    doubt: str | None = None
    """Why that counterpart may be another value."""
    removed: bool = False
    """The next edition has no counterpart of it."""
    taught: Candidate | None = None
    """The undecided candidate with the names that lessons give it."""
    moved: Candidate | None = None
    """The value where merges and reassignments have put it."""
    notes: tuple[str, ...] = ()
    """The hashes of those lessons and moves."""

    @property
    def standing(self) -> Standing:
        return self.untaught.model_copy(update={"value": self.taught}) if self.taught else self.untaught

    @property
    def untaught(self) -> Standing:
        last = self.decision.standing if self.decision else None
        if last and (last.status != Status.UNVERIFIED or last.added_by or self.reading in (None, last.reading)):
            return last
        assert self.reading
        if last:
            return _carried_over(last, self.reading)
        return Standing(status=Status.UNVERIFIED, value=self.reading, reading=self.reading)

    @property
    def shown(self) -> Candidate:
        """As it is listed and exported. Decisions are made on `candidate`, so that a move can be undone."""
        return self.moved or self.candidate

    @property
    def is_offered(self) -> bool:
        """Whether the reader or a reviewer puts it forward."""
        return self.reading is not None or self.standing.added_by is not None

    @property
    def reading_hash(self) -> str:
        """Differs once a newer reading or a lesson has changed what is proposed."""
        proposed = self.taught or self.reading
        said = proposed.model_dump_json(exclude={"suggestions", "basis"}) if proposed else ""
        return hashlib.sha256(said.encode()).hexdigest()[:16]

    @property
    def candidate(self) -> Candidate:
        """As decided, or as read while it is undecided."""
        if self.reading and not (self.decision or self.taught):  # the usual case, without building a standing
            return self.reading
        return self.standing.value

    @property
    def id(self) -> str:
        return self.candidate.id

    @property
    def status(self) -> Status:
        return self.decision.standing.status if self.decision else Status.UNVERIFIED

    @property
    def disagreements(self) -> tuple[str, ...]:
        """Where a newer reading says something that the reviewer has not seen: a task, never a change."""
        decided, then, now = self.candidate, self.standing.reading, self.reading
        if self.status in (Status.UNVERIFIED, Status.REJECTED):
            return ()
        if now is None:
            return ("no longer found",) if then else ()
        return tuple(
            f"{field} now reads {_shown(getattr(now, field))}"
            for field in NUMBER_FIELDS + MEANING_FIELDS
            if getattr(now, field) not in (getattr(decided, field), getattr(then or decided, field))
        )


def _carried_over(last: Standing, reading: Candidate) -> Standing:
    """A reviewer's fixes to an undecided value outlive a newer reading. A first approval does only if it still fits."""
    fixes = {name: field for name, field in last.value if last.reading and field != getattr(last.reading, name)}
    value = reading.model_copy(update=fixes)
    same = all(getattr(value, name) == getattr(last.value, name) for name in NUMBER_FIELDS + MEANING_FIELDS)
    first_reviewer = last.first_reviewer if same else None
    return last.model_copy(update={"value": value, "reading": reading, "first_reviewer": first_reviewer})


def _shown(field: object) -> str:
    return (", ".join(field) if isinstance(field, tuple) else "" if field is None else str(field)) or "nothing"


_OF_STANDING = Standing.model_fields.keys() - {"value", "reading", "named_by_hand", "original"}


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

    @classmethod
    def of(cls, value: Value, edition: Edition) -> "Row":
        standing, decision = value.standing, value.decision
        read_as = standing.reading.printed if standing.reading else None
        made = decision.original if decision else None
        return cls(
            **vars(value.moved or standing.value),  # many times quicker than dict(), and an export makes every row
            **{name: getattr(standing, name) for name in _OF_STANDING},
            document=edition.document,
            title=edition.facts.title,
            developer=edition.facts.developer,
            published=edition.facts.published,
            superseded=not edition.current,
            change=value.change,
            removed=value.removed,
            carried_from=standing.original.id if standing.original else None,
            read_as=None if read_as == standing.value.printed else read_as,
            decision=made.hash if made else None,
            reviewer=made.reviewer if made else None,
            decided_at=made.at if made else None,
            reason=decision.reason if decision else None,
        )
