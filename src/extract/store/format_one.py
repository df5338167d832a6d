"""Upgrading a database of format 1, which kept events but not the logs' lines. The migration puts them in `former`."""

import json
from collections.abc import Iterator
from itertools import groupby

from extract.domain.digest import digest
from extract.store.database import Database
from extract.store.event_json import Json
from extract.store.log import Bookmark, Log

_PAGE = 1000  # events


def lost_lines(database: Database, log: Log) -> list[bytes]:
    """Lines of format 1 with the events that the database had and the log lacks."""
    if not database.first("SELECT 1 FROM internal.former WHERE log = ? LIMIT 1", log.path.name):
        return []
    lines = (log.parse_sound(text, end.lines) for text, end in log.texts(Bookmark()))
    logged = {_key(event) for line in lines if line for event in line.events()}
    lost = (event for event in _events(database, log) if _key(event) not in logged)
    batches = (list(events) for _, events in groupby(lost, lambda event: event["at"]))
    return [json.dumps({"format": 1, "events": each, "hash": digest(each)}).encode() + b"\n" for each in batches]


def forget(database: Database, log: Log) -> None:
    database.run("DELETE FROM internal.former WHERE log = ?", log.path.name)


def _events(database: Database, log: Log) -> Iterator[Json]:
    parts = "SELECT part, max(sequence) FROM internal.former WHERE log = ? GROUP BY part ORDER BY part"
    page = (
        "SELECT record FROM internal.former WHERE log = ? AND part = ? AND sequence BETWEEN ? AND ? ORDER BY sequence"
    )
    for part, last in database.rows(parts, log.path.name):
        for start in range(0, last + 1, _PAGE):
            yield from map(json.loads, database.column(page, log.path.name, part, start, start + _PAGE - 1))


def _key(event: Json) -> str:
    """Of a retraction, format 1 kept only that there was one."""
    return f"retraction {event['note']}" if event["event"] == "retraction" else digest(event)
