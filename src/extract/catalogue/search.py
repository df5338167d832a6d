"""Finding an entry of the catalogue by a part of its name."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from rapidfuzz import fuzz

from extract.domain.catalogue import Catalogue, Evaluation, Model
from extract.domain.errors import UnknownNameError
from extract.domain.name_overrides import name_keys
from extract.domain.names import name_key
from extract.domain.series import form_key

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


def entry_called(name: str, entries: Sequence[Model | Evaluation], what: str) -> str:
    """The id of the one entry with this id or name. The error for any other suggests the nearest."""
    key = form_key(name)
    if any(each.id == name for each in entries):
        return name
    named = [each.id for each in entries if key in map(form_key, (each.id, each.name, each.id.partition("/")[2]))]
    for found in (named, [each.id for each in entries if key in map(form_key, each.aliases)]):
        if len(found) == 1:
            return found[0]
        if found:
            raise UnknownNameError(f'More than one {what} is called "{name}". Give an id: {", ".join(found)}.')
    near = " or ".join(each.id for each in closest(name, entries, limit=3))
    raise UnknownNameError(f'The catalogue has no {what} "{name}".' + (f" Did you mean {near}?" if near else ""))


def nearest(text: str, known: Iterable[str]) -> str:
    """A sentence, with a space before it, that suggests the name most like the text. Empty if there are none."""
    scored = ((fuzz.WRatio(text.lower(), each.lower()) + fuzz.ratio(text, each), each) for each in known)
    best = max(scored, default=None)
    return f' Did you mean "{best[1]}"?' if best else ""
