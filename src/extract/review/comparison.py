"""Each value's counterpart in the edition before."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from extract.domain.candidate import Candidate
from extract.domain.names import name_key
from extract.domain.value import NUMBER_FIELDS, Value


def compared(values: Sequence[Value], earlier: Sequence[Value] | None) -> list[Value]:
    """Two readings are counterparts if nothing else in their editions has their meaning, or that and their context.

    A value without a counterpart counts as new. In a first edition nothing is new or changed.
    """
    counterparts: dict[str, Candidate] = {}
    for key in (_meaning, _meaning_in_context):
        before, after = _alone(earlier or (), key), _alone(values, key)
        counterparts |= {reading.id: before[shared] for shared, reading in after.items() if shared in before}
    return [_linked(value, counterparts.get(value.id), first=earlier is None) for value in values]


def same_number(one: Candidate, other: Candidate) -> bool:
    """0.5% reprinted as 0.50% is the same. A result in words is the same if its words are."""
    same_words = one.value is not None or name_key(one.printed) == name_key(other.printed)
    return same_words and all(getattr(one, field) == getattr(other, field) for field in NUMBER_FIELDS)


def _linked(value: Value, counterpart: Candidate | None, *, first: bool) -> Value:
    if counterpart and value.reading:
        change = None if same_number(value.reading, counterpart) else "changed"
        return value.model_copy(update={"earlier": counterpart.id, "change": change})
    return value.model_copy(update={"earlier": None, "change": None if first or not value.reading else "new"})


def _alone(values: Sequence[Value], key: Callable[[Candidate], Hashable]) -> dict[Hashable, Candidate]:
    """The readings that share their key with no other."""
    keyed = [(key(value.reading), value.reading) for value in values if value.reading]
    counts = Counter(each for each, _ in keyed)
    return {each: reading for each, reading in keyed if counts[each] == 1}


def _meaning(reading: Candidate) -> Hashable:
    """Printed names only: what they match in the catalogue depends on when each edition was read."""
    names = (reading.model, reading.baseline, reading.evaluation_label, *sorted(reading.labels))
    return reading.kind, reading.table is None, *(name_key(name or "") for name in names)


def _meaning_in_context(reading: Candidate) -> Hashable:
    return _meaning(reading), name_key(reading.context)
