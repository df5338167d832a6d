"""What was fetched, the editions that it turned out to be, and what reading them gave besides values."""

from collections import defaultdict
from dataclasses import dataclass

from pydantic import TypeAdapter

from extract.domain.edition import Discovered, Edition, Fetched, FetchEvent, Filed, Unreadable, in_order
from extract.domain.extraction import Extraction, Notice, Table
from extract.domain.notes import Filing, Ordering
from extract.store.database import Database
from extract.store.notes import Notes

_NOTICES = TypeAdapter(tuple[Notice, ...])
_ARRANGEMENTS = """
    SELECT document, list(sha256 || (record ->> 'dismissed') ORDER BY number) AS editions
    FROM internal.editions GROUP BY document
"""


@dataclass(frozen=True)
class Editions:
    database: Database

    def all(self) -> list[Edition]:
        return self._where("true")

    def get(self, sha256: str) -> Edition | None:
        return next(iter(self._where("sha256 = ?", sha256)), None)

    def of_document(self, document: str) -> list[Edition]:
        return self._where("document = ?", document)

    def archived(self) -> list[str]:
        """The hash of everything that was ever fetched, in the order of first sight."""
        sql = "SELECT sha256 FROM internal.fetches WHERE sha256 IS NOT NULL GROUP BY sha256 ORDER BY min(sequence)"
        return self.database.column(sql)

    def fetches(self) -> list[Fetched]:
        records = self.database.column("SELECT record FROM internal.fetches ORDER BY sequence")
        return [Fetched.model_validate_json(record) for record in records]

    def discoveries(self) -> list[Discovered]:
        records = self.database.column("SELECT record FROM internal.discoveries ORDER BY sequence")
        return [Discovered.model_validate_json(record) for record in records]

    def filing(self, sha256: str) -> Filed | None:
        """As the fetch log has it, whatever reviewers have said since."""
        record = self.database.first("SELECT record FROM internal.filings WHERE sha256 = ?", sha256)
        return Filed.model_validate_json(record) if record else None

    def rearranged(self) -> list[str]:
        """The documents whose editions are not, or not in the order, in which they were last compared."""
        return self.database.column(f"SELECT document FROM ({_ARRANGEMENTS} EXCEPT FROM internal.compared) ORDER BY 1")

    def mark_compared(self, document: str) -> None:
        emptied = "document NOT IN (SELECT document FROM internal.editions)"
        self.database.run(f"DELETE FROM internal.compared WHERE document = ? OR {emptied}", document)
        self.database.run(f"INSERT INTO internal.compared FROM ({_ARRANGEMENTS}) WHERE document = ?", document)

    def refusals(self) -> dict[str, Unreadable]:
        """The archived files whose latest reading failed."""
        rows = self.database.rows("SELECT sha256, record FROM internal.unreadable")
        return {sha256: Unreadable.model_validate_json(record) for sha256, record in rows}

    def fingerprints(self) -> dict[str, str]:
        """Under what each edition was last read, or refused for good."""
        staged = "SELECT sha256, fingerprint FROM internal.extractions"
        refused = "SELECT sha256, record ->> 'fingerprint' FROM internal.unreadable"
        return {row[0]: row[1] for sql in (staged, refused) for row in self.database.rows(sql)}

    def notices(self) -> dict[str, tuple[Notice, ...]]:
        """For every edition that has been read into this database."""
        rows = self.database.rows("SELECT sha256, notices FROM internal.extractions")
        return {sha256: _NOTICES.validate_json(notices) for sha256, notices in rows}

    def unread(self) -> list[str]:
        """Editions that the log knows but this database has no reading of, as in a fresh clone."""
        return self.database.column(
            "SELECT sha256 FROM internal.editions ANTI JOIN internal.extractions USING (sha256)"
        )

    def pages(self, sha256: str) -> int | None:
        """None for HTML and Markdown."""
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

    def apply(self, event: FetchEvent) -> None:
        match event:
            case Discovered():
                self.database.extend("discoveries", [(event.address, event.model_dump_json())])
            case Fetched():
                self.database.extend("fetches", [(event.address, event.sha256, event.model_dump_json())])
            case Unreadable():
                self._delete(event.sha256, "unreadable")
                self.database.insert("unreadable", [(event.sha256, event.model_dump_json())])
            case Filed():
                self._delete(event.sha256, "unreadable", "filings")
                self.database.insert("filings", [(event.sha256, event.model_dump_json())])

    def arrange(self) -> None:
        """Work out afresh which document each edition is of, and its place there, under the notes in force."""
        notes = Notes(self.database).in_force("filing", "ordering")
        refiled = {sha256: note.document for note in notes if isinstance(note, Filing) for sha256 in note.editions}
        orderings = [note.editions for note in notes if isinstance(note, Ordering)]
        documents = defaultdict(list)
        for edition in self._as_filed():
            document = refiled.get(edition.sha256, edition.document)
            documents[document].append(edition.model_copy(update={"document": document}))
        ordered = (edition for editions in documents.values() for edition in in_order(editions, orderings))
        self.database.run("DELETE FROM internal.editions")
        rows = ((e.sha256, e.document, e.facts.developer, e.number, e.current, e.model_dump_json()) for e in ordered)
        self.database.insert("editions", rows)

    def _as_filed(self) -> list[Edition]:
        """In the order of first sight."""
        discovered = {found.address for found in self.discoveries()}
        dismissed = Notes(self.database).dismissed_for_good()
        rows = self.database.rows("""
            SELECT arg_min(address, sequence), any_value(filings.record)
            FROM internal.filings JOIN internal.fetches USING (sha256) GROUP BY sha256 ORDER BY min(sequence)
        """)
        return [
            Edition(
                **Filed.model_validate_json(record).model_dump(exclude={"event", "at"}),
                address=address,
                discovered=address in discovered,
                dismissed=address in dismissed,
            )
            for address, record in rows
        ]

    def _where(self, condition: str, *parameters: object) -> list[Edition]:
        sql = f"SELECT record FROM internal.editions WHERE {condition} ORDER BY document, number"
        return [Edition.model_validate_json(record) for record in self.database.column(sql, *parameters)]

    def _delete(self, sha256: str, *tables: str) -> None:
        for table in tables:
            self.database.run(f"DELETE FROM internal.{table} WHERE sha256 = ?", sha256)
