"""Every file that was ever fetched, named by its sha256 and never changed."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from extract.domain.errors import WorkspaceError
from extract.files import draft_in, put_in_place


@dataclass(frozen=True)
class Archive:
    folder: Path

    def path(self, sha256: str) -> Path:
        return self.folder / sha256

    def holds(self, sha256: str) -> bool:
        """Whether the copy is there and unaltered."""
        return self.path(sha256).exists() and _hash_of(self.path(sha256)) == sha256

    def add(self, chunks: Iterable[bytes]) -> str:
        """Keep the bytes and return their hash. If the chunks break off, nothing is kept."""
        self.folder.mkdir(exist_ok=True)
        with draft_in(self.folder) as draft:
            with draft.open("wb") as file:
                file.writelines(chunks)
            sha256 = _hash_of(draft)
            if not self.holds(sha256):
                draft.chmod(0o444)
                put_in_place(draft, self.path(sha256))
        return sha256

    def read(self, sha256: str) -> bytes:
        path = self.path(sha256)
        if not path.exists():
            raise WorkspaceError(f"its archived copy {path} is missing; ingest the original again")
        data = path.read_bytes()
        if hashlib.sha256(data).hexdigest() != sha256:
            raise WorkspaceError(f"its archived copy {path} was altered; ingest the original again")
        return data


def _hash_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
