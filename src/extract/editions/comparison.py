"""Keeping each edition's values tied to those of the edition before."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import pairwise

from extract.domain.candidate import Candidate
from extract.domain.value import Value, same_number
from extract.editions.carry_over import carried
from extract.editions.counterparts import Pair, pairs
from extract.store.store import Store

_UNCOMPARED = {"earlier": None, "change": None, "doubt": None, "removed": False}


def compare_editions(store: Store, document: str, *, carry: bool = True) -> None:
    """All of them, since an edition may arrive after its successor. Then decisions are carried over."""
    editions = store.editions.of_document(document)
    staged = {edition.sha256: store.values.of_edition(edition.sha256) for edition in editions}
    fresh = {sha256: [value.model_copy(update=_UNCOMPARED) for value in values] for sha256, values in staged.items()}
    chain = [edition.sha256 for edition in editions if edition.counts]
    for before, after in pairwise(chain):
        fresh[before], fresh[after] = compared(fresh[before], fresh[after])
    for sha256, values in staged.items():
        store.values.put([new for old, new in zip(values, fresh[sha256], strict=True) if new != old])
    store.editions.mark_compared(document)
    if carry:
        _carry_along(store, chain)


def compare_rearranged(store: Store) -> None:
    """The documents whose editions have been reordered, refiled or dismissed since they were last compared."""
    for document in store.editions.rearranged():
        compare_editions(store, document)


def carry_onwards(store: Store, values: Iterable[Value]) -> None:
    """After decisions on these. Those in superseded editions may have counterparts that follow them."""
    editions = filter(None, map(store.editions.get, {value.candidate.sha256 for value in values}))
    for document in sorted({edition.document for edition in editions if not edition.current}):
        _carry_along(store, [each.sha256 for each in store.editions.of_document(document) if each.counts])


def compared(before: Sequence[Value], after: Sequence[Value]) -> tuple[list[Value], list[Value]]:
    """The earlier values with those marked that were removed, and the later ones with their counterparts."""
    if not (_readings(before) and _readings(after)):  # one of them has yet to be read into this database
        return list(before), list(after)
    found = {pair.after.id: pair for pair in pairs(_readings(before), _readings(after))}
    kept = {pair.before.id for pair in found.values()}
    return (
        [value.model_copy(update={"removed": bool(value.reading) and value.id not in kept}) for value in before],
        [_linked(value, found.get(value.id)) for value in after],
    )


def _readings(values: Sequence[Value]) -> list[Candidate]:
    return [value.reading for value in sorted(values, key=lambda each: each.position or 0) if value.reading]


def _linked(value: Value, pair: Pair | None) -> Value:
    if not pair:
        return value.model_copy(update=_UNCOMPARED | {"change": "new" if value.reading else None})
    change = None if same_number(pair.before, pair.after) else "changed"
    return value.model_copy(update={"earlier": pair.before.id, "change": change, "doubt": pair.doubt})


def _carry_along(store: Store, chain: Sequence[str]) -> None:
    now, earlier = datetime.now(UTC), dict[str, Value]()
    for sha256 in chain:
        values = store.values.of_edition(sha256)
        if decisions := [decision for value in values if (decision := carried(value, earlier, chain, now))]:
            store.record_review(decisions)
            values = store.values.of_edition(sha256)
        earlier = {value.id: value for value in values}
