"""One family's values: counted, and sorted into those that one chart can place and the rest."""

from dataclasses import dataclass
from functools import cached_property

from extract.domain.candidate import Given
from extract.domain.catalogue import Evaluation, Family, KindOfTest
from extract.domain.quantity import Unit
from extract.domain.value import Row
from extract.publish.analyses.coverage import Coverage, coverage
from extract.publish.analyses.trend_lines import Role, is_exact, role_of
from extract.publish.display_text import scale_of
from extract.publish.ledger import PublishedLedger, grouped

_NO_KIND = "kind not recorded"


@dataclass(frozen=True)
class FamilySummary:
    family: Family
    ledger: PublishedLedger

    @cached_property
    def values(self) -> list[Row]:
        return self.ledger.by_family.get(self.family.id, [])

    @cached_property
    def superseded(self) -> int:
        return sum(row.family == self.family.id for row in self.ledger.superseded)

    @cached_property
    def documents(self) -> set[str]:
        return {row.document for row in self.values}

    @cached_property
    def developers(self) -> set[str]:
        return {self.ledger.developer_name(row.developer) for row in self.values}

    @cached_property
    def evaluations(self) -> dict[Evaluation, list[Row]]:
        """The family's values by evaluation, in order of name."""
        by_id = grouped(self.values, lambda row: row.evaluation)
        found = ((self.ledger.evaluation(id_), rows) for id_, rows in by_id.items() if id_)
        return dict(sorted(found, key=lambda each: (each[0].name.casefold(), each[0].id)))

    @cached_property
    def kinds(self) -> dict[str, dict[Evaluation, list[Row]]]:
        found = grouped(self.evaluations.items(), lambda each: each[0].kind or _NO_KIND)
        return {kind: dict(found[kind]) for kind in (*KindOfTest, _NO_KIND) if kind in found}

    @cached_property
    def coverage(self) -> list[Coverage]:
        return coverage(self.family.id, self.values, self.ledger)

    @cached_property
    def scale(self) -> str | None:
        """The unit and direction that most evaluations use, and then most values."""
        by_scale = grouped((row for row in self.values if not _unplaceable(row)), scale_of)
        uses = {scale: (len({row.evaluation for row in rows}), len(rows)) for scale, rows in sorted(by_scale.items())}
        return max(uses, key=uses.__getitem__, default=None)

    @cached_property
    def plotted(self) -> list[Row]:
        placed = self._by_reason.get(None, ())
        return sorted(placed, key=lambda row: (self.ledger.evaluation_name(row).casefold(), row.published or ""))

    @cached_property
    def not_plotted(self) -> dict[str, int]:
        """How many values the chart leaves out, by the first reason that applies."""
        return dict(sorted((why, len(rows)) for why, rows in self._by_reason.items() if why))

    @cached_property
    def _by_reason(self) -> dict[str | None, list[Row]]:
        return grouped(self.values, self._why_not)

    def kind_of(self, row: Row) -> str:
        return (row.evaluation and self.ledger.evaluation(row.evaluation).kind) or _NO_KIND

    def _why_not(self, row: Row) -> str | None:
        return _unplaceable(row) or (None if scale_of(row) == self.scale else f"in {scale_of(row)}")


def _unplaceable(row: Row) -> str | None:
    if row.value is None or row.given in (Given.WORDS, Given.CATEGORY):
        return "given as a category or in words"
    if role_of(row) == Role.RESTATEMENT:
        return "restated in a later document"
    if role_of(row) == Role.RIVAL:
        return "for a model not known to be the developer’s own"
    if not is_exact(row):
        return "given as a bound or a range"
    if row.direction is None:
        return "with no recorded direction"
    return "in a unit that tests do not share" if row.unit in (None, Unit.OTHER) else None
