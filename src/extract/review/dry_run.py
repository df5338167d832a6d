"""Trying requests without recording them, or recording several as one batch once all have passed."""

from collections.abc import Collection, Sequence
from copy import copy
from datetime import UTC, datetime
from functools import cache
from typing import Any

from extract.domain.decision import Amendment, Decision, ReviewEvent
from extract.domain.value import Value
from extract.store.store import Store


class DryRun(Store):
    """A store that holds back what is recorded, since a line in the log can never be taken out again.

    It serves one decision a value, so what it has read stays true: thousands of rows cost a few queries.
    """

    def __init__(self, store: Store, ids: Collection[str]) -> None:
        vars(self).update(vars(store))
        self._store, self._amendments = store, store.amendments()
        self._events: list[ReviewEvent] = []
        self._known = store.values.by_id(ids)
        self._known |= store.values.by_id({value.earlier for value in self._known.values() if value.earlier})
        self.values = _with(store.values, by_id=self._by_id)
        self.editions = _with(store.editions, get=cache(store.editions.get))

    def record_review(self, events: Sequence[ReviewEvent]) -> None:
        self._events += events
        self._amendments += [event for event in events if isinstance(event, Amendment)]

    def amendments(self) -> list[Amendment]:
        return list(self._amendments)

    def perform(self) -> None:
        """One line in the log. Its decisions share their time, by which the app's undo knows a step."""
        now = {"at": datetime.now(UTC)}
        self._store.record_review(
            [each.model_copy(update=now).sealed() if isinstance(each, Decision) else each for each in self._events]
        )

    def _by_id(self, ids: Collection[str]) -> dict[str, Value]:
        if missing := [id_ for id_ in ids if id_ not in self._known]:
            self._known |= self._store.values.by_id(missing)
        return {id_: self._known[id_] for id_ in ids if id_ in self._known}


def _with(part: Any, **methods: object) -> Any:
    changed = copy(part)
    vars(changed).update(methods)
    return changed
