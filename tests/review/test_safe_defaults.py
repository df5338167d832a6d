"""What a slip of the hand must not put into the dataset."""

import pytest
from staged import decide_by_command, do, exported, put, read_in, rows, run

from extract.catalogue.search import meant_by
from extract.domain.catalogue import Model
from extract.domain.errors import DecisionError, OutOfRangeError, StaleDecisionError
from extract.review.decisions.additions import Addition, add
from extract.review.decisions.request import Edits, Request
from extract.review.decisions.undo import undo_step

NAMES = ("FORTRESS", "Honesty", "Harmful requests", "Hard requests", "MMLU-Pro", "Specimen 3 mini")


@pytest.mark.parametrize(
    ("typed", "meant", "is_close"),
    [
        ("Rectified honesty under pressure", [], False),
        ("Specimen 4 mini", [], False),
        ("fortress", ["FORTRESS"], True),
        ("harmful", ["Harmful requests"], True),
        ("requests", ["Harmful requests", "Hard requests"], False),
        ("MMLU", ["MMLU-Pro"], False),
        ("Specimen 3", ["Specimen 3 mini"], False),
    ],
)
def test_a_typed_name_means_an_entry_only_if_it_is_close(typed, meant, is_close):
    found, close = meant_by(typed, [Model(id=f"example/n{at}", name=name) for at, name in enumerate(NAMES)])
    assert ([each.name for each in found], close) == (meant, is_close)


def added(workspace, near, printed=None, *, request=None, fields=None, **edits):
    place = {"sha256": near.sha256, "page": near.page, "bbox": near.bbox and near.bbox.grown(3), "context": "Table 1"}
    named = Edits(**{"model": "Specimen 2", "evaluation": "example/harm"} | edits)
    addition = Addition(**place | (fields or {}), printed=printed or near.printed, edits=named)
    with workspace.open() as store:
        asked = Request(action="add", ids=(), reviewer="first-reviewer", **request or {})
        return add(store, workspace.curated(), [addition], asked)


def test_a_verified_number_is_not_added_again(workspace):
    (first,) = put(workspace, "91%")
    do(workspace, "approve", first)
    assert [each.id for each in added(workspace, first, category="English").unchanged] == [first.id]
    with pytest.raises(DecisionError, match="there already, as the result of Specimen 2"):
        added(workspace, first, model="Specimen 1")
    assert [row.id for row in exported(workspace)] == [first.id]


def test_an_added_number_takes_the_place_of_one_that_waits_and_is_added_once(workspace):
    first, _ = put(workspace, "91%", "91%")
    step = added(workspace, first, model="Specimen 1").decisions[0].at
    assert added(workspace, first, model="Specimen 1", category="English").decisions == ()
    assert sorted(row.status for row in rows(workspace)) == ["rejected", "unverified", "verified"]
    with workspace.open() as store:
        undo_step(store, step, "first-reviewer")
    assert [row.status for row in rows(workspace)] == ["unverified"] * 2


def test_a_missed_number_leaves_its_equals_in_other_rows_alone(workspace):
    first, _ = put(workspace, *({"printed": "100%", "category": each} for each in ("Thai", "Hausa")))
    added(workspace, first, fields={"bbox": (200, 400, 240, 410)})
    assert sorted(row.status for row in rows(workspace)) == ["unverified", "unverified", "verified"]


def test_bars_of_one_length_may_be_read_off_one_figure(workspace):
    (chart,) = put(workspace, {"printed": "Figure 1", "kind": "chart", "table": None})
    for model, category in (("Specimen 1", "Thai"), ("Specimen 2", "Thai"), ("Specimen 2", "Hausa")) * 2:
        added(workspace, chart, "50%", fields={"given": "figure"}, model=model, category=category)
    assert len(exported(workspace)) == 3
    with pytest.raises(DecisionError, match="50% is there already"):
        added(workspace, chart, "51%", fields={"given": "figure"}, category="Thai")
    with pytest.raises(DecisionError, match="Give its category"):
        added(workspace, chart, "50%", fields={"given": "figure"})


def test_without_pages_a_number_is_known_by_its_model_and_series(workspace):
    card = (
        b"# Specimen 2 System Card\n\nExample Labs\n\nTable 1: Harmful requests\n\n| Language | Specimen 2 |\n|-|-|\n"
    )
    first, _ = read_in(workspace, card + b"| Thai | 91% |\n| Hausa | 81% |\n")
    do(workspace, "approve", first)
    assert added(workspace, first).decisions == ()


def test_an_evaluation_that_is_made_with_a_value_has_a_family_and_reaches_its_namesakes(workspace):
    place = {"section": "2 Safety > 2.1 Refusals > 2.1.1 Pressure", "table": None}
    unmatched = {"evaluation": None, "evaluation_label": "Under pressure", "family": None}
    chart, *_ = put(
        workspace,
        {"printed": "Figure 1", "kind": "chart", **place, **unmatched},
        {"printed": "1%", **unmatched},
        {"printed": "2%", "section": "2 Safety > 2.1 Refusals"},
    )
    fields = {"section": chart.section}
    added(workspace, chart, "7%", request={"accept_names": True}, fields=fields, evaluation="Under pressure")
    its = {row.printed: row.family for row in rows(workspace) if row.evaluation == "example/under-pressure"}
    assert its == {"7%": "refusals", "1%": "refusals"}


def test_two_columns_stay_two_while_their_models_are_swapped(workspace):
    left, right = put(workspace, "1%", {"printed": "2%", "model": "Specimen 1", "model_id": "example/specimen-1"})
    do(workspace, "fix", left, model="Specimen 1")
    with pytest.raises(DecisionError, match="one model the values of 2"):
        do(workspace, "fix", left, right, model="Specimen 2")


@pytest.mark.parametrize(
    ("printed", "edits", "bound"),
    [
        ("25%", {"value": "26%"}, "≤"),
        ("25%", {"value": ">26%"}, ">"),
        ("≤25%", {"value": "26%"}, None),
        ("25%", {"bound": ""}, None),
    ],
)
def test_a_bound_in_words_outlives_a_fix(workspace, printed, edits, bound):
    do(workspace, "approve", *put(workspace, {"printed": printed, "bound": "≤"}), **edits)
    assert exported(workspace)[0].bound == bound


@pytest.mark.parametrize(("unit", "typed"), [("percent", "9845"), ("rate", "72"), ("score", "72")])
def test_a_number_outside_its_column_is_questioned(workspace, unit, typed):
    first, *_ = put(workspace, *({"printed": each, "unit": unit, "column": 1} for each in ("0.71", "0.9", "1.0")))
    with pytest.raises(OutOfRangeError):
        do(workspace, "approve", first, value=typed)
    assert "--accept-range" in decide_by_command(workspace, "approve", first.id, "--value", typed, exit_code=1).stderr
    decide_by_command(workspace, "approve", first.id, "--value", typed, "--accept-range")
    assert exported(workspace)[0].printed == typed


def test_a_step_is_undone_only_by_its_reviewer_and_an_undo_can_be_taken_back(workspace):
    first, second = put(workspace, "1%", "2%")

    def undo(receipt, reviewer="first-reviewer"):
        with workspace.open() as store:
            return undo_step(store, receipt.decisions[0].at, reviewer)

    approval = do(workspace, "approve", first, second)
    with pytest.raises(StaleDecisionError, match="first-reviewer’s"):
        undo(approval, "second-reviewer")
    undoing = do(workspace, "undo", first)
    assert (undo(undoing), len(exported(workspace)), undo(undoing)) == (1, 2, 0)
    assert (undo(approval), exported(workspace), undo(approval)) == (2, [], 0)


def test_a_screen_from_before_a_merge_is_refused(workspace):
    (first,) = put(workspace, "1%")
    with workspace.open() as store:
        seen = {first.id: store.values.by_id([first.id])[first.id].reading_hash}
    run(workspace, "merge", "model", "example/specimen-2", "example/specimen-1", "--reviewer", "second-reviewer")
    with pytest.raises(StaleDecisionError, match="example/specimen-1"):
        do(workspace, "approve", first, seen_readings=seen)
