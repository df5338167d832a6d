"""From the ids that a reviewer types to values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from extract.domain.decision import Action, Decision, Standing, Status
from extract.domain.errors import DecisionError
from extract.domain.value import Value
from extract.lineage.history import editable
from extract.store.store import Store

SHORTEST_PREFIX = 4


@dataclass(frozen=True)
class Named:
    """What one id stands for: a value, or the values of a table."""

    values: list[Value]
    table: str | None = None


def look_up(store: Store, ids: Sequence[str]) -> list[Named]:
    exact = store.values.by_id(ids)
    return [Named([exact[id_]]) if id_ in exact else _search(store, id_) for id_ in ids]


def one_value(store: Store, id_: str) -> Value:
    """The value that an id names. For a sentence that repeats a table's value, that value."""
    (named,) = look_up(store, [id_])
    if named.table:
        raise DecisionError(f"{id_} is a table. `cardledger queue --table {id_} --status any` lists its values.")
    repeats = named.values[0].candidate.repeats
    return one_value(store, repeats) if repeats else named.values[0]


def verified_earlier(store: Store, values: Iterable[Value]) -> dict[str, Standing]:
    """By id, each value's counterpart in the latest earlier edition in which it was verified."""
    links = {value.id: value.earlier for value in values if value.earlier}
    if not links:
        return {}
    earlier = store.values.by_id(set(links.values()))
    verified = {id_: value.standing for id_, value in earlier.items() if value.standing.public_id}
    verified |= verified_earlier(store, (value for id_, value in earlier.items() if id_ not in verified))
    return {id_: verified[link] for id_, link in links.items() if link in verified}


def life_of(store: Store, value: Value) -> list[Decision]:
    """Every decision on the value, in whichever edition it was made, in the order of the log."""
    return [decision for _, decision in store.values.decisions_on(store.values.copies_of(value))]


def changes_in(life: Sequence[Decision]) -> list[list[str]]:
    """For each decision, the fields that it changed. The first is held against what the machine read.

    Where only fixes were carried over, the new number is the change of the decision that then verifies it.
    """
    states: dict[str | None, dict[str, object]] = {}
    last, changes = None, list[list[str]]()
    for decision in life:
        before = states.get(decision.previous) or last or editable(decision.standing, as_read=True)
        if decision.action == Action.CARRY and decision.standing.status == Status.UNVERIFIED:
            last = before
        else:
            last = editable(decision.standing)
        states[decision.hash] = last
        changes.append(
            [f"{name} {old or 'none'} → {last[name] or 'none'}" for name, old in before.items() if old != last[name]]
        )
    return changes


def _search(store: Store, text: str) -> Named:
    if len(text) < SHORTEST_PREFIX:
        raise DecisionError(f'"{text}" is too short: give at least {SHORTEST_PREFIX} characters of an id.')
    cited = store.values.id_of_public(text)
    ids, tables = [cited] if cited else store.values.ids_starting(text), store.values.tables_starting(text)
    if len(ids) + len(tables) > 1:
        raise DecisionError(f"More than one id starts with {text}, such as {' and '.join([*ids, *tables][:2])}.")
    if tables:
        return Named(store.values.of_table(tables[0]), table=tables[0])
    if ids:
        return Named(list(store.values.by_id(ids).values()))
    raise DecisionError(f"No value or table has the id {text}.", "`cardledger queue` lists them.")
