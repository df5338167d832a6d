"""Where on a sheet the tables are: between rules of one width, or where numbers line up."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from math import inf

from extract.domain.geometry import Box
from extract.read.blocks import opens_caption
from extract.read.grids.phrases import LIST_MARK, Level, Phrase, levels_of
from extract.read.sheet import Ink, Rule
from extract.read.tolerances import TOLERANCES

_NARROWEST = 60  # points
_PROSE_WORDS = 8


def ruled_regions(phrases: list[Phrase], ink: Ink) -> list[Box]:
    """Wide tables first, so that the short rules inside one are not taken for a table of their own."""
    regions: list[Box] = []
    for rules in _same_width(ink.horizontals):
        for run in _runs(rules, phrases, ink.verticals):
            box = Box(min(r.start for r in run), run[0].at, max(r.end for r in run), run[-1].at)
            if any(region.grown(2).shared_area(box.grown(1)) > 0.5 * box.grown(1).area for region in regions):
                continue
            free = [phrase for phrase in phrases if not any(region.holds(phrase.box) for region in regions)]
            box = _with_open_ends(_with_verticals(box, ink.verticals), free, ink.verticals)
            levels = levels_of(phrase for phrase in free if box.holds(phrase.box))
            enough = sum(len(level.phrases) > 1 for level in levels) >= (1 if len(run) > 1 else 3)
            if enough and (len(run) > 1 or not _is_two_columns_of_prose(levels, box)):
                regions.append(box)
    return regions


def _same_width(rules: list[Rule]) -> list[list[Rule]]:
    groups: list[list[Rule]] = []
    near = TOLERANCES.rule_ends
    for rule in sorted(rules, key=lambda rule: rule.start - rule.end)[:600]:
        if rule.end - rule.start >= _NARROWEST:
            group = next(
                (g for g in groups if abs(g[0].start - rule.start) < near and abs(g[0].end - rule.end) < near), None
            )
            if group is None:
                groups.append([rule])
            else:
                group.append(rule)
    return sorted((sorted(group) for group in groups), key=lambda group: len(group) == 1)


def _runs(rules: list[Rule], phrases: list[Phrase], verticals: list[Rule]) -> Iterator[list[Rule]]:
    """Successive rules with nothing but table between them."""
    run = rules[:1]
    for upper, lower in pairwise(rules):
        if _is_tabular(Box(upper.start, upper.at, upper.end, lower.at), phrases, verticals):
            run.append(lower)
        else:
            yield run
            run = [lower]
    yield run


def _is_tabular(band: Box, phrases: list[Phrase], verticals: list[Rule]) -> bool:
    walls = [r for r in verticals if band.x0 - 3 < r.at < band.x1 + 3 and r.covers(band.y0, 3) and r.covers(band.y1, 3)]
    if any(band.x0 + 5 < wall.at < band.x1 - 5 for wall in walls):
        return True
    inside = [p for p in phrases if band.y0 < p.box.cy < band.y1 and p.box.shared_width(band) > 0]
    if not inside:
        return band.height < 7 or (bool(walls) and band.height < 30)
    if any(opens_caption(p.string) or p.box.shared_width(band) < p.box.width - 3 * p.size for p in inside):
        return False
    levels = levels_of(inside)
    if not walls and all(
        any(abs(r.at - x) < 3 and abs(r.end - band.y0) < 3 for r in verticals) for x in (band.x0, band.x1)
    ):
        return False  # the frame of the table above is closed
    if len(levels) == 1:
        return band.height < (4.5 if len(inside) > 1 or walls else 3) * levels[0].size
    prose = sum(len(level.phrases) == 1 and level.box.width > 0.8 * band.width for level in levels)
    several = sum(_has_cells(level) for level in levels)
    if not walls and _is_two_columns_of_prose(levels, band):
        return False
    if walls and len(levels) <= 3:
        return True
    gaps = [
        levels[0].box.y0 - band.y0,
        band.y1 - levels[-1].box.y1,
        *(b.box.y0 - a.box.y1 for a, b in pairwise(levels)),
    ]
    compact = max(gaps) < 3.5 * levels[0].size
    return (
        compact and prose <= several // 6 and (several > 0 or (len(levels) <= 3 and band.height < 5 * levels[0].size))
    )


def _is_two_columns_of_prose(levels: list[Level], box: Box) -> bool:
    """Most lines fill one half of the box or the other, as on a page that is set in two columns."""
    phrases = [phrase for level in levels for phrase in level.phrases]
    full = [p for p in phrases if len(p.words) > 3 and 0.45 * box.width < p.box.width < 0.51 * box.width]
    return len(full) > max(5, len(phrases) / 2) and len({p.box.cx < box.cx for p in full}) == 2


def _has_cells(level: Level) -> bool:
    """Two phrases are no cells where the first is only a bullet or a section's number."""
    first = level.phrases[0]
    listed = (
        len(level.phrases) == 2
        and LIST_MARK.fullmatch(first.string)
        and level.phrases[1].box.x0 - first.box.x1 < 2 * first.size
    )
    return len(level.phrases) > 1 and not listed


def _with_verticals(box: Box, verticals: list[Rule]) -> Box:
    joined = [r for r in verticals if box.x0 - 3 < r.at < box.x1 + 3 and r.start < box.y1 + 2 and r.end > box.y0 - 2]
    inner = [rule for rule in joined if box.x0 + 5 < rule.at < box.x1 - 5]
    return box._replace(y0=min([box.y0, *(r.start for r in inner)]), y1=max([box.y1, *(r.end for r in inner)]))


def _with_open_ends(box: Box, phrases: list[Phrase], verticals: list[Rule]) -> Box:
    """Take in a header above the first rule, and rows below the last."""
    beside = [p for p in phrases if p.box.shared_width(box) > 0 and abs(p.box.cy - box.cy) < box.height / 2 + 700]
    inside = levels_of((p for p in beside if box.y0 <= p.box.cy <= box.y1), verticals)
    above = levels_of((p for p in beside if box.y0 - 80 < p.box.cy < box.y0), verticals)
    opening = next((level for level in inside if len(level.phrases) > 1), None)
    headless = opening is not None and (opening.has_values or opening.has_results)
    if not inside or headless or len(inside[0].phrases) == 1:
        box = _extended(box, above[::-1], values_only=False, labels_end=_labels_end(inside) if headless else inf)
    if len(inside) < 2 or not any(
        abs(rule.end - box.y1) < 3 and box.x0 - 3 < rule.at < box.x1 + 3 for rule in verticals
    ):
        below = levels_of((p for p in beside if p.box.cy > box.y1), verticals)
        box = _extended(box, below, values_only=True)
    return box


def _labels_end(rows: list[Level]) -> float:
    """How far to the right the rows' labels reach. Text above the rows that starts further on can only be a header."""
    labels = [p for row in rows if row.has_values for p in takewhile(lambda p: not (p.numeric or p.blank), row.phrases)]
    return max((label.box.x1 - label.size for label in labels), default=inf)


def _extended(box: Box, levels: list[Level], *, values_only: bool, labels_end: float = inf) -> Box:
    """Grow over the next levels for as long as they look like rows; a lone line between two rows may pass."""
    reach, lone = box, 0
    for at, level in enumerate(levels):
        gap = -level.box.shared_height(reach)
        fits = level.box.x0 > box.x0 - level.size and level.box.x1 < box.x1 + level.size
        if (
            gap > (1.3 if reach is box and box.height and (values_only or not at) else 1.9) * level.size
            or not fits
            or opens_caption(level.phrases[0].string)
        ):
            break
        reach = Box.around([reach, level.box])
        row = _has_cells(level) and (level.has_values or not values_only) and not _is_justified_prose(level)
        if row or (level.box.x0 > labels_end and not _ends_caption(levels[at:])):
            box, lone = reach, 0
        elif lone == 2 or level.box.width > 0.75 * box.width:
            break
        else:
            lone += 1
    return box


def _ends_caption(upwards: list[Level]) -> bool:
    level, *above = upwards[:2]
    wraps = any(opens_caption(a.phrases[0].string) and level.y - a.y < TOLERANCES.leading * level.size for a in above)
    return wraps or level.words[-1].text[-1] == "."


def _is_justified_prose(level: Level) -> bool:
    gaps = [b.box.x0 - a.box.x1 for a, b in pairwise(level.phrases)]
    headers = all(word.bold for word in level.words) or not any(p.string[0].islower() for p in level.phrases)
    few_numbers = sum(phrase.numeric for phrase in level.phrases) < len(level.phrases) / 2
    return not headers and max(gaps) < 1.3 * level.size and few_numbers


def aligned_regions(phrases: list[Phrase]) -> list[Box]:
    """Tables without rules: rows of a label and numbers, whose numbers stand under one another."""
    if sum(phrase.numeric for phrase in phrases) < 3:
        return []
    cells = [phrase for phrase in phrases if len(phrase.words) < 2 * _PROSE_WORDS and not phrase.turned]
    rows = [
        row
        for level in levels_of(cells)
        if level.has_values and (row := _row_of(level)) and not _is_justified_prose(row)
    ]
    runs: list[list[Level]] = []
    for row in rows:
        if runs and _follows(runs[-1][-1], row, phrases):
            runs[-1].append(row)
        else:
            runs.append([row])
    regions = []
    for run in runs:
        numbers = sum(phrase.numeric for row in run for phrase in row.phrases[1:])
        if len(run) >= 2 and numbers >= 3 and not _is_contents(run):
            box = Box.around([row.box for row in run])
            above = [p for p in phrases if p.box.cy < box.y0 and p.box.shared_width(box) > 0]
            headed = _extended(
                box.grown(3)._replace(x0=box.x0 - 20, x1=box.x1 + 45),
                levels_of(above)[:-9:-1],
                values_only=False,
                labels_end=_labels_end(run),
            )
            regions.append(Box.around([box, *(p.box for p in above if headed.holds(p.box))]))
    return regions


def _row_of(level: Level) -> Level | None:
    """The level without the running text of a neighbouring column of the page."""
    numbers = [at for at, phrase in enumerate(level.phrases) if phrase.numeric or phrase.blank]
    kept = [
        phrase
        for at, phrase in enumerate(level.phrases)
        if numbers[0] - 1 <= at <= numbers[-1] or len(phrase.words) < _PROSE_WORDS - 2
    ]
    return Level(kept) if len(kept) > 1 else None


def _follows(upper: Level, lower: Level, phrases: list[Phrase]) -> bool:
    aligned = any(
        a.numeric and b.numeric and a.box.shared_width(b.box) > 0 for a in upper.phrases[1:] for b in lower.phrases[1:]
    )
    between = Box(upper.box.x0, upper.box.y1, upper.box.x1, lower.box.y0)
    if not aligned or between.height > 8 * lower.size:
        return False
    parting = [phrase for phrase in phrases if between.holds(phrase.box)]
    if any(opens_caption(phrase.string) or phrase.box.width > 0.8 * between.width for phrase in parting):
        return False
    return between.height < (2.6 + 1.5 * len(levels_of(parting)) + bool(parting)) * lower.size


def _is_contents(run: list[Level]) -> bool:
    """A table of contents has one column of whole numbers, and they never fall."""
    last = [row.phrases[-1].string for row in run]
    one_column = all(sum(phrase.numeric for phrase in row.phrases[1:]) == 1 for row in run)
    return one_column and all(page.isdecimal() for page in last) and sorted(last, key=int) == last
