"""Comparing a curator's sheet with the candidates."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from extract.domain.decision import Action, Status
from extract.domain.quantity import Unit
from extract.domain.value import Row
from extract.publish.spreadsheets import format_of, write_sheet
from extract.worksheets.agreement import Agreement, judged, unit_in
from extract.worksheets.candidate_index import CandidateIndex
from extract.worksheets.cells import SheetCell, SheetRow
from extract.worksheets.column_roles import CuratorSheet
from extract.worksheets.columns import CHOICES, COLUMNS, cells_of
from extract.worksheets.filled_rows import FilledRow
from extract.worksheets.row_matches import Pairing, pairings


@dataclass(frozen=True)
class ComparedRow:
    verdict: Agreement
    line: SheetRow | None
    row: Row | None
    remark: str = ""
    is_sure: bool = False
    """The line is surely about that value, whatever may be in doubt about its number."""
    is_contested: bool = False
    """It would be sure, but for another line that fits the same value."""
    others: tuple[Row, ...] = ()
    """Values that fit as surely, where none has the line's number."""


def compare(sheet: CuratorSheet, known: CandidateIndex, untracked: Collection[str] = ()) -> list[ComparedRow]:
    """A verdict for each row of the sheet, then the other candidates of the documents that it touches."""
    compared = compare_rows(sheet, known)
    paired = {each.row.id for each in compared if each.row}
    documents = {each.row.document for each in compared if each.row}
    others = (row for row in known.rows if row.document in documents and row.id not in paired)
    wanted = (row for row in others if row.status != Status.REJECTED and row.family not in untracked)
    return compared + [ComparedRow(Agreement.NEWLY_FOUND, None, row) for row in wanted]


def compare_rows(sheet: CuratorSheet, known: CandidateIndex, *, number_picks: bool = False) -> list[ComparedRow]:
    """A verdict for each row of the sheet.

    With `number_picks`, a row that is surely of the model and the evaluation of several values, and does not say
    which of them, is about the one that has its number; and it agrees whatever other rows say of that value.
    """
    compared = [_compare_row(sheet, line, pairings(sheet, line, known), known, number_picks) for line in sheet.lines]
    taken = {each.row.id for each in compared if each.row and each.verdict == Agreement.AGREES}
    for place, each in enumerate(compared):
        if each.line and len(free := [row for row in each.others if row.id not in taken]) == 1:
            compared[place] = _compare_row(sheet, each.line, [Pairing(free[0], ())], known, number_picks)
    checked = _without_rivals(compared)
    return [
        own if number_picks and own.verdict == Agreement.AGREES else its
        for own, its in zip(compared, checked, strict=True)
    ]


def stated_unit(sheet: CuratorSheet, line: SheetRow) -> Unit | None:
    """The unit that the sheet gives outside the value's cell."""
    return unit_in(sheet.cell(line, "unit").text) or (Unit.PERCENT if "%" in sheet.title("value") else None)


def held_back(row: Row, *, include_flagged: bool, accept_names: bool) -> str | None:
    """Why an agreement is not approved with the others."""
    if row.status != Status.UNVERIFIED:
        return f"it is {row.status}"
    if row.flags and not include_flagged:
        return f"it is flagged {', '.join(row.flags)} (--include-flagged)"
    if not (row.evaluation or row.evaluation_label or row.benchmark):
        return "it names no evaluation"
    if not (row.model_id and row.evaluation) and not accept_names:
        return f"the catalogue lacks its {'evaluation' if row.model_id else 'model'} (--accept-names)"
    return None


def approval(sheet: CuratorSheet, line: SheetRow, row: Row, source: str) -> FilledRow:
    """An approval in the form of a worksheet's row, so that it is refused if the value has changed meanwhile."""
    note = ": ".join(filter(None, (f"Agrees with row {line.number} of {source}", sheet.cell(line, "note").text)))
    shown = cells_of(row, "xlsx")
    cells = {"id": shown["id"], "seen": shown["seen"], "decision": Action.APPROVE.value, "note": note}
    return FilledRow(line.number, {name: SheetCell(text, "text") for name, text in cells.items()})


def write_comparison(sheet: CuratorSheet, compared: Sequence[ComparedRow], path: Path) -> None:
    """Write the verdicts, the curator's columns and a worksheet's, so that the rest can be decided in that file."""
    theirs = range(max(len(line.cells) for line in (sheet.header, *sheet.lines)))
    titles = [f"sheet: {sheet.header.at(at).text or f'column {at + 1}'}" for at in theirs]
    rows = []
    for each in compared:
        line, ours = each.line or SheetRow(0, ()), cells_of(each.row, format_of(path)) if each.row else {}
        ours["note"] = sheet.cell(line, "note").text
        found = (each.verdict.value, each.remark, str(line.number or ""))
        rows.append([*found, *(line.at(at).text for at in theirs), *(ours.get(name, "") for name in COLUMNS)])
    write_sheet(path, ["comparison", "remark", "sheet row", *titles, *COLUMNS], rows, CHOICES)


def _compare_row(
    sheet: CuratorSheet, line: SheetRow, found: Sequence[Pairing], known: CandidateIndex, number_picks: bool
) -> ComparedRow:
    if not found:
        return ComparedRow(Agreement.NOT_FOUND, line, None, _why_not_found(sheet, line, known))
    cell, stated = sheet.cell(line, "value"), stated_unit(sheet, line)
    verdicts = [(*judged(cell, stated, each.row), each) for each in found]
    agreeing = sorted(
        (each for each in verdicts if each[0] == Agreement.AGREES), key=lambda each: not each[2].row.table
    )
    verdict, remark, shown = (agreeing or verdicts)[0]
    doubts = list(shown.doubts)
    may_pick = number_picks and not doubts and len({each.row.document for each in found}) == 1
    is_picked = may_pick and len({(each.row.model, each.row.series) for *_, each in agreeing}) == 1
    if len(found) > 1 and not is_picked:
        doubts.append(f"{len(found)} candidates fit. Give the row a category, metric, condition, document or page.")
    if len(line.cells) > len(sheet.header.cells) and cell.kind == "unknown":
        doubts.append("The row has more cells than the header. Quote cells with commas, or name the last column.")
    is_sure = not doubts
    if (unit := sheet.cell(line, "unit").text) and not unit_in(unit) and unit not in shown.row.printed:
        doubts.append(f'The unit "{unit}" is none of {", ".join(Unit)}.')
    others = tuple(each.row for each in found) if may_pick and len(found) > 1 and not agreeing else ()
    said = " ".join([*doubts, remark]).strip()
    return ComparedRow(Agreement.DOUBTFUL if doubts else verdict, line, shown.row, said, is_sure, others=others)


def _why_not_found(sheet: CuratorSheet, line: SheetRow, known: CandidateIndex) -> str:
    model, evaluation = (sheet.cell(line, field).text for field in ("model", "evaluation"))
    if not (model and evaluation):
        return f"The row names no {'evaluation' if model else 'model'}. Fill it in, in merged cells too."
    if not known.is_model(model):
        return f'No candidate is of a model "{model}".'
    where = " in that document" if known.fitting(model, evaluation) else ""
    return f'This model has no candidate of an evaluation "{evaluation}"{where}.'


def _without_rivals(compared: Sequence[ComparedRow]) -> list[ComparedRow]:
    """The verdicts, made doubtful where several rows claim the same candidate."""
    claims: defaultdict[str, list[int]] = defaultdict(list)
    for each in compared:
        if each.row and each.line and each.is_sure:
            claims[each.row.id].append(each.line.number)
    return [_contested(each, claims[each.row.id]) if each.row else each for each in compared]


def _contested(item: ComparedRow, rows: Sequence[int]) -> ComparedRow:
    if len(rows) < 2 or not item.is_sure:
        return item
    remark = f"Rows {rows[0]} and {rows[1]} fit the same candidate. Tell them apart, or delete one."
    return replace(item, verdict=Agreement.DOUBTFUL, remark=remark, is_sure=False, is_contested=True)
