"""The difference between two releases, value by value."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from extract.domain.decision import Status
from extract.domain.notes import Move
from extract.domain.record import Record
from extract.domain.value import SETUP_PARTS, Row
from extract.publish.display_text import as_given, series_name
from extract.publish.ledger import PublishedLedger
from extract.store.releases import as_text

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
_IN_WORDS = {
    "printed": "Printed value",
    "value": "Number",
    "range_end": "End of the range",
    "model": "Model as printed",
    "model_id": "Model",
    "restated": "A restatement",
    "relative": "A relative change",
    "secondary": "From a secondary write-up",
    "labels": "Headers",
    "evaluation_label": "Evaluation as printed",
}
_CODES = {
    "higher_better": "higher is better",
    "lower_better": "lower is better",
    "percentage_points": "percentage points",
    "rejected": "withdrawn",
}


class Change(Record):
    what: What
    id: str
    """The public id, or the candidate's if it is not verified."""
    document: str
    value: str
    differences: tuple[str, ...] = ()
    reason: str | None = None

    @property
    def in_words(self) -> list[str]:
        return list(map(in_words, self.differences))


def in_words(difference: str) -> str:
    """A difference such as "direction: none → lower_better", without the names of fields and codes."""
    field, _, sides = difference.partition(": ")
    if field in ("direction", "unit", "status"):
        sides = " ".join(_CODES.get(word, word) for word in sides.split())
    return f"{_IN_WORDS.get(field) or field.replace('_', ' ').capitalize()}: {sides}"


def entries(ledger: PublishedLedger) -> dict[str, Entry]:
    unverified = {row.id: row for row in ledger.values if not row.public_id}
    return {id_: _entry(row, ledger) for id_, row in (ledger.by_public_id | unverified).items()}


def changes(before: Mapping[str, Entry], after: Mapping[str, Entry], moves: Sequence[Move] = ()) -> list[Change]:
    """The changes between two releases: changed numbers first, then by document."""
    return sorted(
        _changes(before, after, moves),
        key=lambda each: (not "".join(each.differences).startswith("printed"), each.document),
    )


def summary(found: list[Change] | tuple[Change, ...]) -> str:
    counts = Counter(change.what for change in found)
    return ", ".join(f"{count:,} {what}" for what, count in sorted(counts.items())) or "no value changed"


def describe(row: Row, ledger: PublishedLedger) -> str:
    parts = (as_given(row), ledger.model_name(row), ledger.evaluation_name(row), series_name(row))
    return " · ".join(filter(None, parts))


def _changes(before: Mapping[str, Entry], after: Mapping[str, Entry], moves: Sequence[Move]) -> Iterator[Change]:
    for id_, new in after.items():
        old = before.get(id_) or before.get(new["id"])  # it may have been published before it was verified
        differences = tuple(_differences(old, new)) if old else ()
        if differences or not old:
            what = _what(old, new)
            yield _change(what, id_, new, differences, _reason(what, old, new, moves) if old else None)
    candidates = {entry["id"] for entry in after.values()}
    yield from (
        _change("removed", id_, old) for id_, old in before.items() if id_ not in after and id_ not in candidates
    )


def _reason(what: What, old: Entry, new: Entry, moves: Sequence[Move]) -> str | None:
    """Of the decision, the edition or the merge that made a change."""
    if what == "superseded":
        return "The developer replaced its edition."
    is_decided = old["decision"] != new["decision"] if "decision" in old else old["status"] != new["status"]
    if what == "changed" and old["sha256"] != new["sha256"] and old["printed"] != new["printed"]:
        return f"The developer changed it in a new edition. {new['reason'] if is_decided else ''}".strip()
    if is_decided:
        return new["reason"] or None
    for move in reversed(moves):
        field = {"model": "model_id", "condition": "conditions"}.get(move.what, move.what)
        if old.get(field) != new[field] and move.target in new[field]:
            return move.reason or f"{move.reviewer} moved {move.source} to {move.target}."
    return None


def _what(old: Entry | None, new: Entry) -> What:
    if new["status"] == Status.REJECTED and (not old or old["status"] != Status.REJECTED):
        return "withdrawn"
    if new["superseded"] == "yes" and (not old or old["superseded"] != "yes"):
        return "superseded"
    if not old:
        return "added"
    return "changed" if any(_differences(old | {field: new[field] for field in _PLACE}, new)) else "moved"


def _change(what: What, id_: str, entry: Entry, differences: tuple[str, ...] = (), reason: str | None = None) -> Change:
    return Change(
        what=what,
        id=id_,
        document=entry["document"],
        value=entry["description"],
        differences=differences,
        reason=reason,
    )


def _differences(old: Entry, new: Entry) -> Iterator[str]:
    for field in (*_COMPARED, *SETUP_PARTS) if old != new else ():
        if field in old and old[field] != new[field]:
            yield f"{_NAMES.get(field, field)}: {old[field] or 'none'} → {new[field] or 'none'}"


def _entry(row: Row, ledger: PublishedLedger) -> Entry:
    fields = {field: as_text(getattr(row, field)) for field in _COMPARED}
    fields |= {part: getattr(row.setup, part) or "" for part in SETUP_PARTS}
    fields |= {"decision": (row.decision or "")[:12], "reason": row.reason or ""}
    return fields | {"id": row.id, "sha256": row.sha256[:12], "description": describe(row, ledger)}
