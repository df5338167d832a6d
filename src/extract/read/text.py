"""Text that remembers where each of its characters stands."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.read.tolerances import TOLERANCES

NOWHERE = Box(0, 0, 0, 0)
_RAISED_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹∗ᵃᵇᶜᵈᵉᶠ", "0123456789*abcdef")
_LETTERS = re.compile(r"[^\W\d_]+")
_LAST_LETTERS = re.compile(r"[^\W\d_]+$")
_COMPOUND = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_MARK_CHARACTERS = frozenset("*∗†‡§¶^⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠ")
_TRAILING_MARK = re.compile(
    r"(?<=[^*∗†‡§¶^⁰¹²³⁴-⁹⁻])([*∗†‡§¶^]{1,4}|(?<![×x·]10)(?<!^10)[⁰¹²³⁴-⁹]{1,2}|[ᵃᵇᶜᵈᵉᶠ])(?=[.,;:)]?$)"
)


class Turn(NamedTuple):
    """A quarter turn and a shift, as the six numbers of a PDF matrix."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def apply(self, box: Sequence[float]) -> Box:
        if self == NO_TURN and box[0] <= box[2] and box[1] <= box[3]:
            return box if isinstance(box, Box) else Box(*box)
        a, b, c, d, e, f = self
        x0, y0, x1, y1 = box
        u0, v0, u1, v1 = x0 * a + y0 * c + e, x0 * b + y0 * d + f, x1 * a + y1 * c + e, x1 * b + y1 * d + f
        return Box(min(u0, u1), min(v0, v1), max(u0, u1), max(v0, v1))


NO_TURN = Turn()


@dataclass(frozen=True, slots=True)
class Frame:
    """A page as a reader would hold it. Layout is worked out upright; `to_page` leads back to the page as displayed."""

    page: int
    to_page: Turn = NO_TURN


class Place(NamedTuple):
    page: int
    box: Box


@dataclass(slots=True, eq=False)
class Word:
    """Words of HTML and Markdown have no frame, and their box means nothing."""

    text: str
    box: Box = NOWHERE
    frame: Frame | None = None
    size: float = 10
    bold: bool = False
    italic: bool = False
    raised: bool = False
    """The word is itself a footnote's mark, standing before the footnote."""
    marks: tuple[str, ...] = ()
    """Marks that follow the word and refer to footnotes. They are not part of its text."""
    doubt: Check | None = None
    """A check that the word fails, and with it any value whose cell or headers hold the word."""
    edges: tuple[float, ...] | None = None
    """The left edge of each character, kept for words with digits."""

    def part(self, start: int, end: int) -> Box:
        """The box of some of its characters."""
        return self.box._replace(x0=self._edge(start), x1=self._edge(end))

    def _edge(self, index: int) -> float:
        if index <= 0:
            return self.box.x0
        if self.edges and index < len(self.edges):
            return self.edges[index]
        return self.box.x0 + self.box.width * min(index / len(self.text), 1)

    def cut(self, start: int, end: int) -> "Word":
        """Some of its characters, as a word."""
        if end - start == len(self.text):
            return self
        return replace(
            self, text=self.text[start:end], box=self.part(start, end), edges=self.edges and self.edges[start:end]
        )

    def joined(self, right: "Word", between: str = "") -> "Word":
        """One word of this and the next, in the type of the larger."""
        style = max(self, right, key=lambda word: (word.size, len(word.text)))
        edges = [word._edge(at) for word in (self, right) for at in range(len(word.text))]
        edges[len(self.text) : len(self.text)] = [self.box.x1] * len(between)
        return replace(
            style,
            text=self.text + between + right.text,
            box=style.box._replace(x0=self.box.x0, x1=right.box.x1),
            bold=self.bold if len(self.text) > 1 else style.bold,
            marks=self.marks + right.marks,
            doubt=self.doubt or right.doubt,
            edges=tuple(edges),
        )

    def is_stepped_from(self, other: "Word") -> bool:
        """Of one size but on another baseline, as a label centred between two rows is beside them."""
        return self.size == other.size and abs(self.box.y1 - other.box.y1) > TOLERANCES.same_baseline * self.size

    def shed_marks(self) -> None:
        """Move marks that were typed as characters (95.8*, Fraud⁴) from the text to `marks`."""
        if not _MARK_CHARACTERS.isdisjoint(self.text) and (found := _TRAILING_MARK.search(self.text)):
            self.text = self.text[: found.start()] + self.text[found.end() :]
            self.marks += (plain_mark(found[0]),)


def opens_title(text: "Text") -> bool:
    """Whether it might be a caption without a number: it starts with a capital, and not as a note does."""
    return text.string[0].isupper() and not re.match(r"(?:Notes?|Sources?|Legend|Key|N\.?B)\b", text.string)


def plain_mark(mark: str) -> str:
    return mark.translate(_RAISED_DIGITS)


class Lexicon:
    """The words that a document uses, which tell whether a word broken over two lines is one word."""

    def __init__(self, words: Iterable[str] = (), *, hyphenates: bool = False) -> None:
        self._hyphenates = hyphenates
        self._counts: Counter[str] = Counter()
        for word, count in Counter(words).items():
            for compound in _COMPOUND.findall(word.lower()) if not word.endswith("-") else ():
                parts = compound.split("-")
                for key in (*parts, *map("-".join, pairwise(parts))):
                    self._counts[key] += count

    def mend(self, last: str, first: str) -> tuple[str, str]:
        """For the two words at a line break: the first as it should be spelt, and what stands between them."""
        hyphen = len(last) > 1 and last[-1] in "-‐\xad"
        head, tail = _LAST_LETTERS.search(last[:-1] if hyphen else last), _LETTERS.match(first)
        halves = (head[0].lower(), tail[0].lower()) if head and tail else None
        if hyphen:
            dropped = last[-1] == "\xad" or (halves and self._is_hyphenation(*halves, in_name=not first[0].islower()))
            return (last[:-1] if dropped else last), ""
        if re.match(r"-[A-Z]", first):
            return last, ""
        broken = (
            halves
            and first[0].islower()
            and self._counts["".join(halves)]
            and max(self._counts[half] for half in halves) <= 3
        )
        return last, "" if broken or (len(last) > 1 and last[-1] in "/_–") else " "

    def _is_hyphenation(self, head: str, tail: str, *, in_name: bool) -> bool:
        solid, compound = self._counts[head + tail], self._counts[f"{head}-{tail}"]
        if solid or compound:
            return solid > compound
        return self._hyphenates and not in_name and not (self._counts[head] > 0 and self._counts[tail] > 1)


class Text:
    """Lines of words, read as one string."""

    __slots__ = ("_line_starts", "_starts", "lines", "string", "words")

    def __init__(self, lines: Iterable[Sequence[Word]] = (), lexicon: Lexicon | None = None) -> None:
        self.words: list[Word] = []
        self._line_starts: list[int] = []
        glues: list[str] = []
        self.lines = [line for line in lines if line]
        """As they were printed, with the hyphens that end them."""
        for line in self.lines:
            self._line_starts.append(len(self.words))
            glues += [self._break_before(line[0], lexicon), *" " * (len(line) - 1)]
            self.words += line
        self._starts: list[int] = []
        length = 0
        for glue, word in zip(glues, self.words, strict=True):
            self._starts.append(length + len(glue))
            length += len(glue) + len(word.text)
        self.string = "".join([glue + word.text for glue, word in zip(glues, self.words, strict=True)])

    def _break_before(self, first: Word, lexicon: Lexicon | None) -> str:
        if not self.words or lexicon is None:
            return " " if self.words else ""
        spelt, glue = lexicon.mend(self.words[-1].text, first.text)
        if spelt != self.words[-1].text:
            self.words[-1] = replace(self.words[-1], text=spelt)
        return glue

    @classmethod
    def of(cls, string: str) -> "Text":
        return cls([Word(word) for word in line.split()] for line in string.splitlines())

    def __bool__(self) -> bool:
        return bool(self.words)

    def __repr__(self) -> str:
        return f"Text({self.string!r})"

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(mark for word in self.words for mark in word.marks)

    @property
    def bold(self) -> bool:
        return bool(self.words) and all(word.bold for word in self.words)

    def line_spans(self) -> list[tuple[int, int]]:
        """Where each printed line stands in the string."""
        return list(pairwise([*(self._starts[word] for word in self._line_starts), len(self.string)]))

    def start_of(self, word: int) -> int:
        """Where the nth word starts in the string; past the last word, the string's end."""
        return self._starts[word] if word < len(self.words) else len(self.string)

    def words_in(self, start: int, end: int) -> list[Word]:
        return [self.words[index] for index in self._indexes(start, end)]

    def locate(self, start: int = 0, end: int | None = None) -> Place | None:
        """Where that part of the string is printed; of a part that runs over a page break, its first page's share."""
        end = len(self.string) if end is None else end
        indexes = self._indexes(start, end)
        frame = self.words[indexes[0]].frame if indexes else None
        if frame is None:
            return None
        parts = [
            self.words[index].part(start - self._starts[index], end - self._starts[index])
            for index in indexes
            if self.words[index].frame == frame
        ]
        return Place(frame.page, frame.to_page.apply(Box.around(parts)))

    def _indexes(self, start: int, end: int) -> range:
        return range(max(bisect_right(self._starts, start) - 1, 0), bisect_right(self._starts, end - 1))
