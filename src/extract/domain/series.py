"""Series ids: equal for the values that measure the same thing, whichever card prints them and in what spelling."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from extract.domain.candidate import Candidate, stable_id
from extract.domain.catalogue import AliasedName, Evaluation, Metric
from extract.domain.edition import UNKNOWN
from extract.domain.names import singular, slug
from extract.domain.record import Record

Part = Literal["metric", "category", "condition"]
PARTS: tuple[Part, ...] = ("metric", "category", "condition")
NO_NAME = "-"
"""Stands in a merge for the metric, category or condition that a value lacks."""

# Signs that change a name's meaning are words: "≥ 5" is not "< 5", nor "C++" "C".
_WORD = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)*|[<>≤≥]|(?<=[\w+])[+#]")
_SHORT_FORMS = ((re.compile(r"\bw/o\b"), "without "), (re.compile(r"\bw/"), "with "), (re.compile("&"), " and "))
_IDLE_IN_A_METRIC = frozenset(("overall", "rate", "score"))


def words_of(name: str) -> list[str]:
    """A name's words, in lower case and in the singular."""
    text = unicodedata.normalize("NFKC", name).lower()
    for short, full in _SHORT_FORMS:
        text = short.sub(full, text)
    return [singular(word).removesuffix(".0") for word in _WORD.findall(text)]


@lru_cache(maxsize=16384)
def form_key(name: str, part: Part = "category") -> str:
    """Equal for names that differ only in case, spacing, punctuation or a plural: `Non-violent` is `nonviolent`."""
    words = (word for word in words_of(name) if part != "metric" or word not in _IDLE_IN_A_METRIC)
    return "".join(f"({word})" if word[0].isdigit() else word for word in words)


def names_of(candidate: Candidate, part: Part) -> tuple[str, ...]:
    """The value's conditions, or its one metric or category, which is empty if it has none."""
    return candidate.conditions if part == "condition" else (getattr(candidate, part) or "",)


class Aliases(Record):
    """What one evaluation's entry says of names: for the key of each alias, the key of the name that it stands for."""

    metric: dict[str, str]
    category: dict[str, str]
    condition: dict[str, str]

    @classmethod
    def of(cls, evaluation: Evaluation) -> Self:
        metrics = evaluation.metrics
        usual = next((each.name for each in metrics if each.usual or len(metrics) == 1), "")
        of_metrics = _keys(metrics, "metric") | {"": form_key(usual, "metric")}
        return cls(
            metric={alias: key for alias, key in of_metrics.items() if alias != key},
            category=_keys(evaluation.categories, "category"),
            condition=_keys(evaluation.conditions, "condition"),
        )

    def key(self, part: Part, name: str) -> str:
        key = form_key(name, part)
        known: dict[str, str] = getattr(self, part)
        return known.get(key, key)


NO_ALIASES = Aliases(metric={}, category={}, condition={})


def _keys(terms: Iterable[Metric | AliasedName], part: Part) -> dict[str, str]:
    named = {form_key(term.name, part) for term in terms}
    aliased = {form_key(alias, part): form_key(term.name, part) for term in terms for alias in term.aliases}
    return {alias: key for alias, key in aliased.items() if alias not in named}


class SeriesKey(NamedTuple):
    """What makes a series. Ids that people have cited follow from it, so its form must not change."""

    evaluation: str
    metric: str
    category: str
    conditions: tuple[str, ...]
    unit: str
    relative: bool
    baseline: str

    @classmethod
    def of(cls, value: Candidate, developer: str | None, aliases: Aliases, baseline: str | None) -> Self:
        """An evaluation that the catalogue lacks goes by the id that approving the value would give it."""
        unlisted = value.benchmark or slug(value.evaluation_label or "")
        return cls(
            evaluation=value.evaluation or f"{developer or UNKNOWN}/{unlisted}",
            metric=aliases.key("metric", value.metric or ""),
            category=aliases.key("category", value.category or ""),
            conditions=tuple(sorted({aliases.key("condition", each) for each in value.conditions} - {""})),
            unit=value.unit or "",
            relative=value.relative,
            baseline=form_key(baseline or ""),
        )

    @property
    def id(self) -> str:
        return _id_of(self)


@lru_cache(maxsize=4096)
def _id_of(key: SeriesKey) -> str:
    return "s-" + stable_id(*key[:3], ",".join(key.conditions), *key[4:])
