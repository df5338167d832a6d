"""Finding the decided values of an edition among the candidates of a new reading."""

from collections import defaultdict
from collections.abc import Sequence

from extract.domain.candidate import Candidate, Origin
from extract.domain.names import name_key
from extract.domain.value import Value


def reconcile(staged: Sequence[Value], candidates: Sequence[Candidate]) -> list[Value]:
    """The edition's values after a new reading. Decided ones keep their ids, and the others are replaced."""
    decided = {value.id: value for value in staged if value.decision}
    ids = _decided_ids(list(decided.values()), candidates)
    values = {id_: value.unread() for id_, value in decided.items()}
    for position, candidate in enumerate(candidates):
        id_, repeats = ids.get(candidate.id, candidate.id), ids.get(candidate.repeats or "", candidate.repeats)
        reading = candidate.model_copy(update={"id": id_, "repeats": repeats})
        values[id_] = values.get(id_, Value()).model_copy(update={"reading": reading, "position": position})
    return list(values.values())


def _decided_ids(decided: Sequence[Value], candidates: Sequence[Candidate]) -> dict[str, str]:
    """For each candidate that is a decided value under a new id, the old id. The closest pairs are made first."""
    unmoved = {value.id for value in decided} & {candidate.id for candidate in candidates}
    lost = [value.standing.reading or value.candidate for value in decided if value.id not in unmoved]
    near = defaultdict(list)
    for new in (each for each in candidates if each.id not in unmoved):
        near[_surroundings(new)].append(new)
    pairs = [
        (_same_model(old, new), overlap, new.id, old.id)
        for old in lost
        for new in near[_surroundings(old)]
        if _may_be(old, new) and (overlap := _overlap(old, new)) > 0.5
    ]
    ids: dict[str, str] = {}
    for *_, new_id, old_id in sorted(pairs, reverse=True):
        if new_id not in ids and old_id not in ids.values():
            ids[new_id] = old_id
    return ids


def _surroundings(candidate: Candidate) -> tuple[object, ...]:
    """What two readings of one value have in common: the page, or without pages the section."""
    return candidate.kind, candidate.page or candidate.section


def _may_be(old: Candidate, new: Candidate) -> bool:
    """Whether a new candidate can be this value: a box drawn by hand may cover other numbers too."""
    return old.origin != Origin.REVIEWER or (old.value == new.value and new.model_id in (None, old.model_id))


def _overlap(old: Candidate, new: Candidate) -> float:
    """The share of the smaller box that both cover. Without boxes, the same text in the same place counts as all."""
    if old.bbox and new.bbox:
        return old.bbox.shared_area(new.bbox) / (min(old.bbox.area, new.bbox.area) or 1)
    return all(getattr(old, field) == getattr(new, field) for field in ("section", "row", "column", "printed"))


def _same_model(old: Candidate, new: Candidate) -> bool:
    """Whether both name one model, which decides the pairing where one number serves two."""
    return name_key(old.model or "") == name_key(new.model or "")
