"""A document's blocks become its facts, tables and readings."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from extract.domain import extraction
from extract.domain.candidate import stable_id
from extract.domain.catalogue import Catalogue
from extract.domain.extraction import Facts, Notice, NoticeKind
from extract.interpret.charts import chart_task
from extract.interpret.facts import facts_of, opening_of
from extract.interpret.known_words import KnownWords
from extract.interpret.model_names import ModelNames
from extract.interpret.outline import Outline
from extract.interpret.prose.reader import ProseReader
from extract.interpret.prose.sentences import Prose
from extract.interpret.reading import Reading, position_of
from extract.interpret.scope import Scope
from extract.interpret.tables.reader import TableReader
from extract.interpret.tables.table import NOT_UNDERSTOOD, TableInContext
from extract.read.blocks import Block, Cell, Contents, Figure, Footnote, Grid, Heading, Paragraph

_QUOTED = 60  # characters
_WORDY = 5  # words from which a cell is read as a sentence


@dataclass
class Interpretation:
    facts: Facts
    names: ModelNames
    opening: str
    headings: str
    readings: list[Reading] = field(default_factory=list)
    tables: list[extraction.Table] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def interpret(contents: Contents, sha256: str, catalogue: Catalogue, known: Facts) -> Interpretation:
    names = ModelNames(catalogue)
    headings = " ".join(block.text.string for block in contents.blocks if isinstance(block, Heading))
    result = Interpretation(facts_of(contents, catalogue, names, known), names, opening_of(contents), headings)
    scope = Scope(
        Outline(contents, catalogue.vocabulary, names),
        names,
        catalogue.vocabulary,
        result.facts.subjects,
        KnownWords(contents, catalogue, names),
    )
    tables: dict[Block, TableInContext] = {
        table.roles.grids[0]: table for table in _tables(contents.blocks, sha256, scope)
    }
    readers = {grid: TableReader(table) for grid, table in tables.items()}
    in_tables = {grid: reader.readings() for grid, reader in readers.items()}
    # Tables come first, so that the models that they name are known in sentences.
    stated = (each for its in in_tables.values() for each in its if each.model_basis and each.model_basis.stated)
    tabled = dict.fromkeys(each.model for each in stated if each.model and not each.failed)
    names.learn(tabled)
    prose = ProseReader(scope, tabled)
    for number, block in enumerate(contents.blocks):
        readings = in_tables.get(block, [])
        if table := tables.get(block):
            readings += [reading for cell in _wordy_cells(table, number) for reading in prose.readings(cell)]
            _note(result, table, readings, readers[block].excluded)
        if isinstance(block, Grid | Figure) and not readings:
            readings += filter(None, [chart_task(block, number, scope, in_tables)])
        if running := _prose_of(block, number, scope.outline):
            readings += prose.readings(running)
        result.readings += readings
    return result


def _tables(blocks: list[Block], sha256: str, scope: Scope) -> Iterator[TableInContext]:
    """A table has one grid for each page that it runs over."""
    runs: list[list[Grid]] = []
    for grid in (block for block in blocks if isinstance(block, Grid) and block.cells):
        if grid.continues and runs:
            runs[-1].append(grid)
        else:
            runs.append([grid])
    for number, grids in enumerate(runs):
        first = next((cell for cell in grids[0].cells if cell.bar), grids[0].cells[0])  # panels share their headers
        yield TableInContext(stable_id(sha256, "table", *position_of(first.text.locate(), number)), grids, scope)


def _prose_of(block: Block, number: int, outline: Outline) -> Prose | None:
    if isinstance(block, Footnote | Paragraph):
        return Prose(block.text, outline.around_text(block), number, boxed=isinstance(block, Paragraph) and block.boxed)
    if isinstance(block, Grid | Figure) and block.caption and not (isinstance(block, Grid) and block.chart):
        return Prose(block.caption.text, outline.around(block, block.caption), number, start=block.caption.start)
    return None


def _wordy_cells(table: TableInContext, number: int) -> Iterator[Prose]:
    """Cells of sentences, in a column that is headed by a model or by "results"."""
    roles, words = table.roles, table.scope.vocabulary
    for cell in roles.cells:
        if cell.row < roles.header_rows or not cell.column or len(cell.text.words) < _WORDY or roles.results(cell):
            continue
        title, stub = roles.title(cell.column), roles.at(cell.row, 0)
        owner = next(iter(table.scope.names.named_in(title)), None)
        if owner or (words.result_words.search(title) and not words.evaluation_headers.make_up(title)):
            headings = (*table.around.headings, stub.text.string) if stub else table.around.headings
            around = replace(table.around, headings=headings, nearby=())
            yield Prose(cell.text, around, number, owner=owner, cell=(table.id, cell.row, cell.column))


def _note(result: Interpretation, table: TableInContext, readings: list[Reading], excluded: dict[Cell, str]) -> None:
    """Keeps a table that gave results, and leaves a notice wherever numbers were not understood."""
    if readings:
        result.tables.append(record := table.record({(each.row, each.column) for each in readings}, excluded))
        missed = [cell.text[:_QUOTED] for cell in record.cells if cell.excluded == NOT_UNDERSTOOD]
        trouble = f"has numbers that were not understood, such as “{missed[0]}”" if missed else ""
    else:
        trouble = "holds numbers, but none was understood as a result" if table.is_puzzling() else ""
    if trouble:
        name = f"Table {table.caption.number}" if table.caption and table.caption.number else "a table"
        place = table.roles.grids[0].place
        page, box = (place.page, place.box.rounded()) if place else (None, None)
        message = f"{name} {trouble}"
        result.notices.append(Notice(kind=NoticeKind.TABLE_NOT_UNDERSTOOD, message=message, page=page, bbox=box))
