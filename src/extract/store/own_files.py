"""The files that make up a workspace: what git is told of them, and keeping output from overwriting them."""

from fnmatch import fnmatch
from pathlib import Path

from extract.domain.errors import WorkspaceError
from extract.store.log import LOGS

_IGNORED = ("/sources/archive/", "/staging.duckdb*", "/review/tokens.json*", "*.torn")
_OWN = (
    "sources", "sources/*", "review", "review/decisions.jsonl*", "review/tokens.json*", "review/readme.md",
    "staging.duckdb*", ".gitignore", "review/.gitattributes", ".git", ".git/*",
)  # fmt: skip


def ignore_in_git(root: Path) -> None:
    """Keep the archive, the database and the tokens out of git."""
    _add_lines(root / ".gitignore", _IGNORED)


def merge_by_union(root: Path) -> None:
    """Have git keep both sides' lines of a log. The rule stands beside the log, to be committed with it."""
    for log in (root / name for name in LOGS):
        log.parent.mkdir(exist_ok=True)
        _add_lines(log.with_name(".gitattributes"), (f"/{log.name} merge=union",))


def _add_lines(path: Path, lines: tuple[str, ...]) -> None:
    """Append those of the lines that the file lacks, making it if need be."""
    text = path.read_bytes() if path.exists() else b""
    if missing := [line for line in map(str.encode, lines) if line not in text.splitlines()]:
        with path.open("ab") as file:
            file.write(b"\n" * (not text.endswith(b"\n") and bool(text)) + b"\n".join(missing) + b"\n")


def refuse_as_output(path: Path, workspace: Path | None = None) -> None:
    """Raise `WorkspaceError` if writing there could harm any workspace, by whatever link it is reached."""
    for place in (path.parent.resolve() / path.name, path.resolve()):
        for root in filter(_is_workspace, place.parents):
            if any(fnmatch(place.relative_to(root).as_posix().lower(), own) for own in _OWN):
                raise WorkspaceError(
                    f"{path} belongs to the workspace in {root}. Nothing was written: name another place."
                )
    for own in (workspace / name for name in (*LOGS, "staging.duckdb")) if workspace and path.exists() else ():
        if own.exists() and path.samefile(own):
            raise WorkspaceError(f"{path} is the workspace's own {own}. Nothing was written: name another place.")


def _is_workspace(folder: Path) -> bool:
    marks = ("sources/developers.yaml", "sources/fetched.jsonl", "staging.duckdb")
    return (folder / "sources").is_dir() and any((folder / name).exists() for name in marks)
