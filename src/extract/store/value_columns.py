"""A value as a row of `internal.staged`: its whole record, and the columns by which it is found."""

from extract.domain.catalogue_index import ANY_BASELINE
from extract.domain.decision import Status
from extract.domain.names import name_key
from extract.domain.screen import screen_of
from extract.domain.value import Value


def columns_of(value: Value) -> tuple[object, ...]:
    standing = value.standing
    shown = value.moved or standing.value
    anchor = [shown.row or 0, shown.column or 0, *((shown.bbox.y0, shown.bbox.x0) if shown.bbox else ())]
    evaluation = _searchable(shown.evaluation, shown.evaluation_label)
    model = _searchable(shown.model_id, shown.model)
    words = _searchable(evaluation, model, shown.printed, shown.section, shown.context, *shown.labels)
    is_plain = shown is (value.reading if standing.status == Status.UNVERIFIED else standing.value)
    is_gone = value.removal and not standing.public_id  # nobody can have cited it, so it leaves no notice
    cites = {id_ for each in (value.untaught.value, standing.value, shown) for id_ in (each.model_id, each.evaluation)}
    cites.add(shown.baseline and ANY_BASELINE)
    links = {value.earlier, standing.replaces, standing.original and standing.original.id}
    return (
        *(shown.id, shown.sha256, shown.page, value.position, anchor, shown.table),
        *(screen_of(shown), shown.section, shown.context, shown.category),
        *(shown.kind.value, shown.origin.value, shown.family, evaluation, model, words),
        *(shown.evaluation, shown.model_id, name_key(shown.evaluation_label or ""), name_key(shown.model or "")),
        *(list(value.notes), [flag.value for flag in shown.flags], shown.repeats, value.change),
        *(
            (Status.UNVERIFIED if is_gone else standing.status).value,
            standing.public_id,
            standing.put_off,
            standing.first_reviewer,
        ),
        *(value.is_offered and not is_gone, bool(value.disagreements)),
        *(None if is_plain else shown.model_dump_json(), value.model_dump_json()),
        *(
            list(filter(None, (*cites, value.series))),
            list(value.entries),
            value.untaught.public_id,
            list(filter(None, links)),
        ),
        *(any((*links, value.change, value.removed, value.passed_on)), value.passed_on, bool(standing.dispute)),
    )


def _searchable(*texts: str | None) -> str:
    return "\n".join(filter(None, texts)).lower()
