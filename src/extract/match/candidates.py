"""Readings and the catalogue become candidates."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from extract.domain.basis import Bases, Basis, Check
from extract.domain.candidate import Candidate, Setup, stable_id
from extract.domain.catalogue import Catalogue
from extract.domain.names import name_key
from extract.domain.vocabulary import Vocabulary
from extract.interpret.document import Interpretation
from extract.interpret.reading import Header, Reading, Surroundings
from extract.interpret.setups import may_speak_of, setup_of
from extract.match.chart_repeats import link_chart_repeats
from extract.match.clues import as_phrases
from extract.match.direction import direction_of
from extract.match.evaluation_lines import NamingLines
from extract.match.evaluations import EvaluationMatcher, Match
from extract.match.measures import has_usual_unit, measure_of
from extract.match.models import ModelMatcher
from extract.match.naming_header import with_groups_marked
from extract.match.nearby_tables import adopt_evaluations, share_families, spread_test_changes
from extract.match.sentence_names import settled
from extract.match.sentence_repeats import link_repeats
from extract.match.twins import told_apart

_AS_READ = (
    "kind", "origin", "context", "table", "row", "column", "printed", "unit", "relative", "footnote", "remark", "given",
    "model", "other_models", "baseline",
)  # fmt: skip
_OF_QUANTITY = ("value", "bound", "range_end", "interval", "denominator")


class Tested(NamedTuple):
    """What a reading is a result of, whichever model's it is."""

    fields: dict[str, Any]
    """Those of a candidate."""
    basis: Basis | None
    failed: set[Check]


@dataclass
class Matcher:
    """Makes the candidates of one edition."""

    sha256: str
    page_labels: dict[int, str]
    catalogue: Catalogue
    interpretation: Interpretation

    def __post_init__(self) -> None:
        facts = self.interpretation.facts
        self._evaluations = EvaluationMatcher(
            self.catalogue, facts.developer, facts.title or "", self.interpretation.names
        )
        self._models = ModelMatcher(self.catalogue, self.interpretation)
        self._cues = {family.id: as_phrases(family.cues) for family in self.catalogue.families}
        self._positions: Counter[tuple[object, ...]] = Counter()
        self._in_tables: dict[object, Tested] = {}
        self._families: dict[Surroundings, str | None] = {}

    def candidates(self) -> list[Candidate]:
        readings = self.interpretation.readings
        in_cells: defaultdict[str, list[Reading]] = defaultdict(list)
        for reading in readings:
            if reading.table and not reading.around.sentence:
                in_cells[reading.table].append(reading)
        lines = {table: self._evaluations.naming_lines(its) for table, its in in_cells.items()}
        candidates = [self._candidate(reading, lines) for reading in readings]
        around = {reading.table: reading.around for reading in reversed(readings) if reading.table}
        candidates = told_apart(link_chart_repeats(candidates), around, self.catalogue.vocabulary)
        return spread_test_changes(adopt_evaluations(link_repeats(share_families(candidates))))

    def _candidate(self, reading: Reading, lines: dict[str, NamingLines]) -> Candidate:
        if reading.table and not reading.around.sentence:  # every model's value in a row or column is of the same thing
            key = reading.table, reading.headers, reading.unit, reading.direction, reading.table_direction
            tested = self._in_tables[key] = self._in_tables.get(key) or self._tested(reading, lines[reading.table])
        else:
            tested = self._tested(reading, NamingLines())
        identity, place = self._models.identify(reading.model), reading.place
        basis = Bases(
            model=reading.model_basis,
            evaluation=tested.basis,
            labels=_labels_basis(reading, tested.fields["labels"]),
            unit=reading.unit_basis,
            failed=tuple(sorted(reading.failed | tested.failed)),
        )
        lacking = (("model", reading.model and not identity.id), ("evaluation", not tested.fields["evaluation"]))
        return Candidate(
            id=self._id(reading),
            sha256=self.sha256,
            page=place.page if place else None,
            page_label=self.page_labels.get(place.page) if place else None,
            bbox=place.box.rounded() if place else None,
            model_id=identity.id,
            model_developer=identity.developer,
            restated=identity.restated,
            new_names=tuple(name for name, lacks in lacking if lacks),
            basis=basis,
            **tested.fields,
            **_as_read(reading),
        )

    def _tested(self, reading: Reading, lines: NamingLines) -> Tested:
        words, match = self.catalogue.vocabulary, self._evaluations.match(reading.headers, reading.around, lines)
        if reading.evaluation_basis:
            match = settled(match, reading.evaluation_basis, words)
        evaluation, headers = match.evaluation, with_groups_marked(reading.headers, match.naming)
        headers = (match.facet, *headers) if match.facet else headers
        measure = measure_of(reading, _beside_the_name(headers, match), evaluation, words)
        fields = {
            "section": reading.around.section,
            "evaluation": evaluation.id if evaluation and evaluation.id in self._evaluations.listed else None,
            "evaluation_label": match.label,
            "benchmark": evaluation.benchmark if evaluation else None,
            "family": evaluation.family if evaluation else self._family(reading.around),
            "labels": tuple(each.text for each in headers if each != match.naming or each.text != match.label),
            "metric": measure.metric,
            "category": measure.category,
            "conditions": measure.conditions,
            "direction": direction_of(reading, headers, measure, words),
            "setup": _setup(reading, match, words),
            "suggestions": match.suggestions,
        }
        holds = {
            Check.HEADERS_USED: not match.unused,
            Check.MATCH_LEADS: not match.close,
            Check.USUAL_UNIT: has_usual_unit(reading.unit, evaluation),
        }
        return Tested(fields, match.basis, {check for check in holds if not holds[check]})

    def _id(self, reading: Reading) -> str:
        """Numbers that are printed over one another share a position, and are counted."""
        earlier = self._positions[reading.position]
        self._positions[reading.position] += 1
        return stable_id(self.sha256, *reading.position, *([earlier] if earlier else []))

    def _family(self, around: Surroundings) -> str | None:
        """The one family that the nearest text with any cue speaks of."""
        if around not in self._families:
            cued = (
                [family for family, cues in self._cues.items() if cues.search(text)]
                for text in (around.name, *reversed(around.headings))
            )
            families = next(filter(None, cued), [])
            self._families[around] = families[0] if len(families) == 1 else None
        return self._families[around]


def _labels_basis(reading: Reading, labels: tuple[str, ...]) -> Basis | None:
    """Labels that the reading has no basis for are its panel's title."""
    if reading.around.sentence:
        return reading.labels_basis
    return (reading.labels_basis or Basis.said(labels[0], "caption")) if labels else None


def _beside_the_name(headers: tuple[Header, ...], match: Match) -> list[Header]:
    """The sub-test and the headers, but of the header or caption that names the evaluation only what it adds."""
    beside = [
        replace(header, text=match.rest) if header == match.naming else header
        for header in headers
        if header != match.completing
    ]
    said = name_key(" ".join(header.text for header in beside))
    added = (match.part, None if match.naming else match.rest)
    return [*(Header(text, "row") for text in added if text and name_key(text) not in said), *beside]


def _setup(reading: Reading, match: Match, vocabulary: Vocabulary) -> Setup:
    """In a table of several evaluations, what the text around says may be of any one of them, and is left out."""
    around = reading.around
    own = (*(header.text for header in reversed(reading.headers)), around.sentence)
    if match.one_of_several:
        return setup_of(match.label, own)
    named = (*own, match.label or "", *around.headings[-1:])
    nearby = (text for text in around.nearby if may_speak_of(named, text, vocabulary))
    return setup_of(match.label, (*own, around.caption, *around.headings[-1:], *nearby))


def _as_read(reading: Reading) -> dict[str, Any]:
    """The fields that matching leaves as they are."""
    return {name: getattr(reading, name) for name in _AS_READ} | {
        name: getattr(reading.quantity, name, None) for name in _OF_QUANTITY
    }
