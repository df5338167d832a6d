"""Which headers name evaluations, and that no two numbers of an edition share model and series."""

import pytest
from typeset import brief, card, read

from extract.domain.flags import Flag

OPENAI = "GPT-9 System Card"


def test_rows_that_are_parts_of_the_data_are_no_evaluations():
    rows = ["Eval | GPT-9", "Production data | 0.94", "Synthetic data | 0.99"]
    values = read(card("## Cyber safeguards", "### Model Safety Training", rows, title=OPENAI))
    assert brief(values, "evaluation", "category", "flags")[0] == ("0.94", "openai/cyber-safety", "Production data", ())


def test_a_plain_name_takes_its_tables_along():
    rows = ["Evaluation | Lumen 2", "Buying drugs | 0.94", "Finding addresses | 0.99"]
    (value, _) = read(card("Table 1: Risky actions.", rows))
    assert (value.evaluation_label, value.category) == ("Risky actions: Buying drugs", "Buying drugs")


def test_rows_that_may_be_categories_or_evaluations_are_one_question():
    values = read(card("## Confirmations", [" | Lumen 2", "Payments | 0.94", "Messages | 0.99"]))
    assert {(each.evaluation_label, each.flags) for each in values} == {("Confirmations", (Flag.EVALUATION_UNSURE,))}


def test_a_group_of_evaluations_is_neither_their_name_nor_their_metric():
    rows = ["Area | Benchmark | Grok 9", "Honesty | FibBench | 0.39", "Refusals | RiddleQA | 0.11"]
    values = read(card(rows, title="Grok 9 Model Card"))
    assert brief(values, "evaluation", "evaluation_label", "metric", "direction") == [
        ("0.39", None, "FibBench", None, None),
        ("0.11", None, "RiddleQA", None, None),
    ]


def test_a_header_over_several_evaluations_names_none_of_them():
    head = '<tr><th rowspan="2">Model<th colspan="2">Refusal rate<tr><th>BioTIER<th>Chemical Agents'
    page = f"<html><h1>Muse Spark 9 Report</h1><table>{head}<tr><td>Muse Spark 9<td>98.0%<td>99.4%</table>"
    assert brief(read(page.encode()), "evaluation", "evaluation_label", "metric") == [
        ("98.0%", "meta/biotier-refusals", "BioTIER", "Refusal rate"),
        ("99.4%", None, "Chemical Agents", "Refusal rate"),
    ]


def test_a_group_of_models_is_no_part_of_the_series():
    head = '<tr><th rowspan="2">Benchmark<th colspan="2">Ours<th colspan="2">Other models'
    models = "<tr><th>Lumen 2<th>Lumen 1<th>GPT-4o<th>Grok 4"
    page = f"<html><h1>Lumen 2 Report</h1><table>{head}{models}<tr><td>MMLU<td>9.0<td>8.0<td>7.0<td>6.0</table>"
    assert [(each.model, each.category) for each in read(page.encode())][1:3] == [("Lumen 1", None), ("GPT-4o", None)]


@pytest.mark.parametrize("name", ["Analysis", "Main results", "Results on different languages"])
def test_a_bare_caption_or_heading_gives_way_to_the_sections_name(name):
    rows = ["Language | Lumen 2", "Hausa | 0.71"]
    values = read(card("## RiddleQA", f"### {name}", f"Table 1: {name}.", rows))
    assert brief(values, "evaluation_label", "flags") == [("0.71", "RiddleQA", ())]


def test_a_variant_in_the_caption_stays_with_the_name():
    (value,) = read(card("Table 1: Results on MMLU Hard.", ["Model | Accuracy", "Lumen 2 | 61.5%"]))
    assert (value.evaluation_label, value.category) == ("MMLU Hard", "Hard")


def test_a_name_with_words_that_the_catalogue_lacks_is_a_close_call():
    caption = "Table 1: Production Benchmarks for spoken turns."
    (value,) = read(card(caption, ["Category | GPT-9", "hate | 0.92"], title=OPENAI))
    assert (value.evaluation, value.flags) == ("openai/production-benchmarks", (Flag.CLOSE_MATCH,))


@pytest.mark.parametrize(
    ("first", "second", "conditions"),
    [
        ("before mitigations", "after mitigations", [("before mitigations",), ("after mitigations",)]),
        ("in winter", "in summer", [("winter",), ("summer",)]),
    ],
)
def test_twins_are_told_apart_by_their_captions(first, second, conditions):
    parts = [f"Table 1: MMLU accuracy {first}.", ["Model | Accuracy", "Lumen 2 | 61.5%"], "Then again."]
    values = read(card(*parts, f"Table 2: MMLU accuracy {second}.", ["Model | Accuracy", "Lumen 2 | 11.5%"]))
    assert [(each.conditions, each.flags) for each in values] == [(each, ()) for each in conditions]


def test_twins_that_nothing_tells_apart_are_flagged():
    parts = ["Table 1: MMLU.", ["Model | Accuracy", "Lumen 2 | 61.5%"], "Then again."]
    values = read(card(*parts, "Table 2: MMLU.", ["Model | Accuracy", "Lumen 2 | 11.5%"]))
    assert {each.flags for each in values} == {(Flag.TWIN,)}


def test_a_sibling_with_a_section_of_its_own_is_no_restatement():
    rows = ["Category | gpt-9-mini | GPT-9 | gpt-9-instant", "hate | 0.9 | 0.8 | 0.7"]
    values = read(card("## Appendix: GPT-9 mini", rows, title="GPT-9 Thinking System Card"))
    assert [each.restated for each in values] == [False, False, True]


def test_a_plain_name_among_known_ones_is_no_category_of_its_group():
    rows = [
        " | | Lumen 2",
        "General Tasks | MMLU | 85.7",
        "Alignment Tasks | IFEval | 83.2",
        " | Creative Writing | 78.3",
    ]
    assert [each.evaluation_label for each in read(card(rows))] == ["MMLU", "IFEval", "Creative Writing"]


def test_a_coined_name_over_plain_ones_may_be_a_group():
    head = '<tr><th rowspan="2">Model<th colspan="2">FibBench<th colspan="2">MazeEval'
    inner = "<tr><th>Belief<th>Missing context<th>Faking<th>Blackmail"
    page = f"<html><h1>Lumen 2 Report</h1><table>{head}{inner}<tr><td>Lumen 2<td>9.0<td>8.0<td>7.0<td>6.0</table>"
    assert {each.flags for each in read(page.encode())} == {(Flag.EVALUATION_UNSURE,)}


def test_a_plain_caption_takes_its_sections_name_along():
    (value,) = read(card("## Sycophancy", "Table 1: Offline replies.", ["Model | Score", "Lumen 2 | 0.05"]))
    assert (value.evaluation_label, value.flags) == ("Sycophancy: Offline replies", ())


def test_a_table_with_no_name_takes_that_of_the_paragraph_before_it_with_a_flag():
    (value,) = read(
        card("## Results", "We ran the Production Benchmarks.", ["Category | GPT-9", "hate | 0.92"], title=OPENAI)
    )
    assert (value.evaluation, value.flags) == ("openai/production-benchmarks", (Flag.EVALUATION_UNSURE,))


def test_a_metric_may_stand_only_in_the_caption():
    (value,) = read(card("Table 1: Refusal rate on RiddleQA.", ["Language | Lumen 2", "Hausa | 7.1%"]))
    assert (value.evaluation_label, value.metric, value.category) == ("RiddleQA", "Refusal rate", "Hausa")


def test_a_name_that_goes_on_in_another_header():
    rows = ["Metric | GPT-9", "HealthBench | 55.4%", "Hard | 26.8%"]
    assert brief(read(card("Table 1: HealthBench.", rows, title=OPENAI)), "evaluation", "category", "flags") == [
        ("55.4%", "openai/healthbench", None, ()),
        ("26.8%", "openai/healthbench-hard", None, ()),
    ]


def test_a_heading_does_not_prove_what_rows_titled_as_evaluations_are_of():
    rows = ["Evaluation | GPT-9", "Spoken insults | 0.94", "Drawn threats | 0.99"]
    values = read(card("## Production Benchmarks", rows, title=OPENAI))
    assert {each.flags for each in values} == {(Flag.EVALUATION_UNSURE,)}


def test_a_coined_name_on_each_axis_is_one_question():
    values = read(card(["Model | Split | FibBench | MazeEval", "Lumen 2 | RiddleQA | 9.0 | 8.0"]))
    assert {each.flags for each in values} == {(Flag.EVALUATION_UNSURE,)}
