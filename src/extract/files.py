"""Writing files so that a crash leaves the old one or the new one, never a part."""

import errno
import fcntl
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from extract.domain.errors import WorkspaceError


class CannotWriteError(WorkspaceError):
    """The disk is full, or the place is read-only. Nothing is wrong with what is stored."""

    def __init__(self, path: Path, cause: object, outcome: str = "") -> None:
        super().__init__(f"Could not write to {path}: {str(cause).rstrip('.')}. {outcome}".strip())


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A free name in the folder. Whatever still has that name afterwards is removed."""
    draft = folder / f".{uuid.uuid4().hex}.part"
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def put_in_place(draft: Path, path: Path) -> None:
    """Give a finished draft its name, durably."""
    with draft.open("rb") as file:
        sync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


def sync(descriptor: int) -> None:
    """Flush a file to the disk itself. On macOS fsync stops at the drive's cache, and F_FULLFSYNC does not."""
    if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
        try:
            fcntl.fcntl(descriptor, full_sync)
            return
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.EINVAL, errno.ENOTTY):  # as a network share answers
                raise
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    """Flush a folder to disk, without which a new name in it is not durable."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        sync(descriptor)
    finally:
        os.close(descriptor)
