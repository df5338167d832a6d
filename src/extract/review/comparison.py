"""Each value's counterpart in the edition before."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from extract.domain.candidate import Candidate
from extract.domain.names import name_key
from extract.domain.value import NUMBER_FIELDS, Value


def compared(values: Sequence[Value], earlier: Sequence[Value] | None) -> list[Value]:
    """Two readings are counterparts if they are the only ones in their editions with that model, evaluation and labels.

    A value without a counterpart counts as new. In a first edition nothing is new or changed.
    """
    before, after = _by_meaning(earlier or ()), _by_meaning(values)
    counterparts = {
        readings[0].id: before[meaning][0]
        for meaning, readings in after.items()
        if len(readings) == len(before.get(meaning, ())) == 1
    }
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


def _by_meaning(values: Iterable[Value]) -> dict[Hashable, list[Candidate]]:
    groups: dict[Hashable, list[Candidate]] = defaultdict(list)
    for reading in filter(None, (value.reading for value in values)):
        # Printed names only: what they match in the catalogue depends on when each edition was read.
        names = (reading.model, reading.baseline, reading.evaluation_label, *sorted(reading.labels))
        groups[reading.kind, reading.table is None, *(name_key(name or "") for name in names)].append(reading)
    return groups
