import errno
import fcntl
import os
import subprocess
import sys
from pathlib import Path

import pytest
from staged import do, objects, put, run

from extract.domain.extraction import Notice

EVERY_VIEW = """
import duckdb, sys
with duckdb.connect(sys.argv[1], read_only=True) as connection:
    print(duckdb.__version__)
    for (view,) in connection.sql("SHOW TABLES").fetchall():
        print(view, sorted(map(repr, connection.table(view).fetchall())))
"""


@pytest.mark.parametrize("version", ["1.4", "1.5"])
def test_an_older_duckdb_gives_the_same_rows_in_every_view(workspace, version):
    folder = Path(os.environ.get("OLD_DUCKDBS", sys.prefix), f"duckdb-{version}")
    if not folder.is_dir():
        pytest.skip(
            f"DuckDB {version} is not in {folder}; `make test` installs it, and OLD_DUCKDBS names another place"
        )
    change, notice = {"printed": "A new grader.", "kind": "test_change"}, Notice(kind="unreadable_page", message="None")
    values = put(workspace, "1%", "2%", change, "3%", notices=[notice])
    do(workspace, "approve", *values[:3])
    do(workspace, "reject", values[1])
    call = [sys.executable, "-c", EVERY_VIEW, workspace.database]
    old, new = (subprocess.check_output(call, env={"PYTHONPATH": path}, text=True) for path in (folder, ""))
    assert old.startswith(version)
    assert old.splitlines()[1:] == new.splitlines()[1:]
    assert "3%" in old


def test_sql_sees_the_logs_and_can_change_nothing(workspace):
    do(workspace, "approve", put(workspace, "1.50%", "2%")[0])
    log = (path := workspace.root / "review/decisions.jsonl").read_bytes()
    for query in ("DELETE FROM internal.staged", f"COPY (SELECT 1) TO '{path}'", "SELEC 1"):
        assert len(run(workspace, "sql", query, exit_code=1).stderr.splitlines()) == 1
    assert path.read_bytes() == log
    workspace.database.unlink()
    found = run(workspace, "sql", "SELECT value, number, candidate -> 'labels' AS labels FROM dataset", "--json")
    assert objects(found) == [{"value": "1.50", "number": 1.5, "labels": ["row 0"]}]
    assert run(workspace, "sql", "SELECT 0 AS n, false AS n").stdout.split() == ["n", "n_2", "0", "False"]


@pytest.mark.parametrize("is_supported", [True, False])
def test_a_decision_is_flushed_past_the_drives_cache_where_the_system_can(workspace, monkeypatch, is_supported):
    values, calls = put(workspace, "1%"), []

    def full_sync(descriptor, command):
        if not is_supported:
            raise OSError(errno.ENOTSUP, "not supported")
        calls.append((command, os.fstat(descriptor).st_ino))

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", full_sync)
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append(("fsync", os.fstat(descriptor).st_ino)))
    do(workspace, "approve", *values)
    assert (51 if is_supported else "fsync", (workspace.root / "review/decisions.jsonl").stat().st_ino) in calls
