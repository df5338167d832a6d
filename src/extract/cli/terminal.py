"""Text for a terminal: control characters made harmless, and rows set in aligned columns."""

import re
from collections.abc import Sequence


def aligned(rows: Sequence[Sequence[object]], indent: str = "") -> list[str]:
    """The rows as lines in aligned columns. Integers stand to the right, and an empty column takes no room."""
    columns = [column for column in zip(*rows, strict=True) if any(cell not in (None, "") for cell in column)]
    return [(indent + "  ".join(cells)).rstrip() for cells in zip(*map(_padded, columns), strict=True)]


def _padded(column: Sequence[object]) -> list[str]:
    texts = ["" if cell is None else plain(str(cell)) for cell in column]
    pad = str.rjust if any(isinstance(cell, int) for cell in column) else str.ljust
    width = max(map(len, texts))
    return [pad(text, width) for text in texts]


_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]+")


def plain(text: str) -> str:
    """One line without escapes or changes of writing direction, so that a document cannot redraw the screen."""
    return _CONTROLS.sub(" ", text)
