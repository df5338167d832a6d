"""Names that may stand for one thing, with the evidence. The strongest is the same numbers under a new name."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import Literal

from rapidfuzz import fuzz

from extract.domain.candidate import Exact
from extract.domain.catalogue_index import CatalogueIndex
from extract.domain.plurals import counted
from extract.domain.record import Record
from extract.domain.series import NO_NAME, Part, SeriesKey, form_key, names_of, words_of
from extract.domain.value import Row
from extract.review.series import RESULTS, Closeness, agreement, is_measured, is_telling
from extract.store.workspace import Workspace

What = Literal["model", "evaluation"] | Part
_ALIKE = 85
_ENOUGH = {"model": 3, "evaluation": 2}
"""How many numbers must be restated before two catalogue entries are taken for one."""


class RestatedNumber(Record):
    model: str | None
    value: Exact
    ids: tuple[str, str]
    """Of the two values: under the source's name and the target's. So are `documents`."""
    documents: tuple[str, str]


class MergeSuggestion(Record):
    what: What
    source: str
    target: str
    evaluation: str | None
    """Within which a metric, category or condition would be merged."""
    strength: Literal["strong", "weak"]
    evidence: tuple[str, ...]
    restated: tuple[RestatedNumber, ...]
    source_documents: tuple[str, ...]
    target_documents: tuple[str, ...]


@dataclass
class _Name:
    """A name, and the values that bear it."""

    text: str
    rows: list[Row] = field(default_factory=list)

    @property
    def documents(self) -> set[str]:
        return {row.document for row in self.rows}

    @property
    def tables(self) -> set[str]:
        return {row.table for row in self.rows if row.table}

    def precedence(self, other: "_Name") -> tuple[object, ...]:
        """The name that is kept is the one that the other qualifies, or else is in more cards, or else is shorter."""
        words, others = words_of(self.text), words_of(other.text)
        qualifies = bool(others) and words[: len(others)] == others
        return self.text == NO_NAME, qualifies, -len(self.documents), len(self.text), self.text


def suggestions_in(workspace: Workspace, *, untracked: bool = False) -> list[MergeSuggestion]:
    """From all results of current editions that were not rejected, so that names can be merged before approving."""
    left_out = frozenset() if untracked else workspace.curated().untracked_families
    with workspace.open() as store:
        rows, index = store.rows(RESULTS.model_copy(update={"without_families": left_out})), store.entries.index()
    return _suggestions(rows, index) if index else []


def _suggestions(rows: Iterable[Row], index: CatalogueIndex) -> list[MergeSuggestion]:
    """The strongest first. Two names that a card uses side by side are never offered."""
    keyed = [(row, index.series_key(row, row.developer)) for row in rows if row.evaluation]
    found = [*_of_entries("model", keyed), *_of_entries("evaluation", keyed)]
    by_evaluation = defaultdict(list)
    for row, key in keyed:
        by_evaluation[key.evaluation].append((row, key))
    for evaluation, its in by_evaluation.items():
        for part in ("category", "metric", "condition"):
            found += _of_part(part, evaluation, its, index)
    return sorted(found, key=lambda s: (s.strength, -len(s.restated), s.evaluation or "", s.source, s.target))


def _of_entries(what: Literal["model", "evaluation"], keyed: Sequence[tuple[Row, SeriesKey]]) -> list[MergeSuggestion]:
    def rest(row: Row, key: SeriesKey) -> Hashable:
        return key if what == "model" else (row.model_id, key.category, key.unit, key.baseline)

    names: dict[str, _Name] = {}
    by_number, rests = defaultdict(set), {row.id: rest(row, key) for row, key in keyed}
    for row, _ in keyed:
        if id_ := row.model_id if what == "model" else row.evaluation:
            names.setdefault(id_, _Name(id_)).rows.append(row)
            if is_telling(row):
                by_number[id_.partition("/")[0], rests[row.id], row.value].add(id_)
    pairs = {pair for ids in by_number.values() for pair in combinations(sorted(ids), 2)}
    judged = (_judged(what, None, names[one], names[other], lambda row: rests[row.id]) for one, other in pairs)
    return [each for each in judged if each and each.strength == "strong" and len(each.restated) >= _ENOUGH[what]]


def _of_part(
    part: Part, evaluation: str, keyed: Sequence[tuple[Row, SeriesKey]], index: CatalogueIndex
) -> Iterator[MergeSuggestion]:
    aliases, keys = index.aliases_of(evaluation), {row.id: key for row, key in keyed}
    names: dict[str, _Name] = {}
    for row, _ in keyed:
        for name in names_of(row, part):
            names.setdefault(aliases.key(part, name), _Name(_as_printed(name, row))).rows.append(row)
    if len({row.document for row, _ in keyed}) == 1:
        return
    offered = []
    for (one, first), (other, second) in combinations(names.items(), 2):

        def rest(row: Row, pair: tuple[str, str] = (one, other)) -> Hashable:
            key = keys[row.id]
            if part == "condition":
                return row.model_id, key._replace(conditions=tuple(c for c in key.conditions if c not in pair))
            return row.model_id, key._replace(metric="") if part == "metric" else key._replace(category="")

        if each := _judged(part, evaluation, first, second, rest):
            offered.append(each)
    yield from (each for each in offered if each.strength == "strong" or not _has_rival(each, offered))


def _as_printed(name: str, row: Row) -> str:
    return next((label for label in row.labels if form_key(label) == form_key(name)), name) if name else NO_NAME


def _has_rival(one: MergeSuggestion, others: Sequence[MergeSuggestion]) -> bool:
    """Whether a card has another name that fits as well or better, as where a category was split in two."""

    def sides(each: MergeSuggestion) -> dict[str, set[str]]:
        return {each.source: set(each.source_documents), each.target: set(each.target_documents)}

    mine = sides(one)
    for theirs in (sides(other) for other in others if len(other.restated) >= len(one.restated)):
        if len(mine.keys() & theirs.keys()) == 1:
            (left,), (right,) = mine.keys() - theirs.keys(), theirs.keys() - mine.keys()
            if mine[left] & theirs[right]:
                return True
    return False


def _judged(
    what: What, evaluation: str | None, one: _Name, other: _Name, rest: Callable[[Row], Hashable]
) -> MergeSuggestion | None:
    """`rest` is equal for two values that would be one model's in one series if the names were merged."""
    together = one.tables & other.tables if evaluation else one.documents & other.documents
    if together or not {row.unit for row in one.rows} & {row.unit for row in other.rows}:
        return None
    target, source = (one, other) if one.precedence(other) < other.precedence(one) else (other, one)
    pairs = _counterparts(source, target, rest)
    if any(a.document == b.document and a.table and b.table and a.value != b.value for its in pairs for a, b in its):
        return None  # two tables of one card tell them apart
    across = ([(a, b) for a, b in its if a.document != b.document] for its in pairs)
    closest = [min(its, key=lambda pair: agreement(*pair)) for its in across if its]
    same = [pair for pair in closest if agreement(*pair) == Closeness.SAME]
    telling, differing = sum(is_telling(row) for row, _ in same), len(closest) - len(same)
    likeness = _likeness(source.text, target.text) if evaluation else None
    is_strong = telling >= (1 if likeness else 2) and telling >= differing
    if not (is_strong or likeness or (telling and not differing)):
        return None
    evidence = (
        same and f"Another card gives {counted(len(same), 'identical number')} under the other name.",
        differing and f"{counted(differing, 'restated number differs', 'restated numbers differ')}.",
        likeness,
        f"No {'table' if one.documents & other.documents else 'card'} uses both names.",
    )
    return MergeSuggestion(
        what=what,
        source=source.text,
        target=target.text,
        evaluation=evaluation,
        strength="strong" if is_strong else "weak",
        evidence=tuple(each for each in evidence if isinstance(each, str)),
        restated=tuple(
            RestatedNumber(model=a.model, value=a.value, ids=(a.id, b.id), documents=(a.document, b.document))
            for a, b in same
        ),
        source_documents=tuple(sorted(source.documents)),
        target_documents=tuple(sorted(target.documents)),
    )


def _counterparts(source: _Name, target: _Name, rest: Callable[[Row], Hashable]) -> list[list[tuple[Row, Row]]]:
    """For each model and series that has printed numbers under both names, all their pairs."""
    sides: dict[Hashable, tuple[list[Row], list[Row]]] = defaultdict(lambda: ([], []))
    for side, name in enumerate((source, target)):
        for row in name.rows:
            if row.model_id and row.value is not None and not is_measured(row):
                sides[rest(row)][side].append(row)
    return [list(product(*its)) for its in sides.values() if all(its)]


def _likeness(one: str, other: str) -> str | None:
    """How two names are alike. Those that differ in a number or a negation are not."""
    first, second = (set(words_of(name.lower().replace("non-", "non"))) for name in (one, other))
    apart = first ^ second
    if not (first and second) or any(word[0].isdigit() or word in ("no", "not", "without") for word in apart):
        return None
    if first <= second or second <= first:
        return "One name has all the words of the other."
    if any(word.startswith(("non", "un")) for word in apart):
        return None
    if fuzz.token_sort_ratio(" ".join(first), " ".join(second)) >= _ALIKE:
        return "The names are spelt alike."
    if len(first & second) > 1 and len(first & second) * 2 >= len(first | second):
        return "The names share most of their words."
    return None
