"""What the worksheet commands share: options, their checks, and the account of what was recorded."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from extract.cli.common import json_option, note, options, say
from extract.cli.terminal import aligned
from extract.domain.decision import Status
from extract.domain.plurals import counted
from extract.publish.spreadsheets import FORMATS, format_of
from extract.store.own_files import refuse_as_output
from extract.store.workspace import Workspace
from extract.worksheets.cells import WorksheetError
from extract.worksheets.column_roles import FIELDS, CuratorSheet
from extract.worksheets.filled_rows import FilledRow
from extract.worksheets.import_decisions import ImportOutcome, import_rows


def _told(_context: click.Context, _option: click.Parameter, columns: Sequence[str]) -> dict[str, str]:
    told = {}
    for column in columns:
        field, equals, name = (part.strip() for part in column.partition("="))
        if field.lower() not in FIELDS or not equals:
            raise click.BadParameter(f"write FIELD=NAME, with one of {', '.join(FIELDS)}.")
        told[field.lower()] = name
    return told


column_option = click.option(
    "--column", "columns", multiple=True, callback=_told, metavar="FIELD=NAME", help=f"Fields: {', '.join(FIELDS)}."
)
OUTPUT = click.Path(dir_okay=False, path_type=Path)
force_option = click.option("--force", is_flag=True, help="Replace a file that is there already.")
file_options = options(
    click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path)),
    click.option("--tab", metavar="NAME", help="Which tab of a workbook, if several fit."),
)
deciding_options = options(
    file_options,
    click.option(
        "--reviewer", envvar="CARDLEDGER_REVIEWER", metavar="NAME", help="Who decides. Default: $CARDLEDGER_REVIEWER."
    ),
    click.option("--accept-names", is_flag=True, help="Add the models and evaluations that the catalogue lacks."),
    click.option("--dry-run", is_flag=True, help="Check every decision, and record none."),
    json_option,
)


def check_output(path: Path, force: bool) -> None:
    refuse_as_output(path)
    if format_of(path) not in FORMATS:
        raise click.UsageError(f"{path} must end in .xlsx or .csv.")
    if not path.parent.is_dir():
        raise click.UsageError(f"There is no folder {path.parent}.")
    if path.exists() and not force:
        raise click.UsageError(f"{path} exists, and may hold decisions. Choose another name, or use --force.")


def check_reviewer(reviewer: str | None) -> None:
    if not (reviewer or "").strip():
        raise click.UsageError("Say who decides, with --reviewer NAME or $CARDLEDGER_REVIEWER.")


def import_or_fail(workspace: Workspace, entries: Sequence[FilledRow], as_json: bool, **how: Any) -> ImportOutcome:
    outcome = import_rows(workspace, entries, **how)
    for problem in outcome.problems:
        note(f"Row {problem.row}: {problem.message}")
        if as_json:
            click.echo(json.dumps({"row": problem.row, "error": problem.message}))
    if outcome.problems:
        raise WorksheetError(f"Nothing was recorded: {counted(len(outcome.problems), 'row')} to mend.")
    return outcome


def report_import(outcome: ImportOutcome, dry_run: bool) -> None:
    receipts = outcome.receipts.values()
    for added in (each for receipt in receipts for each in receipt.amendments):
        note(f"New in the catalogue: {added.entry.id}")
    decisions = counted(sum(len(each.decisions) for each in receipts), "decision")
    note(f"Dry run: {decisions} would be recorded." if dry_run else f"Recorded {decisions}.")
    made = (decision for each in receipts for decision in each.decisions)
    if waiting := sum(decision.standing.status == Status.UNVERIFIED for decision in made):
        note(f"Waiting for a second reviewer: {counted(waiting, 'value')}.")
    if unchanged := sum(len(each.unchanged) for each in receipts):
        note(f"As asked already: {counted(unchanged, 'value')}.")


def show_columns(sheet: CuratorSheet, the_rest: str) -> None:
    source = f"row {sheet.header.number}" if sheet.header.number else "the keys"
    note(f'Columns, from {source} (change with --column "FIELD=NAME"):')
    taken = [(field, f'"{sheet.title(field)}"', sheet.grounds[field]) for field in FIELDS if field in sheet.columns]
    for line in aligned(taken, "  "):
        note(line)
    if rest := [text for at, text in enumerate(sheet.header.texts) if text and at not in sheet.columns.values()]:
        note(f"  {the_rest}: {', '.join(rest)}")


def show(described: Sequence[dict[str, object]], as_json: bool) -> None:
    if as_json:
        for each in described:
            click.echo(json.dumps(each))
    elif described:
        for line in aligned([tuple(described[0]), *([_short(*cell) for cell in each.items()] for each in described)]):
            say(line)


def _short(column: str, cell: object) -> object:
    """The cell cut to 40 characters, since a result in words would push other columns off the screen."""
    return f"{cell[:39]}…" if isinstance(cell, str) and len(cell) > 40 and column != "remark" else cell
