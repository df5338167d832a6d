"""The DuckDB file: locking it, opening it and bringing its format up to date."""

import fcntl
import hashlib
import os
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from contextvars import ContextVar
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ParamSpec, TypeVar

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
_FRUGAL_MEGABYTES = 64
# Closing rewrites the row groups that changed; small ones keep a decision quick however much is staged.
_FILE_OPTIONS = "STORAGE_VERSION 'v1.4.0', ROW_GROUP_SIZE 2048"
# Packing text is much of the time for which closing holds the lock, and only saves disk.
_SLOW_TO_PACK = "fsst,dict_fsst,zstd"
_DISK_ERRORS = (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException)
_NO_MEMORY = "Out of Memory|could not allocate|failed to (pin|allocate)"
_DAMAGE = (duckdb.SerializationException, duckdb.InternalException, duckdb.CatalogException, UnicodeDecodeError)
_is_frugal = ContextVar("is_frugal", default=False)
_idle: list[duckdb.DuckDBPyConnection] = []

P = ParamSpec("P")
T = TypeVar("T")


class DamagedDatabaseError(WorkspaceError):
    """The file is no database of ours, and may be replaced."""


class DatabaseInUseError(WorkspaceError):
    """Another program has the file open."""


class _TooFrugalError(Exception):
    pass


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


def frugally(work: Callable[P, T]) -> Callable[P, T]:
    """Give DuckDB little memory for work that goes through a whole workspace, or it keeps all that it has read.

    If that is too little, as for one huge batch, the work is done again without the limit.
    """

    @wraps(work)
    def limited(*arguments: P.args, **options: P.kwargs) -> T:
        token = _is_frugal.set(True)
        try:
            return work(*arguments, **options)
        except _TooFrugalError:
            _is_frugal.set(False)
            return work(*arguments, **options)
        finally:
            _is_frugal.reset(token)

    return limited


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the file's lock. It blocks, since a polled lock starves, and the kernel frees it if we die."""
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
    """A DuckDB connection with no file attached. Idle ones are used again, since starting one is slow."""
    if _is_frugal.get():
        with TemporaryDirectory(prefix="cardledger-") as spill, closing(in_memory()) as connection:
            connection.execute(f"SET memory_limit = '{_FRUGAL_MEGABYTES}MB'; SET threads = 1")
            connection.execute("SET temp_directory = ?", [spill])
            yield connection
        return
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
    """One transaction on the file, made or migrated if need be. The caller holds the lock."""
    with _engine() as connection:
        if not path.exists():
            _create(connection, path)
        _attach(connection, path)
        try:
            connection.begin()
            database = Database(connection)
            migrate(database, path)
            yield database
            connection.commit()
            connection.execute("USE memory; DETACH staging")
        except RuntimeError as error:  # how DuckDB reports a Ctrl-C within a query
            if str(error) == "Query interrupted":
                raise KeyboardInterrupt from error
            raise
        except (duckdb.Error, UnicodeDecodeError) as error:
            if explained := _explained(path, error):
                raise explained from error
            raise


def _explained(path: Path, error: Exception) -> Exception | None:
    """The error as a user should hear of it. None for a fault of our own SQL."""
    cause = str(error).replace(str(path), "")
    if _is_frugal.get() and (isinstance(error, duckdb.OutOfMemoryException) or re.search(_NO_MEMORY, cause)):
        return _TooFrugalError()
    if isinstance(error, _DAMAGE) or re.search("corrupt|checksum [0-9]|read (all|enough) bytes", cause, re.IGNORECASE):
        return _damaged(path, error)
    return CannotWriteError(path, _one_line(error)) if isinstance(error, _DISK_ERRORS) else None


def _damaged(path: Path, cause: Exception) -> DamagedDatabaseError:
    return DamagedDatabaseError(f"{path} is damaged; `cardledger restore` rebuilds it. ({_one_line(cause)})")


def _one_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def _create(connection: duckdb.DuckDBPyConnection, path: Path) -> None:
    """Make an empty database under another name first: DuckDB cannot open one that it did not finish."""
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


def _refusal(path: Path, error: Exception) -> Exception:
    cause = str(error)
    if isinstance(explained := _explained(path, error), _TooFrugalError):
        return explained
    if holder := re.search(r"PID \d+", cause):
        return DatabaseInUseError(f"{path} is open in another program ({holder[0]}). Close it there, and query a copy.")
    if "newer version" in cause:
        return WorkspaceError(f"{path} was written by a newer DuckDB. Upgrade cardledger.")
    if re.search("No space left|quota|Permission denied|Read-only file|File too large", cause):
        return CannotWriteError(path, _one_line(error))
    return _damaged(path, error)


def migrate(database: Database, path: Path) -> None:
    """Bring the tables to the latest format, and the views to those of this version."""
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
