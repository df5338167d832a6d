"""Bar charts with known values, drawn as paths and as pixels."""

import io
from collections import Counter

import pymupdf
import pytest
from matplotlib.figure import Figure as Plot

from benchmarks.drawn_charts import DrawnChart, Style, draw, outcomes_of
from extract.catalogue.loader import shipped_catalogue
from extract.domain.basis import Check
from extract.domain.errors import UnreadableError
from extract.domain.geometry import Box
from extract.pipeline import read_edition
from extract.read.blocks import Figure, Grid
from extract.read.charts import drawing_sources, reader
from extract.read.charts.printed_numbers import printed_numbers
from extract.read.document import read_contents

NAMES = ["GPT-4o", "o3", "GPT-5"]


def page_with(paint, form="vector"):
    """A PDF whose one figure is what `paint` draws on a pair of axes."""
    plot = Plot(figsize=(5.2, 3), layout="constrained")
    paint(plot.subplots())
    plot.savefig(file := io.BytesIO(), format=form.replace("vector", "pdf"), dpi=170)
    return DrawnChart(file.getvalue(), {}, {}, Style(form)).on_page()


def bars(heights, labels=None, names=NAMES):
    def paint(axes):
        axes.bar_label(axes.bar(names, heights), labels or [""] * len(names))
        axes.set(title="SimpleQA", ylabel="Accuracy (%)")

    return paint


def read(data, ocr=True):
    """The document's figure, and each value's text and doubt."""
    (figure,) = (block for block in read_contents(data, ocr=ocr).blocks if isinstance(block, Figure))
    return figure, [(c.text.string, c.text.words[0].doubt) for grid in figure.panels for c in grid.cells if c.bar]


def candidates(data):
    return read_edition(data, shipped_catalogue()).candidates


def assert_read_whole(chart):
    blocks = read_contents(chart.on_page()).blocks
    outcomes = outcomes_of(chart, [block for block in blocks if isinstance(block, Grid)])
    assert outcomes == {"right" if chart.printed else "measured": len(chart.values)}
    assert [block.unread for block in blocks if isinstance(block, Figure)] == [None]


@pytest.mark.parametrize("seed", [seed for seed in range(34) if Style.any(seed).form == "vector"] + [110])
def test_a_vector_chart_in_any_style_is_read_whole(seed):
    assert_read_whole(draw(Style.any(seed), seed))


@pytest.mark.parametrize(
    "style",
    [
        Style("png", "ggplot", series=3, names=3, errors=True, slant=30),
        Style("jpeg", "seaborn-v0_8-darkgrid", series=2, names=3, lying=True, stacked=True, labels="inside"),
        Style("png", "dark_background", series=2, names=2, panels=2, labels="turned", legend="outside lower center"),
        Style("png", series=2, names=3, hatched=True, outlined=True, negative=True, wrapped=True, labels="none"),
    ],
)
def test_a_pictured_chart_is_read_whole(style):
    assert_read_whole(draw(style, 3))


def test_a_label_is_a_result_with_its_own_box_and_leaves_no_task():
    found = candidates(page_with(bars([38.2, 49.4, 55.0], ["38.2", "49.4", "55.0"])))
    assert [(c.model, c.printed, c.unit) for c in found] == [
        ("GPT-4o", "38.2", "percent"),
        ("o3", "49.4", "percent"),
        ("GPT-5", "55.0", "percent"),
    ]
    assert {(c.origin, c.given, c.evaluation_label) for c in found} == {("figure", "printed", "SimpleQA")}
    assert all(c.bbox.width < 40 and c.bbox.height < 20 for c in found)


@pytest.mark.parametrize("form", ["vector", "png"])
def test_a_label_that_its_bar_belies_is_doubted_and_a_bar_without_one_is_measured(form):
    _, values = read(page_with(bars([53, 20, 71], ["1%", "20%", ""]), form))
    assert values[:2] == [("1%", Check.BAR_AGREES), ("20%", None)]
    assert values[2][1] is Check.NUMBER_PRINTED
    assert float(values[2][0].strip("~%")) == pytest.approx(71, abs=0.3)


def test_a_measured_value_is_always_told_from_a_printed_one():
    found = candidates(page_with(bars([38, 49, 55])))
    assert [round(c.value) for c in found] == [38, 49, 55]
    assert all((c.given, c.bound) == ("figure", "~") and "measured" in c.flags for c in found)


def test_without_ticks_the_labels_check_one_another():
    def paint(axes):
        bars([10, 20, 30, 40, 50], ["10", "20", "80", "40", "50"], list("ABCDE"))(axes)
        axes.set_yticks([])

    assert [doubt for _, doubt in read(page_with(paint))[1]] == [None, None, Check.BAR_AGREES, None, None]


def test_fractions_noughts_and_per_cent_agree_with_an_axis_of_shares():
    _, values = read(page_with(bars([0.375, 0, 0.9], ["3/8", "0%", "90%"])))
    assert values == [("3/8", None), ("0%", None), ("90%", None)]


def test_white_bold_labels_on_bars_that_start_above_nought():
    def paint(axes):
        axes.bar(NAMES, [98.2, 99.1, 97.4], color="#d97757")
        axes.set_ylim(95, 100)
        for at, label in enumerate(("98.2%", "99.1%", "97.4%")):
            axes.text(at, 95.3, label, ha="center", color="white", weight="bold")

    assert read(page_with(paint, "png"))[1] == [("98.2%", None), ("99.1%", None), ("97.4%", None)]


def test_a_label_beside_the_logo_on_the_next_bar_is_read(corpus):
    with pymupdf.open(corpus / "alibaba" / "qwen3guard-2025-10-17.pdf") as document:
        document.select([0])
        blocks = read_contents(document.tobytes()).blocks
    panels = [[cell.text.string for cell in each.cells if cell.bar] for each in blocks if isinstance(each, Grid)]
    assert [panel[3] for panel in panels] == ["79.4", "45.6", "46.6", "70.7", "62.2", "65.8"]


@pytest.mark.parametrize("colour", ["black", "sienna"])
def test_a_large_bold_title_keeps_all_its_letters(colour):
    def paint(axes):
        bars([38.2, 49.4, 55.0])(axes)
        axes.set_title("Misaligned behavior", fontsize=14, fontweight="bold", color=colour)

    assert [grid.title for grid in read(page_with(paint, "png"))[0].panels] == ["Misaligned behavior"]


def test_bars_of_one_length():
    assert read(page_with(bars([100] * 3, ["100%"] * 3)))[1] == [("100%", None)] * 3


def test_bars_on_a_second_axis_are_doubted_and_keep_the_task():
    def paint(axes):
        axes.bar_label(axes.bar([0, 3, 6], [12, 45, 33], 1, label="Accuracy"))
        second = axes.twinx()
        second.bar_label(second.bar([1, 4, 7], [1200, 800, 3000], 1, color="C1", label="Tokens"))
        axes.set_xticks([0.5, 3.5, 6.5], NAMES)
        axes.figure.legend(loc="outside upper center", ncols=2)

    figure, values = read(page_with(paint))
    assert [doubt for _, doubt in values] == [None, Check.BAR_AGREES] * 3
    assert figure.unread.startswith("an axis has no bars")


def test_panels_that_share_a_legend_are_tables_of_their_own():
    found = candidates(draw(Style(panels=2, series=2, names=2, legend="outside lower center")).on_page())
    assert sorted(Counter(c.table for c in found).values()) == [4, 4]


def test_a_logarithmic_axis():
    def paint(axes):
        bars([2, 30, 700])(axes)
        axes.set(yscale="log", ylim=(1, 1000))

    assert [float(text[1:]) for text, _ in read(page_with(paint))[1]] == pytest.approx([2, 30, 700], rel=0.02)


def test_a_stack_with_one_label_may_be_overlaid_bars_or_a_total():
    def paint(axes):
        axes.bar(NAMES, [10, 20, 30], label="k=1")
        axes.bar_label(axes.bar(NAMES, [30, 25, 40], bottom=[10, 20, 30], label="k=10"), ["40", "45", "70"])
        axes.legend()

    printed = [value for value in read(page_with(paint))[1] if value[1] is not Check.NUMBER_PRINTED]
    assert printed == [(text, Check.CELLS_HOLD_INK) for text in ("40", "45", "70")]


def test_a_legend_that_only_sorts_the_named_bars_gives_no_columns():
    def paint(axes):
        axes.bar_label(axes.bar(NAMES[:2], [30, 40], label="Comparison models"))
        axes.bar_label(axes.bar(NAMES[2:], [50], label="GPT-5"))
        axes.legend()

    assert read(page_with(paint))[0].panels[0].strings() == [["GPT-4o", "30"], ["o3", "40"], ["GPT-5", "50"]]


def test_a_legend_that_says_more_than_the_names_is_kept():
    def paint(axes):
        axes.bar_label(axes.bar(NAMES[:2], [30, 40], label="After mitigation"))
        axes.bar_label(axes.bar(NAMES[2:], [50], label="GPT-5 before mitigation"))
        axes.legend()

    assert read(page_with(paint))[0].panels[0].strings()[0] == ["", "After mitigation", "GPT-5 before mitigation"]


def test_a_line_chart_stays_a_task_that_says_why():
    (task,) = candidates(page_with(lambda axes: axes.plot(NAMES, [38, 49, 55], marker="s")))
    assert (task.kind, task.value) == ("chart", None)
    assert "lines, points and radars are not read" in task.remark


def test_grouped_bars_without_a_legend_give_no_values():
    def paint(axes):
        for shift in (-0.2, 0.2):
            axes.bar_label(axes.bar([shift, 1 + shift], [30 + 10 * shift, 50], 0.4))
        axes.set_xticks([0, 1], ["Fraud", "Hate"])

    figure, values = read(page_with(paint))
    assert (values, figure.unread) == ([], "its bars could not be matched with a legend")


def test_a_name_without_a_bar_keeps_the_task():
    figure, values = read(page_with(bars([38, 0, 55], ["38", "", "55"])))
    assert (len(values), figure.unread) == (2, "no bar was found for “o3”")


def test_a_picture_is_left_unread_without_ocr_past_the_limit_and_after_a_fault(monkeypatch):
    data = page_with(bars([38, 49, 55]), "png")
    assert read(data, ocr=False)[0].unread == "it needs OCR, which is turned off"
    monkeypatch.setattr(drawing_sources, "areas_of", lambda _: 1 / 0)
    assert read(data)[0].unread == "reading it failed: division by zero"
    monkeypatch.setattr(reader, "MAX_PICTURES", 0)
    assert "no more than 0 pictures" in read(data)[0].unread


def test_a_chart_on_a_rotated_page_has_its_boxes_as_displayed():
    with pymupdf.open(stream=page_with(bars([38, 49, 55], ["38", "49", "55"]))) as document:
        upright = candidates(document.tobytes())[0].bbox
        document[0].set_rotation(90)
        turned = candidates(document.tobytes())[0]
        assert turned.printed == "38"
        assert turned.bbox == pytest.approx(tuple(pymupdf.Rect(upright) * document[0].rotation_matrix), abs=0.2)


@pytest.mark.parametrize("form", ["vector", "png"])
def test_the_numbers_in_a_box_are_offered_without_the_ticks(form):
    def paint(axes):
        axes.plot(NAMES, [38, 49, 55])
        axes.text(0.2, 46, "38.4%")
        axes.text(1.5, 44, "55.1%")

    data = page_with(paint, form)
    assert [each.printed for each in printed_numbers(data, 1, Box(72, 110, 522, 370))] == ["38.4%", "55.1%"]
    assert printed_numbers(data, 1, Box(900, 900, 1000, 1000)) == []
    with pytest.raises(UnreadableError, match="no page 2"):
        printed_numbers(data, 2, Box(72, 110, 522, 370))
