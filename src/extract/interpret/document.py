"""A document's blocks become its facts, tables and readings."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from extract.domain.candidate import stable_id
from extract.domain.catalogue import Catalogue
from extract.domain.extraction import Facts, Notice, NoticeKind, Table, TableCell
from extract.interpret.charts import chart_task
from extract.interpret.facts import facts_of, opening_of
from extract.interpret.models import ModelNames
from extract.interpret.outline import Outline
from extract.interpret.prose import ProseReader
from extract.interpret.reading import Reading, position_of
from extract.interpret.roles import Roles
from extract.interpret.sentences import Prose
from extract.interpret.tables import TableReader
from extract.read.blocks import Block, Contents, Figure, Footnote, Grid, Paragraph

_WORDY = 5  # words from which a cell is read as a sentence


@dataclass
class Interpretation:
    facts: Facts
    names: ModelNames
    opening: str
    readings: list[Reading] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def interpret(contents: Contents, sha256: str, catalogue: Catalogue, known: Facts) -> Interpretation:
    names, vocabulary = ModelNames(catalogue), catalogue.vocabulary
    result = Interpretation(facts_of(contents, catalogue, names, known), names, opening_of(contents))
    outline, subjects = Outline(contents, vocabulary), result.facts.subjects
    tables = {}
    for number, grids in enumerate(_tables(contents.blocks)):
        table_id = stable_id(sha256, "table", *position_of(grids[0].cells[0].text.locate(), number))
        tables[grids[0]] = TableReader(table_id, Roles(grids, vocabulary), outline, names, vocabulary, subjects)
    # Tables first: the models that they name are then known in sentences.
    in_tables = {grid: table.readings() for grid, table in tables.items()}
    names.learn(
        {
            reading.model
            for readings in in_tables.values()
            for reading in readings
            if reading.model and not reading.flags
        }
    )
    prose = ProseReader(names, vocabulary, subjects)
    for number, block in enumerate(contents.blocks):
        readings = in_tables.get(block, []) if isinstance(block, Grid) else []
        if isinstance(block, Grid) and block in tables:
            readings += [each for cell in _wordy_cells(tables[block], number) for each in prose.readings(cell)]
            _note(result, tables[block], readings)
        if isinstance(block, Grid | Figure) and not readings:
            readings += filter(None, [chart_task(block, number, outline, vocabulary)])
        if running := _prose_of(block, number, outline):
            readings += prose.readings(running)
        result.readings += readings
    return result


def _tables(blocks: list[Block]) -> list[list[Grid]]:
    """Each table's grids, one for each page that it runs over."""
    tables: list[list[Grid]] = []
    for grid in (block for block in blocks if isinstance(block, Grid) and block.cells):
        if grid.continues and tables:
            tables[-1].append(grid)
        else:
            tables.append([grid])
    return tables


def _prose_of(block: Block, number: int, outline: Outline) -> Prose | None:
    if isinstance(block, Footnote | Paragraph):
        return Prose(block.text, outline.around_text(block), number, boxed=isinstance(block, Paragraph) and block.boxed)
    if isinstance(block, Grid | Figure) and block.caption:
        return Prose(block.caption.text, outline.around(block, block.caption), number, start=block.caption.start)
    return None


def _wordy_cells(table: TableReader, number: int) -> Iterator[Prose]:
    """Cells of sentences, in a column that is headed by a model or by "results"."""
    roles = table.roles
    for at, cell in enumerate(roles.cells):
        title, stub = roles.title(cell.column), roles.at(cell.row, 0)
        models = [mention.name for mention in table.names.mentions(title) if mention.versioned]
        wordy = (
            cell.row >= roles.header_rows and cell.column and len(cell.text.words) >= _WORDY and not roles.entries(cell)
        )
        if (
            wordy
            and (models or table.vocabulary.result_words.search(title))
            and not table.vocabulary.evaluation_headers.make_up(title)
        ):
            around = replace(
                table.around, headings=(*table.around.headings, *([stub.text.string] if stub else [])), nearby=()
            )
            yield Prose(
                cell.text,
                around,
                number * len(roles.cells) + at,
                owner=next(iter(models), None),
                cell=(table.id, cell.row, cell.column),
            )


def _note(result: Interpretation, table: TableReader, readings: list[Reading]) -> None:
    """Keep a table that gave results; say so of one that looks as if it should have."""
    place = table.roles.grids[0].place
    if readings:
        result.tables.append(_record(table))
    elif table.is_puzzling():
        name = f"Table {table.caption.number}" if table.caption else "a table"
        message = f"{name} holds numbers, but none was understood as a result"
        page, box = (place.page, place.box.rounded()) if place else (None, None)
        result.notices.append(Notice(kind=NoticeKind.TABLE_NOT_UNDERSTOOD, message=message, page=page, bbox=box))


def _record(table: TableReader) -> Table:
    cells = []
    for cell in table.roles.cells:
        place = cell.text.locate()
        cells.append(
            TableCell(
                row=cell.row,
                column=cell.column,
                rows=cell.rows,
                columns=cell.columns,
                text=cell.text.string,
                role=table.roles.role_of(cell),
                page=place.page if place else None,
                bbox=place.box.rounded() if place else None,
            )
        )
    caption = table.caption.text.string if table.caption else ""
    return Table(
        id=table.id, page=cells[0].page, caption=caption, section=" > ".join(table.around.headings), cells=tuple(cells)
    )
