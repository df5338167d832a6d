"""Keeping each value tied to its copies in the other editions of its document."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from extract.domain.decision import Decision
from extract.domain.value import Value
from extract.lineage.carry_over import Carrier, Copy, LogOrder
from extract.lineage.comparison import compared_in_turn, uncompared
from extract.lineage.public_ids import reissued
from extract.store.editions import Editions
from extract.store.values import Values, histories_of


@dataclass(frozen=True)
class Lineages:
    values: Values
    editions: Editions
    knew: Callable[[str, str], bool]
    record: Callable[[Sequence[Decision]], None]

    def compare(self, document: str, *, carry: bool = True) -> None:
        """Compare all its editions, since one may arrive after its successor, and carry decisions over."""
        editions = self.editions.of_document(document)
        if len(editions) > 1 or any(self.values.are_compared(edition.sha256) for edition in editions):
            chain = [edition.sha256 for edition in editions if edition.counts]
            staged = {edition.sha256: self.values.of_edition(edition.sha256) for edition in editions}
            fresh = dict(zip(chain, compared_in_turn([staged[sha256] for sha256 in chain]), strict=True))
            for sha256, values in staged.items():
                self._put_changed(values, fresh.get(sha256) or uncompared(values))
            self._carry_along(chain, carry=carry)
        self.editions.mark_compared(document)

    def reissue(self) -> None:
        """Give a public id of its own to each value that would otherwise share one with another value."""
        bearers = defaultdict(list)
        for value in self.values.sharing_public_ids():
            bearers[value.untaught.public_id or ""].append(value)
        editions = {edition.sha256: edition for edition in self.editions.all()} if bearers else {}
        ids = {
            id_: new for public_id, its in bearers.items() for id_, new in reissued(public_id, its, editions).items()
        }
        values = [value for its in bearers.values() for value in its]
        self._put_changed(values, (value.model_copy(update={"reissued": ids.get(value.id)}) for value in values))

    def _carry_along(self, chain: Sequence[str], *, carry: bool) -> None:
        carrier, values = Carrier(chain, datetime.now(UTC)), list[Value]()
        places: dict[str, str] = {}
        for sha256 in chain:
            copies = self._copies(sha256, places)
            if carry and (decisions := list(filter(None, map(carrier.decision_for, copies)))):
                self.record(decisions)
                copies = self._copies(sha256, places)
            carrier.add(copies)
            values += (copy.value for copy in copies)
        passed_on = carrier.passed_on()
        marks = {value.id: value.id in passed_on for value in values if value.passed_on != (value.id in passed_on)}
        self.values.put(
            value.model_copy(update={"passed_on": marks[id_]}) for id_, value in self.values.by_id(marks).items()
        )

    def _copies(self, sha256: str, places: dict[str, str]) -> list[Copy]:
        """The edition's values with their histories. The places of their decisions are added to `places`."""
        values = self.values.of_edition(sha256)
        placed = self.values.decisions_on([value for value in values if value.decision])
        places.update((decision.hash, place) for place, decision in placed)
        histories, order = histories_of(values, (decision for _, decision in placed)), LogOrder(places, self.knew)
        return [Copy(value, histories[value.id], order) for value in values]

    def _put_changed(self, old: Sequence[Value], new: Iterable[Value]) -> None:
        self.values.put(after for before, after in zip(old, new, strict=True) if after != before)
