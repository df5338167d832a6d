"""Why a number in a table of results is no result."""

import re

from extract.interpret.tables.cells import LENGTH
from extract.interpret.tables.header_lines import PlacedHeader
from extract.interpret.tables.roles import Roles
from extract.read.blocks import Cell

_WHOLE = re.compile(r"[~≈]?[\d,]+\+?")


def is_whole(cell: Cell) -> bool:
    return _WHOLE.fullmatch(cell.text.string) is not None


def excluded_by(header: PlacedHeader, cell: Cell, roles: Roles, *, among_models: bool) -> str | None:
    """The reason, where the header and the form of the number both say that it is a size, a setting or an interval."""
    words, text = roles.vocabulary, re.sub(r"\(.*?\)", "", header.text).strip()
    if header.cell.columns > 1 and header.cell.column:  # "Context length" over 4K, 8K and 16K heads results
        return None
    if roles.heads_intervals(header.cell):
        return "the uncertainty of the result before it"
    if LENGTH.fullmatch(cell.text.string):
        return "a size or a length"
    ends_so = any(found.end() == len(text) for found in words.not_results.find(text))
    if (among_models or "%" not in cell.text.string) and (
        words.not_results.make_up(text) or (is_whole(cell) and ends_so)
    ):
        return f"a size or a setting ({text})"
    counts_items = words.sample_headers.make_up(text.rpartition(": ")[2]) and words.sampled.search(text)
    if (text.startswith("#") and not words.measures.search(text)) or (
        is_whole(cell) and counts_items and _has_shares(roles)
    ):
        return f"how much was tested ({text})"
    return None


def _has_shares(roles: Roles) -> bool:
    return not all(is_whole(cell) for cell in roles.cells if roles.results(cell))
