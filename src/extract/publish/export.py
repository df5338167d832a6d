"""The verified dataset as a file."""

import csv
import json
import tempfile
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import TextIO

from extract.domain.candidate import Kind
from extract.domain.decision import Status
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.files import draft_in, put_in_place
from extract.publish.dataset_xlsx import write_workbook
from extract.publish.spreadsheets import inert
from extract.store.parquet import write_parquet
from extract.store.releases import write_duckdb

NUMBERS = ("value", "range_end", "denominator", "page", "row", "column")
_HEADER = list(Row.model_fields)
_inert = lru_cache(4096)(inert)  # most cells repeat one of the rows above
_as_json = json.JSONEncoder(ensure_ascii=False).encode


def dataset(*, superseded: bool = False, unverified: bool = False, rejected: bool = False) -> Selection:
    """The selection of verified results in current editions, widened as asked."""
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
    _write_cells(map(_cells, rows), file)


def write_file(rows: Iterable[Row], format_: str, path: Path) -> None:
    """Write an export, replacing any earlier file only once it is complete."""
    with draft_in(path.parent) as draft:
        if format_ in TEXT_FORMATS:
            with draft.open("w", encoding="utf-8", newline="") as file:
                TEXT_FORMATS[format_](rows, file)
        else:
            _BINARY_FORMATS[format_](rows, draft)
        put_in_place(draft, path)


def write_tables(rows: Sequence[Row], stem: Path) -> None:
    """Write the rows as csv, xlsx, parquet and duckdb files named after `stem`."""
    cells = [_cells(row) for row in rows]
    with stem.with_suffix(".csv").open("w", encoding="utf-8", newline="") as file:
        _write_cells(cells, file)
    write_workbook(stem.with_suffix(".xlsx"), _HEADER, cells, NUMBERS)
    _write_parquet(rows, stem.with_suffix(".parquet"))
    write_duckdb(stem.with_suffix(".parquet"), stem.with_suffix(".duckdb"))


def _write_cells(rows: Iterable[list[str]], file: TextIO) -> None:
    csv.writer(file, lineterminator="\n").writerows(chain([_HEADER], rows))


def _cells(row: Row) -> list[str]:
    return [_cell(field) for field in row.model_dump(mode="json").values()]


def _cell(field: object) -> str:
    if field is None:
        return ""
    if isinstance(field, int):
        return str(field).lower()
    return _inert(field if isinstance(field, str) else _as_json(field))


def _write_parquet(rows: Iterable[Row], path: Path) -> None:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".jsonl") as lines:
        lines.writelines(row.model_dump_json() + "\n" for row in rows)
        lines.flush()
        write_parquet(Path(lines.name), Row.model_json_schema(mode="serialization"), path)


def _write_xlsx(rows: Iterable[Row], path: Path) -> None:
    write_workbook(path, _HEADER, map(_cells, rows), NUMBERS)


def _write_duckdb(rows: Iterable[Row], path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        parquet = Path(folder) / "dataset.parquet"
        _write_parquet(rows, parquet)
        write_duckdb(parquet, path)


TEXT_FORMATS: dict[str, Callable[[Iterable[Row], TextIO], None]] = {"jsonl": write_jsonl, "csv": write_csv}
_BINARY_FORMATS = {"parquet": _write_parquet, "xlsx": _write_xlsx, "duckdb": _write_duckdb}
FORMATS = (*TEXT_FORMATS, *_BINARY_FORMATS)
