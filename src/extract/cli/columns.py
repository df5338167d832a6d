"""Text in aligned columns. Nothing is wrapped or cut, so that ids can be copied and lines searched."""

from collections.abc import Sequence

from extract.cli.plain import plain


def aligned(rows: Sequence[Sequence[object]], indent: str = "") -> list[str]:
    """Integers stand to the right. A column that is empty throughout takes no room."""
    columns = [column for column in zip(*rows, strict=True) if any(cell not in (None, "") for cell in column)]
    return [(indent + "  ".join(cells)).rstrip() for cells in zip(*map(_padded, columns), strict=True)]


def _padded(column: Sequence[object]) -> list[str]:
    texts = ["" if cell is None else plain(str(cell)) for cell in column]
    pad = str.rjust if any(isinstance(cell, int) for cell in column) else str.ljust
    width = max(map(len, texts))
    return [pad(text, width) for text in texts]
