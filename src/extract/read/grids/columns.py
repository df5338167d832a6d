"""A table's columns, from its vertical rules and its gutters, and the columns that each phrase covers."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby, pairwise

from extract.domain.geometry import Box
from extract.read.grids.gutters import Column, columns_between
from extract.read.grids.phrases import Level, Phrase
from extract.read.sheet import Rule
from extract.read.tolerances import TOLERANCES


class Columns(list[Column]):
    """From left to right."""

    def __init__(self, head: list[Level], body: list[Level], verticals: Sequence[Rule], *, tagged: bool) -> None:
        self._verticals = verticals
        walls = _walls(head + body, verticals)
        for left, right in pairwise([float("-inf"), *walls, float("inf")]):
            self += columns_between(left, right, head, body, ruled=len(walls) >= 2, tagged=tagged)
        self._add_empty(head)
        self.edges = [
            next((wall for wall in walls if a.x1 - 2 <= wall <= b.x0 + 2), (a.x1 + b.x0) / 2) for a, b in pairwise(self)
        ]
        """Between each column and the next."""
        self.walled = [edge in walls for edge in self.edges]
        self.numeric = [index > 0 and column.numeric for index, column in enumerate(self)]
        results = next((at for at, column in enumerate(self) if self.numeric[at] and not column.holds_sizes), 0)
        self.numeric[:results] = [False] * results
        self.stubs = self.numeric.index(True) if any(self.numeric) else 1
        """How many columns stand before the first one of numbers."""

    def _add_empty(self, head: list[Level]) -> None:
        """A header that stands between two others, over nothing, heads an empty column."""
        for phrase in head[-1].phrases if head else ():
            neighbours = [c for c in self if any(c.meets(other.box) for other in head[-1].phrases)]
            at = bisect([column.centre for column in self], phrase.box.cx)
            if not any(c.meets(phrase.box) for c in self) and all(
                c in neighbours for c in self[max(at - 1, 0) : at + 1]
            ):
                self.insert(at, Column(phrase.box.x0, phrase.box.x1))

    def at(self, x: float) -> int:
        return bisect(self.edges, x)

    def wall_at(self, edge: int, y: float) -> bool:
        """Whether a rule is drawn to the right of that column at this height."""
        return self.walled[edge] and any(abs(r.at - self.edges[edge]) < 3 and r.covers(y, 1) for r in self._verticals)

    def place(self, level: Level) -> None:
        """Give each phrase its columns. Text that overruns a rule or its neighbour stays where it starts."""
        for phrase in level.phrases:
            met = [index for index, column in enumerate(self) if column.meets(phrase.box)] or [self.at(phrase.box.cx)]
            phrase.first = met[0]
            phrase.last = next((index for index in met[:-1] if self.wall_at(index, phrase.box.cy)), met[-1])
        for left, right in pairwise(level.phrases):
            if left.last >= right.first:
                if left.first < right.first:
                    left.last = right.first - 1
                elif right.last > left.last:
                    right.first = left.last + 1

    def join(self, level: Level) -> None:
        """Phrases that ended up in one column were only parted by a stretched space."""
        phrases = []
        for (first, last), its in groupby(level.phrases, key=lambda phrase: (phrase.first, phrase.last)):
            same = list(its)
            whole = len(same) == 1 or any(phrase.turned for phrase in same)
            phrases += same if whole else [Phrase([[word for p in same for word in p.words]], first=first, last=last)]
        level.phrases = phrases

    def room(self, phrase: Phrase, neighbours: Sequence[Phrase]) -> tuple[int, int]:
        """The first and last column that its neighbours leave free."""
        low = max([0, *(other.last + 1 for other in neighbours if other.last < phrase.first)])
        return low, min([len(self) - 1, *(other.first - 1 for other in neighbours if other.first > phrase.last)])

    def widen_to_walls(self, phrase: Phrase, low: int, high: int) -> None:
        """Where a column's rule breaks off, the cell runs on into the empty place beside it."""
        y = phrase.box.cy
        while phrase.last < high and self.walled[phrase.last] and not self.wall_at(phrase.last, y):
            phrase.last += 1
        while phrase.first > low and self.walled[phrase.first - 1] and not self.wall_at(phrase.first - 1, y):
            phrase.first -= 1

    def split(self, level: Level, *, surely: bool = False) -> None:
        """TablePart a phrase whose words are the cells of several columns, set only a space apart.

        An upper tier's phrase may well span its columns, so there the pieces must `surely` be cells.
        """
        phrases = []
        for phrase in level.phrases:
            met = [column for column in self if column.meets(phrase.box)]
            taken = any(column.meets(other.box) for column in met[1:] for other in level.phrases if other is not phrase)
            pieces = [] if taken or len(met) < 2 or phrase.turned else _pieces(phrase, met)
            overhangs = (
                bool(pieces) and met[0] is self[0] and not pieces[-1].numeric
            )  # a wide header over the stubs' white
            if not pieces or ((surely or overhangs) and not _are_cells(pieces, met, 1 if surely else 0.85)):
                pieces = [phrase]
            elif _cut_in_mid_cell(pieces):
                phrase.doubt()
            phrases += pieces
        level.phrases = phrases


def _pieces(phrase: Phrase, columns: list[Column]) -> list[Phrase]:
    """Cut at the space that best fills each gutter; nothing if a word lies across one."""
    words, cuts = phrase.words, [0]
    reach = phrase.size * TOLERANCES.centred
    for left, right in pairwise(columns):
        gaps = [
            (min(b.box.x0, right.x0 + reach) - max(a.box.x1, left.x1 - reach), at)
            for at, (a, b) in enumerate(pairwise(words), 1)
            if at > cuts[-1]
        ]
        width, at = max(gaps, default=(0, 0))
        if width <= 0:
            return []
        cuts.append(at)
    return [Phrase([words[start:end]]) for start, end in pairwise([*cuts, len(words)])]


def _cut_in_mid_cell(pieces: list[Phrase]) -> bool:
    """A cut between words is no wider than a space that was left within a piece, so it might as well lie there."""
    spaces = [b.box.x0 - a.box.x1 for piece in pieces for a, b in pairwise(piece.words)]
    cuts = [b.box.x0 - a.box.x1 for a, b in pairwise(pieces) if not (a.numeric or b.numeric or a.blank or b.blank)]
    return bool(spaces and cuts) and min(cuts) < max(spaces) + 0.02 * pieces[0].size


def _are_cells(pieces: list[Phrase], columns: list[Column], spaces: float) -> bool:
    spaced = all(b.box.x0 - a.box.x1 > spaces * TOLERANCES.word_space * a.size for a, b in pairwise(pieces))
    spaced = spaced and not any(piece.string[0] == "(" for piece in pieces[1:] if pieces[0].string[0] != "(")
    return spaced and all(column.offset(p.box) < 0.25 * p.size for p, column in zip(pieces, columns, strict=True))


def _walls(levels: list[Level], verticals: Sequence[Rule]) -> list[float]:
    """Where vertical rules stand beside text, with text to either side."""
    box = Box.around([level.box for level in levels])
    walls: list[float] = []
    for rule in sorted(verticals):
        beside_text = box.x0 < rule.at < box.x1 and any(rule.covers(level.y) for level in levels)
        if beside_text and not (walls and rule.at - walls[-1] < TOLERANCES.rule_thickness):
            walls.append(rule.at)
    return walls
