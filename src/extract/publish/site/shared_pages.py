"""Pages that name no release, so that one whose inputs are unchanged is shared with the release before."""

import hashlib
import json
import os
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

_KEYS = "keys.json"

Rendered = tuple[str, str]
"""A page's text, and the name of the crop that it shows, if any."""


class SharedPages:
    """`common` is what all pages depend on. `crops` are the pictures that exist."""

    def __init__(self, folder: Path, earlier: Path | None, common: str, crops: Collection[str]) -> None:
        self._folder, self._earlier, self._common, self._crops = folder, earlier, common, {"", *crops}
        self._known: dict[str, str] = {}
        self._keys: dict[str, str] = {}
        with suppress(OSError, ValueError):  # the keys only save time
            self._known = dict(json.loads((earlier / _KEYS).read_bytes())) if earlier else {}

    def write(self, path: str, inputs: str, render: Callable[[], Rendered]) -> None:
        """`inputs` must differ whenever the page would."""
        key = hashlib.sha256(f"{self._common}{inputs}".encode()).hexdigest()[:24]
        known, _, crop = self._known.get(path, "").partition(" ")
        if not (known == key and crop in self._crops and self._linked(path)):
            text, crop = render()
            (self._folder / path).write_text(text, encoding="utf-8")
        self._keys[path] = f"{key} {crop}"

    def close(self) -> None:
        (self._folder / _KEYS).write_text(json.dumps(self._keys))

    def _linked(self, path: str) -> bool:
        """Hard-link a page. False if it is gone, or the file system has no hard links."""
        try:
            os.link(f"{self._earlier}/{path}", f"{self._folder}/{path}")
        except OSError:
            return False
        return True
