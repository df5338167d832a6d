"""Records from YAML, checked singly and against one another. An error gives the place and the cause."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Generic, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from extract.catalogue.yaml_nodes import YamlPlace, plain
from extract.domain.record import Record

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Entry(Generic[R]):
    record: R
    place: YamlPlace


def entries_of(kind: type[R], places: Iterable[YamlPlace]) -> list[Entry[R]]:
    return [Entry(validated(kind, place), place) for place in places]


def records_of(entries: Iterable[Entry[R]]) -> tuple[R, ...]:
    return tuple(entry.record for entry in entries)


def validated(kind: type[R], place: YamlPlace) -> R:
    try:
        return kind.model_validate(plain(place.node, place))
    except RecursionError:
        raise place.error("is nested too deeply, or refers to itself") from None
    except ValidationError as error:
        # A misspelt key also leaves a field missing, and the misspelling is what needs mending.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise place.within(*fault["loc"]).error(_cause(fault, kind)) from error


def _cause(fault: ErrorDetails, kind: type[Record]) -> str:
    field = ".".join(step for step in fault["loc"] if isinstance(step, str))
    match fault["type"]:
        case "missing":
            return f"'{field}' is missing"
        case "extra_forbidden":
            return f"unknown field '{field}'{_hint(field, kind.model_fields)}"
        case "tuple_type":
            return f"'{field}' must be a list, such as [one, two]"
        case "string_type":
            return f"'{field}' must be text; put it in quotes if it holds a colon or brackets"
        case "too_short":
            return f"'{field}' must not be empty"
        case "string_pattern_mismatch":
            return f"'{field}' must be {_SHAPES.get(field, 'in its usual form')}, not {fault['input']!r}"
    message = re.sub(r"^Input |^Value error, ", "", fault["msg"])
    return f"'{field}' {message}, not {fault['input']!r}" if field else message


_SHAPES = {
    "id": "in lower case without spaces, and <developer>/<name> for a document, evaluation or model",
    "addresses": "a list of http or https addresses without spaces",
    "indexes.address": "an http or https address without spaces",
    "report_to": "an http, https or mailto address without spaces",
    "released": "a date such as 2025, 2025-10 or 2025-10-15",
    "predecessor": "a model's id, or none",
    "published": "a date such as 2025, 2025-10 or 2025-10-15",
} | dict.fromkeys(("developer", "family", "benchmark", "run_by"), "an id in lower case without spaces")


def _hint(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word, list(known), n=1)
    return f"; did you mean '{close[0]}'?" if close else ""


def check_unique(entries: Iterable[Entry[R]], what: str, keys: Callable[[R], Iterable[str]]) -> None:
    owners: dict[str, Entry[R]] = {}
    for entry in entries:
        for key in keys(entry.record):
            first = owners.setdefault(key, entry)
            if first is not entry:
                raise entry.place.error(f"the {what} '{key}' already belongs to {first.place.entry} ({first.place})")


def check_known(entries: Iterable[Entry[Any]], field: str, targets: Iterable[Entry[Any]]) -> None:
    known = {target.record.id for target in targets}
    noun = "developer" if field == "run_by" else field
    for entry in entries:
        value = getattr(entry.record, field)
        for name in value if isinstance(value, tuple) else (value,):
            if name is not None and name not in known:
                raise entry.place.within(field).error(f"unknown {noun} '{name}'{_hint(name, sorted(known))}")
