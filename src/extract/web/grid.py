"""A table as it was understood, laid out for HTML with its values in their cells."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from extract.domain.extraction import Table
from extract.domain.value import Value

Place = tuple[int, int]


class ShownCell(NamedTuple):
    text: str = ""
    role: str = "body"
    rows: int = 1
    columns: int = 1
    values: Sequence[Value] = ()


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


def grid_of(table: Table, values: Sequence[Value]) -> tuple[list[list[ShownCell]], list[Value]]:
    """The rows, and the values that stand in no cell, as after a newer reading."""
    placed: defaultdict[object, list[Value]] = defaultdict(list)
    for value in values:
        latest = value.reading or value.candidate
        placed[latest.row, latest.column].append(value)
    slots = {
        (cell.row, cell.column): ShownCell(
            cell.text, cell.role, cell.rows, cell.columns, placed.pop((cell.row, cell.column), ())
        )
        for cell in table.cells
    }
    return laid_out(slots), [value for rest in placed.values() for value in rest]
