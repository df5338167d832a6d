"""Checking archive, anchors, logs and database against each other. It works on a snapshot, and changes nothing."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import ValidationError

from extract.domain.check_report import Checked, Fault
from extract.domain.errors import CardledgerError, UnreadableError, WorkspaceError
from extract.fetch.archive import Archive
from extract.integrity.anchors import holding
from extract.store.audit import half_staged, log_faults, projection
from extract.store.database import DamagedDatabaseError, transaction
from extract.store.snapshot import snapshot
from extract.store.store import Store
from extract.store.workspace import Workspace

_RESTORE = "`cardledger restore` rebuilds the database."


def check_workspace(workspace: Workspace) -> Checked:
    """Raises `WorkspaceError` for a workspace of a newer format."""
    with TemporaryDirectory(prefix="cardledger-check-") as folder:
        return check_copy(snapshot(workspace, Path(folder)), workspace.archive)


def check_copy(copy: Workspace, archive: Archive, *, anchors: bool = True) -> Checked:
    """For a copy that nobody else uses. Its database is brought up to date with its logs."""
    try:
        return _Check(copy, archive).run(anchors=anchors)
    except WorkspaceError as error:
        raise WorkspaceError(_said(error, copy)) from error


def _said(error: Exception, copy: Workspace) -> str:
    """The copy's own path would only mislead."""
    return str(error).replace(f"{copy.root}/", "")


class _Check:
    def __init__(self, copy: Workspace, archive: Archive) -> None:
        self._copy, self._archive = copy, archive
        self._faults: list[Fault] = []
        self._anchors = self._unchecked = 0

    def run(self, *, anchors: bool) -> Checked:
        opens = self._database_opens()
        self._faults += [*log_faults(self._copy.root), *self._sources_faults()]
        expected, archived = self._from_logs()
        # Where the logs cannot say which files there should be, those that are there are still held to their names.
        files = sorted({*archived, *(file.name for file in self._archive.folder.glob("[!.]*"))})
        sound = {sha256 for sha256 in files if self._archive.holds(sha256)}
        self._faults += [self._archive_fault(sha256) for sha256 in files if sha256 not in sound]
        if opens and expected:
            self._check_database(expected, sound if anchors else set())
        return Checked(
            faults=tuple(self._faults),
            files=len(files),
            decisions=len(expected.get("decisions", ())),
            anchors=self._anchors,
            unchecked_anchors=self._unchecked,
        )

    def _database_opens(self) -> bool:
        try:
            with transaction(self._copy.database):
                return True
        except DamagedDatabaseError:
            self._database_fault(f"It cannot be opened. {_RESTORE}")
            return False

    def _sources_faults(self) -> Iterator[Fault]:
        try:
            self._copy.curated()
            self._copy.settings()
        except CardledgerError as error:
            yield Fault(kind="sources", where="sources", message=_said(error, self._copy))

    def _from_logs(self) -> tuple[dict[str, dict[object, str]], list[str]]:
        """What a database made from the logs holds, and the files that they name."""
        with TemporaryDirectory() as folder, transaction(Path(folder, "fresh.duckdb")) as database:
            store = Store(database, self._copy.root)
            try:
                store.catch_up()
            except WorkspaceError as error:
                if all(fault.kind != "log" for fault in self._faults):
                    self._faults.append(Fault(kind="log", where="logs", message=_said(error, self._copy)))
                return {}, store.editions.archived()
            return projection(store), store.editions.archived()

    def _archive_fault(self, sha256: str) -> Fault:
        state = "was altered" if self._archive.path(sha256).exists() else "is missing"
        message = f"The file {state}. Put it back from a backup, or ingest the original again."
        return Fault(kind="archive", where=f"sources/archive/{sha256}", message=message)

    def _check_database(self, expected: dict[str, dict[object, str]], to_open: set[str]) -> None:
        try:
            with self._copy.open() as store:
                for subject, found in projection(store).items():
                    if keys := {key for key, _ in found.items() ^ expected[subject].items()}:
                        self._database_fault(f"It disagrees with the logs on {len(keys)} of the {subject}. {_RESTORE}")
                self._check_editions(store, to_open)
        except WorkspaceError as error:
            self._database_fault(_said(error, self._copy))
        except ValidationError:
            self._database_fault(f"It holds a damaged record. {_RESTORE}")

    def _database_fault(self, message: str) -> None:
        self._faults.append(Fault(kind="database", where=self._copy.database.name, message=message))

    def _check_editions(self, store: Store, to_open: set[str]) -> None:
        unread, partial = store.editions.unread(), half_staged(store.values.database)
        for edition in store.editions.all():
            if edition.sha256 in (*unread, *partial):
                state = "is on record, but not staged" if edition.sha256 in unread else "is staged only in part"
                message = f"Edition {edition.number} of {edition.document} {state}. {_RESTORE}"
                self._faults.append(Fault(kind="staging", where=edition.sha256, message=message))
            if edition.sha256 in to_open:
                try:
                    self._check_anchors(store, edition.sha256, edition.document)
                except UnreadableError as error:
                    message = f"The anchors in {edition.document} cannot be checked: {error}."
                    self._faults.append(Fault(kind="anchor", where=edition.sha256, message=message))

    def _check_anchors(self, store: Store, sha256: str, document: str) -> None:
        values = [value for value in store.values.of_edition(sha256) if value.status != "rejected"]
        has_pages = any(value.candidate.page for value in values)
        verdicts = list(holding(self._archive.read(sha256), values, has_pages=has_pages))
        self._anchors += len(verdicts)
        self._unchecked += len(values) - len(verdicts)
        for value in (value for value, holds in verdicts if not holds):
            place = f"{document}, page {value.candidate.page}" if has_pages else document
            message = f"{value.candidate.printed} ({value.status}) is not at its anchor in {place}. Look at it again."
            self._faults.append(Fault(kind="anchor", where=value.id, message=message))
