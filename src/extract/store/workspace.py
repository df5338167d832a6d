"""A workspace: a folder with `sources/`, `review/` and `staging.duckdb`."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Self

from extract.catalogue.loader import load_catalogue, shipped_sources
from extract.catalogue.settings import load_settings
from extract.domain.catalogue import Catalogue
from extract.domain.decision import amended
from extract.domain.errors import WorkspaceError
from extract.domain.settings import Settings
from extract.fetch.archive import Archive
from extract.files import draft_in, put_in_place
from extract.store.database import DamagedDatabaseError, locked, transaction
from extract.store.store import Store
from extract.store.tokens import Tokens

_IGNORED_BY_GIT = "/sources/archive/\n/staging.duckdb*\n/review/tokens.json*\n*.torn\n"


class Workspace:
    """Holds no lock or connection, so one may be kept for as long as a program runs and shared by its threads."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.sources = self.root / "sources"
        self.database = self.root / "staging.duckdb"
        self.archive = Archive(self.sources / "archive")
        self.tokens = Tokens(self.root / "review" / "tokens.json")
        self._curated: tuple[object, Catalogue] | None = None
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
        with suppress(FileExistsError), (root / ".gitignore").open("x") as ignore:
            ignore.write(_IGNORED_BY_GIT)
        return cls(root)

    @contextmanager
    def open(self) -> Iterator[Store]:
        """One transaction under the workspace's lock, up to date with the logs. Never nest two."""
        with locked(self.database), transaction(self.database) as database:
            store = Store(database, self.root)
            store.catch_up()
            yield store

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
        edits = [(file, file.stat().st_mtime_ns) for file in sorted(self.sources.rglob("*.y*ml"))]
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

    def rebuild(self) -> None:
        """Replace the database with one made from the logs. The archive has then to be read again."""
        with locked(self.database), draft_in(self.root) as draft:
            with suppress(DamagedDatabaseError), transaction(self.database):
                pass  # refuses a newer format, and a file that another program has open
            with transaction(draft) as database:
                Store(database, self.root).catch_up()
            self.database.with_name(self.database.name + ".wal").unlink(missing_ok=True)
            put_in_place(draft, self.database)
