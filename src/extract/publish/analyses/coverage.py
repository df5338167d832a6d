"""Who reports what. No values means "none reported" only where a reviewer has said so."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from extract.domain.candidate import Given
from extract.domain.edition import Edition
from extract.domain.notes import Verdict
from extract.domain.value import Row
from extract.publish.ledger import PublishedLedger, grouped


class Reporting(StrEnum):
    REPORTED = "reported"
    NONE_REPORTED = "none reported"
    UNREADABLE = "unreadable"
    NOT_REVIEWED = "not reviewed"


@dataclass(frozen=True)
class Coverage:
    """One developer's documents, for one family."""

    developer: str | None
    documents: dict[str, Reporting]
    with_printed_number: int

    @property
    def tally(self) -> dict[Reporting, int]:
        counts = Counter(self.documents.values())
        return {state: counts[state] for state in Reporting if counts[state]}

    @property
    def with_any_value(self) -> int:
        return self.tally.get(Reporting.REPORTED, 0)


def coverage(family: str, rows: Iterable[Row], ledger: PublishedLedger) -> list[Coverage]:
    """A family's coverage by each developer that has a document, in order of name."""
    values = grouped(rows, lambda row: row.sha256)
    printed = {sha256 for sha256, found in values.items() if any(map(_is_printed_number, found))}

    def reporting(edition: Edition) -> Reporting:
        verdict = ledger.verdict(edition.sha256, family)
        return Reporting.REPORTED if edition.sha256 in values else _WITHOUT_VALUES.get(verdict, Reporting.NOT_REVIEWED)

    kept = (edition for edition in ledger.documents if not edition.removal)
    found = (
        Coverage(developer, {e.document: reporting(e) for e in editions}, sum(e.sha256 in printed for e in editions))
        for developer, editions in grouped(kept, lambda edition: edition.facts.developer).items()
    )
    return sorted(found, key=lambda each: ledger.developer_name(each.developer).casefold())


def _is_printed_number(row: Row) -> bool:
    return row.given == Given.PRINTED and row.value is not None


_WITHOUT_VALUES: dict[Verdict | None, Reporting] = {
    Verdict.NONE_REPORTED: Reporting.NONE_REPORTED,
    Verdict.UNREADABLE: Reporting.UNREADABLE,
}
