"""Whether a value's number stands where its anchor says, in the archived bytes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from extract.domain.candidate import Candidate, Given, Origin
from extract.domain.flags import Flag
from extract.domain.quantity import parse_quantity
from extract.domain.value import Value
from extract.read.blocks import Figure, Grid
from extract.read.document import read_contents
from extract.read.pdf.file import open_pdf
from extract.read.pdf.number_boxes import NUMBER, number_boxes

_MARGIN = 0.5  # points: boxes are rounded

Found = Iterator[tuple[Value, str]]
"""Each value with the text at its anchor."""


def holding(data: bytes, values: Sequence[Value], *, has_pages: bool) -> Iterator[tuple[Value, bool]]:
    """Each value whose number is to be found in text, and whether it is. The others are left out."""
    in_text = [value for value in values if _is_in_text(value.candidate)]
    for value, text in (_on_pages if has_pages else _in_markup)(data, in_text) if in_text else ():
        there = set(NUMBER.findall(text))
        if there or value.candidate.origin != Origin.REVIEWER:  # a reviewer may have read it in a picture
            # Where a reviewer changed the number, the anchor may hold either theirs or the one that was read.
            accounts = filter(None, (value.candidate, value.standing.reading))
            yield value, any(numbers and numbers <= there for numbers in map(_numbers, accounts))


def _is_in_text(candidate: Candidate) -> bool:
    in_pixels = candidate.origin in (Origin.IMAGE, Origin.FIGURE) or Flag.OCR in candidate.flags
    printed = candidate.given == Given.PRINTED and candidate.value is not None
    return printed and not in_pixels and not candidate.secondary and bool(_numbers(candidate))


def _numbers(candidate: Candidate) -> set[str]:
    """The numbers within the candidate's box, which leaves out the interval."""
    quantity = parse_quantity(candidate.printed)
    return set(NUMBER.findall(candidate.printed[slice(*quantity.digits)] if quantity else candidate.printed))


def _on_pages(data: bytes, values: Sequence[Value]) -> Found:
    by_page = defaultdict(list)
    for value in values:
        by_page[value.candidate.page or 0].append(value)
    with open_pdf(data) as document:
        for page, its_values in by_page.items():
            numbers = number_boxes(document[page - 1]) if 1 <= page <= document.page_count else []
            if numbers is None:
                continue
            for value in its_values:
                box = value.candidate.bbox
                yield value, " ".join(text for text, its, _ in numbers if box and box.holds(its, _MARGIN))


def _in_markup(data: bytes, values: Sequence[Value]) -> Found:
    """Each value with the text of its cell or sentence, in a document without pages."""
    cells: defaultdict[tuple[int | None, int | None], list[str]] = defaultdict(list)
    passages = []
    for block in read_contents(data).blocks:
        if isinstance(block, Grid):
            for cell in block.cells:
                passages.append(cell.text.string)
                for row in range(cell.row, cell.row + cell.rows):
                    for column in range(cell.column, cell.column + cell.columns):
                        cells[row, column].append(cell.text.string)
        elif not isinstance(block, Figure):
            passages.append(block.text.string)
    whole = " ".join(passages)
    for value in values:
        candidate = value.candidate
        if candidate.origin == Origin.TABLE:
            yield value, " ".join(cells[candidate.row, candidate.column])
        elif candidate.origin == Origin.PROSE:
            yield value, candidate.context if candidate.context.strip("… ") in whole else ""
