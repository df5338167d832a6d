"""The columns of a worksheet, and writing the queue as one."""

from collections.abc import Iterable
from pathlib import Path

from extract.domain.candidate import Candidate, Kind
from extract.domain.decision import Action
from extract.domain.digest import digest
from extract.domain.quantity import Direction, Unit
from extract.domain.value import Row
from extract.publish.spreadsheets import format_of, write_sheet
from extract.worksheets.altered_numbers import bracketed

ID_PREFIX = "id-"
"""Keeps a spreadsheet from taking an id such as 12e45 for a number."""
SEEN_PREFIX = "seen-"
EDITS = ("value", "unit", "direction", "model", "evaluation", "baseline", "metric", "category")
TO_FILL = ("decision", "new_value", "note", *(f"new_{field}" for field in EDITS[1:]))
COLUMNS = (
    *("id", "document", "page", "model", "evaluation", "labels", "printed", "unit", "check"),
    *TO_FILL,
    *("status", "direction", "baseline", "section", "context", "seen"),
)
ACTIONS = (Action.APPROVE, Action.REJECT, Action.DISPUTE, Action.CORRECT)
CHOICES = {"decision": ACTIONS, "new_unit": tuple(Unit), "new_direction": tuple(Direction)}


def write_worksheet(rows: Iterable[Row], path: Path) -> None:
    cells = (cells_of(row, format_of(path)) for row in rows)
    write_sheet(path, COLUMNS, ([each.get(name, "") for name in COLUMNS] for each in cells), CHOICES)


def cells_of(row: Row, format_: str) -> dict[str, str]:
    return names_of(row) | {
        "id": ID_PREFIX + row.id,
        "document": row.document,
        "page": str(row.page or ""),
        "printed": bracketed(row.printed) if format_ == "csv" else row.printed,
        "check": " ".join(_advice(row)),
        "status": row.status,
        "section": row.section,
        "context": row.context,
        "seen": seen_mark(row, row.decision),
    }


def names_of(candidate: Candidate) -> dict[str, str]:
    """The cells that say what a value means."""
    return {
        "model": candidate.model or "",
        "evaluation": candidate.evaluation or candidate.evaluation_label or "",
        "labels": " / ".join(candidate.labels),
        "unit": candidate.unit or "",
        "direction": candidate.direction or "",
        "baseline": candidate.baseline or "",
    }


def seen_mark(candidate: Candidate, last_decision: str | None) -> str:
    """The `seen` cell: a hash that changes with any decision on the value, or any visible change in its reading."""
    shown = [candidate.id, candidate.printed, names_of(candidate), sorted(candidate.flags), last_decision]
    return SEEN_PREFIX + digest(shown)[:12]


def _advice(row: Row) -> list[str]:
    task = [] if row.kind == Kind.RESULT else [f"This is a task ({row.kind}): approve it or reject it."]
    unknown = [f"The catalogue lacks this {name}." for name in row.new_names]
    changed = ["The edition before had another number."] if row.change == "changed" else []
    return [*task, *(flag.advice for flag in row.flags), *unknown, *changed]
