"""The pictures that lie beside a local HTML or Markdown file become a part of its edition."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from extract.domain.attached_pictures import enclosure, picture_names, split_enclosures

MAX_PICTURE_MEGABYTES = 20
MAX_PICTURES = 300


def edition_bytes(path: Path) -> bytes:
    """A file's bytes as `ingest` would archive them."""
    data = path.read_bytes()
    return b"".join([data, *enclosures_of(path, data)])


def enclosures_of(path: Path, data: bytes) -> Iterator[bytes]:
    """Only pictures in the file's own folder, or below it, are taken: a card must not reach for other files."""
    folder = path.absolute().parent.resolve()
    is_page = b"%PDF-" not in data[:1024] and not split_enclosures(data)[1]
    for name in picture_names(data)[:MAX_PICTURES] if is_page else ():
        with suppress(OSError, ValueError, RuntimeError):  # its figure stays a task, which says that it is missing
            file = (folder / name).resolve()
            if file.is_relative_to(folder) and file.is_file() and file.stat().st_size <= MAX_PICTURE_MEGABYTES * 2**20:
                yield enclosure(name, file.read_bytes())
