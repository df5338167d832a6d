"""The published rows as JSON. Building a row is slow, so an unchanged edition's are those of the last release."""

from collections.abc import Iterable, Iterator

from extract.domain.decision import Status
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.publish.parts import Parts
from extract.store.releases import edition_digests
from extract.store.store import Store


def json_rows(store: Store, selection: Selection, parts: Parts) -> Iterator[str]:
    """A line for each row, built on demand: iterate after closing the store, so that nobody waits."""
    editions: dict[str, str | Iterable[Row]] = {}
    for sha256, values in edition_digests(store, selection).items():
        kept = parts.get(inputs := f"rows {values}")
        editions[inputs] = store.rows(selection.model_copy(update={"edition": sha256})) if kept is None else kept
    texts = (its if isinstance(its, str) else parts.put(inputs, _lines(its)) for inputs, its in editions.items())
    return (line for text in texts for line in text.split("\n") if line)


def _lines(rows: Iterable[Row]) -> str:
    """Without the superseded and rejected rows that were never verified."""
    shown = (row for row in rows if row.public_id or not (row.superseded or row.status == Status.REJECTED))
    return "\n".join(row.model_dump_json() for row in shown)
