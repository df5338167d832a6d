"""Charts in HTML and Markdown, embedded or beside the file."""

import base64

import pytest

from extract.domain.attached_pictures import split_enclosures
from extract.domain.settings import Limits
from extract.fetch.archive import Archive
from extract.fetch.download import fetch
from extract.fetch.local_pictures import edition_bytes
from extract.read.blocks import Figure
from extract.read.document import read_contents
from extract.read.markup.same_content import same_content

ROWS = [["Lumen", "40"], ["Orca", "75"], ["Vela", "60"]]
SVG = (
    '<svg width="400" height="200" viewBox="0 0 400 200" font-size="12" text-anchor="middle" fill="currentColor">'
    + "".join(
        f'<rect x="{40 + 120 * at}" y="{170 - 2 * int(value)}" width="80" height="{2 * int(value)}" fill="#47c"/>'
        f'<text x="{80 + 120 * at}" y="{165 - 2 * int(value)}">{value}</text>'
        f'<text x="{80 + 120 * at}" y="188">{name}</text>'
        for at, (name, value) in enumerate(ROWS)
    )
    + "</svg>"
)


@pytest.fixture(scope="module")
def png():
    import pymupdf

    return pymupdf.open(stream=SVG.encode(), filetype="svg")[0].get_pixmap(dpi=200).tobytes()


def figure_in(data):
    (figure,) = (block for block in read_contents(data).blocks if isinstance(block, Figure))
    return figure


def test_an_embedded_picture_and_an_inline_drawing(png):
    for picture in (f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}">', SVG):
        page = f"<h1>Card</h1><figure>{picture}<figcaption>Figure 1: Refusals.</figcaption></figure>"
        (grid,) = figure_in(page.encode()).panels
        assert (grid.strings(), grid.caption.words, grid.cells[0].text.locate()) == (ROWS, "Refusals.", None)


def test_a_picture_beside_the_file_is_archived_with_it(tmp_path, png):
    (tmp_path / "my figures").mkdir()
    (tmp_path / "my figures" / "one.png").write_bytes(png)
    (card := tmp_path / "card.md").write_text('# Card\n\n![Refusal rates](my%20figures/one.png "Refusals")\n')
    archive = Archive(tmp_path / "archive")
    archived = archive.read(fetch(str(card), archive, Limits()).sha256)
    assert archived == edition_bytes(card)
    assert split_enclosures(archived) == (card.read_bytes(), {"my figures/one.png": png})
    assert figure_in(archived).panels[0].strings() == ROWS


def test_a_picture_outside_the_files_folder_is_not_taken(tmp_path):
    (tmp_path / "cards").mkdir()
    (other := tmp_path / "other.png").write_bytes(b"private")
    (tmp_path / "cards" / "link.png").symlink_to(other)
    (card := tmp_path / "cards" / "card.md").write_text(f"# Card\n\n![](../other.png) ![]({other}) ![](link.png)\n")
    assert edition_bytes(card) == card.read_bytes()


def test_a_page_with_another_picture_is_another_edition(tmp_path):
    (card := tmp_path / "card.html").write_text('<html><h1>Card</h1><img src="one.png"></html>')
    editions = []
    for picture in (b"first", b"second"):
        (tmp_path / "one.png").write_bytes(picture)
        editions.append(edition_bytes(card))
    assert not same_content(*editions)
    assert figure_in(editions[0]).unread == "its picture is damaged, or of a kind that is not read"
