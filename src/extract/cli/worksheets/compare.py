"""`worksheet compare`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from extract.cli.common import note, pass_workspace
from extract.cli.filters import all_option, scope_options
from extract.cli.worksheets.common import (
    OUTPUT,
    check_output,
    check_reviewer,
    column_option,
    deciding_options,
    force_option,
    import_or_fail,
    report_import,
    show,
    show_columns,
)
from extract.domain.decision import ACCEPTED
from extract.domain.selection import Selection
from extract.store.workspace import Workspace
from extract.worksheets.agreement import Agreement
from extract.worksheets.candidate_index import RESULTS, index_of
from extract.worksheets.cells import WorksheetError
from extract.worksheets.column_roles import FIELDS, CuratorSheet, sheet_in
from extract.worksheets.comparison import ComparedRow, approval, compare, held_back, write_comparison
from extract.worksheets.input_files import read_tables


@click.command("compare")
@deciding_options
@column_option
@all_option
@scope_options
@click.option("--approve", is_flag=True, help="Approve the unflagged agreements, together.")
@click.option("--include-flagged", is_flag=True, help="With --approve, take the flagged agreements too.")
@click.option("--output", "-o", type=OUTPUT, help="Write the comparison, with all your columns, as .xlsx or .csv.")
@force_option
@pass_workspace
def compare_(workspace: Workspace, file: Path, output: Path | None, as_json: bool, **asked: Any) -> None:
    """Compare a sheet of your own with the candidates: agrees, differs, doubtful, not found, newly found."""
    _check_comparing(file, output, asked)
    tables, catalogue = read_tables(file, asked["tab"]), workspace.catalogue()
    selection = RESULTS.model_copy(update={name: asked[name] for name in ("document", "developer")})
    if not (known := index_of(workspace, selection)).rows:
        raise WorksheetError("There are no candidates to compare with. `cardledger status` lists the documents.")
    sheet = sheet_in(tables, known, asked["columns"])
    show_columns(sheet, "Kept, but not compared")
    compared = compare(sheet, known, () if asked["untracked"] else catalogue.untracked_families)
    if asked["approve"]:
        compared = _reloaded(workspace, selection, _approved(workspace, sheet, compared, file.name, asked))
    _show_comparison(sheet, compared, as_json)
    if output:
        write_comparison(sheet, compared, output)
        note(f"Wrote the comparison to {output}. Decide on the rest there, and `worksheet import` it.")


def _check_comparing(file: Path, output: Path | None, asked: dict[str, Any]) -> None:
    if output and output.exists() and output.samefile(file):
        raise click.UsageError("--output would replace the sheet itself. Choose another name.")
    if output:
        check_output(output, asked["force"])
    if asked["approve"]:
        check_reviewer(asked["reviewer"])
    elif asked["include_flagged"] or asked["accept_names"]:
        raise click.UsageError("--include-flagged and --accept-names go with --approve.")


def _approved(
    workspace: Workspace, sheet: CuratorSheet, compared: Sequence[ComparedRow], source: str, asked: dict[str, Any]
) -> list[ComparedRow]:
    entries, remarked = [], []
    for each in compared:
        if each.verdict == Agreement.AGREES and each.row and each.line:
            cause = held_back(each.row, include_flagged=asked["include_flagged"], accept_names=asked["accept_names"])
            if not cause:
                entries.append(approval(sheet, each.line, each.row, source))
            elif each.row.status not in ACCEPTED:
                note(f"Row {each.line.number} agrees, and is left: {cause}.")
                each = replace(each, remark=f"Not approved: {cause}.")
        remarked.append(each)
    how = {name: asked[name] for name in ("reviewer", "accept_names", "dry_run")}
    report_import(import_or_fail(workspace, entries, False, **how), asked["dry_run"])
    return remarked


def _reloaded(workspace: Workspace, selection: Selection, compared: Sequence[ComparedRow]) -> list[ComparedRow]:
    """The compared rows, with the status that their values have now."""
    with workspace.open() as store:
        rows = store.rows(selection)
    now = {row.id: row for row in rows}
    return [replace(each, row=now.get(each.row.id, each.row)) if each.row else each for each in compared]


def _show_comparison(sheet: CuratorSheet, compared: Sequence[ComparedRow], as_json: bool) -> None:
    show([_described(sheet, each) for each in compared], as_json)
    counts = Counter(each.verdict for each in compared)
    note("; ".join(f"{verdict}: {counts[verdict]:,}" for verdict in Agreement) + ".")


def _described(sheet: CuratorSheet, item: ComparedRow) -> dict[str, object]:
    line, row = item.line, item.row
    theirs = {field: sheet.cell(line, field).text for field in FIELDS} if line else {}
    return {
        "row": line and line.number,
        "comparison": item.verdict.value,
        "value": theirs.get("value"),
        "printed": row and row.printed,
        "model": row.model if row else theirs["model"],
        "evaluation": (row.evaluation or row.evaluation_label) if row else theirs["evaluation"],
        "labels": row and " / ".join(row.labels),
        "id": row and row.id,
        "status": row and row.status.value,
        "flags": row and " ".join(row.flags),
        "remark": item.remark,
        "note": theirs.get("note"),
    }
