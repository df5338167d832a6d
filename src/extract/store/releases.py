"""What a release needs of the database besides rows, and the DuckDB file that it offers."""

from collections import defaultdict
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from extract.domain.decision import Decision
from extract.domain.selection import Selection
from extract.lineage.history import editable
from extract.store.database import writing_to
from extract.store.selection_sql import STAGED, condition
from extract.store.store import Store


class Step(NamedTuple):
    """A decision, as the public history of a value tells it."""

    action: str
    status: str
    printed: str
    reviewer: str
    at: datetime
    reason: str | None
    resolution: str | None
    differences: tuple[str, ...] = ()


def histories_of(store: Store) -> dict[str, list[Step]]:
    """By value id, the steps of its public history, the oldest first."""
    sql = "SELECT id, hash, action, status, printed, reviewer, decided_at, reason, resolution FROM decisions"
    histories, differences = defaultdict(list), _differences(store)
    for id_, hash_, *step in store.database.rows(f"{sql} WHERE action <> 'put off' ORDER BY sequence"):
        histories[id_].append(Step._make((*step, differences.get(hash_, ()))))
    for edition in store.editions.all():
        if note := edition.removal:
            sql = "SELECT id, printed FROM withdrawn WHERE sha256 = ?"
            for id_, printed in store.database.rows(sql, edition.sha256):
                at = note.at.replace(tzinfo=None)
                histories[id_].append(Step("remove", "rejected", printed, note.reviewer, at, note.reason, None))
    return dict(histories)


def _differences(store: Store) -> dict[str, tuple[str, ...]]:
    """By the hash of a decision that follows another, the fields that it changed."""
    several = "SELECT id FROM internal.decisions GROUP BY id HAVING count(*) > 1"
    sql = f"SELECT record FROM internal.decisions WHERE id IN ({several})"
    decisions = {each.hash: each for each in map(Decision.model_validate_json, store.database.column(sql))}
    found = {}
    for hash_, decision in decisions.items():
        if before := decisions.get(decision.previous or ""):
            old, new = editable(before.standing), editable(decision.standing)
            changed = (name for name in new if old[name] != new[name])
            found[hash_] = tuple(
                f"{name}: {as_text(old[name]) or 'none'} → {as_text(new[name]) or 'none'}" for name in changed
            )
    return found


def as_text(field: object) -> str:
    if isinstance(field, bool):
        return "yes" if field else "no"
    return ", ".join(field) if isinstance(field, tuple) else "" if field is None else str(field)


def edition_digests(store: Store, selection: Selection) -> dict[str, str]:
    """By edition, in the order of the dataset, a hash of its selected values."""
    where, parameters = condition(selection)
    digest = "bit_xor(hash(staged.record)) || ' ' || count(*) || any_value(editions.record)"
    sql = f"SELECT sha256, {digest} FROM {STAGED} WHERE {where} GROUP BY sha256, document, number"
    return {row[0]: row[1] for row in store.database.rows(f"{sql} ORDER BY document, number", *parameters)}


def tables_of(store: Store) -> dict[str, str]:
    """By id, each table as JSON."""
    return {row[0]: row[1] for row in store.database.rows("SELECT id, record FROM internal.tables")}


def write_duckdb(parquet: Path, path: Path) -> None:
    """Write a parquet file's rows as one table of a database that DuckDB 1.4 opens."""
    quoted = str(path).replace("'", "''")
    with writing_to(path) as connection:
        connection.execute(f"ATTACH '{quoted}' AS export (TYPE duckdb, STORAGE_VERSION 'v1.4.0')")
        connection.execute("CREATE TABLE export.dataset AS FROM read_parquet(?)", [str(parquet)])
        connection.execute("DETACH export")
