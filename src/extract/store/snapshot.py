"""Copies of a workspace as it stood at one moment, taken while others go on writing."""

import shutil
from pathlib import Path

from extract.files import sync, sync_folder
from extract.store.database import locked
from extract.store.log import LOGS
from extract.store.workspace import Workspace


def snapshot(workspace: Workspace, folder: Path) -> Workspace:
    """Copy all but the archive and the sign-in tokens to a folder. The original may be in any state."""
    written_under_lock = (*LOGS, workspace.database.name, f"{workspace.database.name}.wal")
    left_out = {workspace.archive.folder, *(workspace.root / name for name in LOGS)}

    for name in ("sources", "review"):
        _copy_tree(workspace.root / name, folder / name, left_out)
    with locked(workspace.database):
        for name in (*written_under_lock, ".gitignore"):
            if (workspace.root / name).exists():
                shutil.copyfile(workspace.root / name, folder / name)
    return Workspace(folder)


def copy_archive(workspace: Workspace, copy: Workspace) -> None:
    """Add the archive to a snapshot. It needs no lock: a file is archived before a log names it, and never changes."""
    copy.archive.folder.mkdir(exist_ok=True)
    for file in workspace.archive.folder.glob("[!.]*"):
        shutil.copy(file, copy.archive.folder)


def _copy_tree(source: Path, copy: Path, left_out: set[Path]) -> None:
    """Modes are not copied, so that the copy of a read-only workspace can be written to."""
    copy.mkdir(parents=True)
    for path in source.iterdir() if source.is_dir() else ():
        if path in left_out or path.name.startswith("tokens.json") or path.name.endswith(".part"):
            continue
        if path.is_dir():
            _copy_tree(path, copy / path.name, left_out)
        elif path.exists():
            shutil.copyfile(path, copy / path.name)


def sync_tree(folder: Path) -> None:
    for path in folder.rglob("*"):
        if path.is_dir():
            sync_folder(path)
        else:
            with path.open("rb") as file:
                sync(file.fileno())
    sync_folder(folder)
