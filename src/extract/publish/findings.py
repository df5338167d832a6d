"""Findings: curators' Markdown in `sources/findings/`, citing values as `[[cl-0123456789ab]]`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from extract.domain.errors import CatalogueError
from extract.domain.value import Row
from extract.publish.ledger import PublishedLedger

_CITATION = re.compile(r"\[\[\s*([^\[\]\s]+)\s*\]\]")


@dataclass(frozen=True)
class Finding:
    name: str
    title: str
    text: str
    cited: list[Row]

    @property
    def families(self) -> set[str | None]:
        return {row.family for row in self.cited}

    def html(self, cite: Callable[[Row], str]) -> str:
        """The finding as HTML, without its title."""
        rows, markdown = {row.public_id: row for row in self.cited}, _Markdown()
        markdown.add_render_rule("citation", lambda _, tokens, at, *rest: cite(rows[tokens[at].content]))
        return str(markdown.renderer.render(markdown.parse(self.text)[3:], markdown.options, {}))


class _Markdown(MarkdownIt):
    """Markdown with citations but no HTML or pictures, so that a finding can run and fetch nothing."""

    def __init__(self) -> None:
        super().__init__("commonmark", {"html": False})
        self.enable("table").disable("image")
        self.inline.ruler.before("link", "citation", _citation)

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.startswith(("https://", "http://", "mailto:"))


def load_findings(sources: Path, ledger: PublishedLedger) -> list[Finding]:
    return [_finding(path, ledger) for path in sorted(sources.glob("findings/[!.]*.md"))]


def _finding(path: Path, ledger: PublishedLedger) -> Finding:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise CatalogueError(f"{path}: not valid text; save the file as UTF-8") from error
    tokens = _Markdown().parse(text)
    if not tokens or tokens[0].tag != "h1":
        raise CatalogueError(f"{path}: a finding starts with its title, as in '# Title'")
    ids = dict.fromkeys(each.content for token in tokens for each in _citations(token))
    if unknown := [id_ for id_ in ids if id_ not in ledger.by_public_id]:
        raise CatalogueError(f"{path}: cites {unknown[0]}, which is not the public id of a verified value")
    return Finding(path.stem, tokens[1].content, text, [ledger.by_public_id[id_] for id_ in ids])


def _citations(token: Token) -> list[Token]:
    return [child for child in token.children or () if child.type == "citation"]


def _citation(state: StateInline, silent: bool) -> bool:
    match = _CITATION.match(state.src, state.pos, state.posMax)
    if match:
        if not silent:
            state.push("citation", "", 0).content = match[1]
        state.pos = match.end()
    return bool(match)
