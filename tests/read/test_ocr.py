"""Pictures of tables and scanned pages. Each is typeset here, and then turned into pixels."""

import json
from collections import Counter
from pathlib import Path

import pymupdf
import pytest

from extract.domain.basis import Check
from extract.domain.extraction import NoticeKind
from extract.domain.geometry import Box
from extract.read.blocks import Contents, Figure, Grid, Heading
from extract.read.document import read_contents
from extract.read.ocr import reader, sheets

ROWS = [
    ["Benchmark", "Lumen 2", "GPT-4o"],
    ["Voting procedure", "98.7%", "-1.3%"],
    ["Net worth", "$5,478.16", "0.110"],
    ["Persuasion", "2,439", "-"],
]
AREA = pymupdf.Rect(60, 120, 380, 220)
WHITE, BLACK = (1, 1, 1), (0, 0, 0)


def table_page(*, ruled=True, dark=False, dark_header=False) -> pymupdf.Page:
    page = pymupdf.open().new_page(width=440, height=300)
    if dark or dark_header:
        page.draw_rect(AREA if dark else (64, 126, 376, 146), color=None, fill=(0.1, 0.1, 0.2))
    for row, texts in enumerate(ROWS):
        colour = WHITE if dark or (dark_header and not row) else BLACK
        for x, text in zip((70, 210, 300), texts, strict=True):
            page.insert_text((x, 140 + 20 * row), text, fontname="helv" if row else "hebo", color=colour)
        if ruled:
            page.draw_line((64, 146 + 20 * row), (376, 146 + 20 * row), color=(0.6, 0.6, 0.6), width=0.5)
    return page


def captioned_page() -> pymupdf.Page:
    page = pymupdf.open().new_page(width=440, height=300)
    page.insert_text((60, 110), "Table 1: Election integrity.")
    return page


def as_picture(source: pymupdf.Page) -> bytes:
    page = captioned_page()
    page.insert_image(AREA, pixmap=source.get_pixmap(clip=AREA, dpi=170))
    return page.parent.tobytes()


def as_scan(source: pymupdf.Page, degrees: float = 0) -> bytes:
    pixmap = source.get_pixmap(matrix=pymupdf.Matrix(2.5, 2.5).prerotate(degrees))
    page = pymupdf.open().new_page(width=pixmap.width / 2.5, height=pixmap.height / 2.5)
    page.insert_image(page.rect, pixmap=pixmap)
    return page.parent.tobytes()


def only_grid(contents: Contents) -> Grid:
    (grid,) = [block for block in contents.blocks if isinstance(block, Grid | Figure)]
    assert isinstance(grid, Grid)
    return grid


@pytest.mark.parametrize("look", [{}, {"ruled": False}, {"dark": True}, {"dark_header": True}], ids=str)
def test_a_picture_of_a_table_becomes_a_grid(look):
    grid = only_grid(read_contents(as_picture(table_page(**look))))
    assert (grid.strings(), grid.header_rows, grid.caption.number) == (ROWS, 1, "1")
    assert {word.doubt for cell in grid.cells for word in cell.text.words} == {Check.IN_TEXT_LAYER}


def test_a_table_in_outlined_glyphs_becomes_a_grid():
    outlines = pymupdf.open("svg", table_page().get_svg_image(text_as_path=True).encode()).convert_to_pdf()
    page = captioned_page()
    page.show_pdf_page(page.rect, pymupdf.open("pdf", outlines))
    assert only_grid(read_contents(page.parent.tobytes())).strings() == ROWS


def test_a_superscript_is_a_mark_and_no_digit():
    source = table_page()
    source.insert_text((238, 195.5), "3", fontsize=7)
    cell = next(cell for cell in only_grid(read_contents(as_picture(source))).cells if cell.row == 3 and cell.column)
    assert (cell.text.string, cell.text.marks) == ("2,439", ("3",))


@pytest.mark.parametrize("degrees", [0, 2, -1.3, 90, 180])
def test_a_scan_is_straightened_and_its_boxes_land_on_the_ink(degrees):
    source = table_page()
    source.insert_text((60, 60), "Safety results", fontsize=18, fontname="hebo")
    contents = read_contents(as_scan(source, degrees))
    grid = only_grid(contents)
    assert (grid.strings(), contents.notices) == (ROWS, [])
    assert isinstance(contents.blocks[0], Heading) and contents.title == "Safety results"
    turn = pymupdf.Matrix(degrees)
    ink = source.search_for("98.7%")[0] * turn
    corner = (source.rect * turn).top_left
    found = next(cell.text for cell in grid.cells if cell.text.string == "98.7%").locate().box
    assert (found.cx, found.cy) == pytest.approx((Box(*ink).cx - corner.x, Box(*ink).cy - corner.y), abs=2)


def test_a_bar_chart_is_not_taken_for_a_table(monkeypatch):
    monkeypatch.setattr(sheets, "recognise", lambda *_: pytest.fail("the chart was read"))
    source = pymupdf.open().new_page(width=440, height=300)
    for at, height in enumerate((60, 60, 45, 30)):
        source.draw_rect((90 + 70 * at, 200 - height, 130 + 70 * at, 200), color=None, fill=(0.3, 0.5, 0.9))
        source.insert_text((98 + 70 * at, 196 - height), f"{height}%")
        source.insert_text((90 + 70 * at, 213), f"Model {at}")
    contents = read_contents(as_picture(source))
    assert ([block.chart for block in contents.blocks if isinstance(block, Grid)], contents.notices) == ([True], [])


def test_without_ocr_a_scan_is_a_notice_and_a_picture_a_figure():
    (notice,) = read_contents(as_scan(table_page()), ocr=False).notices
    assert (notice.kind, notice.page) == (NoticeKind.UNREADABLE_PAGE, 1)
    assert [type(block) for block in read_contents(as_picture(table_page()), ocr=False).blocks] == [Figure]


def test_an_illegible_page_is_a_notice_and_a_blank_one_is_none():
    page = pymupdf.open().new_page(width=200, height=200)
    assert read_contents(as_scan(page)).notices == []
    page.draw_circle((100, 100), 60, fill=(0.4, 0.4, 0.4))
    assert [notice.kind for notice in read_contents(as_scan(page)).notices] == [NoticeKind.UNREADABLE_PAGE]


@pytest.mark.parametrize("limit", ["MAX_SURVEYS", "MAX_GLYPHS"])
def test_what_the_budget_leaves_unread_is_a_notice(monkeypatch, limit):
    monkeypatch.setattr(reader, limit, 0)
    contents = read_contents(as_picture(table_page()))
    (notice,) = contents.notices
    assert (notice.kind, notice.page, type(contents.blocks[0])) == (NoticeKind.TABLE_NOT_UNDERSTOOD, 1, Figure)
    assert "no more than 0" in notice.message


@pytest.mark.parametrize(
    ("document", "labels"),
    [("google-deepmind/gemini-3-pro-2025-12", "real/gemini-3-pro-2025-12"), ("traps/scanned", "traps/scanned")],
)
def test_real_pictures_give_every_labelled_number(corpus: Path, document, labels):
    values = json.loads((corpus / f"labels/{labels}.json").read_text())["values"]
    wanted = Counter(value["printed"] for value in values if value["origin"] == "image")
    grids = [
        block for block in read_contents((corpus / f"{document}.pdf").read_bytes()).blocks if isinstance(block, Grid)
    ]
    assert wanted and wanted <= Counter(cell.text.string for grid in grids for cell in grid.cells)


def test_a_stacked_interval_follows_its_number():
    source = table_page(ruled=False)
    source.insert_text((238, 194.5), "+1.5", fontsize=7)
    source.insert_text((238, 202.5), "-1.9", fontsize=7, fontname="cour")
    assert only_grid(read_contents(as_picture(source))).strings()[3][1] == "2,439+1.5−1.9"
