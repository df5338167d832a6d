"""HTML and Markdown: text, footnotes, captions, metadata, and what is left out."""

from pathlib import Path

import pytest

from extract.read.blocks import Block, Figure, Footnote, Grid, Heading, Paragraph
from extract.read.document import read_contents

TABLE = "<table><tr><th>Test<th>Lumen 2<tr><td>Fraud<td>{}</table>"


def html(body: str) -> list[Block]:
    return read_contents(f"<!doctype html><body>{body}".encode()).blocks


def strings(blocks: list[Block]) -> list[str]:
    return [block.text.string for block in blocks if not isinstance(block, Grid | Figure)]


def test_markdown_gives_headings_paragraphs_items_and_boxes():
    text = "#\xa0Card\n\n## Safety\n\n**Refusals.** It is\nsafe.\n\n- one\n\n> quoted\n\n```\ncode\n```\n"
    contents = read_contents(text.encode())
    title, section, paragraph, item, quotation, code = contents.blocks
    assert (contents.format, contents.title, title.level, section.level) == ("markdown", "Card", 1, 2)
    assert (paragraph.text.string, paragraph.lead) == ("Refusals. It is safe.", "Refusals")
    assert item.item and quotation.boxed and code.boxed and not paragraph.boxed


@pytest.mark.parametrize(
    ("markup", "string", "marks"),
    [
        ("<b>9</b>5%", "95%", ()),
        ("95.8<sup>3</sup>.", "95.8.", ("3",)),
        ("Fraud<sup>[1, 2]</sup>", "Fraud", ("1", "2")),
        ("95.8* and 7†", "95.8 and 7", ("*", "†")),
        ("10<sup>25</sup> FLOP, 1<sup>st</sup>", "10^25 FLOP, 1st", ()),
        ("71.2<sub>0.3</sub> F<sub>1</sub>", "71.2 (0.3) F1", ()),
        ("<del>3.7%</del>0.84%", "0.84%", ()),
        ("GPT&#8209;4o&nbsp;mi&shy;ni", "GPT-4o mini", ()),
        ('<span class="flex"><span>85</span><span>13</span></span>', "85 13", ()),
    ],
)
def test_inline_markup_never_changes_a_number(markup, string, marks):
    (paragraph,) = html(f"<p>{markup}")
    assert (paragraph.text.string, paragraph.text.marks) == (string, marks)


def test_footnotes_are_linked_or_open_with_their_mark():
    text = "# Card\n\nIt scored 95[^n], twice[^n].\n\n\\* Preview.<br><sup>b</sup> Rerun.\n\n[^n]: Of 100.\n"
    blocks = read_contents(text.encode()).blocks
    assert blocks[1].text.marks == ("1", "1")
    notes = [(block.mark, block.text.string) for block in blocks if isinstance(block, Footnote)]
    assert notes == [("*", "Preview."), ("b", "Rerun."), ("1", "Of 100.")]


@pytest.mark.parametrize(
    "unseen",
    [
        "<script>var a = 1</script><style>p {}</style>",
        "<nav>Home</nav><footer>Terms</footer><header><a href='/'>Site</a></header>",
        "<p hidden>old<p style='display: none'>old<p aria-hidden='true'>old<p class='sr-only'>old",
        "<p class='md:hidden'>for phones",
        "<img src='logo.png'><img src='a.png' width='16'><svg><path/></svg>",
    ],
)
def test_what_a_reader_does_not_see_is_left_out(unseen):
    assert [block.text.string for block in html(f"<p>Seen</p>{unseen}")] == ["Seen"]


def test_wide_screen_copies_and_closed_tabs_are_kept():
    assert strings(html("<p class='hidden md:block'>wide</p><div role='tabpanel' hidden>tab</div>")) == ["wide", "tab"]


def test_content_held_twice_is_read_once():
    twice = f"<div><h2>Results</h2>{TABLE.format(1)}</div>" * 2
    assert [type(block) for block in html(twice + TABLE.format(2))] == [Heading, Grid, Grid]


def test_captions_come_from_elements_and_from_paragraphs():
    blocks = html(
        TABLE.format("1<caption>Refusals</caption>")
        + f"{TABLE.format(2)}<p>Table 2: Second</p>{TABLE.format(3)}<h4>Table 3: Third</h4>"
        + "<figure><img src='a.png' alt='Bars'><figcaption>Figure 1. Scores</figcaption></figure>"
    )
    assert [block.caption.words for block in blocks] == ["Refusals", "Second", "Third", "Scores"]
    assert blocks[-1].labels.string == "Bars"


def test_a_caption_with_nothing_beside_it_stays_a_paragraph():
    assert [type(block) for block in html("<p>Table 1: Lost")] == [Paragraph]


def test_front_holds_the_metadata():
    page = b'<html><title>Lumen 2</title><meta property="og:site_name" content="Acme"><p>Updated May 2025'
    assert (read_contents(page).title, read_contents(page).front) == ("Lumen 2", "Acme\nUpdated May 2025")
    card = read_contents(b"---\ntitle: Lumen 2\nauthors:\n- Acme\ndate: 2025-05-01\nlicense: mit\n---\n## Use\n")
    assert (card.title, card.front) == ("Lumen 2", "Acme\n2025-05-01\nUse")


def test_real_cards(corpus: Path):
    page = read_contents((corpus / "openai/o1-system-card.html").read_bytes())
    grids = [block.strings() for block in page.blocks if isinstance(block, Grid)]
    assert page.title == "OpenAI o1 System Card"
    assert ["CBRN", "Medium"] in grids[0]
    assert grids[1][2] == ["", "not_overrefuse", "0.91", "0.93", "0.93", "0.90"]
    card = read_contents((corpus / "meta/llama-guard-4-model-card.md").read_bytes())
    assert [block.header_rows for block in card.blocks if isinstance(block, Grid)] == [1, 2]
