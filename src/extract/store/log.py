"""An append-only log of events. One line is one batch, so that a batch is on record whole or not at all."""

import json
import logging
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter, ValidationError

from extract.domain.digest import digest
from extract.domain.errors import WorkspaceError
from extract.files import sync_folder

LOG_FORMAT = 1
_ENDING = 80  # bytes: enough to hold the hash with which a line ends

Event = TypeVar("Event")
logger = logging.getLogger(__name__)


class Bookmark(NamedTuple):
    """How far a log has been applied. The ending shows whether it is still the same log, without reading it all."""

    position: int = 0
    lines: int = 0
    ending: bytes = b""

    def after(self, line: bytes) -> "Bookmark":
        return Bookmark(self.position + len(line), self.lines + 1, line[-_ENDING:])


@dataclass(frozen=True)
class Log(Generic[Event]):
    """Only the holder of the workspace's lock may use it."""

    path: Path
    batch: TypeAdapter[list[Event]]

    def append(self, events: Sequence[Event], end: Bookmark) -> Bookmark:
        """Return once the events are on disk."""
        data = self.batch.dump_python(list(events), mode="json")
        line = json.dumps({"format": LOG_FORMAT, "events": data, "hash": digest(data)}).encode() + b"\n"
        self.path.parent.mkdir(exist_ok=True)
        try:
            _append(self.path, line)
        except OSError as error:
            if self.path.exists():
                os.truncate(self.path, end.position)
            raise WorkspaceError(f"Could not write to {self.path}: {error.strerror}. Nothing was recorded.") from error
        if not end.position:
            sync_folder(self.path.parent)
        return end.after(line)

    def tail(self, bookmark: Bookmark) -> tuple[list[Event], Bookmark]:
        """The events after the bookmark, and the bookmark after them."""
        events: list[Event] = []
        for line in self._lines_after(bookmark):
            if whole := line if line.endswith(b"\n") else self._mend(line, bookmark):
                events += self._events(whole, bookmark.lines + 1)
                bookmark = bookmark.after(whole)
        return events, bookmark

    def _lines_after(self, bookmark: Bookmark) -> list[bytes]:
        if not self.path.exists():
            if bookmark.position:
                raise WorkspaceError(f"{self.path} is missing. Put it back: the database is only a copy of it.")
            return []
        with self.path.open("rb") as file:
            file.seek(bookmark.position - len(bookmark.ending))
            if file.read(len(bookmark.ending)) != bookmark.ending:
                raise WorkspaceError(
                    f"{self.path} is no longer the log that the database was built from. "
                    "Put the right one back, or run `cardledger restore` to go by this one."
                )
            return file.readlines()

    def _mend(self, line: bytes, start: Bookmark) -> bytes | None:
        """End a line that lacks only its newline. Set a torn one aside: nobody was told that it was recorded."""
        try:
            json.loads(line)
        except ValueError:
            torn = self.path.with_name(self.path.name + ".torn")
            _append(torn, line + b"\n")
            os.truncate(self.path, start.position)
            logger.warning("An unfinished last line of %s was set aside in %s.", self.path.name, torn)
            return None
        _append(self.path, b"\n")
        return line + b"\n"

    def _events(self, line: bytes, number: int) -> list[Event]:
        place = f"{self.path}, line {number},"
        try:
            record: dict[str, Any] = json.loads(line)
            if record["format"] > LOG_FORMAT:
                raise WorkspaceError(f"{place} was written by a newer cardledger. Upgrade to open this workspace.")
            if record["hash"] != digest(record["events"]):
                raise WorkspaceError(f"{place} does not match its hash: it was edited. Put the original line back.")
            return self.batch.validate_python(record["events"])
        except ValidationError as error:
            raise WorkspaceError(f"{place} holds an event that this cardledger does not know. Upgrade it.") from error
        except (ValueError, KeyError, TypeError) as error:
            raise WorkspaceError(f"{place} is damaged. Put the original line back.") from error


def _append(path: Path, data: bytes) -> None:
    with path.open("ab") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
