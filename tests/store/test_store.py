import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import duckdb
import pytest
from staged import do, exported, put, rows

from extract.domain.decision import Action
from extract.domain.digest import digest
from extract.domain.errors import WorkspaceError
from extract.review.decisions.decide import decide_in
from extract.review.decisions.request import Request
from extract.store import database
from extract.store.recovery import rebuild
from extract.store.workspace import Workspace


@pytest.fixture
def log(workspace):
    return workspace.root / "review" / "decisions.jsonl"


@pytest.fixture
def values(workspace):
    """Three candidates, of which the first is approved."""
    candidates = put(workspace, "1%", "2%", "3%")
    do(workspace, "approve", candidates[0])
    return candidates


def test_the_logs_alone_give_the_export(workspace, values):
    do(workspace, "approve", *values[1:])
    do(workspace, "correct", values[0], value="1.5%")
    before = exported(workspace)
    workspace.database.unlink()
    assert exported(workspace) == before


def test_a_decision_that_was_logged_but_not_applied_is_replayed(workspace, values):
    stale = workspace.database.read_bytes()
    do(workspace, "approve", values[1])
    workspace.database.write_bytes(stale)
    assert [row.printed for row in exported(workspace)] == ["1%", "2%"]


def test_opening_reads_only_the_tail(workspace, values, log):
    log.write_bytes(b"#" + log.read_bytes()[1:])
    assert len(exported(workspace)) == 1
    with pytest.raises(WorkspaceError, match="line 1, is damaged"):
        rebuild(workspace)
    assert len(rows(workspace)) == 3


def test_a_torn_line_is_set_aside(workspace, values, log):
    whole = log.read_bytes()
    log.write_bytes(whole + whole[:50])
    do(workspace, "approve", values[1])
    assert log.with_name("decisions.jsonl.torn").read_bytes() == whole[:50] + b"\n"
    rebuild(workspace)
    assert len(exported(workspace)) == 2


def test_a_line_that_lacks_only_its_newline_counts(workspace, values, log):
    log.write_bytes(log.read_bytes().rstrip())
    rebuild(workspace)
    assert len(exported(workspace)) == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"), [('"1%"', '"9%"', "does not match its hash"), ('"format": 2', '"format": 3', "newer")]
)
def test_an_edited_or_newer_line_is_refused(workspace, values, log, old, new, cause):
    log.write_text(log.read_text().replace(old, new))
    with pytest.raises(WorkspaceError, match=cause):
        rebuild(workspace)


def test_a_log_that_was_cut_back_is_noticed(workspace, values, log):
    log.write_text("")
    with pytest.raises(WorkspaceError, match="lacks 1 line that the database has"):
        exported(workspace)


def test_decisions_without_their_editions_are_not_dropped_in_silence(workspace, values):
    (workspace.sources / "fetched.jsonl").unlink()
    workspace.database.unlink()
    with pytest.raises(WorkspaceError, match="belong together"):
        rebuild(workspace)


def test_a_decisions_hash_can_be_checked_from_the_text(values, log):
    (decision,) = json.loads(log.read_text())["events"]
    assert decision.pop("reading") == {}
    decision["standing"]["reading"] = decision["standing"]["value"]
    assert decision.pop("hash") == digest(decision)


def test_a_newer_format_is_refused_untouched(workspace, values):
    with duckdb.connect(workspace.database) as connection:
        connection.execute("UPDATE internal.format SET version = 99")
    before = workspace.database.read_bytes()
    for use in (Workspace.catalogue, rebuild):
        with pytest.raises(WorkspaceError, match="has format 99"):
            use(workspace)
    assert workspace.database.read_bytes() == before


def test_a_migration_runs_once_and_whole_or_not_at_all(workspace, values, tmp_path, monkeypatch):
    script = tmp_path / "next.sql"
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, script])
    script.write_text("ALTER TABLE internal.runs ADD COLUMN extra INTEGER; SELECT error('interrupted')")
    with pytest.raises(duckdb.Error, match="interrupted"):
        exported(workspace)
    script.write_text("ALTER TABLE internal.runs ADD COLUMN extra INTEGER")
    assert len(exported(workspace)) == len(exported(workspace)) == 1


def test_a_damaged_database_is_rebuilt(workspace, values):
    workspace.database.write_bytes(b"not a database" * 1000)
    with pytest.raises(WorkspaceError, match="`cardledger restore` rebuilds it"):
        exported(workspace)
    rebuild(workspace)
    assert len(exported(workspace)) == 1


def test_a_program_that_holds_the_file_is_named(workspace, values, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.2)
    hold = "import duckdb, sys; held = duckdb.connect(sys.argv[1], read_only=True); print(flush=True); sys.stdin.read()"
    with subprocess.Popen(
        [sys.executable, "-c", hold, workspace.database], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        holder.stdout.readline()
        with pytest.raises(WorkspaceError, match=f"PID {holder.pid}"):
            exported(workspace)


def test_three_processes_decide_at_once(workspace, log):
    candidates = put(workspace, *(f"{number}%" for number in range(18)))
    with ProcessPoolExecutor(3, mp_context=get_context("spawn")) as pool:
        receipts = list(pool.map(do, [Workspace(workspace.root)] * 18, ["approve"] * 18, candidates))
    assert {row.decision for row in exported(workspace)} == {receipt.decisions[0].hash for receipt in receipts}
    assert len(log.read_text().splitlines()) == 18


def test_a_folder_without_sources_is_no_workspace(tmp_path):
    with pytest.raises(WorkspaceError, match="cardledger init"):
        Workspace(tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_transaction_left_in_haste_is_kept_and_a_failed_one_frees_the_lock(workspace):
    (value,) = put(workspace, "1%")
    approval = Request(action=Action.APPROVE, ids=(value.id,), reviewer="first-reviewer")
    with pytest.raises(ZeroDivisionError), workspace.open_in_haste():
        raise ZeroDivisionError
    with workspace.open_in_haste() as store:
        decide_in(store, workspace.curated(), approval)
    assert [row.status for row in rows(workspace)] == ["verified"]
