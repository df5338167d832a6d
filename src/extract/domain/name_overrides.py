"""Tying a value to the catalogue, and how lessons and moves change those ties."""

from collections.abc import Sequence

from extract.domain.candidate import Candidate, Kind
from extract.domain.catalogue import Evaluation, Model
from extract.domain.decision import Status
from extract.domain.edition import Edition
from extract.domain.extraction import Facts
from extract.domain.flags import Flag
from extract.domain.names import name_key
from extract.domain.notes import Lesson, Move, Name, Note
from extract.domain.value import Value

DOUBTS = {
    "model": {Flag.NO_MODEL, Flag.MODEL_UNSURE},
    "evaluation": {Flag.CLOSE_MATCH, Flag.EVALUATION_UNSURE},
    "unit": {Flag.UNIT},
}
"""The flags that a reviewer answers by setting a field."""


def label_of(candidate: Candidate, what: Name) -> str:
    return (candidate.model if what == "model" else candidate.evaluation_label) or ""


def entry_of(candidate: Candidate, what: Name) -> str | None:
    return candidate.model_id if what == "model" else candidate.evaluation


def ties_to(entry: Model | Evaluation) -> dict[str, str | bool | None]:
    if isinstance(entry, Model):
        return {"model_id": entry.id, "model_developer": entry.developer}
    return {"evaluation": entry.id, "benchmark": entry.benchmark, "family": entry.family}


def name_keys(entry: Model | Evaluation) -> set[str]:
    return {name_key(name) for name in entry.names}


def is_restated(model: Model | Evaluation, facts: Facts) -> bool | None:
    if model.developer != facts.developer:
        return None
    return name_keys(model).isdisjoint(map(name_key, facts.subjects))


def answered(candidate: Candidate, *fields: str) -> Candidate:
    """Without the doubts about these fields, which the machine's own reading keeps."""
    settled = {flag for field in fields for flag in DOUBTS.get(field, ())}
    flags = tuple(flag for flag in candidate.flags if flag not in settled)
    new_names = tuple(name for name in candidate.new_names if name not in fields)
    return candidate.model_copy(update={"flags": flags, "new_names": new_names})


def under_notes(value: Value, notes: Sequence[Note], edition: Edition) -> Value:
    """The value as the lessons and moves in force show it, worked out afresh."""
    value = value.model_copy(update={"taught": None, "moved": None, "notes": ()})
    lessons = (note for note in reversed(notes) if isinstance(note, Lesson))  # the latest one counts
    for lesson in lessons:
        if teaches(lesson, value, edition):
            taught = _taught(value.candidate, lesson, edition.facts)
            value = value.model_copy(update={"taught": taught, "notes": (*value.notes, lesson.hash)})
    for move in notes:
        if isinstance(move, Move) and moves(move, value.shown, edition):
            moved = value.shown.model_copy(update=move.ties)
            value = value.model_copy(update={"moved": moved, "notes": (*value.notes, move.hash)})
    return value


def teaches(lesson: Lesson, value: Value, edition: Edition) -> bool:
    if lesson.developer != edition.facts.developer or lesson.document not in (None, edition.document):
        return False
    standing = value.standing
    is_open = standing.status == Status.UNVERIFIED and not standing.first_reviewer and value.reading is not None
    return (
        is_open
        and lesson.what not in standing.named_by_hand
        and standing.value.kind != Kind.CHART
        and entry_of(standing.value, lesson.what) == lesson.instead_of
        and name_key(label_of(standing.value, lesson.what)) == name_key(lesson.label)
    )


def moves(move: Move, candidate: Candidate, edition: Edition) -> bool:
    if move.document not in (None, edition.document):
        return False
    if move.what == "category":
        return candidate.evaluation == move.evaluation and name_key(candidate.category or "") == name_key(move.source)
    return entry_of(candidate, "model" if move.what == "model" else "evaluation") == move.source


def _taught(candidate: Candidate, lesson: Lesson, facts: Facts) -> Candidate:
    """A lesson says what a label means, not whose number this is: a doubt about the model stays."""
    tied = candidate.model_copy(update=ties_to(lesson.entry))
    if lesson.what == "evaluation":
        return answered(tied, "evaluation")
    is_subject = candidate.restated is False and name_key(lesson.label) in map(name_key, facts.subjects)
    restated = False if is_subject else is_restated(lesson.entry, facts)
    new_names = tuple(name for name in tied.new_names if name != "model")
    return tied.model_copy(update={"restated": restated, "new_names": new_names})
