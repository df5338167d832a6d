"""Which values share a series, and that its id follows the catalogue of today."""

import duckdb
import pytest
from staged import card, do, exported, objects, put, read_in, rows, run

from extract.cli import read

HARM = """
- id: example/harm
  name: Harmful requests
  family: refusals
  metrics: [{name: refusal rate, aliases: [declined], usual: true}, {name: compliance rate}]
"""
ALIASES = "  categories: [{name: hate, aliases: [hateful]}]\n  conditions: [{name: thinking, aliases: [reasoning]}]\n"


def series(workspace, one, other):
    (workspace.sources / "evaluations/example.yaml").write_text(HARM)
    put(workspace, {"printed": "1%"} | one, {"printed": "2%"} | other)
    return [row.series for row in rows(workspace)]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"category": "personal-data"}, {"category": "Personal Data *"}),
        ({"category": "Non-violent crimes"}, {"category": "nonviolent crime"}),
        ({"conditions": ["w/o tools", "thinking"]}, {"conditions": ["Thinking", "without tools"]}),
        ({"metric": "Overall refusal rate"}, {}),
        ({"metric": "Declined"}, {"metric": "refusal rate"}),
        ({"baseline": "Specimen 1.0"}, {"baseline": "specimen-1"}),
    ],
)
def test_spellings_that_differ_in_form_are_one_series(workspace, one, other):
    first, second = series(workspace, one, other)
    assert first == second


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"category": "self-harm"}, {"category": "self-harm (standard)"}),
        ({"category": "C"}, {"category": "C++"}),
        ({"category": "< 5 turns"}, {"category": "≥ 5 turns"}),
        ({"metric": "compliance rate"}, {}),
        ({"unit": "rate"}, {"unit": "percent"}),
        ({"relative": True}, {}),
        ({"baseline": "Specimen 1"}, {}),
    ],
)
def test_what_differs_in_meaning_stays_apart(workspace, one, other):
    first, second = series(workspace, one, other)
    assert first != second


def test_an_id_that_may_have_been_cited_stays(workspace):
    assert series(workspace, {"category": "hate", "conditions": ["k=1"]}, {})[0] == "s-69e0e7f2e246"


def test_an_alias_reaches_verified_values_and_no_decision_holds_a_series(workspace):
    (workspace.sources / "evaluations/example.yaml").write_text(HARM)
    named = {"printed": "1%", "category": "hate", "conditions": ["thinking"]}
    do(
        workspace,
        "approve",
        *put(workspace, named, {"printed": "2%", "category": "Hateful", "conditions": ["reasoning"]}),
    )
    first, second = (row.series for row in exported(workspace))
    assert first != second
    (workspace.sources / "evaluations/example.yaml").write_text(HARM + ALIASES)
    assert [(row.series, row.category) for row in exported(workspace)] == [(first, "hate"), (first, "Hateful")]
    assert first not in (workspace.root / "review/decisions.jsonl").read_text()
    with duckdb.connect(workspace.database, read_only=True) as connection:
        found = connection.sql("SELECT series, metric, category, conditions, number FROM dataset ORDER BY number")
        assert found.fetchall() == [(first, None, "hate", ["thinking"], 1), (first, None, "Hateful", ["reasoning"], 2)]


def test_read_gives_the_ids_that_a_workspace_does(workspace, tmp_path, monkeypatch):
    monkeypatch.setattr(read, "shipped_catalogue", workspace.curated)
    (tmp_path / "card.md").write_bytes(card("1%", "2%"))
    read_in(workspace, card("1%", "2%"))
    printed = [each["series"] for each in objects(run(workspace, "read", tmp_path / "card.md", "--json"))]
    assert len(set(printed)) == 2
    assert printed == [row.series for row in rows(workspace)]
