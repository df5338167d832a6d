"""A whole HTML or Markdown document becomes blocks."""

import re
from collections.abc import Hashable
from typing import Literal

from extract.domain.attached_pictures import split_enclosures
from extract.domain.errors import UnreadableError
from extract.read.blocks import Block, Contents, Figure, Grid, Heading, Paragraph
from extract.read.markup import markdown
from extract.read.markup.captions import with_captions_attached
from extract.read.markup.decoding import decode
from extract.read.markup.formulas import with_formulas_set
from extract.read.markup.hidden import prune
from extract.read.markup.pictures import picture_at
from extract.read.markup.tree import Element, parse
from extract.read.markup.walker import blocks_of

MAX_HTML_MEGABYTES = 30
MAX_MARKDOWN_MEGABYTES = 3
_FRONT_WORDS = 300
_LONGEST_REPEAT = 12  # blocks
_WHOLE_PAGE = re.compile(r"<(?:!doctype\s+html|html|head|body)[\s>]", re.IGNORECASE)
_MARKDOWN_LINE = re.compile(r"^(?:#{1,6} |\|? ?:?-{3,}:? ?\||\*\*\w)", re.MULTILINE)
_HTML_BLOCK = re.compile(r"<(?:table|h[1-6]|p|div|article)[\s>]", re.IGNORECASE)
_TITLE_FIELDS = ("og:title", "citation_title", "title")
_FRONT_FIELDS = re.compile(
    r"(?:og:|article:|citation_|dc\.)?(?:site_name|authors?|creator|publisher|organi[sz]ation|developers?"
    r"|date|published(?:_time)?|publication_date|modified_time|model_name)"
)


def read_markup(data: bytes) -> Contents | None:
    """None for bytes that are neither HTML nor Markdown."""
    page, enclosed = split_enclosures(data)
    contents = _read_page(page)
    for block in contents.blocks if contents else ():
        if isinstance(block, Figure) and block.source:
            block.image = picture_at(block.source, enclosed)
    return contents


def _read_page(data: bytes) -> Contents | None:
    text = decode(data[: MAX_HTML_MEGABYTES * 2**20])
    if text is None:
        return None
    text = markdown.unfenced(text)
    if _is_html(text):
        _check_size(len(data), "HTML", MAX_HTML_MEGABYTES)
        root = parse(with_formulas_set(text))
        return _contents("html", root, _metadata(root))
    if text.lstrip().startswith(('{"', "{\n", "[{", "[\n", "<?xml", "<svg", "#!")):
        return None
    _check_size(len(data), "text", MAX_MARKDOWN_MEGABYTES)
    fields, body = markdown.split_front_matter(text)
    html = markdown.render(body)
    return _contents("markdown", parse(html), fields) if fields or markdown.has_structure(html) else None


def _is_html(text: str) -> bool:
    """Markdown may open with a tag too; a piece of HTML has none of Markdown's own lines."""
    if not text.lstrip().startswith("<"):
        return False
    return bool(_WHOLE_PAGE.search(text[:4096]) or (_HTML_BLOCK.search(text) and not _MARKDOWN_LINE.search(text)))


def _check_size(size: int, name: str, megabytes: int) -> None:
    if size > megabytes * 2**20:
        raise UnreadableError(f"the file is larger than the limit of {megabytes} MB for {name}")


def _metadata(root: Element) -> dict[str, str]:
    fields = {(meta.get("property") or meta.get("name")).lower(): meta.get("content") for meta in root.find("meta")}
    titles = (title.string for head in root.find("head") for title in head.find("title"))
    return fields | {"title": next(titles, "")}


def _contents(kind: Literal["html", "markdown"], root: Element, fields: dict[str, str]) -> Contents:
    prune(root)
    blocks = with_captions_attached(_without_repeats(blocks_of(root)))
    if not blocks:
        raise UnreadableError("the page has no text; if scripts write it, save it from a browser")
    title = _title(blocks, fields)
    stated = [value for name, value in fields.items() if value and _FRONT_FIELDS.fullmatch(name)]
    return Contents(kind, blocks, title, "\n".join([*stated, *_opening(blocks)]))


def _title(blocks: list[Block], fields: dict[str, str]) -> str | None:
    """A first-level heading at its head; else what the metadata says. A lesser heading is only a section's."""
    headings = [block for block in blocks if isinstance(block, Heading)]
    printed = [heading.text.string for heading in headings[:3] if heading.level == 1]
    return next(filter(None, [*printed, *map(fields.get, _TITLE_FIELDS)]), None)


def _opening(blocks: list[Block]) -> list[str]:
    lines: list[str] = []
    words = 0
    for block in blocks:
        if isinstance(block, Heading | Paragraph) and words < _FRONT_WORDS:
            lines.append(block.text.string)
            words += len(block.text.words)
    return lines


def _without_repeats(blocks: list[Block]) -> list[Block]:
    """A responsive page holds a run of blocks twice in a row, once for each width of screen."""
    kept: list[Block] = []
    keys: list[Hashable] = []
    for block in blocks:
        kept.append(block)
        keys.append(_key(block))
        for length in range(1, min(len(keys) // 2, _LONGEST_REPEAT) + 1):
            if keys[-1] == keys[-1 - length] and keys[-length:] == keys[-2 * length : -length]:
                del kept[-length:], keys[-length:]
                break
    return kept


def _key(block: Block) -> Hashable:
    if isinstance(block, Grid):
        return block.caption and block.caption.text.string, *((c.row, c.column, c.text.string) for c in block.cells)
    if isinstance(block, Figure):
        return id(block)  # two charts may well have the same words
    return type(block).__name__, block.text.string
