"""What one row of a worksheet asks for."""

import re
from enum import StrEnum
from typing import TypeVar

from extract.domain.candidate import Candidate
from extract.domain.decision import Action
from extract.domain.names import name_key
from extract.review.decisions.request import Edits
from extract.worksheets.columns import ACTIONS, CHOICES, EDITS, names_of
from extract.worksheets.filled_rows import FilledRow
from extract.worksheets.numbers import correction, is_date, may_be_altered, unbracketed
from extract.worksheets.table import WorksheetError

Choice = TypeVar("Choice", bound=StrEnum)

_PAST = {"approved": "approve", "rejected": "reject", "disputed": "dispute"}
_WORD = re.compile("[A-Za-z]{2}")


def action_of(entry: FilledRow) -> Action:
    """Words such as "ok", "x" and "yes" mean different things to different people, and are refused."""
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
    """A fix typed over the reading, or a column sorted on its own, would approve what the reviewer did not see."""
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
    """A character outside ASCII may have been lost to an encoding, and spacing to anything."""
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
