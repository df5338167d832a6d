"""Copies of a workspace as it stood at one moment, taken while others go on writing."""

import os
import shutil
from pathlib import Path

from extract.files import sync_folder
from extract.store.database import locked
from extract.store.workspace import Workspace

LOGS = FETCH_LOG, REVIEW_LOG = "sources/fetched.jsonl", "review/decisions.jsonl"


def snapshot(workspace: Workspace, folder: Path) -> Workspace:
    """All but the archive and the sign-in tokens. The original is not opened, so it may be in any state."""
    written_under_lock = (*LOGS, workspace.database.name, f"{workspace.database.name}.wal")
    left_out = {workspace.archive.folder, *(workspace.root / name for name in LOGS)}

    def ignored(parent: str, names: list[str]) -> list[str]:
        return [
            name
            for name in names
            if Path(parent, name) in left_out or name.startswith("tokens.json") or name.endswith(".part")
        ]

    for name in ("sources", "review"):
        (folder / name).mkdir(parents=True)
        if (workspace.root / name).is_dir():
            shutil.copytree(workspace.root / name, folder / name, ignore=ignored, dirs_exist_ok=True)
    with locked(workspace.database):
        for name in (*written_under_lock, ".gitignore"):
            if (workspace.root / name).exists():
                shutil.copyfile(workspace.root / name, folder / name)
    return Workspace(folder)


def copy_archive(workspace: Workspace, copy: Workspace) -> None:
    """Call it after `snapshot`. It needs no lock: a file is archived before a log names it, and never changes."""
    copy.archive.folder.mkdir(exist_ok=True)
    for file in workspace.archive.folder.glob("[!.]*"):
        shutil.copy(file, copy.archive.folder)


def sync_tree(folder: Path) -> None:
    for path in folder.rglob("*"):
        if path.is_dir():
            sync_folder(path)
        else:
            with path.open("rb") as file:
                os.fsync(file.fileno())
    sync_folder(folder)
