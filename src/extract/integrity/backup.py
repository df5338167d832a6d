"""A backup: a workspace of its own, as a folder or zipped, which appears whole or not at all."""

import errno
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from extract.domain.check_report import Checked
from extract.domain.errors import WorkspaceError
from extract.files import CannotWriteError, put_in_place, sync_folder
from extract.integrity.check import check_copy, is_in_git
from extract.store.own_files import refuse_as_output
from extract.store.snapshot import copy_archive, snapshot, sync_tree
from extract.store.workspace import Workspace

_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)


def back_up(workspace: Workspace, path: Path) -> Checked:
    """Copy the workspace, and return what checking the copy found. A faulty one is copied too."""
    path = path.resolve()
    if path.exists():
        raise WorkspaceError(f"{path} exists already. A backup overwrites nothing: give it a new name.")
    if any(path.is_relative_to(workspace.root / name) for name in ("sources", "review")):
        raise WorkspaceError(f"{path} is within what is to be copied. Put the backup elsewhere.")
    refuse_as_output(path)
    try:
        return _write(workspace, path)
    except (OSError, CannotWriteError) as error:
        if isinstance(error, OSError) and error.errno not in _CANNOT_WRITE:
            raise
        cause = error.strerror if isinstance(error, OSError) else "there is no room for it, or for checking it"
        raise CannotWriteError(path, cause, "No backup was made, and the workspace is untouched.") from error


def _write(workspace: Workspace, path: Path) -> Checked:
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix=".", suffix=".part") as drafts:
        copy = snapshot(workspace, Path(drafts, "workspace"))
        copy_archive(workspace, copy)
        checked = check_copy(copy, copy.archive, anchors=False, is_clone=is_in_git(workspace))
        if path.suffix.lower() == ".zip":
            put_in_place(Path(shutil.make_archive(str(copy.root), "zip", copy.root)), path)
        else:
            sync_tree(copy.root)
            copy.root.rename(path)
            sync_folder(path.parent)
    return checked
