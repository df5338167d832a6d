"""What reviewers put on record: the events of `review/decisions.jsonl`."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field

from extract.domain.candidate import Candidate
from extract.domain.catalogue import Catalogue, Evaluation, Model
from extract.domain.digest import digest
from extract.domain.notes import Name, Note, Retraction
from extract.domain.record import Record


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
    CARRY = "carry over"
    """No person's act: a decision on the same value in an earlier edition holds here too."""


CARRIER = "cardledger"
"""Stands for the reviewer where a decision is carried over."""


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
    named_by_hand: tuple[Name, ...] = ()
    """Which of its names a reviewer has chosen, so that no lesson overrules them."""
    original: Original | None = None
    """The decision in an earlier edition on which this standing rests, until a person gives a verdict here."""

    @property
    def predecessor(self) -> str | None:
        return self.replaces or (self.original.id if self.original else None)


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
    submission: str | None = None
    """A hash of the request, by which the same one is known if it comes again."""
    hash: str = ""

    @property
    def id(self) -> str:
        return self.standing.value.id

    @property
    def original(self) -> Original:
        """The person's decision that this is, or that it carries over."""
        if self.action == Action.CARRY and self.standing.original:
            return self.standing.original
        sha256 = self.standing.value.sha256
        return Original(hash=self.hash, id=self.id, sha256=sha256, reviewer=self.reviewer, at=self.at)

    def sealed(self) -> Self:
        return self.model_copy(update={"hash": digest(self.model_dump(mode="json", exclude={"hash"}))})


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
