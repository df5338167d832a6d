"""Events as a line of a log spells them. A decision is written as its difference from the one before it in the line."""

from collections.abc import Iterable, Iterator
from typing import Any

from extract.domain.candidate import Candidate
from extract.domain.decision import Decision
from extract.domain.digest import digest
from extract.domain.notes import Signed
from extract.domain.record import Record

Json = dict[str, Any]

_REQUIRED = dict.fromkeys(name for name, field in Candidate.model_fields.items() if field.is_required())


def packed(events: Iterable[Record]) -> Iterator[Json]:
    """The events as format 2 logs them. A decision's reading is written as its difference from the value."""
    last: Json = {}
    for event in events:
        if not isinstance(event, Decision):
            yield event.model_dump(mode="json")
            continue
        brief = event.brief()
        reading = brief["standing"].pop("reading", None)
        as_read = {"reading": _difference(brief["standing"]["value"], reading)} if reading else {}
        yield {"event": event.event, **_difference(last, brief), **as_read}
        last = brief


def unpacked(events: Iterable[Json], format_: int) -> Iterator[Json]:
    """The events of a line, each as it was hashed."""
    last: Json = {}
    for event in events:
        if format_ == 1 or event["event"] != "decision":
            yield event
            continue
        last = _patched(last, {name: field for name, field in event.items() if name != "reading"})
        reading = {"reading": _patched(last["standing"]["value"], event["reading"])} if "reading" in event else {}
        yield last | {"standing": last["standing"] | reading}


def hash_of(event: Json) -> str:
    return digest({name: field for name, field in event.items() if name != "hash"})


def completed(event: Json) -> Json:
    """The event with the nulls that were left out of it, and for a note of format 1 with its hash."""
    if event["event"] == "decision":
        standing = event["standing"]
        reading = standing.get("reading") and _REQUIRED | standing["reading"]
        return {
            "previous": None,
            **event,
            "standing": standing | {"value": _REQUIRED | standing["value"], "reading": reading},
        }
    is_note = event.keys() >= Signed.model_fields.keys() - {"hash"}
    return {"hash": hash_of(event), **event} if is_note else event


def _difference(old: Json, new: Json) -> Json:
    """A JSON Merge Patch (RFC 7386) between two objects that hold no nulls."""
    patch: Json = dict.fromkeys(name for name in old if name not in new)
    for name, field in new.items():
        if field != old.get(name):
            is_object = isinstance(field, dict) and isinstance(old.get(name), dict)
            patch[name] = _difference(old[name], field) if is_object else field
    return patch


def _patched(old: Json, patch: Json) -> Json:
    changed = {
        name: _patched(old.get(name, {}), field) if isinstance(field, dict) else field for name, field in patch.items()
    }
    return {name: field for name, field in (old | changed).items() if field is not None}
