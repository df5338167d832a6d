"""How far the database has applied each log, and what the next line of it is to follow."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from extract.store.database import Database
from extract.store.log import Bookmark, Log, LogLine

_CLOCK = "%Y-%m-%dT%H:%M:%S.%fZ"


class _Applied(NamedTuple):
    bookmark: Bookmark = Bookmark()
    clock: str = ""
    """The latest of its lines' clocks; empty while all are of format 1."""
    heads: Sequence[str] = ()
    """The names of the lines that no other follows."""


class Bookmarks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, log: Log) -> Bookmark:
        return self._applied.get(log.path.name, _Applied()).bookmark

    def heads(self, log: Log) -> Sequence[str]:
        return self._applied.get(log.path.name, _Applied()).heads

    def next_clock(self) -> str:
        """The time, or just after the latest line of either log if that is later: a computer's clock can go back."""
        after = (
            datetime.fromisoformat(each.clock) + timedelta(microseconds=1)
            for each in self._applied.values()
            if each.clock
        )
        return max((datetime.now(UTC), *after)).strftime(_CLOCK)

    def move(self, log: Log, bookmark: Bookmark, lines: Sequence[LogLine] = ()) -> None:
        """Set the log's bookmark, once these new lines are applied."""
        _, clock, heads = self._applied.get(log.path.name, _Applied())
        for line in lines:
            clock = max(clock, line.record.get("clock", ""))
            heads = list({*heads, line.name}.difference(line.follows)) if clock else [line.name]
        self._applied[log.path.name] = _Applied(bookmark, clock, heads)
        self._database.run("DELETE FROM internal.bookmarks")
        rows = ((name, *each.bookmark, each.clock, list(each.heads)) for name, each in self._applied.items())
        self._database.insert("bookmarks", rows)

    @cached_property
    def _applied(self) -> dict[str, _Applied]:
        rows = self._database.rows("SELECT log, position, lines, ending, clock, heads FROM internal.bookmarks")
        return {row[0]: _Applied(Bookmark(*row[1:4]), *row[4:]) for row in rows}
