"""A workspace: a folder with `sources/`, `review/` and `staging.duckdb`."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Self

from extract.catalogue.loader import load_catalogue, shipped_sources
from extract.catalogue.settings import load_settings
from extract.domain.catalogue import Catalogue
from extract.domain.decision import amended
from extract.domain.errors import WorkspaceError
from extract.domain.settings import Settings
from extract.fetch.archive import Archive
from extract.files import CannotWriteError
from extract.store.database import Database, locked, transaction
from extract.store.own_files import ignore_in_git, merge_by_union
from extract.store.store import Store
from extract.store.tokens import Tokens


class Workspace:
    """Holds no lock or connection, so one may be kept for as long as a program runs and shared by its threads."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.sources = self.root / "sources"
        self.database = self.root / "staging.duckdb"
        self.archive = Archive(self.sources / "archive")
        self.tokens = Tokens(self.root / "review" / "tokens.json")
        self._curated: tuple[object, Catalogue] | None = None
        self._digest: tuple[object, str] | None = None
        if not self.sources.is_dir():
            raise WorkspaceError(
                f"{self.root} is not a workspace: it has no sources/ folder. "
                "Make one with `cardledger init DIR`, and name it with --workspace DIR."
            )

    @classmethod
    def create(cls, root: Path) -> Self:
        """Make a workspace with the shipped catalogue and reviewers' guide. Nothing is overwritten."""
        if (root / "sources").exists():
            raise WorkspaceError(f"{root} has a sources/ folder already.")
        shipped = shipped_sources().parent
        for file in (*shipped.glob("sources/**/*.yaml"), shipped / "review" / "README.md"):
            if not (copy := root / file.relative_to(shipped)).exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
        ignore_in_git(root)
        merge_by_union(root)
        return cls(root)

    @contextmanager
    def open(self) -> Iterator[Store]:
        """One transaction under the workspace's lock, up to date with the logs. Never nest two."""
        with locked(self.database), self._writable_database() as path, transaction(path) as database:
            yield self.caught_up(database)

    def caught_up(self, database: Database, *, carry: bool = True) -> Store:
        """A store on this database, brought up to date with the logs and `sources/`."""
        edits = self._edits()
        if not self._digest or self._digest[0] != edits:
            files = ((str(file.relative_to(self.sources)), file.read_bytes()) for file, _ in edits)
            self._digest = (edits, hashlib.sha256(repr(list(files)).encode()).hexdigest())
        store = Store(database, self.root)
        store.catch_up(self._digest[1], self.curated, carry=carry)
        if store.fetch_log.has_applied_format_one and self.is_writable:  # its `init` did not
            merge_by_union(self.root)
        return store

    @property
    def is_writable(self) -> bool:
        return all(os.access(path, os.W_OK) for path in (self.root, self.database) if path.exists())

    def require_writable(self) -> None:
        if not self.is_writable:
            raise CannotWriteError(self.root, "the workspace is read-only", "It can be read, checked and backed up.")

    @contextmanager
    def open_in_haste(self) -> Iterator[Store]:
        """As `open`, but once the transaction is committed the caller does not wait for the file to be closed."""
        with ExitStack() as held:
            store = held.enter_context(self.open())
            yield store
            store.commit()
            Thread(target=held.pop_all().close, name="closing the database").start()

    def curated(self) -> Catalogue:
        """The catalogue as `sources/` gives it. It is parsed again only after an edit."""
        edits = self._edits()
        if not self._curated or self._curated[0] != edits:
            self._curated = (edits, load_catalogue(self.sources))
        return self._curated[1]

    def settings(self) -> Settings:
        return load_settings(self.sources)

    def catalogue(self) -> Catalogue:
        """The catalogue in force: `sources/`, and the entries that reviewers have added."""
        curated = self.curated()
        with self.open() as store:
            return amended(curated, store.amendments())

    def _edits(self) -> list[tuple[Path, tuple[int, int]]]:
        """The catalogue's files, each with its size and the time of its last change."""
        found = (file for pattern in ("[!.]*.y*ml", "*/[!.]*.y*ml") for file in self.sources.glob(pattern))
        return [(file, (stat.st_size, stat.st_mtime_ns)) for file in sorted(found) if (stat := file.stat())]

    @contextmanager
    def _writable_database(self) -> Iterator[Path]:
        """The database, or in a read-only workspace a copy that is thrown away: even reading may have to update it."""
        if self.is_writable:
            yield self.database
            return
        with TemporaryDirectory(prefix="cardledger-") as folder:
            for name in (self.database.name, f"{self.database.name}.wal"):
                if (self.root / name).exists():
                    shutil.copyfile(self.root / name, Path(folder, name))
            yield Path(folder, self.database.name)
