"""The staged values, and the decisions on them."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from extract.domain.decision import Decision
from extract.domain.selection import Selection
from extract.domain.value import Value
from extract.store.database import Database

# DuckDB binds a long list far faster as one JSON string.
_AMONG = """IN (SELECT unnest(from_json(?, '["VARCHAR"]')))"""
_EXISTS = "(is_read OR status <> 'unverified')"
OPEN_REPEAT = "repeats IN (SELECT id FROM internal.staged WHERE status = 'unverified')"

_FILTERS = {
    "kind": "kind = ?",
    "document": "document = ?",
    "developer": "developer = ?",
    "family": "family = ?",
    "evaluation": "contains(evaluation, lower(?))",
    "model": "contains(model, lower(?))",
    "search": "contains(words, lower(?))",
    "table": "starts_with(table_id, ?)",
    "page": "page = ?",
    "origin": "origin = ?",
    "flag": "list_contains(flags, ?)",
    "flagged": "(len(flags) > 0) = ?",
}


@dataclass(frozen=True)
class Values:
    database: Database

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

    def by_id(self, ids: Collection[str]) -> dict[str, Value]:
        return {value.id: value for value in self._where(f"id {_AMONG}", json.dumps(list(ids)))}

    def of_table(self, table: str) -> list[Value]:
        return self._where(f"table_id = ? AND repeats IS NULL AND {_EXISTS}", table)

    def of_edition(self, sha256: str) -> list[Value]:
        return self._where("sha256 = ?", sha256)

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
        sql = "SELECT record FROM internal.decisions WHERE sha256 = ? AND id = ? ORDER BY sequence"
        return [
            Decision.model_validate_json(text) for text in self.database.column(sql, value.candidate.sha256, value.id)
        ]

    def replace_edition(self, sha256: str, values: Iterable[Value]) -> None:
        self.database.run("DELETE FROM internal.staged WHERE sha256 = ?", sha256)
        self.database.insert("staged", map(_columns, values))

    def put(self, values: Collection[Value]) -> None:
        if values:
            self.database.run(
                f"DELETE FROM internal.staged WHERE id {_AMONG}", json.dumps([each.id for each in values])
            )
            self.database.insert("staged", map(_columns, values))

    def apply(self, decisions: Sequence[Decision]) -> None:
        rows = ((each.id, each.standing.value.sha256, each.model_dump_json()) for each in decisions)
        self.database.extend("decisions", rows)
        last = {decision.id: decision for decision in decisions}
        staged = self.by_id(last)
        self.put([staged.get(id_, Value()).model_copy(update={"decision": last[id_]}) for id_ in last])

    def _where(self, condition: str, *parameters: object) -> list[Value]:
        sql = f"SELECT sha256, id FROM internal.staged WHERE {condition} ORDER BY page, position, id"
        return list(self._load(self.database.rows(sql, *parameters)))

    def _load(self, keys: Sequence[tuple[str, ...]]) -> Iterator[Value]:
        """Records are fetched in a second step, by edition, so that DuckDB unpacks only those that are wanted."""
        if not keys:
            return iter(())
        editions, ids = list({key[0] for key in keys}), [key[1] for key in keys]
        sql = f"SELECT id, record FROM internal.staged WHERE sha256 IN ? AND id {_AMONG}"
        records = {row[0]: row[1] for row in self.database.rows(sql, editions, json.dumps(ids))}
        return (Value.model_validate_json(records[id_]) for id_ in ids)


def _source(selection: Selection) -> tuple[str, list[object]]:
    given = selection.model_dump(mode="json", include=set(_FILTERS), exclude_none=True)
    switches = {
        _EXISTS: True,
        "is_current": not selection.superseded,
        "public_id IS NOT NULL": selection.once_verified,
        "recheck": selection.recheck,
        f"(repeats IS NULL OR {OPEN_REPEAT})" if selection.repeats else "repeats IS NULL": True,
    }
    conditions = [
        "list_contains(?, status)",
        "(family IS NULL OR NOT list_contains(?::VARCHAR[], family))",
        *(_FILTERS[field] for field in given),
        *(condition for condition, wanted in switches.items() if wanted),
    ]
    parameters = [[status.value for status in selection.statuses], list(selection.without_families), *given.values()]
    return f"FROM internal.staged JOIN internal.editions USING (sha256) WHERE {' AND '.join(conditions)}", parameters


def _columns(value: Value) -> tuple[object, ...]:
    standing = value.standing
    candidate = standing.value
    anchor = [
        candidate.row or 0,
        candidate.column or 0,
        *((candidate.bbox.y0, candidate.bbox.x0) if candidate.bbox else ()),
    ]
    evaluation = _searchable(candidate.evaluation, candidate.evaluation_label)
    model = _searchable(candidate.model_id, candidate.model)
    words = _searchable(evaluation, model, candidate.printed, candidate.section, candidate.context, *candidate.labels)
    return (
        *(candidate.id, candidate.sha256, candidate.page, value.position, anchor, candidate.table),
        *(candidate.kind.value, candidate.origin.value, candidate.family, evaluation, model, words),
        *([flag.value for flag in candidate.flags], candidate.repeats, standing.status.value, standing.public_id),
        *(value.reading is not None, bool(value.disagreements), value.model_dump_json()),
    )


def _searchable(*texts: str | None) -> str:
    return "\n".join(filter(None, texts)).lower()
