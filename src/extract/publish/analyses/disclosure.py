"""What each claim discloses of how it was measured. A claim is one document's values of one evaluation."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from extract.domain.notes import Verdict
from extract.domain.record import Record
from extract.domain.value import NOT_DISCLOSED, SETUP_PARTS, Row, stated
from extract.publish.ledger import PublishedLedger, grouped

ITEMS = (*SETUP_PARTS.values(), "interval")


class State(StrEnum):
    DISCLOSED = "disclosed"
    PARTLY = "for some values"
    NOT_RECORDED = "not recorded"
    NOT_DISCLOSED = "not disclosed"


class Disclosure(Record):
    state: State
    words: tuple[str, ...]
    """The document's words for the item."""


class Claim(Record):
    document: str
    sha256: str
    evaluation: str
    values: int
    discloses: dict[str, Disclosure]


def claims(rows: Iterable[Row], ledger: PublishedLedger) -> list[Claim]:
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


def disclosures(values: list[Row], ledger: PublishedLedger) -> dict[str, Disclosure]:
    by_item = zip(*(said_of(row, ledger) for row in values), strict=True)
    return {item: disclosure_of(said) for item, said in zip(ITEMS, by_item, strict=True)}


def said_of(row: Row, ledger: PublishedLedger) -> tuple[str | None, ...]:
    """What a value discloses of each item. A gap is None, or "not disclosed" once the family is signed off."""
    said = {part: getattr(row.setup, part) for part in SETUP_PARTS} | {"interval": row.interval and "printed"}
    if row.denominator and not stated(row.setup.sample_size):
        said["sample_size"] = str(row.denominator)
    absent = NOT_DISCLOSED if ledger.verdict(row.sha256, row.family) == Verdict.COMPLETE else None
    return tuple(words or absent for words in said.values())


def disclosure_of(said: Sequence[str | None]) -> Disclosure:
    """How far one item is disclosed, given what each value says of it."""
    words = [each for each in said if each and stated(each)]
    if not words:
        return Disclosure(state=State.NOT_DISCLOSED if all(said) else State.NOT_RECORDED, words=())
    state = State.DISCLOSED if len(words) == len(said) else State.PARTLY
    return Disclosure(state=state, words=tuple(dict.fromkeys(words)))
