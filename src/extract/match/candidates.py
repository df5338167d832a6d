"""Readings and the catalogue become candidates."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from typing import Any

from extract.domain.basis import Bases, Check
from extract.domain.candidate import Candidate, Setup, stable_id
from extract.domain.catalogue import Catalogue
from extract.domain.names import name_key
from extract.domain.vocabulary import Phrases, Vocabulary
from extract.interpret.document import Interpretation
from extract.interpret.reading import Header, Reading, Surroundings
from extract.interpret.setups import may_speak_of, setup_of
from extract.match.chart_repeats import link_chart_repeats
from extract.match.direction import direction_of
from extract.match.evaluation_lines import NamingLines
from extract.match.evaluations import EvaluationMatcher, Match, with_groups_marked
from extract.match.links import link_repeats, share_families, spread_test_changes
from extract.match.measures import has_usual_unit, measure_of
from extract.match.models import ModelMatcher
from extract.match.sentence_names import settled
from extract.match.twins import told_apart


@dataclass
class Matcher:
    """For one edition."""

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
        self._cues = {family.id: Phrases(family.cues) for family in self.catalogue.families}
        self._positions: Counter[tuple[object, ...]] = Counter()
        self._families: dict[Surroundings, str | None] = {}

    def candidates(self) -> list[Candidate]:
        tables: defaultdict[str | None, list[Reading]] = defaultdict(list)
        for reading in self.interpretation.readings:
            tables[None if reading.around.sentence else reading.table].append(reading)
        lines = {table: self._evaluations.naming_lines(readings) for table, readings in tables.items() if table}
        candidates = [
            self._candidate(
                reading,
                self._evaluations.match(
                    reading.headers,
                    reading.around,
                    lines.get(reading.table or "", NamingLines()) if not reading.around.sentence else NamingLines(),
                ),
            )
            for reading in self.interpretation.readings
        ]
        around = {reading.table: reading.around for reading in reversed(self.interpretation.readings) if reading.table}
        candidates = told_apart(link_chart_repeats(candidates), around, self.catalogue.vocabulary)
        return spread_test_changes(link_repeats(share_families(candidates)))

    def _candidate(self, reading: Reading, match: Match) -> Candidate:
        if reading.evaluation_basis:
            match = settled(match, reading.evaluation_basis, self.catalogue.vocabulary)
        evaluation, place = match.evaluation, reading.place
        listed = evaluation.id if evaluation and evaluation.id in self._evaluations.listed else None
        labels = tuple(
            header.text for header in reading.headers if header != match.naming or header.text != match.label
        )
        identity = self._models.identify(reading.model)
        beside, words = _beside_the_name(reading, match), self.catalogue.vocabulary
        measure = measure_of(reading, beside, evaluation, words)
        reading.check(Check.HEADERS_USED, holds=not match.unused)
        reading.check(Check.MATCH_LEADS, holds=not match.close)
        reading.check(Check.USUAL_UNIT, holds=has_usual_unit(reading.unit, evaluation))
        basis = Bases(
            model=reading.model_basis,
            evaluation=match.basis,
            labels=reading.labels_basis if labels or reading.around.sentence else None,
            unit=reading.unit_basis,
            failed=tuple(sorted(reading.failed)),
        )
        lacking = (("model", reading.model and not identity.id), ("evaluation", not listed))
        return Candidate(
            id=self._id(reading),
            sha256=self.sha256,
            page=place.page if place else None,
            page_label=self.page_labels.get(place.page) if place else None,
            bbox=place.box.rounded() if place else None,
            section=reading.around.section,
            model_id=identity.id,
            model_developer=identity.developer,
            restated=identity.restated,
            evaluation=listed,
            evaluation_label=match.label,
            benchmark=evaluation.benchmark if evaluation else None,
            family=evaluation.family if evaluation else self._family(reading.around),
            labels=labels,
            metric=measure.metric,
            category=measure.category,
            conditions=measure.conditions,
            direction=direction_of(reading, with_groups_marked(reading.headers, match.naming), measure, words),
            setup=_setup(reading, match, self.catalogue.vocabulary),
            suggestions=match.suggestions,
            new_names=tuple(name for name, lacks in lacking if lacks),
            basis=basis,
            **_as_read(reading),
        )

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


def _beside_the_name(reading: Reading, match: Match) -> list[Header]:
    """The sub-test and the headers, but of the header or caption that names the evaluation only what it adds."""
    headers = with_groups_marked(reading.headers, match.naming)
    beside = [replace(header, text=match.rest) if header == match.naming else header for header in headers]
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
    kept = (
        "kind origin context table row column printed unit relative footnote remark given model other_models baseline"
    )
    number = ("value", "bound", "range_end", "interval", "denominator")
    return {name: getattr(reading, name) for name in kept.split()} | {
        name: getattr(reading.quantity, name, None) for name in number
    }
