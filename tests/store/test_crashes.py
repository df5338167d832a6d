"""The moments at which a dying process or a full disk could do harm. `benchmarks/crashes.py` looks for more."""

import resource
import subprocess
import sys

import pytest
from staged import do, put, rows

from extract.domain.edition import Filed
from extract.domain.errors import DecisionError, WorkspaceError
from extract.store.parquet import write_parquet
from extract.store.releases import write_duckdb
from extract.store.store import Store


class DiedError(Exception):
    """Like a killed process, it leaves the logs as they are and the transaction uncommitted."""


def staging_that_dies(workspace, monkeypatch, *, once_filed):
    record = Store.record_fetches

    def record_and_die(store, events):
        is_filing = isinstance(events[0], Filed)
        if once_filed or not is_filing:
            record(store, events)
        if is_filing:
            raise DiedError

    with monkeypatch.context() as patch, pytest.raises(DiedError):
        patch.setattr(Store, "record_fetches", record_and_die)
        put(workspace, "1%", "2%")


def test_an_edition_that_is_on_record_has_its_values_and_is_read_again(workspace, monkeypatch):
    staging_that_dies(workspace, monkeypatch, once_filed=True)
    assert [row.printed for row in rows(workspace)] == ["1%", "2%"]
    with workspace.open() as store:
        assert "by hand" not in store.editions.fingerprints().values()


def test_values_whose_edition_never_came_on_record_cannot_be_decided(workspace, monkeypatch):
    staging_that_dies(workspace, monkeypatch, once_filed=False)
    with workspace.open() as store:
        (orphan, _) = store.values.ids_starting("")
    assert rows(workspace) == []
    with pytest.raises(DecisionError, match="ingest"):
        do(workspace, "reject", orphan)
    assert [each.id for each in put(workspace, "1%", "2%")] == [row.id for row in rows(workspace)]


def test_a_database_that_could_not_be_made_whole_is_not_left_in_the_way(workspace):
    def small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    status = [sys.executable, "-B", "-m", "extract", "--workspace", workspace.root, "status"]
    starved = subprocess.run(status, preexec_fn=small_files, capture_output=True, text=True)
    assert (starved.returncode, "Traceback" in starved.stderr) == (1, False)
    assert rows(workspace) == []


def test_a_reader_whose_parent_has_died_ends_without_loading_its_libraries():
    not_its_parent = "0"
    command = [sys.executable, "-X", "importtime", "-m", "extract.runtime.reader_process", not_its_parent]
    orphan = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (orphan.returncode, "pymupdf" in orphan.stderr) == (1, False)


def test_a_file_that_duckdb_cannot_write_is_a_plain_failure(tmp_path):
    lines, parquet, nowhere = tmp_path / "rows.jsonl", tmp_path / "rows.parquet", tmp_path / "missing" / "rows"
    schema = {"$defs": {}, "properties": {"id": {"type": "string"}}}
    lines.write_text('{"id": "a"}\n')
    write_parquet(lines, schema, parquet)
    with pytest.raises(WorkspaceError, match="Could not write"):
        write_parquet(lines, schema, nowhere)
    with pytest.raises(WorkspaceError, match="Could not write"):
        write_duckdb(parquet, nowhere)
