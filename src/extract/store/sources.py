"""Loads the catalogue from the YAML files of a `sources/` folder."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from extract.domain.catalogue import Benchmark, Catalogue, Developer, Document, Evaluation, Family, Model, ModelFamily
from extract.domain.errors import CatalogueError
from extract.domain.names import name_key
from extract.domain.record import Record
from extract.domain.vocabulary import Vocabulary

R = TypeVar("R", bound=Record)

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SUFFIXES = (".yaml", ".yml")
_FILES = ("developers", "families", "benchmarks", "vocabulary", "settings", "publishing", "tradeoffs")
_FOLDERS = ("documents", "evaluations", "models")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def shipped_sources() -> Path:
    """The catalogue that comes with cardledger: inside the wheel, or the checkout's own `sources/`."""
    package = Path(__file__).resolve().parents[1]
    in_wheel = package / "shipped" / "sources"
    return in_wheel if in_wheel.is_dir() else package.parents[1] / "sources"


@cache
def shipped_catalogue() -> Catalogue:
    return load_catalogue(shipped_sources())


def load_catalogue(folder: Path) -> Catalogue:
    """Read and cross-check a `sources/` folder. A `CatalogueError` gives the file, entry and cause of a fault."""
    _check_layout(folder)
    developers = _entries(Developer, _lists(_named(folder, "developers")))
    families = _entries(Family, _lists(_named(folder, "families")))
    benchmarks = _entries(Benchmark, _lists(_named(folder, "benchmarks")))
    documents = _entries(Document, _lists(_yaml_files(folder / "documents")))
    evaluations = _entries(Evaluation, _lists(_yaml_files(folder / "evaluations")))
    model_families, models = _model_entries(_yaml_files(folder / "models"))

    _check_unique(developers, "id", lambda developer: [developer.id])
    _check_unique(families, "id", lambda family: [family.id])
    _check_unique(benchmarks, "id", lambda benchmark: [benchmark.id])
    _check_unique(documents, "id", lambda document: [document.id])
    _check_unique(documents, "address", lambda document: document.addresses)
    _check_unique(evaluations, "id", lambda evaluation: [evaluation.id])
    _check_unique(models, "id", lambda model: [model.id])
    _check_unique(models, "name", _model_names)

    _check_known([*documents, *evaluations, *model_families, *models], "developer", developers)
    _check_known(benchmarks, "run_by", developers)
    _check_known([*benchmarks, *evaluations], "family", families)
    _check_known(evaluations, "benchmark", benchmarks)

    return Catalogue(
        developers=_records(developers),
        documents=_records(documents),
        families=_records(families),
        benchmarks=_records(benchmarks),
        evaluations=_with_benchmark_runs(_records(evaluations), _records(benchmarks)),
        model_families=_records(model_families),
        models=_records(models),
        vocabulary=load_record(Vocabulary, folder, "vocabulary"),
    )


def load_record(kind: type[R], folder: Path, stem: str) -> R:
    """A file that is one record, whose fields all have defaults."""
    roots = list(_roots(_named(folder, stem)))
    if len(roots) > 1:
        raise roots[1].error(f"a second {stem}; the first is at {roots[0]}")
    return _validated(kind, _mapping(roots[0], f"in the {stem}")) if roots else kind()


def load_records(kind: type[R], folder: Path, stem: str) -> tuple[R, ...]:
    return _records(_entries(kind, _lists(_named(folder, stem))))


def _with_benchmark_runs(explicit: Sequence[Evaluation], benchmarks: Iterable[Benchmark]) -> tuple[Evaluation, ...]:
    taken = {evaluation.id for evaluation in explicit}
    runs = (benchmark.as_run_by(developer) for benchmark in benchmarks for developer in dict.fromkeys(benchmark.run_by))
    return (*explicit, *(run for run in runs if run.id not in taken))


# Which files there are


def _yaml_files(folder: Path) -> list[Path]:
    """Hidden files are left out: editors and archivers leave their own beside the curator's."""
    try:
        paths = sorted(folder.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise CatalogueError(f"{folder}: cannot be listed: {error.strerror}") from error
    return [path for path in paths if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")]


def _named(folder: Path, stem: str) -> list[Path]:
    return [path for path in _yaml_files(folder) if path.stem == stem]


def _check_layout(folder: Path) -> None:
    """A misspelt file or folder name would otherwise drop all its entries without a word."""
    if not folder.is_dir():
        raise CatalogueError(f"{folder}: no such folder")
    strays = [path for path in _yaml_files(folder) if path.stem not in _FILES]
    for other in sorted(folder.iterdir()):
        if other.is_dir() and other.name not in (*_FOLDERS, "archive") and not other.name.startswith((".", "_")):
            strays += _yaml_files(other)
    if strays:
        expected = ", ".join([*(f"{stem}.yaml" for stem in _FILES), *(f"{name}/*.yaml" for name in _FOLDERS)])
        raise CatalogueError(f"{strays[0]}: not a catalogue file; expected one of {expected}")


# YAML, with the place of everything in it


@dataclass(frozen=True, slots=True)
class _Place:
    """A node of a file, and the entry that it belongs to."""

    path: Path
    node: yaml.Node
    entry: str | None = None

    def __str__(self) -> str:
        return f"{self.path}, line {self.node.start_mark.line + 1}"

    def at(self, node: yaml.Node) -> "_Place":
        return _Place(self.path, node, self.entry)

    def within(self, *steps: str | int) -> "_Place":
        """The place that these keys and positions lead to, or as near to it as exists."""
        child = _child(self.node, steps[0]) if steps else None
        return self.at(child).within(*steps[1:]) if child else self

    def error(self, cause: str) -> CatalogueError:
        return CatalogueError(f"{self}: {self.entry}: {cause}" if self.entry else f"{self}: {cause}")


def _child(node: yaml.Node, step: str | int) -> yaml.Node | None:
    if isinstance(node, yaml.MappingNode):
        return next((value for key, value in node.value if key.value == step), None)
    if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
        child: yaml.Node = node.value[step]
        return child
    return None


def _is_empty(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.value.strip()


def _text(path: Path) -> str:
    try:
        data = path.read_bytes()
        return data.decode(next((codec for mark, codec in _MARKS if data.startswith(mark)), "utf-8-sig"))
    except OSError as error:
        raise CatalogueError(f"{path}: cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise CatalogueError(f"{path}, line {line}: not valid text; save the file as UTF-8") from error


def _roots(paths: Iterable[Path]) -> Iterator[_Place]:
    """The top node of every YAML document in these files that holds anything."""
    for path in paths:
        text = _text(path).replace("\N{NO-BREAK SPACE}", " ")  # comes with text pasted from a page, unseen
        try:
            nodes = list(yaml.compose_all(text, _LOADER))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise CatalogueError(f"{path}, line {line}: not valid YAML: {_syntax_cause(error)}") from error
        except yaml.reader.ReaderError as error:
            raise CatalogueError(f"{path}: holds control characters; save the file as UTF-8") from error
        yield from (_Place(path, node) for node in nodes if not _is_empty(node))


def _syntax_cause(error: yaml.MarkedYAMLError) -> str:
    if error.context and error.context_mark:
        return f"{error.problem} ({error.context} from line {error.context_mark.line + 1})"
    return str(error.problem)


def _plain(node: yaml.Node, place: _Place) -> Any:
    """Lists, dicts and strings. Scalars stay as typed: YAML's own rules would make 4.1 of 4.10, and False of No."""
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, place) for item in node.value if not _is_empty(item)]
    return {key: _plain(value, place) for key, value in _fields(place.at(node)).items()}


def _fields(place: _Place) -> dict[str, yaml.Node]:
    """A mapping's values by key, with those that `<<` merges in, and without the empty ones."""
    fields: dict[str, yaml.Node] = {}
    for key, value in place.node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise place.at(key).error("a key must be a word, not a list or a mapping")
        if key.value in fields:
            raise place.at(key).error(f"the key '{key.value}' is given twice")
        if value.start_mark.index == key.end_mark.index:  # {name: Acme, Inc.} would otherwise lose its "Inc."
            raise place.at(key).error(f"'{key.value}' stands alone; put text that holds a comma in quotes")
        fields[key.value] = value
    if merged := fields.pop("<<", None):
        for other in merged.value if isinstance(merged, yaml.SequenceNode) else [merged]:
            fields = _fields(_mapping(place.at(other), "after '<<'")) | fields
    return {key: value for key, value in fields.items() if not _is_empty(value)}


def _mapping(place: _Place, what: str) -> _Place:
    if not isinstance(place.node, yaml.MappingNode):
        raise place.error(f"expected 'key: value' lines {what}")
    return place


def _items(place: _Place) -> Iterator[_Place]:
    if not isinstance(place.node, yaml.SequenceNode):
        raise place.error("expected a list of entries, each starting with '- '")
    for number, node in enumerate(place.node.value, 1):
        if not _is_empty(node):
            yield _mapping(_Place(place.path, node, _entry_name(node) or f"entry {number}"), "in an entry")


def _entry_name(node: yaml.Node) -> str | None:
    named = _child(node, "id") or _child(node, "name")
    return " ".join(named.value.split()) if isinstance(named, yaml.ScalarNode) else None


def _lists(paths: Iterable[Path]) -> Iterator[_Place]:
    return (item for root in _roots(paths) for item in _items(root))


# Records


@dataclass(frozen=True)
class _Entry(Generic[R]):
    record: R
    place: _Place


def _entries(kind: type[R], places: Iterable[_Place]) -> list[_Entry[R]]:
    return [_Entry(_validated(kind, place), place) for place in places]


def _records(entries: Iterable[_Entry[R]]) -> tuple[R, ...]:
    return tuple(entry.record for entry in entries)


def _model_entries(paths: Iterable[Path]) -> tuple[list[_Entry[ModelFamily]], list[_Entry[Model]]]:
    places: dict[str, list[_Place]] = {"families": [], "models": []}
    for root in _roots(paths):
        for key, node in _fields(_mapping(root, "with the keys 'families' and 'models'")).items():
            if key not in places:
                raise root.at(node).error(f"unknown key '{key}'; expected 'families' or 'models'")
            places[key] += _items(root.at(node))
    return _entries(ModelFamily, places["families"]), _entries(Model, places["models"])


def _validated(kind: type[R], place: _Place) -> R:
    try:
        return kind.model_validate(_plain(place.node, place))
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
    "published": "a date such as 2025, 2025-10 or 2025-10-15",
} | dict.fromkeys(("developer", "family", "benchmark", "run_by"), "an id in lower case without spaces")


def _hint(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word, list(known), n=1)
    return f"; did you mean '{close[0]}'?" if close else ""


# Checks across entries


def _model_names(model: Model) -> Iterable[str]:
    """Two models under one name would put a number on either without a flag."""
    return map(name_key, (model.name, *model.aliases))


def _check_unique(entries: Iterable[_Entry[R]], what: str, keys: Callable[[R], Iterable[str]]) -> None:
    owners: dict[str, _Entry[R]] = {}
    for entry in entries:
        for key in keys(entry.record):
            first = owners.setdefault(key, entry)
            if first is not entry:
                raise entry.place.error(f"the {what} '{key}' already belongs to {first.place.entry} ({first.place})")


def _check_known(entries: Iterable[_Entry[Any]], field: str, targets: Iterable[_Entry[Any]]) -> None:
    known = {target.record.id for target in targets}
    noun = "developer" if field == "run_by" else field
    for entry in entries:
        value = getattr(entry.record, field)
        for name in value if isinstance(value, tuple) else (value,):
            if name is not None and name not in known:
                raise entry.place.within(field).error(f"unknown {noun} '{name}'{_hint(name, sorted(known))}")
