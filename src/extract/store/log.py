"""An append-only file of events. One line is one batch, so that a batch is on record whole or not at all."""

import hashlib
import json
import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from extract.domain.digest import digest
from extract.domain.errors import WorkspaceError
from extract.files import CannotWriteError, sync, sync_folder
from extract.store.event_json import Json, unpacked

LOG_FORMAT = 2
LOGS = FETCH_LOG, REVIEW_LOG = "sources/fetched.jsonl", "review/decisions.jsonl"
_ENDING = 80  # bytes: enough to hold the hash with which a line ends
_NAME_LENGTH = 12
_CONFLICT_MARKS = (b"<<<<<<<", b"|||||||", b"=======", b">>>>>>>")

logger = logging.getLogger(__name__)


class BadLineError(WorkspaceError):
    """A line is not as it was written."""

    def __init__(self, path: Path, number: int, fault: str, remedy: str) -> None:
        super().__init__(f"{path}, line {number}, {fault}. {remedy}")
        self.message = f"The line {fault}. {remedy}"


class Bookmark(NamedTuple):
    """How far a log has been applied. The ending shows whether it is still the same log, without reading it all."""

    position: int = 0
    lines: int = 0
    ending: bytes = b""

    def after(self, text: bytes) -> "Bookmark":
        return Bookmark(self.position + len(text), self.lines + 1, text[-_ENDING:])


@dataclass(frozen=True)
class LogLine:
    text: bytes
    record: Json
    place: str
    """Sorts the lines of both logs into one order, whichever way git has merged them. In format 1 it starts with 0."""

    @classmethod
    def of(cls, events: Sequence[Json], clock: str, follows: Sequence[str], **more: object) -> "LogLine":
        body = {"format": LOG_FORMAT, "clock": clock, "follows": sorted(follows), **more, "events": events}
        record: Json = body | {"hash": digest(body)}
        return cls(json.dumps(record).encode() + b"\n", record, _place_of(record))

    @property
    def name(self) -> str:
        return name_of(self.record["hash"])

    @property
    def follows(self) -> list[str]:
        return list(self.record.get("follows", ()))

    def events(self) -> Iterator[Json]:
        return unpacked(self.record["events"], self.record["format"])


def name_of(hash_: str) -> str:
    """The start of a hash, by which later lines name a line."""
    return hash_[:_NAME_LENGTH]


def checksum_of(text: bytes) -> str:
    """Tells a line that is known already, without parsing it."""
    return hashlib.blake2s(text.strip(), digest_size=10).hexdigest()


@dataclass(frozen=True)
class Log:
    """Only the holder of the workspace's lock may use it."""

    path: Path

    def append(self, line: LogLine, end: Bookmark) -> Bookmark:
        """Return once the line is on disk."""
        try:
            self.path.parent.mkdir(exist_ok=True)
            _append(self.path, line.text)
        except OSError as error:
            if self.path.exists() and self.path.stat().st_size > end.position:
                os.truncate(self.path, end.position)
            raise CannotWriteError(self.path, error.strerror, "Nothing was recorded.") from error
        if not end.position:
            sync_folder(self.path.parent)
        return end.after(line.text)

    def continues(self, bookmark: Bookmark) -> bool:
        """Whether the file still has the bookmarked line where it was."""
        if not self.path.exists():
            return not bookmark.position
        with self.path.open("rb") as file:
            file.seek(bookmark.position - len(bookmark.ending))
            return file.read(len(bookmark.ending)) == bookmark.ending

    def texts(self, start: Bookmark, *, mend: bool = False) -> Iterator[tuple[bytes, Bookmark]]:
        """Each line after the bookmark, with the bookmark after it. A torn last line is left out.

        `mend` also sets such a line aside, and ends one that lacks only its newline.
        """
        if not self.path.exists():
            return
        with self.path.open("rb") as file:
            file.seek(start.position)
            for text in file:
                if not text.endswith(b"\n"):
                    if whole := self._ended(text, start, mend=mend):
                        yield whole, start.after(whole)
                    return
                start = start.after(text)
                if text.strip():
                    yield text, start

    def parse(self, text: bytes, number: int) -> LogLine:
        """Raises `BadLineError` for a damaged or edited line, and `WorkspaceError` for one of a newer format."""
        put_back = "Put the original back from git or a backup, or with `cardledger restore --write-logs`."
        if text.startswith(_CONFLICT_MARKS):
            raise BadLineError(
                self.path, number, "is git's mark of a conflict", "Delete the marks, and keep both sides."
            )
        try:
            record: dict[str, Any] = json.loads(text)
            if record["format"] > LOG_FORMAT:
                raise WorkspaceError(f"{self.path}, line {number}, was written by a newer cardledger. Upgrade it.")
            if record["format"] == 1:
                hashed, place = record["events"], f"0{int(self.path.match(REVIEW_LOG))}{number:09}"
            else:
                hashed, place = {name: field for name, field in record.items() if name != "hash"}, _place_of(record)
            if record["hash"] != digest(hashed):
                raise BadLineError(self.path, number, "does not match its hash: it was edited", put_back)
        except (ValueError, KeyError, TypeError) as error:
            raise BadLineError(self.path, number, "is damaged", put_back) from error
        return LogLine(text, record, place)

    def parse_sound(self, text: bytes, number: int) -> LogLine | None:
        """None for a damaged or edited line."""
        with suppress(BadLineError):
            return self.parse(text, number)
        return None

    def set_aside(self, text: bytes) -> None:
        """Keep a line that cannot be read in a file beside the log."""
        torn = self.path.with_name(self.path.name + ".torn")
        _append(torn, text)
        logger.warning("An unfinished or damaged line of %s was set aside in %s.", self.path.name, torn)

    def _ended(self, text: bytes, start: Bookmark, *, mend: bool) -> bytes | None:
        """The last line with its newline; None if it is torn, in which case nobody was told that it was recorded."""
        try:
            json.loads(text)
        except ValueError:
            if mend:
                self.set_aside(text + b"\n")
                os.truncate(self.path, start.position)
            return None
        if mend:
            _append(self.path, b"\n")
        return text + b"\n"


def _place_of(record: Json) -> str:
    return f"{record['clock']} {name_of(record['hash'])}"


def _append(path: Path, data: bytes) -> None:
    with path.open("ab") as file:
        file.write(data)
        file.flush()
        sync(file.fileno())
