"""Merging and reassigning models, evaluations, metrics, categories and conditions."""

from datetime import UTC, datetime

from extract.domain.catalogue import Catalogue, Evaluation, Model, Text
from extract.domain.decision import amended
from extract.domain.errors import DecisionError, StaleDecisionError
from extract.domain.name_overrides import moves, redirects_of, ties_to
from extract.domain.notes import Movable, Move
from extract.domain.record import Record
from extract.domain.series import NO_ALIASES, NO_NAME, PARTS, form_key
from extract.domain.value import Value
from extract.review.notes import put_on_record
from extract.store.store import Store


class Proposal(Record):
    """The fields are those of a `Move`."""

    what: Movable
    source: Text
    target: Text
    document: str | None = None
    evaluation: str | None = None
    reason: str | None = None


def preview(store: Store, curated: Catalogue, proposal: Proposal, reviewer: str) -> tuple[Move, list[Value]]:
    """The move, and the values that it would redirect. Nothing is recorded."""
    ties = _ties(store, amended(curated, store.amendments()), proposal)
    anchor = store.editions.of_document(proposal.document)[0].sha256 if proposal.document else None
    move = Move(**dict(proposal), edition=anchor, ties=ties, reviewer=reviewer, at=datetime.now(UTC))
    editions = {edition.sha256: edition for edition in store.editions.all()}
    near = store.values.near(move)
    aliases = index.aliases_of(move.evaluation) if (index := store.entries.index()) else NO_ALIASES
    placed = ((value, editions.get(value.candidate.sha256)) for value in near)
    return move, [value for value, its in placed if its and moves(move, value.shown, its, aliases)]


def carry_out(
    store: Store, curated: Catalogue, proposal: Proposal, reviewer: str, previewed: int | None
) -> Move | None:
    """Record the move. None if it is in force already. `previewed` is how many values the reviewer was shown."""
    if not proposal.document and redirects(store, proposal.what).get(proposal.source) == proposal.target:
        return None
    move, values = preview(store, curated, proposal, reviewer)
    if not values and any(note.content == move.content for note in store.notes.in_force("move")):
        return None
    if previewed is not None and len(values) != previewed:
        raise StaleDecisionError(f"This would now move {len(values)} values, not the {previewed} that you saw.")
    return put_on_record(store, move)


def redirects(store: Store, what: Movable) -> dict[str, str]:
    """For each id that was merged away, the one that stands for it now."""
    return redirects_of(store.notes.in_force("move"), what) if what in ("model", "evaluation") else {}


def _ties(store: Store, catalogue: Catalogue, proposal: Proposal) -> dict[str, str | bool | None]:
    if proposal.what in PARTS and form_key(proposal.source, proposal.what) == form_key(proposal.target, proposal.what):
        raise DecisionError(f"Those are one {proposal.what} already: case and punctuation do not count.")
    if proposal.source == proposal.target:
        raise DecisionError("Choose two different entries.")
    if proposal.document and not store.editions.of_document(proposal.document):
        raise DecisionError(f'There is no document "{proposal.document}".')
    if proposal.what in PARTS:
        _entry(catalogue.evaluations, proposal.evaluation or "", "evaluation")
        _check_name(store, proposal)
        name = None if proposal.target == NO_NAME else proposal.target
        return {} if proposal.what == "condition" else {proposal.what: name}
    if proposal.what == "family":
        _entry(catalogue.evaluations, proposal.source, "evaluation")
        if proposal.target not in {family.id for family in catalogue.families}:
            raise DecisionError(f'The catalogue has no family "{proposal.target}".')
        return {"family": proposal.target}
    return _ties_to_entry(store, catalogue, proposal)


def _ties_to_entry(store: Store, catalogue: Catalogue, proposal: Proposal) -> dict[str, str | bool | None]:
    entries = catalogue.models if proposal.what == "model" else catalogue.evaluations
    target, merged = _entry(entries, proposal.target, proposal.what), redirects(store, proposal.what)
    if into := merged.get(proposal.source):
        raise DecisionError(f"{proposal.source} was merged into {into} already. Undo that first, or move {into}.")
    if further := merged.get(target.id):
        raise DecisionError(f"{target.id} was itself merged into {further}. Choose that, or undo its merge.")
    if not store.values.editions_citing([proposal.source]):  # values may have an id that the catalogue has lost
        _entry(entries, proposal.source, proposal.what)
    if isinstance(target, Evaluation) and proposal.source.partition("/")[0] not in (target.developer, "unknown"):
        raise DecisionError("An evaluation belongs to whoever ran it: those of two developers stay apart.")
    return ties_to(target)


def _check_name(store: Store, proposal: Proposal) -> None:
    """Refuse a name that was merged away, unless this is that very merge again."""
    place, keys = (proposal.what, proposal.evaluation, None), (form_key(proposal.source), form_key(proposal.target))
    for move in store.notes.in_force("move"):
        if isinstance(move, Move) and (move.what, move.evaluation, move.document) == place:
            source, target = form_key(move.source), form_key(move.target)
            if source in keys and (source, target) != keys:
                raise DecisionError(f'"{move.source}" was merged into "{move.target}" already. Undo that first.')


def _entry(entries: tuple[Model | Evaluation, ...], id_: str, what: str) -> Model | Evaluation:
    if entry := next((each for each in entries if each.id == id_), None):
        return entry
    raise DecisionError(f'The catalogue has no {what} "{id_}".')
