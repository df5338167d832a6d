"""`worksheet export` and `worksheet import`."""

from pathlib import Path
from typing import Any

import click

from extract.cli.common import note, pass_workspace
from extract.cli.filters import filter_options
from extract.cli.worksheets.common import (
    OUTPUT,
    check_output,
    check_reviewer,
    deciding_options,
    force_option,
    import_or_fail,
    report_import,
    show,
)
from extract.domain.decision import Decision
from extract.domain.plurals import counted
from extract.publish.spreadsheets import format_of
from extract.review.filters import queued
from extract.store.workspace import Workspace
from extract.worksheets.cells import MOST_ROWS, WorksheetError
from extract.worksheets.columns import write_worksheet
from extract.worksheets.filled_rows import worksheet_in
from extract.worksheets.input_files import read_tables


@click.command("export")
@click.argument("output", type=OUTPUT, metavar="FILE")
@filter_options
@click.option("--limit", type=click.IntRange(1), help="At most this many.")
@force_option
@pass_workspace
def export(workspace: Workspace, output: Path, force: bool, **filters: Any) -> None:
    """Write the queue to FILE, an .xlsx or .csv, with columns for decisions."""
    check_output(output, force)
    selection = queued(workspace, repeats=False, **filters)
    with workspace.open() as store:
        total = store.values.count(selection)
        if (count := min(total, selection.limit or total)) > MOST_ROWS:
            raise WorksheetError(f"A worksheet holds {MOST_ROWS:,} values, not {count:,}. Use --document or --limit.")
        rows = store.rows(selection)
    write_worksheet(rows, output)
    note(f"Wrote {counted(count, 'value')} to {output}. Fill in decision: approve, reject, dispute or correct.")
    note("A fix goes in new_value" + (", in square brackets: [0.50%]." if format_of(output) == "csv" else "."))


@click.command("import")
@deciding_options
@pass_workspace
def import_(workspace: Workspace, file: Path, tab: str | None, as_json: bool, **how: Any) -> None:
    """Record the decisions in a filled worksheet: all of them, or none."""
    check_reviewer(how["reviewer"])
    sheet = worksheet_in(read_tables(file, tab))
    if sheet.other_columns:
        note(f"Columns that are not read: {', '.join(sheet.other_columns)}.")
    if sheet.only_noted:
        note(f"A note is kept only with a decision: {counted(sheet.only_noted, 'row')} had none.")
    outcome = import_or_fail(workspace, sheet.entries, as_json, **how)
    decisions = [(row, each) for row, receipt in outcome.receipts.items() for each in receipt.decisions]
    show([{"row": row} | _decided(each) for row, each in decisions], as_json)
    report_import(outcome, how["dry_run"])


def _decided(decision: Decision) -> dict[str, object]:
    value, reading = decision.standing.value, decision.standing.reading
    return {
        "id": value.id,
        "status": decision.standing.status.value,
        "printed": value.printed,
        "read_as": reading.printed if reading and reading.printed != value.printed else None,
        "model": value.model,
        "evaluation": value.evaluation,
        "reason": decision.reason,
    }
