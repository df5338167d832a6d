from datetime import UTC, datetime

import pytest
from staged import decide_by_command, do, exported, objects, put, rows, run

from extract.domain.notes import SignOff
from extract.review.notes import sign_off

CHART = {"printed": "Figure 1", "kind": "chart", "table": None}


def statuses(workspace):
    return {row.printed: row.status for row in rows(workspace) if row.status != "unverified"}


def test_filters_are_counted_first_decided_as_one_and_undone_as_one(workspace):
    put(workspace, "1%", *({"printed": f"{n}%", "family": "capability", "table": f"table-{n}"} for n in (2, 3)))
    reject = ("reject", "--family", "capability")
    assert "Would be rejected: 2 values" in decide_by_command(workspace, *reject, "--dry-run").stdout
    assert not (workspace.root / "review/decisions.jsonl").exists()
    for undo in (["--last"], reject[1:]):
        decide_by_command(workspace, *reject)
        assert statuses(workspace) == {"2%": "rejected", "3%": "rejected"}
        decide_by_command(workspace, "undo", *undo)
        assert statuses(workspace) == {}


def test_approving_by_filters_leaves_what_needs_a_look(workspace):
    earlier = {"printed": "2%", "model": "Specimen 1", "model_id": "example/specimen-1"}
    new = {"printed": "4%", "evaluation": None, "evaluation_label": "Candour"}
    put(workspace, "1%", earlier, {"printed": "3%", "flags": ["ocr"]}, new, CHART)
    said = decide_by_command(workspace, "approve", "--model", "Specimen 2").stdout
    assert [(row.printed, row.model) for row in exported(workspace)] == [("1%", "Specimen 2")]
    assert [line.split()[1] for line in said.splitlines() if line.startswith("Left")] == ["1"] * 3
    decide_by_command(workspace, "approve", "--all", "--include-flagged", "--accept-names")
    assert set(statuses(workspace)) == {"1%", "2%", "3%", "4%"}


def test_undoing_the_last_batch_spares_what_others_have_decided_since(workspace):
    first, second, third = put(workspace, "1%", "2%", "3%")
    do(workspace, "approve", first, second)
    do(workspace, "correct", second, value="2.5%", reviewer="second-reviewer")
    do(workspace, "reject", third, reviewer="second-reviewer")
    decide_by_command(workspace, "undo", "--last")
    assert statuses(workspace) == {"2.5%": "corrected", "3%": "rejected"}
    assert "no decision to undo" in decide_by_command(workspace, "undo", "--last", exit_code=1).stderr


@pytest.mark.parametrize(
    "call", [["approve"], ["reject", "--search", ""], ["reject", "abcd", "--page", "3"], ["undo", "--last", "abcd"]]
)
def test_it_must_be_plain_which_values_are_meant(workspace, call):
    assert "Usage:" in decide_by_command(workspace, *call, exit_code=2).stderr


def test_status_and_queue_show_sign_off_and_count_no_task_as_a_value(workspace):
    value, chart = put(workspace, "1%", CHART)
    do(workspace, "approve", value, chart)
    note = SignOff(sha256=value.sha256, family="refusals", verdict="complete", reviewer="one", at=datetime.now(UTC))
    with workspace.open() as store:
        sign_off(store, workspace.curated(), note)
    (edition,) = objects(run(workspace, "status", "--json"))
    assert (edition["counts"]["verified"], edition["tasks_done"], edition["signed_off"]) == (1, 1, True)
    assert all("signed off" in run(workspace, command).stdout for command in ("status", "queue"))
    do(workspace, "undo", value)
    assert not any("signed off" in run(workspace, command).stdout for command in ("status", "queue"))


def test_the_last_step_may_be_a_merge_or_a_removal(workspace):
    do(workspace, "approve", *put(workspace, "1%"))
    before = exported(workspace)
    decide_by_command(workspace, "merge", "model", "Specimen 2", "Specimen 1")
    decide_by_command(workspace, "remove", before[0].document)
    assert "Now undone: the removal" in decide_by_command(workspace, "undo", "--last").stdout
    decide_by_command(workspace, "undo", "--last")
    assert exported(workspace) == before


def test_a_typed_name_and_its_lesson_go_with_the_last_decision_that_made_them(workspace):
    new = {"evaluation": None, "evaluation_label": "Candour"}
    first, second, _ = put(workspace, *({"printed": f"{n}%", **new} for n in (1, 2, 3)))
    do(workspace, "approve", first, second, evaluation="Candour", accept_names=True)
    do(workspace, "undo", first)
    assert rows(workspace)[2].evaluation == "example/candour"
    do(workspace, "undo", second)
    assert [row.evaluation for row in rows(workspace)] == [None] * 3
    assert "example/candour" not in {each.id for each in workspace.catalogue().evaluations}
