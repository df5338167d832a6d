"""The rows of a filled worksheet, and the decision and fixes that each asks for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from extract.domain.candidate import Candidate
from extract.domain.decision import Action
from extract.domain.names import name_key
from extract.review.decisions.request import Edits
from extract.worksheets.altered_numbers import correction, is_date, may_be_altered, unbracketed
from extract.worksheets.cells import HEAD, SheetCell, SheetRow, SheetTab, WorksheetError
from extract.worksheets.columns import ACTIONS, CHOICES, COLUMNS, EDITS, ID_PREFIX, TO_FILL, names_of

Choice = TypeVar("Choice", bound=StrEnum)

_PAST = {"approved": "approve", "rejected": "reject", "disputed": "dispute"}
_WORD = re.compile("[A-Za-z]{2}")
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


def action_of(entry: FilledRow) -> Action:
    """The action in a row's `decision`. Ambiguous words such as "ok", "x" and "yes" are refused."""
    if not entry.text("decision"):
        name, text = next(each for each in entry.filled.items() if each[0] != "note")
        raise WorksheetError(f'{name} is "{text}", but decision is empty. Write approve or correct, or empty {name}.')
    return _chosen(entry, "decision", ACTIONS)


def edits_of(entry: FilledRow, candidate: Candidate) -> Edits:
    fields: dict[str, object] = {}
    for field in EDITS:
        if entry.text(column := f"new_{field}"):
            fields[field] = _edit(entry, column, candidate)
    return Edits.model_validate(fields)


def check_untouched(entry: FilledRow, candidate: Candidate) -> None:
    """Refuse a row whose reading was typed over or sorted apart: it would approve what the reviewer did not see."""
    if (cell := entry.cells.get("printed")) and not (
        _alike(unbracketed(cell.text), candidate.printed) or may_be_altered(cell, candidate)
    ):
        raise _overwritten("printed", cell.text, candidate.printed, "new_value")
    for name, text in names_of(candidate).items():
        cell = entry.cells.get(name)
        if cell and (_WORD.search(text) or not text) and not _alike(cell.text.lower(), text.lower()):
            raise _overwritten(name, cell.text, text, f"new_{name}" if name in EDITS else "new_category")


def _edit(entry: FilledRow, column: str, candidate: Candidate) -> str | None:
    cell = entry.cells[column]
    if column == "new_value":
        return correction(cell, candidate)
    if column in CHOICES:
        return _chosen(entry, column, CHOICES[column])
    if cell.kind in ("number", "date") or is_date(cell) or not re.search(r"[^\W\d]|^\[", cell.text):
        raise WorksheetError(f'{column} "{cell.text}" looks like a number or a date. Type it in square brackets.')
    if cell.text.startswith(("=", "#")):
        raise WorksheetError(f'{column} "{cell.text}" is a formula or its error. Type the name itself.')
    return unbracketed(cell.text) or (None if column in ("new_model", "new_evaluation") else "")


def _chosen(entry: FilledRow, column: str, choices: tuple[Choice, ...]) -> Choice:
    key = name_key(entry.text(column))
    for choice in choices:
        if name_key(choice) == _PAST.get(key, key) and "?" not in entry.text(column):
            return choice
    raise WorksheetError(f'{column} is "{entry.text(column)}". Write one of {", ".join(choices)}, or leave it empty.')


def _alike(text: str, written: str) -> bool:
    """Whether a cell still holds what was written, but for spacing and characters lost to an encoding."""
    text, written = (re.sub(r"[\s'\x00-\x1f\x7f-\x9f]", "", each) for each in (text, written))
    if text == written or written.isascii():
        return text == written
    kept = re.compile(r"[^0-9A-Za-z.%]")
    return kept.sub("", text) == kept.sub("", written) or (
        len(text) == len(written)
        and all(one == other or not other.isascii() for one, other in zip(text, written, strict=True))
    )


def _overwritten(column: str, text: str, written: str, instead: str) -> WorksheetError:
    return WorksheetError(
        f'{column} is "{text}", but this id\'s is "{written}". Put that back, and any fix in {instead}. '
        "If only some columns were sorted, undo that."
    )
