"""The staged values, and the decisions on them."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache

from extract.domain.decision import Decision, Status
from extract.domain.name_overrides import under_notes
from extract.domain.names import name_key
from extract.domain.notes import Lesson, Move, Name, Retraction
from extract.domain.screen import screen_of
from extract.domain.selection import Selection
from extract.domain.value import Value
from extract.store.database import Database
from extract.store.editions import Editions
from extract.store.notes import Notes
from extract.store.selection_sql import EXISTS, STAGED, condition

# DuckDB binds a long list far faster as one JSON string.
_AMONG = """IN (SELECT unnest(from_json(?, '["VARCHAR"]')))"""
# Naming the editions lets it pass over most row groups.
_OF_EDITIONS = f"sha256 IN ? AND id {_AMONG}"


@dataclass(frozen=True)
class Values:
    database: Database
    _known: dict[str, Value] = field(default_factory=dict)
    """By id, those that this transaction has looked up: a decision asks for its values several times."""

    def select(self, selection: Selection) -> Iterator[Value]:
        """In the order of the documents, never of the numbers. The iterator may be used after the store is closed."""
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

    def by_id(self, ids: Collection[str]) -> dict[str, Value]:
        if unknown := [id_ for id_ in ids if id_ not in self._known]:
            self._known.update((value.id, value) for value in self._where(f"id {_AMONG}", json.dumps(unknown)))
        return {id_: self._known[id_] for id_ in ids if id_ in self._known}

    def of_table(self, table: str) -> list[Value]:
        return self._where(f"table_id = ? AND repeats IS NULL AND {EXISTS}", table)

    def of_edition(self, sha256: str) -> list[Value]:
        return self._where("sha256 = ?", sha256)

    def of_screen(self, sha256: str, screen: str) -> list[Value]:
        return self._where(f"sha256 = ? AND screen = ? AND repeats IS NULL AND {EXISTS}", sha256, screen)

    def near(self, note: Lesson | Move | Retraction) -> list[Value]:
        """The values on which a note may bear, and some more."""
        if isinstance(note, Retraction):
            return self._where("list_contains(notes, ?)", note.note)
        if isinstance(note, Lesson):
            return self.labelled(note.what, note.label)
        column = "model_id" if note.what == "model" else "evaluation_id"
        return self._where(f"{column} = ? AND {EXISTS}", note.evaluation if note.what == "category" else note.source)

    def labelled(self, what: Name, label: str) -> list[Value]:
        """The undecided values with this printed name of a model or an evaluation."""
        column = "model_key" if what == "model" else "evaluation_key"
        return self._where(f"{column} = ? AND status = 'unverified' AND is_offered", name_key(label))

    def decided_at(self, at: datetime) -> list[Value]:
        return list(
            self.by_id(self.database.column("SELECT id FROM internal.decisions WHERE step = ?", _step(at))).values()
        )

    def ids_starting(self, prefix: str) -> list[str]:
        return self.database.column("SELECT id FROM internal.staged WHERE starts_with(id, ?) LIMIT 2", prefix)

    def tables_starting(self, prefix: str) -> list[str]:
        sql = "SELECT DISTINCT table_id FROM internal.staged WHERE starts_with(table_id, ?) LIMIT 2"
        return self.database.column(sql, prefix)

    def id_of_public(self, public_id: str) -> str | None:
        """The value that bears this public id in the latest edition that has it."""
        sql = "SELECT id FROM internal.staged JOIN internal.editions USING (sha256) WHERE public_id = ?"
        found: str | None = self.database.first(f"{sql} ORDER BY number DESC", public_id)
        return found

    def history(self, value: Value) -> list[Decision]:
        return self.histories([value])[value.id]

    def histories(self, values: Collection[Value]) -> defaultdict[str, list[Decision]]:
        sql = f"SELECT id, record FROM internal.decisions WHERE {_OF_EDITIONS} ORDER BY sequence"
        histories = defaultdict(list)
        for id_, record in self.database.rows(sql, *_keys_of(values)) if values else ():
            histories[id_].append(Decision.model_validate_json(record))
        return histories

    def replace_edition(self, sha256: str, values: Iterable[Value]) -> None:
        self._known.clear()
        self.database.run("DELETE FROM internal.staged WHERE sha256 = ?", sha256)
        self._insert(values)

    def put(self, values: Collection[Value]) -> None:
        if values:
            self._known.clear()
            self.database.run(f"DELETE FROM internal.staged WHERE {_OF_EDITIONS}", *_keys_of(values))
            self._insert(values)

    def apply(self, decisions: Sequence[Decision]) -> None:
        rows = ((each.id, each.standing.value.sha256, _step(each.at), each.model_dump_json()) for each in decisions)
        self.database.extend("decisions", rows)
        last = {decision.id: decision for decision in decisions}
        staged = self.by_id(last)
        self.put([staged.get(id_, Value()).model_copy(update={"decision": last[id_], "taught": None}) for id_ in last])

    def _insert(self, values: Iterable[Value]) -> None:
        notes = Notes(self.database).in_force("lesson", "move")
        edition = cache(Editions(self.database).get)
        noted = [
            under_notes(value, notes, its)
            if (notes or value.notes) and (its := edition(value.candidate.sha256))
            else value
            for value in values
        ]
        self.database.insert("staged", map(_columns, noted))

    def _where(self, condition: str, *parameters: object) -> list[Value]:
        sql = f"SELECT sha256, id FROM internal.staged WHERE {condition} ORDER BY page, position, id"
        return list(self._load(self.database.rows(sql, *parameters)))

    def _load(self, keys: Sequence[tuple[str, ...]]) -> Iterator[Value]:
        """Records are fetched in a second step, by edition, so that DuckDB unpacks only those that are wanted."""
        if not keys:
            return iter(())
        editions, ids = list({key[0] for key in keys}), [key[1] for key in keys]
        sql = f"SELECT id, record FROM internal.staged WHERE {_OF_EDITIONS}"
        records = {row[0]: row[1] for row in self.database.rows(sql, editions, json.dumps(ids))}
        return (Value.model_validate_json(records[id_]) for id_ in ids)


def _keys_of(values: Collection[Value]) -> tuple[list[str], str]:
    candidates = [value.candidate for value in values]
    return list({each.sha256 for each in candidates}), json.dumps([each.id for each in candidates])


def _step(at: datetime) -> str:
    return at.astimezone(UTC).isoformat()


def _source(selection: Selection) -> tuple[str, list[object]]:
    wanted, parameters = condition(selection)
    return f"FROM {STAGED} WHERE {wanted}", parameters


def _columns(value: Value) -> tuple[object, ...]:
    standing = value.standing
    shown = value.moved or standing.value
    anchor = [shown.row or 0, shown.column or 0, *((shown.bbox.y0, shown.bbox.x0) if shown.bbox else ())]
    evaluation = _searchable(shown.evaluation, shown.evaluation_label)
    model = _searchable(shown.model_id, shown.model)
    words = _searchable(evaluation, model, shown.printed, shown.section, shown.context, *shown.labels)
    is_plain = shown is (value.reading if standing.status == Status.UNVERIFIED else standing.value)
    return (
        *(shown.id, shown.sha256, shown.page, value.position, anchor, shown.table),
        *(screen_of(shown), shown.section, shown.context, shown.category),
        *(shown.kind.value, shown.origin.value, shown.family, evaluation, model, words),
        *(shown.evaluation, shown.model_id, name_key(shown.evaluation_label or ""), name_key(shown.model or "")),
        *(list(value.notes), [flag.value for flag in shown.flags], shown.repeats, value.change),
        *(standing.status.value, standing.public_id, standing.put_off, standing.first_reviewer),
        *(value.is_offered, bool(value.disagreements)),
        *(None if is_plain else shown.model_dump_json(), value.model_dump_json()),
    )


def _searchable(*texts: str | None) -> str:
    return "\n".join(filter(None, texts)).lower()
