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
_PIECES = re.compile(r"[;,|()]|: | / ")


class Pairing(NamedTuple):
    row: Row
    doubts: tuple[str, ...]


def pairings(sheet: CuratorSheet, line: SheetRow, known: CandidateIndex) -> list[Pairing]:
    """The candidates that fit best, all equally well."""
    texts = {field: sheet.cell(line, field).text for field in sheet.columns}
    documents = known.documents(texts.get("document", ""))
    details = " ".join(texts.get(field, "") for field in _DETAILS)
    found = [
        Pairing(row, tuple(_doubts(texts, row, model, evaluation, documents.get(row.document))))
        for model, evaluation, row in known.fitting(texts["model"], texts["evaluation"], details, documents)
    ]
    fewest = min((len(each.doubts) for each in found), default=0)
    found = [each for each in found if len(each.doubts) == fewest]
    page = re.findall(r"\d+", texts.get("page", ""))[:1]
    found = _preferring(found, lambda row: row.status != Status.REJECTED)
    found = _preferring(found, lambda row: str(row.page) in page or row.page_label in page)
    found = _preferring(found, lambda row: row.restated is False)
    if len(found) > 1:  # of one table's "HealthBench" and "HealthBench Hard", a row that says no more means the first
        said = set(words(f"{texts['evaluation']} {details}"))
        rest = {each.row.id: _words_of(each.row) - said for each in found}
        plainer = [(each.row.table, rest[each.row.id]) for each in found if each.row.table]
        found = [e for e in found if not any(at == e.row.table and its < rest[e.row.id] for at, its in plainer)]
    return found


def _words_of(row: Row) -> set[str]:
    return {word for label in (row.evaluation_label or "", *row.labels, *row.conditions) for word in words(label)}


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
    labels += [piece for label in labels for piece in _PIECES.split(label)]
    in_names = {*words(row.model or ""), *words(row.evaluation_label or "")}  # as the Retail of TAU-Retail
    parts = filter(words, _PIECES.split(text))
    return all(likeness(part, labels) == Likeness.SURE or in_names.issuperset(words(part)) for part in parts)


def _preferring(found: list[Pairing], better: Callable[[Row], bool]) -> list[Pairing]:
    return [each for each in found if better(each.row)] or found
