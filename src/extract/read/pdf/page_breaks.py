"""Which blocks at the foot of one page and the top of the next are parts of one table."""

from itertools import groupby, pairwise, takewhile

from extract.domain.geometry import Box
from extract.read.blocks import Figure, Footnote, Grid, Heading, Paragraph
from extract.read.grids.continuation import has_own_head, says_continued
from extract.read.grids.fragments import Fragment, joined_grids
from extract.read.grids.phrases import Level, levels_of, phrases_of
from extract.read.pdf.captions import Placed
from extract.read.sheet import UNTAGGED, Line, Sheet
from extract.read.text import Lexicon
from extract.read.tolerances import TOLERANCES

_LONGEST_CELL = 8  # words, in a line that no grid vouches for
_TALLEST_HEAD = 4  # rows


def with_tables_joined(placed: list[Placed], lexicon: Lexicon) -> list[Placed]:
    """Read each table that runs over a page break again as a whole."""
    pages = [list(its) for _, its in groupby(placed, key=lambda each: each.sheet)]
    runs: list[list[Fragment]] = []
    for before, page in pairwise(pages):
        lower = _fragment(page, at_top=True)
        upper = lower and _fragment(before, at_top=False)
        if not (upper and lower) or lower.sheet.frame.page != upper.sheet.frame.page + 1:
            continue
        run = runs[-1] if runs and upper.grid and runs[-1][-1].grid is upper.grid else [upper]
        rest = lower.without_head_of(run[0])
        if _runs_on(run[0], upper, rest or lower):
            runs += [run] * (len(run) == 1)
            run.append(rest or lower)
    for run in runs:
        for fragment, grid in zip(run, joined_grids(run, lexicon) or (), strict=False):
            placed = _replaced(placed, fragment, grid)
    return placed


def _fragment(page: list[Placed], *, at_top: bool) -> Fragment | None:
    """The grid that opens or ends a page, with any loose cells between it and the edge; or such cells alone."""
    sheet = page[0].sheet
    inwards = [each for each in (page if at_top else page[::-1]) if not _is_aside(each)]
    if at_top and (tagged := _under_untagged_head(inwards, sheet)):
        return tagged
    loose = list(takewhile(lambda each: _may_be_cells(each, sheet), inwards))
    lines = _lines_of(loose, sheet)
    for found in inwards[len(loose) : len(loose) + 1]:
        grid, own = found.item, _lines_of([found], sheet)
        if (
            isinstance(grid, Grid)
            and own
            and not (lines and (own[0].tags.cell is not None or (at_top and has_own_head(grid))))
        ):
            return Fragment(sheet, Box.around([found.box, *(line.box for line in lines)]), own + lines, grid)
    lines = _rows_among(lines, sheet, at_top=at_top)
    return Fragment(sheet, sheet.framed(Box.around([line.box for line in lines])), lines, None) if lines else None


def _under_untagged_head(page: list[Placed], sheet: Sheet) -> Fragment | None:
    """The tagged rows that open a page under a repeated head, to which word processors give no tags."""
    if all(line.tags.cell is None for line in sheet.lines):
        return None
    head = list(takewhile(lambda each: all(line.tags == UNTAGGED for line in _lines_of([each], sheet)), page))
    for rows in page[len(head) : len(head) + 1] if head else ():
        lines = _lines_of([rows], sheet)
        if isinstance(rows.item, Grid) and lines[0].tags.cell is not None and not has_own_head(rows.item):
            box = Box.around([rows.box, *(each.box for each in head)])
            return Fragment(sheet, box, lines, rows.item, head_height=rows.box.y0 - box.y0)
    return None


def _lines_of(placed: list[Placed], sheet: Sheet) -> list[Line]:
    return [line for line in sheet.lines if any(each.box.holds(line.box) for each in placed)]


def _is_aside(placed: Placed) -> bool:
    item = placed.item
    if isinstance(item, Figure):
        return item.picture and placed.box.height < 2 * TOLERANCES.figure_height  # a logo
    return isinstance(item, Footnote) or (not isinstance(item, Grid) and says_continued(item.text))


def _may_be_cells(placed: Placed, sheet: Sheet) -> bool:
    if not isinstance(placed.item, Paragraph | Heading):
        return False
    lines = _lines_of([placed], sheet)
    if all(line.tags.cell is not None for line in lines):
        return True
    sentence = placed.item.text.string[-1] in ".:" and len(placed.item.text.words) > 2
    return not sentence and all(len(phrase.words) <= _LONGEST_CELL for phrase in phrases_of(lines))


def _rows_among(lines: list[Line], sheet: Sheet, *, at_top: bool) -> list[Line]:
    """The lines from the page's edge to the last row of several cells, with the wrapped lines that follow it."""
    if cells := [line for line in lines if line.tags.cell is not None]:
        return cells
    levels = levels_of(phrases_of(lines, sheet.ink.verticals), sheet.ink.verticals)[:: 1 if at_top else -1]
    kept: list[Level] = []
    for at, level in enumerate(levels):
        gap = -level.box.shared_height(levels[at - 1].box) / level.size if at else 0
        if gap > TOLERANCES.row_gap:
            break
        heads = not at_top and level.box.x0 > sheet.box.cx - level.box.width / 4  # a lone header, right of the labels
        if (
            len(level.phrases) > 1
            or (heads and not level.phrases[0].numeric)
            or (len(kept) == at > 0 and gap < TOLERANCES.leading - 1)
        ):
            kept = levels[: at + 1]
    return [line for line in lines if any(level.box.holds(line.box) for level in kept)]


def _runs_on(first: Fragment, upper: Fragment, lower: Fragment) -> bool:
    if upper.tagged and lower.tagged and upper.lines[0].tags.table == lower.lines[0].tags.table:
        return True
    if not lower.has_values:
        return False
    if lower.head_height:
        return not upper.has_values or _numbers_align(upper, lower)
    if not (upper.has_values or first.has_values):
        return _heads(upper, lower)
    return not (lower.grid and has_own_head(lower.grid)) and _numbers_align(upper, lower)


def _heads(upper: Fragment, lower: Fragment) -> bool:
    """The upper one is a few rows of words that stand over the lower one's numbers."""
    box = upper.box.moved(lower.shift_from(upper), 0)
    inside = box.shared_width(lower.box) > 0.6 * box.width
    same_rules = abs(box.width - lower.box.width) < TOLERANCES.rule_ends
    has_corner = box.x0 < lower.box.x0 + 2 * upper.levels[0].size
    lacking = not (lower.grid and has_own_head(lower.grid)) or same_rules or not has_corner
    return inside and lacking and (upper.grid.height if upper.grid else len(upper.levels)) <= _TALLEST_HEAD


def _numbers_align(upper: Fragment, lower: Fragment) -> bool:
    """Each row of the lower one has its numbers under different columns of the upper one."""
    shift, slack = lower.shift_from(upper), TOLERANCES.rule_ends
    widest = max(upper.levels, key=lambda level: len(level.phrases))
    columns = upper.grid.columns if upper.grid else [(phrase.box.x0, phrase.box.x1) for phrase in widest.phrases]
    for level in lower.levels:
        numbers = [phrase.box.moved(-shift, 0) for phrase in level.phrases[1:] if phrase.numeric]
        under = [
            [at for at, (x0, x1) in enumerate(columns) if x0 - slack < n.x1 and n.x0 < x1 + slack] for n in numbers
        ]
        if not all(under) or len({at for each in under for at in each}) < len(numbers):
            return False
    return True


def _replaced(placed: list[Placed], fragment: Fragment, grid: Grid) -> list[Placed]:
    """With the grid in place of the blocks that the fragment was first read as."""
    old = [each for each in placed if each.sheet is fragment.sheet and fragment.box.holds(each.box)]
    new = [Placed(grid, fragment.sheet, fragment.box)] if grid.cells else []
    return [kept for each in placed for kept in (new if each in old[:1] else [] if each in old else [each])]
