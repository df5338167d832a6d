"""Where the white between phrases is a gutter: columns from the alignment of the body."""

import re
from dataclasses import dataclass, field

from extract.domain.geometry import Box
from extract.read.grids.phrases import LIST_MARK, Level, Phrase
from extract.read.tolerances import TOLERANCES

_SIZE = re.compile(r"\W?[\d.]+[kKMBT]\b")
_SLACK = 3.0  # points


@dataclass(slots=True, eq=False)
class Column:
    x0: float
    x1: float
    phrases: list[Phrase] = field(default_factory=list)

    @property
    def centre(self) -> float:
        return (self.x0 + self.x1) / 2

    @property
    def numeric(self) -> bool:
        sizes = [phrase.size for phrase in self.phrases if phrase.numeric]
        remarks = [
            p for p in self.phrases if p.string[0] in "([±" or p.size < TOLERANCES.small_print * min(sizes, default=0)
        ]
        words = sum(not (phrase.numeric or phrase.blank) for phrase in self.phrases) - len(remarks)
        return len(sizes) >= words and any(phrase.numeric or phrase.blank for phrase in self.phrases)

    @property
    def holds_sizes(self) -> bool:
        """Such as 8B or 128K, which label a row where they stand before its results."""
        return all(_SIZE.match(phrase.string) for phrase in self.phrases if phrase.numeric)

    def meets(self, box: Box) -> bool:
        """Text may stray a little over a neighbour's edge."""
        return min(self.x1, box.x1) - max(self.x0, box.x0) > min(_SLACK, 0.2 * box.width, 0.2 * (self.x1 - self.x0))

    def offset(self, box: Box) -> float:
        """How far the box is from being aligned with it: to the left, in the centre or to the right."""
        return min(abs(box.x0 - self.x0), abs(box.cx - self.centre), abs(box.x1 - self.x1))

    def take(self, *phrases: Phrase) -> None:
        self.phrases += phrases
        self.x0 = min(self.x0, *(phrase.box.x0 for phrase in phrases))
        self.x1 = max(self.x1, *(phrase.box.x1 for phrase in phrases))


def columns_between(
    left: float, right: float, head: list[Level], body: list[Level], *, ruled: bool, tagged: bool
) -> list[Column]:
    def inside(level: Level) -> list[Phrase]:
        return [p for p in level.phrases if left - 2 <= p.box.x0 and p.box.x1 <= right + 2 and left < p.box.cx < right]

    rows = [inside(level) for level in body if len(level.phrases) > 1]
    lone = [phrase for level in body if len(level.phrases) == 1 for phrase in inside(level)]
    columns = _clusters([phrase for row in rows for phrase in row], lone)
    headers = [inside(level) for level in head]
    if not columns:
        return _clusters([phrase for row in headers for phrase in row], [])[:1]
    headed = [{_nearest(columns, phrase.box) for phrase in row} for row in headers]
    merged = columns[:1]
    for column in columns[1:]:
        pair = {merged[-1], column}
        tagged_apart = tagged and any(pair <= {_nearest(columns, phrase.box) for phrase in row} for row in rows)
        if tagged_apart or _are_apart(
            merged[-1], column, rows + [lone] * ruled, ruled=ruled, headed=any(pair <= row for row in headed)
        ):
            merged.append(column)
        else:
            merged[-1].take(*column.phrases)
    return merged


def _clusters(phrases: list[Phrase], lone: list[Phrase]) -> list[Column]:
    """Narrow phrases found the columns, so that a wide one is seen to span them instead of welding them."""
    columns: list[Column] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.box.width):
        met = [column for column in columns if column.meets(phrase.box)]
        if not met:
            columns.append(Column(phrase.box.x0, phrase.box.x1, [phrase]))
        elif len(met) == 1:
            met[0].take(phrase)
    beside_rows = len(columns)
    for phrase in sorted(lone, key=lambda phrase: phrase.box.width):
        met = [column for column in columns if column.meets(phrase.box)]
        if not met:
            columns.append(Column(phrase.box.x0, phrase.box.x1, [phrase]))
        elif len(met) == 1 and (not met[0].numeric or met[0] in columns[beside_rows:]):
            met[0].take(phrase)
    return sorted(columns, key=lambda column: column.x0)


def _nearest(columns: list[Column], box: Box) -> Column:
    return max(columns, key=lambda column: min(column.x1, box.x1) - max(column.x0, box.x0))


def _are_apart(left: Column, right: Column, rows: list[list[Phrase]], *, ruled: bool, headed: bool) -> bool:
    """Whether the white between two clusters is a gutter, or only an accident of indents and justified lines."""
    beside = sum(any(a.box.shared_height(b.box) > 0 for b in right.phrases) for a in left.phrases[:40])
    crossed = sum(any(left.meets(phrase.box) and right.meets(phrase.box) for phrase in row) for row in rows)
    if left.numeric and right.numeric and beside:
        return True
    if headed:
        return crossed <= beside or right.numeric
    if (ruled and all(LIST_MARK.fullmatch(p.string) for p in left.phrases)) or _is_ornament(left):
        return False
    if all(phrase.string[0] in "([±%" for phrase in right.phrases):
        return False
    if ruled:
        return beside > max(1, 2 * crossed)
    if not beside:
        gutter = right.x0 - left.x1 > TOLERANCES.cell_gap * left.phrases[0].size
        return gutter and not left.numeric and len(right.phrases) > 1
    return beside > 2 * crossed or right.numeric


def _is_ornament(column: Column) -> bool:
    return all(
        len(phrase.string) == 1 and not phrase.string.isalnum() and not phrase.blank for phrase in column.phrases
    )
