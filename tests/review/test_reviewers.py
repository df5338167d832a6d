"""Work in progress on a value, added values, and reviewers who work side by side."""

import pytest
from staged import do, exported, put, rows, run

from extract.domain.errors import DecisionError, StaleDecisionError
from extract.review.decisions.additions import Addition, add
from extract.review.decisions.request import Edits, Request
from extract.review.decisions.undo import undo_step
from extract.store.recovery import rebuild


def add_one(workspace, sha256, **fields):
    usual = {
        "page": 3,
        "bbox": (190, 90, 250, 120),
        "printed": "7.5%",
        "edits": Edits(model="Specimen 1", evaluation="example/harm"),
    }
    request = Request(action="add", ids=(), reviewer="first-reviewer")
    with workspace.open() as store:
        return add(store, workspace.curated(), [Addition(sha256=sha256, **usual | fields)], request).decisions


@pytest.fixture
def two_needed(workspace):
    (workspace.sources / "settings.yaml").write_text("second_reviewer: true")
    return workspace


def test_a_screen_is_stale_once_its_candidate_is_read_differently(workspace):
    (value,) = put(workspace, "1%")
    with workspace.open() as store:
        readings = {value.id: store.values.by_id([value.id])[value.id].reading_hash}
    put(workspace, "7%")
    with pytest.raises(StaleDecisionError, match="it is now 7%"):
        do(workspace, "approve", value, seen={value.id: None}, seen_readings=readings)


def test_a_fix_and_a_put_off_outlive_a_newer_reading(workspace):
    (value,) = put(workspace, {"printed": "1%", "flags": ("unit",)})
    do(workspace, "fix", value, unit="percentage_points")
    do(workspace, "put off", value)
    rebuild(workspace)
    put(workspace, {"printed": "7%", "flags": ("unit",)})
    (row,) = rows(workspace)
    assert (row.printed, row.unit, row.flags, row.put_off, row.status) == (
        "7%",
        "percentage_points",
        (),
        True,
        "unverified",
    )


def test_two_reviewers_must_approve_the_same_value(two_needed):
    (value,) = put(two_needed, "1%")
    do(two_needed, "approve", value)
    assert do(two_needed, "approve", value, reviewer="First-Reviewer").decisions == ()
    do(two_needed, "approve", value, reviewer="second-reviewer", value="2%")
    assert exported(two_needed) == []
    do(two_needed, "approve", value)
    assert [(row.printed, row.first_reviewer, row.reviewer) for row in exported(two_needed)] == [
        ("2%", "second-reviewer", "first-reviewer")
    ]


def test_a_first_approval_lapses_if_the_value_is_read_differently(two_needed):
    (value,) = put(two_needed, "1%")
    do(two_needed, "approve", value)
    put(two_needed, "7%")
    do(two_needed, "approve", value, reviewer="second-reviewer")
    assert exported(two_needed) == []


def test_an_added_value_waits_for_the_second_reviewer_too(two_needed):
    (added,) = add_one(two_needed, put(two_needed, "1%")[0].sha256)
    assert [row.status for row in rows(two_needed)] == ["unverified"] * 2
    do(two_needed, "approve", added.id, reviewer="second-reviewer")
    assert [row.printed for row in exported(two_needed)] == ["7.5%"]


def test_a_misspelt_setting_is_refused(workspace):
    (value,) = put(workspace, "1%")
    (workspace.sources / "settings.yaml").write_text("second_reviewers: true")
    assert "second_reviewers" in run(workspace, "approve", value.id, "--reviewer", "a", exit_code=1).stderr


def test_an_added_value_outlives_reading_again_and_hides_no_candidate_under_its_box(workspace):
    (value,) = put(workspace, "1%")
    (added,) = add_one(workspace, value.sha256)
    assert add_one(workspace, value.sha256) == ()
    rebuild(workspace)
    put(workspace, "1%")
    assert [(row.printed, row.added_by) for row in rows(workspace)] == [("1%", None), ("7.5%", "first-reviewer")]
    do(workspace, "undo", added.id)
    assert [row.printed for row in rows(workspace)] == ["1%"]


def test_an_added_value_needs_an_anchor_or_its_write_up(workspace):
    sha256 = put(workspace, "1%")[0].sha256
    for fields, cause in (({"bbox": None}, "anchor"), ({"page": 9}, "no page"), ({"secondary": True}, "write-up")):
        with pytest.raises(DecisionError, match=cause):
            add_one(workspace, sha256, **fields)
    add_one(workspace, sha256, page=None, bbox=None, secondary=True, context="The launch post")
    assert [row.secondary for row in exported(workspace)] == [True]


def test_a_step_is_not_undone_over_a_later_decision(workspace):
    first, second = put(workspace, "1%", "2%")
    at = do(workspace, "approve", first, second).decisions[0].at
    do(workspace, "dispute", second, reviewer="second-reviewer", reason="The text differs")
    with pytest.raises(StaleDecisionError, match="second-reviewer"), workspace.open() as store:
        undo_step(store, at, "first-reviewer")
    assert len(exported(workspace)) == 2
