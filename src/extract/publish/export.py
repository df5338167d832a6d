"""The verified dataset as a file."""

import csv
import json
import re
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TextIO

from extract.domain.candidate import Kind
from extract.domain.decision import Status
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.files import draft_in, put_in_place
from extract.store.parquet import write_parquet

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?%?", re.ASCII)
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def dataset(*, superseded: bool = False, unverified: bool = False, rejected: bool = False) -> Selection:
    """Results that a person has verified, in current editions; and whatever else is asked for."""
    return Selection(
        kind=Kind.RESULT,
        statuses=tuple(status for status in Status if rejected or status != Status.REJECTED),
        once_verified=not unverified,
        superseded=superseded,
        repeats=False,
    )


def write_jsonl(rows: Iterable[Row], file: TextIO) -> None:
    file.writelines(json.dumps(row.model_dump(mode="json")) + "\n" for row in rows)


def write_csv(rows: Iterable[Row], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(Row.model_fields)
    writer.writerows(map(_cell, row.model_dump(mode="json").values()) for row in rows)


TEXT_FORMATS: dict[str, Callable[[Iterable[Row], TextIO], None]] = {"jsonl": write_jsonl, "csv": write_csv}
FORMATS = (*TEXT_FORMATS, "parquet")


def write_file(rows: Iterable[Row], format_: str, path: Path) -> None:
    """An earlier export at that path is replaced only by a complete one."""
    with draft_in(path.parent) as draft:
        if format_ in TEXT_FORMATS:
            with draft.open("w", encoding="utf-8", newline="") as file:
                TEXT_FORMATS[format_](rows, file)
        else:
            _write_parquet(rows, draft)
        put_in_place(draft, path)


def inert(text: str) -> str:
    """Text that neither a spreadsheet nor a terminal will run. A signed number stays a number."""
    text = _CONTROLS.sub(" ", text)
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(text)
    return f"'{text}" if is_formula else text


def _cell(field: object) -> str:
    if field is None:
        return ""
    return inert(field if isinstance(field, str) else json.dumps(field, ensure_ascii=False))


def _write_parquet(rows: Iterable[Row], path: Path) -> None:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".jsonl") as lines:
        lines.writelines(row.model_dump_json() + "\n" for row in rows)
        lines.flush()
        write_parquet(Path(lines.name), Row.model_json_schema(mode="serialization"), path)
