"""Phrases, the pieces that cells are made of, and the levels on which they stand."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from extract.domain.basis import Check
from extract.domain.geometry import Box
from extract.domain.quantity import find_quantities
from extract.read.sheet import Line, Rule
from extract.read.text import Word
from extract.read.tolerances import TOLERANCES

LIST_MARK = re.compile(r"[•◦▪●○■–-]|\(?\w{1,3}[.)]|\[\w+\]|[A-Z]?[\d.]+")
_BLANK = re.compile(r"[-–—−_/\\.…·]+|n/?a|n\.a\.?|n/?r|tbd|none|[✓✔✗✘×]", re.IGNORECASE)
_DATE = re.compile(r"\(?\d{4}-\d\d-\d\d\)?|\(?0\d(-?\d\d)+\)?")
_AFTER_NUMBER = re.compile(r"[^a-zA-Z]*|\s*[(\[].*")
_LEADS_ON = re.compile(r"[±/<>≤≥~≈+$€£•◦▪▲▼–−-]|\+/-|.*[,(\[]")
_GROUPED = re.compile(r"\d{1,3} \d{3}(\D.*)?")
_HANGS_ON = re.compile(r"[±/%(\[↑↓–−-]$|[±(\[↑↓]|\+/-|[×·]?10\^")
_LEADER = re.compile(r"[.·…_]{4,}|…{2,}")


@lru_cache(maxsize=8192)
def is_number(text: str) -> bool:
    """Whether a cell with this text holds a number, perhaps with an interval or a remark in brackets."""
    if not (text[0].isdigit() or (not text[0].isalpha() and text[0] not in "([")) or _DATE.fullmatch(text):
        return False
    first = next(find_quantities(text), None)
    return first is not None and first.span[0] <= 2 and _AFTER_NUMBER.fullmatch(text, first.span[1]) is not None


def is_size(number: str) -> bool:
    """Whether a number is one such as 8B or 128K."""
    return number[-1] in "kKMBT"


def is_blank(text: str) -> bool:
    """Whether the text only says that there is nothing here."""
    return _BLANK.fullmatch(text) is not None


@dataclass(slots=True, eq=False)
class Phrase:
    """Words that surely share a cell: a run on one line, or a whole cell where tags say so."""

    lines: list[list[Word]]
    turned: bool = False
    first: int = 0
    last: int = 0
    """The columns that it covers, once they are known."""
    box: Box = field(init=False)
    string: str = field(init=False)
    size: float = field(init=False)
    numeric: bool = field(init=False)
    blank: bool = field(init=False)

    def __post_init__(self) -> None:
        words = self.words
        self.box = Box.around([word.box for word in words]) if len(words) > 1 else words[0].box
        self.string = " ".join([word.text for word in words])
        self.size = words[0].size if len(words) == 1 else max([word.size for word in words])
        self.numeric = len(words) < 12 and is_number(self.string)
        self.blank = len(self.string) < 6 and is_blank(self.string)

    @property
    def words(self) -> list[Word]:
        return self.lines[0] if len(self.lines) == 1 else [word for line in self.lines for word in line]

    @property
    def style(self) -> tuple[bool, bool]:
        return self.lines[0][0].bold, self.lines[0][0].italic

    def doubt(self) -> None:
        """Mark it as perhaps not one whole cell in its right place."""
        for word in self.words:
            word.doubt = word.doubt or Check.CELLS_HOLD_INK


@dataclass(slots=True, eq=False)
class Level:
    """The phrases on one baseline, or in one tagged row, from left to right."""

    phrases: list[Phrase]
    box: Box = field(init=False)
    y: float = field(init=False)
    size: float = field(init=False)

    def __post_init__(self) -> None:
        self.phrases.sort(key=lambda phrase: phrase.box.x0)
        self.box = Box.around([phrase.box for phrase in self.phrases])
        self.y = min([phrase.box.cy for phrase in self.phrases])
        self.size = max([phrase.size for phrase in self.phrases])

    @property
    def has_values(self) -> bool:
        """It has a number that is not merely the first thing in the row."""
        return any(phrase.numeric for phrase in self.phrases[1:])

    @property
    def has_results(self) -> bool:
        """Most of what follows its first phrase is dashes, or numbers that are no sizes."""
        rest = self.phrases[1:]
        results = sum(phrase.blank or (phrase.numeric and not is_size(phrase.string)) for phrase in rest)
        return results > len(rest) / 2 or (results == len(rest) / 2 > 0 and rest[-1].numeric and not rest[0].numeric)

    @property
    def words(self) -> list[Word]:
        return [word for phrase in self.phrases for word in phrase.words]


def phrases_of(lines: Iterable[Line], verticals: Sequence[Rule] = ()) -> list[Phrase]:
    phrases = []
    for line in lines:
        if line.turned:
            phrases.append(Phrase([line.words], turned=True))
            continue
        walls = [rule.at for rule in verticals if rule.covers(line.box.cy) and line.box.x0 < rule.at < line.box.x1]
        runs: list[list[Word]] = []
        for word in _cell_words(line):
            if runs and not _parted(runs[-1][-1], word, walls):
                runs[-1].append(word)
            else:
                runs.append([word])
        phrases += [Phrase([run]) for run in runs]
    return phrases


def _cell_words(line: Line) -> list[Word]:
    """The line's words without dot leaders, and with each raised mark given to the word beside it."""
    words = line.words
    if ".." in (string := line.string) or ". ." in string or not string.isascii() or "__" in string:
        words = _without_leaders(words)
    for mark in [word for word in words if word.raised]:
        at = words.index(mark)
        if beside := [
            w for w in words[max(at - 1, 0) : at + 2] if not w.raised and -w.box.shared_width(mark.box) < w.size
        ]:
            marks = (*beside[0].marks, *mark.text.strip("()[],").split(","))
            followed = (
                at + 1 < len(words) and words[at + 1].box.x0 - mark.box.x1 < TOLERANCES.word_space * beside[0].size
            )
            box = beside[0].box._replace(x1=max(mark.box.x1, beside[0].box.x1)) if followed else beside[0].box
            marked = replace(beside[0], marks=marks, box=box)
            words = [marked if word is beside[0] else word for word in words if word is not mark]
    return words


def _without_leaders(words: list[Word]) -> list[Word]:
    dots = [word for word in words if not word.text.strip(".·…_")]
    kept = []
    for at, word in enumerate(words):
        if (
            len(dots) > 3 and at and words[at - 1] in dots and re.match(r"\.\d", word.text)
        ):  # the last dot, or a decimal point
            kept.append(replace(word.cut(1, len(word.text)), doubt=Check.CELLS_HOLD_INK))
        elif not (len(dots) > 3 and word in dots):
            edges = [0, *(edge for found in _LEADER.finditer(word.text) for edge in found.span()), len(word.text)]
            kept += [word.cut(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]
    return kept


def _parted(left: Word, right: Word, walls: Sequence[float]) -> bool:
    gap = (right.box.x0 - left.box.x1) / (left.size if left.size > right.size else right.size)
    if abs(gap) > TOLERANCES.wide_gap or left.is_stepped_from(right):
        return True
    if gap <= TOLERANCES.word_space and left.text[-1].isalpha() and right.text[0].isalpha():
        return False
    if any(left.box.x1 - 0.5 <= wall <= right.box.x0 + 0.5 for wall in walls):
        return True
    if is_blank(right.text) or is_blank(left.text):
        return gap > TOLERANCES.cell_gap
    if _LEADS_ON.fullmatch(left.text) or _HANGS_ON.match(right.text):
        return False
    monospaced = abs(gap * left.size - left.box.width / len(left.text)) < 0.02 * left.size
    if gap > TOLERANCES.cell_gap and not monospaced:
        return True
    two_numbers = is_number(left.text) and is_number(right.text)
    return two_numbers and not (gap <= TOLERANCES.word_space and _GROUPED.fullmatch(f"{left.text} {right.text}"))


def levels_of(phrases: Iterable[Phrase], verticals: Sequence[Rule] = ()) -> list[Level]:
    """From the top down. Pieces of a phrase that were drawn apart are put together again."""
    rows: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.box.cy):
        if rows and phrase.box.cy - rows[-1][0].box.cy < TOLERANCES.same_baseline * max(phrase.size, rows[-1][0].size):
            rows[-1].append(phrase)
        else:
            rows.append([phrase])
    return [Level(_rejoined(row, verticals)) for row in rows]


def _rejoined(row: list[Phrase], verticals: Sequence[Rule]) -> list[Phrase]:
    row.sort(key=lambda phrase: phrase.box.x0)
    joined = row[:1]
    for phrase in row[1:]:
        left = joined[-1]
        near = -0.1 < (phrase.box.x0 - left.box.x1) / phrase.size < TOLERANCES.cell_gap
        if near and not (left.turned or phrase.turned):
            walls = [rule.at for rule in verticals if rule.covers(phrase.box.cy)]
            if not _parted(left.words[-1], phrase.words[0], walls) and not (phrase.numeric and walls):
                joined[-1] = Phrase([left.words + phrase.words])
                continue
        joined.append(phrase)
    return joined


def tagged_levels(lines: Iterable[Line]) -> list[Level]:
    """A level for each tagged row, and a phrase for each of its cells."""
    rows: dict[int | None, dict[int | None, list[list[Word]]]] = {}
    for line in lines:
        if not (words := _cell_words(line)):
            continue
        cell = rows.setdefault(line.tags.row, {}).setdefault(line.tags.cell, [])
        if cell and abs(cell[-1][-1].box.y1 - line.box.y1) < TOLERANCES.same_baseline * line.size:
            cell[-1] += words
        else:
            cell.append(list(words))
    return [Level([Phrase(cell) for cell in row.values()]) for row in rows.values()]
