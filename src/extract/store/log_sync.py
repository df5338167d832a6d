"""A log beside the database's copy of its lines: which of them are still to be applied, and which the file has lost."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from extract.domain.errors import WorkspaceError
from extract.domain.plurals import counted
from extract.domain.record import Record
from extract.store import format_one
from extract.store.bookmarks import Bookmarks
from extract.store.database import AMONG, Database
from extract.store.event_json import completed, packed
from extract.store.log import Bookmark, Log, LogLine, checksum_of

Event = TypeVar("Event", bound=Record)
Placed = list[tuple[str, Event]]
"""Events with their places: the place of the line, a space, and the number within it."""

_BATCH = 1000  # events
_PAGE = 50  # lines


class LostLinesError(WorkspaceError):
    """A log lacks lines that the database has applied, so the database may be the last copy of them."""


@dataclass
class Journal(Generic[Event]):
    database: Database
    bookmarks: Bookmarks
    log: Log
    adapter: TypeAdapter[Event]
    has_applied_format_one: bool = False
    """In this transaction."""
    _follows: dict[str, tuple[str, list[str]]] = field(default_factory=dict)
    """By name, each line's place and the lines that it follows, once `knew` has needed them."""

    def record(self, events: Sequence[Event], **more: object) -> Placed[Event]:
        """Append one line, and return its events with their places."""
        line = LogLine.of(list(packed(events)), self.bookmarks.next_clock(), self.bookmarks.heads(self.log), **more)
        self._keep([line], self.log.append(line, self.bookmarks.of(self.log)))
        return _placed(line, events)

    def refuse_losses(self, *, thorough: bool = False) -> None:
        """Raise `LostLinesError` unless the file has every line that was applied. After a merge, read it anew.

        Unless it is to be `thorough`, a file that still has the last of them in its place is trusted.
        """
        bookmark = self.bookmarks.of(self.log)
        if bookmark.position and not thorough and self.log.continues(bookmark):
            return
        if lost := len(self._lost()) + len(format_one.lost_lines(self.database, self.log)):
            state = f"lacks {counted(lost, 'line')} that the database has" if self.log.path.exists() else "is missing"
            raise LostLinesError(
                f"{self.log.path} {state}, and the database may be the last copy. Nothing was changed. "
                "Put the log back, or run `cardledger restore --write-logs` to write it again from the database, or "
                "`cardledger restore --go-back` to go by the log as it is and keep a copy of the rest."
            )
        format_one.forget(self.database, self.log)
        if bookmark.position:
            self.bookmarks.move(self.log, Bookmark())

    def unapplied(self) -> Iterator[Placed[Event]]:
        """The events that the file has and the database lacks, in batches. Apply each before asking for the next."""
        start = end = self.bookmarks.of(self.log)
        known = set() if start.position else self._checksums()
        lines, size = [], 0
        for text, end in self.log.texts(start, mend=True):
            if checksum_of(text) not in known:
                lines.append((self.log.parse(text, end.lines), end.lines))
                size += len(lines[-1][0].record["events"])
            if size >= _BATCH:
                yield self._taken(lines, end)
                self.database.commit()  # or DuckDB would hold them all in memory
                lines, size = [], 0
        if end != start:
            yield self._taken(lines, end)

    def is_behind(self) -> bool:
        """Whether the file has changed since it was last applied."""
        bookmark = self.bookmarks.of(self.log)
        return not self.log.continues(bookmark) or any(self.log.texts(bookmark))

    def write_whole(self, path: Path) -> list[bytes]:
        """Write a log with all that the database or the file has. Returns the file's lines that cannot be read."""
        known, unreadable = self._checksums(), []
        with path.open("wb") as file:
            file.writelines(self._texts())
            for text, end in self.log.texts(Bookmark()):
                if checksum_of(text) not in known:
                    if self.log.parse_sound(text, end.lines):
                        file.write(text)
                    else:
                        unreadable.append(text)
            file.writelines(format_one.lost_lines(self.database, self.log))
        return unreadable

    def _lost(self) -> list[str]:
        """The hashes of the applied lines that the file lacks."""
        unseen, hashes = self._checksums(), set()
        if not unseen:
            return []
        for text, end in self.log.texts(Bookmark()):
            if checksum_of(text) in unseen:
                unseen.remove(checksum_of(text))
            else:
                hashes.add(self.log.parse(text, end.lines).record["hash"])
        sql = f"SELECT hash FROM internal.lines WHERE log = ? AND checksum {AMONG} ORDER BY place"
        return [each for each in self.database.column(sql, self._name, json.dumps(list(unseen))) if each not in hashes]

    def _texts(self) -> Iterator[bytes]:
        """The lines as they were written, in the order in which they were applied."""
        rows = self.database.column("SELECT rowid FROM internal.lines WHERE log = ? ORDER BY rowid", self._name)
        for start in range(0, len(rows), _PAGE):
            page = rows[start : start + _PAGE]
            sql = "SELECT text FROM internal.lines WHERE log = ? AND rowid BETWEEN ? AND ? ORDER BY rowid"
            yield from (text.encode() + b"\n" for text in self.database.column(sql, self._name, page[0], page[-1]))

    def knew(self, place: str, other: str) -> bool:
        """Whether the event at `other` was in the log of whoever wrote the one at `place`. Format 1 does not say."""
        if other < "1":
            return place > other or place < "1"
        if other > place:
            return False
        if not self._follows:
            rows = self.database.rows(
                "SELECT place, follows FROM internal.lines WHERE log = ? AND place > '1'", self._name
            )
            self._follows.update((its.split()[1], (its, follows)) for its, follows in rows)
        wanted, waiting, seen = other.split()[1], [place.split()[1]], set[str]()
        while waiting and wanted not in waiting:
            its_place, follows = self._follows.get(waiting.pop(), ("", []))
            waiting += [name for name in follows if its_place > other and name not in seen]
            seen.update(follows if its_place > other else ())
        return bool(waiting)

    @property
    def _name(self) -> str:
        return self.log.path.name

    def _checksums(self) -> set[str]:
        return set(self.database.column("SELECT checksum FROM internal.lines WHERE log = ?", self._name))

    def _taken(self, numbered: Sequence[tuple[LogLine, int]], end: Bookmark) -> Placed[Event]:
        """Git's merges can bring the same line twice."""
        new = {line.record["hash"]: (line, number) for line, number in numbered}
        for known in self.database.column(f"SELECT hash FROM internal.lines WHERE hash {AMONG}", json.dumps(list(new))):
            del new[known]
        self._keep([line for line, _ in new.values()], end)
        return [each for line, number in new.values() for each in _placed(line, self._events(line, number))]

    def _events(self, line: LogLine, number: int) -> list[Event]:
        try:
            return [self.adapter.validate_python(completed(event)) for event in line.events()]
        except (ValidationError, KeyError) as error:
            place = f"{self.log.path}, line {number},"
            raise WorkspaceError(f"{place} holds an event that this cardledger does not know. Upgrade it.") from error

    def _keep(self, lines: Sequence[LogLine], end: Bookmark) -> None:
        self._follows.clear()
        self.has_applied_format_one |= any(line.record["format"] == 1 for line in lines)
        self.bookmarks.move(self.log, end, lines)
        keys = ((each.record["hash"], checksum_of(each.text), each.place, each.follows) for each in lines)
        texts = (each.text.strip().decode() for each in lines)
        self.database.insert("lines", ((self._name, *key, text) for key, text in zip(keys, texts, strict=True)))


def _placed(line: LogLine, events: Sequence[Event]) -> Placed[Event]:
    return [(f"{line.place} {number:07}", event) for number, event in enumerate(events)]
