"""Whose results a table holds: which of its headers name models, and what else those headers say."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import product
from typing import Literal, NamedTuple

from extract.domain.vocabulary import Vocabulary
from extract.interpret.model_names import SNAPSHOT, ModelNames, has_version
from extract.interpret.tables.roles import BodyRow, Roles
from extract.read.blocks import Cell

_BRACKETED = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_DEPENDENT = re.compile(r"[+−–↳└⌞-]\s?\w|\(|w/|with(out)?\b", re.IGNORECASE)
_END_OF_NAME = re.compile(r"[(\[,:↑↓]|\s[+–—-]\s?|\s(?:with|without|w/o?)\s")
CITATION = re.compile(r"\s?(?:\[[\d, –-]+\]|\([^()]*(?:et al\.?,?|[A-Za-z],) (?:19|20)\d\d[a-z]?(?:;[^()]*)?\))")
_PREFIX = re.compile(r"[A-Z][A-Za-z]+ ")  # the product that a model is in: "Operator o3"
_SIZE = re.compile(r"[\d.x]+ ?B")
_BRACKETED_SIZE = re.compile(rf"\({_SIZE.pattern}\)")
_SECTIONS = -2


class HeaderLine(NamedTuple):
    """Headers that are alternatives to one another: a tier of the head, a stub column, or the section rows."""

    axis: Literal["row", "column"]
    number: int


class Whose(NamedTuple):
    model: str | None
    baseline: str | None = None
    rest: tuple[str, ...] = ()
    """What else the header says: a mode, a metric."""


def headers_of(roles: Roles, row: BodyRow, column: int) -> list[tuple[HeaderLine, Cell]]:
    """Sections, stubs and tiers, each from the outermost."""
    stubs = [stub for stub in roles.stub_columns if stub < column]
    restart = max((stub for stub in stubs if any(value < stub for value in roles.value_columns)), default=0)
    beside = {cell: None for stub in stubs if stub >= restart and (cell := roles.at(row.index, stub))}
    tiers = roles.over(column, row.head)
    return [
        *((HeaderLine("row", _SECTIONS - depth), cell) for depth, cell in enumerate(row.sections)),
        *((HeaderLine("row", cell.column - restart), cell) for cell in beside),
        *((HeaderLine("column", row.head.index(cell.row) if cell.row in row.head else 0), cell) for cell in tiers),
    ]


@dataclass
class Attribution:
    """Finds the line of headers that holds the models. One known name in a line makes models of its neighbours."""

    roles: Roles
    names: ModelNames
    vocabulary: Vocabulary
    subjects: tuple[str, ...]
    lines: dict[HeaderLine, list[Cell]] = field(default_factory=lambda: defaultdict(list))

    def __post_init__(self) -> None:
        places = product(self.roles.body, self.roles.value_columns)
        for line, cell in dict.fromkeys(entry for place in places for entry in headers_of(self.roles, *place)):
            self.lines[line].append(cell)
        strengths = {line: self._strength(line) for line in self.lines}
        ranked = sorted((line for line in strengths if strengths[line] > 0), key=lambda line: -strengths[line])
        self.line = ranked[0] if ranked else None
        rivals = [strengths[line] for line in ranked[1:] if line.axis != ranked[0].axis]
        self.contested = any(strength >= max(0.5, strengths[ranked[0]] - 0.45) for strength in rivals)
        self.by_shape_alone = bool(ranked) and strengths[ranked[0]] < 0.1

    def title(self, line: HeaderLine) -> str:
        """What the corner calls the line."""
        if line.axis == "row":
            return self.roles.title(line.number) if line.number >= 0 else ""
        corner = self.roles.at(line.number, self.roles.value_columns[0] - 1)
        return corner.text.string if corner and corner.rows == 1 and line.number < self.roles.header_rows - 1 else ""

    def _strength(self, line: HeaderLine) -> float:
        texts = [cell.text.string for cell in self.lines[line]]
        own = [text for text in texts if not self._is_dependent(text)] or texts
        named = sum(self._opens_with_model(text) for text in own) / len(own)
        titled = self.vocabulary.model_headers.make_up(self.title(line))
        shaped = sum(map(has_version, texts)) / len(texts)
        if named:
            return named + 0.5 * titled
        if titled:
            return 0.45
        return 0.05 if line.axis == "column" and ((shaped > 0.6 and len(texts) > 1) or self._rows_say_all(texts)) else 0

    def _rows_say_all(self, columns: list[str]) -> bool:
        """Where a stub column gives the metric, what is left for the columns to name is the system under test."""
        words = self.vocabulary
        described = any(phrases.in_any(columns) for phrases in (words.measures, words.conditions, words.result_words))
        return not described and any(words.metrics.make_up(self.roles.title(stub)) for stub in self.roles.stub_columns)

    def _opens_with_model(self, text: str) -> bool:
        """Not a label that speaks of a model in passing."""
        first = next(iter(self.names.mentions(text)), None)
        before = len(text[: first.start].split()) if first else 0
        opens = (
            first is not None
            and before <= (3 if first.versioned else 1)
            and len(text.split()) < 20
            and not self._is_versus(text)
        )
        return opens or self.vocabulary.own_model.make_up(text)

    def whose(self, headers: list[tuple[HeaderLine, Cell]]) -> tuple[Whose, list[tuple[HeaderLine, Cell]]]:
        """The model and baseline of a value, and those of its headers that name neither."""
        versus = next((entry for entry in headers if self._is_versus(entry[1].text.string)), None)
        rest = [entry for entry in headers if entry is not versus]
        same_axis = [entry for entry in rest if self.line and entry[0].axis == self.line.axis]
        named = [entry for entry in same_axis if self._opens_with_model(entry[1].text.string)]
        own = next((entry for entry in same_axis if entry[0] == self.line), None)
        chosen = own if own in named else named[-1] if named else own
        whose = self._of_cell(*chosen) if chosen else Whose(None)
        for entry in same_axis[same_axis.index(chosen) :] if chosen else ():
            text = entry[1].text.string
            if entry is chosen:
                rest.remove(entry)
            elif whose.model and self._goes_on_with(whose.model, text):
                whose = whose._replace(model=f"{whose.model} {text}")
                rest.remove(entry)
        return whose._replace(baseline=self.split(versus[1].text.string).baseline) if versus else whose, rest

    def _goes_on_with(self, name: str, text: str) -> bool:
        tail = self.names.is_tail(text, name) and not self.vocabulary.conditions.make_up(text)
        return tail or (_SIZE.fullmatch(text) is not None and text not in name)

    def _is_versus(self, text: str) -> bool:
        """The header gives only a baseline: "vs. Lumen 1"."""
        return self.vocabulary.versus.pattern.match(text.lstrip("(")) is not None and bool(self.names.mentions(text))

    def _of_cell(self, line: HeaderLine, cell: Cell) -> Whose:
        text = cell.text.string
        if not self._opens_with_model(text) and self._is_dependent(text):
            earlier = self.lines[line][: self.lines[line].index(cell)]
            above = next((c.text.string for c in reversed(earlier) if not self._is_dependent(c.text.string)), None)
            base = self.split(above).model if above else None
            variant, *rest = (part for each in _BRACKETED.split(text) if each and (part := each.strip()))
            if base and variant.startswith("+") and self.names.is_tail(variant.lstrip("+ "), base):
                return Whose(f"{base} {variant}", None, tuple(rest))
            return Whose(base, None, (text,))
        return self.split(text)

    def _is_dependent(self, text: str) -> bool:
        """A row such as "+ safeguards" is of the model above it."""
        return _DEPENDENT.match(text) is not None or self.vocabulary.conditions.make_up(text)

    def split(self, header: str) -> Whose:
        """Part a header that fuses model, mode, date and baseline."""
        versus = self.vocabulary.versus.search(header)
        own, other = (header[: versus.start()], header[versus.end() :].strip(" .")) if versus else (header, "")
        if own.rstrip().endswith("("):
            own, other = own.rstrip(" ("), other.removesuffix(")")
        if other and not (self.names.mentions(other) or has_version(other)):
            own, other = header, ""
        name, rest = self._name_and_rest(own.strip()) if own.strip() else (None, ())
        return Whose(name, self._name_and_rest(other)[0] if other else None, rest)

    def _name_and_rest(self, text: str) -> tuple[str | None, tuple[str, ...]]:
        vocabulary = self.vocabulary
        mentions = self.names.mentions(text)
        if vocabulary.own_model.make_up(text):
            return (self.subjects[0] if len(self.subjects) == 1 else None), ()
        if not mentions and any(
            words.make_up(text) for words in (vocabulary.summaries, vocabulary.differences, vocabulary.measures)
        ):
            return None, (text,)
        start, known_end = (mentions[0].start, mentions[0].end) if mentions else (0, 1)
        if start and _PREFIX.fullmatch(text, 0, start) and not vocabulary.conditions.search(text[:start]):
            start = 0
        known = mentions or vocabulary.people.search(text)
        stops = (_END_OF_NAME, vocabulary.conditions.pattern, vocabulary.measures.pattern) if known else (_END_OF_NAME,)
        found = [
            stop for pattern in stops for stop in pattern.finditer(text, known_end) if text[stop.start() - 1] != "-"
        ]
        end = min((stop.start() for stop in found), default=len(text))
        name, rest = text[start:end].strip(" -"), text[end:]
        if own := SNAPSHOT.search(rest) or _BRACKETED_SIZE.match(rest):  # a date or a size belongs to the name
            name, rest = f"{name} {own[0].strip()}", rest[: own.start()] + rest[own.end() :]
        parts = [text[:start], *_BRACKETED.split(CITATION.sub("", rest))]
        return name, tuple(part for each in parts if each and (part := each.strip(" ,:–—-()")))
