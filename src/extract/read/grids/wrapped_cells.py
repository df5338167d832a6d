"""Which lines of a column make one cell, and on which row that cell stands."""

from dataclasses import dataclass
from itertools import pairwise

from extract.read.grids.columns import Columns
from extract.read.grids.phrases import Phrase
from extract.read.grids.rows import GridRow
from extract.read.grids.stacks import Stack, breaks_off
from extract.read.tolerances import TOLERANCES


@dataclass
class Compartment:
    """The phrases and rows of one column, between two of its rules."""

    phrases: list[Phrase]
    rows: list[GridRow]
    columns: Columns

    def stacks(self) -> list[tuple[Stack, GridRow | None]]:
        """Each with the row that it stands on; a section's title or a label between rows stands on none."""
        run = self.phrases
        if len(self.rows) == 1 and (self.rows[0].whole_band or self._is_centred_on(self.rows[0])):
            titles = [phrase for phrase in (run[0], run[-1]) if self._is_title(phrase, self.rows[0])]
            titles = titles if len(titles) < len(run) else []
            label = Stack([phrase for phrase in run if phrase not in titles])
            return [(label, self.rows[0]), *((Stack([title]), None) for title in titles)]
        if self._is_one_label():
            return [(Stack(run), None)]
        stacks = [(Stack(run[:1]), self._home(run[0]))]
        for at, phrase in enumerate(run[1:], 1):
            (stack, above), own = stacks[-1], self._home(phrase)
            subtitle = phrase.size < 0.85 * run[at - 1].size and phrase.first + 1 < self.columns.stubs
            if (
                (above is own or subtitle)
                if above and own
                else self._wraps(at, loose_above=above is None, loose_below=own is None)
            ):
                stack.phrases.append(phrase)
                stacks[-1] = stack, above or own
            else:
                stacks.append((Stack([phrase]), own))
        return stacks

    def _is_title(self, phrase: Phrase, row: GridRow) -> bool:
        """A line off the row and in another type than its label, either in italics above it or well apart from it."""
        label = [other for other in self.phrases if other.style != phrase.style]
        twins = [other for other in self.phrases[1:-1] if other.style == phrase.style]
        if phrase.first or twins or not label or abs(phrase.box.cy - row.y) < phrase.size:
            return False
        apart = -Stack(label).box.shared_height(phrase.box) > (TOLERANCES.leading - 1) * phrase.size
        return not any(self.columns.walled) and (apart or (phrase.style[1] and phrase.box.cy < row.y))

    def _is_centred_on(self, row: GridRow) -> bool:
        return abs(Stack(self.phrases).box.cy - row.y) < 0.3 * self.phrases[0].size

    def _home(self, phrase: Phrase) -> GridRow | None:
        """The row on whose line the phrase stands, or which it plainly straddles. Words alone hang from their row."""
        if not any(self.columns.numeric):
            return next((row for row in reversed(self.rows) if row.y < phrase.box.y1), None)
        near = sorted(self.rows, key=lambda row: abs(row.y - phrase.box.cy))[:2]
        distances = [abs(row.y - phrase.box.cy) for row in near]
        if not near or phrase.turned or distances[0] > 0.8 * phrase.size:
            return None
        return near[0] if len(near) == 1 or distances[0] < 0.6 * distances[1] else None

    def _is_one_label(self) -> bool:
        """A few close lines in the middle or at the top of a ruled group of rows are that group's label."""
        run, rows = self.phrases, self.rows
        if not (1 < len(run) <= 4 and len(rows) > 1 and run[0].first + 1 < self.columns.stubs):
            return False
        close = all(b.box.cy - a.box.cy < TOLERANCES.leading * a.size for a, b in pairwise(run))
        on_rows = any(abs(row.y - phrase.box.cy) < 0.1 * phrase.size for row in rows for phrase in run)
        wrapped = all(breaks_off(a, b) or (_goes_on(b) and run[0].string[0].isupper()) for a, b in pairwise(run))
        middle = abs(Stack(run).box.cy - (rows[0].y + rows[-1].y) / 2) < 0.6 * run[0].size
        return close and (wrapped or (middle and (len(run) < len(rows) or (len(run) == len(rows) and not on_rows))))

    def _wraps(self, at: int, *, loose_above: bool, loose_below: bool) -> bool:
        """Whether a line continues the one above it, where at least one of the two stands on no row."""
        upper, lower, *rest = self.phrases[at - 1 : at + 2]
        if (plainly := _plainly_wraps(upper, lower)) is not None:
            return plainly
        pitch = lower.box.cy - upper.box.cy
        next_pitch = rest[0].box.cy - lower.box.cy if rest else float("inf")
        if loose_below and pitch > 1.08 * next_pitch:
            return False
        centred, indent = abs(lower.box.cx - upper.box.cx) < 1, lower.box.x0 - upper.box.x0
        if loose_above:
            return centred or abs(indent) < 1
        column = self.columns[upper.first]
        full = upper.box.width + lower.words[0].box.width + upper.size > column.x1 - column.x0
        return (full or pitch < 0.92 * next_pitch) and (centred or indent > -1)


def _goes_on(line: Phrase) -> bool:
    """It starts with a word in lower case, and not with a name such as "gpt-5"."""
    return line.string[0].islower() and not any(map(str.isdigit, line.string.split()[0]))


def _plainly_wraps(upper: Phrase, lower: Phrase) -> bool | None:
    """What distance, wording and type say by themselves; None where they leave it open."""
    pitch = lower.box.cy - upper.box.cy
    if upper.turned and lower.turned:
        return upper.box.shared_height(lower.box) > 0
    if pitch > TOLERANCES.paragraph_leading * max(upper.size, lower.size):
        return False
    if (
        breaks_off(upper, lower) and not upper.string.endswith(":")
    ) or lower.size < TOLERANCES.small_print * upper.size:
        return True
    if upper.style != lower.style or pitch > TOLERANCES.leading * upper.size:
        return False
    return True if lower.string[0].islower() and not upper.string[0].islower() else None
