"""A table gives the same cells wherever a page break cuts it."""

from itertools import product

import pytest
from typeset import ROWS, Pdf, brief

from extract.read.blocks import Footnote, Grid

XS = (72, 220, 320)
HEAD = [["Category", "Lumen Opus", "Lumen Sonnet"], ["", "4.5", "4.1"]]
BODY = [["Violence", "97.4%", "95.1%"], ["Fraud", "88.6%", "91.0%"], ["Spam", "70.2%", "-"], ["Law", "3.7%", "1.9%"]]


def set_rows(pdf, lines, top, style):
    """A line of the head goes on with the cells above it, and no rule parts the two."""
    y, edges = top, [top]
    for at, line in enumerate(lines):
        wraps = line in HEAD and at + 1 < len(lines) and lines[at + 1] in HEAD
        pdf.row(y + 13, line, XS, font="hebo" if line in HEAD else "helv")
        if style == "shaded" and (line in HEAD or BODY.index(line) % 2):
            pdf.page.draw_rect((68, y, 400, y + 18), color=None, fill=(0.9, 0.9, 0.9), overlay=False)
        y += 12 if wraps else 18
        if not wraps and (style == "lattice" or line in HEAD or at + 1 == len(lines)):
            edges.append(y)
    for edge in edges if style in ("lattice", "booktabs") else ():
        pdf.rule(edge)
    for x in (*XS, 404) if style == "lattice" else ():
        pdf.wall(x - 4, top, y)


def table_of(pdf):
    """The rows of the document's one table, without the head that a later page repeats."""
    first, *rest = pdf.blocks(Grid)
    assert all(grid.continues for grid in rest)
    return first.strings() + [row for grid in rest for row in grid.strings()[grid.header_rows :]]


@pytest.mark.parametrize(
    ("style", "cut", "repeated"),
    [
        (style, cut, repeated)
        for style, cut, repeated in product(["lattice", "booktabs", "shaded", "bare"], range(1, 6), [False, True])
        if cut > 1 or not repeated
    ],
)
def test_a_page_break_at_any_line_changes_no_cell(style, cut, repeated):
    lines, pdf = HEAD + BODY, Pdf()
    set_rows(pdf, lines[:cut], 700 - 18 * cut, style)
    set_rows(pdf.new_page(), HEAD * repeated + lines[cut:], 72, style)
    assert table_of(pdf) == [["Category", "Lumen Opus 4.5", "Lumen Sonnet 4.1"], *BODY]


def test_values_under_a_head_on_the_page_before_keep_their_own_place():
    whole, cut = Pdf(), Pdf()
    whole.new_page().table(ROWS, top=72, style="lattice")
    cut.table(ROWS[:1], top=680, style="lattice")
    cut.new_page().table(ROWS[1:], top=90, style="lattice", head=0)
    assert brief(cut.read(), "model", "page", "bbox") == brief(whole.read(), "model", "page", "bbox")


def test_an_upper_tier_alone_at_the_foot_still_spans():
    pdf, xs = Pdf(), (72, 200, 250, 310, 360)
    pdf.rule(680)
    pdf.text(237, 693, "Lumen 2", centred=True)
    pdf.text(347, 693, "Lumen 1.5", centred=True)
    rows = [["Task", "Easy", "Hard", "Easy", "Hard"], ["Code", "91.25", "72.50", "88.75", "61.00"]]
    pdf.new_page().table(rows, xs=xs, top=72)
    assert [each.model for each in pdf.read()] == ["Lumen 2", "Lumen 2", "Lumen 1.5", "Lumen 1.5"]


def test_a_table_of_contents_over_two_pages_is_no_table():
    pdf = Pdf()
    for number, title in enumerate(["Scope", "Data", "Refusals", "Bias"]):
        if number == 2:
            pdf.new_page()
        pdf.row((680 if number < 2 else 60) + 14 * number, [title, str(number + 3)], (72, 500))
    assert pdf.blocks(Grid) == []


def test_a_footnote_under_a_tagged_table_is_not_in_its_last_cell():
    pdf = Pdf()
    pdf.tagged_table([[[cell] for cell in row] for row in ROWS], XS)
    pdf.text(72, 700, "* Measured with an earlier grader, on a smaller set of prompts than the other results were.")
    assert (pdf.grid().strings(), len(pdf.blocks(Footnote))) == (ROWS, 1)
