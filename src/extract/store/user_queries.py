"""A user's own SQL, run on a snapshot so that it can neither change the workspace nor keep anyone waiting."""

import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import duckdb

from extract.domain.errors import CardledgerError
from extract.store.snapshot import snapshot
from extract.store.workspace import Workspace

# Read-only alone would still let COPY write over a log.
_CONFINED = {"enable_external_access": False, "autoinstall_known_extensions": False, "lock_configuration": True}


class QueryError(CardledgerError):
    """DuckDB refused the query."""


class Answer(NamedTuple):
    columns: list[str]
    rows: list[tuple[object, ...]]

    def records(self) -> list[dict[str, object]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


def query(workspace: Workspace, sql: str) -> Answer:
    """The result of the last statement, with JSON columns parsed and no two columns named alike."""
    with TemporaryDirectory(prefix="cardledger-sql-") as folder:
        with workspace.open():  # so that a fault is told of the workspace, and not of the copy
            pass
        with (
            copy := snapshot(workspace, Path(folder))
        ).open():  # a read-only workspace is brought up to date only here
            pass
        try:
            with closing(duckdb.connect(copy.database, read_only=True, config=dict(_CONFINED))) as connection:
                return _answer(connection.execute(sql)) if connection.extract_statements(sql) else Answer([], [])
        except duckdb.Error as error:
            raise QueryError(" ".join(str(error).partition("\n\n")[0].split())) from error


def _answer(result: duckdb.DuckDBPyConnection) -> Answer:
    names, are_json = [each[0] for each in result.description], [str(each[1]) == "JSON" for each in result.description]
    rows = [
        tuple(json.loads(cell) if cell and is_json else cell for cell, is_json in zip(row, are_json, strict=True))
        for row in result.fetchall()
    ]
    return Answer([f"{name}_{at + 1}" if name in names[:at] else name for at, name in enumerate(names)], rows)
