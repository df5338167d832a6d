"""A chart's value that repeats a table's is linked to it, so that it is not counted twice."""

from collections import defaultdict
from decimal import Decimal

from extract.domain.candidate import Candidate, Given, Origin
from extract.domain.names import name_key, stems


def link_chart_repeats(candidates: list[Candidate]) -> list[Candidate]:
    """Each chart value for which just one table's cell has the same model, evaluation and number points to that."""
    cells: defaultdict[tuple[str, str], list[Candidate]] = defaultdict(list)
    for each in candidates:
        if each.origin in (Origin.TABLE, Origin.IMAGE) and each.value is not None:
            cells[_subject(each)].append(each)
    return [_linked(each, cells[_subject(each)]) if each.origin is Origin.FIGURE else each for each in candidates]


def _subject(candidate: Candidate) -> tuple[str, str]:
    return (
        candidate.model_id or name_key(candidate.model or ""),
        candidate.evaluation or candidate.benchmark or name_key(candidate.evaluation_label or ""),
    )


def _linked(bar: Candidate, cells: list[Candidate]) -> Candidate:
    same = [cell for cell in cells if _rounds_to(cell, bar) and _labels_agree(bar, cell)]
    return bar.model_copy(update={"repeats": same[0].id}) if len(same) == 1 else bar


def _rounds_to(cell: Candidate, bar: Candidate) -> bool:
    """Whether the chart gives the table's number, to as many digits as the chart has. A measured one may be one off."""
    if cell.value is None or bar.value is None or cell.denominator != bar.denominator:
        return False
    last_digit = Decimal(1).scaleb(int(bar.value.as_tuple().exponent))
    return abs(cell.value - bar.value) <= (last_digit if bar.given is Given.FIGURE else last_digit / 2)


def _labels_agree(bar: Candidate, cell: Candidate) -> bool:
    """Whether the category and conditions of one only add to those of the other."""
    one, other = (stems(" ".join((each.category or "", *each.conditions))) for each in (bar, cell))
    return one <= other or other <= one
