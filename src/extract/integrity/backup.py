"""A backup: a workspace of its own, as a folder or zipped, which appears whole or not at all."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from extract.domain.check_report import Checked
from extract.domain.errors import WorkspaceError
from extract.files import put_in_place, sync_folder
from extract.integrity.check import check_copy
from extract.store.snapshot import copy_archive, snapshot, sync_tree
from extract.store.workspace import Workspace


def back_up(workspace: Workspace, path: Path) -> Checked:
    """Returns what checking the copy found. A faulty workspace is copied too: it may be all that there is."""
    path = path.resolve()
    if path.exists():
        raise WorkspaceError(f"{path} exists already. A backup overwrites nothing: give it a new name.")
    if any(path.is_relative_to(workspace.root / name) for name in ("sources", "review")):
        raise WorkspaceError(f"{path} is within what is to be copied. Put the backup elsewhere.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix=".", suffix=".part") as drafts:
        copy = snapshot(workspace, Path(drafts, "workspace"))
        copy_archive(workspace, copy)
        checked = check_copy(copy, copy.archive, anchors=False)
        if path.suffix.lower() == ".zip":
            put_in_place(Path(shutil.make_archive(str(copy.root), "zip", copy.root)), path)
        else:
            sync_tree(copy.root)
            copy.root.rename(path)
            sync_folder(path.parent)
    return checked
