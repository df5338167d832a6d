"""Bytes become blocks. The format is told from the bytes, since names and addresses lie."""

from extract.domain.errors import UnreadableError
from extract.read.blocks import Contents
from extract.read.pdf.document import read_pdf

MAX_BYTES = 500 * 1024 * 1024


def read_contents(data: bytes, *, ocr: bool = True) -> Contents:
    """Raises `UnreadableError` for bytes that are no readable document."""
    if not data.strip():
        raise UnreadableError("the file is empty")
    if len(data) > MAX_BYTES:
        raise UnreadableError(f"the file is larger than the limit of {MAX_BYTES // 2**20} MB")
    if b"%PDF-" in data[:1024]:
        return read_pdf(data, ocr=ocr)
    raise UnreadableError("the file is not a PDF")
