"""What a reviewer is asked about a screen's undecided values. Each is answered once for all that it touches."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from extract.domain.candidate import Candidate, Kind
from extract.domain.decision import Status
from extract.domain.flags import Flag
from extract.domain.name_overrides import DOUBTS, label_of
from extract.domain.names import name_key, slug
from extract.domain.notes import Name
from extract.domain.value import Value
from extract.review.decisions.catalogue_entries import unmatched

_ABOUT_DIGITS = (Flag.GLYPH, Flag.SECOND_READING, Flag.BAR, Flag.RANGE, Flag.DIFFERS, Flag.CELL)
"""These take a look at each number, unless they fill whole rows or columns."""

Doubt = Flag | Name
"""A flag, or which of a value's names the catalogue lacks."""


@dataclass(frozen=True)
class Question:
    values: list[Value]
    flags: list[Flag]
    names: list[Name]
    """Which of their names a yes adds to the catalogue."""

    @property
    def lacking(self) -> tuple[Name, Value] | None:
        """A name that the document does not give, and a value without it. Such a question has no yes."""
        return next(
            ((what, each) for each in self.values for what in nameless(each.candidate) if what in self.names), None
        )

    def labelled(self, what: Name) -> list[Value]:
        """The first of its values with each printed name that the catalogue lacks."""
        firsts: dict[str, Value] = {}
        for value in self.values:
            if what in unmatched(value.candidate) and (label := name_key(label_of(value.candidate, what))):
                firsts.setdefault(label, value)
        return list(firsts.values())


def questions_of(waiting: Sequence[Value], screen: Sequence[Value]) -> list[Question]:
    """The open questions, the widest first. Doubts about the very same values are one question."""
    doubts, clashing = defaultdict(set), _clashing(screen)
    for value in waiting:
        flags = {*value.candidate.flags, *([Flag.TWIN] if value.id in clashing else [])} - {*value.standing.checked}
        doubts[value.id] = {*flags, *unmatched(value.candidate)}
    everywhere = set.intersection(*doubts.values()) if doubts else set()
    readings = [value.reading for value in screen if value.reading]
    in_lines = {flag for flag in _ABOUT_DIGITS if _fills_lines(flag, readings)}
    topics: defaultdict[Hashable, list[tuple[str, Doubt]]] = defaultdict(list)
    for value in waiting:
        for doubt in doubts[value.id]:
            topics[_topic(doubt, value.candidate, everywhere, in_lines)].append((value.id, doubt))
    merged: defaultdict[frozenset[str], set[Doubt]] = defaultdict(set)
    for pairs in topics.values():
        merged[frozenset(id_ for id_, _ in pairs)].update(doubt for _, doubt in pairs)
    questions = [_question([each for each in waiting if each.id in ids], its) for ids, its in merged.items()]
    order = {value.id: place for place, value in enumerate(waiting)}
    return sorted(questions, key=lambda each: (-len(each.values), [order[value.id] for value in each.values]))


def nameless(candidate: Candidate) -> list[Name]:
    """The unmatched names for which the document gave no label either."""
    return [what for what in unmatched(candidate) if not slug(label_of(candidate, what))]


def is_guessed(candidate: Candidate, what: Name) -> bool:
    """Whether the label may be no name at all, or may be misspelt."""
    return bool({*DOUBTS[what], Flag.OCR} & set(candidate.flags))


def _question(values: list[Value], doubts: set[Doubt]) -> Question:
    names: tuple[Name, ...] = ("model", "evaluation")
    return Question(values, [flag for flag in Flag if flag in doubts], [what for what in names if what in doubts])


def _topic(doubt: Doubt, candidate: Candidate, everywhere: set[Doubt], in_lines: set[Flag]) -> Hashable:
    """Equal for the doubts that one look settles."""
    if doubt in (Flag.IMPORTED, Flag.NO_ANCHOR):  # the file makes a claim of its own about each
        return candidate.id
    if doubt == "evaluation":  # one answer gives one family
        return doubt, not nameless(candidate), (candidate.table and candidate.family) or candidate.evaluation_label
    if doubt in DOUBTS["evaluation"] and candidate.kind == Kind.RESULT:
        return "evaluation", None if doubt in everywhere and candidate.table else candidate.evaluation_label
    if not candidate.table:
        return candidate.context, "model" in nameless(candidate)
    if doubt in _ABOUT_DIGITS and doubt not in in_lines:
        return candidate.id
    if doubt in DOUBTS["model"] and doubt not in everywhere:
        return "whose", candidate.model
    return doubt, doubt == "model" and doubt in nameless(candidate)


def _clashing(screen: Sequence[Value]) -> set[str]:
    """The ids of the values that were printed under different models, and now have one model and series."""
    places = defaultdict(list)
    for value in screen:
        if value.reading and value.shown.model_id and value.status != Status.REJECTED:
            places[value.shown.model_id, value.series].append((value.id, value.reading.model_id or value.reading.model))
    return {id_ for its in places.values() if len({model for _, model in its}) > 1 for id_, _ in its}


def _fills_lines(flag: Flag, readings: Sequence[Candidate]) -> bool:
    """Whether each reading with the flag stands in a row or a column of which all have it, decided or not."""

    def lines(reading: Candidate) -> Iterator[list[Candidate]]:
        yield [each for each in readings if each.row == reading.row]
        yield [each for each in readings if each.column == reading.column]

    flagged = (reading for reading in readings if flag in reading.flags)
    return all(any(len(line) > 1 and all(flag in each.flags for each in line) for line in lines(it)) for it in flagged)
