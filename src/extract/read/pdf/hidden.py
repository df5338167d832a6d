"""Text that is in the file but that a reader does not see, or sees only once."""

from collections import defaultdict

import pymupdf

from extract.domain.geometry import Box
from extract.read.pdf.drawings import Shape, is_white
from extract.read.pdf.glyphs import Raw
from extract.read.text import Word
from extract.read.tolerances import TOLERANCES

_WHITE_TEXT = 0xFFFFFF
_PALE, _FAINT_ALPHA = 170, 128  # of 255


def drop_covered(page: pymupdf.Page, lines: list[Raw], shapes: list[Shape]) -> None:
    """Remove the characters over which an opaque rectangle was painted afterwards."""
    # A path whose place in the painting order is its place among the paths came before any text.
    ranks = {order: rank for rank, order in enumerate(sorted({shape.order for shape in shapes}))}
    covers = [s for s in shapes if s.kind == "fill" and s.opaque and s.order > ranks[s.order]]
    boxes = [Box(*line["bbox"]) for line in lines] if covers else []
    covers = [cover for cover in covers[:2000] if any(cover.box.shared_area(box) > 20 for box in boxes)]
    if not covers:
        return
    covered: defaultdict[tuple[str, int, int], int] = defaultdict(int)
    for span in page.get_texttrace():
        order, around = span["seqno"], Box(*span["bbox"])
        later = [cover.box for cover in covers if cover.order > order and cover.box.shared_area(around)]
        for code, _, origin, box in span["chars"] if later else ():
            if any(cover.shared_area(Box(*box)) > 0.7 * Box(*box).area for cover in later):
                covered[_key(chr(code), origin)] += 1
    for line in lines if covered else ():
        for span in line["spans"]:
            span["chars"] = [char for char in span["chars"] if not _take(covered, _key(char["c"], char["origin"]))]


def _key(character: str, origin: tuple[float, float]) -> tuple[str, int, int]:
    return character, round(origin[0] * 10), round(origin[1] * 10)


def _take(counts: defaultdict[tuple[str, int, int], int], key: tuple[str, int, int]) -> bool:
    counts[key] -= 1
    return counts[key] >= 0


def is_faint(span: Raw) -> bool:
    colour = span["color"]
    return bool(
        span["alpha"] < _FAINT_ALPHA or (colour != _WHITE_TEXT and min((colour & _WHITE_TEXT).to_bytes(3)) > _PALE)
    )


def is_white_on_white(span: Raw, shapes: list[Shape], pictures: list[Box]) -> bool:
    if span["color"] != _WHITE_TEXT:
        return False
    box = Box(*span["bbox"])
    grounds = [shape.box for shape in shapes if shape.kind != "rule" and not is_white(shape.colour)] + pictures
    return not any(ground.holds(box) for ground in grounds)


class Overprints:
    """Remembers the words of a sheet, to know one that is drawn again to look bold."""

    def __init__(self) -> None:
        self._seen: defaultdict[tuple[str, int], list[Word]] = defaultdict(list)

    def without_repeats(self, words: list[Word]) -> list[Word]:
        return [word for word in words if not self._repeats(word)]

    def _repeats(self, word: Word) -> bool:
        near = word.size * TOLERANCES.overprint
        earlier = self._seen[word.text, round(word.size)]
        for other in earlier[-40:]:
            if abs(other.box.y0 - word.box.y0) < near and abs(other.box.x0 - word.box.x0) < min(
                near, word.box.width / 2
            ):
                other.bold = True
                return True
        earlier.append(word)
        return False
