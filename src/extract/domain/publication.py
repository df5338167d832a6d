"""What curators say of the published dataset: `sources/publishing.yaml` and `sources/tradeoffs.yaml`."""

from typing import Annotated, Self

from pydantic import StringConstraints, model_validator

from extract.domain.candidate import Candidate
from extract.domain.catalogue import Address, Scoped, ScopedId, Text
from extract.domain.names import name_key
from extract.domain.record import Record


class Licence(Record):
    id: Annotated[str, StringConstraints(pattern=r"^[-\w.]+$")]
    name: Text
    address: Address


class Publishing(Record):
    title: Text = "System card ledger"
    publisher: Text | None = None
    address: Address | None = None
    """Where the published folder is hosted."""
    report_to: Annotated[str, StringConstraints(pattern=r"^(https?://|mailto:)\S+$")] | None = None
    licence: Licence = Licence(id="CC-BY-4.0", name="CC BY 4.0", address="https://creativecommons.org/licenses/by/4.0/")
    crops: bool = True
    """Whether a value's page shows a picture of its place in the document."""


class TradeoffSide(Record):
    """An evaluation's values, or only those of one metric or category."""

    evaluation: ScopedId
    metric: Text | None = None
    category: Text | None = None

    def covers(self, value: Candidate) -> bool:
        names = ((self.metric, value.metric), (self.category, value.category))
        return value.evaluation == self.evaluation and all(
            name_key(wanted) == name_key(found or "") for wanted, found in names if wanted
        )


class Tradeoff(Scoped):
    """One developer's measure of harmful compliance, and the measure of over-refusal to be read beside it."""

    name: Text
    harmful: TradeoffSide
    benign: TradeoffSide

    @model_validator(mode="after")
    def _within_one_developer(self) -> Self:
        if any(not side.evaluation.startswith(f"{self.developer}/") for side in (self.harmful, self.benign)):
            raise ValueError(f"both sides must be evaluations of {self.developer}")
        if self.harmful == self.benign:
            raise ValueError("its two sides are the same")
        return self
