"""The rows of a filled worksheet that ask for something."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from extract.domain.names import name_key
from extract.worksheets.columns import COLUMNS, ID_PREFIX, TO_FILL
from extract.worksheets.table import HEAD, SheetCell, SheetRow, SheetTab, WorksheetError

_NAMES = {name_key(name): name for name in COLUMNS}
_NEEDED = ("id", "decision", "seen")


@dataclass(frozen=True)
class FilledRow:
    row: int
    cells: Mapping[str, SheetCell]
    """By column; without the columns that were deleted."""

    def text(self, column: str) -> str:
        return self.cells.get(column, SheetCell()).text

    @property
    def id(self) -> str:
        return self.text("id").lower().removeprefix(ID_PREFIX)

    @property
    def filled(self) -> dict[str, str]:
        return {name: self.text(name) for name in TO_FILL if self.text(name)}


@dataclass(frozen=True)
class Worksheet:
    entries: list[FilledRow]
    only_noted: int
    """Rows with a note and nothing else, which no decision will keep."""
    other_columns: list[str]


def worksheet_in(tables: Sequence[SheetTab]) -> Worksheet:
    table, header = _only_tab(tables)
    columns = _columns(header)
    entries = [
        FilledRow(line.number, {name: line.at(at) for name, at in columns.items()}) for line in table.below(header)
    ]
    return Worksheet(
        entries=[entry for entry in entries if set(entry.filled) - {"note"}],
        only_noted=sum(set(entry.filled) == {"note"} for entry in entries),
        other_columns=[text for text in header.texts if text and name_key(text) not in _NAMES],
    )


def _only_tab(tables: Sequence[SheetTab]) -> tuple[SheetTab, SheetRow]:
    found = [(table, header) for table in tables if (header := next(filter(_is_header, table.lines[:HEAD]), None))]
    if not found:
        raise WorksheetError(
            "No row names the columns id, decision and seen. Start from `worksheet export`; "
            "for a sheet of your own making, use `worksheet compare`."
        )
    if len(found) > 1:
        names = ", ".join(table.name for table, _ in found)
        raise WorksheetError(f"Several tabs are worksheets: {names}. Choose one with --tab.")
    return found[0]


def _is_header(line: SheetRow) -> bool:
    return len(set(_NEEDED) & set(map(name_key, line.texts))) > 1


def _columns(header: SheetRow) -> dict[str, int]:
    columns: dict[str, int] = {}
    for at, text in enumerate(header.texts):
        if (name := _NAMES.get(name_key(text))) and columns.setdefault(name, at) != at:
            raise WorksheetError(f'Row {header.number} has two columns "{name}". Rename or delete one.')
    if missing := [name for name in _NEEDED if name not in columns]:
        raise WorksheetError(f'Row {header.number} lacks the column "{missing[0]}". Put it back, or export again.')
    return columns
