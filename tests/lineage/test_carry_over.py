"""One value has one history, whichever edition holds it."""

from staged import decide_by_command, do, exported, objects, put, rows, run

from extract.review.decisions.additions import Addition, add
from extract.review.decisions.request import Edits, Request


def disputes(workspace):
    return [row["id"] for row in objects(run(workspace, "queue", "--status", "disputed", "--superseded", "--json"))]


def test_only_the_number_of_a_changed_value_changes(workspace):
    (old,) = put(workspace, "3.10%")
    do(workspace, "approve", old, evaluation="example/skill", judge="a panel", category="Fraud")
    (before,) = exported(workspace)
    put(workspace, "2%", data="never reviewed")
    (new,) = put(workspace, "1.45%", data="third")
    do(workspace, "approve", new)
    (after,) = exported(workspace)
    kept = {"evaluation", "family", "setup", "category", "public_id"}
    assert after.model_dump(include=kept) == before.model_dump(include=kept)
    assert (after.status, after.corrected_by) == ("corrected", "developer")
    assert run(workspace, "history", new.id).stdout.splitlines()[-1].endswith("corrected   printed 3.10% → 1.45%")


def test_a_dispute_is_listed_once_and_either_copy_settles_it(workspace):
    old = put(workspace, "1%", "2%")
    do(workspace, "approve", *old)
    do(workspace, "dispute", *old, reason="The text differs", evidence="page 7")
    new = put(workspace, "1%", "2%", data="second")
    assert disputes(workspace) == [each.id for each in new]
    do(workspace, "approve", new[0])
    do(workspace, "reject", old[1])
    assert (disputes(workspace), [row.status for row in exported(workspace)]) == ([], ["verified"])
    assert "evidence: page 7" in run(workspace, "history", new[0].id).stdout


def test_withdrawing_an_old_copy_withdraws_a_value_that_was_decided_again_until_that_is_undone(workspace):
    old = put(workspace, "1%", "2%")
    do(workspace, "approve", *old)
    new = put(workspace, "1%", "3%", data="second")
    do(workspace, "correct", new[0], judge="a panel")
    do(workspace, "approve", new[1])
    before = exported(workspace)
    do(workspace, "reject", *old)
    assert exported(workspace) == []
    do(workspace, "undo", *old)
    assert exported(workspace) == before


def test_a_dispute_on_a_changed_value_stays_open_when_its_successor_is_approved(workspace):
    (old,) = put(workspace, "1%")
    do(workspace, "approve", old)
    do(workspace, "dispute", old, reason="Whose is it?")
    (new,) = put(workspace, "2%", data="second")
    assert (disputes(workspace), rows(workspace)[0].status) == ([new.id], "unverified")
    assert "still disputed, by first-reviewer: Whose is it?" in decide_by_command(workspace, "approve", new.id).stdout
    assert [row.status for row in exported(workspace)] == ["disputed"]
    (upheld,) = do(workspace, "approve", new).decisions
    assert (upheld.resolution, upheld.standing.status, disputes(workspace)) == ("upheld", "corrected", [])


def test_a_developers_correction_keeps_its_mark_when_the_edition_arrives(workspace):
    (old,) = put(workspace, "3.10%")
    do(workspace, "approve", old)
    do(workspace, "correct", old, value="1.45%", by_developer=True)
    do(workspace, "approve", *put(workspace, "1.45%", data="second"))
    assert [(row.status, row.corrected_by) for row in exported(workspace)] == [("corrected", "developer")]


def test_saving_the_setup_leaves_a_dispute_open(workspace):
    (value,) = put(workspace, "1%")
    do(workspace, "approve", value)
    do(workspace, "dispute", value, reason="The text differs")
    (saved,) = do(workspace, "correct", value, judge="a panel").decisions
    assert (saved.resolution, saved.standing.status, saved.standing.value.setup.judge) == (None, "disputed", "a panel")


def test_a_value_that_an_edition_left_out_comes_back_under_its_public_id(workspace):
    do(workspace, "approve", *put(workspace, "1%", "2%"))
    ids = [row.public_id for row in exported(workspace)]
    put(workspace, "1%", data="second")
    do(workspace, "approve", put(workspace, "1%", "2%", data="third")[1])
    assert [row.public_id for row in exported(workspace)] == ids


def test_a_value_that_is_added_again_takes_its_public_id(workspace):
    def added(edition, printed):
        edits = Edits(model="Specimen 1", evaluation="example/harm")
        addition = Addition(sha256=edition[0].sha256, page=1, bbox=(1, 1, 9, 9), printed=printed, edits=edits)
        with workspace.open() as store:
            add(store, workspace.curated(), [addition], Request(action="add", ids=(), reviewer="first-reviewer"))
        return [(row.public_id, row.corrected_by) for row in exported(workspace)]

    ((public_id, _),) = added(put(workspace, "1%"), "5%")
    assert added(put(workspace, "1%", data="second"), "6%") == [(public_id, "developer")]


def test_a_newer_readers_pairing_gives_no_value_another_public_id(workspace):
    do(workspace, "approve", *put(workspace, "1%", "1%"))
    put(workspace, "1%", "1%", data="second")
    before = exported(workspace)
    put(workspace, {"printed": "1%", "labels": ("row 1",)}, {"printed": "1%", "labels": ("row 0",)}, data="second")
    assert exported(workspace) == before
