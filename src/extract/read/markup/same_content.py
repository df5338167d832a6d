"""Web pages change daily without their content changing."""

from extract.domain.errors import CardledgerError
from extract.read.blocks import Block, Figure, Grid
from extract.read.markup.document import read_markup


def same_content(one: bytes, other: bytes) -> bool:
    """Whether two HTML pages have the same title, text, tables and pictures. Scripts, styles and menus are none."""
    content = _content(one)
    return content is not None and content == _content(other)


def _content(data: bytes) -> object:
    try:
        contents = read_markup(data)
    except CardledgerError:
        return None
    return (contents.title, *map(_said, contents.blocks)) if contents and contents.format == "html" else None


def _said(block: Block) -> object:
    if not isinstance(block, Grid | Figure):
        return type(block), block.text.string
    caption = block.caption.text.string if block.caption else None
    if isinstance(block, Figure):
        return caption, block.labels.string, block.image if block.picture else None
    return caption, [(cell.row, cell.column, cell.rows, cell.columns, cell.text.string) for cell in block.cells]
