"""What was fetched, the editions that it turned out to be, and what reading them gave besides values."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from extract.domain.edition import Edition, Fetched, FetchEvent, Filed, Unreadable, in_order
from extract.domain.extraction import Extraction, Notice, Table
from extract.store.database import Database

_NOTICES = TypeAdapter(tuple[Notice, ...])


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
            case Fetched():
                self.database.extend("fetches", [(event.address, event.sha256, event.model_dump_json())])
            case Unreadable():
                self._delete(event.sha256, "unreadable")
                self.database.insert("unreadable", [(event.sha256, event.model_dump_json())])
            case Filed():
                self._file(event)

    def _file(self, event: Filed) -> None:
        before = self.get(event.sha256)
        address = self.database.first(
            "SELECT address FROM internal.fetches WHERE sha256 = ? ORDER BY sequence", event.sha256
        )
        edition = Edition(**event.model_dump(exclude={"event", "at"}), address=address)
        self._delete(event.sha256, "unreadable", "editions")
        self._renumber(event.document, edition)
        if before and before.document != event.document:
            self._renumber(before.document)

    def _renumber(self, document: str, *added: Edition) -> None:
        editions = {edition.sha256: edition for edition in (*self.of_document(document), *added)}
        ordered = in_order(editions[sha256] for sha256 in self.archived() if sha256 in editions)
        self.database.run("DELETE FROM internal.editions WHERE document = ?", document)
        rows = ((e.sha256, document, e.facts.developer, e.number, e.current, e.model_dump_json()) for e in ordered)
        self.database.insert("editions", rows)

    def _where(self, condition: str, *parameters: object) -> list[Edition]:
        sql = f"SELECT record FROM internal.editions WHERE {condition} ORDER BY document, number"
        return [Edition.model_validate_json(record) for record in self.database.column(sql, *parameters)]

    def _delete(self, sha256: str, *tables: str) -> None:
        for table in tables:
            self.database.run(f"DELETE FROM internal.{table} WHERE sha256 = ?", sha256)
