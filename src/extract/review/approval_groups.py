"""How a screen's undecided values divide: those that go together, and those that need a look of their own."""

from collections.abc import Sequence
from dataclasses import dataclass

from extract.domain.candidate import Candidate, Kind
from extract.domain.flags import Flag
from extract.domain.name_overrides import DOUBTS, entry_of, label_of
from extract.domain.names import slug
from extract.domain.notes import Name
from extract.domain.value import Value

_ABOUT_HEADERS = (
    Flag.MODEL_UNSURE,
    Flag.EVALUATION_UNSURE,
    Flag.CLOSE_MATCH,
    Flag.MAYBE_NO_RESULT,
    Flag.UNIT,
    Flag.JOIN,
)
"""One look at a header settles these for all its values. A doubt about digits takes a look at each."""


@dataclass(frozen=True)
class Steps:
    plain: list[Value]
    """No flag, and no name that the catalogue lacks."""
    to_confirm: list[Value]
    """Nothing against them but a doubt that their whole table, row or column shares, or a new name."""
    doubtful: list[Value]
    shared: list[Flag]

    @property
    def new_names(self) -> list[tuple[Name, str]]:
        candidates = (value.candidate for value in self.to_confirm)
        return list(dict.fromkeys((what, label_of(each, what)) for each in candidates for what in unmatched(each)))


def steps_of(waiting: Sequence[Value], screen: Sequence[Value]) -> Steps:
    """A doubt of whole rows or columns comes up as one question, once all that is less in doubt has been decided."""
    readings = [value.reading for value in screen if value.reading and value.reading.table]
    of_table = [flag for flag in Flag if _all_have(flag, readings)]
    of_lines = [[*of_table, flag] for flag in _ABOUT_HEADERS if flag not in of_table and _fills_lines(flag, readings)]
    options = [_steps(waiting, shared) for shared in (of_table, *of_lines)]
    return next((steps for steps in options if steps.plain or steps.to_confirm), options[0])


def _steps(waiting: Sequence[Value], shared: list[Flag]) -> Steps:
    steps = Steps([], [], [], [flag for flag in shared if any(flag in value.candidate.flags for value in waiting)])
    for value in waiting:
        candidate = value.candidate
        if nameless(candidate) or not set(candidate.flags) <= set(shared):
            steps.doubtful.append(value)
        else:
            (steps.to_confirm if candidate.flags or unmatched(candidate) else steps.plain).append(value)
    return steps


def unmatched(candidate: Candidate) -> list[Name]:
    """Which of model and evaluation the candidate needs from the catalogue, and lacks."""
    needed: dict[Kind, tuple[Name, ...]] = {Kind.RESULT: ("model", "evaluation"), Kind.TEST_CHANGE: ("evaluation",)}
    return [what for what in needed.get(candidate.kind, ()) if not entry_of(candidate, what)]


def nameless(candidate: Candidate) -> list[Name]:
    """The unmatched names for which the document gave no label either."""
    return [what for what in unmatched(candidate) if not slug(label_of(candidate, what))]


def to_name(candidate: Candidate) -> list[Name]:
    """The unmatched names that a reviewer must give, because they are missing or only guessed."""
    guessed = (what for what in unmatched(candidate) if DOUBTS[what] & set(candidate.flags))
    return list(dict.fromkeys((*nameless(candidate), *guessed)))


def _all_have(flag: Flag, readings: Sequence[Candidate]) -> bool:
    """Of all the readings, decided or not: the last two flagged values do not make a whole table."""
    return len(readings) > 1 and all(flag in reading.flags for reading in readings)


def _fills_lines(flag: Flag, readings: Sequence[Candidate]) -> bool:
    """Whether each reading with the flag stands in a row or a column of which all have it."""
    flagged = [reading for reading in readings if flag in reading.flags]
    rows = {row for row in {each.row for each in flagged} if _all_have(flag, [r for r in readings if r.row == row])}
    columns = {
        at for at in {each.column for each in flagged} if _all_have(flag, [r for r in readings if r.column == at])
    }
    return bool(flagged) and all(each.row in rows or each.column in columns for each in flagged)
