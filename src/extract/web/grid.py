"""A table as it was understood, laid out for HTML with its values in their cells."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from extract.domain.catalogue import Catalogue
from extract.domain.extraction import Table, TableCell
from extract.domain.geometry import Box
from extract.domain.value import Value
from extract.web.headers import Meanings

Place = tuple[int, int]


class ShownCell(NamedTuple):
    text: str = ""
    role: str = "body"
    rows: int = 1
    columns: int = 1
    values: Sequence[Value] = ()
    note: str | None = None
    """Why a number that stands in it is not offered here."""
    understood: Sequence[tuple[str, str]] = ()
    """For a header: what it gives its values, such as the model, and as what. That is empty if it is as printed."""
    heading: str = ""
    """For a cell of the body: the headers above it, for a grid that is too wide to show them there."""


def laid_out(slots: dict[Place, ShownCell]) -> list[list[ShownCell]]:
    """Row by row, with an empty slot wherever no cell stands or reaches: HTML would close the gap."""
    covered = {
        (row + down, column + across)
        for (row, column), slot in slots.items()
        for down in range(slot.rows)
        for across in range(slot.columns)
    }
    height, width = (max((place[axis] + 1 for place in covered), default=0) for axis in (0, 1))
    places = ([(row, column) for column in range(width)] for row in range(height))
    return [
        [slots.get(place, ShownCell()) for place in row if place in slots or place not in covered] for row in places
    ]


def head_of(rows: Sequence[Sequence[ShownCell]]) -> int:
    """How many rows at the top hold only headers, none of which reaches further down."""
    count = len(list(takewhile(lambda row: all(each.role == "header" or not each.text for each in row), rows)))
    return count if all(at + each.rows <= count for at, row in enumerate(rows[:count]) for each in row) else 0


def _note(cell: TableCell, values: Sequence[Value]) -> str | None:
    is_repeat = cell.bar and not values
    return cell.excluded or ("a table or a sentence gives it too, and it is reviewed there" if is_repeat else None)


def bars_of(table: Table, values: Sequence[Value]) -> dict[str, Box]:
    """By a value's id, the bar that it gives the length of. Empty unless the table is a chart's."""
    bars = {(cell.row, cell.column): cell.bar for cell in table.cells if cell.bar}
    places = {value.id: (value.reading.row, value.reading.column) for value in values if value.reading}
    return {id_: bar for id_, (row, column) in places.items() if (bar := bars.get((row or 0, column or 0)))}


def grid_of(table: Table, values: Sequence[Value], catalogue: Catalogue) -> tuple[list[list[ShownCell]], list[Value]]:
    """The rows, and the values that stand in no cell, as after a newer reading."""
    placed: defaultdict[object, list[Value]] = defaultdict(list)
    for value in values:
        latest = value.reading or value.candidate
        placed[latest.row, latest.column].append(value)
    meanings = Meanings(table, values, catalogue)
    slots = {
        (cell.row, cell.column): ShownCell(
            text=cell.text,
            role=cell.role,
            rows=cell.rows,
            columns=cell.columns,
            values=(own := placed.pop((cell.row, cell.column), ())),
            note=_note(cell, own),
            understood=meanings.of(cell),
            heading=meanings.above(cell),
        )
        for cell in table.cells
    }
    return laid_out(slots), [value for rest in placed.values() for value in rest]
