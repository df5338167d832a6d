"""The published folder. A release appears in it whole or not at all, and never changes."""

import fcntl
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from extract.domain.errors import CardledgerError
from extract.files import draft_in, put_in_place, sync_folder
from extract.publish.changelog import Change, Entry
from extract.publish.release import Plan, Release

_ENTRIES = TypeAdapter(dict[str, Entry])
_CHANGES = TypeAdapter(list[Change])


@dataclass(frozen=True)
class ReleaseFolder:
    root: Path

    def releases(self) -> list[Release]:
        """The folder's releases, oldest first."""
        folders = [path for path in self.root.glob("v[1-9]*") if path.name[1:].isdigit()]
        if not folders and (self.root / "index.html").exists():
            raise CardledgerError(f"{self.root} holds another site, whose index.html would be lost. Name a new folder.")
        with self._readable():
            found = [Release.model_validate_json((folder / "release.json").read_bytes()) for folder in folders]
        return sorted(found, key=lambda release: release.number)

    def entries(self, release: Release) -> dict[str, Entry]:
        with self._readable():
            return _ENTRIES.validate_json((self.root / release.folder / "entries.json").read_bytes())

    def changes(self, release: Release) -> list[Change]:
        with self._readable():
            return _CHANGES.validate_json((self.root / release.folder / "changes.json").read_bytes())

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Lock the folder, so that two publishers cannot take the same number."""
        self.root.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(self.root, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)

    @contextmanager
    def adding(self, plan: Plan) -> Iterator[Path]:
        """Yield a draft folder to fill, and then rename it to the release's."""
        draft = self.root / ".draft"
        shutil.rmtree(draft, ignore_errors=True)  # of a publisher that was killed
        draft.mkdir()
        try:
            yield draft
            (draft / "entries.json").write_bytes(_ENTRIES.dump_json(plan.entries))
            (draft / "changes.json").write_bytes(_CHANGES.dump_json(plan.changes))
            (draft / "release.json").write_text(plan.release.model_dump_json(indent=2), encoding="utf-8")
            draft.rename(self.root / plan.release.folder)
            sync_folder(self.root)
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def write_index(self, files: dict[str, str]) -> None:
        listed = [release.model_dump(mode="json", exclude={"fingerprint", "dropped"}) for release in self.releases()]
        for name, text in (files | {"releases.json": json.dumps(listed, indent=2)}).items():
            with draft_in(self.root) as draft:
                draft.write_text(text + "\n", encoding="utf-8")
                put_in_place(draft, self.root / name)

    @contextmanager
    def _readable(self) -> Iterator[None]:
        try:
            yield
        except (ValidationError, FileNotFoundError) as error:
            raise CardledgerError(f"{self.root} has a release that is damaged or not cardledger's.") from error
