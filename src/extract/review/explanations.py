"""What a card says of why its numbers for earlier models differ from those published before."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from extract.domain.candidate import Candidate
from extract.domain.errors import CardledgerError
from extract.read.blocks import Grid, Heading, Paragraph
from extract.read.previews import Previews

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z*†])")
_EARLIER = re.compile(
    r"(?i)\b(?:previous(?:ly)?|prior|earlier|older|past|original(?:ly)?)\b.{0,40}?\b(?:cards?|publish|report|launch)"
    r"|\b(?:published|reported) (?:at launch|previously|earlier|before)|\b(?:re-?ran|re-?run|re-?graded|recomputed)\b"
)
_DIFFERS = re.compile(
    r"(?i)\b(?:differ(?:s|ent|ences?)?|vary|varia(?:nce|tions?)|not (?:be )?(?:directly )?comparable|not match"
    r"|updated?s?|correct(?:ed|ion)|re-?ran|re-?run|re-?graded|recomputed)\b"
)
_OF_NUMBERS = re.compile(r"(?i)\b(?:values?|results?|scores?|numbers?|figures?|rates?|evaluations?|evals?)\b")
_OPENING_PAGES, _LONGEST = 4, 500


class Explanations:
    """It reads the archive, so never use it with the store open."""

    def __init__(self, previews: Previews) -> None:
        self._previews = previews
        self._on_page = lru_cache(256)(lambda sha256, page: _said_in([previews.text(sha256, page)]))
        self._by_section = lru_cache(64)(self._sections)

    def of(self, value: Candidate, test_changes: Iterable[Candidate] = ()) -> str | None:
        """From the value's footnote or caption, a change of its test, the text around it, or the card's opening."""
        changes = (each for each in test_changes if (each.sha256, each.evaluation) == (value.sha256, value.evaluation))
        said = _said_in([value.footnote or "", value.context]) or next((e.context or e.printed for e in changes), None)
        with suppress(CardledgerError):  # without the archive, the value's own words are all that there is
            said = said or next(filter(None, self._around(value)), None)
        return said

    def _around(self, value: Candidate) -> Iterator[str | None]:
        if value.page:
            pages = (value.page, value.page - 1, *range(1, min(_OPENING_PAGES + 1, value.page)))
            return (self._on_page(value.sha256, page) for page in pages if page)
        sections = self._by_section(value.sha256)
        return map(sections.get, (*reversed(value.section.split(" > ")), None))

    def _sections(self, sha256: str) -> dict[str | None, str]:
        """By heading, the explanation under it; and for None, one that stands before the first table."""
        found: dict[str | None, str] = {}
        heading, is_opening = "", True
        for block in self._previews.blocks(sha256):
            is_opening &= not isinstance(block, Grid)
            if isinstance(block, Heading):
                heading = block.text.string
            elif isinstance(block, Paragraph) and (said := _said_in([block.text.string])):
                found = dict.fromkeys((heading, None) if is_opening else (heading,), said) | found
        return found


def _said_in(texts: Iterable[str]) -> str | None:
    paragraphs = (" ".join(each.split()) for text in texts for each in text.split("\n\n"))
    sentences = (each for text in paragraphs for each in _SENTENCE_END.split(text) if len(each) <= _LONGEST)
    return next((each for each in sentences if all(p.search(each) for p in (_EARLIER, _DIFFERS, _OF_NUMBERS))), None)
