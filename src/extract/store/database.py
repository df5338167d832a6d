"""The DuckDB file: locking it, opening it and bringing its format up to date."""

import fcntl
import hashlib
import os
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from extract.domain.errors import WorkspaceError
from extract.files import CannotWriteError, put_in_place

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
"""The file's format version is the number of these that it has had."""
PATIENCE = 5.0
"""Seconds to wait for a program that has the file open without holding our lock."""
AMONG = """IN (SELECT unnest(from_json(?, '["VARCHAR"]')))"""
"""SQL for being in a list that is given as JSON text, which DuckDB binds far faster than a long list."""

_VIEWS = (Path(__file__).parent / "views.sql").read_text(encoding="utf-8")
_FRUGAL_MEGABYTES = 96
# Closing rewrites the row groups that changed; small ones keep a decision quick however much is staged.
_FILE_OPTIONS = "STORAGE_VERSION 'v1.4.0', ROW_GROUP_SIZE 2048"
# Packing text is much of the time for which closing holds the lock, and only saves disk.
_SLOW_TO_PACK = "fsst,dict_fsst,zstd"
_DISK_ERRORS = (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException)
_DAMAGE = (duckdb.SerializationException, duckdb.InternalException, duckdb.CatalogException, UnicodeDecodeError)
_idle: list[duckdb.DuckDBPyConnection] = []


class DamagedDatabaseError(WorkspaceError):
    """The file is no database of ours, and may be replaced."""


class Database:
    """One open transaction."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection
        self.was_upgraded = False

    def rows(self, sql: str, *parameters: object) -> list[tuple[Any, ...]]:
        return self._connection.execute(sql, parameters).fetchall()

    def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def first(self, sql: str, *parameters: object) -> Any:
        return next(iter(self.column(sql, *parameters)), None)

    def run(self, sql: str, *parameters: object) -> None:
        self._connection.execute(sql, parameters)

    def commit(self) -> None:
        """Keep what has been done so far, whatever becomes of the rest."""
        self._connection.commit()
        self._connection.begin()

    def insert(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        with self._connection.appender(f"internal.{table}") as appender:
            appender.append_rows(rows)

    @contextmanager
    def frugal(self) -> Iterator[None]:
        """For going through a whole workspace: DuckDB would otherwise keep in memory all that it has read."""
        self._connection.execute(f"SET memory_limit = '{_FRUGAL_MEGABYTES}MB'; SET threads = 1")
        yield
        self._connection.execute("RESET memory_limit; RESET threads")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for our turn. The lock blocks, since a polled one starves, and is the kernel's, so it dies with us."""
    lock = path.with_name(path.name + ".lock")
    if not (lock.exists() or os.access(path.parent, os.W_OK)):  # nobody has written here, and we cannot
        yield
        return
    with lock.open("r" if lock.exists() else "a") as side_file:
        fcntl.flock(side_file, fcntl.LOCK_EX)
        yield


def in_memory() -> duckdb.DuckDBPyConnection:
    return duckdb.connect(config={"autoinstall_known_extensions": False, "disabled_compression_methods": _SLOW_TO_PACK})


@contextmanager
def writing_to(path: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    """A connection with which to write a file that is not the workspace's database."""
    try:
        with closing(in_memory()) as connection:
            yield connection
    except _DISK_ERRORS as error:
        raise CannotWriteError(path.parent, _one_line(error)) from error


@contextmanager
def _engine() -> Iterator[duckdb.DuckDBPyConnection]:
    """Starting DuckDB takes longer than most transactions, so one that has let go of its file is used again."""
    try:
        connection = _idle.pop()
    except IndexError:
        connection = in_memory()
    try:
        yield connection
    except BaseException:
        connection.close()
        raise
    _idle.append(connection)


@contextmanager
def transaction(path: Path) -> Iterator[Database]:
    """Commit on leaving, or roll back on an error. The caller holds the lock."""
    with _engine() as connection:
        if not path.exists():
            _create(connection, path)
        _attach(connection, path)
        try:
            connection.begin()
            database = Database(connection)
            _migrate(database, path)
            yield database
            connection.commit()
            connection.execute("USE memory; DETACH staging")
        except (*_DISK_ERRORS, *_DAMAGE) as error:
            if isinstance(error, _DAMAGE) or re.search("corrupt|checksum|read (all|enough) bytes", str(error), re.I):
                raise damaged(path, error) from error
            raise CannotWriteError(path, _one_line(error)) from error


def damaged(path: Path, cause: Exception) -> DamagedDatabaseError:
    return DamagedDatabaseError(f"{path} is damaged; `cardledger restore` rebuilds it. ({_one_line(cause)})")


def _one_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def _create(connection: duckdb.DuckDBPyConnection, path: Path) -> None:
    """Under another name: DuckDB cannot open a file whose first blocks it did not finish writing."""
    draft = path.with_name(path.name + ".new")
    for leftover in (draft, path.with_name(path.name + ".wal")):
        leftover.unlink(missing_ok=True)
    try:
        _attach(connection, draft)
    except DamagedDatabaseError as error:
        raise CannotWriteError(path, error.__cause__) from error
    connection.execute("USE memory; DETACH staging")
    put_in_place(draft, path)


def _attach(connection: duckdb.DuckDBPyConnection, path: Path) -> None:
    deadline = time.monotonic() + PATIENCE
    quoted = str(path).replace("'", "''")
    while True:
        try:
            connection.execute(f"ATTACH '{quoted}' AS staging (TYPE duckdb, {_FILE_OPTIONS}); USE staging")
            return
        except duckdb.Error as error:
            if "lock" not in re.findall(r"\w+", str(error).replace(str(path), "")) or time.monotonic() > deadline:
                raise _refusal(path, error) from error
            time.sleep(0.1)


def _refusal(path: Path, error: Exception) -> WorkspaceError:
    cause = str(error)
    if holder := re.search(r"PID \d+", cause):
        return WorkspaceError(f"{path} is open in another program ({holder[0]}). Close it there, and query a copy.")
    if "newer version" in cause:
        return WorkspaceError(f"{path} was written by a newer DuckDB. Upgrade cardledger.")
    if re.search("No space left|quota|Permission denied|Read-only file|File too large", cause):
        return CannotWriteError(path, _one_line(error))
    return damaged(path, error)


def _migrate(database: Database, path: Path) -> None:
    has_format = database.first(
        "SELECT 1 FROM duckdb_tables() WHERE schema_name = 'internal' AND table_name = 'format'"
    )
    version = database.first("SELECT version FROM internal.format") if has_format else 0
    if version > len(MIGRATIONS):
        raise WorkspaceError(f"{path} has format {version}, and this cardledger knows {len(MIGRATIONS)}. Upgrade it.")
    database.was_upgraded = 0 < version < len(MIGRATIONS)
    for script in MIGRATIONS[version:]:
        database.run(script.read_text(encoding="utf-8"))
    views = hashlib.sha256(_VIEWS.encode()).hexdigest()
    if version < len(MIGRATIONS) or database.first("SELECT digest FROM internal.views") != views:
        database.run(_VIEWS)
        database.run("DELETE FROM internal.views")
        database.insert("views", [(views,)])
        database.run("UPDATE internal.format SET version = ?", len(MIGRATIONS))
