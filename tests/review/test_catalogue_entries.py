import pytest
from staged import do, exported, put

from extract.domain.errors import DecisionError
from extract.store.recovery import rebuild

UNMATCHED = {
    "printed": "1%",
    "model": "Specimen 3",
    "model_id": None,
    "evaluation": None,
    "evaluation_label": "Tricky prompts",
    "new_names": ("model", "evaluation"),
}


def test_an_unmatched_value_says_what_to_do(workspace):
    (value,) = put(workspace, UNMATCHED)
    with pytest.raises(DecisionError, match=r'no evaluation "Tricky prompts".*--evaluation.*--accept-names'):
        do(workspace, "approve", value)
    with pytest.raises(DecisionError, match=r'no model "Specimen 3".*--model.*--accept-names'):
        do(workspace, "approve", value, evaluation="example/harm")


def test_the_reviewer_names_entries_by_id_or_name(workspace):
    (value,) = put(workspace, UNMATCHED)
    receipt = do(workspace, "approve", value, evaluation="harmful requests", model="example/specimen-1")
    (row,) = exported(workspace)
    assert (row.evaluation, row.model, row.restated, row.new_names) == ("example/harm", "Specimen 1", True, ())
    assert receipt.amendments == ()


def test_accepted_names_join_the_catalogue_once_and_leave_the_yaml_alone(workspace):
    first, second, third = put(workspace, UNMATCHED, UNMATCHED, UNMATCHED)
    curated = workspace.curated()
    receipt = do(workspace, "approve", first, second, accept_names=True)
    assert [added.entry.id for added in receipt.amendments] == ["example/tricky-prompts", "example/specimen-3"]
    assert do(workspace, "approve", third).amendments == ()
    rebuild(workspace)
    assert workspace.catalogue().models[-1].name == "Specimen 3"
    assert workspace.curated() is curated


def test_a_rivals_model_is_its_makers_and_a_benchmark_run_is_the_publishers(workspace):
    (value,) = put(workspace, UNMATCHED | {"model": "Other 1", "model_developer": "rival", "benchmark": "public-set"})
    do(workspace, "approve", value, accept_names=True)
    (row,) = exported(workspace)
    assert (row.model_id, row.evaluation, row.benchmark) == ("rival/other-1", "example/public-set", "public-set")


def test_a_value_without_a_model_cannot_be_accepted_as_printed(workspace):
    (value,) = put(workspace, UNMATCHED | {"model": None})
    with pytest.raises(DecisionError, match="names no model"):
        do(workspace, "approve", value, accept_names=True)
    assert workspace.catalogue() == workspace.curated()


def test_a_sub_tests_name_finds_its_evaluation(workspace):
    entry = "[{id: example/harm, name: Harmful requests, family: refusals, parts: [Tricky prompts]}]"
    (workspace.sources / "evaluations" / "example.yaml").write_text(entry)
    (value,) = put(workspace, UNMATCHED)
    do(workspace, "approve", value, evaluation="tricky prompts", accept_names=True)
    assert [row.evaluation for row in exported(workspace)] == ["example/harm"]
