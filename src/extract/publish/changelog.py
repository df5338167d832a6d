"""The difference between two releases, value by value."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal

from extract.domain.decision import Status
from extract.domain.record import Record
from extract.domain.value import SETUP_PARTS, Row
from extract.publish.display_text import series_name
from extract.publish.ledger import PublishedLedger

What = Literal["added", "changed", "moved", "superseded", "withdrawn", "removed"]
SUMMED_UP = ("added", "moved")
"""The kinds of change that are counted by document instead of listed."""
Entry = dict[str, str]
"""What a release remembers of a value, for the next to be compared with."""

_COMPARED = (
    *("printed", "unit", "direction", "model", "model_id", "restated", "baseline", "evaluation", "family"),
    *("metric", "category", "conditions", "labels", "status", "document", "sha256", "page", "superseded"),
)
_PLACE = ("sha256", "page")
_NAMES = {"sha256": "edition", **SETUP_PARTS}


class Change(Record):
    what: What
    id: str
    """The public id, or the candidate's if it is not verified."""
    document: str
    value: str
    differences: tuple[str, ...] = ()


def entries(ledger: PublishedLedger) -> dict[str, Entry]:
    unverified = {row.id: row for row in ledger.values if not row.public_id}
    return {id_: _entry(row, ledger) for id_, row in (ledger.by_public_id | unverified).items()}


def changes(before: Mapping[str, Entry], after: Mapping[str, Entry]) -> list[Change]:
    """The changes between two releases: changed numbers first, then by document."""
    return sorted(
        _changes(before, after), key=lambda each: (not "".join(each.differences).startswith("printed"), each.document)
    )


def summary(found: list[Change] | tuple[Change, ...]) -> str:
    counts = Counter(change.what for change in found)
    return ", ".join(f"{count:,} {what}" for what, count in sorted(counts.items())) or "no value changed"


def describe(row: Row, ledger: PublishedLedger) -> str:
    parts = (row.printed, ledger.model_name(row), ledger.evaluation_name(row), series_name(row))
    return " · ".join(filter(None, parts))


def _changes(before: Mapping[str, Entry], after: Mapping[str, Entry]) -> Iterator[Change]:
    for id_, new in after.items():
        old = before.get(id_) or before.get(new["id"])  # it may have been published before it was verified
        differences = tuple(_differences(old, new)) if old else ()
        if differences or not old:
            yield _change(_what(old, new), id_, new, differences)
    candidates = {entry["id"] for entry in after.values()}
    yield from (
        _change("removed", id_, old) for id_, old in before.items() if id_ not in after and id_ not in candidates
    )


def _what(old: Entry | None, new: Entry) -> What:
    if new["status"] == Status.REJECTED and (not old or old["status"] != Status.REJECTED):
        return "withdrawn"
    if new["superseded"] == "yes" and (not old or old["superseded"] != "yes"):
        return "superseded"
    if not old:
        return "added"
    return "changed" if any(_differences(old | {field: new[field] for field in _PLACE}, new)) else "moved"


def _change(what: What, id_: str, entry: Entry, differences: tuple[str, ...] = ()) -> Change:
    return Change(what=what, id=id_, document=entry["document"], value=entry["description"], differences=differences)


def _differences(old: Entry, new: Entry) -> Iterator[str]:
    for field in (*_COMPARED, *SETUP_PARTS) if old != new else ():
        if field in old and old[field] != new[field]:
            yield f"{_NAMES.get(field, field)}: {old[field] or 'none'} → {new[field] or 'none'}"


def _entry(row: Row, ledger: PublishedLedger) -> Entry:
    fields = {field: _text(getattr(row, field)) for field in _COMPARED}
    fields |= {part: getattr(row.setup, part) or "" for part in SETUP_PARTS}
    return fields | {"id": row.id, "sha256": row.sha256[:12], "description": describe(row, ledger)}


def _text(field: object) -> str:
    if isinstance(field, bool):
        return "yes" if field else "no"
    return ", ".join(field) if isinstance(field, tuple) else "" if field is None else str(field)
