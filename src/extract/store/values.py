"""The staged values, and the decisions on them."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from extract.domain.decision import Action, Decision
from extract.domain.name_overrides import derived
from extract.domain.names import name_key
from extract.domain.notes import Move, Name
from extract.domain.selection import Selection
from extract.domain.value import Value
from extract.lineage.history import History, entries_of
from extract.store.database import AMONG, Database
from extract.store.editions import Editions
from extract.store.entries import Entries
from extract.store.notes import Notes
from extract.store.selection_sql import EXISTS, SERIES, STAGED, condition
from extract.store.value_columns import columns_of

# Naming the editions lets it pass over most row groups.
_OF_EDITIONS = f"sha256 IN ? AND id {AMONG}"


@dataclass(frozen=True)
class Values:
    database: Database
    editions: Editions
    entries: Entries
    _known: dict[str, Value] = field(default_factory=dict)
    """By id, those that this transaction has looked up: a decision asks for its values several times."""

    def select(self, selection: Selection) -> Iterator[Value]:
        """The selected values, in the order of the documents. The iterator may be used after the store is closed."""
        source, parameters = _source(selection)
        # The dataset's order comes from the decisions alone, so that no reader can change it.
        within_page = "table_id, anchor" if selection.once_verified else "position"
        order = f"ORDER BY document, number, page, {within_page}, id LIMIT ?"
        return self._load(self.database.rows(f"SELECT sha256, id {source} {order}", *parameters, selection.limit))

    def count(self, selection: Selection) -> int:
        source, parameters = _source(selection)
        return int(self.database.first(f"SELECT count(*) {source}", *parameters))

    def ids(self, selection: Selection) -> list[str]:
        source, parameters = _source(selection)
        return self.database.column(f"SELECT id {source}", *parameters)

    def series_of(self, selection: Selection) -> list[tuple[str, str, str, str]]:
        """The id, edition, model and series of each selected value, which is far quicker than loading them."""
        source, parameters = _source(selection)
        return self.database.rows(f"SELECT id, sha256, model_id, {SERIES} {source}", *parameters)

    def by_id(self, ids: Collection[str]) -> dict[str, Value]:
        if unknown := [id_ for id_ in ids if id_ not in self._known]:
            self._known.update((value.id, value) for value in self._where(f"id {AMONG}", json.dumps(unknown)))
        return {id_: self._known[id_] for id_ in ids if id_ in self._known}

    def of_table(self, table: str) -> list[Value]:
        return self._where(f"table_id = ? AND repeats IS NULL AND {EXISTS}", table)

    def of_edition(self, sha256: str) -> list[Value]:
        return self._where("sha256 = ?", sha256)

    def each_of_edition(self, sha256: str) -> Iterator[Value]:
        """The edition's values in no order, each parsed only when it is asked for."""
        records = self.database.column("SELECT record FROM internal.staged WHERE sha256 = ?", sha256)
        return map(Value.model_validate_json, records)

    def of_screen(self, sha256: str, screen: str) -> list[Value]:
        return self._where(f"sha256 = ? AND screen = ? AND repeats IS NULL AND {EXISTS}", sha256, screen)

    def near(self, note: Move) -> list[Value]:
        """The values that a new move may reach, and some more."""
        column = "model_id" if note.what == "model" else "evaluation_id"
        return self._where(f"{column} = ? AND {EXISTS}", note.evaluation or note.source)

    def labelled(self, what: Name, label: str, document: str | None = None) -> list[Value]:
        """The undecided values with this printed name of a model or an evaluation, in one document or in all."""
        column = "model_key" if what == "model" else "evaluation_key"
        within = "sha256 IN (SELECT sha256 FROM internal.editions WHERE document = ?)" if document else "? IS NULL"
        return self._where(
            f"{column} = ? AND status = 'unverified' AND is_offered AND {within}", name_key(label), document
        )

    def imported(self) -> list[Value]:
        """The values that keep a row of an imported dataset."""
        return self._where("json_array_length(record, '$.decision.standing.imported') > 0")

    def decided_at(self, at: datetime) -> list[Value]:
        return list(
            self.by_id(self.database.column("SELECT id FROM internal.decisions WHERE step = ?", _step(at))).values()
        )

    def steps_of(self, reviewer: str) -> list[tuple[str, datetime]]:
        """The place and the time of each of a reviewer's batches of decisions."""
        sql = "SELECT max(place), step FROM internal.decisions WHERE lower(record ->> 'reviewer') = lower(?)"
        return [
            (place, datetime.fromisoformat(at)) for place, at in self.database.rows(f"{sql} GROUP BY step", reviewer)
        ]

    def ids_starting(self, prefix: str) -> list[str]:
        return self.database.column("SELECT id FROM internal.staged WHERE starts_with(id, ?) LIMIT 2", prefix)

    def tables_starting(self, prefix: str) -> list[str]:
        sql = "SELECT DISTINCT table_id FROM internal.staged WHERE starts_with(table_id, ?) LIMIT 2"
        return self.database.column(sql, prefix)

    def id_of_public(self, public_id: str) -> str | None:
        """The value that bears this public id in the current edition, or else in the latest that has it."""
        sql = "SELECT id FROM internal.staged JOIN internal.editions USING (sha256) WHERE public_id = ?"
        found: str | None = self.database.first(f"{sql} ORDER BY is_current DESC, number DESC", public_id)
        return found

    def copies_of(self, value: Value) -> list[Value]:
        """The value in every edition of its document that has it, itself included."""
        sql = f"""
            SELECT id, list_append(links, public_id) FROM {STAGED}
            WHERE document = (SELECT document FROM internal.editions WHERE sha256 = ?)
                AND (len(links) > 0 OR public_id NOTNULL)
        """
        linked = [{id_, *filter(None, links)} for id_, links in self.database.rows(sql, value.candidate.sha256)]
        names = {value.id}
        while more := {name for its in linked if its & names for name in its} - names:
            names |= more
        return list(self.by_id(sorted(names)).values())

    def decisions_on(self, values: Collection[Value]) -> list[tuple[str, Decision]]:
        """Every decision on these values with its place, in the order of the log."""
        sql = f"SELECT place, record FROM internal.decisions WHERE {_OF_EDITIONS} ORDER BY place"
        rows = self.database.rows(sql, *_keys_of(values)) if values else ()
        return [(place, Decision.model_validate_json(record)) for place, record in rows]

    def histories(self, values: Collection[Value]) -> dict[str, History]:
        return histories_of(values, (decision for _, decision in self.decisions_on(values)))

    def editions_citing(self, ids: Collection[str]) -> list[str]:
        """The editions with values on which these entries of the catalogue, or the notes with these hashes, bear."""
        sql = "SELECT DISTINCT sha256 FROM internal.staged WHERE list_has_any(cites, $1) OR list_has_any(notes, $1)"
        return self.database.column(sql, list(ids)) if ids else []

    def count_under(self, note: str) -> int:
        """How many values the lesson or move with this hash reaches."""
        return int(self.database.first("SELECT count(*) FROM internal.staged WHERE list_contains(notes, ?)", note))

    def staged_editions(self) -> list[str]:
        return self.database.column("SELECT DISTINCT sha256 FROM internal.staged")

    def are_compared(self, sha256: str) -> bool:
        """Whether any of the edition's values has a mark of a comparison with another edition."""
        return bool(
            self.database.first("SELECT 1 FROM internal.staged WHERE sha256 = ? AND is_compared LIMIT 1", sha256)
        )

    def cited(self) -> list[tuple[str, str, int, str]]:
        """The ids that the dataset uses: each with what it is of, how many values have it, and one of them."""
        return self.database.rows(f"""
            SELECT what, entry, count(*), min(public_id) FROM (
                SELECT model_id AS model, evaluation_id AS evaluation, family, public_id FROM {STAGED}
                WHERE is_current AND public_id NOTNULL AND status <> 'rejected'
            ) UNPIVOT (entry FOR what IN (model, evaluation, family)) GROUP BY ALL ORDER BY ALL
        """)

    def sharing_public_ids(self) -> list[Value]:
        """The values whose logged public id is also one of another document's or their own edition's, or was."""
        return self._where(f"""logged_public_id IN (
            SELECT logged_public_id FROM {STAGED} WHERE logged_public_id NOTNULL GROUP BY logged_public_id
            HAVING min(document) <> max(document) OR bool_or(public_id <> logged_public_id)
            UNION SELECT logged_public_id FROM internal.staged WHERE logged_public_id NOTNULL
            GROUP BY logged_public_id, sha256 HAVING count(*) > 1
        )""")

    def derive(self, sha256: str) -> None:
        """Work out afresh what the edition's values take from notes, the catalogue and their document."""
        values = self.of_edition(sha256)
        self._replace([new for old, new in zip(values, self._derived(values), strict=True) if new != old])

    def replace_edition(self, sha256: str, values: Iterable[Value]) -> None:
        self._known.clear()
        self.database.run("DELETE FROM internal.staged WHERE sha256 = ?", sha256)
        self.database.insert("staged", map(columns_of, self._derived(values)))

    def put(self, values: Iterable[Value]) -> None:
        self._replace(self._derived(values))

    def apply(self, placed: Sequence[tuple[str, Decision]]) -> None:
        """The decisions may come in any order: where one does not simply follow the last, the history decides."""
        self.database.insert(
            "decisions",
            (
                (
                    place,
                    each.id,
                    each.standing.value.sha256,
                    _step(each.at),
                    each.model_dump_json(exclude_defaults=True),
                )
                for place, each in placed
            ),
        )
        values, tangled = self.by_id({decision.id for _, decision in placed}), set()
        staged = self.editions.staged() if len(values) < len(placed) else set()
        for _, decision in placed:
            value = values.get(decision.id) or Value(is_unread=decision.standing.value.sha256 not in staged)
            follows = (value.decision.hash,) if value.decision else ()
            if decision.follows != follows or value.heads or decision.action in (Action.UNDO, Action.CARRY):
                tangled.add(decision.id)
            values[decision.id] = _decided(value, decision, (), entries_of([decision], value.entries))
        for id_, history in self.histories([values[id_] for id_ in tangled]).items():
            values[id_] = _decided(values[id_], history.last, history.heads, history.entries())
        self.put(values.values())

    def _replace(self, values: Collection[Value]) -> None:
        if values:
            self._known.clear()
            self.database.run(f"DELETE FROM internal.staged WHERE {_OF_EDITIONS}", *_keys_of(values))
            self.database.insert("staged", map(columns_of, values))

    def _derived(self, values: Iterable[Value]) -> list[Value]:
        if not (values := list(values)):
            return []
        editions, index = self.editions, self.entries.index()
        notes = editions.scoped(Notes(self.database).in_force("lesson", "move"))
        return [
            derived(each, notes, its, index) if (its := editions.get(each.candidate.sha256)) else each
            for each in values
        ]

    def _where(self, condition: str, *parameters: object) -> list[Value]:
        sql = f"SELECT sha256, id FROM internal.staged WHERE {condition} ORDER BY page, position, id"
        return list(self._load(self.database.rows(sql, *parameters)))

    def _load(self, keys: Sequence[tuple[str, ...]]) -> Iterator[Value]:
        """The values with these editions and ids, fetched by edition so that DuckDB unpacks only those wanted."""
        if not keys:
            return iter(())
        editions, ids = list({key[0] for key in keys}), [key[1] for key in keys]
        sql = f"SELECT id, record FROM internal.staged WHERE {_OF_EDITIONS}"
        records = {row[0]: row[1] for row in self.database.rows(sql, editions, json.dumps(ids))}
        return (Value.model_validate_json(records[id_]) for id_ in ids)


def histories_of(values: Iterable[Value], decisions: Iterable[Decision]) -> dict[str, History]:
    by_id = defaultdict(list)
    for decision in decisions:
        by_id[decision.id].append(decision)
    return {value.id: History(by_id[value.id]) for value in values}


def _decided(value: Value, decision: Decision | None, heads: tuple[str, ...], entries: tuple[str, ...]) -> Value:
    """Without a reading there is nothing to compare, so the change is taken as it was logged."""
    change = decision.standing.change if decision and not value.reading else value.change
    fields = {"decision": decision, "heads": heads, "entries": entries, "change": change, "taught": None}
    reissued = value.reissued if decision and decision.standing.public_id else None
    return value.model_copy(update=fields | {"reissued": reissued})


def _keys_of(values: Collection[Value]) -> tuple[list[str], str]:
    candidates = [value.candidate for value in values]
    return list({each.sha256 for each in candidates}), json.dumps([each.id for each in candidates])


def _step(at: datetime) -> str:
    return at.astimezone(UTC).isoformat()


def _source(selection: Selection) -> tuple[str, list[object]]:
    wanted, parameters = condition(selection)
    return f"FROM {STAGED} WHERE {wanted}", parameters
