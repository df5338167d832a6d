"""Making the database again from the logs, or the logs from the database. Neither drops a last copy."""

import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from extract.files import draft_in, put_in_place, sync_folder
from extract.store.audit import gaps_in
from extract.store.database import DamagedDatabaseError, frugally, locked, transaction
from extract.store.snapshot import sync_tree
from extract.store.store import Store
from extract.store.workspace import Workspace


@frugally
def rebuild(workspace: Workspace, *, go_back: bool = False) -> Path | None:
    """Replace the database with one made from the logs. The archive has then to be read again.

    It is refused if the logs lack lines that the database has, unless it is to `go_back` to them. Then, or if the
    database is damaged, the old one is kept, and its folder is returned.
    """
    workspace.require_writable()
    with locked(workspace.database), draft_in(workspace.root) as draft:
        is_sound = _is_sound(workspace, may_lose=go_back)
        with transaction(draft) as database:
            store = workspace.caught_up(database, carry=False)
            for journal in store.logs if go_back else ():
                if gaps := gaps_in(journal.log):
                    journal.record([], forgoes=sorted(gaps))
        kept = (
            _keep(workspace, with_logs=is_sound) if workspace.database.exists() and (go_back or not is_sound) else None
        )
        workspace.database.with_name(workspace.database.name + ".wal").unlink(missing_ok=True)
        put_in_place(draft, workspace.database)
    return kept


@frugally
def write_logs(workspace: Workspace) -> None:
    """Give the logs back every line that the database has. What else they hold stays, unless it is damaged."""
    workspace.require_writable()
    with locked(workspace.database), transaction(workspace.database) as database:
        for journal in Store(database, workspace.root).logs:
            journal.log.path.parent.mkdir(exist_ok=True)
            with draft_in(journal.log.path.parent) as draft:
                for text in journal.write_whole(draft):
                    journal.log.set_aside(text)
                if draft.stat().st_size or journal.log.path.exists():
                    put_in_place(draft, journal.log.path)


@frugally
def is_up_to_date(workspace: Workspace) -> bool:
    """Whether the database has applied the logs, and has read and compared every edition."""
    if workspace.database.exists():
        with suppress(DamagedDatabaseError), locked(workspace.database), transaction(workspace.database) as database:
            store = Store(database, workspace.root)
            is_behind = any(journal.is_behind() for journal in store.logs) or store.editions.uncompared()
            return not (store.editions.unread() or (is_behind and not database.was_upgraded))
    return False


def _is_sound(workspace: Workspace, *, may_lose: bool) -> bool:
    """Whether the database can be read. Refuses a newer format, a file in use elsewhere, and the loss of lines."""
    if workspace.database.exists():
        with suppress(DamagedDatabaseError), transaction(workspace.database) as database:
            for journal in () if may_lose else Store(database, workspace.root).logs:
                journal.refuse_losses(thorough=True)
            return True
    return False


def _keep(workspace: Workspace, *, with_logs: bool) -> Path:
    """Copy the database to a folder that git ignores, with the logs as they were when it had applied them."""
    folder = workspace.root / f"{workspace.database.name}.before-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    folder.mkdir()
    for name in (workspace.database.name, f"{workspace.database.name}.wal"):
        if (workspace.root / name).exists():
            shutil.copyfile(workspace.root / name, folder / name)
    if with_logs:
        with suppress(DamagedDatabaseError), transaction(workspace.database) as database:
            for journal in Store(database, workspace.root).logs:
                journal.write_whole(folder / journal.log.path.name)
    sync_tree(folder)
    sync_folder(workspace.root)
    return folder
