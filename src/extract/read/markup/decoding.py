"""Bytes become text, in the encoding that a browser would choose."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED = re.compile(rb"<(?:meta[^>]+charset|\?xml[^>]+encoding)\s*=\s*[\"']?([\w-]+)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_HEAD = 4096  # bytes that are searched for signs of the encoding
_MOST_CONTROLS = 0.01  # share of a text's characters
# Pages that declare one of the first three are in Windows-1252; a declaration that can be read as ASCII is not UTF-16.
_NOT_TO_BE_BELIEVED = ("ascii", "iso8859-1", "latin-1", "utf")


def decode(data: bytes) -> str | None:
    """The text, with every line ending in a line feed; None for binary data."""
    text = data.decode(_encoding(data), errors="replace")
    sample = text[: 16 * _HEAD]
    if len(_CONTROL.findall(sample)) > _MOST_CONTROLS * len(sample):
        return None
    return _CONTROL.sub("", text).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if marked := next((name for mark, name in _MARKS if data.startswith(mark)), None):
        return marked
    head = data[:_HEAD]
    for name, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return name
    # Saving a page re-encodes it and leaves its declaration behind, so bytes that are UTF-8 outrank what is declared.
    return "utf-8" if _is_utf8(data) else _declared(head) or "cp1252"


def _is_utf8(data: bytes) -> bool:
    """A stray byte does not change the encoding of all the rest."""
    text = data.decode(errors="replace")
    broken = text.count("\ufffd")
    return 2 * broken <= len(text) - len(text.encode("ascii", errors="ignore"))


def _declared(head: bytes) -> str | None:
    if not (found := _DECLARED.search(head)):
        return None
    try:
        name = codecs.lookup(found[1].decode()).name
        readable = found[0].decode(name, errors="replace").startswith("<")
    except (LookupError, UnicodeError):
        return None
    return name if readable and not name.startswith(_NOT_TO_BE_BELIEVED) else None
