"""What an import makes of each row: its result, and whether its word is enough to verify a value."""

from collections.abc import Iterator
from dataclasses import dataclass

from extract.catalogue.similarity import Likeness
from extract.domain.digest import digest
from extract.domain.flags import Flag
from extract.domain.imported_row import ImportedRow, ImportResult
from extract.domain.name_overrides import DOUBTS
from extract.domain.names import name_key
from extract.domain.value import Row
from extract.worksheets.agreement import Agreement
from extract.worksheets.candidate_index import CandidateIndex
from extract.worksheets.column_roles import FIELDS, CuratorSheet
from extract.worksheets.comparison import ComparedRow, compare_rows, stated_unit

_VOUCHED_FOR = frozenset(
    ("", "verified", "corrected", "approved", "accepted", "checked", "confirmed", "reviewed", "ok", "done", "final",
     "published", "yes", "true")
)  # fmt: skip


@dataclass(frozen=True)
class RowResult:
    imported: ImportedRow
    cells: dict[str, str]
    """By field, the row's texts."""
    row: Row | None
    """The value that it is surely about."""
    remark: str = ""
    hold: str | None = None
    """Why a row that agrees leaves its value for a person."""
    contested: Row | None = None
    """The value from which it differs, if other rows fit that too. The row is then kept apart from it."""


def results_of(sheet: CuratorSheet, known: CandidateIndex, file: str) -> list[RowResult]:
    results = []
    for line, item in zip(sheet.lines, compare_rows(sheet, known, number_picks=True), strict=True):
        texts = {field: sheet.cell(line, field).text for field in FIELDS}
        key = digest({field: text for field, text in texts.items() if text})[:16]
        result, row, remark = _result(texts, item, known)
        kept = {field: texts[field] or None for field in ("id", "document", "value", "page", "status", "note")}
        imported = ImportedRow(key=key, file=file, row=line.number, result=result, **kept)
        hold = next(_holds(sheet, texts, item, known), None) if result == ImportResult.AGREES else None
        results.append(RowResult(imported, texts, row, remark, hold, item.row if item.is_contested else None))
    return results


def _result(texts: dict[str, str], item: ComparedRow, known: CandidateIndex) -> tuple[ImportResult, Row | None, str]:
    documents = known.documents(texts["document"])
    if Likeness.SURE not in documents.values():
        nearest = f" The nearest is {next(iter(documents))}." if documents else ""
        lacking = f'The workspace has no document "{texts["document"]}".{nearest}'
        return ImportResult.NO_DOCUMENT, None, lacking if texts["document"] else "The row names no document."
    if item.row and item.is_contested and texts["value"]:
        return ImportResult.DIFFERS, None, item.remark
    if not (item.row and item.is_sure and texts["value"]):
        nearest = f" The nearest is {item.row.id} ({item.row.printed})." if item.row else ""
        return ImportResult.NOT_FOUND, None, item.remark + nearest
    return ImportResult.AGREES if item.verdict == Agreement.AGREES else ImportResult.DIFFERS, item.row, item.remark


def _holds(sheet: CuratorSheet, texts: dict[str, str], item: ComparedRow, known: CandidateIndex) -> Iterator[str]:
    """The doubts that the row leaves open. It answers those about digits and model by agreeing."""
    row = item.row
    assert row and item.line
    if name_key(texts["status"]) not in _VOUCHED_FOR:
        yield f'its status in the file is "{texts["status"]}"'
    if DOUBTS["evaluation"].intersection(row.flags) and not known.is_entry_of(texts["evaluation"], row):
        yield f'"{texts["evaluation"]}" may not be the evaluation {row.evaluation or row.evaluation_label}'
    has_labels = any(texts[field] for field in ("category", "metric", "condition"))
    open_flags = {
        Flag.UNIT: not (stated_unit(sheet, item.line) or "%" in texts["value"]),
        Flag.HEADER: not has_labels,
        Flag.TWIN: True,
        Flag.MEASURED: True,
    }
    if flags := [flag for flag in row.flags if open_flags.get(flag)]:
        yield f"the row does not answer its flag {', '.join(flags)}"
