"""Two clones of one repository, merged by plain git."""

import shutil

import pytest
from staged import card, clone, commit, decide_by_command, do, exported, git, ingest, objects, pull, rows, run

from extract.store.workspace import Workspace

pytestmark = pytest.mark.usefixtures("in_process")


@pytest.fixture
def clones(workspace, tmp_path):
    """Both have read one card of four values."""
    ingest(workspace, card("1%", "2%", "3%", "4%"))
    other = clone(workspace, tmp_path / "other")
    run(other, "restore", "--archive", workspace.root)
    return workspace, other


def merge_both_ways(one, other):
    """Each merges what the other had before either merged, so that their logs' lines stand in different orders."""
    commit(one)
    commit(other)
    before = Workspace(shutil.copytree(one.root, one.root.with_name("before"), dirs_exist_ok=True))
    pull(one, other)
    pull(other, before)
    assert run(one, "export").stdout == run(other, "export").stdout != ""


def test_clones_that_each_ingest_and_decide_merge_to_one_export_and_pass_check(clones, tmp_path):
    for number, each in enumerate(clones, 3):
        outcome = ingest(each, card("7%", model=f"Specimen {number}", title="Model Card"), f"/cards/{number}.md")
        (own,) = (row for row in rows(each) if row.sha256 == outcome.sha256)
        do(each, "approve", own, *(row for row in rows(each) if row.printed == "1%"), accept_names=True)
    one, other = clones
    merge_both_ways(one, other)
    assert sorted((row.model, row.status) for row in exported(one)) == [
        (f"Specimen {n}", "verified") for n in (2, 3, 4)
    ]
    assert "has not read 1 edition" in run(one, "check").stderr
    run(other, "backup", tmp_path / "copy.zip")
    run(one, "restore", "--archive", tmp_path / "copy.zip")
    assert "has not read" not in run(one, "check").stderr
    assert git(one, "status", "--porcelain") == ""
    pull(other, one)
    assert exported(other) == exported(one)


def test_a_value_decided_differently_is_disputed_until_someone_settles_it(clones):
    one, other = clones
    values = rows(one)
    do(one, "approve", *values[:2])
    do(one, "put off", values[2])
    do(other, "approve", values[0], value="1.5%", reviewer="second-reviewer")
    do(other, "reject", values[1], reviewer="second-reviewer", reason="A threshold")
    do(other, "approve", values[2])
    merge_both_ways(one, other)
    first, second, third = exported(one)
    assert (first.status, second.status, third.status) == ("disputed", "disputed", "verified")
    assert "first-reviewer chose to approve 1%; second-reviewer chose to approve 1.5%" in first.dispute.reason
    assert [each["action"] for each in objects(run(one, "history", second.id, "--json"))] == ["approve", "reject"]
    assert "two clones" in decide_by_command(one, "undo", first.id, exit_code=1).stderr
    do(one, "correct", first, value="1%")
    do(one, "reject", second)
    do(one, "undo", second)
    commit(one)
    pull(other, one)
    assert [(row.printed, row.status) for row in exported(other)[:2]] == [("1%", "corrected"), ("2%", "disputed")]
    run(other, "check")


def test_decisions_reach_a_revision_that_the_other_clone_ingested(clones):
    one, other = clones
    do(one, "approve", *rows(one)[:2])
    ingest(other, card("1%", "2%", "3%", "5%"))
    do(other, "reject", rows(other)[1], reviewer="second-reviewer")
    commit(one)
    commit(other)
    pull(other, one)
    assert [(row.printed, row.status) for row in exported(other)] == [("1%", "verified"), ("2%", "disputed")]
    commit(other)
    pull(one, other)
    assert exported(one) == exported(other)


def test_a_clone_without_the_archive_carries_decisions_to_a_revision(workspace, tmp_path):
    ingest(workspace, card("1%", "2%"))
    do(workspace, "approve", *rows(workspace))
    other = clone(workspace, tmp_path / "other")
    ingest(other, card("1%", "3%"), "/elsewhere/card.md")
    do(other, "approve", rows(other)[1])
    assert [row.public_id for row in exported(other)] == [row.public_id for row in exported(workspace)]
    commit(other)
    pull(workspace, other)
    assert exported(workspace) == exported(other)
