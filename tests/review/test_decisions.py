from decimal import Decimal

import pytest
from staged import do, exported, put, rows

from extract.domain.errors import DecisionError, StaleDecisionError
from extract.domain.selection import Selection
from extract.review.queue import queue_of

SENTENCE = {"origin": "prose", "table": None}


def statuses(workspace):
    return [row.status for row in rows(workspace)]


def queue(workspace, **options):
    return [row.printed for row in rows(workspace, queue_of(workspace.curated(), Selection(), **options))]


def test_only_a_decision_verifies(workspace):
    first, _ = put(workspace, "1.5%", "2.5%")
    assert exported(workspace) == []
    do(workspace, "approve", first.id[:6])
    (row,) = exported(workspace)
    assert (row.id, row.status, row.reviewer, row.value) == (first.id, "verified", "first-reviewer", Decimal("1.5"))
    assert queue(workspace) == ["2.5%"]


def test_a_table_gives_its_unflagged_undecided_values(workspace):
    plain, flagged, turned_down = put(workspace, "1%", {"printed": "2%", "flags": ["ocr"]}, "3%")
    do(workspace, "reject", turned_down)
    receipt = do(workspace, "approve", plain.table)
    assert [value.id for value in receipt.left_flagged] == [flagged.id]
    assert statuses(workspace) == ["verified", "unverified", "rejected"]
    do(workspace, "approve", plain.table, include_flagged=True)
    assert statuses(workspace) == ["verified", "verified", "rejected"]
    do(workspace, "undo", plain.table)
    assert statuses(workspace) == ["verified", "unverified", "rejected"]


def test_a_fix_while_approving_is_verified_and_keeps_the_reading(workspace):
    (value,) = put(workspace, "15%")
    do(workspace, "approve", value, value="<1.5% ± 0.2%")
    (row,) = exported(workspace)
    assert (row.status, row.bound, row.value, row.interval, row.read_as) == (
        "verified",
        "<",
        Decimal("1.5"),
        "± 0.2%",
        "15%",
    )


@pytest.mark.parametrize(
    ("unit", "typed", "expected"),
    [("rate", "0.5", "rate"), ("score", "5%", "percent"), ("percentage_points", "-2%", "percentage_points")],
)
def test_a_typed_value_changes_the_unit_only_if_it_says_so(workspace, unit, typed, expected):
    (value,) = put(workspace, {"printed": "1", "unit": unit})
    do(workspace, "approve", value, value=typed)
    assert exported(workspace)[0].unit == expected


@pytest.mark.parametrize(
    ("action", "fields", "resolution", "status"),
    [
        ("approve", {}, "upheld", "verified"),
        ("correct", {"value": "2%"}, "corrected", "corrected"),
        ("reject", {}, "withdrawn", "rejected"),
    ],
)
def test_a_dispute_stays_visible_until_it_is_resolved(workspace, action, fields, resolution, status):
    (value,) = put(workspace, "1%")
    do(workspace, "approve", value)
    do(workspace, "dispute", value, reviewer="second-reviewer", reason="The text differs", evidence="page 4")
    (disputed,) = exported(workspace)
    assert (disputed.status, disputed.dispute.raised_by, disputed.dispute.evidence) == (
        "disputed",
        "second-reviewer",
        "page 4",
    )
    assert do(workspace, action, disputed.public_id, **fields).decisions[0].resolution == resolution
    (row,) = exported(workspace, rejected=True)
    assert (row.status, row.dispute, row.public_id) == (status, None, disputed.public_id)
    assert len(exported(workspace)) == (status != "rejected")


def test_what_was_never_verified_is_not_exported_for_being_disputed_or_rejected(workspace):
    doubted, turned_down = put(workspace, "1%", "2%")
    do(workspace, "dispute", doubted, reason="Unclear")
    do(workspace, "reject", turned_down)
    assert exported(workspace, rejected=True) == []


def test_each_undo_goes_one_decision_back_and_all_are_chained(workspace):
    (value,) = put(workspace, "1%")
    made = [*do(workspace, "approve", value).decisions, *do(workspace, "correct", value, value="2%").decisions]
    made += do(workspace, "undo", value).decisions
    assert [(row.printed, row.status) for row in exported(workspace)] == [("1%", "verified")]
    made += do(workspace, "undo", value).decisions
    assert (exported(workspace), queue(workspace)) == ([], ["1%"])
    assert [decision.previous for decision in made] == [None, *(decision.hash for decision in made[:-1])]
    with pytest.raises(DecisionError, match="no decision to undo"):
        do(workspace, "undo", value)


def test_asking_twice_counts_once(workspace):
    (value,) = put(workspace, "1%")
    do(workspace, "approve", value)
    again = do(workspace, "approve", value, value.id[:8])
    assert (again.decisions, len(again.unchanged)) == ((), 1)


@pytest.mark.parametrize(
    ("action", "targets", "fields", "cause"),
    [
        ("approve", ["open", "ffffffffffff"], {}, "No value or table"),
        ("approve", ["open", "ab"], {}, "too short"),
        ("approve", ["open", "rejected"], {}, "`undo` that first"),
        ("approve", ["verified"], {"value": "9%"}, "with `correct`"),
        ("approve", ["open"], {"value": "about half"}, "not a number"),
        ("approve", ["open", "other"], {"value": "9%"}, "for one value"),
        ("approve", ["open", "other"], {"model": "Specimen 2"}, "model by model"),
        ("correct", ["open"], {"value": "9%"}, "has not been verified"),
        ("dispute", ["verified"], {}, "needs a reason"),
    ],
)
def test_a_refused_request_records_nothing(workspace, action, targets, fields, cause):
    candidates = put(workspace, "1%", "2%", "3%", {"printed": "4%", "model": "Specimen 1"})
    named = dict(zip(("open", "verified", "rejected", "other"), candidates, strict=True))
    do(workspace, "approve", named["verified"])
    do(workspace, "reject", named["rejected"])
    log = (workspace.root / "review/decisions.jsonl").read_bytes()
    with pytest.raises(DecisionError, match=cause):
        do(workspace, action, *(named.get(target, target) for target in targets), **fields)
    assert (workspace.root / "review/decisions.jsonl").read_bytes() == log


def test_an_ambiguous_prefix_is_refused(workspace):
    put(workspace, {"printed": "1%", "id": "abcd00000001"}, {"printed": "2%", "id": "abcd00000002"})
    with pytest.raises(DecisionError, match="More than one"):
        do(workspace, "approve", "abcd")


def test_a_decision_from_a_stale_screen_is_refused_with_what_changed(workspace):
    (value,) = put(workspace, "1%")
    (first,) = do(workspace, "approve", value, seen={value.id: None}).decisions
    with pytest.raises(StaleDecisionError, match="first-reviewer chose to approve"):
        do(workspace, "reject", value, reviewer="second-reviewer", seen={value.id: None})
    do(workspace, "reject", value, seen={value.id: first.hash})
    assert statuses(workspace) == ["rejected"]


def test_a_repeating_sentence_is_settled_with_its_table_value(workspace):
    original, sentence = put(
        workspace, {"printed": "1%", "id": "original"}, {"printed": "1%", "repeats": "original", **SENTENCE}
    )
    assert queue(workspace) == ["1%", "1%"]
    with pytest.raises(DecisionError, match="repeats the table value original"):
        do(workspace, "reject", sentence)
    do(workspace, "approve", original, sentence)
    assert queue(workspace) == []
    assert [row.id for row in exported(workspace, unverified=True)] == [original.id]


def test_tasks_are_done_but_never_exported(workspace):
    chart, change = put(
        workspace,
        {"printed": "Figure 1", "kind": "chart", "model": None, "model_id": None, "evaluation": None, **SENTENCE},
        {"printed": "We changed the grader.", "kind": "test_change", "model": None, "model_id": None, **SENTENCE},
    )
    do(workspace, "approve", chart, change)
    assert (queue(workspace), exported(workspace, unverified=True)) == ([], [])
    with pytest.raises(DecisionError, match="is a task"):
        do(workspace, "dispute", chart, reason="Unclear")


def test_the_queue_leaves_out_untracked_families_but_not_unmatched_values(workspace):
    put(workspace, "9%", {"printed": "2%", "family": "capability"}, {"printed": "3%", "family": None})
    assert queue(workspace) == ["9%", "3%"]
    assert queue(workspace, untracked=True) == ["9%", "2%", "3%"]
