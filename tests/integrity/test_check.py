"""`check` and `backup`, on a real card that is damaged in one way at a time."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest
from staged import card, do, exported, ingest, objects, read_in, run

from extract.demo import demo_workspace
from extract.demo.cards import grid_card
from extract.domain.digest import digest
from extract.domain.value import Value
from extract.integrity.check import check_workspace
from extract.pipeline import read_edition
from extract.store.workspace import Workspace

PAGE = b"""# Specimen 3 System Card

Example Labs

## Harmful requests

Table 1: Refusal rate on harmful requests.

| Model | English | Spanish |
|---|---|---|
| Specimen 3 | 99.4% | 97.0% |
| Specimen 2 | 98.5% | 96.1% |

On benign requests, Specimen 3 had an over-refusal rate of 0.41%.
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    workspace, _ = demo_workspace(tmp_path_factory.mktemp("original"))
    values = read_in(workspace, grid_card())
    do(workspace, "approve", *values[:2])
    do(workspace, "correct", values[0], value="98.8%")
    do(workspace, "approve", values[2])
    return workspace, values


@pytest.fixture
def workspace(original, tmp_path):
    return Workspace(shutil.copytree(original[0].root, tmp_path / "workspace"))


@pytest.fixture
def values(original):
    return original[1]


@pytest.fixture
def log(workspace):
    return workspace.root / "review/decisions.jsonl"


def faults(workspace):
    return [(fault["kind"], fault["where"]) for fault in objects(run(workspace, "check", "--json", exit_code=1))]


def sql(workspace, statement):
    with duckdb.connect(workspace.database) as connection:
        connection.execute(statement)


def files(workspace):
    return {path: path.read_bytes() for path in workspace.root.rglob("*") if path.is_file()}


def test_a_sound_workspace_passes_and_is_not_touched(workspace, values, log):
    with log.open("ab") as file:
        file.write(b'{"format": 1, "eve')  # never acknowledged, so no fault
    before, result = files(workspace), run(workspace, "check")
    assert f"1 archived file, 4 decisions and {len(values)} anchors" in result.stderr
    assert (result.stdout, files(workspace)) == ("", before)


def test_an_altered_or_missing_archive_file_is_found(workspace, values):
    file = workspace.archive.path(values[0].sha256)
    file.unlink()
    assert "is missing" in run(workspace, "check", exit_code=1).stdout
    file.write_bytes(grid_card() + b"\n")
    assert faults(workspace) == [("archive", f"sources/archive/{file.name}")]


@pytest.mark.parametrize("hashed_again", [False, True])
def test_an_edited_line_is_found_however_far_back(workspace, log, hashed_again):
    first, *rest = log.read_text().splitlines(keepends=True)
    record = json.loads(first.replace("first-reviewer", "other-reviewer"))
    logged = record.pop("hash")
    record["hash"] = digest(record) if hashed_again else logged
    log.write_text("".join([json.dumps(record) + "\n", *rest]))
    assert faults(workspace)[0] == ("log", "review/decisions.jsonl:1")


@pytest.mark.parametrize(("line", "kind"), [(0, "log"), (2, "database")])
def test_a_removed_line_is_found(workspace, log, line, kind):
    lines = log.read_text().splitlines(keepends=True)
    log.write_text("".join(lines[:line] + lines[line + 1 :]))
    assert faults(workspace)[0][0] == kind


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ("UPDATE internal.staged SET record = replace(record, '98.8', '99.8')", "database"),
        ("UPDATE internal.staged SET status = 'unverified', public_id = NULL", "database"),
        ("DELETE FROM internal.decisions WHERE place = (SELECT min(place) FROM internal.decisions)", "database"),
        ("DELETE FROM internal.staged WHERE position = 4", "staging"),
        ("DELETE FROM internal.extractions", "staging"),
    ],
)
def test_a_database_that_strays_is_found(workspace, statement, kind):
    sql(workspace, statement)
    assert {each for each, _ in faults(workspace)} == {kind}


def test_a_damaged_database_is_found(workspace):
    workspace.database.write_bytes(b"no database" * 2000)
    assert faults(workspace) == [("database", "staging.duckdb")]


def test_a_verified_value_whose_anchor_holds_another_number_is_found(workspace, values):
    astray = values[3].model_copy(update={"bbox": values[5].bbox})
    with workspace.open() as store:
        store.values.put([Value(reading=astray, position=3)])
    do(workspace, "approve", astray)
    assert faults(workspace) == [("anchor", astray.id)]


def test_anchors_without_pages_are_checked(workspace):
    cell, *_, sentence = read_in(workspace, PAGE)
    assert check_workspace(workspace).faults == ()
    with workspace.open() as store:
        staged = store.values.by_id([cell.id, sentence.id])
        moved = [cell.model_copy(update={"row": 2}), sentence.model_copy(update={"context": "It was 0.41%."})]
        store.values.put([staged[each.id].model_copy(update={"reading": each}) for each in moved])
    assert faults(workspace) == [("anchor", cell.id), ("anchor", sentence.id)]


def test_a_newer_database_is_refused_untouched(workspace, tmp_path):
    sql(workspace, "UPDATE internal.format SET version = version + 1")
    before = files(workspace)
    for call in (["check"], ["backup", tmp_path / "copy"], ["restore"], ["export"]):
        assert "Upgrade" in run(workspace, *call, exit_code=1).stderr
    assert files(workspace) == before
    assert [path.name for path in tmp_path.iterdir()] == ["workspace"]


def test_a_zipped_backup_gives_the_same_export_elsewhere_even_without_its_database(workspace, tmp_path):
    run(workspace, "token", "first-reviewer")
    before = run(workspace, "export").stdout
    run(workspace, "backup", tmp_path / "copy.zip")
    assert "exists already" in run(workspace, "backup", tmp_path / "copy.zip", exit_code=1).stderr
    shutil.rmtree(workspace.root)
    shutil.unpack_archive(tmp_path / "copy.zip", tmp_path / "elsewhere")
    copy = Workspace(tmp_path / "elsewhere")
    assert not list(copy.root.rglob("tokens*"))
    assert run(copy, "export").stdout == before != ""
    copy.database.unlink()
    run(copy, "restore")
    assert (run(copy, "export").stdout, check_workspace(copy).faults) == (before, ())


def test_backups_taken_during_decisions_are_each_of_one_moment(workspace, values, tmp_path):
    with ThreadPoolExecutor(1) as pool:
        decided = [pool.submit(do, workspace, "approve", value) for value in values[3:8]]
        for number in range(2):
            acknowledged = 3 + sum(each.done() for each in decided)
            run(workspace, "backup", tmp_path / str(number))
            assert len(exported(Workspace(tmp_path / str(number)))) >= acknowledged
    assert all(each.result().decisions for each in decided)


def test_a_backup_of_a_faulty_workspace_is_made_but_fails(workspace, values, tmp_path):
    workspace.archive.path(values[0].sha256).unlink()
    assert "is missing" in run(workspace, "backup", tmp_path / "copy", exit_code=1).stdout
    assert exported(Workspace(tmp_path / "copy")) == exported(workspace)
    assert "within" in run(workspace, "backup", workspace.sources / "copy", exit_code=1).stderr


def test_a_newer_readers_id_for_a_decided_table_is_no_fault(workspace):
    def renaming(*arguments):
        read = read_edition(*arguments)
        tables = [each.model_copy(update={"id": "earlier"}) for each in read.tables]
        values = [each.model_copy(update={"table": "earlier"}) for each in read.candidates]
        return read.model_copy(update={"tables": tables, "candidates": values})

    ingest(workspace, data := card("1%", "2%"), read=renaming)
    do(workspace, "approve", "earlier", include_flagged=True)
    read_in(workspace, data)
    assert "Found no fault" in run(workspace, "check").output
