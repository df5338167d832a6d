"""A value's ties to the catalogue, and what lessons, moves and the catalogue of today make of them."""

from collections.abc import Iterable, Sequence

from extract.domain.candidate import Candidate, Kind
from extract.domain.catalogue import Evaluation, Model
from extract.domain.catalogue_index import CatalogueIndex
from extract.domain.decision import Standing, Status
from extract.domain.edition import Edition
from extract.domain.extraction import Facts
from extract.domain.flags import Flag
from extract.domain.names import name_key
from extract.domain.notes import Lesson, Movable, Move, Name, Note
from extract.domain.series import NO_ALIASES, NO_NAME, Aliases, SeriesKey, names_of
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


def answered(candidate: Candidate, *fields: str) -> Candidate:
    """The candidate without its flags about these fields, which a reviewer has now set."""
    settled = {flag for field in fields for flag in DOUBTS.get(field, ())}
    flags = tuple(flag for flag in candidate.flags if flag not in settled)
    new_names = tuple(name for name in candidate.new_names if name not in fields)
    return candidate.model_copy(update={"flags": flags, "new_names": new_names})


def derived(value: Value, notes: Sequence[Note], edition: Edition, index: CatalogueIndex | None) -> Value:
    """The value with `taught`, `moved`, `notes`, `removal` and its series worked out afresh."""
    fresh = {"taught": None, "moved": None, "notes": (), "removal": edition.removal}
    value = value.model_copy(update=fresh)
    lessons = (note for note in reversed(notes) if isinstance(note, Lesson))  # the latest one counts
    for lesson in lessons:
        if teaches(lesson, value, edition):
            taught = _taught(value.candidate, lesson, edition.facts, index)
            value = value.model_copy(update={"taught": taught, "notes": (*value.notes, lesson.hash)})
    candidate, standing = value.candidate, value.decision.standing if value.decision else None
    in_force = [note for note in notes if isinstance(note, Move) and not (standing and note.hash in standing.spared)]
    shown, applied = _moved(candidate, in_force, edition, index)
    if index and value.status == Status.UNVERIFIED and (lost := dangling(shown, index)):
        candidate, shown = _untied(candidate, lost), _untied(shown, lost)
        value = value.model_copy(update={"taught": candidate})
    if index and not (standing and _is_restated_by_hand(standing)):
        shown = _with_restated(shown, candidate.model_id, edition, index)
    if shown.kind == Kind.RESULT:
        is_reassigned = any(move.document for move in applied)
        value = value.model_copy(update=_series(shown, shown if is_reassigned else candidate, edition, index))
    if shown == candidate and not applied:
        return value
    return value.model_copy(update={"moved": shown, "notes": (*value.notes, *(move.hash for move in applied))})


def _series(shown: Candidate, unmerged: Candidate, edition: Edition, index: CatalogueIndex | None) -> dict[str, object]:
    developer = edition.facts.developer
    bare = [SeriesKey.of(each, developer, NO_ALIASES, each.baseline).id for each in (shown, unmerged)]
    now, *former = [index.series_key(each, developer).id for each in (shown, unmerged) if index] + bare
    return {"series": now, "former_series": tuple(sorted(set(former) - {now}))}


def dangling(candidate: Candidate, index: CatalogueIndex) -> list[Name]:
    """Which of its model and evaluation have an id that the catalogue lacks."""
    names: tuple[Name, ...] = ("model", "evaluation")
    return [what for what in names if (id_ := entry_of(candidate, what)) and not index.has(what, id_)]


def redirects_of(notes: Iterable[Note], what: Movable) -> dict[str, str]:
    """For each id that was merged away, the one that stands for it now.

    Merges that were made in two clones may contradict each other. The earlier one holds.
    """
    redirects: dict[str, str] = {}
    for move in notes:
        if not isinstance(move, Move) or move.what != what or move.document or move.source in redirects:
            continue
        if (target := redirects.get(move.target, move.target)) != move.source:
            redirects = {id_: target if its == move.source else its for id_, its in redirects.items()}
            redirects[move.source] = target
    return redirects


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


def moves(move: Move, candidate: Candidate, edition: Edition, aliases: Aliases = NO_ALIASES) -> bool:
    """Whether the move reaches the value. `aliases` are those of the value's evaluation."""
    if move.document not in (None, edition.document):
        return False
    if move.what in ("metric", "category", "condition"):
        keys = (aliases.key(move.what, name) for name in names_of(candidate, move.what))
        return candidate.evaluation == move.evaluation and aliases.key(move.what, move.source) in keys
    return entry_of(candidate, "model" if move.what == "model" else "evaluation") == move.source


def _moved(
    candidate: Candidate, in_force: Sequence[Move], edition: Edition, index: CatalogueIndex | None
) -> tuple[Candidate, list[Move]]:
    """The candidate after the moves, in the family that its evaluation now has; and the moves that reached it."""
    candidate, applied = _after((move for move in in_force if move.what != "family"), candidate, edition, index)
    if applied:  # a value that has come to another evaluation follows the earlier merges within that one too
        within = (move for move in in_force if move.evaluation and move not in applied)
        candidate, more = _after(within, _redirected(candidate, in_force), edition, index)
        applied += more
    ties = index.evaluations.get(candidate.evaluation or "") if index else None
    if ties and ties != (candidate.benchmark, candidate.family):
        candidate = candidate.model_copy(update={"benchmark": ties[0], "family": ties[1]})
    for move in in_force:
        if move.what == "family" and moves(move, candidate, edition):
            candidate = candidate.model_copy(update=move.ties)
            applied.append(move)
    return candidate, applied


def _after(
    in_order: Iterable[Move], candidate: Candidate, edition: Edition, index: CatalogueIndex | None
) -> tuple[Candidate, list[Move]]:
    applied = []
    for move in in_order:
        aliases = index.aliases_of(candidate.evaluation) if index else NO_ALIASES
        if moves(move, candidate, edition, aliases):
            candidate = candidate.model_copy(update=move.ties or _conditions_after(move, candidate, aliases))
            applied.append(move)
    return candidate, applied


def _conditions_after(move: Move, candidate: Candidate, aliases: Aliases) -> dict[str, tuple[str, ...]]:
    source = aliases.key("condition", move.source)
    named = (move.target if aliases.key("condition", each) == source else each for each in candidate.conditions)
    return {"conditions": tuple(dict.fromkeys(each for each in named if each != NO_NAME))}


def _redirected(candidate: Candidate, in_force: Sequence[Move]) -> Candidate:
    """One clone may have moved a value to an entry that another had merged away."""
    if model := redirects_of(in_force, "model").get(candidate.model_id or ""):
        candidate = candidate.model_copy(update={"model_id": model, "model_developer": model.partition("/")[0]})
    evaluation = redirects_of(in_force, "evaluation").get(candidate.evaluation or "", candidate.evaluation)
    return candidate.model_copy(update={"evaluation": evaluation})


def _untied(candidate: Candidate, lost: Sequence[Name]) -> Candidate:
    ids = {"model_id" if what == "model" else "evaluation": None for what in lost}
    return candidate.model_copy(update={**ids, "new_names": tuple(dict.fromkeys((*candidate.new_names, *lost)))})


def _is_restated_by_hand(standing: Standing) -> bool:
    """Format 1 did not say so: there it shows as a fix that no change of the model explains."""
    value, reading = standing.value, standing.reading
    is_fixed = reading and value.restated != reading.restated and value.model == reading.model
    return standing.restated_by_hand or bool(is_fixed and reading and value.model_id == reading.model_id)


def _with_restated(shown: Candidate, model_id: str | None, edition: Edition, index: CatalogueIndex) -> Candidate:
    """The reader had the whole text to go by, so its word stands unless a move or new subjects change the answer."""
    if not (model_id and shown.model_id) or (shown.model_id == model_id and not edition.former_facts):
        return shown
    now = index.is_restated(shown.model_id, edition.facts)
    before = {index.is_restated(model_id, facts) for facts in (*edition.former_facts, edition.facts)}
    return shown if before == {now} else shown.model_copy(update={"restated": now})


def _taught(candidate: Candidate, lesson: Lesson, facts: Facts, index: CatalogueIndex | None) -> Candidate:
    """The candidate tied to the lesson's entry. A doubt about whose number this is stays."""
    tied = candidate.model_copy(update=ties_to(lesson.entry))
    new_names = tuple(name for name in tied.new_names if name != lesson.what)
    if lesson.what == "evaluation":
        # That a name is in the catalogue now does not say that a guess at it was right.
        is_mere_name = not lesson.instead_of and name_key(lesson.label) == name_key(lesson.entry.name)
        return tied.model_copy(update={"new_names": new_names}) if is_mere_name else answered(tied, "evaluation")
    is_subject = candidate.restated is False and name_key(lesson.label) in map(name_key, facts.subjects)
    restated = index.is_restated(lesson.entry.id, facts) if index and not is_subject else candidate.restated
    return tied.model_copy(update={"restated": restated, "new_names": new_names})
