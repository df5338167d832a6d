"""Tying each edition's values to their counterparts in the editions before."""

from collections.abc import Sequence

from extract.domain.candidate import Candidate
from extract.domain.value import Value, same_number
from extract.lineage.counterparts import Pair, pairs

_UNCOMPARED = {"earlier": None, "change": None, "doubt": None, "removed": False}


def compared_in_turn(editions: Sequence[Sequence[Value]]) -> list[list[Value]]:
    """The values of a document's editions, the oldest edition first, each compared with those before it."""
    done = [uncompared(values) for values in editions[:1]]
    gone: dict[str, Candidate] = {}
    for values in editions[1:]:
        done[-1], after = compared(done[-1], uncompared(values))
        new = _readings([value for value in after if value.change == "new"])
        back = {pair.after.id: pair.before.id for pair in pairs(list(gone.values()), new)}
        for id_ in back.values():
            del gone[id_]
        gone |= {value.id: value.reading for value in done[-1] if value.removed and value.reading}
        again = {"doubt": "the edition before did not have it"}
        done.append([v.model_copy(update={**again, "earlier": back[v.id]}) if v.id in back else v for v in after])
    return done


def uncompared(values: Sequence[Value]) -> list[Value]:
    return [value.model_copy(update=_UNCOMPARED) for value in values]


def compared(before: Sequence[Value], after: Sequence[Value]) -> tuple[list[Value], list[Value]]:
    """The earlier values with those marked that were removed, and the later ones with their counterparts.

    A clone may lack the file of either edition. It then goes by the readings and changes that were logged.
    """
    old, new = _readings(before), _readings(after)
    logged = [value.untaught.reading for value in before if value.untaught.reading] if new and not old else []
    found = {pair.after.id: pair for pair in pairs(old or logged, new)}
    if not (old and new):
        return list(before), [_linked(v, found[v.id]) if v.id in found else _as_logged(v) for v in after]
    kept = {pair.before.id for pair in found.values()}
    return (
        [value.model_copy(update={"removed": bool(value.reading) and value.id not in kept}) for value in before],
        [_linked(value, found.get(value.id)) for value in after],
    )


def _readings(values: Sequence[Value]) -> list[Candidate]:
    return [value.reading for value in sorted(values, key=lambda each: each.position or 0) if value.reading]


def _as_logged(value: Value) -> Value:
    return value.model_copy(update={"change": value.decision.standing.change}) if value.decision else value


def _linked(value: Value, pair: Pair | None) -> Value:
    if not pair:
        return value.model_copy(update=_UNCOMPARED | {"change": "new" if value.reading else None})
    change = None if same_number(pair.before, pair.after) else "changed"
    return value.model_copy(update={"earlier": pair.before.id, "change": change, "doubt": pair.doubt})
