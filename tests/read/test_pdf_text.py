"""Headings, paragraphs and the page's furniture."""

from typeset import Pdf, brief


def test_headings_nest_and_the_printed_page_number_is_kept():
    pdf = Pdf(title=None)
    pdf.text(72, 60, "Lumen 2 System Card", size=20)
    for y, heading, size in ((110, "1 Training", 14), (140, "2 Safeguards", 14), (170, "2.1 Refusals", 12)):
        pdf.text(72, y, heading, size=size, font="hebo")
    pdf.lines(190, "On our own set of harmful requests, Lumen 2 refused 98.7% of the time.")
    pdf.text(300, 750, "iv")
    assert brief(pdf.read(), "section", "page", "page_label") == [("98.7%", "2 Safeguards > 2.1 Refusals", 1, "iv")]


def test_a_sentence_runs_over_a_page_break_and_its_footnote():
    pdf = Pdf()
    pdf.lines(690, "Lumen 2 refused 98.7% of the requests in the set, whereas Lumen 1.5")
    pdf.text(72, 725, "* Rounded.", size=8)
    pdf.new_page().lines(80, "refused 91.2% of them.")
    assert brief(pdf.read(), "model", "page") == [("98.7%", "Lumen 2", 1), ("91.2%", "Lumen 1.5", 2)]


def test_numbers_in_a_boxed_transcript_are_no_results():
    pdf = Pdf()
    pdf.page.draw_rect((66, 120, 500, 160), color=None, fill=(0.9, 0.9, 0.9))
    pdf.lines(140, "Assistant: the new drug achieved a success rate of 84% in trials.")
    pdf.lines(200, "In this setting the model achieved a success rate of 12%.")
    assert [each.printed for each in pdf.read()] == ["12%"]


def test_a_table_belongs_to_the_section_that_refers_to_it():
    pdf = Pdf(title=None)
    pdf.text(72, 60, "Lumen 2 System Card", size=20)
    pdf.text(72, 110, "1 Jailbreaks", size=14, font="hebo")
    pdf.lines(130, "Table 1 gives the share of the attacks that were refused by each of the models.")
    pdf.text(72, 170, "2 Bias", size=14, font="hebo")
    pdf.table(top=210, caption="Table 1: Results.")
    assert {each.section for each in pdf.read()} == {"1 Jailbreaks"}


def test_a_paragraph_over_a_page_break_keeps_its_hyphenated_words_whole():
    pdf = Pdf()
    pdf.lines(660, "The dedicated graders were tested, and some of the dedi-", "cated graders were then tested on")
    pdf.new_page().lines(80, "harder prompts.")
    assert "of the dedicated graders were then tested on harder" in pdf.blocks()[-1].text.string
