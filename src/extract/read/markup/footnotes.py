"""Footnotes: what a superscript links to, and paragraphs that open with a mark."""

import re

from extract.read.blocks import Footnote
from extract.read.markup.inline import marks_in
from extract.read.markup.tree import Element
from extract.read.text import Text, Word, plain_mark

_TYPED_MARK = re.compile(r"[*∗†‡§¶]{1,4}|[⁰¹²³⁴-⁹]{1,2}")
_UNRENDERED_BOLD = re.compile(r"\*\*\w[^*]*\S\*\*")


def linked_notes(root: Element) -> dict[str, str]:
    """The mark of each element that a superscript links to, by its id."""
    links = [link for link in root.find("a") if link.holds("sup")]
    links += [link for raised in root.find("sup") for link in raised.find("a")]
    notes = {}
    for link in links:
        target = link.get("href").partition("#")[2]
        if target and len(marks := marks_in(link.string)) == 1:
            notes[target] = marks[0]
    return notes


def footnotes_in(text: Text) -> list[Footnote]:
    """Each line that opens with a mark starts a footnote; none if the first does not."""
    first = text.words[0]
    if not (first.raised or _TYPED_MARK.match(first.text)) or _UNRENDERED_BOLD.match(text.string):
        return []
    notes: list[tuple[str, list[Word]]] = []
    for start, end in text.line_spans():
        first, *rest = text.words_in(start, end)
        if first.raised:
            notes.append((first.text, rest))
        elif typed := _TYPED_MARK.match(first.text):
            attached = [Word(first.text[typed.end() :])] if typed[0] != first.text else []
            notes.append((plain_mark(typed[0]), attached + rest))
        else:
            notes[-1][1].extend([first, *rest])
    return [Footnote(mark, Text([words])) for mark, words in notes if words]
