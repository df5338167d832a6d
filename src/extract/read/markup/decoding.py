"""The text of an HTML, Markdown or csv file, whatever its encoding."""

import re

import chardet

# Given every encoding to choose from, chardet mistakes the few ± and × of an English text for another alphabet.
# So it has that choice only for a page that declares a rarer charset, which it then honours.
_USUAL = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_RARER = re.compile(rb"""(?i)<(?:meta|\?xml)[^<>]+(?:charset|encoding)=["']?(?!utf|iso-8859-1\b|latin1|us-|ascii)\w""")
# One stray byte makes chardet rule UTF-8 out, and so garble every minus sign and ± in the file.
_SIGN_IN_UTF8 = re.compile(rb"\xe2[\x80\x88\x89][\x80-\xbf]|\xc2\xb1")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f\ufeff]")


def decode(data: bytes) -> str | None:
    """The text, without control characters and with every line ending in a line feed; None for binary data."""
    choice: tuple[str, ...] | None = None if _RARER.search(data[:4096]) else _USUAL
    choice = ("utf-8",) if _SIGN_IN_UTF8.search(data) and b"\0" not in data else choice
    encoding = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=choice, no_match_encoding=(choice or _USUAL)[-1]
    )["encoding"]
    return encoding and re.sub(r"\r\n?", "\n", _INVISIBLE.sub("", data.decode(encoding, errors="replace")))
