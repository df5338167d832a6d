"""What a release needs of the database besides rows, and the DuckDB file that it offers."""

from collections import defaultdict
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from extract.store.database import writing_to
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


def histories_of(store: Store) -> dict[str, list[Step]]:
    """By value id, the steps of its public history, the oldest first."""
    sql = "SELECT id, action, status, printed, reviewer, decided_at, reason, resolution FROM decisions"
    histories = defaultdict(list)
    for id_, *step in store.database.rows(f"{sql} WHERE action <> 'put off' ORDER BY sequence"):
        histories[id_].append(Step(*step))
    for edition in store.editions.all():
        if note := edition.removal:
            sql = "SELECT id, printed FROM withdrawn WHERE sha256 = ?"
            for id_, printed in store.database.rows(sql, edition.sha256):
                at = note.at.replace(tzinfo=None)
                histories[id_].append(Step("remove", "rejected", printed, note.reviewer, at, note.reason, None))
    return dict(histories)


def table_extents(store: Store) -> dict[tuple[str, int], tuple[float, float]]:
    """For each table and page, how far down its first and last values stand, verified or not."""
    sql = "SELECT table_id, page, min(anchor[3]), max(anchor[3]) FROM internal.staged"
    rows = store.database.rows(f"{sql} WHERE table_id IS NOT NULL AND len(anchor) > 2 GROUP BY ALL")
    return {(table, page): (top, bottom) for table, page, top, bottom in rows}


def write_duckdb(parquet: Path, path: Path) -> None:
    """Write a parquet file's rows as one table of a database that DuckDB 1.4 opens."""
    quoted = str(path).replace("'", "''")
    with writing_to(path) as connection:
        connection.execute(f"ATTACH '{quoted}' AS export (TYPE duckdb, STORAGE_VERSION 'v1.4.0')")
        connection.execute("CREATE TABLE export.dataset AS FROM read_parquet(?)", [str(parquet)])
        connection.execute("DETACH export")
