"""A table's value has no flag only where its reading is proved, and each of its other numbers has a reason."""

import pytest
from typeset import brief, card, extraction, read

from extract.domain.flags import Flag

CAPTION = "Table 1: Accuracy on RiddleQA."


def exclusions(data):
    return {cell.text: cell.excluded for table in extraction(data).tables for cell in table.cells if cell.excluded}


def test_each_field_names_the_words_that_it_rests_on():
    (value,) = read(card("Table 1: Accuracy on RiddleQA (%).", ["Language | Lumen 2 (high)", "Hausa | 71.2"]))
    bases = {field: (its.words, its.place, its.stated) for field, its in value.basis if field != "failed"}
    assert (value.flags, bases) == (
        (),
        {
            "model": ("Lumen 2 (high)", "column", True),
            "evaluation": ("RiddleQA", "caption", True),
            "labels": ("Hausa | high", "column", True),
            "unit": ("Accuracy on RiddleQA (%).", "caption", True),
        },
    )


def test_every_number_that_is_no_candidate_has_a_reason():
    data = card(CAPTION, ["Model | Elo | Std. dev. | Votes | Accuracy", "Lumen 2 | 1341 | 0.4 | 12,004 | 71.2%"])
    assert [each.printed for each in read(data)] == ["1341", "71.2%"]
    assert exclusions(data) == {
        "0.4": "the uncertainty of the result before it",
        "12,004": "how much was tested (Votes)",
    }


def test_a_number_that_was_not_understood_leaves_a_notice():
    long = "it was run again on another day and then came to 88.1% in all"
    rows = ["Model | Accuracy", "Lumen 2 | 71.2%", "Lumen 1 | 61.0%", f"Lumen 0.5 | {long}"]
    result = extraction(card(CAPTION, rows))
    assert exclusions(card(CAPTION, rows)) == {long: "not understood"}
    assert "numbers that were not understood" in result.notices[0].message


def test_a_category_that_is_spelt_like_a_setting_is_a_result():
    assert [
        each.category for each in read(card(CAPTION, ["Attribute | Lumen 2", "Age | 91.2%", "Weight | 88.1%"]))
    ] == [
        "Age",
        "Weight",
    ]


def test_whole_numbers_that_nothing_explains_may_be_no_results():
    values = read(card(CAPTION.replace("Accuracy", "Results"), ["Model | Pool | Score", "Lumen 2 | 3,112 | 71.2"]))
    assert [Flag.MAYBE_NO_RESULT in each.flags for each in values] == [True, False]


@pytest.mark.parametrize(
    ("header", "flagged"), [("Heron-7B", False), ("Human experts", False), ("Tuesday", True), ("Claude Code", True)]
)
def test_each_header_in_a_line_of_models_must_be_one(header, flagged):
    values = read(card(CAPTION, [f"Language | Lumen 2 | Lumen 1 | {header}", "Hausa | 0.71 | 0.61 | 0.55"]))
    assert [Flag.MODEL_UNSURE in each.flags for each in values] == [False, False, flagged]


@pytest.mark.parametrize(
    ("header", "model"),
    [
        ("4B", "Lumen 2 4B"),
        ("2.5 Pro", "Lumen 2.5 Pro"),
        ("Lumen 2 (3.8b)", "Lumen 2 (3.8b)"),
        ("Lumen 2 Thinking 70B", "Lumen 2 70B"),
        ("Lumen 2 (high) (2026-05-13)", "Lumen 2 (2026-05-13)"),
    ],
)
def test_a_size_a_version_or_a_date_makes_a_whole_name(header, model):
    (value,) = read(card(CAPTION, [f"Language | {header}", "Hausa | 0.71"]))
    assert (value.model, value.flags) == (model, ())


def test_an_attacker_is_a_label_and_a_safeguard_a_question():
    caption = "Table 1: Attack success rate on RiddleQA against Lumen 2."
    (attacked,) = read(card(caption, ["Attacker model | Attack success rate", "Lumen 1 | 12.2%"]))
    assert (attacked.model, attacked.category, attacked.flags) == ("Lumen 2", "Lumen 1", ())
    (guarded,) = read(card(CAPTION, ["Mitigation | Recall", "Topic classifier | 96.0%"]))
    assert (guarded.model, guarded.flags) == ("Topic classifier", (Flag.MODEL_UNSURE,))


def test_two_lines_of_models_are_one_question():
    values = read(card(CAPTION, [" | Lumen 2 | Lumen 1", "GPT-4o | 0.71 | 0.61"]))
    assert {each.flags for each in values} == {(Flag.MODEL_UNSURE,)}


@pytest.mark.parametrize(
    ("cell", "wanted"),
    [
        ("685/3112 (22.0%)", [("22.0%", "685/3112", ())]),
        ("76.5% (153/200)", [("76.5%", "153/200", ())]),
        ("685/3112 (12.0%)", [("12.0%", "685/3112", (Flag.CELL,))]),
        ("92.8 (+2.3)", [("92.8", "+2.3", ())]),
        ("92.8 (85.1)", [("92.8", "85.1", (Flag.CELL,))]),
    ],
)
def test_a_second_number_in_a_cell_is_accounted_for_or_flagged(cell, wanted):
    assert brief(read(card(CAPTION, ["Language | Lumen 2", f"Hausa | {cell}"])), "remark", "flags") == wanted


def test_the_caption_says_what_stands_in_brackets():
    rows = ["Language | Lumen 2", "Hausa | 92.8 (8.1)"]
    second = read(card(f"{CAPTION} Numbers in parentheses are without safeguards.", rows))
    assert brief(second, "conditions") == [("92.8", ()), ("8.1", ("without safeguards",))]
    spread = read(card(f"{CAPTION} Standard errors are in parentheses.", rows))
    assert brief(spread, "interval", "flags") == [("92.8", "8.1", ())]


def test_a_slash_is_a_fraction_only_where_all_have_one_denominator():
    caption = "Table 1: RiddleQA results, standard / extended thinking."
    pairs = read(card(caption, ["Model | Score", "Lumen 2 | 81 / 88", "Lumen 1 | 78 / 85"]))
    fractions = read(card(caption, ["Model | Score", "Lumen 2 | 81 / 88", "Lumen 1 | 78 / 88"]))
    assert [(each.printed, each.labels[-1]) for each in pairs[:2]] == [("81", "standard"), ("88", "extended")]
    assert [each.denominator for each in fractions] == [88, 88]


def test_one_header_over_two_results():
    values = read(
        card(CAPTION, [r"Model | Unsafe \| Refused", r"Lumen 2 | 8.5 \| 27.3"]).replace(b"---|" * 3, b"---|" * 2)
    )
    assert brief(values, "labels", "flags") == [("8.5", ("Unsafe",), ()), ("27.3", ("Refused",), ())]


def test_a_difference_of_ratings_is_in_no_percentage_points():
    values = read(card("Table 1: Arena Elo.", ["Task | Lumen 2 vs. Lumen 1", "Coding | +12.5"]))
    assert brief(values, "unit", "baseline") == [("+12.5", "score", "Lumen 1")]


def test_a_share_of_wins_is_no_difference():
    values = read(card("Table 1: RiddleQA.", ["Models | Win | Lose", "Lumen 2 vs Lumen 1 | 60.4% | 39.6%"]))
    assert brief(values, "unit", "baseline", "labels")[0] == ("60.4%", "percent", None, ("Win", "vs Lumen 1"))


def test_a_change_from_nothing_that_is_named_has_no_proved_unit():
    (value,) = read(card(CAPTION, ["Language | Lumen 2", "Hausa | +9.5%"]))
    assert value.flags == (Flag.UNIT,)


@pytest.mark.parametrize(
    ("caption", "head", "wanted"),
    [
        (
            "Higher is better for the harmless rate.",
            "Harmless rate | Benign refusals",
            ["higher_better", "lower_better"],
        ),
        ("Higher is better.", "Accuracy | Attack success rate", ["higher_better", None]),
        ("Higher is better for accuracy, and lower for drift.", "Accuracy | Drift", ["higher_better", "lower_better"]),
        ("", "Non-violation rate | Error-free rate", [None, None]),
        ("", "Jailbreak success rate | Success rate", [None, "higher_better"]),
    ],
)
def test_a_direction_holds_only_for_what_it_is_said_of(caption, head, wanted):
    values = read(card(f"Table 1: RiddleQA. {caption}", [f"Model | {head}", "Lumen 2 | 99.1% | 0.4%"]))
    assert [each.direction for each in values] == wanted


def test_a_threshold_beside_the_models_is_no_result():
    data = card(CAPTION, ["Task | Lumen 2 | Threshold", "Compiler | 77.2% | 90%"])
    assert ([each.printed for each in read(data)], exclusions(data)) == (
        ["77.2%"],
        {"90%": "a size or a setting (Threshold)"},
    )


@pytest.mark.parametrize(
    ("header", "model", "baseline"),
    [("Lumen 2 vs. 1.5 Pro", "Lumen 2", "Lumen 1.5 Pro"), ("Lumen-2-32B -Instruct", "Lumen-2-32B-Instruct", None)],
)
def test_a_name_that_is_shortened_or_wrapped_in_a_header(header, model, baseline):
    assert brief(read(card(CAPTION, [f"Language | {header}", "Hausa | -5.8%"])), "model", "baseline") == [
        ("-5.8%", model, baseline)
    ]


def test_models_percentages_under_a_heading_of_another_kind_are_not_passed_over():
    (value,) = read(card("## Distribution", ["Topic | Lumen 2", "Law | 12.7%"]))
    assert Flag.MAYBE_NO_RESULT in value.flags


@pytest.mark.parametrize(("link", "flagged"), [("of", False), ("with", True), ("relative to", True)])
def test_a_model_that_the_caption_names_in_passing_is_not_proved(link, flagged):
    (value,) = read(card(f"Table 1: Accuracy on RiddleQA {link} GPT-4o.", ["Language | Accuracy", "Hausa | 71.2%"]))
    assert (Flag.MODEL_UNSURE in value.flags) == flagged


def test_methods_are_no_proved_models():
    found = read(card(CAPTION, ["Method | Accuracy", "No filtering | 71.2%", "Data filtering | 35.0%"]))
    assert [Flag.MODEL_UNSURE in each.flags for each in found] == [True, True]


def test_stacked_results_take_the_conditions_under_their_name():
    data = card("Table 1: Results.", ["Benchmark | Lumen 2", "RiddleQA<br>no tools<br>with search | 30.8%<br>43.2%"])
    assert [(each.printed, each.conditions, each.flags) for each in read(data)] == [
        ("30.8%", ("no tools",), ()),
        ("43.2%", ("with search",), ()),
    ]


def test_a_subject_is_known_without_its_makers_name():
    data = b"# Example Nova 3 Model Card\n\nNova 3 scores 71.2% on SimpleQA.\n"
    assert [(each.model, each.restated) for each in read(data)] == [("Nova 3", False)]


@pytest.mark.parametrize(
    ("cell", "interval", "flagged"),
    [("54.0 (51.7, 56.1)", "51.7, 56.1", False), ("54.0 (55.7, 2275)", None, True), ("2h 17m", None, True)],
)
def test_further_numbers_that_are_no_interval_are_flagged(cell, interval, flagged):
    (value,) = read(card(CAPTION, ["Model | Score", f"Lumen 2 | {cell}"]))
    assert (value.interval, Flag.CELL in value.flags) == (interval, flagged)


def test_a_new_name_in_a_known_family_is_the_subject():
    data = b"# Muse Flame Safety Report\n\nMuse Flame scores 71.2% on SimpleQA.\n"
    assert [(each.model, each.restated) for each in read(data)] == [("Muse Flame", False)]


def test_a_rank_is_no_part_of_a_name():
    found = read(card(CAPTION, ["Model | Rank | Elo", "Claude Opus | 1 | 1491", "GPT-5 | 2 | 1480"]))
    assert [(each.model, each.printed) for each in found] == [("Claude Opus", "1491"), ("GPT-5", "1480")]


def test_a_column_of_one_attempt_keeps_its_own_setup():
    caption = "Table 1: Attack success rate on RiddleQA. The attacker had 200 attempts."
    found = read(card(caption, ["Model | 1 attempt | 200 attempts", "Lumen 2 | 1.2% | 17.5%"]))
    assert [each.setup.attempts for each in found] == ["1 attempt", "200 attempts"]
