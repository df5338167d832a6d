"""HTML becomes a tree of elements, as a browser would build it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from selectolax.lexbor import LexborHTMLParser, LexborNode

from extract.domain.errors import UnreadableError
from extract.read.markup.styles import declarations, sheet_styles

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
_TAG_OF_ALIGNMENT = {"super": "sup", "sub": "sub"}
_MATHML = {  # with the tags of their second and third parts
    "msub": ("sub",), "msup": ("sup",), "msubsup": ("sub", "sup"), "mfrac": (), "mrow": (), "math": (), "semantics": (),
}  # fmt: skip
_DISPLAY_CLASSES = ("block", "flex", "grid", "inline-flex", "inline-grid")


@dataclass(slots=True, eq=False)
class Element:
    tag: str
    """An element with an ARIA role or a table's `display` has the tag of the element that it stands in for."""
    attributes: dict[str, str]
    children: list["Element | str"] = field(default_factory=list)
    style: dict[str, str] = field(default_factory=dict)
    """Its CSS properties, from the page's style sheets and its own attribute."""

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    @property
    def classes(self) -> list[str]:
        return self.get("class").split()

    @property
    def display(self) -> str:
        """Its CSS `display`, as its style or a utility class sets it."""
        return self.style.get("display") or next((name for name in self.classes if name in _DISPLAY_CLASSES), "")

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
    page = LexborHTMLParser(html)
    return _element(page.root, 0, sheet_styles(page)) if page.root else Element("html", {})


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


def _element(node: LexborNode, depth: int, styles: dict[int, str]) -> Element:
    if depth > MAX_DEPTH:
        raise _too_deep()
    element = Element(node.tag or "", {name: value or "" for name, value in node.attributes.items()})
    if style := styles.get(node.mem_id, "") + element.get("style"):
        element.style = declarations(style)
    element.tag = _stands_for(element)
    for child in node.iter(include_text=True):
        if child.is_text_node:
            element.children.append(child.text_content or "")
        elif child.is_element_node:
            element.children.append(_element(child, depth + 1, styles))
    return _as_html(element) if element.tag in _MATHML else element


def _as_html(formula: Element) -> Element:
    """A MathML element as the HTML that looks like it."""
    parts: list[Element | str] = list(formula.elements)
    if formula.tag == "mfrac":
        parts[1:1] = ["/"]
    for at, tag in enumerate(_MATHML[formula.tag][: len(parts) - 1], 1):
        parts[at] = Element(tag, {}, [parts[at]])
    return Element("span", formula.attributes, parts or formula.children, formula.style)


def _stands_for(element: Element) -> str:
    role = element.get("role")
    if role == "heading":
        level = element.get("aria-level")
        return f"h{level}" if re.fullmatch("[1-6]", level) else "h2"
    if element.tag in ("span", "a", "small", "font") and (script := _script(element)):
        return script
    return _TAG_OF_ROLE.get(role) or _TAG_OF_DISPLAY.get(element.display) or element.tag


def _script(element: Element) -> str | None:
    """`sup`, `sub` or `small`, for an inline element that is styled as one."""
    style = element.style
    shift = style.get("vertical-align", "")
    lowered = style.get("top", "") if style.get("position") == "relative" else ""
    small = re.match(r"0?\.[1-8]\d*r?em|[1-8]\d%|x*-?small|\d(?:\.\d+)?p[xt]", style.get("font-size", ""))
    if (
        "align-super" in element.classes
        or re.match(r"0?\.?[1-9]", shift)
        or lowered.startswith("-")
        or (small and shift.endswith("top"))
    ):
        return "sup"
    return "sub" if shift.startswith("-") else _TAG_OF_ALIGNMENT.get(shift) or ("small" if small else None)
