"""Finding an entry of the catalogue by a part of its name."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from rapidfuzz import fuzz

from extract.catalogue.similarity import Likeness, likeness, words
from extract.catalogue.versions import same_versions
from extract.domain.catalogue import Catalogue, Evaluation, Model
from extract.domain.errors import UnknownNameError
from extract.domain.name_overrides import name_keys
from extract.domain.names import is_coined, name_key, slug
from extract.domain.series import form_key

Entry = TypeVar("Entry", bound=Model | Evaluation)


def evaluations_of(developer: str, catalogue: Catalogue) -> list[Evaluation]:
    """A developer's evaluations, and a would-be one for each public benchmark that it has not run."""
    own = [evaluation for evaluation in catalogue.evaluations if evaluation.developer == developer]
    run = {evaluation.benchmark for evaluation in own}
    return own + [benchmark.as_run_by(developer) for benchmark in catalogue.benchmarks if benchmark.id not in run]


def closest(text: str, entries: Iterable[Entry], *, without: Collection[str] = (), limit: int = 6) -> list[Entry]:
    def score(entry: Entry) -> float:
        keys = (*name_keys(entry), name_key(entry.id))
        return max(fuzz.WRatio(name_key(text), key) + fuzz.ratio(name_key(text), key) / 10 for key in keys)

    return sorted((entry for entry in entries if entry.id not in without), key=score, reverse=True)[:limit]


def meant_by(text: str, entries: Iterable[Entry]) -> tuple[list[Entry], bool]:
    """The entries whose name the text is, or else a part of; and whether it is so close that it can mean no other.

    A text with a word of its own means none: "Rectified honesty" is not "Honesty", nor "Specimen 3" "Specimen 3 mini".
    """
    entries, typed = list(entries), words(text)
    if same := [each for each in entries if likeness(text, (*each.names, each.id)) == Likeness.SURE]:
        return same, len(same) == 1
    names = [(each, name) for each in entries for name in each.names if _begins_words(typed, words(name))]
    partly = list({each.id: each for each, _ in names}.values())
    is_whole_name = any(char.isdigit() for char in text) or is_coined(text)
    is_most = any(same_versions(text, name) and len(text) >= 0.4 * len(name) for _, name in names)
    return partly, len(partly) == 1 and is_most and not is_whole_name


def _begins_words(typed: Sequence[str], name: Sequence[str]) -> bool:
    def begins(part: str, word: str) -> bool:
        return word.startswith(part) if part.isalpha() else word == part

    return bool(typed) and all(any(begins(part, word) for word in name) for part in typed)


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


def developer_id(name: str, catalogue: Catalogue) -> str | None:
    """The id of the developer with this id, name or alias; or the id that a new one of this name would have."""
    known = (d.id for d in catalogue.developers if name_key(name) in map(name_key, (d.id, d.name, *d.aliases)))
    return next(known, slug(name) or None)
