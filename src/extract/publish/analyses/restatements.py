"""One model and series, with different numbers in different cards."""

from collections.abc import Iterable
from itertools import combinations, filterfalse

from extract.domain.value import Row
from extract.publish.analyses.citations import CitedValue, Measured, cited, measured
from extract.publish.analyses.trend_lines import in_time
from extract.publish.ledger import PublishedLedger, grouped
from extract.review.series import Closeness, agreement, is_measured


class Restatement(Measured):
    model_id: str
    model: str
    values: tuple[CitedValue, ...]
    """Every card's value, the earliest first."""
    within_rounding: bool
    """The numbers would be the same if all were printed with the fewest digits."""
    explanation: str | None
    """The words of the latest card that gives a reason."""


def restatements(ledger: PublishedLedger, rows: Iterable[Row] | None = None) -> list[Restatement]:
    """In the order of evaluations, and then of the models in time."""
    printed = filterfalse(is_measured, ledger.values if rows is None else rows)
    numbers = (row for row in printed if row.model_id and row.value is not None)
    found = []
    for same in grouped(numbers, lambda row: (row.model_id, row.series)).values():
        cards = list(grouped(sorted(same, key=in_time), in_time).values()) if len(same) > 1 else []
        distinct = {frozenset(row.printed for row in card): card for card in cards}.values()
        closest = {min(agreement(a, b) for a in one for b in other) for one, other in combinations(distinct, 2)}
        if closest - {Closeness.SAME}:
            found.append(_restatement(cards, Closeness.DIFFERS not in closest, ledger))
    return sorted(found, key=lambda each: (each.evaluation or "", ledger.timeline.place(each.model_id), each.series))


def _restatement(cards: list[list[Row]], within_rounding: bool, ledger: PublishedLedger) -> Restatement:
    latest = cards[-1][0]
    said = (ledger.explanations.of(card[0], ledger.test_changes) for card in reversed(cards[1:]))
    fields = {
        "model_id": latest.model_id,
        "model": ledger.model_name(latest),
        "values": [cited(row, ledger) for card in cards for row in card],
        "within_rounding": within_rounding,
        "explanation": None if within_rounding else next(filter(None, said), None),
    }
    return Restatement.model_validate(measured(latest, ledger) | fields)
