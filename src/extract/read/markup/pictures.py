"""The bytes of a page's pictures, where the page has them."""

import binascii
from html import escape
from urllib.parse import unquote_to_bytes

from extract.domain.attached_pictures import name_of
from extract.read.markup.tree import Element

_PAINT = ("fill", "stroke", "font-size", "text-anchor", "opacity", "fill-opacity", "stroke-opacity")


def picture_at(source: str, enclosed: dict[str, bytes]) -> bytes | None:
    """The picture that an `img`'s `src` holds or names. None is ever fetched."""
    kind, _, content = source.partition(",")
    if not kind.startswith("data:image/"):
        return enclosed.get(name_of(source))
    try:
        data = unquote_to_bytes(content)
        return binascii.a2b_base64(data + b"==") if kind.endswith(";base64") else data
    except binascii.Error:
        return None


def svg_of(element: Element) -> str:
    """An inline drawing as a file of its own, with the paint that the page's style sheets give it."""
    attributes = element.attributes | {name: element.style[name] for name in _PAINT if name in element.style}
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items()).replace(
        "currentColor", "#000"
    )
    inner = "".join(svg_of(child) if isinstance(child, Element) else escape(child) for child in element.children)
    return f"<{element.tag}{written}>{inner}</{element.tag}>"
