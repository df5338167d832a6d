"""Values as they stood on the reviewer's screen. A page hands this text back with each decision."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import StringConstraints

from extract.domain.digest import digest
from extract.domain.value import Value

Seen = Annotated[str, StringConstraints(pattern=r"^[^\s:]+:\w*:\w+( [^\s:]+:\w*:\w+)*$")]


def seen(values: Iterable[Value]) -> str:
    return " ".join(f"{each.id}:{each.decision.hash if each.decision else ''}:{each.reading_hash}" for each in values)


def seen_briefly(values: Iterable[Value]) -> str:
    """The same as a hash, for a page that is about too many values to list them."""
    return digest(sorted(seen(values).split()))[:16]


def request_fields(text: Seen) -> dict[str, Any]:
    """The `ids`, `seen` and `seen_readings` of a request."""
    parts = [each.split(":") for each in text.split()]
    return {
        "ids": tuple(id_ for id_, _, _ in parts),
        "seen": {id_: decision or None for id_, decision, _ in parts},
        "seen_readings": {id_: reading for id_, _, reading in parts},
    }
