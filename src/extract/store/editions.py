"""What was fetched, the editions that it turned out to be, and what reading them gave besides values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from extract.domain.catalogue import Document
from extract.domain.edition import Discovered, Edition, Fetched, FetchEvent, Filed, Unreadable
from extract.domain.extraction import Extraction, Notice, Table
from extract.domain.notes import Lesson, Move, Note
from extract.lineage.editions_by_document import arranged
from extract.store.database import Database
from extract.store.notes import Notes

_NOTICES = TypeAdapter(tuple[Notice, ...])
FETCH_EVENT: TypeAdapter[FetchEvent] = TypeAdapter(FetchEvent)


@dataclass(frozen=True)
class Editions:
    database: Database
    _known: dict[str, Edition | None] = field(default_factory=dict)
    """By sha256, those that this transaction has looked up."""

    def all(self) -> list[Edition]:
        return self._where("true")

    def get(self, sha256: str) -> Edition | None:
        if sha256 not in self._known:
            self._known[sha256] = next(iter(self._where("sha256 = ?", sha256)), None)
        return self._known[sha256]

    def of_document(self, document: str) -> list[Edition]:
        return self._where("document = ?", document)

    def archived(self) -> list[str]:
        """The hash of everything that was ever fetched, in the order of first sight."""
        sql = "SELECT sha256 FROM internal.fetch_events WHERE event = 'fetched' AND sha256 NOTNULL"
        return self.database.column(f"{sql} GROUP BY sha256 ORDER BY min(place)")

    def fetches(self) -> list[Fetched]:
        return self._events("event = 'fetched'")

    def discoveries(self) -> list[Discovered]:
        return self._events("event = 'discovered'")

    def filings(self, hashes: Sequence[str]) -> dict[str, Filed]:
        """The latest filing of each of these editions, as the fetch log has it, whatever reviewers have said since."""
        return {filed.sha256: filed for filed in self._events("event = 'filed' AND sha256 IN ?", hashes)}

    def told_documents(self) -> dict[str, str]:
        """By sha256, the documents that the operator has named since those bytes were last filed."""
        rows = self.database.rows("""
            SELECT sha256, arg_max(record ->> '$.overrides.document', place) FROM internal.fetch_events
            WHERE event = 'filed' OR (record ->> '$.overrides.document') NOTNULL
            GROUP BY sha256 HAVING arg_max(event, place) = 'fetched' AND max(place) > '1'
        """)
        return {row[0]: row[1] for row in rows}

    def uncompared(self) -> list[str]:
        """The documents whose editions, or the decisions on them, have changed since they were last compared."""
        return sorted(set(self.database.column("SELECT document FROM internal.uncompared")))

    def mark_uncompared(self, editions: Iterable[Edition]) -> None:
        if documents := {edition.document for edition in editions}:
            self.database.insert("uncompared", zip(documents))

    def mark_compared(self, document: str) -> None:
        self.database.run("DELETE FROM internal.uncompared WHERE document = ?", document)

    def refusals(self) -> dict[str, Unreadable]:
        """The archived files whose latest reading failed."""
        rows = self.database.rows("SELECT sha256, record FROM internal.refusals")
        return {sha256: Unreadable.model_validate_json(record) for sha256, record in rows}

    def fingerprints(self) -> dict[str, str]:
        """By sha256, the fingerprint of the reading that last staged the bytes, or refused them for good."""
        staged = "SELECT sha256, fingerprint FROM internal.extractions"
        refused = "SELECT sha256, record ->> 'fingerprint' FROM internal.refusals"
        return {row[0]: row[1] for sql in (staged, refused) for row in self.database.rows(sql)}

    def notices(self) -> dict[str, tuple[Notice, ...]]:
        """By sha256, the notices of every edition that has been read into this database."""
        rows = self.database.rows("SELECT sha256, notices FROM internal.extractions")
        return {sha256: _NOTICES.validate_json(notices) for sha256, notices in rows}

    def staged(self) -> set[str]:
        """The hashes of the editions that have been read into this database."""
        return set(self.database.column("SELECT sha256 FROM internal.extractions"))

    def unread(self) -> list[str]:
        """Editions that the log knows but this database has no reading of, as in a fresh clone."""
        return self.database.column(
            "SELECT sha256 FROM internal.editions ANTI JOIN internal.extractions USING (sha256)"
        )

    def pages(self, sha256: str) -> int | None:
        """The edition's number of pages; None for HTML and Markdown."""
        pages: int | None = self.database.first("SELECT pages FROM internal.extractions WHERE sha256 = ?", sha256)
        return pages

    def table(self, table: str) -> Table | None:
        record = self.database.first("SELECT record FROM internal.tables WHERE id = ?", table)
        return Table.model_validate_json(record) if record else None

    def keep(self, extraction: Extraction, fingerprint: str) -> None:
        sha256, notices = extraction.sha256, _NOTICES.dump_json(extraction.notices).decode()
        self._delete(sha256, "extractions", "tables")
        self.database.insert("extractions", [(sha256, fingerprint, extraction.format, extraction.pages, notices)])
        self.database.insert("tables", ((table.id, sha256, table.model_dump_json()) for table in extraction.tables))

    def mark_read(self, sha256: str, fingerprint: str) -> None:
        self.database.run("UPDATE internal.extractions SET fingerprint = ? WHERE sha256 = ?", fingerprint, sha256)

    def apply(self, events: Iterable[tuple[str, FetchEvent]]) -> None:
        self.database.insert(
            "fetch_events",
            (
                (place, each.event, vars(each).get("address"), vars(each).get("sha256"), each.model_dump_json())
                for place, each in events
            ),
        )

    def arrange(self, listed: Sequence[Document]) -> list[str]:
        """Work out afresh which document each edition is of, and its place there.

        Returns the hashes of the editions whose values may now derive other fields.
        """
        rows = self.database.rows("SELECT place, record FROM internal.fetch_events WHERE event <> 'unreadable'")
        events: list[tuple[str, Any]] = [(place, FETCH_EVENT.validate_json(record)) for place, record in rows]
        events += Notes(self.database).placed("filing", "ordering", "dismissal", "removal", "confirmation")
        before = {edition.sha256: edition for edition in self.all()}
        after = arranged([event for _, event in sorted(events, key=lambda each: each[0])], listed)
        if changed := [edition for edition in after if edition != before.get(edition.sha256)]:
            self.database.run("DELETE FROM internal.editions WHERE sha256 IN ?", [each.sha256 for each in changed])
            self.database.insert("editions", map(_columns, changed))
            self._known.clear()
        olds = [(edition, before.get(edition.sha256)) for edition in changed]
        moved = {each.document for new, old in olds if old and old.document != new.document for each in (new, old)}
        self.mark_uncompared(
            each for new, old in olds if _place(new) != (old and _place(old)) for each in filter(None, (new, old))
        )
        derived_from = {"facts", "former_facts", "removal"}
        altered = {
            new.sha256
            for new, old in olds
            if not old or any(vars(old)[name] != vars(new)[name] for name in derived_from)
        }
        return [edition.sha256 for edition in after if edition.document in moved or edition.sha256 in altered]

    def scoped(self, notes: Sequence[Note]) -> list[Note]:
        """The notes, with the present id of its document in each lesson or move that keeps to one."""
        if not any(isinstance(note, Lesson | Move) and note.document for note in notes):
            return list(notes)
        editions = self.all()
        present = {id_: edition.document for edition in editions for id_ in edition.former_ids}
        present |= {key: edition.document for edition in editions for key in (edition.document, edition.sha256)}
        return [
            note.model_copy(update={"document": present.get(note.edition or note.document, note.document)})
            if isinstance(note, Lesson | Move) and note.document
            else note
            for note in notes
        ]

    def _events(self, condition: str, *parameters: object) -> list[Any]:
        sql = f"SELECT record FROM internal.fetch_events WHERE {condition} ORDER BY place"
        records = self.database.column(sql, *parameters)
        return [FETCH_EVENT.validate_json(record) for record in records]

    def _where(self, condition: str, *parameters: object) -> list[Edition]:
        sql = f"SELECT record FROM internal.editions WHERE {condition} ORDER BY document, number"
        return [Edition.model_validate_json(record) for record in self.database.column(sql, *parameters)]

    def _delete(self, sha256: str, *tables: str) -> None:
        for table in tables:
            self.database.run(f"DELETE FROM internal.{table} WHERE sha256 = ?", sha256)


def _place(edition: Edition) -> tuple[object, ...]:
    return edition.document, edition.number, edition.counts


def _columns(edition: Edition) -> tuple[object, ...]:
    """The last edition of a removed document counts as current here, so that its withdrawn values are listed."""
    place = (edition.number, not edition.superseded)
    return edition.sha256, edition.document, edition.facts.developer, *place, edition.model_dump_json()
