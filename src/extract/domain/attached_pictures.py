"""The pictures that lay beside an HTML or Markdown file, kept after its last byte so that an edition is one file."""

import base64
import html
import re
from urllib.parse import quote, unquote

_ENCLOSURE = b"\n<!-- cardledger picture %s %s -->"
_OPENING = _ENCLOSURE.partition(b"%")[0]
_ENCLOSED = re.compile(_ENCLOSURE % (rb"(\S+)", rb"((?:[A-Za-z0-9+/=]{4})*+)"))
_REFERENCE = re.compile(
    rb"""(?:\]\(\s*|\]:[ \t]*|\bsrc\s*=\s*)["'<]?([^"'<>\n]{1,300}?\.(?:png|jpe?g|gif|webp|svg))(?=[\s"')>?#]|$)""",
    re.IGNORECASE,
)


def name_of(reference: str) -> str:
    """The path that an `img`'s `src` stands for."""
    return unquote(re.split(r"[?#]", reference.strip())[0])


def picture_names(page: bytes) -> list[str]:
    """The paths and addresses of the pictures that a page refers to, each once."""
    references = (html.unescape(found.decode(errors="replace")) for found in _REFERENCE.findall(page))
    return list(dict.fromkeys(map(name_of, references)))


def enclosure(name: str, picture: bytes) -> bytes:
    """What is appended to a page for one picture: a comment, which no browser shows."""
    return _ENCLOSURE % (quote(name).encode(), base64.b64encode(picture))


def split_enclosures(data: bytes) -> tuple[bytes, dict[str, bytes]]:
    """The page as its publisher wrote it, and its enclosed pictures by name."""
    start = data.find(_OPENING)
    if start < 0 or _ENCLOSED.sub(b"", data[start:]):
        return data, {}
    found = _ENCLOSED.findall(data, start)
    return data[:start], {unquote(name): base64.b64decode(picture + b"==") for name, picture in found}
