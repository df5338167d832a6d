"""A whole PDF becomes blocks."""

from collections import Counter
from collections.abc import Iterator

import pymupdf

from extract.domain.errors import UnreadableError
from extract.domain.extraction import Notice, NoticeKind
from extract.read.blocks import (
    Block,
    Caption,
    Contents,
    Figure,
    Footnote,
    Grid,
    Paragraph,
    opens_caption,
    page_of,
    with_panels,
)
from extract.read.charts.in_pdf import with_charts_read
from extract.read.grids.continuation import link_continuations
from extract.read.ocr.reader import OcrReader
from extract.read.pdf.captions import Placed, attach_captions, attach_plain_captions, with_panels_joined
from extract.read.pdf.file import open_pdf
from extract.read.pdf.font_audit import FontAudit
from extract.read.pdf.layout import Layout
from extract.read.pdf.loose_numbers import loose_number_notices
from extract.read.pdf.page_breaks import with_tables_joined
from extract.read.pdf.pages import sheets_of
from extract.read.pdf.paragraphs import SENTENCE_END
from extract.read.pdf.running_heads import strip_furniture
from extract.read.pdf.tags import mark_cut_words
from extract.read.sheet import Sheet
from extract.read.text import Lexicon, Text


def read_pdf(data: bytes, *, ocr: bool) -> Contents:
    with open_pdf(data) as document:
        contents = Contents("pdf", [], pages=document.page_count)
        sheets = list(_sheets(document, contents.notices))
        if not any(sheet.lines or sheet.ink.pictures or sheet.ink.strokes for sheet in sheets):
            raise UnreadableError("no page of the PDF has any text or picture; its streams may be damaged")
        pixels = OcrReader(document, contents.notices, enabled=ocr)
        sheets = [pixels.with_scan_read(sheet) for sheet in sheets]
        contents.front = "\n".join(line.string for sheet in _opening(sheets) for line in sheet.lines)
        contents.title = _title(sheets) or (document.metadata or {}).get("title") or None
        contents.page_labels = strip_furniture(sheets)
        layout = Layout(_lexicon(sheets), _body_size(sheets))
        placed = [
            each for sheet in sheets for each in pixels.with_tables_read(sheet, layout.blocks_of(sheet), layout.lexicon)
        ]
        placed = with_tables_joined(placed, layout.lexicon)
        placed = with_charts_read(document, placed, layout.body_size, ocr=ocr)
        contents.notices += loose_number_notices(placed)
        attach_captions(placed)
        placed = with_panels_joined(placed)
        attach_plain_captions(placed, layout.body_size)
        contents.blocks = with_panels(_flowed(_without_captions(placed), layout.lexicon))
        link_continuations(contents.blocks)
    return contents


def _sheets(document: pymupdf.Document, notices: list[Notice]) -> Iterator[Sheet]:
    audit = FontAudit(document)
    from_google_docs = "Google Docs" in ((document.metadata or {}).get("producer") or "")
    for number in range(document.page_count):
        try:
            for sheet in sheets_of(document[number], audit):
                if from_google_docs:
                    mark_cut_words(sheet.lines)
                yield sheet
        except (RuntimeError, ValueError, pymupdf.mupdf.FzErrorBase) as error:
            notices.append(
                Notice(kind=NoticeKind.UNREADABLE_PAGE, page=number + 1, message=f"the page is damaged: {error}")
            )


def _opening(sheets: list[Sheet]) -> list[Sheet]:
    """The first page; and the second too, where the first is only a cover."""
    cover = sum(len(line.words) for sheet in sheets if sheet.frame.page == 1 for line in sheet.lines) < 60
    return [sheet for sheet in sheets if sheet.frame.page <= 1 + cover]


def _title(sheets: list[Sheet]) -> str | None:
    """The largest type on the first page."""
    first_page = [line for sheet in sheets if sheet.frame.page == 1 for line in sheet.lines]
    lines = [line for line in first_page if not (line.turned or line.string.startswith("arXiv"))]
    lines = [line for line in lines if any(map(str.isalpha, line.string))]
    if not lines:
        return None
    size = max(line.size for line in lines)
    title = [line for line in lines if line.size > 0.93 * size]
    first = min(title, key=lambda line: line.box.y0)
    together = [line for line in title if line.box.y0 - first.box.y0 < 4.5 * size]
    return Text((line.words for line in together), Lexicon()).string[:200]


def _lexicon(sheets: list[Sheet]) -> Lexicon:
    lines = [line for sheet in sheets for line in sheet.lines]
    hyphenates = sum(line.words[-1].text.endswith("-") for line in lines) > 0.015 * len(lines)
    return Lexicon((word.text for line in lines for word in line.words), hyphenates=hyphenates)


def _body_size(sheets: list[Sheet]) -> float:
    """The type size of the running text, which has the long lines. The title is left out: among tables it would win."""
    lines = [line for sheet in sheets for line in sheet.lines]
    title = max(lines, key=lambda line: line.size, default=None)
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[round(line.size, 1)] += sum([word.text.isalpha() for word in line.words]) ** 2 * (line is not title)
    # TeX stretches the type of each line a little, which spreads one size over its neighbours.
    return max(sizes, key=lambda size: sum(sizes[round(size + step, 1)] for step in (-0.1, 0, 0, 0.1)), default=10)


def _without_captions(placed: list[Placed]) -> list[Block]:
    """A caption that found no table or figure stays, as a paragraph."""
    attached = {id(each.item.caption) for each in placed if isinstance(each.item, Grid | Figure)}
    items = [each.item for each in placed if id(each.item) not in attached]
    return [Paragraph(item.text) if isinstance(item, Caption) else item for item in items]


def _flowed(blocks: list[Block], lexicon: Lexicon) -> list[Block]:
    """Join the halves of a paragraph that a page, a column or a floating table interrupts."""
    flowed: list[Block] = []
    unfinished: Paragraph | None = None
    for block in blocks:
        if isinstance(block, Paragraph) and unfinished and _resumes(unfinished, block):
            unfinished.text = Text(unfinished.text.lines + block.text.lines, lexicon)
        else:
            flowed.append(block)
            aside = (
                isinstance(block, Paragraph)
                and unfinished
                and (block.boxed > unfinished.boxed or opens_caption(block.text.string))
            )
            if not (aside or isinstance(block, Footnote | Grid | Figure)):
                unfinished = block if isinstance(block, Paragraph) else None
    return flowed


def _resumes(before: Paragraph, after: Paragraph) -> bool:
    last, first = before.text.words[-1], after.text.words[0]
    if after.item or before.boxed != after.boxed or SENTENCE_END.search(last.text) or abs(last.size - first.size) > 0.5:
        return False
    elsewhere = (last.frame and last.frame.page) != page_of(after) or first.box.y0 < last.box.y0
    return len(before.text.words) > 6 and (elsewhere or first.text[0].islower()) and not first.bold
