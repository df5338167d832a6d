"""Bytes become blocks. The format is told from the bytes, since names and addresses lie."""

import re

from extract.domain.errors import UnreadableError
from extract.read.blocks import Contents
from extract.read.charts.in_markup import with_pictures_read
from extract.read.pdf.document import read_pdf

MAX_BYTES = 500 * 1024 * 1024
_PDF = re.compile(rb"\A\s*%PDF-|%PDF-\d\.\d[ \t]*[\r\n%]")  # a page may mention "%PDF-" too
_OTHER_FORMATS = {
    rb"PK\x03\x04.*(?:\[Content_Types\]\.xml|_rels/|opendocument|word/|xl/|ppt/)|\xd0\xcf\x11\xe0": "an Office file",
    rb"PK\x03\x04|PK\x05\x06": "a zip archive",
    rb"\x1f\x8b|\xfd7zXZ|BZh\d1AY|7z\xbc\xaf|\x28\xb5\x2f\xfd|Rar!\x1a": "a compressed file",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|....ftyp(?:avif|heic)": "an image",
    rb"\{\\rtf": "an RTF file",
}


def read_contents(data: bytes, *, ocr: bool = True) -> Contents:
    """Raises `UnreadableError` for bytes that are no readable document."""
    if not data.strip():
        raise UnreadableError("the file is empty")
    if len(data) > MAX_BYTES:
        raise UnreadableError(f"the file is larger than the limit of {MAX_BYTES // 2**20} MB")
    head = data[:1024]
    if other := next((name for magic, name in _OTHER_FORMATS.items() if re.match(magic, head, re.DOTALL)), None):
        raise UnreadableError(f"the file is not a PDF, HTML or Markdown document: it is {other}")
    if _PDF.search(head):
        return read_pdf(data, ocr=ocr)

    from extract.read.markup.document import read_markup  # a PDF need not wait for these parsers to load

    if contents := read_markup(data):
        contents.blocks = with_pictures_read(contents.blocks, ocr=ocr)
        return contents
    raise UnreadableError("the file is not a PDF, HTML or Markdown document")
