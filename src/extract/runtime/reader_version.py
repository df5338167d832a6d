"""A number that changes whenever the same bytes may give other candidates, so that workspaces read again."""

import hashlib
from importlib.metadata import version
from pathlib import Path

_READER = ("domain", "catalogue", "read", "interpret", "match", "pipeline.py", "sketches.py")
_LIBRARIES = ("pymupdf", "pdfplumber", "rapidocr")


def reader_version(package: Path = Path(__file__).parents[1]) -> int:
    """A hash of the reader's code, and of the versions of the libraries that it reads with."""
    files = sorted(path for part in _READER for path in (package / part, *(package / part).rglob("*.py")))
    code = b"".join(path.read_bytes() for path in files if path.is_file())
    return int(hashlib.sha256(code + " ".join(map(version, _LIBRARIES)).encode()).hexdigest()[:12], 16)


READER_VERSION = reader_version()
