"""Finding an entry of the catalogue by a part of its name."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from rapidfuzz import fuzz

from extract.domain.catalogue import Catalogue, Evaluation, Model
from extract.domain.name_overrides import name_keys
from extract.domain.names import name_key

Entry = TypeVar("Entry", bound=Model | Evaluation)


def evaluations_of(developer: str, catalogue: Catalogue) -> list[Evaluation]:
    """A developer's evaluations, and a would-be one for each public benchmark that it has not run."""
    own = [evaluation for evaluation in catalogue.evaluations if evaluation.developer == developer]
    run = {evaluation.benchmark for evaluation in own}
    return own + [benchmark.as_run_by(developer) for benchmark in catalogue.benchmarks if benchmark.id not in run]


def closest(text: str, entries: Iterable[Entry], *, without: Collection[str] = (), limit: int = 6) -> list[Entry]:
    def likeness(entry: Entry) -> float:
        keys = (*name_keys(entry), name_key(entry.id))
        return max(fuzz.WRatio(name_key(text), key) + fuzz.ratio(name_key(text), key) / 10 for key in keys)

    return sorted((entry for entry in entries if entry.id not in without), key=likeness, reverse=True)[:limit]
