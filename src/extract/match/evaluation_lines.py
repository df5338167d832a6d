"""Which lines of a table's headers name evaluations, as opposed to categories of one evaluation."""

import re
from collections import defaultdict
from collections.abc import Collection
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from extract.domain.catalogue import Evaluation
from extract.interpret.hypotheses import Ranking, share
from extract.interpret.reading import Header, Reading, Surroundings
from extract.interpret.weights import ClueWeight
from extract.interpret.weights import EvaluationLineWeight as Weight
from extract.match.clues import Clue, Clues
from extract.match.measures import metric_in
from extract.match.printed_names import PrintedNames, without_unit
from extract.match.table_names import TableNames

_LISTED = re.compile(r",? and |, | & ")

LineKey = tuple[str, int]
Parents = dict[Header, set[tuple[str, ...]]]
"""For each header of a line, the outer headers that it stands under, wherever it stands."""


class NameKind(Enum):
    KNOWN = auto()
    """It names an evaluation of the catalogue, and not the one that caption or heading names."""
    OWN = auto()
    """It is the very name of the table's own evaluation, so that its neighbours are not of that."""
    COINED = auto()
    DESCRIPTIVE = auto()
    """A metric, a condition, a subset, or a part of the table's own evaluation."""
    PLAIN = auto()


class NamingLines(NamedTuple):
    lines: tuple[LineKey, ...] = ()
    """The best first."""
    leads: bool = True
    """No other line comes close to naming evaluations, and none of these comes close to naming categories."""
    names: frozenset[Header] = frozenset()
    """Their headers that are known or coined names, or that stand among such and are not merely descriptive."""


class EvaluationLines:
    """Each line is scored against the hypothesis that the whole table is of the evaluation named outside it."""

    def __init__(self, clues: Clues, printed: PrintedNames, tables: TableNames) -> None:
        self._clues, self._printed, self._tables, self._words = clues, printed, tables, printed.words
        self._kind = cache(self._kind_of)

    def of(self, readings: list[Reading], own: Evaluation | None) -> NamingLines:
        """`own` is the evaluation that the table's caption or heading names, if the catalogue knows it."""
        around = readings[0].around
        parents = self._parents_by_line(readings)
        table = self._tables.of(around)
        no_line = Weight.NO_LINE + max(
            Weight.NO_LINE_IF_KNOWN * bool(own),
            Weight.NO_LINE_IF_KNOWN_BY_CAPTION * bool(own and table and table.stated),
            Weight.NO_LINE_IF_ONE * self._printed.names_one(table),
            Weight.NO_LINE_IF_CAPTIONED * bool(table and table.stated and not self._printed.names_several(around.name)),
        )
        scores = {line: self._score(its, around, own) for line, its in parents.items()}
        lines = tuple(sorted((line for line in scores if scores[line] > no_line), key=lambda line: -scores[line]))
        ranking = Ranking[LineKey | None](dict([(None, no_line), *scores.items()]))
        names = frozenset(name for line in lines for name in self._names(parents[line], around))
        return NamingLines(lines, ranking.leads(Weight.MARGIN, unless=lambda rival: rival in lines), names)

    def _parents_by_line(self, readings: list[Reading]) -> dict[LineKey, Parents]:
        lines: defaultdict[LineKey, Parents] = defaultdict(lambda: defaultdict(set))
        for headers in dict.fromkeys(reading.headers for reading in readings):
            for at, header in enumerate(headers):
                if header.line and not (header.groups_models or self._printed.is_a_summary(header.text)):
                    outer = (each.text for each in headers[:at] if each.axis == header.axis and each.line)
                    lines[header.line][header].add(tuple(outer))
        return lines

    def _names(self, line: Collection[Header], around: Surroundings) -> list[Header]:
        sure = [header for header in line if self._kind(header, around, None) in (NameKind.KNOWN, NameKind.COINED)]
        return [header for header in line if header in sure or (sure and not self._printed.is_descriptive(header.text))]

    def _score(self, parents: Parents, around: Surroundings, own: Evaluation | None) -> float:
        words, title = self._words, next(iter(parents)).title
        kinds = [self._kind(header, around, own.id if own else None) for header in parents]
        titled = bool(words.evaluation_headers.search(title)) and not words.kinds.search(title)
        titled_otherwise = not titled and bool(words.category_headers.search(title) or words.metrics.make_up(title))
        repeats = NameKind.KNOWN not in kinds and all(len(its) > 1 for its in parents.values())
        groups = set().union(*parents.values())
        grouped = 1 < len(groups) < len(parents) and all(len(its) == 1 for its in parents.values())
        evidence = (
            (Weight.ANY_KNOWN, NameKind.KNOWN in kinds),
            (Weight.SHARE_KNOWN, share(kinds, NameKind.KNOWN)),
            (Weight.ANY_OWN, NameKind.OWN in kinds and len(set(kinds) - {NameKind.DESCRIPTIVE}) > 1),
            (Weight.SHARE_PLAIN, (len(kinds) > 1) * share(kinds, NameKind.PLAIN)),
            (Weight.ANY_COINED, NameKind.COINED in kinds),
            (Weight.SHARE_COINED, share(kinds, NameKind.COINED)),
            (Weight.SHARE_DESCRIPTIVE, share(kinds, NameKind.DESCRIPTIVE)),
            (Weight.TITLED, titled),
            (Weight.TITLED_OTHERWISE, titled_otherwise),
            (Weight.CAPTION_SAYS_SEVERAL, self._printed.names_several(around.name) and len(kinds) > 1 and not own),
            (Weight.GROUPED, (grouped and not titled_otherwise) * share(kinds, NameKind.PLAIN, NameKind.COINED)),
            (Weight.REPEATS, repeats and not titled),
        )
        return sum(weight * amount for weight, amount in evidence)

    def _kind_of(self, header: Header, around: Surroundings, own: str | None) -> NameKind:
        clues = [
            clue for clue in self._clues.about((header,), around) if clue.header and clue.score >= ClueWeight.MATCH
        ]
        if any(clue.evaluation.id != own for clue in clues):
            return NameKind.KNOWN
        name = without_unit(header.text)
        listed = name != around.name and name.lower() in _LISTED.split(around.name.lower())
        if listed and not (clues or self._printed.is_descriptive(name)):
            return NameKind.KNOWN  # the caption lists it: "Results on A and B"
        if any(clue.weight == ClueWeight.WHOLE_HEADER and _is_its_name(clue) for clue in clues):
            return NameKind.OWN
        if clues or self._printed.is_descriptive(header.text):
            return NameKind.DESCRIPTIVE
        is_a_name = self._printed.is_coined(name) or self._printed.ends_as_a_name(name)
        return NameKind.COINED if is_a_name else NameKind.PLAIN


def _is_its_name(clue: Clue) -> bool:
    return clue.hit.alias not in clue.evaluation.parts and not metric_in([clue.hit.alias], clue.evaluation)
