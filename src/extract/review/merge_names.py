"""From the names or ids that a reviewer types to the merges that they mean."""

from extract.catalogue.search import entry_called, nearest
from extract.domain.catalogue import Catalogue
from extract.domain.decision import amended
from extract.domain.errors import DecisionError
from extract.domain.notes import Move, Name
from extract.domain.series import NO_NAME, Part, form_key, names_of
from extract.review.merges import Proposal
from extract.review.series import RESULTS
from extract.store.store import Store


def proposals(
    store: Store, curated: Catalogue, what: Name | Part, source: str, target: str, evaluation: str | None
) -> list[Proposal]:
    """One merge of two entries; or for two names within evaluations, one for each evaluation that has both."""
    catalogue = amended(curated, store.amendments())
    if what in ("model", "evaluation"):
        source, target = (_entry_id(store, catalogue, what, name) for name in (source, target))
        return [Proposal(what=what, source=source, target=target)]
    within = evaluation and _entry_id(store, catalogue, "evaluation", evaluation)
    names: dict[str, dict[str, str]] = {}
    for row in store.rows(RESULTS.model_copy(update={"evaluation_id": within})):
        if row.evaluation:
            its = names.setdefault(row.evaluation, {"": NO_NAME})
            its |= {form_key(name, what): name for name in names_of(row, what) if name}
            if what != "condition":
                its[form_key(row.series or "", what)] = names_of(row, what)[0] or NO_NAME
    keys = form_key(source, what), form_key(target, what)
    found = [
        Proposal(what=what, source=its[keys[0]], target=its[keys[1]], evaluation=id_)
        for id_, its in sorted(names.items())
        if its.keys() >= set(keys)
    ]
    if NO_NAME in (source, target) and len(found) > 1:
        raise DecisionError(
            f"Say within which evaluation: {', '.join(each.evaluation or '' for each in found)}.",
            "Choose with --evaluation.",
        )
    if found:
        return found
    known = {key: name for its in names.values() for key, name in its.items()}
    for name, key in zip((source, target), keys, strict=True):
        if key not in known:
            raise DecisionError(f'No value has the {what} "{name}".{nearest(name, known.values())}')
    raise DecisionError(f'No evaluation has both "{source}" and "{target}": series of two evaluations stay apart.')


def in_force(
    store: Store, curated: Catalogue, what: Name | Part, source: str, target: str, evaluation: str | None
) -> list[Move]:
    """The merges on record of these two."""
    catalogue = amended(curated, store.amendments())
    within = evaluation and _entry_id(store, catalogue, "evaluation", evaluation)
    moves = [note for note in store.notes.in_force("move") if isinstance(note, Move) and not note.document]
    moves = [move for move in moves if move.what == what and within in (None, move.evaluation)]
    if what in ("model", "evaluation"):
        ids = tuple(_entry_id(store, catalogue, what, name) for name in (source, target))
        return [move for move in moves if (move.source, move.target) == ids]
    keys = form_key(source, what), form_key(target, what)
    return [move for move in moves if (form_key(move.source, what), form_key(move.target, what)) == keys]


def _entry_id(store: Store, catalogue: Catalogue, what: Name, name: str) -> str:
    """Values may still have an id that the catalogue has lost."""
    if store.values.editions_citing([name]):
        return name
    return entry_called(name, catalogue.models if what == "model" else catalogue.evaluations, what)
