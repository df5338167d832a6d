"""Which reading of one edition is which of the next, wherever it has moved on the pages."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from rapidfuzz import fuzz

from extract.domain.candidate import Candidate
from extract.domain.names import name_key
from extract.domain.value import same_number

_ALIKE = 75
"""Out of 100: how much of a caption or sentence must be left for it to be the same one, reworded."""
_NUMBER = r"(?:[A-Z]\.?)?\d+(?:\.\w+)*"
_CAPTION_NUMBER = re.compile(rf"^\W*(?:table|figure|fig\.)\s*{_NUMBER}", re.IGNORECASE)
_HEADING_NUMBER = re.compile(rf"^{_NUMBER}")


@dataclass(frozen=True)
class Pair:
    before: Candidate
    after: Candidate
    doubt: str | None = None
    """Why a decision on the one should not hold for the other unseen."""


@dataclass(frozen=True)
class _Entry:
    """A reading by what it says. Printed names only: what they match depends on when each edition was read."""

    reading: Candidate
    whose: Hashable
    evaluation: str
    labels: tuple[str, ...]
    heading: str
    wording: str
    """Its caption without the table's number, or its sentence without the results."""

    @property
    def meaning(self) -> Hashable:
        return self.whose, self.evaluation, self.labels


_Key = Callable[[_Entry], Hashable]


def pairs(before: Sequence[Candidate], after: Sequence[Candidate]) -> list[Pair]:
    """Pair two editions' readings, the surest first. A guess needs the same number, so none passes for a correction."""
    left = _Unpaired(_entries(before), _entries(after))
    alone = {ones[0].meaning for ones, others in left.groups(lambda each: each.meaning) if len(ones + others) == 2}
    lasting = {each.wording for each in left.before} & {each.wording for each in left.after}
    found = [
        *left.take(lambda each: (each.meaning, each.wording, each.heading), _in_same_words),
        *left.take(lambda each: (each.meaning, each.wording or each.heading), _in_same_words),
        *left.take(lambda each: each.meaning, partial(_reworded, alone=alone, lasting=lasting - {""})),
        *left.take(lambda each: each.meaning, _by_number("it cannot be told from another value for certain")),
        *left.take(lambda each: (each.whose, each.labels), _by_number("its evaluation is named differently")),
        *left.take(lambda each: (each.whose, each.evaluation, each.wording), _by_number("its labels differ")),
    ]
    return [Pair(pair.before, pair.after, pair.doubt or _read_otherwise(pair.before, pair.after)) for pair in found]


def unnumbered(caption: str) -> str:
    """The caption without its table's number, which changes whenever a table is put in before it."""
    return _CAPTION_NUMBER.sub("", caption)


_Rule = Callable[[list[_Entry], list[_Entry]], list[Pair]]


@dataclass
class _Unpaired:
    before: list[_Entry]
    after: list[_Entry]

    def groups(self, key: _Key) -> Iterator[tuple[list[_Entry], list[_Entry]]]:
        """The entries that share a key, where both editions have some."""
        groups: defaultdict[Hashable, tuple[list[_Entry], list[_Entry]]] = defaultdict(lambda: ([], []))
        for side, entries in enumerate((self.before, self.after)):
            for entry in entries:
                groups[key(entry)][side].append(entry)
        return (group for group in groups.values() if all(group))

    def take(self, key: _Key, rule: _Rule) -> list[Pair]:
        made = [pair for group in self.groups(key) for pair in rule(*group)]
        taken = {reading.id for pair in made for reading in (pair.before, pair.after)}
        self.before = [entry for entry in self.before if entry.reading.id not in taken]
        self.after = [entry for entry in self.after if entry.reading.id not in taken]
        return made


def _in_same_words(ones: list[_Entry], others: list[_Entry]) -> list[Pair]:
    """Pair entries with the same words, except twins in a table, which may have changed places unnoticed."""
    if len(ones) != len(others):
        return []
    made = [Pair(one.reading, other.reading) for one, other in zip(ones, others, strict=True)]
    in_prose = not ones[0].reading.table and all(same_number(pair.before, pair.after) for pair in made)
    return made if len(made) == 1 or in_prose else []


def _reworded(ones: list[_Entry], others: list[_Entry], alone: set[Hashable], lasting: set[str]) -> list[Pair]:
    """Pair two entries with other words, if nothing else has their meaning and neither wording lasts.

    "With safeguards" is much like "without safeguards".
    """
    one, other = ones[0], others[0]
    if one.meaning not in alone or {one.wording, other.wording} & lasting:
        return []
    if fuzz.ratio(one.wording, other.wording) >= _ALIKE:
        return [Pair(one.reading, other.reading, None if one.reading.table else "its words have changed")]
    if same_number(one.reading, other.reading) or (one.reading.table and one.heading == other.heading):
        return [Pair(one.reading, other.reading, "it stands under other words")]
    return []


def _by_number(doubt: str) -> _Rule:
    def rule(ones: list[_Entry], others: list[_Entry]) -> list[Pair]:
        made, free = [], [entry.reading for entry in ones]
        for other in others:
            if one := next((reading for reading in free if same_number(reading, other.reading)), None):
                free.remove(one)
                made.append(Pair(one, other.reading, doubt))
        return made

    return rule


def _read_otherwise(before: Candidate, after: Candidate) -> str | None:
    """The doubt to raise where the same headers were read differently, as under another caption."""
    for field in ("model_id", "evaluation", "direction", "metric", "category", "conditions", "relative"):
        then, now = getattr(before, field), getattr(after, field)
        if None not in (then, now) and name_key(str(then)) != name_key(str(now)):
            return f"the readings differ in {field.removesuffix('_id')}"
    return "its reading has a new flag" if set(after.flags) - set(before.flags) else None


def _entries(readings: Sequence[Candidate]) -> list[_Entry]:
    sentences = {reading.context: reading.context for reading in readings if not reading.table}
    for reading in readings:
        if not reading.table and reading.value is not None:
            number = rf"(?<![\w.]){re.escape(reading.printed)}(?!\.?\d)"
            sentences[reading.context] = re.sub(number, "", sentences[reading.context], count=1)
    return [_entry(each, each.context if each.table else sentences[each.context]) for each in readings]


def _entry(reading: Candidate, wording: str) -> _Entry:
    return _Entry(
        reading=reading,
        whose=(reading.kind, reading.table is None, name_key(reading.model or ""), name_key(reading.baseline or "")),
        evaluation=name_key(reading.evaluation_label or ""),
        labels=tuple(sorted(map(name_key, reading.labels))),
        heading=name_key(_HEADING_NUMBER.sub("", reading.section.rpartition(" > ")[2])),
        wording=name_key(unnumbered(wording)),
    )
