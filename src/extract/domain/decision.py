"""What reviewers put on record: the events of `review/decisions.jsonl`."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from extract.domain.candidate import Candidate
from extract.domain.catalogue import Catalogue, Evaluation, Model
from extract.domain.digest import digest
from extract.domain.flags import Flag
from extract.domain.imported_row import ImportedRow
from extract.domain.notes import Name, Note, Retraction
from extract.domain.record import Record

Change = Literal["new", "changed"]
_UNEXPLAINED = {name: Candidate.model_fields[name].default for name in ("basis", "suggestions")}


class Status(StrEnum):
    UNVERIFIED = "unverified"
    VERIFIED = "verified"
    DISPUTED = "disputed"
    CORRECTED = "corrected"
    REJECTED = "rejected"


ACCEPTED = (Status.VERIFIED, Status.CORRECTED)
"""In the dataset, and not in dispute."""


class Action(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"
    DISPUTE = "dispute"
    CORRECT = "correct"
    UNDO = "undo"
    FIX = "fix"
    """Set fields of an undecided candidate, which stays undecided."""
    PUT_OFF = "put off"
    ADD = "add"
    IMPORT = "import"
    """Keep an imported row with a value, and leave its status as it is."""
    CARRY = "carry over"
    """No person's act: a decision on the same value in an earlier edition holds here too."""
    MERGE = "merge"
    """No person's act, and never logged: the dispute that stands where two clones decided differently."""


CARRIER = "cardledger"
"""Stands for the reviewer in a decision that no person made."""


class Resolution(StrEnum):
    """What became of a disputed value."""

    UPHELD = "upheld"
    CORRECTED = "corrected"
    WITHDRAWN = "withdrawn"


class Dispute(Record):
    reason: str
    evidence: str | None = None
    raised_by: str


class Original(Record):
    """A decision that a person made, as it is cited where it was carried over."""

    hash: str
    id: str
    """Of the value on which it was made; `sha256` is that value's edition."""
    sha256: str
    reviewer: str
    at: datetime


class Standing(Record):
    """Where a decision leaves a value. An undo puts an earlier standing back whole."""

    status: Status
    value: Candidate
    """The whole value as decided, so that no later reader can alter it."""
    reading: Candidate | None
    """What the machine read at the time; None if it no longer found the value."""
    public_id: str | None = None
    """Given when a result is first verified."""
    dispute: Dispute | None = None
    corrected_by: Literal["reviewer", "developer"] | None = None
    replaces: str | None = None
    """The id of this value in an earlier edition."""
    first_reviewer: str | None = None
    """Who approved it first, where the workspace demands two reviewers."""
    added_by: str | None = None
    put_off: bool = False
    checked: tuple[Flag, ...] = ()
    """The flags of an undecided value that a reviewer has looked into, and found nothing wrong."""
    named_by_hand: tuple[Name, ...] = ()
    """Which of its names a reviewer has chosen, so that no lesson overrules them."""
    restated_by_hand: bool = False
    spared: tuple[str, ...] = ()
    """The hashes of the moves that a reviewer has overruled for this value."""
    change: Change | None = None
    """How it differed from the edition before, for a clone that lacks the files to compare."""
    imported: tuple[ImportedRow, ...] = ()
    original: Original | None = None
    """The decision in an earlier edition on which this standing rests, until a person gives a verdict here."""

    def unexplained(self) -> Self:
        """The standing without the machine's basis and suggestions, which reading the edition gives again."""
        reading = self.reading and self.reading.model_copy(update=_UNEXPLAINED)
        return self.model_copy(update={"value": self.value.model_copy(update=_UNEXPLAINED), "reading": reading})

    def differences_from(self, other: Candidate | None) -> dict[str, Any]:
        """The fields in which the value differs from another account of it, the machine's explanation aside."""
        fields = vars(self.value).items() if other else ()
        return {name: field for name, field in fields if name not in _UNEXPLAINED and field != getattr(other, name)}

    @property
    def fixes(self) -> dict[str, Any]:
        """The fields that reviewers have set to something other than what the machine read."""
        return {} if self.reading and vars(self.value) == vars(self.reading) else self.differences_from(self.reading)


class Decision(Record):
    event: Literal["decision"] = "decision"
    action: Action
    reviewer: str
    at: datetime
    reason: str | None = None
    resolution: Resolution | None = None
    standing: Standing
    previous: str | None
    """The hash of the last decision on this value."""
    settles: tuple[str, ...] = ()
    """The hashes of other last decisions, where clones that were merged had each decided on it."""
    submission: str | None = None
    """A hash of the request, by which the same one is known if it comes again."""
    hash: str = ""

    @property
    def id(self) -> str:
        return self.standing.value.id

    @property
    def follows(self) -> tuple[str, ...]:
        return (self.previous, *self.settles) if self.previous else ()

    @property
    def original(self) -> Original:
        """The person's decision that this is, or that it carries over."""
        if self.action == Action.CARRY and self.standing.original:
            return self.standing.original
        sha256 = self.standing.value.sha256
        return Original(hash=self.hash, id=self.id, sha256=sha256, reviewer=self.reviewer, at=self.at)

    def brief(self) -> dict[str, Any]:
        """As JSON data without nulls and defaults, which is what is logged. So no default may ever change."""
        return {"event": self.event, **self.model_dump(mode="json", exclude_defaults=True, exclude_none=True)}

    def sealed(self) -> Self:
        """The decision as it is to be logged, with its hash."""
        bare = self.model_copy(update={"standing": self.standing.unexplained(), "hash": ""})
        return bare.model_copy(update={"hash": digest(bare.brief())})


class NewModel(Record):
    event: Literal["new_model"] = "new_model"
    reviewer: str
    at: datetime
    entry: Model


class NewEvaluation(Record):
    event: Literal["new_evaluation"] = "new_evaluation"
    reviewer: str
    at: datetime
    entry: Evaluation


Amendment = NewModel | NewEvaluation
"""A reviewer's change to the catalogue."""
ReviewEvent = Annotated[Decision | Amendment | Note | Retraction, Field(discriminator="event")]


def amended(catalogue: Catalogue, amendments: list[Amendment]) -> Catalogue:
    """The catalogue with reviewers' entries. A curator who writes one of those ids into `sources/` takes it over."""
    models = {model.id: model for model in catalogue.models}
    evaluations = {evaluation.id: evaluation for evaluation in catalogue.evaluations}
    for amendment in amendments:
        if isinstance(amendment, NewModel):
            models.setdefault(amendment.entry.id, amendment.entry)
        else:
            evaluations.setdefault(amendment.entry.id, amendment.entry)
    return catalogue.model_copy(update={"models": tuple(models.values()), "evaluations": tuple(evaluations.values())})
