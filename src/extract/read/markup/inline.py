"""Running text becomes words, with their emphasis and footnote marks."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from extract.domain.basis import Check
from extract.read.markup.tree import Element
from extract.read.superscripts import is_aside, is_exponent
from extract.read.text import Text, Word, plain_mark

MISALIGNED = "data-misaligned"
"""The attribute of text that may stand in the wrong column."""
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCKS = frozenset(
    (
        *HEADINGS,
        *("address", "article", "aside", "blockquote", "body", "center", "details", "div", "fieldset", "figcaption"),
        *("figure", "footer", "form", "header", "hgroup", "hr", "legend", "main", "p", "pre", "section", "summary"),
        *("dd", "dl", "dt", "li", "ol", "ul", "caption", "table", "tbody", "td", "tfoot", "th", "thead", "tr"),
    )
)
_LINES_OF_THEIR_OWN = BLOCKS | {"br", "text"}
_BOLD_CLASS = re.compile(r"(?<![:\w-])(?:font|fw)-(?:semi|extra)?bold")
_PIECE = re.compile(r"\s+|\S+(?:[\u2009\u200a\u202f][\d%]\S*)*")
_MARK = re.compile(r"\d{1,3}|[*∗⋆†‡§¶#]{1,4}|[a-zA-Z]")
_UNPRINTED = dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")) | {0x2011: "-"}


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    preformatted: bool = False
    doubt: Check | None = None

    def within(self, element: Element) -> "Style":
        weight = element.style.get("font-weight", "")
        bold = self.bold or element.tag in ("b", "strong") or bool(_BOLD_CLASS.search(element.get("class")))
        return Style(
            re.match("bold|[6-9]00", weight) is not None if re.match(r"bold|normal|[1-46-9]00", weight) else bold,
            self.italic or element.tag in ("i", "em") or element.style.get("font-style") == "italic",
            self.preformatted or element.tag == "pre",
            Check.CELLS_HOLD_INK if MISALIGNED in element.attributes else self.doubt,
        )


PLAIN = Style()


def text_of(nodes: Iterable[Element | str], style: Style = PLAIN) -> Text:
    setter = _Setter()
    for node in nodes:
        setter.add(node, style)
    for word in (word for line in setter.lines for word in line):
        word.shed_marks()
    return Text(setter.lines)


def marks_in(raised: str) -> tuple[str, ...]:
    """The footnote marks that a superscript consists of; none if it is anything else."""
    marks = re.findall(r"[^\s,\[\]()]+", plain_mark(raised.translate(_UNPRINTED)))
    return tuple(marks) if all(map(_MARK.fullmatch, marks)) else ()


class _Setter:
    """Tags do not part words: `<b>9</b>5%` is one."""

    def __init__(self) -> None:
        self.lines: list[list[Word]] = [[]]
        self._in_word = False

    def add(self, node: Element | str, style: Style) -> None:
        if isinstance(node, str):
            self._write(node, style)
        elif node.tag == "sup":
            self._raise(node.string, style)
        elif node.tag in ("sub", "small") and self.lines[-1] and is_aside(self.lines[-1][-1].text, node.string):
            self._bracket(node.string, style)
        else:
            self._enter(node, style.within(node))

    def _enter(self, element: Element, style: Style) -> None:
        apart = element.tag in _LINES_OF_THEIR_OWN or element.display == "block"
        spaced = element.display.endswith(("flex", "grid"))
        if apart:
            self._break()
        for child in element.children:
            if spaced or (element.tag in ("sub", "small") and self._after_digit()):
                self._in_word = False
            self.add(child, style)
        if apart:
            self._break()

    def _write(self, string: str, style: Style) -> None:
        for piece in _PIECE.findall(string.translate(_UNPRINTED)):
            line = self.lines[-1]
            if style.preformatted and "\n" in piece:
                self._break()
            elif piece.isspace():
                self._in_word = False
            elif self._in_word and not (line[-1].marks and piece[0].isalnum()):
                line[-1].text += piece
            else:
                line.append(Word(piece, bold=style.bold, italic=style.italic, doubt=style.doubt))
                self._in_word = True

    def _raise(self, raised: str, style: Style) -> None:
        line, marks = self.lines[-1], marks_in(raised)
        if self._in_word and is_exponent(" ".join(word.text for word in line[-2:]), raised):
            line[-1].text += f"^{raised}"
        elif marks and line:
            line[-1].marks += marks
        elif marks:
            line.append(Word(",".join(marks), raised=True))
        elif line and is_aside(line[-1].text, raised) and raised[0] != "+":  # +1.5 may stand over −1.9
            self._bracket(raised, style)
        elif raised != ",":
            self._in_word = self._in_word and (raised.isalpha() or not self._after_digit())
            self._write(raised, style)

    def _bracket(self, aside: str, style: Style) -> None:
        self._write(f" ({aside})", style)

    def _after_digit(self) -> bool:
        return self._in_word and self.lines[-1][-1].text[-1].isdigit()

    def _break(self) -> None:
        self.lines.append([])
        self._in_word = False
