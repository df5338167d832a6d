"""Which values a request decides on, and whether it may decide on them together."""

from collections.abc import Sequence

from extract.domain.decision import ACCEPTED, Action, Status
from extract.domain.errors import DecisionError
from extract.domain.names import name_key
from extract.domain.value import Value
from extract.review.decisions.lookup import Named, look_up
from extract.review.decisions.request import Request
from extract.store.store import Store
from extract.store.values import histories_of


def choose(store: Store, request: Request) -> tuple[list[Value], list[Value]]:
    """The values to decide on, each once; and the flagged values of approved tables that are left."""
    chosen: dict[str, Value] = {}
    flagged: dict[str, Value] = {}
    for named in look_up(store, request.ids):
        for value in _meant(store, named, request.action):
            needs_look = named.table and request.action == Action.APPROVE and value.candidate.flags
            (flagged if needs_look and not request.include_flagged else chosen)[value.id] = value
    values = _without_repeats(chosen)
    _check_edits_fit(values, request)
    return values, [value for value in flagged.values() if value.id not in chosen]


def _meant(store: Store, named: Named, action: Action) -> list[Value]:
    """The values that an id means for an action. A table's id never overrules a decision on one of its values."""
    if not named.table:
        return named.values
    if action in (Action.APPROVE, Action.REJECT, Action.FIX, Action.PUT_OFF):
        values, wanted = [value for value in named.values if value.status == Status.UNVERIFIED], "undecided values"
    elif action == Action.UNDO:
        values, wanted = last_decided(store, named.values), "decision to undo"
    else:
        values, wanted = [value for value in named.values if value.status in ACCEPTED], "verified values"
    if not values:
        raise DecisionError(f"Table {named.table} has no {wanted}.")
    return values


def last_decided(store: Store, values: Sequence[Value]) -> list[Value]:
    """The values of the last batch that is still in force. The log says which is last, since clocks can be set back."""
    placed = store.values.decisions_on(values)
    lines = {decision.hash: place.rpartition(" ")[0] for place, decision in placed}
    histories = histories_of(values, (decision for _, decision in placed))
    last = {id_: lines.get(made[-1].hash, "") for id_, history in histories.items() if (made := history.in_force())}
    latest = max(last.values(), default=None)
    return [value for value in values if value.id in last and last[value.id] == latest]


def _without_repeats(chosen: dict[str, Value]) -> list[Value]:
    """A value that repeats a table's is settled with that value, and never in its place."""
    for value in chosen.values():
        original = value.candidate.repeats
        if original and original not in chosen:
            raise DecisionError(
                f"{value.id} repeats the table value {original}, and is settled by the decision on that."
            )
    return [value for value in chosen.values() if not value.candidate.repeats]


def _check_edits_fit(values: Sequence[Value], request: Request) -> None:
    if request.edits.value is not None and len(values) > 1:
        raise DecisionError(f"--value is for one value, and this would change {len(values)}.")
    models = {_whose(value) for value in values}
    if request.edits.model and len(models) > 1:
        raise DecisionError(f"That would give one model the values of {len(models)}. Decide on them model by model.")


def _whose(value: Value) -> tuple[str, str]:
    """Its model as printed and as it stands, since two columns stay two when one is given the other's model."""
    return name_key((value.reading or value.candidate).model or ""), name_key(value.candidate.model or "")
