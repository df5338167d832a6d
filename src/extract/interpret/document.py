"""A document's blocks become its facts, tables and readings."""

from dataclasses import dataclass, field

from extract.domain.candidate import stable_id
from extract.domain.catalogue import Catalogue
from extract.domain.extraction import Facts, Notice, Table, TableCell
from extract.interpret.facts import facts_of, opening_of
from extract.interpret.models import ModelNames
from extract.interpret.outline import Outline
from extract.interpret.reading import Reading, position_of
from extract.interpret.roles import Roles
from extract.interpret.tables import TableReader
from extract.read.blocks import Block, Contents, Grid


@dataclass
class Interpretation:
    facts: Facts
    names: ModelNames
    opening: str
    readings: list[Reading] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def interpret(contents: Contents, sha256: str, catalogue: Catalogue, known: Facts) -> Interpretation:
    names = ModelNames(catalogue)
    result = Interpretation(facts_of(contents, catalogue, names, known), names, opening_of(contents))
    outline = Outline(contents, catalogue.vocabulary)
    for number, grids in enumerate(_tables(contents.blocks)):
        first_cell = grids[0].cells[0].text.locate()
        table_id = stable_id(sha256, "table", *position_of(first_cell, number))
        roles = Roles(grids, catalogue.vocabulary)
        reader = TableReader(table_id, roles, outline, names, catalogue.vocabulary, result.facts.subjects)
        if readings := reader.readings():
            result.readings += readings
            result.tables.append(_record(reader))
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


def _record(reader: TableReader) -> Table:
    cells = []
    for cell in reader.roles.cells:
        place = cell.text.locate()
        cells.append(
            TableCell(
                row=cell.row,
                column=cell.column,
                rows=cell.rows,
                columns=cell.columns,
                text=cell.text.string,
                role=reader.roles.role_of(cell),
                page=place.page if place else None,
                bbox=place.box.rounded() if place else None,
            )
        )
    return Table(
        id=reader.id,
        page=cells[0].page,
        caption=reader.caption.text.string if reader.caption else "",
        section=" > ".join(reader.around.headings),
        cells=tuple(cells),
    )
