"""A page's style sheets, as far as they decide what is seen: hidden, struck out, raised or bold."""

import re
from collections import defaultdict
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, SelectolaxError

_MOST_RULES = 2000
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_PIECE = re.compile(r"([^{}]*)([{}]|\Z)")
_PROPERTIES = re.compile(
    r"display|visibility|text-decoration(?:-line)?|vertical-align|font-(?:weight|size)|position|top|opacity"
)
_WIDE_SCREEN = re.compile(r"@(?:layer|supports)\b.*|@media(?!.*(?:print|max-|<|prefers-)).*", re.DOTALL)
_OPENED_BY_A_CLICK = re.compile(
    r"\btabs?(?!le)|panel|pane\b|collaps|accordion|slide|carousel|toggle|expand", re.IGNORECASE
)


def declarations(style: str) -> dict[str, str]:
    """The properties of a `style` attribute; of two with one name, the later unless the earlier is important."""
    pairs = [[part.strip() for part in each.split(":", 1)] for each in style.lower().split(";") if ":" in each]
    return {name: value.partition("!")[0].strip() for name, value in sorted(pairs, key=lambda pair: "!" in pair[1])}


def sheet_styles(page: LexborHTMLParser) -> dict[int, str]:
    """What the `style` elements declare for each node, by its `mem_id`, with the weightiest selector last."""
    sheets = (node.text() for node in page.css("style") if "print" not in (node.attributes.get("media") or ""))
    rules = [rule for sheet in sheets for rule in _rules(_COMMENT.sub("", sheet))][:_MOST_RULES]
    styles: defaultdict[int, str] = defaultdict(str)
    for selector, style in sorted(rules, key=lambda rule: _specificity(rule[0])):
        try:
            nodes = page.css(selector)
        except SelectolaxError:  # a browser skips a rule that it does not understand
            continue
        for node in nodes:
            styles[node.mem_id] += f"{style};"
    return styles


def _specificity(selector: str) -> list[int]:
    return [len(re.findall(pattern, selector)) for pattern in ("#", r"[.\[:]", r"(?:^|[\s>+~])[a-zA-Z]")]


def _rules(sheet: str) -> Iterator[tuple[str, str]]:
    """Each selector with the declarations that matter here, for a wide screen."""
    opened: list[str] = []
    for text, brace in _PIECE.findall(sheet):
        if brace == "{":
            opened.append(text.rpartition(";")[2].strip())
        elif opened:
            selectors = opened.pop()
            style = ";".join(each for each in text.split(";") if _PROPERTIES.fullmatch(each.partition(":")[0].strip()))
            if style and all(map(_WIDE_SCREEN.fullmatch, opened)):
                for selector in re.split(r",(?![^(]*\))", selectors):
                    if not (_OPENED_BY_A_CLICK.search(selector) or re.search("::|:before|:after", selector)):
                        yield selector, style
