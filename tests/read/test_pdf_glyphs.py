"""What is settled at the bottom: hidden text, marks, signs, turned and cropped pages."""

import pymupdf
import pytest
from typeset import ROWS, Pdf, extraction, read

from extract.domain.errors import UnreadableError
from extract.domain.flags import Flag
from extract.domain.geometry import Box
from extract.read.pdf.unnamed_glyphs import sign_at

VALUES = ["97.4%", "95.1%", "88.6%", "91.0%"]


def printed(pdf):
    return [candidate.printed for candidate in pdf.read()]


def test_text_under_a_later_rectangle_is_not_read():
    pdf = Pdf()
    pdf.text(220, 181, "93.9%")
    pdf.page.draw_rect((218, 170, 260, 185), color=None, fill=(1, 1, 1))
    pdf.table()
    assert printed(pdf) == VALUES


def test_a_highlight_over_text_does_not_hide_it():
    pdf = Pdf()
    pdf.table()
    pdf.page.add_highlight_annot((218, 170, 260, 185))
    assert printed(pdf) == VALUES


@pytest.mark.parametrize("hidden", [{"render_mode": 3}, {"color": (1, 1, 1)}, {"fill_opacity": 0}])
def test_unpainted_and_white_text_is_not_read(hidden):
    pdf = Pdf()
    pdf.text(255, 181, "12.3%", **hidden)
    pdf.table()
    assert printed(pdf) == VALUES


def test_a_value_drawn_twice_to_look_bold_is_read_once():
    pdf = Pdf()
    pdf.table()
    pdf.text(220.3, 181, "97.4%")
    assert [(each.printed, each.flags) for each in pdf.read()][:2] == [("97.4%", ()), ("95.1%", ())]


def test_a_raised_mark_is_no_digit_and_brings_its_footnote():
    pdf = Pdf()
    pdf.table([ROWS[0], ["Violence", "", "95.1"]])
    pdf.text(pdf.text(220, 181, "89"), 177.5, "3", size=6)
    pdf.text(pdf.text(72, 200, "3", size=5) + 2, 203, "Checked twice.", size=8)
    assert [(each.printed, each.footnote) for each in pdf.read()] == [("89", "Checked twice."), ("95.1", None)]


def test_a_minus_that_its_font_calls_a_digit_is_told_by_its_ink_and_flagged():
    pdf = Pdf()
    pdf.table([ROWS[0], ["Tone", "", "21.3%"]])
    pdf.text(220, 181, "-", font="symb")
    pdf.text(225.5, 181, "1.4%")
    font = next(font[0] for font in pdf.page.get_fonts() if "Symbol" in font[3])
    pdf.document.update_object(names := pdf.document.get_new_xref(), "<<>>")
    mapping = "1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfchar <2D> <0032> endbfchar"
    pdf.document.update_stream(names, f"begincmap {mapping} endcmap".encode())
    pdf.document.xref_set_key(font, "ToUnicode", f"{names} 0 R")
    assert "21.4%" in pymupdf.open(stream=pdf.bytes())[0].get_text()
    first, second = pdf.read()
    assert (str(first.value), str(second.value)) == ("-1.4", "21.3")
    assert (Flag.GLYPH in first.flags, second.flags) == (True, ())


def test_the_second_reader_flags_digits_that_differ_from_the_glyphs():
    pdf = Pdf()
    pdf.table([ROWS[0], ["Violence", "", "95.1%"]])
    pdf.append("BT /helv 10 Tf 220 611 Td /Span <</ActualText (97.4%)>> BDC (12.8%) Tj EMC ET")
    assert [(each.printed, each.flags) for each in pdf.read()] == [("97.4%", (Flag.SECOND_READING,)), ("95.1%", ())]
    assert not extraction(pdf.bytes(), second_reading="none").candidates[0].flags


def turned(degrees):
    source, page = Pdf(), pymupdf.open().new_page(width=792, height=792)
    source.table()
    page.show_pdf_page(page.rect, source.document, rotate=degrees)
    return page


def cropped():
    page = turned(0)
    page.set_cropbox((36, 36, 700, 700))
    return page


def rotated():
    page = turned(90)
    page.set_rotation(90)
    return page


@pytest.mark.parametrize("make", [lambda: turned(90), lambda: turned(180), lambda: turned(270), cropped, rotated])
def test_anchors_lie_on_the_ink_of_the_page_as_displayed(make):
    page = make()
    candidates = read(page.parent.tobytes())
    assert [(each.printed, each.flags) for each in candidates] == [(value, ()) for value in VALUES]
    for candidate in candidates:
        (ink,) = page.search_for(candidate.printed)
        assert candidate.bbox.holds(ink * page.rotation_matrix)


def test_a_file_that_only_forbids_copying_is_read():
    pdf = Pdf()
    pdf.table()
    assert len(read(pdf.bytes(encryption=pymupdf.PDF_ENCRYPT_AES_256, owner_pw="owner", permissions=0))) == 4


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: Pdf().bytes()[:-200], "cut off"),
        (lambda: Pdf().bytes(encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="secret"), "needs a password"),
        (lambda: Pdf(title=None).bytes(), "no page of the PDF has any text"),
    ],
)
def test_unreadable_files_name_their_cause(make, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(make())


def test_values_that_the_second_reader_cannot_reach_are_flagged():
    pdf = Pdf()
    pdf.table()
    pdf.document.xref_set_key(pdf.page.xref, "TrimBox", "[0 0 /Wide 792]")
    assert {each.flags for each in pdf.read()} == {(Flag.SECOND_READING,)}


def test_numbers_printed_over_one_another_have_their_own_ids_and_are_flagged():
    pdf = Pdf()
    pdf.table()
    pdf.text(220, 181, "12.8%")
    candidates = pdf.read()
    assert len({each.id for each in candidates}) == 5
    assert [Flag.CELL in each.flags for each in candidates] == [True, True, False, False, False]


def test_the_box_takes_in_the_bound():
    pdf = Pdf()
    pdf.table([ROWS[0], ["Violence", "<0.1%", "95.1%"]])
    assert pdf.read()[0].bbox.x0 == 220


def test_type_of_no_size_is_not_read():
    pdf = Pdf()
    pdf.table()
    pdf.lines(300, "A paragraph that goes on")
    pdf.append("BT /helv 10 Tf 1 0.0001 0 0 72 480 Tm (1 and more) Tj ET")
    assert printed(pdf) == VALUES


def test_no_sign_is_looked_for_in_a_glyph_as_large_as_the_page():
    pdf = Pdf(title=None)
    pdf.page.draw_rect((100, 299, 500, 301), fill=(0, 0, 0))
    assert sign_at(pdf.page, Box(295, 290, 305, 310)) == "−"
    assert sign_at(pdf.page, Box(100, 100, 500, 500)) is None
