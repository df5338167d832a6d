"""The head of a table: its tiers, and which columns each of its cells stands over."""

from collections.abc import Sequence

from extract.read.grids.columns import Columns
from extract.read.grids.header_spans import Tier
from extract.read.grids.phrases import Level, Phrase
from extract.read.grids.stacks import Stack, ruled_between
from extract.read.sheet import Rule


def head_stacks(levels: list[Level], columns: Columns, rules: Sequence[Rule], *, tagged: bool) -> list[Stack]:
    """The head's cells, with their rows counted in tiers."""
    if not levels:
        return []
    for level in levels:
        if not tagged:
            columns.split(level, surely=level is not levels[-1])
        columns.place(level)
    for at in reversed(range(len(levels))):
        below = [phrase for level in levels[at + 1 :] for phrase in level.phrases]
        tier = Tier(levels[at], below, columns, rules)
        for phrase in levels[at].phrases:
            tier.span(phrase, levels[at].phrases if tagged else _neighbours(phrase, levels[: at + 1], below, rules))
    stacks: list[Stack] = []
    for level in levels:
        for phrase in level.phrases:
            above = [stack for stack in stacks if stack.overlaps(phrase)]
            if above and not tagged and _wraps(above[-1], phrase, rules):
                above[-1].phrases.append(phrase)
            else:
                row = max((stack.top for stack in above), default=-1) + 1
                stacks.append(Stack([phrase], row, row))
    _fill_tiers(stacks, rules)
    _doubt_half_divided(stacks, columns)
    return stacks


def _doubt_half_divided(stacks: list[Stack], columns: Columns) -> None:
    """Doubt a header with headers under only some of its columns of numbers: it may be two that ran together."""
    for stack in stacks:
        lower = [other for other in stacks if other.top > stack.top and other.overlaps(stack)]
        own = (at for at in range(stack.first, stack.last + 1) if columns.numeric[at])
        if lower and not all(any(other.first <= at <= other.last for other in lower) for at in own):
            stack.phrases[0].doubt()


def _wraps(stack: Stack, phrase: Phrase, rules: Sequence[Rule]) -> bool:
    upper = stack.phrases[-1]
    same_columns = (stack.first, stack.last) == (phrase.first, phrase.last)
    return same_columns and not ruled_between(rules, upper.box.cy, phrase.box.cy, phrase.box.cx)


def _fill_tiers(stacks: list[Stack], rules: Sequence[Rule]) -> None:
    """A cell with nothing under it reaches down to the body, from below any rule that closes an empty cell."""
    last_tier = max(stack.top for stack in stacks)
    lowest = [stack for stack in stacks if not any(other.top > stack.top and other.overlaps(stack) for other in stacks)]
    for stack in lowest:
        closed = [o for o in stacks if o.top < last_tier and ruled_between(rules, o.box.cy, stack.box.cy, stack.box.cx)]
        stack.top, stack.bottom = max([stack.top, *(other.top + 1 for other in closed)]), last_tier


def _neighbours(phrase: Phrase, above: list[Level], below: list[Phrase], rules: Sequence[Rule]) -> list[Phrase]:
    """Those that it cannot span: whatever stands beside it, or beside the line that it continues."""
    own = [
        level
        for level in above
        for other in level.phrases
        if other.first <= phrase.last
        and phrase.first <= other.last
        and not ruled_between(rules, other.box.cy, phrase.box.cy, phrase.box.cx)
    ]
    others = [*(other for level in above for other in level.phrases), *below]
    overlapping = [other for other in others if other.box.shared_height(phrase.box) > 0.05 * other.size]
    return overlapping + [other for level in own for other in level.phrases]
