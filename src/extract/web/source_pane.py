"""The left half of a screen: the edition, with the values marked in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from extract.domain.candidate import Candidate, Kind
from extract.domain.errors import CardledgerError
from extract.domain.geometry import Box
from extract.domain.value import Value
from extract.read.blocks import Block, Cell, Figure, Grid, Heading
from extract.read.previews import Previews
from extract.web.grid import ShownCell, laid_out


@dataclass(frozen=True)
class ShownPicture:
    number: int
    """Of its block."""
    width: float
    height: float
    bars: list[tuple[Box, Value]]


@dataclass(frozen=True)
class MarkedPassage:
    """A block of an HTML or Markdown document, as plain text."""

    text: str = ""
    is_heading: bool = False
    values: Sequence[Value] = ()
    rows: Sequence[Sequence[ShownCell]] = ()
    picture: ShownPicture | None = None
    address: str = ""
    """For a chart that is left to the reviewer, where the document says that its picture is."""

    @property
    def has_values(self) -> bool:
        return bool(self.values or (self.picture and self.picture.bars)) or any(
            slot.values for row in self.rows for slot in row
        )


@dataclass(frozen=True)
class SourcePane:
    sha256: str
    sizes: list[tuple[float, float]] = field(default_factory=list)
    passages: list[MarkedPassage] = field(default_factory=list)
    fault: str | None = None


def source_of(previews: Previews, sha256: str, pages: int | None, values: Sequence[Value]) -> SourcePane:
    try:
        if pages:
            return SourcePane(sha256, sizes=previews.sizes(sha256))
        return SourcePane(sha256, passages=_passages(previews, sha256, values))
    except CardledgerError as error:
        return SourcePane(sha256, fault=str(error))


def _passages(previews: Previews, sha256: str, values: Sequence[Value]) -> list[MarkedPassage]:
    """Without boxes, a table is known by its cells and a sentence by its words. A chart is shown as its picture."""
    blocks = previews.blocks(sha256)
    grids = (block for block in blocks if isinstance(block, Grid))
    table = max(grids, key=lambda grid: sum(len(_in_cell(cell, values)) for cell in grid.cells), default=None)
    sentences = [value for value in values if not value.candidate.table and value.candidate.context]
    charts = [value for value in values if value.candidate.kind == Kind.CHART]
    passages, heading = [], ""
    for number, block in enumerate(blocks):
        passage = _passage(block, values if block is table else (), sentences)
        heading = passage.text if passage.is_heading else heading
        if tasks := [each for each in charts if _is_chart(block, passage.text, heading, each.candidate)]:
            source = block.source if isinstance(block, Figure) and not block.source.startswith("data:") else ""
            passage = replace(passage, text=passage.text or "A chart", values=tasks, address=source)
        if isinstance(block, Figure) and (block.picture or block.panels) and (shown := previews.figure(sha256, number)):
            cells = table.cells if table and table in block.panels else []
            bars = [(cell.bar, value) for cell in cells if cell.bar for value in _in_cell(cell, values)]
            passage = replace(passage, picture=ShownPicture(number, shown.width, shown.height, bars))
        if not (isinstance(block, Grid) and block.chart):
            passages.append(passage)
    return passages


def _is_chart(block: Block, text: str, heading: str, task: Candidate) -> bool:
    """A figure is known by its caption; one without, by its alternative text and its heading."""
    if not isinstance(block, Grid | Figure):
        return False
    return text == task.context if task.context else (text or "Chart") == task.printed and heading in task.section


def _passage(block: Block, in_table: Sequence[Value], sentences: Sequence[Value]) -> MarkedPassage:
    if isinstance(block, Grid | Figure):
        text = block.caption.text.string if block.caption else block.labels.string if isinstance(block, Figure) else ""
    else:
        text = block.text.string
    cells = block.cells if isinstance(block, Grid) else []
    return MarkedPassage(
        text=text,
        is_heading=isinstance(block, Heading),
        values=[value for value in sentences if value.candidate.context in text],
        rows=laid_out({(cell.row, cell.column): _slot(cell, in_table) for cell in cells}),
    )


def _slot(cell: Cell, values: Sequence[Value]) -> ShownCell:
    return ShownCell(cell.text.string, rows=cell.rows, columns=cell.columns, values=_in_cell(cell, values))


def _in_cell(cell: Cell, values: Sequence[Value]) -> list[Value]:
    here = (value for value in values if (value.candidate.row, value.candidate.column) == (cell.row, cell.column))
    return [value for value in here if (value.reading or value.candidate).printed in cell.text.string]
