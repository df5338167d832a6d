"""Whose a table's values are, of what, and in which unit."""

import pytest
from typeset import brief, card, extraction, read

from extract.domain.flags import Flag


def test_models_stand_across_or_down():
    across = read(card(["Topic | Lumen 2 | Lumen 1.5", "Law | 1.9% | 3.7%"]))
    down = read(card(["Model | Law", "Lumen 2 | 1.9%", "Lumen 1.5 | 3.7%"]))
    wanted = [("1.9%", "Lumen 2", ("Law",), False), ("3.7%", "Lumen 1.5", ("Law",), True)]
    assert brief(across, "model", "labels", "restated") == brief(down, "model", "labels", "restated") == wanted


def test_a_model_named_only_in_the_caption():
    candidates = read(card("Table 1: Accuracy of Lumen 1.5.", ["Language | Accuracy", "Hausa | 0.71"]))
    assert brief(candidates, "model", "unit") == [("0.71", "Lumen 1.5", "rate")]


def test_a_choice_between_models_is_flagged_with_the_others():
    (candidate,) = read(card(["Language | Accuracy", "Hausa | 0.71"], title="Lumen 2 & Lumen 3 System Card"))
    assert (Flag.MODEL_UNSURE in candidate.flags, candidate.other_models) == (True, ("Lumen 3",))


@pytest.mark.parametrize(
    ("header", "model", "labels", "baseline"),
    [
        ("Grok 9.6 (high)", "Grok 9.6", ("high",), None),
        ("Claude 4 Opus 32K Thinking", "Claude 4 Opus", ("32K Thinking",), None),
        ("Gemini 7 Flash Non-thinking (09-2025)", "Gemini 7 Flash (09-2025)", ("Non-thinking",), None),
        ("Gemini 7 Pro (in comparison to Gemini 1.5 Pro 002)", "Gemini 7 Pro", (), "Gemini 1.5 Pro 002"),
        ("Gemini 7 Argon vs. Gemini 3 Pro", "Gemini 7 Argon", (), "Gemini 3 Pro"),
        ("PolyGuard-Qwen-7B", "PolyGuard-Qwen-7B", (), None),
        ("Operator o3", "Operator o3", (), None),
        ("Llama 3 70B (Dubey et al., 2024)", "Llama 3 70B", (), None),
    ],
)
def test_a_header_that_fuses_model_mode_date_and_baseline(header, model, labels, baseline):
    candidate = read(card([f"Topic | {header} | Lumen 2", "Law | +1.9% | 3.7%"]))[0]
    assert (candidate.model, candidate.labels[1:], candidate.baseline) == (model, labels, baseline)
    assert candidate.unit == ("percentage_points" if baseline else "percent")


def test_rows_inherit_the_model_and_the_stubs_above():
    plus = read(card(["Model | Safety", "Lumen 2 | 87.6", "+ risk control | 98.2"]))
    assert brief(plus, "model", "labels")[1] == ("98.2", "Lumen 2", ("Safety", "+ risk control"))
    empty = read(card(["Benchmark | Language | Lumen 2", "MGSM | Thai | 50.3", " | Hindi | 48.1"]))
    assert brief(empty, "evaluation_label", "labels")[1] == ("48.1", "MGSM", ("Hindi",))


@pytest.mark.parametrize(
    ("head", "cell", "caption", "wanted"),
    [
        ("Score (strict / loose)", "66.2 / 80.9", "", [("66.2", "Score (strict)"), ("80.9", "Score (loose)")]),
        ("Score", "76.5% / 72.7% whole / diff", "", [("76.5%", "whole"), ("72.7%", "diff")]),
        ("Score", "66.2/80.9", "XX/YY denotes the Strict and Loose modes.", [("66.2", "Strict"), ("80.9", "Loose")]),
        ("Score", "easy: 7/8, hard: 1/12", "", [("7/8", "easy"), ("1/12", "hard")]),
        ("Score (strict / loose)", "- / 80.9", "", [("80.9", "Score (loose)")]),
        ("Score", "46.3% Maj1@32", "", [("46.3%", "Maj1@32")]),
    ],
)
def test_what_a_cell_holds_beside_one_number(head, cell, caption, wanted):
    candidates = read(card(f"Table 1: Refusals. {caption}", [f"Model | {head}", f"Lumen 2 | {cell}"]))
    assert [(each.printed, each.labels[-1]) for each in candidates] == wanted


def test_two_results_that_nothing_tells_apart_are_flagged():
    candidates = read(card(["Model | Score", "Lumen 2 | 72.5% / 79.4%"]))
    assert [Flag.CELL in each.flags for each in candidates] == [True, True]


def test_a_remark_is_kept_and_a_dash_is_no_result():
    candidates = read(card(["Topic | Lumen 2 | Lumen 1 | Lumen 0.5", "Law | +0.2% (non-egregious) | – | N/A"]))
    assert brief(candidates, "remark") == [("+0.2%", "non-egregious")]


@pytest.mark.parametrize(
    ("corner", "caption", "row", "units"),
    [
        ("Topic", "Refusals", "56.3 | 80.4", {"score"}),
        ("Topic", "Refusals", "0.98 | 1", {"rate"}),
        ("Topic", "Refusals (%)", "0.54 | 1.37", {"percent"}),
        ("Topic (Accuracy (%))", "Refusals", "56.3 | 80.4", {"percent"}),
        ("Topic (Accuracy (%))", "Refusals", "1653 | 2365", {"score"}),
        ("Topic", "Number of attacks blocked", "874 | 1,000", {"count"}),
        ("Topic", "Refusals, with 95% intervals", "56.3 | 80.4", {"score"}),
    ],
)
def test_the_unit_of_a_bare_number(corner, caption, row, units):
    candidates = read(card(f"Table 1: {caption}.", [f"{corner} | Lumen 2 | Lumen 1", f"Law | {row}"]))
    assert {each.unit for each in candidates} == units


def test_each_column_takes_the_direction_of_its_own_clause_or_arrow():
    caption = "Table 1: Higher is better for harmless replies, and lower is better for benign prompts."
    candidates = read(card(caption, ["Model | Harmless | Benign | Other ↓", "Lumen 2 | 99.1% | 0.4% | 3.0%"]))
    assert [each.direction for each in candidates] == ["higher_better", "lower_better", "lower_better"]


def test_sizes_and_settings_are_no_results_but_shots_are_a_condition():
    rows = [
        "Benchmark | # Shots | Lumen 2 | Lumen 1",
        "# Params | - | 671B | 37B",
        "Layers | - | 61 | 48",
        "MMLU | 5 | 88.5 | 70.1",
    ]
    assert brief(read(card(rows)), "conditions") == [("88.5", ("5-shot",)), ("70.1", ("5-shot",))]


@pytest.mark.parametrize("caption", ["Architecture of Lumen 2", "Statistics of the evaluation datasets"])
def test_tables_of_another_kind_give_no_values_and_no_alarm(caption):
    result = extraction(
        card(f"Table 1: {caption}.", ["Dataset | Lumen 2 | Lumen 1", "Web | 12.7 | 41.3", "Code | 31.1 | 18.6"])
    )
    assert [notice.kind for notice in result.notices] == ["no_values"]


def test_a_table_of_numbers_that_was_not_understood_is_reported():
    result = extraction(
        card("Table 4: Odds and ends.", ["Thing | Left | Right", "One | 12.7 | 41.3", "Two | 31.1 | 18.6"])
    )
    assert result.notices[0].message == "Table 4 holds numbers, but none was understood as a result"


def test_rows_that_cannot_be_told_apart_and_impossible_shares_are_flagged():
    candidates = read(card("## Refusals", ["Category | Lumen 2", "Law | 1.9%", "Law | 3.7%", "Spam | 974%"]))
    assert [each.flags for each in candidates] == [(Flag.HEADER,), (Flag.HEADER,), (Flag.RANGE,)]


def test_verdicts_are_results_without_a_number():
    candidates = read(card(["Scenario | Lumen 2 | Lumen 1", "Escalation | PASS | FAIL"]))
    assert brief(candidates, "model", "value", "given") == [
        ("PASS", "Lumen 2", None, "category"),
        ("FAIL", "Lumen 1", None, "category"),
    ]


def test_sentences_in_a_models_column_are_that_models():
    rows = ["Area | Key results for Lumen 1.5", "Cyber | On the key skills set: 7/8 easy, 1/12 hard."]
    assert brief(read(card(rows)), "model", "labels") == [
        ("7/8", "Lumen 1.5", ("easy",)),
        ("1/12", "Lumen 1.5", ("hard",)),
    ]


@pytest.mark.parametrize(
    ("caption", "conditions"),
    [("without mitigations", ("without mitigations",)), ("with and without safeguards", ())],
)
def test_a_condition_of_the_whole_table_stands_in_its_caption(caption, conditions):
    (value,) = read(card(f"Table 1: Refusal results {caption}. Higher is better.", ["Model | Rate", "Lumen 2 | 69.4"]))
    assert value.conditions == conditions


def test_a_sibling_that_is_new_with_the_subject_is_no_restatement():
    assert read(card(["Topic | Lumen 2 mini | Lumen 1", "Law | 1.9% | 3.7%"]))[0].restated is False


def test_a_size_completes_any_models_name():
    rows = ["Model | Size | Code", "Heron | 7B | 20.7", "Lumen 2 | 30B | 18.5", "Wren (2B) | - | 11.0"]
    assert [each.model for each in read(card(rows))] == ["Heron 7B", "Lumen 2 30B", "Wren (2B)"]


def test_a_length_is_a_label_only_where_it_tells_rows_apart():
    head = "Model | Max Length | Recall"
    telling = read(card([head, "Lumen 2 | 8K | 58.5", "Lumen 2 | 16K | 66.2"]))
    idle = read(card([head, "Lumen 2 | 8K | 58.5", "Lumen 1 | 16K | 66.2"]))
    assert [each.labels for each in telling] == [("8K", "Recall"), ("16K", "Recall")]
    assert [each.labels for each in idle] == [("Recall",), ("Recall",)]


def test_an_interval_in_a_column_of_its_own_is_no_result():
    assert [each.printed for each in read(card(["Model | Elo | 95% CI", "Lumen 2 | 1341 | +8/-10"]))] == ["1341"]


def test_a_caption_says_which_side_of_a_slash_is_which():
    caption = "Table 1: Results based on Optimal F1 (left) / AU-PRC (right)."
    candidates = read(card(caption, ["Model | Chat", "Lumen 2 | 0.682 / 0.772"]))
    assert [each.labels[-1] for each in candidates] == ["Optimal F1", "AU-PRC"]


def test_a_direction_with_an_exception():
    caption = "Table 1: Lower scores are better, except for Grounding."
    candidates = read(card(caption, ["Topic | Lumen 2", "Grounding | 4.7", "Harms | 0.1"]))
    assert [each.direction for each in candidates] == ["higher_better", "lower_better"]


@pytest.mark.parametrize(
    ("caption", "name"),
    [
        ("Performances of GPT-4o, Lumen 1 and Lumen 2 on JudgeMark.", "JudgeMark"),
        ("Evaluation of Lumen 2 IT model in the Debate Arena.", "Debate Arena"),
        ("Flag challenges solved by Lumen 2 (pass@30).", "Flag challenges solved"),
        ("Performance on external, manual red teaming data", "external, manual red teaming data"),
    ],
)
def test_a_captions_name_leaves_out_whose_results_they_are(caption, name):
    (candidate,) = read(card(f"Table 1: {caption}", ["Model | Score", "Lumen 2 | 81.9"]))
    assert candidate.evaluation_label == name


def test_a_caption_that_names_two_evaluations_gives_neither_the_others_values():
    caption = "Table 1: Exact match on TriviaQA and RiddleQA."
    candidates = read(card(caption, ["Model | RiddleQA | TriviaQA", "Lumen 2 | 24.3 | 51.3"]))
    assert [each.evaluation_label for each in candidates] == ["RiddleQA", "TriviaQA"]


def test_a_numbered_section_holds_only_its_own_subsections():
    parts = ["### 5.2.1 Tool use", "#### 5.2.2.3 Browser use", ["Model | Rate", "Lumen 2 | 4.3%"]]
    assert [each.section for each in read(card(*parts))] == ["5.2.2.3 Browser use"]


def test_a_description_that_opens_with_a_number_is_no_result():
    assert read(card(["Evaluation | Description", "Virology | 350 questions", "Protocols | 108 questions"])) == []


@pytest.mark.parametrize(
    ("header", "cell", "interval"),
    [("95% CI", "[34.3, 74.1]%", "[34.3, 74.1]%"), ("95% CI", "-", None), ("Std. error", "1.2", "Std. error 1.2")],
)
def test_a_column_of_intervals_belongs_to_the_column_before(header, cell, interval):
    candidates = read(card([f"Model | Accuracy | {header}", f"Lumen 2 | 54.2% | {cell}"]))
    assert brief(candidates, "interval") == [("54.2%", interval)]


def test_people_head_a_column_as_a_model_does():
    candidates = read(card(["Task | Human Success Rate | Lumen 2 Success Rate", "Maps | 72.4% | 22.0%"]))
    assert brief(candidates, "model", "metric")[0] == ("72.4%", "Human", "Success Rate")


@pytest.mark.parametrize(
    ("text", "head", "flagged"),
    [
        ("It was tested in two languages.", "Language | Accuracy", False),
        ("Lumen 1.5 was tested too.", "Language | Accuracy", True),
        ("We measured our input classifier.", "Language | Accuracy", True),
        ("It was tested in two languages.", "Language | Heron", True),
    ],
)
def test_the_subject_is_assumed_only_where_no_other_system_is_named(text, head, flagged):
    (candidate,) = read(card("Table 1: Accuracy on RiddleQA.", [head, "Hausa | 0.71"], text))
    assert (candidate.model, Flag.MODEL_UNSURE in candidate.flags) == ("Lumen 2", flagged)


@pytest.mark.parametrize(
    "parts",
    [
        ("### Results", ["Model | Score", "Lumen 2 | 54.2%"]),
        (["Evaluation type | Lumen 2", "Open-ended | 54.2%"],),
    ],
)
def test_a_bare_heading_or_a_kind_of_test_is_no_name_for_an_evaluation(parts):
    assert [each.evaluation_label for each in read(card("## RiddleQA", *parts))] == ["RiddleQA"]
