"""Harmful compliance beside over-refusal: either alone is easy to make look good."""

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from extract.catalogue.loader import load_records
from extract.domain.errors import CatalogueError
from extract.domain.names import name_key
from extract.domain.publication import Tradeoff, TradeoffSide
from extract.domain.value import Row
from extract.publish.analyses.trend_lines import Role, in_time, is_exact, model_of, role_of
from extract.publish.ledger import PublishedLedger, grouped


class TradeoffPair(NamedTuple):
    harmful: Row
    benign: Row


@dataclass(frozen=True)
class TradeoffTable:
    tradeoff: Tradeoff
    pairs: list[TradeoffPair]
    one_sided: list[tuple[Row, str]]
    """A value of each document that has only one side, and which side that is."""
    unpaired: list[Row]
    """In documents that have both sides, the values with no single counterpart."""


def comparisons(sources: Path, ledger: PublishedLedger) -> list[TradeoffTable]:
    """A table for each entry of `tradeoffs.yaml` that has any values."""
    tradeoffs = [_checked(each, sources, ledger) for each in load_records(Tradeoff, sources, "tradeoffs")]
    compared = (_compare(tradeoff, ledger) for tradeoff in sorted(tradeoffs, key=lambda each: each.id))
    return [each for each in compared if each.pairs or each.one_sided or each.unpaired]


def _checked(tradeoff: Tradeoff, sources: Path, ledger: PublishedLedger) -> Tradeoff:
    """The trade-off with merged evaluations redirected. Raises if it names an unknown one."""
    known, sides = {evaluation.id for evaluation in ledger.catalogue.evaluations}, {}
    for name, side in (("harmful", tradeoff.harmful), ("benign", tradeoff.benign)):
        if side.evaluation not in known:
            raise CatalogueError(f"{sources / 'tradeoffs.yaml'}: {tradeoff.id}: unknown evaluation '{side.evaluation}'")
        sides[name] = side.model_copy(update={"evaluation": ledger.merged_into(side.evaluation)})
    return tradeoff.model_copy(update=sides)


def _compare(tradeoff: Tradeoff, ledger: PublishedLedger) -> TradeoffTable:
    comparison, sides = TradeoffTable(tradeoff, [], [], []), (tradeoff.harmful, tradeoff.benign)
    tested = (
        row for id_ in dict.fromkeys(side.evaluation for side in sides) for row in ledger.by_evaluation.get(id_, ())
    )
    values = [row for row in tested if any(side.covers(row) for side in sides) and role_of(row) != Role.RIVAL]
    for rows in grouped(sorted(values, key=in_time), in_time).values():
        harmful, benign = ([row for row in rows if side.covers(row)] for side in sides)
        if harmful and benign:
            pairs = _pairs(_by_place(harmful, sides[0]), _by_place(benign, sides[1]))
            paired = {row.id for pair in pairs for row in pair}
            comparison.pairs.extend(sorted(pairs, key=lambda pair: ledger.model_order(pair.harmful)))
            comparison.unpaired.extend(row for row in rows if row.id not in paired)
        else:
            comparison.one_sided.append((rows[0], "harmful compliance" if harmful else "over-refusal"))
    return comparison


def _pairs(harmful: dict[Hashable, Row], benign: dict[Hashable, Row]) -> list[TradeoffPair]:
    return [
        TradeoffPair(row, benign[place])
        for place, row in harmful.items()
        if place in benign and benign[place] is not row
    ]


def _by_place(rows: list[Row], side: TradeoffSide) -> dict[Hashable, Row]:
    def place(row: Row) -> Hashable:
        category = "" if side.category else name_key(row.category or "")
        return model_of(row), category, frozenset(map(name_key, row.conditions)), name_key(row.baseline or "")

    return {key: same[0] for key, same in grouped(filter(is_exact, rows), place).items() if len(same) == 1}
