"""What follows from the catalogue is derived, for verified values too."""

import json
from datetime import UTC, datetime

import pytest
from staged import decide_by_command, do, exported, objects, put, rows, run

from extract.domain.errors import DecisionError
from extract.domain.notes import SignOff
from extract.publish.ledger import read_ledger
from extract.review import merges
from extract.review.notes import sign_off

SPECIMENS = {"what": "model", "source": "example/specimen-2", "target": "example/specimen-1"}


def edit(workspace, name, old, new):
    path = workspace.sources / name
    path.write_text(path.read_text().replace(old, new))


def move(workspace, **fields):
    with workspace.open() as store:
        return merges.carry_out(store, workspace.curated(), merges.Proposal(**fields), "first-reviewer", None)


def dangling(workspace):
    faults = objects(run(workspace, "check", "--json", exit_code=1))  # the anchors are made up, so it always fails
    return [fault["where"] for fault in faults if fault["kind"] != "anchor"]


def test_a_renamed_entry_is_named_by_check_until_it_is_merged(workspace):
    do(workspace, "approve", put(workspace, "1%", "2%")[0])
    edit(workspace, "evaluations/example.yaml", "example/harm", "example/renamed")
    assert [row.evaluation for row in rows(workspace)] == ["example/harm", None]
    assert dangling(workspace) == ["example/harm"]
    decide_by_command(workspace, "merge", "evaluation", "example/harm", "example/renamed")
    assert ([row.evaluation for row in rows(workspace)], dangling(workspace)) == (["example/renamed"] * 2, [])


def test_a_verified_value_follows_its_evaluation_to_another_family_and_outlives_a_broken_catalogue(workspace):
    do(workspace, "approve", *put(workspace, "1%"))
    edit(workspace, "evaluations/example.yaml", "family: refusals", "family: capability")
    assert [
        row["family"] for row in objects(run(workspace, "queue", "--family", "capability", "--status", "any", "--json"))
    ] == ["capability"]
    edit(workspace, "families.yaml", "{", "[")
    assert [row.family for row in exported(workspace)] == ["capability"]


def test_restated_follows_the_subjects_unless_a_reviewer_has_said_otherwise(workspace):
    values = put(workspace, "1%", "2%", address="https://cards.example/card")
    do(workspace, "approve", values[0])
    do(workspace, "approve", values[1], restated=False)
    listed = {
        "id": "example/card",
        "title": "Card",
        "addresses": ["https://cards.example/card"],
        "subjects": ["Specimen 1"],
    }
    (workspace.sources / "documents").mkdir()
    (workspace.sources / "documents/example.yaml").write_text(json.dumps([listed]))
    assert [row.restated for row in exported(workspace)] == [True, False]
    do(workspace, "correct", values[0], restated=False)
    assert [row.restated for row in exported(workspace)] == [False, False]


def test_one_value_can_be_corrected_back_after_a_reassignment_and_stays_so(workspace):
    values = put(workspace, "1%", "2%")
    do(workspace, "approve", *values)
    move(workspace, document="example/specimen-2-system-card", **SPECIMENS)
    do(workspace, "correct", values[0], model="Specimen 2")
    put(workspace, "1%", "2%", data="second")
    assert [(row.model_id[-1], row.restated) for row in exported(workspace)] == [("2", False), ("1", True)]


def test_an_entry_that_was_merged_away_can_be_neither_merged_again_nor_chosen(workspace):
    first, second = put(workspace, "1%", "2%")
    do(workspace, "approve", first, model="Specimen 3", accept_names=True)
    move(workspace, **SPECIMENS)
    with pytest.raises(DecisionError, match=r"merged into example/specimen-1 already"):
        move(workspace, **SPECIMENS | {"target": "example/specimen-3"})
    with pytest.raises(DecisionError, match="was merged into"):
        do(workspace, "approve", second, model="Specimen 2")


def test_an_accepted_name_goes_with_its_last_use(workspace):
    values = put(workspace, *[{"printed": "1%", "model": "Specimen 3", "model_id": None}] * 2)
    do(workspace, "approve", *values, accept_names=True)
    do(workspace, "undo", values[0])
    assert workspace.catalogue().models[-1].name == "Specimen 3"
    do(workspace, "undo", values[1])
    assert workspace.catalogue() == workspace.curated()
    with pytest.raises(DecisionError, match="no model"):
        do(workspace, "approve", values[0])


@pytest.mark.parametrize(("action", "verdict"), [("approve", "complete"), ("reject", "none reported")])
def test_a_sign_off_is_published_only_while_it_is_true(workspace, action, verdict):
    (value,) = put(workspace, "1%")
    do(workspace, action, value)
    note = SignOff(sha256=value.sha256, family="refusals", verdict=verdict, reviewer="tester", at=datetime.now(UTC))
    with workspace.open() as store:
        sign_off(store, workspace.curated(), note)
    assert read_ledger(workspace).verdict(value.sha256, "refusals") == verdict
    do(workspace, "undo", value)
    assert read_ledger(workspace).verdict(value.sha256, "refusals") is None
