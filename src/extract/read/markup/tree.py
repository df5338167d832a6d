"""HTML becomes a tree of elements, as a browser would build it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from selectolax.lexbor import LexborHTMLParser, LexborNode

from extract.domain.errors import UnreadableError

MAX_DEPTH = 200
_MOST_UNCLOSED = 5000
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)")
_END_OPTIONAL = re.compile(
    r"area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr|p|li|d[dt]|t[dhr]|option"
    r"|path|line|rect|circle|ellipse|poly\w+|stop|use",
    re.IGNORECASE,
)
_TAG_OF_ROLE = {
    "table": "table",
    "grid": "table",
    "treegrid": "table",
    "row": "tr",
    "cell": "td",
    "gridcell": "td",
    "columnheader": "th",
    "rowheader": "th",
    "caption": "caption",
    "figure": "figure",
    "listitem": "li",
}
_TAG_OF_DISPLAY = {"table": "table", "table-row": "tr", "table-cell": "td"}
_DISPLAY = re.compile(r"(?:^|;)\s*display\s*:\s*([\w-]+)")
_DISPLAY_CLASSES = ("block", "flex", "grid", "inline-flex", "inline-grid")


@dataclass(slots=True, eq=False)
class Element:
    tag: str
    """An element with an ARIA role or a table's `display` has the tag of the element that it stands in for."""
    attributes: dict[str, str]
    children: list["Element | str"] = field(default_factory=list)

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    @property
    def classes(self) -> list[str]:
        return self.get("class").split()

    @property
    def display(self) -> str:
        """As its own style or a utility class sets it. Style sheets are not read."""
        if found := _DISPLAY.search(self.get("style").lower()):
            return found[1]
        return next((name for name in self.classes if name in _DISPLAY_CLASSES), "")

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    @property
    def string(self) -> str:
        return " ".join("".join([node for node in self._nodes() if isinstance(node, str)]).split())

    def find(self, *tags: str) -> Iterator["Element"]:
        """The elements within it that have one of the tags, in order."""
        return (node for node in self._nodes() if isinstance(node, Element) and node.tag in tags)

    def holds(self, *tags: str) -> bool:
        return next(self.find(*tags), None) is not None

    def _nodes(self) -> Iterator["Element | str"]:
        waiting = self.children[::-1]
        while waiting:
            yield (node := waiting.pop())
            if isinstance(node, Element):
                waiting += node.children[::-1]


def parse(html: str) -> Element:
    """The `html` element. Raises `UnreadableError` for one that is nested too deeply."""
    _check_unclosed(html)
    root = LexborHTMLParser(html).root
    return _element(root, 0) if root else Element("html", {})


def _check_unclosed(html: str) -> None:
    """The parser's time grows with the square of the depth, so the worst is refused unparsed."""
    unclosed = 0
    for found in _TAG.finditer(html):
        if not _END_OPTIONAL.fullmatch(found[2]):
            unclosed = max(unclosed - 1, 0) if found[1] else unclosed + 1
            if unclosed > _MOST_UNCLOSED:
                raise _too_deep()


def _too_deep() -> UnreadableError:
    return UnreadableError(f"the document's elements are nested more than {MAX_DEPTH} deep")


def _element(node: LexborNode, depth: int) -> Element:
    if depth > MAX_DEPTH:
        raise _too_deep()
    element = Element(node.tag or "", {name: value or "" for name, value in node.attributes.items()})
    element.tag = _stands_for(element)
    for child in node.iter(include_text=True):
        if child.is_text_node:
            element.children.append(child.text_content or "")
        elif child.is_element_node:
            element.children.append(_element(child, depth + 1))
    return element


def _stands_for(element: Element) -> str:
    role = element.get("role")
    if role == "heading":
        level = element.get("aria-level")
        return f"h{level}" if re.fullmatch("[1-6]", level) else "h2"
    return _TAG_OF_ROLE.get(role) or _TAG_OF_DISPLAY.get(element.display) or element.tag
