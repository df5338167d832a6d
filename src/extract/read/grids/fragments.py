"""The parts of one table on successive pages are laid end to end and read as one, so that they share its columns."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, takewhile

from extract.domain.geometry import Box
from extract.read.blocks import Cell, Grid
from extract.read.grids.build import build_grid
from extract.read.grids.continuation import head_keys
from extract.read.grids.phrases import Level, is_number, is_size, levels_of, phrases_of, tagged_levels
from extract.read.sheet import Ink, Line, Rule, Sheet
from extract.read.text import Frame, Lexicon, Word
from extract.read.tolerances import TOLERANCES


@dataclass(eq=False)
class Fragment:
    """The lines that one page holds of a table."""

    sheet: Sheet
    box: Box
    lines: list[Line]
    grid: Grid | None
    """What they were read as on their own. A header alone or a last row may have been too little for a grid."""
    head_height: float = 0
    """How much of its box is the table's head, printed again and left out of its lines."""

    @property
    def head(self) -> list[Cell]:
        return [cell for cell in self.grid.cells if cell.row < self.grid.header_rows] if self.grid else []

    @property
    def words(self) -> list[Word]:
        return [word for line in self.lines for word in line.words]

    @cached_property
    def tagged(self) -> bool:
        return all(line.tags.cell is not None for line in self.lines)

    @cached_property
    def levels(self) -> list[Level]:
        return _levels(self.lines, self.sheet.ink, tagged=self.tagged)

    @property
    def has_values(self) -> bool:
        """Some row has numbers. The version numbers that end wrapped bold headers do not count."""
        if all(word.bold and "%" not in word.text for word in self.words) and not any(
            level.has_results and level.box.x0 < self.box.x0 + 2 * level.size for level in self.levels
        ):
            return False
        if self.grid is None:
            return any(level.has_results for level in self.levels)
        body = (cell for cell in self.grid.cells if cell.column and cell.row >= self.grid.header_rows)
        return any(is_number(cell.text.string) and not is_size(cell.text.string) for cell in body)

    def without_head_of(self, first: "Fragment") -> "Fragment | None":
        """What is left after the opening lines that only repeat the head of the first fragment; None if none do."""
        head = [line for cell in first.head for line in cell.text.lines]
        known = {word.text for line in (head if head and first.has_values else [first.words]) for word in line}
        repeated = list(takewhile(lambda level: {word.text for word in level.words} <= known, self.levels))
        if sum(len(level.phrases) for level in repeated) < 2 - self.tagged or len(repeated) == len(self.levels):
            return None
        foot = max(level.box.y1 for level in repeated)
        lines = [line for line in self.lines if line.box.cy > foot]
        return replace(self, lines=lines, head_height=foot - self.box.y0) if lines else None

    def shift_from(self, other: "Fragment") -> int:
        """How far to the right of the other it is set, as facing pages have different margins."""
        same_width = abs(self.box.width - other.box.width) < TOLERANCES.rule_ends
        return round(self.box.x0 - other.box.x0) if same_width else 0


def joined_grids(fragments: list[Fragment], lexicon: Lexicon) -> list[Grid] | None:
    """One grid for each fragment, the first with the whole head; None if together they are no table with a head."""
    first = fragments[0]
    whole = Sheet(first.sheet.frame, first.box, list(first.lines), first.sheet.ink.within(first.box.grown(2)))
    for fragment in fragments[1:]:
        _append(whole, fragment, -fragment.shift_from(first), cut_head=_ends_head(first, fragment, fragments[1]))
    tagged = all(fragment.tagged for fragment in fragments)
    grid = build_grid(_levels(whole.lines, whole.ink, tagged=tagged), whole, whole.box, lexicon, tagged=tagged)
    narrowest = max((each.grid.width for each in fragments if each.grid and each.has_values), default=0)
    if grid and (tagged or (any(map(str.isalpha, "".join(head_keys(grid)))) and grid.width >= narrowest)):
        return _by_page(grid, fragments)
    return None


def _levels(lines: list[Line], ink: Ink, *, tagged: bool) -> list[Level]:
    return tagged_levels(lines) if tagged else levels_of(phrases_of(lines, ink.verticals), ink.verticals)


def _ends_head(first: Fragment, fragment: Fragment, second: Fragment) -> bool:
    """The fragment opens with the rest of a head that began on the page before."""
    if fragment is not second or first.has_values or fragment.head_height:
        return False
    opening = fragment.levels[0]
    if opening.has_values:
        return opening.phrases[0].numeric or all(word.bold for word in opening.words)
    return not opening.has_results and (len(opening.phrases) > 1 or opening.box.x0 > fragment.box.x0 + 2 * opening.size)


def _append(whole: Sheet, fragment: Fragment, dx: int, *, cut_head: bool) -> None:
    """Move a fragment under the sheet's last line. Its words get a frame that leads back to their own page."""
    box = fragment.box._replace(y0=fragment.box.y0 + fragment.head_height)
    dy = round(whole.box.y1 + TOLERANCES.rule_thickness - box.y0)
    turn = fragment.sheet.frame.to_page
    back = turn._replace(e=turn.e - dx * turn.a - dy * turn.c, f=turn.f - dx * turn.b - dy * turn.d)
    frame = Frame(fragment.sheet.frame.page, back)
    lines = [replace(line, words=[_moved(word, dx, dy, frame) for word in line.words]) for line in fragment.lines]
    ink = fragment.sheet.ink.within(box.grown(2))
    rules = whole.ink.horizontals + [Rule(r.at + dy, r.start + dx, r.end + dx, r.drawn) for r in ink.horizontals]
    if cut_head:  # the borders that close a cut row on one page and open it on the next part nothing
        above, below = max(line.box.cy for line in whole.lines), min(line.box.cy for line in lines)
        rules = [r for r in rules if not (above < r.at < below and r.end - r.start > 0.9 * fragment.box.width)]
    whole.ink.horizontals = rules
    whole.ink.verticals += [Rule(r.at + dx, max(r.start, box.y0) + dy, r.end + dy) for r in ink.verticals]
    whole.lines += lines
    whole.box = Box.around([whole.box, box.moved(dx, dy)])


def _moved(word: Word, dx: float, dy: float, frame: Frame) -> Word:
    return replace(
        word, box=word.box.moved(dx, dy), frame=frame, edges=word.edges and tuple(x + dx for x in word.edges)
    )


def _by_page(whole: Grid, fragments: list[Fragment]) -> list[Grid]:
    """Deal the rows out to the pages on which they begin. A label that spans the break stands on both pages."""
    pages = [0] * whole.height
    for row, its in groupby(sorted(whole.cells, key=lambda cell: cell.row), key=lambda cell: cell.row):
        lowest = min(its, key=lambda cell: (cell.rows, -cell.column)).text.words[0].frame
        if row >= whole.header_rows and lowest:
            pages[row:] = [max(lowest.page, pages[row])] * (whole.height - row)
    pages = [page or fragments[0].sheet.frame.page for page in pages]
    grids: list[Grid] = []
    for fragment in fragments:
        rows = [row for row, page in enumerate(pages) if page == fragment.sheet.frame.page]
        cells = [part for cell in whole.cells if rows and (part := _within(cell, rows[0], rows[-1] + 1))]
        shift = fragment.shift_from(fragments[0])
        columns = [(x0 + shift, x1 + shift) for x0, x1 in whole.columns]
        before = next((grid for grid in reversed(grids) if grid.cells), None)
        place = fragment.sheet.place(fragment.box)
        grid = Grid(cells, 0 if grids else whole.header_rows, place, columns, continues=before)
        grids.append(_under_own_head(grid, fragment, whole) if fragment.head_height else grid)
    return grids


def _under_own_head(grid: Grid, fragment: Fragment, whole: Grid) -> Grid:
    """The grid with the head that its page repeats, where that was read just as the first was."""
    own = fragment.grid
    if not (own and grid.cells and own.width == whole.width and head_keys(own) == head_keys(whole)):
        return grid
    body = [replace(cell, row=cell.row + own.header_rows) for cell in grid.cells]
    return replace(grid, cells=fragment.head + body, header_rows=own.header_rows)


def _within(cell: Cell, start: int, end: int) -> Cell | None:
    top, bottom = max(cell.row, start), min(cell.row + cell.rows, end)
    repeats_a_value = cell.row < start and cell.column > 0 and is_number(cell.text.string)
    return replace(cell, row=top - start, rows=bottom - top) if top < bottom and not repeats_a_value else None
