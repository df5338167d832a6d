"""An open workspace: the logs, and the database as their projection."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from pydantic import TypeAdapter

from extract.catalogue.settings import load_settings
from extract.domain.decision import Amendment, Decision, ReviewEvent
from extract.domain.edition import FetchEvent, Filed
from extract.domain.errors import DecisionError, WorkspaceError
from extract.domain.notes import Dismissal, Filing, Lesson, Move, Note, Ordering, Retraction
from extract.domain.selection import Selection
from extract.domain.settings import Settings
from extract.domain.value import Row
from extract.store.database import Database
from extract.store.editions import Editions
from extract.store.log import Bookmark, Event, Log
from extract.store.notes import Notes
from extract.store.reports import Reports
from extract.store.screens import Screens
from extract.store.values import Values

_FETCH_EVENTS = TypeAdapter(list[FetchEvent])
_REVIEW_EVENTS = TypeAdapter(list[ReviewEvent])
_AMENDMENT: TypeAdapter[Amendment] = TypeAdapter(Amendment)


class Store:
    """Good for one transaction. Every other process waits meanwhile, so do nothing slow with it."""

    def __init__(self, database: Database, root: Path) -> None:
        self._database, self._root = database, root
        self._fetch_log = Log(root / "sources" / "fetched.jsonl", _FETCH_EVENTS)
        self._review_log = Log(root / "review" / "decisions.jsonl", _REVIEW_EVENTS)
        self.values = Values(database)
        self.editions = Editions(database)
        self.reports = Reports(database)
        self.notes = Notes(database)
        self.screens = Screens(database)

    @cached_property
    def settings(self) -> Settings:
        return load_settings(self._root / "sources")

    def catch_up(self) -> None:
        """Apply what the logs hold and the database lacks, as after a crash or a `git pull`."""
        self._replay(self._fetch_log, self._apply_fetches)
        self._replay(self._review_log, self._apply_review)

    def record_fetches(self, events: Sequence[FetchEvent]) -> None:
        self._record(self._fetch_log, events, self._apply_fetches)

    def record_review(self, events: Sequence[ReviewEvent]) -> None:
        """Once this returns the events are on disk, even if the transaction then fails."""
        for sha256 in {event.standing.value.sha256 for event in events if isinstance(event, Decision)}:
            if not self.editions.get(sha256):
                raise DecisionError(f"Staging edition {sha256[:12]} was interrupted. First ingest it again.")
        self._record(self._review_log, events, self._apply_review)

    def commit(self) -> None:
        """Keep what has been done so far, even if the rest of the transaction fails."""
        self._database.commit()

    def amendments(self) -> list[Amendment]:
        records = self._database.column("SELECT record FROM internal.amendments ORDER BY sequence")
        return [_AMENDMENT.validate_json(record) for record in records]

    def rows(self, selection: Selection) -> Iterator[Row]:
        """Rows are built as they are asked for: use the iterator after closing the store, so that nobody waits."""
        editions = {edition.sha256: edition for edition in self.editions.all()}
        return (Row.of(value, editions[value.candidate.sha256]) for value in self.values.select(selection))

    def _apply_fetches(self, events: Sequence[FetchEvent]) -> None:
        for event in events:
            self.editions.apply(event)
        if any(isinstance(event, Filed) for event in events):
            self.editions.arrange()

    def _apply_review(self, events: Sequence[ReviewEvent]) -> None:
        if amendments := [(event.model_dump_json(),) for event in events if isinstance(event, Amendment)]:
            self._database.extend("amendments", amendments)
        for note in (event for event in events if isinstance(event, Note | Retraction)):
            self.notes.apply(note)
            if isinstance(note, Dismissal | Filing | Ordering | Retraction):
                self.editions.arrange()
            if isinstance(note, Lesson | Move | Retraction):
                self.values.put(self.values.near(note))
        decisions = [event for event in events if isinstance(event, Decision)]
        for sha256 in {decision.standing.value.sha256 for decision in decisions}:
            if not self.editions.get(sha256):  # its values would be left out of every export without a word
                raise WorkspaceError(
                    f"{self._review_log.path} has decisions on edition {sha256[:12]}, "
                    f"which {self._fetch_log.path} lacks. The two logs belong together."
                )
        self.values.apply(decisions)

    def _record(self, log: Log[Event], events: Sequence[Event], apply: Callable[[Sequence[Event]], None]) -> None:
        if events:
            self._move_bookmark(log, log.append(events, self._bookmark(log)))
            apply(events)

    def _replay(self, log: Log[Event], apply: Callable[[Sequence[Event]], None]) -> None:
        events, end = log.tail(self._bookmark(log))
        if events:
            self._move_bookmark(log, end)
            apply(events)

    def _bookmark(self, log: Log[Event]) -> Bookmark:
        rows = self._database.rows(
            "SELECT position, lines, ending FROM internal.bookmarks WHERE log = ?", log.path.name
        )
        return Bookmark(*rows[0]) if rows else Bookmark()

    def _move_bookmark(self, log: Log[Event], bookmark: Bookmark) -> None:
        self._database.run("DELETE FROM internal.bookmarks WHERE log = ?", log.path.name)
        self._database.insert("bookmarks", [(log.path.name, *bookmark)])
