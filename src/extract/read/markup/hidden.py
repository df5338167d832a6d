"""What a page holds besides its document: code, controls, the site's furniture and hidden elements."""

import re

from extract.read.markup.tree import Element

_NO_TEXT = {"head", "title", "script", "style", "template", "iframe", "object", "audio", "video", "annotation"}
_CONTROLS = {"nav", "dialog", "select", "textarea", "button"}
_STRUCK_OUT = {"del", "s", "strike"}
_LEFT_OUT = _NO_TEXT | _CONTROLS | _STRUCK_OUT
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "search", "dialog", "menu", "menubar", "toolbar", "tooltip"}
_FURNITURE_NAMES = {"footer", "site-footer", "navbar", "site-header", "breadcrumb", "breadcrumbs", "cookie-banner"}
_CONTENT = {"main", "article", "section", "figure", "table", "blockquote"}
_HIDING = {"hidden", "d-none", "invisible", "sr-only", "visually-hidden", "screen-reader-text", "mobile-only"}
_WIDE = r"@?(?:sm|md|lg|\d?xl|(?:\w+-)?desktop)"
_SHOWN_WHEN_WIDE = re.compile(rf"(?:{_WIDE}:|d-{_WIDE}-)(?:block|flex|grid|table|inline|contents)[\w-]*")
_HIDDEN_WHEN_WIDE = re.compile(rf"{_WIDE}:hidden|d-{_WIDE}-none")
_STREAMED = re.compile(r"S:\w+")  # React sends late parts of a page hidden, and a script moves them into place


def prune(element: Element, *, in_content: bool = False) -> None:
    """Leave what a reader with a wide screen sees of the document."""
    in_content = in_content or element.tag in _CONTENT
    kept: list[Element | str] = []
    for child in element.children:
        if isinstance(child, str) or _stays(child, element, in_content):
            kept.append(child)
        elif child.tag in ("td", "th") and _is_blanked(child):  # it keeps its place
            kept.append(Element(child.tag, child.attributes))
    element.children = kept
    for child in element.elements:
        prune(child, in_content=in_content)


def _stays(element: Element, parent: Element, in_content: bool) -> bool:
    if element.tag == "button" and _is_label(element, parent):
        return True
    if element.tag in _LEFT_OUT:
        return False
    if element.tag in ("body", "main", "caption"):
        return True
    # A page saved with a dialogue open, or before its scripts ran, hides its whole document.
    return not (_is_furniture(element, in_content) or _is_hidden(element)) or element.holds("main")


def _is_label(button: Element, parent: Element) -> bool:
    """A header that sorts its column, a heading that folds its section, or a footnote's mark."""
    return parent.tag in ("th", "td", "sup", "h2", "h3", "h4") or button.holds("sup")


def _is_furniture(element: Element, in_content: bool) -> bool:
    if element.get("role") in _FURNITURE_ROLES:
        return not element.holds("h1")
    if in_content:
        return False
    named = _FURNITURE_NAMES.intersection([element.get("id"), *element.classes])
    site_header = element.tag == "header" and element.holds("nav", "a") and not element.holds("h1")
    return element.tag == "footer" or site_header or bool(named)


def _is_blanked(element: Element) -> bool:
    """It takes up room, but is struck out or cannot be seen. Whole blocks that fade in by script do not count."""
    style = element.style
    struck = "line-through" in f"{style.get('text-decoration')} {style.get('text-decoration-line')} {element.classes}"
    faded = re.fullmatch(r"0[a-z]*", style.get("opacity", "")) or re.fullmatch(r"0[a-z]*", style.get("font-size", ""))
    return struck or style.get("visibility") in ("hidden", "collapse") or bool(faded and not element.elements)


def _is_hidden(element: Element) -> bool:
    """A closed tab is one click away, and no more hidden than the foot of the page."""
    if element.get("role") == "tabpanel" or _STREAMED.fullmatch(element.get("id")):
        return False
    if "hidden" in element.attributes:
        return element.get("hidden") != "until-found"
    if element.get("aria-hidden") == "true" and element.tag not in ("td", "th"):
        return True
    if _is_blanked(element):
        return True
    if element.display == "none":
        return True
    classes = element.classes
    if any(map(_SHOWN_WHEN_WIDE.fullmatch, classes)):
        return False
    return bool(_HIDING.intersection(classes)) or any(map(_HIDDEN_WHEN_WIDE.fullmatch, classes))
