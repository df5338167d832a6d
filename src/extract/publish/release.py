"""A release, and what it is made from."""

from dataclasses import dataclass
from datetime import date, datetime

from pydantic import Field

from extract.domain.publication import Publishing
from extract.domain.record import Record
from extract.publish.analyses.tradeoffs import TradeoffTable
from extract.publish.changelog import Change
from extract.publish.findings import Finding
from extract.publish.ledger import PublishedLedger

METHODOLOGY = "2"
"""Raise it with any change to the rules that the methodology page states."""


class Release(Record):
    """The contents of a release's `release.json`."""

    number: int
    created: datetime
    data_date: date | None
    methodology: str
    citation: str
    values: int
    unverified: int
    summary: str
    fingerprint: str
    """A hash of all that the release was made from."""
    dropped: dict[str, int]
    """Public ids whose approval was undone, each with the last release that had it."""
    new_cards: dict[str, str] = Field(default_factory=dict)
    """The titles of the documents whose first values it has, by id."""

    @property
    def folder(self) -> str:
        return f"v{self.number}"


@dataclass(frozen=True)
class ReleaseContents:
    ledger: PublishedLedger
    settings: Publishing
    findings: list[Finding]
    comparisons: list[TradeoffTable]
    basis: str
    """A hash of what every page depends on: this package with its templates, the settings, names and addresses."""


@dataclass(frozen=True)
class Plan:
    """The next release, before anything of it is written."""

    release: Release
    earlier: list[Release]
    contents: ReleaseContents
    changes: list[Change]
    entries: dict[str, dict[str, str]]

    @property
    def is_needed(self) -> bool:
        return not self.earlier or self.earlier[-1].fingerprint != self.release.fingerprint
