"""Names from documents and reviewers, made safe as parts of paths and addresses."""

import re
from functools import lru_cache

from extract.domain.digest import digest

_PLAIN = re.compile(r"[a-z0-9]+(?:[-.][a-z0-9]+)*")
_TAKEN = re.compile(r"(index|data|con|prn|aux|nul|com\d|lpt\d)(\.|$)")
_LONGEST = 100


@lru_cache(maxsize=4096)
def filename(name: str) -> str:
    """`xai/agentharm` gives `xai--agentharm`. Any name that is less plain gets a hash, so that no two collide."""
    parts = name.split("/")
    if len(name) <= _LONGEST and all(map(_PLAIN.fullmatch, parts)) and not _TAKEN.match(name):
        return "--".join(parts)
    return "_".join([*re.findall("[a-z0-9]+", name[:_LONGEST].lower()), digest(name)[:8]])
