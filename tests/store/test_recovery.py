"""No command throws away the last copy of a decision."""

import os
import resource
import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import duckdb
import pytest
from staged import card, do, exported, git, ingest, rows, run

from extract.review.decisions import decide
from extract.store import bookmarks, database
from extract.store.workspace import Workspace

pytestmark = pytest.mark.usefixtures("in_process")
LOGS = ("review/decisions.jsonl", "sources/fetched.jsonl")


@pytest.fixture
def reviewed(workspace):
    """Three values, approved one by one."""
    ingest(workspace, card("1%", "2%", "3%"))
    for row in rows(workspace):
        do(workspace, "approve", row)
    return workspace


def files(workspace):
    return {path: path.read_bytes() for path in workspace.root.rglob("*.jsonl*")}


def cut(path, keep):
    path.write_bytes(path.read_bytes()[:keep]) if keep else path.unlink()


@pytest.mark.parametrize(("log", "keep"), [(LOGS[0], 0), (LOGS[0], -100), (LOGS[1], 0)])
def test_restore_refuses_a_shortened_log_and_can_write_it_again(reviewed, log, keep):
    whole, before = files(reviewed), exported(reviewed)
    cut(reviewed.root / log, keep)
    shortened = files(reviewed)
    said = run(reviewed, "restore", exit_code=1).stderr
    assert ("--write-logs" in said, "--go-back" in said, files(reviewed)) == (True, True, shortened)
    run(reviewed, "restore", "--write-logs")
    assert (files(reviewed), exported(reviewed)) == (whole, before)


def test_going_back_keeps_a_copy_that_brings_all_back(reviewed):
    log, before = reviewed.root / LOGS[0], exported(reviewed)
    first, _, third = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(first + third)
    run(reviewed, "restore", "--go-back")
    assert [row.printed for row in exported(reviewed)] == ["1%", "3%"]
    run(reviewed, "check")
    (kept,) = reviewed.root.glob("staging.duckdb.before-*")
    with log.open("ab") as file:
        file.write((kept / log.name).read_bytes())
    assert exported(reviewed) == before


def test_a_database_of_format_1_is_a_last_copy_too(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "formats/1.zip", tmp_path)
    workspace, log = Workspace(tmp_path), tmp_path / LOGS[0]
    log.write_bytes(log.read_bytes().splitlines(keepends=True)[0])
    run(workspace, "restore", exit_code=1)
    run(workspace, "restore", "--write-logs")
    assert [row.status for row in exported(workspace)] == ["verified", "corrected", "disputed", "verified", "verified"]
    run(workspace, "check")


def test_no_output_goes_over_a_workspaces_own_files(reviewed, tmp_path):
    before = files(reviewed)
    (tmp_path / "link.csv").symlink_to(reviewed.root / LOGS[0])
    os.link(reviewed.root / LOGS[1], tmp_path / "hard.jsonl")
    own = (
        *LOGS,
        "staging.duckdb",
        "review/../review/tokens.json",
        "sources/families.yaml",
        "../link.csv",
        "../hard.jsonl",
    )
    calls = [("export", "--output", reviewed.root / name) for name in own]
    calls += [("publish", reviewed.sources / "archive"), ("backup", reviewed.root / "staging.duckdb.wal")]
    calls += [("worksheet", "export", tmp_path / "link.csv", "--force")]
    for call in calls:
        assert "Nothing was written" in run(reviewed, *call, exit_code=1).stderr
    run(reviewed, "export", "--output", reviewed.root / "review/dataset.csv")
    assert (files(reviewed), len(exported(reviewed))) == (before, 3)


def test_init_adds_to_the_gitignore_that_is_there(workspace, tmp_path):
    (folder := tmp_path / "repository").mkdir()
    (folder / ".gitignore").write_text("*.pyc")
    run(workspace, "init", folder)
    git(Workspace(folder), "init")
    private = ["a.pyc", "review/tokens.json", "sources/archive/abc", "staging.duckdb"]
    assert git(Workspace(folder), "check-ignore", *private).split() == private
    assert "union" in git(Workspace(folder), "check-attr", "merge", LOGS[0])


def test_a_database_that_is_corrupt_within_is_named_kept_and_rebuilt(reviewed):
    before, data = exported(reviewed), reviewed.database.read_bytes()
    reviewed.database.write_bytes(data.replace(b"first-reviewer", b"first-reviewes"))
    assert "`cardledger restore` rebuilds it" in run(reviewed, "export", exit_code=1).stderr
    assert "kept in" in run(reviewed, "restore").stderr
    assert exported(reviewed) == before


def test_a_read_only_workspace_is_read_but_not_restored(reviewed, monkeypatch):
    before, data = run(reviewed, "export").stdout, reviewed.database.read_bytes()
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)  # modes do not bind root
    assert run(reviewed, "export").stdout == before
    assert "read-only" in run(reviewed, "restore", exit_code=1).stderr
    assert reviewed.database.read_bytes() == data


def test_a_backup_without_room_says_so_and_leaves_nothing(reviewed, tmp_path):
    def small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    command = [sys.executable, "-B", "-m", "extract", "--workspace", reviewed.root, "backup", tmp_path / "copy"]
    starved = subprocess.run(command, preexec_fn=small_files, capture_output=True, text=True)
    assert (starved.returncode, starved.stderr.count("\n"), "No backup was made" in starved.stderr) == (1, 1, True)
    assert list(tmp_path.iterdir()) == [reviewed.root]


def test_undo_goes_by_the_log_when_the_clock_is_set_back(reviewed, monkeypatch):
    class Yesterday(datetime):
        @classmethod
        def now(cls, _zone):
            return datetime.now(UTC) - timedelta(days=1)

    for module in (decide, bookmarks):
        monkeypatch.setattr(module, "datetime", Yesterday)
    first = rows(reviewed)[0]
    do(reviewed, "correct", first, value="9%")
    do(reviewed, "undo", first.table)
    assert [row.printed for row in exported(reviewed)] == ["1%", "2%", "3%"]


def test_the_views_follow_an_upgrade_without_a_migration(reviewed, monkeypatch):
    monkeypatch.setattr(database, "_VIEWS", database._VIEWS + "CREATE OR REPLACE VIEW next AS FROM dataset;")
    rows(reviewed)
    with duckdb.connect(reviewed.database) as connection:
        assert connection.sql("SELECT count(*) FROM next").fetchall() == [(3,)]


def test_work_that_is_too_large_for_the_memory_limit_is_done_without_it(reviewed, monkeypatch):
    monkeypatch.setattr(database, "_FRUGAL_MEGABYTES", 1)
    assert "Found no fault" in run(reviewed, "check").stderr


def test_a_decision_takes_less_than_a_kilobyte_of_the_log(workspace):
    ingest(workspace, card("1%", "2%", "3%", "4%"))
    do(workspace, "approve", *rows(workspace))
    assert (workspace.root / LOGS[0]).stat().st_size < 4 * 1000
