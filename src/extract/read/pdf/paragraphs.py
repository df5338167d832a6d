"""Lines become paragraphs, and paragraphs are told apart: headings, captions, footnotes, running text."""

import re
from dataclasses import dataclass

from extract.domain.geometry import Box
from extract.read.blocks import Footnote, opens_caption
from extract.read.sheet import Line
from extract.read.text import Lexicon, Text, Word, plain_mark
from extract.read.tolerances import TOLERANCES

BULLET = re.compile(r"[•◦▪●○■□‣⁃➢\uf0b7\uf0a7–-]|\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)]")
SENTENCE_END = re.compile(r"[.!?:][)”’\"]*$")
_NOTE_MARK = re.compile(r"[*∗†‡§¶]{1,4}|[⁰¹²³⁴-⁹]{1,2}")


@dataclass(slots=True, eq=False)
class Passage:
    """Lines that are set as one paragraph."""

    lines: list[Line]
    order: int
    """Of its first line on the sheet."""

    @property
    def box(self) -> Box:
        return Box.around([line.box for line in self.lines])

    @property
    def size(self) -> float:
        return max(self.lines, key=lambda line: len(line.words)).size

    def text(self, lexicon: Lexicon, skip: int = 0) -> Text:
        return Text([self.lines[0].words[skip:], *(line.words for line in self.lines[1:])], lexicon)


def passages_of(lines: list[tuple[int, Line]]) -> list[Passage]:
    """In the order in which they were drawn, which is the order of reading in all but the rarest files."""
    passages: list[Passage] = []
    for order, line in _rejoined(lines):
        if passages and _continues(passages[-1], line):
            passages[-1].lines.append(line)
        else:
            passages.append(Passage([line], order))
    return passages


def _rejoined(lines: list[tuple[int, Line]]) -> list[tuple[int, Line]]:
    """A bullet, a section's number or a stretched space breaks a line in two."""
    joined: list[tuple[int, Line]] = []
    for order, line in lines:
        left = joined[-1][1] if joined else None
        if (
            left
            and left.box.shared_height(line.box) > 0.5 * min(left.size, line.size)
            and not opens_caption(line.string)
        ):
            gap = (line.box.x0 - left.box.x1) / line.size
            if -0.5 < gap < (3.5 if len(left.words) == 1 else 1.6):
                joined[-1] = joined[-1][0], Line(left.words + line.words, line.tags)
                continue
        joined.append((order, line))
    return joined


def _continues(passage: Passage, line: Line) -> bool:
    upper = passage.lines[-1]
    pitch = (line.box.y1 - upper.box.y1) / line.size
    if upper.tags.element is not None and line.tags.element is not None:
        starts_anew = (
            _is_bold(upper)
            and not line.words[0].bold
            and len(passage.lines) == 1
            and upper.box.width < 0.6 * line.box.width
        )
        return upper.tags.element == line.tags.element and pitch < 2.4 and not starts_anew
    if not 0.5 < pitch < TOLERANCES.paragraph_leading or upper.box.shared_width(line.box) <= 0:
        return False
    if len(passage.lines) > 1 and pitch > 1.2 * (upper.box.y1 - passage.lines[-2].box.y1) / line.size:
        return False
    right = max(line.box.x1, *(other.box.x1 for other in passage.lines[-3:]))
    short = upper.box.x1 + line.words[0].box.width + 2 * line.size < right
    ended = SENTENCE_END.search(upper.words[-1].text) is not None
    first = line.words[0]
    if first.raised or (
        BULLET.fullmatch(first.text) and (short or ended or (len(first.text) == 1 and first.text not in "–-"))
    ):
        return False
    if abs(upper.size - line.size) > 0.08 * line.size or (opens_caption(line.string) and (short or ended)):
        return False
    if _is_bold(upper) != _is_bold(line) and (short or (ended and _is_bold(line))):
        return False
    indented = line.box.x0 > upper.box.x0 + 0.8 * line.size and len(passage.lines) > 1
    centred = abs(upper.box.cx - line.box.cx) < 2
    return centred or not (ended and (short or indented or (pitch > 1.42 and len(passage.lines) == 1 and first.bold)))


def _is_bold(line: Line) -> bool:
    return all(word.bold for word in line.words)


def footnotes_of(passage: Passage, lexicon: Lexicon) -> list[Footnote]:
    """The notes of a passage that opens with a mark. Several may share a line."""
    first = passage.lines[0].words[0]
    if not (first.raised or _NOTE_MARK.match(first.text)):
        return []
    notes: list[tuple[str, list[list[Word]]]] = []
    for line in passage.lines:
        for at, word in enumerate(line.words):
            typed = _NOTE_MARK.match(word.text)
            if word.raised or typed:
                mark = typed[0] if typed else word.text
                rest = word.text[len(mark) :].lstrip(":")
                notes.append((plain_mark(mark), [[Word(rest, word.box, word.frame, word.size)] if rest else []]))
            elif at:
                notes[-1][1][-1].append(word)
            else:
                notes[-1][1].append([word])
    return [Footnote(mark, text) for mark, lines in notes if (text := Text(lines, lexicon))]
