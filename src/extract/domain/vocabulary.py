"""The words of the field, as `sources/vocabulary.yaml` gives them and explains them."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, partial
from typing import Any

from pydantic import Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from extract.domain.quantity import Bound
from extract.domain.record import Record

_PIECE = re.compile(r"[^\W_]+|[^\s_-]")
_REMEMBERED = 1024  # texts


class Phrases(tuple[str, ...]):
    """Phrases to look for in text. Case, hyphens, spacing and a plural's s do not count; `#` stands for a number."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls, handler(tuple[str, ...]))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        either = "|".join(_expression(phrase) for phrase in sorted(self, key=len, reverse=True))
        return re.compile(rf"(?<![^\W_])(?:{either or '(?!)'})(?:s|es)?(?![^\W_])", re.IGNORECASE)

    def __reduce__(self) -> tuple[type["Phrases"], tuple[tuple[str, ...]]]:
        return Phrases, (tuple(self),)  # without what it remembers

    # A table asks the same of each header for every value under it, so these three remember their answers.

    @cached_property
    def search(self) -> Callable[[str], re.Match[str] | None]:
        return lru_cache(_REMEMBERED)(self.pattern.search)

    @cached_property
    def removed_from(self) -> Callable[[str], str]:
        return lru_cache(_REMEMBERED)(partial(self.pattern.sub, " "))

    @cached_property
    def make_up(self) -> Callable[[str], bool]:
        """Whether a text consists of these phrases and punctuation alone."""
        return lru_cache(_REMEMBERED)(
            lambda text: self.search(text) is not None and not any(map(str.isalnum, self.removed_from(text)))
        )

    def find(self, text: str) -> Iterator[re.Match[str]]:
        return self.pattern.finditer(text) if self.search(text) else iter(())

    def in_any(self, texts: Iterable[str]) -> bool:
        return any(map(self.search, texts))


def _expression(phrase: str) -> str:
    pieces = [r"\d+(?:[.,]\d+)?" if piece == "#" else re.escape(piece) for piece in _PIECE.findall(phrase)]
    return r"[\s_‐–-]?".join(pieces)


class Vocabulary(Record):
    document_kinds: Phrases = Phrases()
    model_headers: Phrases = Phrases()
    method_headers: Phrases = Phrases()
    assisting_models: Phrases = Phrases()
    safeguards: Phrases = Phrases()
    model_variants: Phrases = Phrases()
    siblings: Phrases = Phrases()
    reissues: Phrases = Phrases()
    own_model: Phrases = Phrases()
    model_pronouns: Phrases = Phrases()
    versus: Phrases = Phrases()
    in_passing: Phrases = Phrases()
    summaries: Phrases = Phrases()
    contests: Phrases = Phrases()
    differences: Phrases = Phrases()
    evaluation_headers: Phrases = Phrases()
    category_headers: Phrases = Phrases()
    subsets: Phrases = Phrases()
    abbreviations: Phrases = Phrases()
    bare_headings: Phrases = Phrases()
    clause_openers: Phrases = Phrases()
    evaluation_nouns: Phrases = Phrases()
    description_headers: Phrases = Phrases()
    interval_headers: Phrases = Phrases()
    setting_headers: Phrases = Phrases()
    kinds: Phrases = Phrases()
    several_evaluations: Phrases = Phrases()
    name_filler: Phrases = Phrases()
    conditions: Phrases = Phrases()
    metrics: Phrases = Phrases()
    higher_better: Phrases = Phrases()
    lower_better: Phrases = Phrases()
    traits: Phrases = Phrases()
    behaviours: Phrases = Phrases()
    negations: Phrases = Phrases()
    harms: Phrases = Phrases()
    ratings: Phrases = Phrases()
    bounds: dict[Bound, Phrases] = Field(default_factory=dict)
    sampled: Phrases = Phrases()
    sample_filler: Phrases = Phrases()
    counts: Phrases = Phrases()
    other_units: Phrases = Phrases()
    result_words: Phrases = Phrases()
    not_results: Phrases = Phrases()
    not_result_tables: Phrases = Phrases()
    articles: Phrases = Phrases()
    prepositions: Phrases = Phrases()
    conjunctions: Phrases = Phrases()
    relatives: Phrases = Phrases()
    turns: Phrases = Phrases()
    owner_prepositions: Phrases = Phrases()
    settings: Phrases = Phrases()
    provisos: Phrases = Phrases()
    partial_tests: Phrases = Phrases()
    openers: Phrases = Phrases()
    respectively: Phrases = Phrases()
    plain_verbs: Phrases = Phrases()
    change_verbs: Phrases = Phrases()
    reporting_verbs: Phrases = Phrases()
    result_verbs: Phrases = Phrases()
    sentence_bounds: dict[Bound, Phrases] = Field(default_factory=dict)
    relative_changes: Phrases = Phrases()
    leads: Phrases = Phrases()
    whole_scores: Phrases = Phrases()
    denials: Phrases = Phrases()
    defining_verbs: Phrases = Phrases()
    thresholds: Phrases = Phrases()
    doubts: Phrases = Phrases()
    other_measures: Phrases = Phrases()
    outcomes: Phrases = Phrases()
    test_items: Phrases = Phrases()
    not_result_objects: Phrases = Phrases()
    not_result_cues: Phrases = Phrases()
    not_result_topics: Phrases = Phrases()
    making_sections: Phrases = Phrases()
    no_result_sections: Phrases = Phrases()
    comparisons: Phrases = Phrases()
    pronouns: Phrases = Phrases()
    authors: Phrases = Phrases()
    predecessors: Phrases = Phrases()
    successors: Phrases = Phrases()
    former: Phrases = Phrases()
    latter: Phrases = Phrases()
    unnamed_models: Phrases = Phrases()
    other_models: Phrases = Phrases()
    instruments: Phrases = Phrases()
    instrument_verbs: Phrases = Phrases()
    cross_references: Phrases = Phrases()
    not_names: Phrases = Phrases()
    bare_words: Phrases = Phrases()
    people: Phrases = Phrases()
    verdicts: Phrases = Phrases()
    levels: Phrases = Phrases()
    finding_verbs: Phrases = Phrases()
    level_predicates: Phrases = Phrases()
    unasserted: Phrases = Phrases()
    risk_domains: Phrases = Phrases()
    hedges: Phrases = Phrases()
    test_changes: Phrases = Phrases()
    other_dates: Phrases = Phrases()
    revision_dates: Phrases = Phrases()
    title_filler: Phrases = Phrases()
    addenda: Phrases = Phrases()
    card_kinds: Phrases = Phrases()
    paper_kinds: Phrases = Phrases()
    not_charts: Phrases = Phrases()

    @cached_property
    def of_other_columns(self) -> Phrases:
        """The headers of what is worked out from a table's other rows or columns."""
        return Phrases((*self.summaries, *self.differences, *self.interval_headers))

    @cached_property
    def filler(self) -> Phrases:
        """The words that any caption or heading might have."""
        return Phrases((*self.name_filler, *self.result_words, *self.bare_headings))

    @cached_property
    def sample_headers(self) -> Phrases:
        """The words that a header of sample sizes consists of."""
        return Phrases((*self.sampled, *self.sample_filler))

    @cached_property
    def measures(self) -> Phrases:
        """Every name of a metric, whichever way is better."""
        return Phrases((*self.metrics, *self.higher_better, *self.lower_better))

    @cached_property
    def sentence_filler(self) -> Phrases:
        """The words around a number that say nothing of it which its other fields do not."""
        nouns = (*self.measures, *self.outcomes, *self.test_items, *self.evaluation_nouns, *self.result_words)
        verbs = (*self.plain_verbs, *self.reporting_verbs)
        others = (
            *self.bare_words,
            *self.bare_headings,
            *self.openers,
            *self.respectively,
            *self.conjunctions,
            *self.relative_changes,
        )
        return Phrases((*nouns, *verbs, *others, *self.cross_references))

    @cached_property
    def nameless(self) -> Phrases:
        """The words that tell no evaluation from another."""
        bare = (*self.bare_words, *self.bare_headings, *self.name_filler, *self.articles)
        return Phrases((*bare, *self.result_words, *self.evaluation_nouns, *self.evaluation_headers))

    @cached_property
    def other_capitals(self) -> Phrases:
        """The words in capitals that name no evaluation."""
        return Phrases((*self.abbreviations, *self.not_names, *self.levels))

    @cached_property
    def whole_measures(self) -> Phrases:
        """The words without which no whole number of a sentence is a result."""
        return Phrases((*self.whole_scores, *self.other_measures))
