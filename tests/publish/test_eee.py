import csv
import json
import os
import shutil
import subprocess

import pytest
from staged import do, put, run


@pytest.fixture
def folder(worked, tmp_path):
    for _ in range(2):  # the second replaces the first
        run(worked.workspace, "export", "--format", "eee", "--output", tmp_path / "eee")
    return tmp_path / "eee"


def records(folder):
    return [json.loads(path.read_bytes()) for path in folder.glob("data/*/*/*/*.json")]


def test_each_value_is_expressed_or_listed(folder):
    results = [(record, result) for record in records(folder) for result in record["evaluation_results"]]
    scores = sorted(result["score_details"]["score"] for _, result in results)
    assert scores == [0.5, 3, 60, 70, 77, 80, 89, 90, 92, 94]
    by_score = {result["score_details"]["score"]: (record, result) for record, result in results}
    assert by_score[60][0]["source_metadata"]["evaluator_relationship"] == "third_party"
    assert [score for score, (_, result) in by_score.items() if result["metric_config"]["lower_is_better"]] == [3]
    assert "uncertainty" not in by_score[80][1]["score_details"]
    left_out = csv.DictReader((folder / "not-expressed.csv").read_text().splitlines())
    assert {row["printed"]: row["reason"] for row in left_out} == {
        "<1%": "a bound or a range, not a score",
        "Low risk": "no number",
        "55%": "read off a figure, not printed",
    }


def test_a_printed_confidence_interval_is_given_as_one(workspace, tmp_path):
    do(
        workspace,
        "approve",
        *put(workspace, {"printed": "5%", "interval": "95% CI: 4-6%", "direction": "lower_better"}),
    )
    run(workspace, "export", "--format", "eee", "--output", tmp_path / "eee")
    uncertainty = records(tmp_path / "eee")[0]["evaluation_results"][0]["score_details"]["uncertainty"]
    assert uncertainty == {"confidence_interval": {"lower": 4, "upper": 6, "confidence_level": 0.95}}


def test_a_folder_of_other_files_is_left_alone(workspace, tmp_path):
    assert "holds other files" in run(workspace, "export", "--format", "eee", "-o", tmp_path, exit_code=1).stderr


def test_it_passes_that_project_s_validator(folder):
    if not (validator := os.environ.get("EVERY_EVAL_EVER") or shutil.which("every_eval_ever")):
        pytest.skip("every-eval-ever needs Python 3.12: install it apart, and set EVERY_EVAL_EVER to its command")
    call = [validator, "validate", "--format", "json", "data/*/*/*/*.json"]
    reports = json.loads(subprocess.run(call, cwd=folder, check=True, capture_output=True).stdout)
    assert [(report["valid"], report["warnings"]) for report in reports] == [(True, [])] * 10
