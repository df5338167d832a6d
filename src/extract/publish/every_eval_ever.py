"""The dataset in the schema of Every Eval Ever, with a list of what that cannot express."""

import csv
import io
import json
import shutil
import tempfile
import uuid
import zipfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from extract.domain.digest import digest
from extract.domain.edition import UNKNOWN
from extract.domain.errors import CardledgerError
from extract.domain.quantity import Direction, Unit
from extract.domain.value import Row
from extract.publish.analyses.intervals import CONFIDENCE, limits_of
from extract.publish.display_text import condition_of, series_name
from extract.publish.filenames import filename
from extract.publish.ledger import PublishedLedger, grouped
from extract.publish.spreadsheets import inert
from extract.review.series import is_measured

SCHEMA_VERSION = "0.3.0"
LEFT_OUT = "not-expressed.csv"

Json = dict[str, Any]


def obstacle(row: Row) -> str | None:
    """Why the schema cannot express this value, or None if it can."""
    obstacles = {
        "no number": row.value is None,
        "read off a figure, not printed": is_measured(row),
        "a bound or a range, not a score": row.bound or row.range_end is not None,
        "a change against a baseline, not a score": row.baseline or row.relative or row.unit == Unit.PERCENTAGE_POINTS,
        "no direction, which the schema demands": not row.direction,
        "its model's maker is not known": not row.model_id or row.model_id.startswith(f"{UNKNOWN}/"),
        "not matched to an evaluation": not row.evaluation,
    }
    return next((reason for reason, applies in obstacles.items() if applies), None)


def write_folder(rows: list[Row], ledger: PublishedLedger, folder: Path) -> None:
    """Write the export to a folder, replacing an earlier one only once it is complete."""
    held = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if held and not {LEFT_OUT} <= held <= {LEFT_OUT, "data"}:
        raise CardledgerError(f"{folder} holds other files. Name a new folder.")
    with tempfile.TemporaryDirectory(dir=folder.resolve().parent, prefix=".") as scratch:
        for name, text in _files(rows, lambda values, model_id: json.dumps(_record(values, ledger, model_id))):
            (path := Path(scratch, "new", name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        if folder.exists():
            shutil.move(folder.resolve(), Path(scratch, "old"))
        Path(scratch, "new").rename(folder.resolve())


def write_zip(ledger: PublishedLedger, path: Path) -> None:
    """Write the whole dataset."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in _files(ledger.values, partial(_kept_record, ledger=ledger)):
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, compresslevel=1)


def _kept_record(values: list[Row], model_id: str, ledger: PublishedLedger) -> str:
    return ledger.part("every eval ever", values, lambda: json.dumps(_record(values, ledger, model_id)))


def _files(rows: list[Row], as_text: Callable[[list[Row], str], str]) -> Iterator[tuple[str, str]]:
    """The path and text of each file: a record for each edition, evaluation and model, and the list of omissions."""
    by_obstacle = grouped(rows, lambda row: bool(obstacle(row)))
    runs = grouped(by_obstacle.get(False, ()), lambda row: (row.evaluation, row.model_id, row.sha256))
    for (evaluation, model, sha256), values in runs.items():
        developer, name = map(filename, str(model).split("/"))
        stem = uuid.UUID(digest([evaluation, model, sha256])[:32], version=4)
        text = as_text(values, f"{developer}/{name}")
        yield f"data/{filename(str(evaluation))}/{developer}/{name}/{stem}.json", f"{text}\n"
    yield LEFT_OUT, _left_out(by_obstacle.get(True, ()))


def _record(values: list[Row], ledger: PublishedLedger, model_id: str) -> Json:
    first = values[0]
    retrieved = str(int(max((row.decided_at.timestamp() for row in values if row.decided_at), default=0)))
    return {
        "schema_version": SCHEMA_VERSION,
        "evaluation_id": f"{filename(first.evaluation or '')}/{model_id}/{first.sha256[:12]}",
        "retrieved_timestamp": retrieved,
        "source_metadata": {
            "source_name": first.title or first.document,
            "source_type": "documentation",
            "source_organization_name": ledger.developer_name(first.developer),
            "evaluator_relationship": "first_party" if first.model_developer == first.developer else "third_party",
            "additional_details": _texts(sha256=first.sha256, published=first.published, url=ledger.link(first.sha256)),
        },
        "eval_library": {"name": "unknown", "version": "unknown"},
        "model_info": {
            "name": ledger.model_name(first),
            "id": model_id,
            "developer": ledger.developer_name(first.model_developer),
            "additional_details": {"deployment_type": "unknown", "model_availability": "unknown"},
        },
        "evaluation_results": [_result(row, ledger) for row in values],
    }


def _result(row: Row, ledger: PublishedLedger) -> Json:
    details = _texts(printed=row.printed, status=row.status, page=row.page, given=row.given, interval=row.interval)
    details |= _texts(restated=row.restated, superseded=row.superseded, secondary=row.secondary, footnote=row.footnote)
    return {
        "evaluation_result_id": row.id if row.superseded else row.public_id or row.id,
        "evaluation_name": " · ".join(filter(None, (ledger.evaluation_name(row), series_name(row)))),
        "source_data": {"dataset_name": ledger.evaluation_name(row), "source_type": "other"},
        "metric_config": {
            **_texts(metric_name=row.metric, metric_unit="proportion" if row.unit == Unit.RATE else row.unit),
            "lower_is_better": row.direction == Direction.LOWER_BETTER,
            "additional_details": _texts(category=row.category, conditions=condition_of(row), **dict(row.setup)),
        },
        # The schema wants a JSON number. The exact digits are in `printed`.
        "score_details": {"score": float(row.value or 0), "details": details, **_uncertainty(row)},
    }


def _uncertainty(row: Row) -> Json:
    """The confidence interval, only if it is printed as one: a bare ± may be a standard error."""
    limits, named = limits_of(row), CONFIDENCE.search(row.interval or "")
    if not (limits and named):
        return {}
    level = {"confidence_level": int(named["level"]) / 100} if named["level"] else {}
    return {"uncertainty": {"confidence_interval": {"lower": float(limits.low), "upper": float(limits.high), **level}}}


def _texts(**fields: object) -> dict[str, str]:
    return {name: str(field) for name, field in fields.items() if field not in (None, "")}


def _left_out(rows: Iterable[Row]) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(("id", "public_id", "document", "model", "evaluation", "printed", "reason"))
    for row in rows:
        if reason := obstacle(row):
            cells = (row.id, row.public_id, row.document, row.model, row.evaluation, row.printed, reason)
            writer.writerow(inert(cell or "") for cell in cells)
    return text.getvalue()
