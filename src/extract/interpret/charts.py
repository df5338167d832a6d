"""A chart that shows results, and that was not wholly read as grids, becomes a task for a person."""

from collections.abc import Mapping

from extract.domain.candidate import Given, Kind, Origin
from extract.domain.vocabulary import Vocabulary
from extract.interpret.reading import Reading, Surroundings, position_of
from extract.interpret.scope import Scope
from extract.read.blocks import Block, Figure, Grid


def chart_task(
    block: Figure | Grid, number: int, scope: Scope, readings: Mapping[Block, list[Reading]]
) -> Reading | None:
    """A grid counts where it is captioned as a figure, as a heat map is. `readings` are those of each grid."""
    reason = _left_because(block, readings)
    if not reason:
        return None
    around = scope.outline.around(block, block.caption)
    labels = block.labels.string if isinstance(block, Figure) else ""
    if not _shows_results(block, around, labels, scope.vocabulary):
        return None
    caption = block.caption.text.string if block.caption else ""
    return Reading(
        origin=Origin.FIGURE,
        kind=Kind.CHART,
        given=Given.FIGURE,
        printed=caption or (labels if block.place is None else "") or "Chart",
        place=block.place,
        position=(*position_of(block.place, number), Kind.CHART),
        around=around,
        context=caption,
        remark=reason,
    )


def _left_because(block: Figure | Grid, readings: Mapping[Block, list[Reading]]) -> str | None:
    """None if the block leaves nothing to do. A chart's panels are answered for by their figure."""
    if isinstance(block, Grid):
        return None if block.chart else "its numbers were not understood as results"
    if not block.panels:
        return block.unread or "its picture is not in the document"
    understood = all(readings.get(panel) for panel in block.panels)
    return block.unread or (None if understood else "its bars were read, but not understood as results")


def _shows_results(block: Figure | Grid, around: Surroundings, labels: str, words: Vocabulary) -> bool:
    def speaks_of_results(text: str) -> bool:
        return any(phrases.search(text) for phrases in (words.measures, words.result_words, words.result_verbs))

    title = around.caption.partition(". ")[0]
    if isinstance(block, Grid):
        return (
            bool(block.caption and block.caption.kind == "figure")
            and not words.not_charts.search(title)
            and _is_numeric(block)
        )
    if words.not_charts.search(title) and not speaks_of_results(title):
        return False
    if block.plotted or block.panels:
        return True
    if block.caption:
        return block.picture or labels.count("%") > 1 or speaks_of_results(f"{around.caption} {labels}")
    if block.place is None:
        return speaks_of_results(labels) or "chart" in labels.lower()
    return block.picture and block.place.page > 1 and any(map(speaks_of_results, (*around.nearby, *around.headings)))


def _is_numeric(grid: Grid) -> bool:
    return sum(cell.text.string[0].isdigit() for cell in grid.cells) > len(grid.cells) / 2
