"""Response bodies as streams of bytes: size limits, decompression, charsets, and telling PDF from HTML."""

import codecs
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from extract.domain.edition import FetchOutcome
from extract.domain.settings import MEGABYTE
from extract.fetch.failures import FetchError, TransientError

HEAD = 1024
"""A PDF has `%PDF-` within this many bytes of its start, and `%%EOF` within as many of its end."""
_PDF = re.compile(rb"\A\s*%PDF-|%PDF-\d\.\d[ \t]*[\r\n%]")  # a page may mention "%PDF-" too
_HTML = re.compile(rb"<(!doctype\s+html|html|head|body|title|meta|script|div|h1|p)[\s>]", re.IGNORECASE)
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_PACKED = re.compile(rb"\x1f\x8b|\x78[\x01\x5e\x9c\xda]")
_PLAIN = re.compile(rb"\s*%PDF-|\xff\xfe|\xfe\xff|[^\x00-\x08\x0e-\x1a]*\Z")
_BYTE_ORDER_MARKS = {codecs.BOM_UTF8: "utf-8-sig", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
_DECLARED = re.compile(rb"""<(?:meta|\?xml)[^<>]+(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)


def is_pdf(head: bytes) -> bool:
    return bool(_PDF.search(head[:HEAD]))


def is_html(head: bytes) -> bool:
    return bool(_HTML.search(head[:HEAD]))


def check_size(size: int, megabytes: float) -> None:
    if size > megabytes * MEGABYTE:
        raise FetchError(f"larger than the limit of {megabytes:g} MB", FetchOutcome.TOO_LARGE)


def within(megabytes: float, chunks: Iterable[bytes]) -> Iterator[bytes]:
    size = 0
    for chunk in chunks:
        check_size(size := size + len(chunk), megabytes)
        yield chunk


def peek(chunks: Iterator[bytes], size: int = HEAD) -> tuple[bytes, Iterator[bytes]]:
    """The first bytes of a stream, and the whole stream, those bytes included."""
    head = bytearray()
    while len(head) < size and (chunk := next(chunks, None)) is not None:
        head += chunk
    return bytes(head[:size]), chain([bytes(head)], chunks)


def unpacked(chunks: Iterator[bytes], encoding: str) -> Iterator[bytes]:
    """Undo one Content-Encoding. The bytes decide, since servers name encodings that the body does not have."""
    head, chunks = peek(chunks)
    if _PACKED.match(head):
        return inflated(chunks)
    if _PLAIN.match(head) or encoding not in ("deflate", "br", "zstd", "compress"):
        return chunks
    if encoding == "deflate":
        return inflated(chunks, -zlib.MAX_WBITS)
    raise FetchError(f"the body is encoded as {encoding}, which was not asked for")


def text_of(data: bytes, charset: str | None) -> str:
    """A page's text: by its byte order mark; as UTF-8 if it plainly is; by the header's charset; by its own."""
    marked = [name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark)]
    if not (marked or data.isascii()):
        with suppress(UnicodeError):
            return data.decode()
    declared = [name.decode() for name in _DECLARED.findall(data[: 4 * HEAD])]
    for name in filter(None, (*marked, charset, *declared)):
        with suppress(LookupError, ValueError):
            return data.decode("cp1252" if codecs.lookup(name).name == "iso8859-1" else name, errors="replace")
    return data.decode("cp1252", errors="replace")


def inflated(chunks: Iterable[bytes], wrapping: int = _GZIP_OR_ZLIB) -> Iterator[bytes]:
    """Decompress gzip or zlib a megabyte at a time, so that a small body cannot fill the memory unmeasured."""
    # Not httpx's decoder: that has no limit on its output, accepts a cut-off stream, and drops later gzip members.
    inflater = zlib.decompressobj(wrapping)
    try:
        for chunk in chunks:
            while chunk:
                if inflater.eof:  # gzip may hold several members
                    inflater = zlib.decompressobj(wrapping)
                yield inflater.decompress(chunk, MEGABYTE)
                chunk = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
    except zlib.error as error:
        raise FetchError("the compressed body is damaged") from error
    if not inflater.eof:
        raise TransientError("cut off: the compressed body is not complete")


def whole_pdf(chunks: Iterable[bytes]) -> Iterator[bytes]:
    tail = b""
    for chunk in chunks:
        tail = (tail + chunk)[-HEAD:]
        yield chunk
    if b"%%EOF" not in tail:
        raise TransientError("cut off: the connection closed before the PDF was complete")
