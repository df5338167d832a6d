"""The addresses of the files, folders and URLs that the operator names."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

SUFFIXES = (".pdf", ".html", ".htm", ".md")
"""The files that are taken from a folder. One that is named directly may have any suffix."""


def is_url(address: str) -> bool:
    return bool(re.match(r"[a-z][a-z0-9+.-]*://", address, re.IGNORECASE))


def addresses_of(targets: Iterable[str]) -> list[str]:
    """The targets' addresses, each once: URLs as given, and files by absolute path."""
    return list(dict.fromkeys(address for target in targets for address in _expand(target)))


def _expand(target: str) -> list[str]:
    if is_url(target):
        return [target]
    # Links are not followed: pointing latest.pdf at another file is replacing the file at that address.
    path = Path(os.path.abspath(target))  # noqa: PTH100
    offered = sorted(file for file in path.rglob("*") if _is_offered(file, path)) if path.is_dir() else []
    # An empty folder stays, and so does a name that is not UTF-8: each will fail where it can be seen.
    return [os.fsencode(file).decode(errors="replace") for file in offered or [path]]


def _is_offered(file: Path, folder: Path) -> bool:
    hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
    return file.suffix.lower() in SUFFIXES and not hidden and not file.is_dir()
