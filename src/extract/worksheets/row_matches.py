"""Which candidate a row of a curator's sheet is about. The number has no say, or every guess would agree."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from extract.catalogue.similarity import Likeness, likeness, words
from extract.domain.decision import Status
from extract.domain.value import Row
from extract.worksheets.candidate_index import CandidateIndex
from extract.worksheets.cells import SheetRow
from extract.worksheets.column_roles import CuratorSheet

_DETAILS = ("category", "metric", "condition")


class Pairing(NamedTuple):
    row: Row
    doubts: tuple[str, ...]


def pairings(sheet: CuratorSheet, line: SheetRow, known: CandidateIndex) -> list[Pairing]:
    """The candidates that fit best, all equally well."""
    texts = {field: sheet.cell(line, field).text for field in sheet.columns}
    documents = known.documents(texts.get("document", ""))
    found = [
        Pairing(row, tuple(_doubts(texts, row, model, evaluation, documents.get(row.document))))
        for model, evaluation, row in known.fitting(texts["model"], texts["evaluation"])
        if not documents or row.document in documents
    ]
    fewest = min((len(each.doubts) for each in found), default=0)
    found = [each for each in found if len(each.doubts) == fewest]
    page = re.findall(r"\d+", texts.get("page", ""))[:1]
    found = _preferring(found, lambda row: row.status != Status.REJECTED)
    found = _preferring(found, lambda row: str(row.page) in page or row.page_label in page)
    return _preferring(found, lambda row: row.restated is False)


def _doubts(
    texts: dict[str, str], row: Row, model: Likeness, evaluation: Likeness, document: Likeness | None
) -> Iterator[str]:
    if model != Likeness.SURE:
        yield f'"{texts["model"]}" may not be the model {row.model}.'
    if evaluation != Likeness.SURE:
        yield f'"{texts["evaluation"]}" may not be the evaluation {row.evaluation or row.evaluation_label}.'
    if texts.get("document") and document != Likeness.SURE:
        yield f'"{texts["document"]}" may not be the document {row.document}.'
    for field in _DETAILS:
        if texts.get(field) and not _describes(texts[field], row, in_caption=field == "metric"):
            yield f'"{texts[field]}" is not among its labels ({" / ".join(row.labels) or "none"}).'


def _describes(text: str, row: Row, *, in_caption: bool) -> bool:
    """Whether the text is among the row's labels or, for a metric, in its caption."""
    labels = [*row.labels, " ".join(row.labels), *row.conditions, row.metric or "", row.category or ""]
    labels.append(row.evaluation_label or "")  # a part of an evaluation is named in its row, and has no other label
    if not words(text) or likeness(text, labels) == Likeness.SURE:
        return True
    if in_caption and not row.metric and f" {' '.join(words(text))} " in f" {' '.join(words(row.context))} ":
        return True
    return all(likeness(part, labels) == Likeness.SURE for part in re.split(r"[;,|]| / ", text))


def _preferring(found: list[Pairing], better: Callable[[Row], bool]) -> list[Pairing]:
    return [each for each in found if better(each.row)] or found
