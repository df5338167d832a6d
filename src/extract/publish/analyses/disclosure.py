"""What each claim discloses of how it was measured. A claim is one document's values of one evaluation."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from extract.domain.notes import Verdict
from extract.domain.record import Record
from extract.domain.value import Row
from extract.publish.ledger import Ledger, grouped

ITEMS: dict[str, Callable[[Row], str | None]] = {
    "benchmark version": lambda row: row.setup.version,
    "judge": lambda row: row.setup.judge,
    "attack budget": lambda row: row.setup.attempts,
    "sample size": lambda row: row.setup.sample_size or (str(row.denominator) if row.denominator else None),
    "interval": lambda row: "printed" if row.interval else None,
}


class State(StrEnum):
    DISCLOSED = "disclosed"
    PARTLY = "for some values"
    NOT_RECORDED = "not recorded"
    NOT_DISCLOSED = "not disclosed"


class Disclosure(Record):
    state: State
    words: tuple[str, ...]
    """The document's own."""


class Claim(Record):
    document: str
    sha256: str
    evaluation: str
    values: int
    discloses: dict[str, Disclosure]


def claims(rows: Iterable[Row], ledger: Ledger) -> list[Claim]:
    found = grouped(rows, lambda row: (row.evaluation or "", row.published or "", row.document))
    return [
        Claim(
            document=document,
            sha256=values[0].sha256,
            evaluation=evaluation,
            values=len(values),
            discloses=disclosures(values, ledger),
        )
        for (evaluation, _, document), values in sorted(found.items())
        if evaluation
    ]


def disclosures(values: list[Row], ledger: Ledger) -> dict[str, Disclosure]:
    """That we hold nothing proves nothing, until a reviewer has signed the edition off as complete for the family."""
    checked = ledger.verdict(values[0].sha256, values[0].family) == Verdict.COMPLETE
    absent = State.NOT_DISCLOSED if checked else State.NOT_RECORDED
    return {item: _disclosure([said(row) for row in values], absent) for item, said in ITEMS.items()}


def _disclosure(said: list[str | None], absent: State) -> Disclosure:
    state = State.DISCLOSED if all(said) else State.PARTLY if any(said) else absent
    return Disclosure(state=state, words=tuple(dict.fromkeys(filter(None, said))))
