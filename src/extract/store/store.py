"""An open workspace: the logs, and the database as their projection."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pydantic import TypeAdapter

from extract.catalogue.settings import load_settings
from extract.domain.catalogue import Catalogue
from extract.domain.catalogue_index import RULES, CatalogueIndex
from extract.domain.decision import Action, Amendment, Decision, ReviewEvent
from extract.domain.edition import Fetched, FetchEvent, Filed
from extract.domain.errors import CatalogueError, DecisionError, WorkspaceError
from extract.domain.notes import Confirmation, Dismissal, Filing, Lesson, Move, Note, Ordering, Removal, Retraction
from extract.domain.selection import Selection
from extract.domain.settings import Settings
from extract.domain.value import Row
from extract.store.bookmarks import Bookmarks
from extract.store.database import Database
from extract.store.editions import FETCH_EVENT, Editions
from extract.store.entries import Entries
from extract.store.lineages import Lineages
from extract.store.log import FETCH_LOG, REVIEW_LOG, Log
from extract.store.log_sync import Journal, Placed
from extract.store.notes import Notes
from extract.store.reports import Reports
from extract.store.screens import Screens
from extract.store.values import Values

_REVIEW_EVENT: TypeAdapter[ReviewEvent] = TypeAdapter(ReviewEvent)


class Store:
    """Good for one transaction. Every other process waits meanwhile, so do nothing slow with it."""

    def __init__(self, database: Database, root: Path) -> None:
        self.database, self._root = database, root
        bookmarks = Bookmarks(database)
        self.fetch_log = Journal(database, bookmarks, Log(root / FETCH_LOG), FETCH_EVENT)
        self.review_log = Journal(database, bookmarks, Log(root / REVIEW_LOG), _REVIEW_EVENT)
        self.logs = (self.fetch_log, self.review_log)
        self.entries = Entries(database)
        self.editions = Editions(database)
        self.values = Values(database, self.editions, self.entries)
        self.reports = Reports(database)
        self.notes = Notes(database)
        self.screens = Screens(database)
        self.lineages = Lineages(self.values, self.editions, self.review_log.knew, self._record_carried)
        self._may_share_ids = False

    @cached_property
    def settings(self) -> Settings:
        return load_settings(self._root / "sources")

    def catch_up(self, digest: str, curated: Callable[[], Catalogue], *, carry: bool = True) -> None:
        """Apply what `sources/` and the logs hold and the database lacks, as after an edit, a crash or a `git pull`.

        `digest` is of the catalogue's files, which are parsed only if it has changed.
        """
        for journal in self.logs:
            journal.refuse_losses()
        if (digest := f"{RULES} {digest}") != self.entries.digest():
            self._take_catalogue(digest, curated)
        for fetches in self.fetch_log.unapplied():
            self._apply_fetches(fetches)
        for events in self.review_log.unapplied():
            self._apply_review(events, is_replay=True)
        self.settle(carry=carry)

    def record_fetches(self, events: Sequence[FetchEvent]) -> None:
        """What follows for the values is left to `settle`, so that an edition can be staged first."""
        if events:
            self._apply_fetches(self.fetch_log.record(events))

    def record_review(self, events: Sequence[ReviewEvent]) -> None:
        """Log and apply the events. Once this returns they are on disk, even if the transaction then fails."""
        for sha256 in {event.standing.value.sha256 for event in events if isinstance(event, Decision)}:
            if not (edition := self.editions.get(sha256)):
                raise DecisionError(f"Staging edition {sha256[:12]} was interrupted. First ingest it again.")
            if edition.removal:
                raise DecisionError(f"{edition.document} was removed.", "`cardledger remove --undo` brings it back.")
        if events:
            self._apply_review(self.review_log.record(events))
            self.settle()

    def settle(self, *, carry: bool = True) -> None:
        """Compare the documents whose editions or earlier decisions have changed, and carry decisions over."""
        documents = self.editions.uncompared()
        self._may_share_ids |= bool(documents)
        self._reissue()
        for document in documents:
            self.lineages.compare(document, carry=carry)

    def commit(self) -> None:
        """Keep what has been done so far, even if the rest of the transaction fails."""
        self.database.commit()

    def amendments(self) -> list[Amendment]:
        return self.entries.amendments()

    def rows(self, selection: Selection) -> Iterator[Row]:
        """The selected values as rows, built on demand: iterate after closing the store, so that nobody waits."""
        editions = {edition.sha256: edition for edition in self.editions.all()}
        return (Row.of(value, editions[value.candidate.sha256]) for value in self.values.select(selection))

    def _take_catalogue(self, digest: str, curated: Callable[[], Catalogue]) -> None:
        """While `sources/` is broken the last index stays, so that the dataset can still be exported."""
        before = self.entries.index()
        with suppress(CatalogueError):
            self.entries.keep(digest, CatalogueIndex.of(curated()))
        index = self.entries.index()
        if not before or (index and before.rules != index.rules):  # the database is new, or of an earlier version
            for sha256 in self.values.staged_editions():
                self.values.replace_edition(sha256, self.values.of_edition(sha256))
        elif index:
            self._derive(self.values.editions_citing(index.ids_changed_since(before)))
        if index and index.documents != (before.documents if before else ()):
            self._arrange()

    def _apply_fetches(self, placed: Placed[FetchEvent]) -> None:
        self.editions.apply(placed)
        events = (event for _, event in placed)
        if any(isinstance(e, Filed) or (isinstance(e, Fetched) and self.editions.get(e.sha256 or "")) for e in events):
            self._arrange()

    def _apply_review(self, placed: Placed[ReviewEvent], *, is_replay: bool = False) -> None:
        amendments = [(place, event) for place, event in placed if isinstance(event, Amendment)]
        notes = [(place, event) for place, event in placed if isinstance(event, Note | Retraction)]
        decisions = [(place, event) for place, event in placed if isinstance(event, Decision)]
        if amendments:
            self.entries.apply(amendments)
        if notes:
            self._apply_notes(notes)
        takes_back = is_replay or any(each.action == Action.UNDO for _, each in decisions)
        if decisions:
            self._apply_decisions(decisions, takes_back=takes_back)
        may_lapse = takes_back or bool(notes) or any(each.action == Action.CARRY for _, each in decisions)
        changed = self.entries.recount(lapsed_only=not may_lapse) | {each.entry.id for _, each in amendments}
        self._derive(self.values.editions_citing(changed))

    def _apply_notes(self, placed: Sequence[tuple[str, Note | Retraction]]) -> None:
        self.notes.apply(placed)
        notes = [note for _, note in placed]
        if any(isinstance(note, Confirmation | Dismissal | Filing | Ordering | Removal | Retraction) for note in notes):
            self._arrange()
        named = {note.note for note in notes if isinstance(note, Retraction)}
        moves = self.notes.in_force("move")
        for note in notes:
            if isinstance(note, Move):  # one from another clone may take its place before a move to its source
                named.add(note.evaluation or note.source)
                named.update(each.hash for each in moves if isinstance(each, Move) and note.source == each.target)
            elif isinstance(note, Lesson):
                edition = self.editions.get(note.edition or "") if note.document else None
                self.values.put(self.values.labelled(note.what, note.label, edition.document if edition else None))
        self._derive(self.values.editions_citing(named))

    def _apply_decisions(self, placed: Sequence[tuple[str, Decision]], *, takes_back: bool) -> None:
        hashes = {decision.standing.value.sha256 for _, decision in placed}
        for sha256 in hashes if takes_back else ():
            if not self.editions.get(sha256):  # its values would be left out of every export without a word
                raise WorkspaceError(
                    f"{self.review_log.log.path} has decisions on edition {sha256[:12]}, "
                    f"which {self.fetch_log.log.path} lacks. The two logs belong together."
                )
        self.values.apply(placed)
        editions = filter(None, map(self.editions.get, hashes))
        self.editions.mark_uncompared(each for each in editions if takes_back or each.superseded)
        self._may_share_ids |= takes_back or any(decision.standing.replaces for _, decision in placed)

    def _record_carried(self, decisions: Sequence[Decision]) -> None:
        self._apply_review(self.review_log.record(decisions))
        self._reissue()

    def _reissue(self) -> None:
        if self._may_share_ids:
            self.lineages.reissue()
            self._may_share_ids = False

    def _arrange(self) -> None:
        index = self.entries.index()
        self._derive(self.editions.arrange(index.documents if index else ()))

    def _derive(self, editions: Iterable[str]) -> None:
        for sha256 in editions:
            self.values.derive(sha256)
