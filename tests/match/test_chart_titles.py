"""No word of a chart's title is lost."""

import io

from matplotlib.figure import Figure

from benchmarks.drawn_charts import DrawnChart, Style
from extract.catalogue.loader import shipped_catalogue
from extract.pipeline import read_edition


def values(titles, *, over="", names=("GPT-4o", "o3", "GPT-5"), form="vector"):
    """The first value of each panel."""
    plot = Figure(figsize=(5.2, 3), layout="constrained")
    plot.suptitle(over)
    for at, (axes, title) in enumerate(zip(plot.subplots(1, len(titles), squeeze=False)[0], titles, strict=True)):
        axes.bar_label(axes.bar(names, [38.2 + at, 49.4, 55.1]), fmt="%.1f%%")
        axes.set(title=title, ylim=(0, 70))
    plot.savefig(file := io.BytesIO(), format=form.replace("vector", "pdf"), dpi=170)
    page = DrawnChart(file.getvalue(), {}, {}, Style(form)).on_page()
    return read_edition(page, shipped_catalogue()).candidates[::3]


def test_what_a_title_adds_to_a_known_name_is_kept():
    (value,) = values(["SimpleQA held-out questions"])
    assert (value.benchmark, value.evaluation_label) == ("simpleqa", "SimpleQA held-out questions")
    assert value.category == "held-out questions"


def test_the_titles_of_panels_are_labels():
    found = values(["(a) History", "(b) Geography"], over="SimpleQA")
    assert [(each.benchmark, each.labels, each.category) for each in found] == [
        ("simpleqa", ("History",), "History"),
        ("simpleqa", ("Geography",), "Geography"),
    ]


def test_a_title_that_is_a_model_is_not_the_evaluation():
    found = values(["GPT-4o", "GPT-5"], over="Upfront Auditing", names=("Easy", "Medium", "Hard"))
    assert [(each.model, each.evaluation_label) for each in found] == [
        ("GPT-4o", "Upfront Auditing"),
        ("GPT-5", "Upfront Auditing"),
    ]


def test_a_recognised_title_with_an_unknown_word_is_flagged():
    assert ["ocr" in values([title], form="png")[0].flags for title in ("SimpleQA", "SimpleQA Oday")] == [False, True]
