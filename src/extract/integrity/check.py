"""Checking archive, anchors, logs and database against each other. It works on a snapshot, and changes nothing."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import ValidationError

from extract.catalogue.loader import load_address_forms
from extract.domain.check_report import Checked, Fault
from extract.domain.errors import CardledgerError, UnreadableError, WorkspaceError
from extract.domain.plurals import counted
from extract.fetch.archive import Archive
from extract.files import CannotWriteError
from extract.integrity.anchors import holding
from extract.store.audit import disagreements, half_staged, log_faults
from extract.store.database import DamagedDatabaseError, frugally, transaction
from extract.store.snapshot import snapshot
from extract.store.store import Store
from extract.store.workspace import Workspace

_RESTORE = "`cardledger restore` rebuilds the database."


def check_workspace(workspace: Workspace) -> Checked:
    """Check a snapshot of the workspace. Raises `WorkspaceError` for one of a newer format."""
    with TemporaryDirectory(prefix="cardledger-check-") as folder:
        return check_copy(snapshot(workspace, Path(folder)), workspace.archive, is_clone=is_in_git(workspace))


@frugally
def check_copy(copy: Workspace, archive: Archive, *, anchors: bool = True, is_clone: bool = False) -> Checked:
    """Check a copy that nobody else uses. Its database is brought up to date with its logs.

    In a clone, an edition that was never read here is no fault: git brings the logs without the archive.
    """
    try:
        return _Check(copy, archive, anchors=anchors, is_clone=is_clone).run()
    except CannotWriteError:
        raise
    except WorkspaceError as error:
        raise WorkspaceError(_said(error, copy)) from error


def is_in_git(workspace: Workspace) -> bool:
    return any((folder / ".git").exists() for folder in (workspace.root, *workspace.root.parents))


def _said(error: Exception, copy: Workspace) -> str:
    """The error's message without the copy's own path, which would only mislead."""
    return str(error).replace(f"{copy.root}/", "")


class _Check:
    def __init__(self, copy: Workspace, archive: Archive, *, anchors: bool, is_clone: bool) -> None:
        self._copy, self._archive, self._with_anchors, self._is_clone = copy, archive, anchors, is_clone
        self._faults: list[Fault] = []
        self._anchors = self._unchecked = 0
        self._sound: set[str] = set()
        self._elsewhere: set[str] = set()
        """The editions that only another clone has read."""

    def run(self) -> Checked:
        self._faults += [*log_faults(self._copy.root), *self._sources_faults()]
        opens = self._database_opens()
        with TemporaryDirectory(prefix="cardledger-check-") as folder, transaction(Path(folder, "fresh")) as database:
            fresh, is_whole = Store(database, self._copy.root), False
            try:
                fresh, is_whole = self._copy.caught_up(database, carry=False), True
            except CannotWriteError:
                raise
            except WorkspaceError as error:
                if all(fault.kind != "log" for fault in self._faults):
                    self._faults.append(Fault(kind="log", where="logs", message=_said(error, self._copy)))
            files = self._check_archive(fresh)
            if is_whole and all(fault.kind != "sources" for fault in self._faults):
                self._faults += _dangling(fresh)
            if opens and is_whole:
                self._check_database(fresh)
            decisions = database.first("SELECT count(*) FROM internal.decisions")
        return Checked(
            faults=tuple(self._faults),
            files=files,
            decisions=decisions,
            anchors=self._anchors,
            unchecked_anchors=self._unchecked,
            unread=len(self._elsewhere),
        )

    def _database_opens(self) -> bool:
        """Opening it also carries over what a merge has left to carry, so that comes before all else."""
        try:
            with transaction(self._copy.database):
                pass  # a newer format is refused here, and is no fault
        except DamagedDatabaseError:
            self._database_fault(f"It cannot be opened. {_RESTORE}")
            return False
        try:
            with transaction(self._copy.database) as database:
                editions = self._copy.caught_up(database).editions
                if self._is_clone:
                    self._elsewhere = set(editions.archived()) - editions.staged()
        except CannotWriteError:
            raise
        except (WorkspaceError, ValidationError) as error:
            if all(fault.kind != "log" for fault in self._faults):
                self._unusable(error)
            return False
        return True

    def _sources_faults(self) -> Iterator[Fault]:
        try:
            self._copy.curated()
            self._copy.settings()
            load_address_forms(self._copy.sources)
        except CardledgerError as error:
            yield Fault(kind="sources", where="sources", message=_said(error, self._copy))

    def _check_archive(self, fresh: Store) -> int:
        """Returns the number of files. Where the logs cannot name them, those that are there are still checked."""
        present = {file.name for file in self._archive.folder.glob("[!.]*")}
        files = sorted(present | (set(fresh.editions.archived()) - self._elsewhere))
        self._sound = set(filter(self._archive.holds, files))
        for sha256 in (each for each in files if each not in self._sound):
            state = "was altered" if sha256 in present else "is missing"
            message = f"The file {state}. Put it back from a backup, or ingest the original again."
            self._faults.append(Fault(kind="archive", where=f"sources/archive/{sha256}", message=message))
        self._elsewhere &= {edition.sha256 for edition in fresh.editions.all()}
        return len(files)

    def _check_database(self, fresh: Store) -> None:
        try:
            with transaction(self._copy.database) as database:
                store = Store(database, self._copy.root)
                if fresh.entries.index():  # with a broken catalogue the two would derive different fields
                    for subject, count in disagreements(store, fresh).items():
                        self._database_fault(f"It disagrees with the logs on {count} of the {subject}. {_RESTORE}")
                self._check_editions(store)
        except (DamagedDatabaseError, ValidationError) as error:
            self._unusable(error)

    def _unusable(self, error: Exception) -> None:
        is_record = isinstance(error, ValidationError)
        self._database_fault(f"It holds a damaged record. {_RESTORE}" if is_record else _said(error, self._copy))

    def _database_fault(self, message: str) -> None:
        self._faults.append(Fault(kind="database", where=self._copy.database.name, message=message))

    def _check_editions(self, store: Store) -> None:
        unread, partial = store.editions.unread(), half_staged(store.database)
        for edition in store.editions.all():
            if edition.sha256 in (*unread, *partial) and edition.sha256 not in self._elsewhere:
                state = "is on record, but not staged" if edition.sha256 in unread else "is staged only in part"
                message = f"Edition {edition.number} of {edition.document} {state}. {_RESTORE}"
                self._faults.append(Fault(kind="staging", where=edition.sha256, message=message))
            if self._with_anchors and edition.sha256 in self._sound:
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


def _dangling(store: Store) -> Iterator[Fault]:
    """The ids that verified values have, and the catalogue lacks."""
    index = store.entries.index()
    for what, id_, count, example in store.values.cited():
        if index and not index.has(what, id_):
            mend = "move its evaluations to another" if what == "family" else f"run `cardledger merge {what} {id_} NEW`"
            message = (
                f"The catalogue has no {what} {id_}, which is that of {counted(count, 'verified value')}, "
                f"such as {example}. Put the entry back in sources/, or {mend}."
            )
            yield Fault(kind="sources", where=id_, message=message)
