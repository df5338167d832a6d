"""Why a number in a table of results is no result, or may be none."""

import re
from collections.abc import Sequence

from extract.domain.names import is_coined
from extract.domain.vocabulary import Vocabulary
from extract.interpret.reading import Header
from extract.interpret.tables.cells import LENGTH
from extract.interpret.tables.header_lines import PlacedHeader
from extract.interpret.tables.table import TableInContext
from extract.read.blocks import Cell

_WHOLE = re.compile(r"[~≈]?[\d,]+\+?")
_LARGEST_SCORE = 100


def is_whole(cell: Cell) -> bool:
    return _WHOLE.fullmatch(cell.text.string) is not None


def excluded_by(header: PlacedHeader, cell: Cell, table: TableInContext) -> str | None:
    """The reason, where the header and the form of the number both say that it is a size, a setting or an interval."""
    words, text = table.scope.vocabulary, re.sub(r"\(.*?\)", "", header.text).strip()
    if header.cell.columns > 1 and header.cell.column:  # "Context length" over 4K, 8K and 16K heads results
        return None
    if table.roles.heads_intervals(header.cell):
        return "the uncertainty of the result before it"
    if LENGTH.fullmatch(cell.text.string):
        return "a size or a length"
    may_be_a_category = "%" in cell.text.string and header.line != table.owners.line
    ends_as_a_setting = any(found.end() == len(text) for found in words.not_results.find(text))
    if (words.not_results.make_up(text) and not may_be_a_category) or (ends_as_a_setting and is_whole(cell)):
        return f"a size or a setting ({text})"
    is_a_number_of = text.startswith("#") and not words.measures.search(text)
    counts_items = words.sample_headers.make_up(text.rpartition(": ")[2]) and words.sampled.search(text)
    if is_a_number_of or (counts_items and is_whole(cell) and table.measured_numbers):
        return f"how much was tested ({text})"
    return None


def may_be_a_setting(cell: Cell, labels: Sequence[Header], words: Vocabulary) -> bool:
    """Whether a percentage stands under a setting's name, such as "Weight", which no title shows to be a category."""
    untitled = (label for label in labels if not words.category_headers.search(label.title))
    return "%" in cell.text.string and any(words.not_results.make_up(label.text) for label in untitled)


def may_count_samples(kin: Sequence[Cell], labels: Sequence[Header], table: TableInContext) -> bool:
    """Whether cells hold large whole numbers among measured ones, and nothing says what they measure."""
    results = table.roles.results
    if not table.measured_numbers or not all(is_whole(cell) for cell in kin if results(cell)):
        return False
    words, around, texts = table.scope.vocabulary, table.around, [label.text for label in labels]
    measured = words.measures.in_any([*texts, around.name, around.corner]) or words.ratings.in_any(texts)
    large = any(result.quantity.value > _LARGEST_SCORE for cell in kin for result in results(cell))
    return large and not (measured or any(map(is_coined, texts)))
