"""The GitHub workflow that `init --ci github` writes."""

from pathlib import Path

from extract.domain.errors import WorkspaceError
from extract.store.own_files import ignore_in_git, merge_by_union
from extract.store.workspace import Workspace


def write_workflow(workspace: Workspace) -> Path:
    """Write the workflow and return its path. One that differs is never overwritten."""
    path = workspace.root / ".github/workflows/cardledger.yml"
    text = Path(__file__).with_name("github.yml").read_bytes()
    if path.exists() and path.read_bytes() != text:
        raise WorkspaceError(f"{path} is there already, and differs. Delete it to have it written anew.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text)
    ignore_in_git(workspace.root)
    merge_by_union(workspace.root)
    return path
