"""The options that choose a part of the queue."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

import click

from extract.catalogue.search import nearest
from extract.cli.common import given, options, values_of
from extract.domain.candidate import Kind, Origin
from extract.domain.catalogue import Evaluation, Model
from extract.domain.decision import Status
from extract.domain.flags import Flag
from extract.domain.selection import Selection
from extract.domain.series import form_key
from extract.review.merges import redirects
from extract.review.queue import queue_of
from extract.store.store import Store
from extract.store.workspace import Workspace

all_option = click.option(
    "--all", "untracked", is_flag=True, help="Also the families that the workspace does not track."
)
scope_options = options(click.option("--document", metavar="ID"), click.option("--developer", metavar="ID"))
name_options = options(
    click.option("--evaluation", help="A part of its id or name."),
    click.option("--model", help="A part of its id or name."),
)
_common_options = options(
    all_option,
    scope_options,
    click.option("--family", metavar="ID"),
    click.option("--table", metavar="ID"),
    click.option("--flagged/--unflagged", default=None, help="Only values with some flag, or with none."),
    click.option("--status", type=values_of([*Status, "any"]), help="Values of this status instead of undecided ones."),
)
filter_options = options(_common_options, name_options)
options_but_names = options(
    _common_options,
    click.option("--series", metavar="ID"),
    click.option("--search", help="Words of the value, its names, labels, section, caption or sentence."),
    click.option("--page", type=click.IntRange(1)),
    click.option("--kind", type=values_of(Kind)),
    click.option("--origin", type=values_of(Origin)),
    click.option("--flag", type=values_of(Flag), metavar="CODE", help="Only values with this flag."),
    click.option("--recheck", is_flag=True, help="Decided values with which a newer reading disagrees."),
    click.option("--superseded", is_flag=True, help="Also the values of superseded editions."),
    click.option("--limit", type=click.IntRange(0), help="At most this many."),
)
queue_options = options(options_but_names, name_options)


def queued(workspace: Workspace, *, untracked: bool = False, status: str | None = None, **filters: Any) -> Selection:
    if status:
        filters["statuses"] = tuple(Status) if status == "any" else (status,)
    return queue_of(workspace.curated(), Selection(**checked(workspace, given(filters))), untracked=untracked)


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
        raise click.BadParameter(f'there is no {what} "{id_}".{nearest(id_, known)}', param_hint=f"--{what}")
    return id_
