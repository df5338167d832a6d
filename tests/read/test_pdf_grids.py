"""One model of a table, whatever drew it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typeset import ROWS, Pdf, brief, spans

from extract.domain.flags import Flag
from extract.read.blocks import Figure, Grid

XS = (72, 200, 250, 310, 360)


@pytest.mark.parametrize("style", ["booktabs", "lattice", "bare"])
def test_every_style_gives_the_same_grid(style):
    pdf = Pdf()
    pdf.table(style=style, caption="Table 1: Refusals.")
    grid = pdf.grid()
    assert (grid.strings(), grid.header_rows, grid.caption.words) == (ROWS, 1, "Refusals.")


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(
    st.integers(2, 5).flatmap(
        lambda n: st.lists(st.lists(st.decimals(0, 100, places=1), min_size=n, max_size=n), min_size=2, max_size=7)
    ),
    st.sampled_from(["booktabs", "lattice", "bare"]),
)
def test_any_plain_table_comes_back_as_it_was_set(numbers, style):
    rows = [["Model", *("Test " + "ABCDE"[at] for at in range(len(numbers[0])))]]
    rows += [[f"Row {'abcdefg'[at]}", *map(str, row)] for at, row in enumerate(numbers)]
    xs = [72 + 70 * column for column in range(len(rows[0]))]
    pdf = Pdf()
    pdf.table(rows, xs=xs, right=xs[-1] + 50, style=style)
    assert pdf.grid().strings() == rows


def test_tags_tell_wrapped_cells_from_rows_where_nothing_else_does():
    pdf = Pdf()
    cells = [[["Topic"], ["Finding"]], [["Long", "Term"], ["Holds", "Mostly"]], [["Short"], ["Fails"]]]
    pdf.tagged_table(cells, (72, 200))
    assert pdf.grid().strings() == [["Topic", "Finding"], ["Long Term", "Holds Mostly"], ["Short", "Fails"]]


@pytest.mark.parametrize("underlined", [True, False])
def test_upper_headers_span_their_columns(underlined):
    pdf = Pdf()
    pdf.rule(132)
    pdf.text(237, 145, "Chat", centred=True)
    pdf.text(347, 145, "Agent", centred=True)
    for x0, x1 in ((196, 280), (306, 390)) if underlined else ():
        pdf.rule(149, x0, x1)
    pdf.row(163, ["Model", "Easy", "Hard", "Easy", "Hard"], XS)
    pdf.rule(168)
    pdf.row(181, ["Lumen 2", "91.25", "72.50", "88.75", "61.00"], XS)
    pdf.rule(186)
    assert brief(pdf.read(), "labels") == [
        ("91.25", ("Chat", "Easy")),
        ("72.50", ("Chat", "Hard")),
        ("88.75", ("Agent", "Easy")),
        ("61.00", ("Agent", "Hard")),
    ]


def test_a_wrapped_header_keeps_to_its_column():
    pdf = Pdf()
    xs = (72, 200, 280, 350)
    rows = [["Task", "Lumen 2", "Lumen 2", "Lumen 1"], ["", "Thinking", "Thinking", ""], ["", "(09-25)", "(06-25)", ""]]
    pdf.table([*rows, ["Code", "6.4%", "7.3%", "5.1%"]], xs=xs, head=3)
    assert pdf.grid().strings()[0] == ["Task", "Lumen 2 Thinking (09-25)", "Lumen 2 Thinking (06-25)", "Lumen 1"]


def test_sizes_under_a_spanning_title_are_headers():
    pdf = Pdf()
    pdf.rule(132)
    pdf.text(290, 145, "Context", centred=True)
    pdf.table([["Model", "4K", "8K", "16K", "32K"], ["Lumen 2", "92.1", "90.4", "85.3", "80.2"]], xs=XS)
    assert [each.labels[-1] for each in pdf.read()] == ["4K", "8K", "16K", "32K"]


def test_a_label_and_a_value_centred_between_two_rows_span_both():
    pdf = Pdf()
    xs = (72, 150, 250, 330)
    pdf.table([["Model", "Mode", "English", "Avg."]], xs=xs)
    for top, name, numbers in ((181, "Lumen 2", ("64.8", "73.4", "80.8")), (211, "Lumen 1", ("66.7", "78.8", "84.6"))):
        pdf.row(top, ["", "strict", numbers[0], ""], xs)
        pdf.row(top + 6.5, [name, "", "", numbers[2]], xs)
        pdf.row(top + 13, ["", "loose", numbers[1], ""], xs)
    pdf.rule(230)
    assert spans(pdf.grid()) == dict.fromkeys(["Lumen 2", "80.8", "Lumen 1", "84.6"], (2, 1))
    assert brief(pdf.read(), "model", "labels")[3:] == [
        ("66.7", "Lumen 1", ("strict", "English")),
        ("84.6", "Lumen 1", ("Avg.",)),
        ("78.8", "Lumen 1", ("loose", "English")),
    ]


def test_wrapped_labels_are_mended_and_section_rows_kept():
    pdf = Pdf()
    pdf.lines(110, "We test troubleshooting and self-harm.")
    pdf.table([ROWS[0]])
    xs = (72, 220, 320)
    pdf.text(72, 181, "Biology", font="hebo")
    pdf.row(193, ["Tacit trou-", "31.0", "28.5"], xs)
    pdf.text(72, 205, "bleshooting")
    pdf.row(217, ["Intent of self-", "99.1", "98.2"], xs)
    pdf.text(72, 229, "harm")
    pdf.rule(234)
    assert [each.labels for each in pdf.read()][::2] == [
        ("Biology", "Tacit troubleshooting"),
        ("Biology", "Intent of self-harm"),
    ]


def test_small_print_under_a_value_is_its_condition():
    pdf = Pdf()
    pdf.table([ROWS[0]])
    for y, row in ((181, ROWS[1]), (207, ROWS[2])):
        pdf.row(y, row, (72, 220, 320))
        pdf.row(y + 9, ["", "5-shot", "0-shot CoT"], (72, 220, 320), size=6)
    pdf.rule(222)
    assert [each.conditions for each in pdf.read()] == [("5-shot",), ("0-shot CoT",)] * 2


def test_numbers_one_space_apart_are_cells():
    pdf = Pdf()
    pdf.rule(150, x1=220)
    pdf.row(163, ["Model", "Bio", "Fire", "Guns"], (72, 135, 161, 186))
    pdf.rule(168, x1=220)
    pdf.row(181, ["Lumen 2", "98.12 97.45 91.30"], (72, 130))
    pdf.row(195, ["Lumen 1", "96.58 94.07 86.92"], (72, 130))
    pdf.rule(200, x1=220)
    assert pdf.grid().strings()[1] == ["Lumen 2", "98.12", "97.45", "91.30"]


def test_a_label_that_overruns_its_cell_does_not_spoil_the_value():
    pdf = Pdf()
    pdf.table([*ROWS, ["Fraud (with browser and payment tools on)", "89.7%", "84.3%"]], style="lattice")
    assert pdf.grid().strings()[-1][1:] == ["89.7%", "84.3%"]


def test_a_head_in_mid_table_replaces_the_first():
    pdf = Pdf()
    pdf.table()
    pdf.table([["Category", "Lumen 1", "Lumen 0.5"], ["Spam", "70.2%", "60.3%"]], top=206)
    assert brief(pdf.read(), "model")[-3:] == [("91.0%", "Lumen 1.5"), ("70.2%", "Lumen 1"), ("60.3%", "Lumen 0.5")]


def test_tables_side_by_side_keep_their_own_heads_and_captions():
    pdf = Pdf()
    pdf.table(xs=(72, 150, 220), right=285, caption="Table 1: Refusals.")
    swapped = [["Topic", "Lumen 1.5", "Lumen 2"], ["Law", "3.7%", "1.9%"], ["Health", "5.4%", "2.8%"]]
    pdf.table(swapped, xs=(320, 400, 470), right=535, caption="Table 2: Over-refusal.")
    assert brief(pdf.read(), "model", "evaluation_label")[4] == ("3.7%", "Lumen 1.5", "Over-refusal")


@pytest.mark.parametrize(
    ("first", "second", "head"),
    [(ROWS[:2], ROWS[2:], 0), (ROWS[:2], [ROWS[0], ROWS[2]], 1), (ROWS[:1], ROWS[1:], 0)],
    ids=["no header", "repeated header", "header alone at the foot"],
)
def test_a_table_runs_on_over_a_page_break(first, second, head):
    pdf = Pdf()
    pdf.text(72, 640, "Table 1.A shows the results, which the next page describes.")
    pdf.table(first, top=670, style="lattice")
    pdf.new_page().table(second, top=72, style="lattice", head=head)
    pdf.text(72, 125, "Table 1.A Harmful requests refused.")
    candidates = pdf.read()
    assert brief(candidates, "model", "page", "flags")[-1] == ("91.0%", "Lumen 1.5", 2, ())
    assert {each.context for each in candidates} == {"Table 1.A Harmful requests refused."}


def test_a_row_that_the_page_break_cuts_is_one_row():
    pdf = Pdf()
    pdf.table([ROWS[0], ["Fraud and", "88.6%", "91.0%"]], top=680, style="lattice")
    pdf.new_page().table([["Scams", "", ""], ["Spam", "70.2%", "60.3%"]], top=72, style="lattice", head=0)
    assert [each.labels for each in pdf.read()][::2] == [("Fraud and Scams",), ("Spam",)]


def test_a_join_of_unlike_numbers_is_flagged():
    pdf = Pdf()
    pdf.table(top=660, style="lattice")
    pdf.new_page().table([["Spam", "0.712", "0.655"]], top=72, style="lattice", head=0)
    assert [Flag.JOIN in each.flags for each in pdf.read()] == [False] * 4 + [True] * 2


def test_a_new_table_on_the_next_page_is_not_joined():
    pdf = Pdf()
    pdf.table(top=660, style="lattice")
    pdf.new_page().table([["Topic", "Lumen 1.5", "Lumen 2"], ["Law", "3.7%", "1.9%"]], top=72, style="lattice")
    assert brief(pdf.read(), "model")[-1] == ("1.9%", "Lumen 2")


def test_a_bar_chart_with_gridlines_and_labels_is_a_figure_and_one_task():
    pdf = Pdf()
    for step in range(4):
        pdf.rule(300 - 40 * step, 100, 400)
        pdf.text(80, 303 - 40 * step, f"{20 * step + 10}")
    for x, height in ((130, 62), (230, 91), (330, 33)):
        pdf.page.draw_rect((x, 300 - height, x + 40, 300), color=None, fill=(0.2, 0.4, 0.8))
        pdf.text(x + 5, 296 - height, f"{height / 2}%")
    pdf.text(100, 330, "Figure 1: Attack success rate.")
    assert [type(block) for block in pdf.blocks(Grid | Figure)] == [Figure]
    assert brief(pdf.read(), "kind", "value") == [("Figure 1: Attack success rate.", "chart", None)]


def test_a_table_of_contents_is_no_table():
    pdf = Pdf()
    pdf.table([["Introduction", "3"], ["Safeguards", "8"], ["Alignment", "21"]], xs=(72, 500), style="bare", head=0)
    assert pdf.blocks(Grid) == []


@pytest.mark.parametrize("ruled", [False, True])
def test_a_caption_finds_a_table_of_words_with_a_rule_or_none(ruled):
    rows = [["Domain", "Finding"], ["Cyber", "Below the alert threshold"], ["Biology", "Needs more testing"]]
    pdf = Pdf()
    baselines = pdf.table(rows, xs=(72, 200), style="bare", caption="Table 1: Findings.")
    if ruled:
        pdf.rule(baselines[0] + 5)
    pdf.lines(baselines[-1] + 18, "We shall go on testing in both of these domains, and report what we find.")
    assert pdf.grid().strings() == rows


def test_rows_carried_over_keep_their_headers_though_a_column_is_empty_in_them():
    xs = (72, 170, 260, 330)
    pdf = Pdf()
    pdf.table([["Test", "Mode", "Lumen 2", "Lumen 1"], ["Law", "No tools", "1.1%", "2.2%"]], xs=xs, top=680)
    pdf.new_page().table([["Art", "", "3.3%", "4.4%"], ["Code", "", "5.5%", "6.6%"]], xs=xs, top=72, head=0)
    assert [each.model for each in pdf.read()] == ["Lumen 2", "Lumen 1"] * 3


def test_one_group_label_that_touches_its_neighbour_does_not_weld_their_columns():
    rows = [["", "Test", "Lumen 2", "Lumen 1"]] + [
        [group, test, "1.1", "2.2"]
        for group, test in [("Art", "Hue"), ("Law", "Bar"), ("Code", "Git"), ("Chinese", "Idiom")]
    ]
    pdf = Pdf()
    pdf.table(rows, xs=(72, 113, 220, 320))
    for x in (210, 310):
        pdf.wall(x, 150, 240)
    assert pdf.grid().strings() == rows


def test_names_in_lower_case_are_not_the_rest_of_the_label_above():
    rows = [["Model", "Test", "Result"], ["GPT-4o", "Offline", "0.152"], ["gpt-5-main", "Offline", "0.058"]]
    pdf = Pdf()
    for y, row in zip((163, 181, 193), rows, strict=True):
        pdf.row(y, row, (72, 220, 320))
    for y in (150, 168, 200):
        pdf.rule(y)
    assert pdf.grid().strings() == rows


def test_lines_centred_on_the_only_row_between_two_rules_are_one_cell():
    pdf, xs = Pdf(), (72, 180, 260, 340)
    pdf.row(163, ["Benchmark", "", "Lumen 2", "Lumen 1"], xs, font="hebo")
    for y, cells in (
        (188, ["Chess", "", "7.4%", "9.2%"]),
        (220, ["", "", "63.3%", "63.5%"]),
        (252, ["", "", "84.4%", "83.8%"]),
    ):
        pdf.row(y, cells, xs, size=9)
    pdf.text(72, 231, "Science", size=9)
    pdf.text(72, 242, "Riddles", size=9, font="hebo")
    for y, words in ((214, "single"), (224, "attempt"), (246, "multiple"), (256, "attempts")):
        pdf.text(180, y, words, size=6)
    for y, x0 in ((150, 68), (169, 68), (201, 68), (233, 176), (265, 68)):
        pdf.rule(y, x0)
    assert spans(pdf.grid())["Science Riddles"] == (2, 1)
    assert pdf.grid().strings()[-1][1:] == ["multiple attempts", "84.4%", "83.8%"]


@pytest.mark.parametrize("style", ["booktabs", "lattice", "bare"])
def test_sizes_under_their_family_are_a_tier_of_the_head(style):
    pdf = Pdf()
    rows = [["Task", "", "", "", ""], ["", "4B", "27B", "4B", "27B"], ["Code", "9.1", "7.2", "8.8", "6.1"]]
    pdf.table(
        [*rows, ["Law", "5.1", "4.2", "3.8", "2.1"]], xs=XS, head=2, style=style if style != "lattice" else "bare"
    )
    pdf.row(163, ["Lumen 2", "Lumen 1"], (211, 321), font="hebo")
    for y in (150, 168, 186, 204, 222) if style == "lattice" else ():
        pdf.rule(y)
    grid = pdf.grid()
    assert (grid.header_rows, spans(grid)["Lumen 2"], spans(grid)["Lumen 1"]) == (2, (1, 2), (1, 2))


def test_both_lines_of_a_wrapped_spanning_header_span():
    pdf, xs = Pdf(), (72, 180, 220, 260, 320, 360, 400)
    for y, names in ((133, ("Lumen", "Orbit")), (145, ("Haiku 4 Thinking", "Pro Preview Max"))):
        for x, name in zip((228, 368), names, strict=True):
            pdf.text(x, y, name, centred=True, font="hebo")
    pdf.rule(120, x1=430)
    pdf.row(163, ["Task", *["P", "R", "F1"] * 2], xs)
    pdf.rule(168, x1=430)
    pdf.row(181, ["Code", "9.1", "7.2", "8.8", "6.1", "5.5", "4.4"], xs)
    pdf.rule(186, x1=430)
    assert spans(pdf.grid()) == {"Task": (2, 1), "Lumen Haiku 4 Thinking": (1, 3), "Orbit Pro Preview Max": (1, 3)}


@pytest.mark.parametrize(
    ("y", "words", "font", "caption"),
    [
        (142, "Refusal rates by category.", "heit", "Refusal rates by category."),
        (142, "We tested how the models refuse.", "helv", None),
        (218, "Note: higher is better.", "heit", None),
    ],
)
def test_a_caption_needs_no_number_if_it_is_set_as_one(y, words, font, caption):
    pdf = Pdf()
    pdf.table()
    pdf.text(72, y, words, font=font)
    grid = pdf.grid()
    assert (grid.caption and grid.caption.words) == caption


def test_two_columns_of_prose_between_rules_are_no_table():
    pdf = Pdf(title=None)
    pdf.rule(60, 68, 540)
    for y in range(80, 400, 12):
        pdf.row(y, ["the model was tested on many prompts of this kind"] * 2, (72, 315))
    pdf.rule(400, 68, 540)
    assert pdf.blocks(Grid) == []
