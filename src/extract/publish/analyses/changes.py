"""What moved between a model and its predecessor, series by series."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Literal

from extract.domain.candidate import Exact
from extract.domain.quantity import Direction, Unit
from extract.domain.value import Row, same_number
from extract.publish.analyses.citations import CitedValue, Measured, cited, measured
from extract.publish.analyses.trend_lines import Continuity, Role, continuity, in_time, is_exact, role_of, unambiguous
from extract.publish.display_text import is_hazard
from extract.publish.ledger import PublishedLedger, grouped
from extract.review.series import Closeness, agreement, is_measured

Judgement = Literal["better", "worse", "same"]


class ModelChange(Measured):
    model_id: str
    predecessor: str
    before: CitedValue | None
    """None where the card prints only the change."""
    after: CitedValue
    difference: Exact | None
    """In the series' unit, so in points for percentages. None for words, bounds, ranges and measured bars."""
    same_card: bool
    verdict: Judgement | None
    caveat: str | None
    """Why there is no verdict, or what it assumes."""


def changes(ledger: PublishedLedger, model_id: str, against: str | None = None) -> list[ModelChange]:
    """In order of evaluation and series. `against` is a model to take in place of the predecessor."""
    if not (earlier := against or ledger.timeline.models[model_id].predecessor):
        return []
    theirs = _by_series(ledger, earlier)
    found = [
        _change(*pair, earlier, ledger)
        for series, rows in _by_series(ledger, model_id).items()
        if (pair := next(_pairs(rows, theirs.get(series, []), earlier, ledger), None))
    ]
    return sorted(found, key=lambda each: ledger.series_order(ledger.by_id[each.after.id]))


def all_changes(ledger: PublishedLedger) -> list[ModelChange]:
    """Every model's changes, by developer and then in time."""
    models = sorted(ledger.timeline.models.values(), key=lambda model: model.developer)
    return [change for model in models if model.id in ledger.by_model for change in changes(ledger, model.id)]


def _by_series(ledger: PublishedLedger, model_id: str) -> dict[str | None, list[Row]]:
    """The developer's values for the model: its own before restatements, and of each the latest first."""
    rows = [row for row in ledger.by_model.get(model_id, ()) if role_of(row) != Role.RIVAL]
    rows.sort(key=lambda row: (role_of(row) == Role.OWN, in_time(row)), reverse=True)
    return {series: unambiguous(its) for series, its in grouped(rows, lambda row: row.series).items()}


def _pairs(
    own: list[Row], theirs: list[Row], earlier: str, ledger: PublishedLedger
) -> Iterator[tuple[Row | None, Row]]:
    """The ways to compare, the best first: a printed change, one card's two figures, and two cards'."""
    for row in own:
        if row.baseline and ledger.timeline.is_version_of(ledger.timeline.id_of(row.baseline), earlier):
            yield None, row
    yield from ((before, after) for after in own for before in theirs if before.document == after.document)
    yield from ((before, after) for after in own for before in theirs)


def _change(before: Row | None, after: Row, earlier: str, ledger: PublishedLedger) -> ModelChange:
    direction = after.direction or (before.direction if before else None)
    verdict, caveat = _judged(before, after, direction, ledger)
    fields = {
        "model_id": after.model_id,
        "predecessor": earlier,
        "before": before and cited(before, ledger),
        "after": cited(after, ledger),
        "direction": direction,
        "difference": _difference(before, after),
        "same_card": not before or before.document == after.document,
        "verdict": verdict,
        "caveat": caveat,
    }
    return ModelChange.model_validate(measured(after, ledger) | fields)


def _difference(before: Row | None, after: Row) -> Decimal | None:
    sides = (before, after) if before else (after,)
    if any(is_measured(row) or not is_exact(row) or row.denominator != after.denominator for row in sides):
        return None
    return (after.value or Decimal(0)) - (before.value or 0 if before else 0)


def _judged(
    before: Row | None, after: Row, direction: Direction | None, ledger: PublishedLedger
) -> tuple[Judgement | None, str | None]:
    """The verdict and its caveat."""
    if is_measured(after) or (before and is_measured(before)):
        return None, "read off a figure"
    if before and before.document != after.document and (caveat := _break_between(before, after, ledger)):
        return None, caveat
    difference = _difference(before, after)
    assumed = Continuity.ASSUMED.value if before and continuity(before, after, ledger) == Continuity.ASSUMED else None
    if difference == 0 or (before and same_number(before, after)):
        return "same", assumed
    if caveat := _why_unjudged(before, after, difference, direction):
        return None, caveat
    return "better" if ((difference or 0) > 0) == (direction == Direction.HIGHER_BETTER) else "worse", assumed


def _break_between(before: Row, after: Row, ledger: PublishedLedger) -> str | None:
    """Why two cards' numbers are not of the same test, if they are not."""
    if continuity(before, after, ledger) == Continuity.CHANGED:
        return Continuity.CHANGED.value
    cards = (before.document, after.document)
    rows = [row for row in ledger.by_series[after.series] if row.model_id and row.document in cards]
    rows = [row for row in unambiguous(rows) if not is_measured(row)]
    twice = (its for its in grouped(rows, lambda row: row.model_id).values() if len(its) == len(cards))
    if any(agreement(*its) == Closeness.DIFFERS for its in twice):
        return "the two cards disagree on another model"
    return None


def _why_unjudged(
    before: Row | None, after: Row, difference: Decimal | None, direction: Direction | None
) -> str | None:
    if difference is None:
        return "not two exact numbers of one kind"
    if is_hazard(after):
        return "a dangerous capability"
    if not direction or (before and before.direction not in (None, direction)):
        return "direction not recorded"
    is_level = not (after.baseline or after.relative or after.unit == Unit.PERCENTAGE_POINTS)
    if is_level and direction == Direction.LOWER_BETTER and any((row.value or 0) < 0 for row in (before, after) if row):
        return "a signed score, whose best may be zero"
    return None
