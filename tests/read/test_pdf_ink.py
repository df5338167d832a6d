"""A number is read as it is inked, whatever the text layer says and however it is set."""

import re

import pymupdf
import pytest
from typeset import ROWS, Pdf

from extract.domain.basis import Check
from extract.read.blocks import Grid
from extract.read.document import read_contents

XS = (72, 220, 320)


def with_cell(draw, style="booktabs"):
    """The grid of a table whose cell for Violence and Lumen 2 is drawn by the function, at (220, 181)."""
    pdf = Pdf()
    pdf.table([ROWS[0], ["Violence", "", "95.1%"], ROWS[2]], style=style)
    draw(pdf)
    return pdf.grid()


def doubts(grid):
    return {cell.text.string: word.doubt for cell in grid.cells for word in cell.text.words if word.doubt}


def remapped(font, names):
    """The table in an embedded font whose map gives other names to some characters."""
    pdf, face = Pdf(), pymupdf.Font(font)
    pdf.page.insert_font("own", fontbuffer=face.buffer)
    for y, row in zip((163, 181, 199), [*ROWS[:2], ["Fraud", "-88.6%", "91.0%"]], strict=True):
        for x, cell in zip(XS, row, strict=True):
            pdf.page.insert_text((x, y), cell, fontname="own", fontsize=10)
    used = sorted(set("".join(map("".join, ROWS)) + "-"))
    pairs = "".join(f"<{face.has_glyph(ord(c)):04x}> <{ord(names.get(c, c)):04x}>\n" for c in used)
    cmap = f"1 begincodespacerange <0000> <ffff> endcodespacerange {len(used)} beginbfchar\n{pairs}endbfchar"
    xref = next(each[0] for each in pdf.page.get_fonts() if each[4] == "own")
    stream = int(re.match(r"\d+", pdf.document.xref_get_key(xref, "ToUnicode")[1])[0])
    pdf.document.update_stream(stream, cmap.encode())
    (grid,) = (block for block in read_contents(pdf.bytes(), ocr=False).blocks if isinstance(block, Grid))
    return grid


@pytest.mark.parametrize("font", ["tiro", "cjk", "cobo"])
@pytest.mark.parametrize(
    "names",
    [{"9": "4"}, {"4": "9"}, {"7": "1", "1": "7"}, {str(digit): chr(0xF730 + digit) for digit in range(10)}],
    ids=["9 as 4", "4 as 9", "swapped", "private use"],
)
def test_digits_with_wrong_names_are_read_from_their_shapes_and_doubted(font, names):
    grid = remapped(font, names)
    assert grid.strings() == [*ROWS[:2], ["Fraud", "-88.6%", "91.0%"]]
    assert doubts(grid)["97.4%"] is Check.GLYPHS_NAMED


@pytest.mark.parametrize("names", [{}, {"-": "\xad"}, {"-": " "}])
def test_a_minus_keeps_its_sign_under_any_name_and_digits_rightly_named_are_not_doubted(names):
    grid = remapped("tiro", names)
    assert grid.strings()[2][1] in ("-88.6%", "−88.6%")
    assert "97.4%" not in doubts(grid)


@pytest.mark.parametrize(
    ("base", "small", "rise", "string"),
    [
        ("97.4", "0.3", -2, "97.4 (0.3)"),
        ("98.6", "2", -2, "98.6 (2)"),
        ("97.4", "+2.3", 0, "97.4 (+2.3)"),
        ("97.4", "±0.3", -2, "97.4±0.3"),
        ("97.4", "(a)", 4, "97.4"),
        ("1.2 × 10", "-3", 4, "1.2 × 10^-3"),
        ("1.2 × 10", "3", 4, "1.2 × 10^3"),
        ("10", "3", 4, "10"),
    ],
)
def test_small_characters_never_join_the_digits(base, small, rise, string):
    grid = with_cell(lambda pdf: pdf.text(pdf.text(220, 181, base), 181 - rise, small, size=6.5))
    assert grid.strings()[1] == ["Violence", string, "95.1%"]


@pytest.mark.parametrize("style", ["booktabs", "lattice"])
def test_a_struck_out_number_is_left_out_and_an_underlined_one_is_not(style):
    def draw(pdf):
        pdf.rule(178, 220, end := pdf.text(220, 181, "91.5%"))
        pdf.rule(182.5, end + 3, pdf.text(end + 3, 181, "97.4%"))

    grid = with_cell(draw, style)
    assert (grid.strings(), doubts(grid)) == (ROWS, {})


@pytest.mark.parametrize(
    "ink",
    [
        lambda pdf: pdf.rule(178, 214, 219),
        lambda pdf: pdf.rule(178, 220, 232),
        lambda pdf: pdf.rule(178, 150, 300),
        lambda pdf: pdf.page.draw_line((219, 182), (249, 173)),
        lambda pdf: pdf.wall(232, 170, 186),
        lambda pdf: pdf.text(226, 182, "61.2%"),
    ],
    ids=["drawn minus", "half struck", "long line", "cancelled", "wall", "overprint"],
)
def test_ink_that_the_text_does_not_explain_is_doubted(ink):
    grid = with_cell(lambda pdf: (pdf.text(220, 181, "97.4%"), ink(pdf)))
    assert any("97.4" in string for string in doubts(grid))
    assert "91.0%" not in doubts(grid)


@pytest.mark.parametrize("options", [{"color": (0.85, 0.85, 0.85)}, {"fill_opacity": 0.2, "color": (1, 0, 0)}])
def test_a_level_watermark_is_in_no_cell(options):
    pdf = Pdf()
    pdf.table()
    pdf.text(110, 205, "DRAFT 3", size=60, **options)
    assert pdf.grid().strings() == ROWS


def test_a_small_pale_watermark_all_over_the_page_is_in_no_cell():
    pdf = Pdf()
    pdf.table()
    for y in (178, 195):
        pdf.row(y, ["DRAFT 3"] * 3, (100, 200, 300), size=14, color=(0.85, 0.85, 0.85))
    assert pdf.grid().strings() == ROWS


@pytest.mark.parametrize("spacing", [1.8, 3])
def test_letter_spaced_cells_are_whole(spacing):
    pdf, rows = Pdf(), [*ROWS, ["Spam", "70", "61"]]
    pdf.text(72, 20, " ")
    cells = (
        f"BT /helv 10 Tf {x} {600 - 18 * at} Td ({cell}) Tj ET"
        for at, row in enumerate(rows)
        for x, cell in zip(XS, row, strict=True)
    )
    pdf.append(f"{spacing} Tc {' '.join(cells)}")
    assert pdf.grid().strings() == rows


@pytest.mark.parametrize("leader", ["." * 40, "_" * 20])
def test_leaders_that_touch_a_number_are_no_part_of_it(leader):
    pdf = Pdf()
    pdf.row(163, ROWS[0], XS, font="hebo")
    for y, (label, first, second) in zip((181, 199), ROWS[1:], strict=True):
        pdf.text(220 - pymupdf.get_text_length(label + leader, fontsize=10), y, label + leader + first)
        pdf.text(320, y, second)
    assert pdf.grid().strings() == ROWS


@pytest.mark.parametrize("style", ["booktabs", "lattice"])
def test_a_sign_at_the_left_of_its_cell_belongs_to_the_digits(style):
    pdf = Pdf()
    pdf.table([ROWS[0], ["Violence", "-", "+"], ["Fraud", "+", "-"]], style=style)
    pdf.row(181, ["10.4", "1.2"], (245, 350))
    pdf.row(199, ["0.8", "2.7"], (250, 350))
    assert pdf.grid().strings()[1:] == [["Violence", "-10.4", "+1.2"], ["Fraud", "+0.8", "-2.7"]]


def test_a_dash_in_a_column_of_its_own_is_no_sign():
    pdf, rows = Pdf(), [["Task", "Shots", "Lumen 2"], ["Code", "-", "71.1"], ["Law", "-", "66.2"]]
    pdf.table(rows, xs=(72, 220, 255))
    assert pdf.grid().strings() == rows


@pytest.mark.parametrize("pieces", [("97.4", "5%"), ("100.", "0%"), ("-", "10.45"), ("0", ".97")])
def test_a_number_that_its_cell_wraps_is_joined_and_doubted(pieces):
    pdf = Pdf()
    pdf.table([ROWS[0]], style="lattice")
    for top, row in ((168, ["Violence", pieces[0], "95.1%"]), (198, ROWS[2])):
        pdf.row(top + 12, row, XS)
        pdf.rule(top + 30)
    pdf.text(220, 192, pieces[1])
    for x in (*XS, 404):
        pdf.wall(x - 4, 168, 228)
    grid = pdf.grid()
    assert grid.strings()[1:] == [["Violence", "".join(pieces), "95.1%"], ROWS[2]]
    assert doubts(grid) == {"".join(pieces): Check.CELLS_HOLD_INK}


@pytest.mark.parametrize(("degrees", "pitch"), [(45, 70), (30, 34), (60, 34)])
def test_a_slanted_header_heads_the_column_that_it_starts_over(degrees, pitch):
    pdf, xs = Pdf(), (72, 200, 200 + pitch)
    pdf.table([["Category", "", ""], *ROWS[1:]], xs=xs, top=200, style="bare")
    for x, name in zip(xs[1:], ROWS[0][1:], strict=True):
        pdf.text(x + 8, 213, name, morph=(pymupdf.Point(x + 8, 213), pymupdf.Matrix(degrees)))
    assert pdf.grid().strings() == ROWS


def test_numbers_that_no_grid_holds_leave_a_notice():
    pdf = Pdf()
    for y, x, number in ((150, 100, "97.4%"), (260, 300, "95.1%"), (370, 200, "88.6%")):
        pdf.text(x, y, number)
    assert [notice.page for notice in read_contents(pdf.bytes(), ocr=False).notices] == [1]
