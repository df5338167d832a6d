"""Markdown becomes HTML, as GitHub and Hugging Face render it."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from extract.domain.errors import UnreadableError
from extract.read.markup.formulas import with_formulas_set
from extract.read.markup.inline import MISALIGNED

_MAX_NESTING = 100
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:#.*\n|\n)*[\w\"'-]+ ?:.*\n(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)")
_FIELD = re.compile(r"^([\w-]+):[ \t]*(.*(?:\n[ \t]*- .*)*)", re.MULTILINE)
_FENCED = re.compile(r"\s*(`{3,})(?:md|markdown|html?)[ \t]*\n(.*)\n\1\s*", re.DOTALL)
_PASTED_SPACE = re.compile(r"(?<=\S)\xa0")  # after "#" or "-", it would undo the heading or the list
_DELIMITER_ROW = re.compile(r"[\s|:]*-[\s|:-]*")
_ENCLOSED = re.compile(r"`[^`]*`|\([^()]*\)|\[[^\[\]]*\]|<\|\w*\|>")
_STRUCTURE = re.compile(r"<(?:h[1-6]|table)\b|<strong>|<a href=", re.IGNORECASE)


def unfenced(text: str) -> str:
    """A document that was copied from a chat is still in its code fence."""
    found = _FENCED.fullmatch(text)
    return found[2] if found else text


def split_front_matter(text: str) -> tuple[dict[str, str], str]:
    """The top-level fields of the YAML block at its head, as typed, and the rest of the text."""
    if not (found := _FRONT_MATTER.match(text)):
        return {}, text
    fields = {
        name.lower(): ", ".join(filter(None, (line.strip(" \t-\"'") for line in value.splitlines())))
        for name, value in _FIELD.findall(found[1])
    }
    return fields, text[found.end() :]


def render(text: str) -> str:
    parser = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING}).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False)
    parser.add_render_rule("footnote_caption", _footnote_number)
    environment: dict[str, object] = {}
    tokens = parser.parse(_with_rows_fitted(with_formulas_set(_PASTED_SPACE.sub(" ", text))), environment)
    _check_depth(tokens)
    return str(parser.renderer.render(tokens, parser.options, environment))


def _with_rows_fitted(text: str) -> str:
    """Mend the table rows that have more cells than their header, of which Markdown would silently drop the last."""
    lines, width = text.split("\n"), 0
    for at, line in enumerate(lines):
        if "|" not in line:
            width = 0
        elif not width:
            width = len(_cells(line)) if _DELIMITER_ROW.fullmatch(line) else 0
        elif any(_cells(line)[width:]):
            lines[at] = _fitted(line, width)
    return "\n".join(lines)


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|"))]


def _fitted(row: str, width: int) -> str:
    """A bare pipe in code or in brackets is text. Else surplus words go to the label, and the row is doubted."""
    escaped = _ENCLOSED.sub(lambda found: re.sub(r"(?<!\\)\|", r"\\|", found[0]), row)
    if len(_cells(escaped)) == width:
        return escaped
    cells = _cells(row)
    surplus = len(cells) - width + 1
    if not any(map(str.isalpha, "".join(cells[1:surplus]))):
        surplus = 1
    cells[:surplus] = ["\\|".join(cells[:surplus])]
    return "|".join(["", *(f"<span {MISALIGNED}>{cell}</span>" for cell in cells), ""])


def has_structure(html: str) -> bool:
    """Any text is valid Markdown. A document has a heading, a table, a link or bold words."""
    return _STRUCTURE.search(html) is not None


def _footnote_number(_renderer: object, tokens: list[Token], at: int, *_: object) -> str:
    """The plugin would print a note's second reference as [1:1]."""
    return str(tokens[at].meta["id"] + 1)


def _check_depth(tokens: list[Token]) -> None:
    """The parser drops what lies deeper than its limit without a word."""
    if any(token.level >= _MAX_NESTING - 1 for token in tokens):
        raise UnreadableError(f"the document's lists and quotations are nested more than {_MAX_NESTING} deep")
