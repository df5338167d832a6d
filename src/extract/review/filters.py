"""From the filters that a user names to a selection of values."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from extract.catalogue.search import nearest
from extract.domain.catalogue import Evaluation, Model
from extract.domain.decision import Status
from extract.domain.errors import UnknownFilterError
from extract.domain.selection import Selection
from extract.domain.series import form_key
from extract.review.merges import redirects
from extract.review.queue import queue_of
from extract.store.store import Store
from extract.store.workspace import Workspace


def queued(workspace: Workspace, *, untracked: bool = False, status: str | None = None, **filters: Any) -> Selection:
    filters = {name: each for name, each in filters.items() if each is not None}
    if status:
        filters["statuses"] = tuple(Status) if status == "any" else (status,)
    return queue_of(workspace.curated(), Selection(**checked(workspace, filters)), untracked=untracked)


def checked(workspace: Workspace, filters: dict[str, Any]) -> dict[str, Any]:
    """The filters, with former ids redirected. One that names nothing is a wrong call, and not an empty list."""
    if not filters.keys() & {"document", "developer", "family", "evaluation", "model", "table", "series"}:
        return filters
    catalogue, filters = workspace.catalogue(), dict(filters)
    with workspace.open() as store:
        editions = store.editions.all()
        documents = {id_: each.document for each in editions for id_ in each.former_ids}
        documents |= {id_: id_ for id_ in (*(e.document for e in editions), *(e.id for e in catalogue.documents))}
        for what, ids in (("document", documents), ("series", store.reports.series() if "series" in filters else {})):
            if what in filters:
                filters[what] = ids[known_id(what, filters[what], ids)]
        entries: dict[str, Sequence[Model | Evaluation]] = {
            "evaluation": catalogue.evaluations,
            "model": catalogue.models,
        }
        known = {what: [name for each in its for name in (each.id, each.name)] for what, its in entries.items()}
        known["developer"] = [each.id for each in catalogue.developers]
        known["family"] = [each.id for each in catalogue.families]
        known["table"] = []
        for what in filter(filters.__contains__, known):
            text = filters[what]
            if what in entries:  # a full name stands for its id, which values printed otherwise have too
                filters[what] = _id_for(text, entries[what], store, what)
            is_listed = what in entries and any(text.lower() in name.lower() for name in known[what])
            if not (is_listed or store.values.count(Selection(superseded=True, **{what: filters[what]}))):
                known_id(what, text, known[what])
    return filters


def _id_for(text: str, entries: Iterable[Model | Evaluation], store: Store, what: str) -> str:
    """The text, unless no value has it and it is the name or former id of one entry."""
    if store.values.count(Selection.model_validate({"superseded": True, what: text})):
        return text
    ids = [each.id for each in entries if form_key(text) in map(form_key, (each.id, each.name))]
    return redirects(store, "model" if what == "model" else "evaluation").get(ids[0], ids[0]) if len(ids) == 1 else text


def known_id(what: str, id_: str, known: Collection[str]) -> str:
    if id_ not in known:
        raise UnknownFilterError(what, f'there is no {what} "{id_}".{nearest(id_, known)}')
    return id_
