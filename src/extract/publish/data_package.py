"""A release's data files, and the Frictionless data package that describes them."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from extract.domain.publication import Publishing
from extract.publish import every_eval_ever
from extract.publish.export import NUMBERS, row_schema, write_file, write_tables
from extract.publish.filenames import filename
from extract.publish.ledger import PublishedLedger
from extract.publish.release import Release

FILES = {
    "values.csv": "The dataset: one row for each value of a current edition.",
    "values.parquet": "The same, with lists and structs. The value is text, to keep its digits.",
    "values.xlsx": "The same as a workbook.",
    "values.duckdb": 'The same as the table "dataset", for DuckDB 1.4 or later.',
    "superseded.csv": "Values of editions that their developer has replaced.",
    "withdrawn.csv": "Values that were verified and later rejected.",
    "every-eval-ever.zip": "The dataset in that project's schema, with a list of what it cannot express.",
}

Json = dict[str, Any]


def write_data(folder: Path, ledger: PublishedLedger, release: Release, settings: Publishing) -> None:
    folder.mkdir()
    editions = {ledger.digest(rows): rows for rows in ledger.by_document.values()}
    write_tables(folder / "values", editions, (ledger.json_lines[row.id] for row in ledger.values), ledger.parts)
    write_file(ledger.superseded, "csv", folder / "superseded.csv")
    write_file(ledger.withdrawn, "csv", folder / "withdrawn.csv")
    every_eval_ever.write_zip(ledger, folder / "every-eval-ever.zip")
    package = _about(release, settings) | {"resources": [_resource(folder / name) for name in FILES]}
    (folder / "datapackage.json").write_text(json.dumps(package, indent=2) + "\n")


@cache
def fields() -> list[Json]:
    """The Table Schema of `Row`, as csv holds it."""
    schema = row_schema()
    meanings = yaml.safe_load(Path(__file__).with_name("dictionary.yaml").read_bytes())
    return [
        {"name": name, "description": meanings.get(name, ""), **_typed(name, field, schema["$defs"])}
        for name, field in schema["properties"].items()
    ]


def _typed(name: str, field: Json, definitions: Json) -> Json:
    if "$ref" in field:
        return _typed(name, definitions[field["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in field:
        return _typed(name, field["anyOf"][0], definitions)
    if field.get("format") == "date-time":
        return {"type": "datetime"}
    if name in NUMBERS and field["type"] == "string":
        return {"type": "number"}
    return {"type": field["type"]} | ({"constraints": {"enum": field["enum"]}} if "enum" in field else {})


def _about(release: Release, settings: Publishing) -> Json:
    licence = settings.licence
    return {
        "name": filename(settings.title.lower().replace(" ", "-")),
        "title": settings.title,
        "version": str(release.number),
        "created": release.created.isoformat(),
        "licenses": [{"name": licence.id, "title": licence.name, "path": licence.address}],
        "dataDate": release.data_date and release.data_date.isoformat(),
        "methodologyVersion": release.methodology,
        "citation": release.citation,
        "unverifiedValues": release.unverified,
    }


def _resource(path: Path) -> Json:
    with path.open("rb") as file:
        sha256 = hashlib.file_digest(file, "sha256").hexdigest()
    described = {"path": path.name, "description": FILES[path.name], "format": path.suffix[1:]}
    described |= {"hash": f"sha256:{sha256}"}
    if path.suffix != ".csv":
        return {"name": path.name, "type": "file", **described, "bytes": path.stat().st_size}
    dialect = {"delimiter": ",", "doubleQuote": True, "skipInitialSpace": False}
    table = {"encoding": "utf-8", "dialect": dialect, "schema": {"fields": fields(), "primaryKey": ["id"]}}
    return {"name": path.stem, "type": "table", **described, "bytes": path.stat().st_size, **table}
