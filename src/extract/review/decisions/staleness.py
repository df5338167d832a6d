"""Whether the values are still as the reviewer saw them."""

from extract.domain.decision import Status
from extract.domain.digest import digest
from extract.domain.errors import StaleDecisionError
from extract.domain.value import Value
from extract.review.decisions.request import Request
from extract.store.store import Store


def submission_of(request: Request) -> str | None:
    return digest(request.model_dump(mode="json", exclude={"ids"}))[:16] if request.seen_readings else None


def check_seen(store: Store, request: Request) -> list[Value]:
    """Refuse a request from a stale screen. If it is stale only through itself, sent twice, return its values."""
    seen = request.seen or {}
    values = store.values.by_id({*seen, *request.seen_readings}) if seen or request.seen_readings else {}
    submission = submission_of(request)
    if submission and any(value.decision and value.decision.submission == submission for value in values.values()):
        return list(values.values())
    for id_ in (*seen, *request.seen_readings):
        if id_ not in values or not (values[id_].is_offered or values[id_].decision):
            raise StaleDecisionError("A value was replaced by a newer reading after you saw it.")
    for id_, decision in seen.items():
        _check_decision(values[id_], decision)
    for id_, reading in request.seen_readings.items():
        _check_reading(values[id_], reading)
    return []


def _check_decision(value: Value, seen: str | None) -> None:
    if (last := value.decision) and last.hash != seen:
        raise StaleDecisionError(
            f"{value.shown.printed} has changed since you saw it: {last.reviewer} chose to {last.action} it, "
            f"and it is now {last.standing.value.printed}, {last.standing.status}."
        )


def _check_reading(value: Value, seen: str) -> None:
    if value.reading_hash != seen:
        now = value.shown if value.status == Status.UNVERIFIED or value.moved else value.reading or value.candidate
        model = now.model_id if value.moved else now.model
        names = (model or "no model", now.evaluation or now.evaluation_label or "no evaluation", *now.labels)
        raise StaleDecisionError(
            f"A value was read or matched anew after you saw it: it is now {now.printed} ({', '.join(names)})."
        )
