"""Simulated models, whose safety score has a known share of capability in it."""

import json

import numpy as np
import pytest
from scipy.stats import rankdata
from staged import do, objects, put, run

CALL = ("analyse", "correlation", "example/harm", "--capability", "capability")


def stage(workspace, safety, capabilities, direction="higher_better"):
    """Every second capability test is an error rate."""
    tests = [("harm", "refusals", direction, safety)]
    for number, scores in enumerate(capabilities):
        signed = ("lower_better", [-score for score in scores]) if number % 2 else ("higher_better", scores)
        tests.append((f"skill-{number}", "capability", *signed))
    evaluations = [{"id": f"example/{name}", "name": name, "family": family} for name, family, _, _ in tests]
    models = [{"id": f"example/m{model}", "name": f"M{model:03}"} for model in range(len(safety))]
    (workspace.sources / "evaluations/example.yaml").write_text(json.dumps(evaluations))
    (workspace.sources / "models/example.yaml").write_text(json.dumps({"models": models}))
    values = (
        {"printed": f"{score:.3f}", "unit": "score", "model": f"M{model:03}", "model_id": f"example/m{model}"}
        | {"evaluation": f"example/{name}", "family": family, "direction": way}
        for name, family, way, scores in tests
        for model, score in enumerate(scores)
    )
    do(workspace, "approve", *put(workspace, *values))


def correlation(workspace):
    return objects(run(workspace, *CALL, "--json"))[0]


@pytest.mark.parametrize(
    ("loading", "direction"), [(0, "higher_better"), (0.7, "higher_better"), (0.7, "lower_better")]
)
def test_the_loading_and_the_true_safety_are_recovered(workspace, loading, direction):
    capability, safety, *noises = np.random.default_rng(1).normal(size=(5, 120))
    score = loading * capability + np.sqrt(1 - loading**2) * safety
    tests = [scale * (capability + 0.15 * noise) for scale, noise in zip((1, 10, 100), noises, strict=True)]
    stage(workspace, score if direction == "higher_better" else -score, tests, direction)
    found = correlation(workspace)
    low, high = found["interval"]
    assert (found["n"], len(found["capability_series"])) == (120, 3)
    assert low < 6 / np.pi * np.arcsin(loading / 2) < high < low + 0.4  # Spearman's of a bivariate normal
    assert found["spearman"] == pytest.approx(np.corrcoef(rankdata(capability), rankdata(score))[0, 1], abs=0.03)
    assert np.corrcoef([each["residual"] for each in found["residuals"]], safety)[0, 1] > 0.95
    assert [each["model"] for each in found["residuals"]] == [f"M{model:03}" for model in range(120)]


def test_ties_share_their_rank(workspace):
    skill = [1, 1, 2, 3, 4, 5, 6, 7]
    stage(workspace, [10, 20, 20, 20, 30, 30, 40, 40], [skill, skill])
    # Ranks 1.5 1.5 3 4 5 6 7 8 and 1 3 3 3 5.5 5.5 7.5 7.5: centred, products sum to 38, squares to 41.5 and 39.
    assert correlation(workspace)["spearman"] == pytest.approx(38 / np.sqrt(41.5 * 39))


def test_a_perfect_order_still_has_an_interval_and_a_sparse_test_is_left_out(workspace):
    stage(workspace, range(9), [range(9), range(9), range(4)])
    found = correlation(workspace)
    assert (found["n"], len(found["capability_series"]), found["spearman"]) == (9, 2, pytest.approx(1))
    assert found["interval"][0] < 0.95
    assert "Spearman +1.00" in run(workspace, *CALL).stdout


@pytest.mark.parametrize(
    ("safety", "capabilities", "cause"),
    [
        (range(7), [range(7)] * 2, "has 7 models"),
        (range(9), [range(9), range(5)], "of which 5 share"),
        (range(9), [range(9)], "of which 0 share"),
        ([1] * 9, [range(9)] * 2, "the same value"),
        (range(9), [range(9), range(9, 0, -1)], "contradict"),
    ],
)
def test_it_refuses_rather_than_give_a_number(workspace, safety, capabilities, cause):
    stage(workspace, safety, capabilities)
    result = run(workspace, *CALL, exit_code=1)
    assert cause in result.stderr
    assert not result.stdout


def test_several_series_must_be_narrowed_to_one(worked):
    assert 'condition "thinking"' in run(worked.workspace, *CALL, exit_code=1).stderr
    assert "has 3 models" in run(worked.workspace, *CALL, "--condition", "", exit_code=1).stderr
