"""Pieces of files that the last release made, kept so that the next makes only those whose inputs have changed."""

import hashlib
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

BATCH = 250
"""How many rows of a table, or points of a chart, make one part."""


@cache
def code_digest(folder: Path) -> str:
    """A hash of a package's code and templates."""
    files = sorted(path for path in folder.rglob("*.*") if path.suffix != ".pyc")
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


class Parts:
    """Texts by their inputs, which must differ whenever the text would. With no folder, none is remembered."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._used: dict[str, bytes | None] = {}
        """By file name, the packed text if it is new."""

    def of(self, inputs: str, make: Callable[[], str]) -> str:
        text = self.get(inputs)
        return self.put(inputs, make()) if text is None else text

    def get(self, inputs: str) -> str | None:
        if self._folder:
            with suppress(OSError, zlib.error):  # a part that is lost or damaged is made again
                text = zlib.decompress((self._folder / _name(inputs)).read_bytes()).decode()
                self._used[_name(inputs)] = None
                return text
        return None

    def put(self, inputs: str, text: str) -> str:
        if self._folder:
            self._used[_name(inputs)] = zlib.compress(text.encode(), 1)
        return text

    def keep(self) -> None:
        """Leave in the folder just the parts that were asked for."""
        assert self._folder
        self._folder.mkdir(exist_ok=True)
        for path in self._folder.iterdir():
            if path.name not in self._used:
                path.unlink()
        (self._folder / ".gitignore").write_text("*\n")  # a site is often kept in git
        for name, packed in self._used.items():
            if packed:
                (self._folder / name).write_bytes(packed)


def _name(inputs: str) -> str:
    return hashlib.sha256(f"{code_digest(Path(__file__).parents[1])}{inputs}".encode()).hexdigest()[:32]
