"""Letter-spaced text, in which MuPDF sees a space after every character."""

import re
from statistics import median
from typing import Any

from extract.read.tolerances import TOLERANCES

_SPACED = re.compile(r"\S(?: +\S\S?)+ ?")
_SURELY_SPACED = re.compile(r"(?:[A-Za-z] ){3}[A-Za-z]|\d [.,] \d|\d \d %")


class LetterSpacing:
    """Remembers a page's spacings, since "9 7" may be two numbers unless words nearby are spaced just so."""

    def __init__(self) -> None:
        self._known: set[float] = set()

    def close_up(self, span: dict[str, Any]) -> None:
        """Remove the spaces that are only the spacing."""
        text, chars = span["text"], span["chars"]
        if 2.6 * text.count(" ") < len(text) - 1 or not _SPACED.fullmatch(text):
            return
        gaps = {at: char["bbox"][2] - char["bbox"][0] for at, char in enumerate(chars) if char["synthetic"]}
        spacing = round(median(gaps.values()), 1) if gaps else 0
        if 0 < spacing < TOLERANCES.cell_gap * span["size"] and _SURELY_SPACED.search(text):
            self._known.add(spacing)
        widest = spacing + TOLERANCES.touching * span["size"]
        if spacing in self._known:
            kept = [at for at in range(len(chars)) if gaps.get(at, widest) >= widest]
            span["text"], span["chars"] = "".join(text[at] for at in kept), [chars[at] for at in kept]
            span["spacing"] = spacing
