"""Parquet files, which DuckDB writes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from extract.store.database import writing_to

_TYPES = {"string": "VARCHAR", "integer": "INTEGER", "number": "DOUBLE", "boolean": "BOOLEAN"}


def write_parquet(json_lines: Path, schema: Mapping[str, Any], path: Path) -> None:
    """Convert JSON lines. Column types come from their JSON Schema, so they are the same whatever the rows hold."""
    columns = {name: _column_type(field, schema["$defs"]) for name, field in schema["properties"].items()}
    with writing_to(path) as connection:
        connection.execute(
            "COPY (FROM read_ndjson($source, columns = $columns)) TO $path (FORMAT parquet)",
            {"source": str(json_lines), "columns": columns, "path": str(path)},
        )


def _column_type(field: Mapping[str, Any], definitions: Mapping[str, Any]) -> str:
    if "$ref" in field:
        return _column_type(definitions[field["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in field:
        return _column_type(field["anyOf"][0], definitions)
    if field["type"] == "array":
        return _column_type(field.get("items") or field["prefixItems"][0], definitions) + "[]"
    if field["type"] == "object":
        members = (f'"{name}" {_column_type(member, definitions)}' for name, member in field["properties"].items())
        return f"STRUCT({', '.join(members)})"
    return "TIMESTAMPTZ" if field.get("format") == "date-time" else _TYPES[field["type"]]
