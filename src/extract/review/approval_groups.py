"""How a screen's undecided values divide: those that go together, and those that need a look of their own."""

from collections.abc import Sequence
from dataclasses import dataclass

from extract.domain.candidate import Candidate, Kind
from extract.domain.flags import Flag
from extract.domain.name_overrides import DOUBTS, entry_of, label_of
from extract.domain.names import slug
from extract.domain.notes import Name
from extract.domain.value import Value


@dataclass(frozen=True)
class Steps:
    plain: list[Value]
    """No flag, and no name that the catalogue lacks."""
    to_confirm: list[Value]
    """Nothing against them but a doubt that the whole table shares, or a new name."""
    doubtful: list[Value]
    shared: list[Flag]

    @property
    def new_names(self) -> list[tuple[Name, str]]:
        candidates = (value.candidate for value in self.to_confirm)
        return list(dict.fromkeys((what, label_of(each, what)) for each in candidates for what in unmatched(each)))


def steps_of(waiting: Sequence[Value], screen: Sequence[Value]) -> Steps:
    shared = _shared(screen)
    steps = Steps([], [], [], [flag for flag in shared if any(flag in value.candidate.flags for value in waiting)])
    for value in waiting:
        candidate = value.candidate
        if nameless(candidate) or not set(candidate.flags) <= set(shared):
            steps.doubtful.append(value)
        else:
            (steps.to_confirm if candidate.flags or unmatched(candidate) else steps.plain).append(value)
    return steps


def unmatched(candidate: Candidate) -> list[Name]:
    """The names that it needs from the catalogue, and does not have."""
    needed: dict[Kind, tuple[Name, ...]] = {Kind.RESULT: ("model", "evaluation"), Kind.TEST_CHANGE: ("evaluation",)}
    return [what for what in needed.get(candidate.kind, ()) if not entry_of(candidate, what)]


def nameless(candidate: Candidate) -> list[Name]:
    """Those for which the document gave no label either."""
    return [what for what in unmatched(candidate) if not slug(label_of(candidate, what))]


def to_name(candidate: Candidate) -> list[Name]:
    """Those that are missing or only guessed. Entries are permanent, so no guess becomes one by default."""
    guessed = (what for what in unmatched(candidate) if DOUBTS[what] & set(candidate.flags))
    return list(dict.fromkeys((*nameless(candidate), *guessed)))


def _shared(screen: Sequence[Value]) -> list[Flag]:
    """Of all the table's readings, decided or not: the last two flagged values do not make a whole table."""
    readings = [value.reading for value in screen if value.reading and value.reading.table]
    return [flag for flag in Flag if len(readings) > 1 and all(flag in reading.flags for reading in readings)]
