"""YAML as a curator typed it, with the file and line of everything in it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from yaml.reader import Reader, ReaderError

from extract.domain.errors import CatalogueError

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, slots=True)
class YamlPlace:
    """A node of a file, and the entry that it belongs to."""

    path: Path
    node: yaml.Node
    entry: str | None = None

    def __str__(self) -> str:
        return f"{self.path}, line {self.node.start_mark.line + 1}"

    def at(self, node: yaml.Node) -> "YamlPlace":
        return YamlPlace(self.path, node, self.entry)

    def within(self, *steps: str | int) -> "YamlPlace":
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
        return str(Reader(data).prefix(len(data))).removesuffix("\0")
    except OSError as error:
        raise CatalogueError(f"{path}: cannot be read: {error.strerror}") from error
    except ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise CatalogueError(f"{path}, line {line}: not valid text; save the file as UTF-8") from error


def roots_of(paths: Iterable[Path]) -> Iterator[YamlPlace]:
    """The top node of every YAML document in these files that holds anything."""
    for path in paths:
        text = _text(path).replace("\N{NO-BREAK SPACE}", " ")  # comes with text pasted from a page, unseen
        try:
            nodes = list(yaml.compose_all(text, _LOADER))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise CatalogueError(f"{path}, line {line}: not valid YAML: {_syntax_cause(error)}") from error
        yield from (YamlPlace(path, node) for node in nodes if not _is_empty(node))


def _syntax_cause(error: yaml.MarkedYAMLError) -> str:
    if error.context and error.context_mark:
        return f"{error.problem} ({error.context} from line {error.context_mark.line + 1})"
    return str(error.problem)


def plain(node: yaml.Node, place: YamlPlace) -> Any:
    """A node as lists, dicts and strings. Scalars stay as typed: YAML would make 4.1 of 4.10, and False of No."""
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        return [plain(item, place) for item in node.value if not _is_empty(item)]
    return {key: plain(value, place) for key, value in fields_of(place.at(node)).items()}


def fields_of(place: YamlPlace) -> dict[str, yaml.Node]:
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
            fields = fields_of(mapping(place.at(other), "after '<<'")) | fields
    return {key: value for key, value in fields.items() if not _is_empty(value)}


def mapping(place: YamlPlace, what: str) -> YamlPlace:
    if not isinstance(place.node, yaml.MappingNode):
        raise place.error(f"expected 'key: value' lines {what}")
    return place


def items_of(place: YamlPlace) -> Iterator[YamlPlace]:
    if not isinstance(place.node, yaml.SequenceNode):
        raise place.error("expected a list of entries, each starting with '- '")
    for number, node in enumerate(place.node.value, 1):
        if not _is_empty(node):
            yield mapping(YamlPlace(place.path, node, _entry_name(node) or f"entry {number}"), "in an entry")


def _entry_name(node: yaml.Node) -> str | None:
    named = _child(node, "id") or _child(node, "name")
    return " ".join(named.value.split()) if isinstance(named, yaml.ScalarNode) else None


def listed_in(paths: Iterable[Path]) -> Iterator[YamlPlace]:
    return (item for root in roots_of(paths) for item in items_of(root))
