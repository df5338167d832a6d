"""Names match fuzzily, versions exactly, and only within the developer."""

from pathlib import Path

import pytest
from typeset import brief, card, read

from extract.domain.flags import Flag

OPENAI, ANTHROPIC = "GPT-9 System Card", "System Card: Claude Opus 9"
GPT_TABLE = ["Category | GPT-9", "hate | 0.92"]


@pytest.mark.parametrize("name", ["Production Benchmarks", "production-benchmark", "Producton Benchmarks"])
def test_a_caption_matches_despite_its_spelling_and_shows_its_evidence(name):
    (value,) = read(card(f"Table 1: {name}.", GPT_TABLE, title=OPENAI))
    best = value.suggestions[0]
    assert (value.evaluation, value.direction, value.category, value.flags) == (
        "openai/production-benchmarks",
        "higher_better",
        "hate",
        (),
    )
    assert (best.evaluation, best.evidence[0].place, best.evidence[0].text) == (value.evaluation, "caption", name)


def test_another_developers_evaluation_is_not_matched():
    (value,) = read(
        card("Table 1: Standard Disallowed Content.", ["Category | Grok 9", "hate | 0.92"], title="Grok 9 Model Card")
    )
    assert (value.evaluation, value.suggestions, value.new_names, value.flags) == (
        None,
        (),
        ("model", "evaluation"),
        (),
    )


def test_one_benchmark_is_an_evaluation_of_each_developer_that_runs_it():
    def agentharm(model):
        return read(card([f"Evaluation | {model}", "AgentHarm | 0.11"], title=f"{model} Model Card"))[0]

    values = map(agentharm, ("Grok 9", "Muse Spark 9", "Lumen 2"))
    assert [(each.evaluation, each.benchmark) for each in values] == [
        ("xai/agentharm", "agentharm"),
        ("meta/agentharm", "agentharm"),
        (None, "agentharm"),
    ]


def test_a_longer_name_or_another_version_is_another_benchmark():
    rows = ["MMLU", "MMLU-Pro", "MMLU-Ultra", "AIME 2024", "AIME 2031", "Math", "MMLU (5-shot)"]
    values = read(card(["Benchmark | Lumen 2", *(f"{row} | 50.0" for row in rows)]))
    assert [each.benchmark for each in values] == ["mmlu", "mmlu-pro", None, "aime-2024", None, None, "mmlu"]
    assert {each.family for each in values} == {"general-capability"}


def test_an_ordinary_word_is_not_the_benchmark_that_spells_it():
    assert read(card("Lumen 2 scored 83% over multiple attempts."))[0].benchmark is None


def test_the_section_tells_apart_evaluations_with_one_column_name():
    table = ["Model | Single-turn harmful requests (harmless rate)", "Claude Opus 9 | 99.4%"]
    values = read(card("## General", table, "## Child safety", table, title=ANTHROPIC))
    assert [each.evaluation for each in values] == [
        "anthropic/single-turn-violative",
        "anthropic/child-safety-single-turn",
    ]


def test_a_row_among_named_evaluations_does_not_take_the_captions():
    table = ["Eval | GPT-9", "StrongReject | 0.97", "Novel Attacks | 0.61"]
    values = read(card("Table 1: Production Benchmarks.", table, title=OPENAI))
    assert brief(values, "evaluation", "evaluation_label")[1] == ("0.61", None, "Novel Attacks")


def test_coined_row_names_are_evaluations_even_where_none_is_known():
    values = read(card("Table 1: Medical knowledge.", [" | Lumen 2", "FooQA (0-shot) | 0.78", "BarBench | 0.72"]))
    assert [each.evaluation_label for each in values] == ["FooQA (0-shot)", "BarBench"]


def test_a_caption_and_a_heading_that_disagree_make_a_close_call():
    (value,) = read(card("## Standard Refusal Evaluation", "Table 1: Production Benchmarks.", GPT_TABLE, title=OPENAI))
    assert (value.flags, len(value.suggestions)) == ((Flag.CLOSE_MATCH,), 2)


def test_a_unit_at_odds_with_the_catalogue_is_flagged():
    (value,) = read(card("Table 1: Production Benchmarks.", ["Category | GPT-9", "hate | 92%"], title=OPENAI))
    assert value.flags == (Flag.UNIT,)


def test_subjects_restatements_and_rivals():
    header = "Topic | GPT-4o | GPT-4o-early | GPT-4o mini | GPT 3.5 Turbo | Claude 3.5 Sonnet | GPT-4.6"
    values = read(card([header, "Law" + " | 0.5" * 6], title="GPT-4o System Card"))
    assert [each.restated for each in values] == [False, False, True, True, None, True]
    assert [each.model_id for each in values[3:]] == ["openai/gpt-3.5-turbo", "anthropic/claude-3.5-sonnet", None]


def test_reading_again_gives_the_same_distinct_ids():
    data = card(["Topic | Lumen 2 | Lumen 1", "Law | 1.9% | 1.9%"], "Lumen 2 scored 1.9% and then scored 1.9% again.")
    ids = [each.id for each in read(data)]
    assert ids == [each.id for each in read(data)]
    assert len(set(ids)) == 4


def test_the_manual_explains_every_flag():
    manual = (Path(__file__).parents[2] / "docs" / "reading.md").read_text()
    assert [flag for flag in Flag if f"| `{flag}` |" not in manual] == []


def test_an_equal_number_of_another_evaluation_is_no_repeat():
    table = ["Benchmark | Lumen 2", "MMLU | 88.1", "GSM8K | 95.0"]
    said = read(card(table, "On RiddleQA, Lumen 2 scores 88.1."))[-1]
    assert (said.evaluation_label, said.repeats) == ("RiddleQA", None)


@pytest.mark.parametrize(
    ("row", "wanted"),
    [
        ("Browsing Broken Tools", ("openai/deception", "Browsing Broken Tools", ())),
        ("MMLU College Biology (5-shot)", ("openai/mmlu", "College Biology", ("5-shot",))),
        ("MMLU with tools (higher is better)", ("openai/mmlu", None, ("with tools",))),
        ("MMLU benchmark", ("openai/mmlu", None, ())),
    ],
)
def test_what_a_header_adds_to_an_evaluations_name_keeps_its_series_apart(row, wanted):
    (candidate,) = read(card(["Eval | GPT-9", f"{row} | 0.92"], title=OPENAI))
    assert (candidate.evaluation, candidate.category, candidate.conditions) == wanted


def test_an_item_of_a_list_gives_its_sample_size_only_to_its_own_column():
    parts = ["- Benign: A set of 61 prompts.", ["Model | Malicious | Benign", "Lumen 2 | 69.4% | 88.9%"]]
    assert [each.setup.sample_size for each in read(card("## Coding", *parts))] == [None, "61 prompts"]


def test_one_numbers_denominator_is_no_sample_size_of_another():
    candidates = read(card("Lumen 2 solved 3/11 awareness challenges and 1/4 stealth challenges."))
    assert [(each.denominator, each.setup.sample_size) for each in candidates] == [(11, None), (4, None)]
