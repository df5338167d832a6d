"""The verified dataset as a file."""

import csv
import json
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from io import StringIO
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from extract.domain.candidate import Kind
from extract.domain.decision import Status
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.files import draft_in, put_in_place
from extract.publish.dataset_xlsx import sheet_rows, write_workbook
from extract.publish.parts import Parts
from extract.publish.spreadsheets import inert
from extract.store.parquet import write_parquet
from extract.store.releases import write_duckdb

NUMBERS = ("value", "range_end", "denominator", "page", "row", "column")
_ADDED = ("series", "basis", "imported")  # last, so that the columns of the first release keep their places
COLUMNS = [*(name for name in Row.model_fields if name not in _ADDED), *_ADDED]
_NUMBER_COLUMNS = frozenset(map(COLUMNS.index, NUMBERS))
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


def row_schema() -> dict[str, Any]:
    """The JSON Schema of an exported value, with its fields in the order of the columns."""
    schema = Row.model_json_schema(mode="serialization")
    return schema | {"properties": {name: schema["properties"][name] for name in COLUMNS}}


def write_jsonl(rows: Iterable[Row], file: TextIO) -> None:
    file.writelines(json.dumps(row.model_dump(mode="json")) + "\n" for row in rows)


def write_csv(rows: Iterable[Row], file: TextIO) -> None:
    csv.writer(file, lineterminator="\n").writerows(chain([COLUMNS], map(_cells, rows)))


def write_file(rows: Iterable[Row], format_: str, path: Path) -> None:
    """Write an export, replacing any earlier file only once it is complete."""
    with draft_in(path.parent) as draft:
        if format_ in TEXT_FORMATS:
            with draft.open("w", encoding="utf-8", newline="") as file:
                TEXT_FORMATS[format_](rows, file)
        else:
            _BINARY_FORMATS[format_](rows, draft)
        put_in_place(draft, path)


def write_tables(stem: Path, editions: Mapping[str, Sequence[Row]], json_lines: Iterable[str], parts: Parts) -> None:
    """Write csv, xlsx, parquet and duckdb files named after `stem`. `editions` has the rows, by a hash of theirs."""
    texts, sheet, count = [_as_csv([COLUMNS])], [], 0
    for key, rows in editions.items():
        text, xml = _as_csv_and_sheet(key, rows, count, parts)
        texts.append(text)
        sheet.append(xml)
        count += len(rows)
    stem.with_suffix(".csv").write_text("".join(texts), encoding="utf-8", newline="")
    write_workbook(stem.with_suffix(".xlsx"), COLUMNS, count, sheet)
    _lines_to_parquet(json_lines, stem.with_suffix(".parquet"))
    write_duckdb(stem.with_suffix(".parquet"), stem.with_suffix(".duckdb"))


def _as_csv_and_sheet(key: str, rows: Sequence[Row], before: int, parts: Parts) -> tuple[str, str]:
    cells = cache(lambda: list(map(_cells, rows)))
    text = parts.of(f"csv {key}", lambda: _as_csv(cells()))
    return text, parts.of(f"xlsx {before} {key}", lambda: sheet_rows(cells(), before, _NUMBER_COLUMNS))


def _as_csv(rows: Iterable[list[str]]) -> str:
    csv.writer(text := StringIO(), lineterminator="\n").writerows(rows)
    return text.getvalue()


def _cells(row: Row) -> list[str]:
    fields = row.model_dump(mode="json")
    return [_cell(fields[name]) for name in COLUMNS]


def _cell(field: object) -> str:
    if field is None:
        return ""
    if isinstance(field, int):
        return str(field).lower()
    return _inert(field if isinstance(field, str) else _as_json(field))


def _write_parquet(rows: Iterable[Row], path: Path) -> None:
    _lines_to_parquet((row.model_dump_json() for row in rows), path)


def _lines_to_parquet(json_lines: Iterable[str], path: Path) -> None:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".jsonl") as lines:
        lines.writelines(f"{line}\n" for line in json_lines)
        lines.flush()
        write_parquet(Path(lines.name), row_schema(), path)


def _write_xlsx(rows: Iterable[Row], path: Path) -> None:
    cells = list(map(_cells, rows))
    write_workbook(path, COLUMNS, len(cells), [sheet_rows(cells, 0, _NUMBER_COLUMNS)])


def _write_duckdb(rows: Iterable[Row], path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        parquet = Path(folder) / "dataset.parquet"
        _write_parquet(rows, parquet)
        write_duckdb(parquet, path)


TEXT_FORMATS: dict[str, Callable[[Iterable[Row], TextIO], None]] = {"jsonl": write_jsonl, "csv": write_csv}
_BINARY_FORMATS = {"parquet": _write_parquet, "xlsx": _write_xlsx, "duckdb": _write_duckdb}
FORMATS = (*TEXT_FORMATS, *_BINARY_FORMATS)
