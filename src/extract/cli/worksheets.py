"""`worksheet export`, `worksheet import` and `worksheet compare`."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from extract.cli.columns import aligned
from extract.cli.common import counted, given, json_option, note, options, pass_workspace, say, values_of
from extract.domain.candidate import Kind
from extract.domain.decision import Decision, Status
from extract.domain.selection import Selection
from extract.review.queue import queue_of
from extract.review.worksheets.comparing import Finding, approval, compare, held_back, write_comparison
from extract.review.worksheets.entries import Entry, worksheet_in
from extract.review.worksheets.guessing import FIELDS, Sheet, sheet_in
from extract.review.worksheets.importing import Outcome, carry_out
from extract.review.worksheets.known import Known
from extract.review.worksheets.layout import write_worksheet
from extract.review.worksheets.reading import read_tables
from extract.review.worksheets.table import MOST_ROWS, WorksheetError
from extract.review.worksheets.verdicts import Verdict
from extract.review.worksheets.writing import FORMATS, format_of
from extract.store.workspace import Workspace

_OUTPUT = click.Path(dir_okay=False, path_type=Path)
_force = click.option("--force", is_flag=True, help="Replace a file that is there already.")
_all = click.option("--all", "untracked", is_flag=True, help="Also the families that the workspace does not track.")
_scope = options(click.option("--document", metavar="ID"), click.option("--developer", metavar="ID"))
_deciding = options(
    click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path)),
    click.option("--tab", metavar="NAME", help="Which tab of a workbook, if several fit."),
    click.option(
        "--reviewer", envvar="CARDLEDGER_REVIEWER", metavar="NAME", help="Who decides. Default: $CARDLEDGER_REVIEWER."
    ),
    click.option("--accept-names", is_flag=True, help="Add the models and evaluations that the catalogue lacks."),
    click.option("--dry-run", is_flag=True, help="Check every decision, and record none."),
    json_option,
)


@click.group()
def worksheet() -> None:
    """Review in a spreadsheet, or compare a sheet of your own with the candidates."""


@worksheet.command("export")
@click.argument("output", type=_OUTPUT, metavar="FILE")
@_all
@_scope
@click.option("--family", metavar="ID")
@click.option("--table", metavar="ID")
@click.option("--evaluation", help="A part of its id or name.")
@click.option("--model", help="A part of its id or name.")
@click.option("--flagged/--unflagged", default=None, help="Only values with some flag, or with none.")
@click.option("--status", type=values_of([*Status, "any"]), help="Values of this status instead of undecided ones.")
@click.option("--limit", type=click.IntRange(1), help="At most this many.")
@_force
@pass_workspace
def export(workspace: Workspace, output: Path, untracked: bool, status: str | None, force: bool, **only: Any) -> None:
    """Write the queue to FILE, an .xlsx or .csv, with columns for decisions."""
    _check_output(output, force)
    if status:
        only["statuses"] = tuple(Status) if status == "any" else (status,)
    selection = queue_of(workspace.curated(), Selection(repeats=False, **given(only)), untracked=untracked)
    with workspace.open() as store:
        total = store.values.count(selection)
        if (count := min(total, selection.limit or total)) > MOST_ROWS:
            raise WorksheetError(f"A worksheet holds {MOST_ROWS:,} values, not {count:,}. Use --document or --limit.")
        rows = store.rows(selection)
    write_worksheet(rows, output)
    note(f"Wrote {counted(count, 'value')} to {output}. Fill in decision: approve, reject, dispute or correct.")
    note("A fix goes in new_value" + (", in square brackets: [0.50%]." if format_of(output) == "csv" else "."))


@worksheet.command("import")
@_deciding
@pass_workspace
def import_(workspace: Workspace, file: Path, tab: str | None, as_json: bool, **how: Any) -> None:
    """Record the decisions in a filled worksheet: all of them, or none."""
    _check_reviewer(how["reviewer"])
    sheet = worksheet_in(read_tables(file, tab))
    if sheet.other_columns:
        note(f"Columns that are not read: {', '.join(sheet.other_columns)}.")
    if sheet.only_noted:
        note(f"A note is kept only with a decision: {counted(sheet.only_noted, 'row')} had none.")
    outcome = _carried_out(workspace, sheet.entries, as_json, **how)
    decisions = [(row, each) for row, receipt in outcome.receipts.items() for each in receipt.decisions]
    _show([{"row": row} | _decided(each) for row, each in decisions], as_json)
    _sum_up(outcome, how["dry_run"])


@worksheet.command("compare")
@_deciding
@click.option("--column", "columns", multiple=True, metavar="FIELD=NAME", help=f"Fields: {', '.join(FIELDS)}.")
@_all
@_scope
@click.option("--approve", is_flag=True, help="Approve the unflagged agreements, together.")
@click.option("--include-flagged", is_flag=True, help="With --approve, take the flagged agreements too.")
@click.option("--output", "-o", type=_OUTPUT, help="Write the comparison, with all your columns, as .xlsx or .csv.")
@_force
@pass_workspace
def compare_(workspace: Workspace, file: Path, output: Path | None, as_json: bool, **asked: Any) -> None:
    """Lay a sheet of your own against the candidates: agrees, differs, doubtful, not found, newly found."""
    told = _told(asked["columns"])
    _check_comparing(file, output, asked)
    tables, catalogue = read_tables(file, asked["tab"]), workspace.catalogue()
    selection = Selection(kind=Kind.RESULT, repeats=False, document=asked["document"], developer=asked["developer"])
    with workspace.open() as store:
        rows = store.rows(selection)
    if not (known := Known(list(rows), catalogue)).rows:
        raise WorksheetError("There are no candidates to compare with. `cardledger status` lists the documents.")
    sheet = sheet_in(tables, known, told)
    _show_columns(sheet)
    findings = compare(sheet, known, () if asked["untracked"] else catalogue.untracked_families)
    if asked["approve"]:
        findings = _afresh(workspace, selection, _approved(workspace, sheet, findings, file.name, asked))
    _show_findings(sheet, findings, as_json)
    if output:
        write_comparison(sheet, findings, output)
        note(f"Wrote the comparison to {output}. Decide on the rest there, and `worksheet import` it.")


def _check_output(path: Path, force: bool) -> None:
    if format_of(path) not in FORMATS:
        raise click.UsageError(f"{path} must end in .xlsx or .csv.")
    if not path.parent.is_dir():
        raise click.UsageError(f"There is no folder {path.parent}.")
    if path.exists() and not force:
        raise click.UsageError(f"{path} exists, and may hold decisions. Choose another name, or use --force.")


def _check_reviewer(reviewer: str | None) -> None:
    if not (reviewer or "").strip():
        raise click.UsageError("Say who decides, with --reviewer NAME or $CARDLEDGER_REVIEWER.")


def _check_comparing(file: Path, output: Path | None, asked: dict[str, Any]) -> None:
    if output and output.exists() and output.samefile(file):
        raise click.UsageError("--output would replace the sheet itself. Choose another name.")
    if output:
        _check_output(output, asked["force"])
    if asked["approve"]:
        _check_reviewer(asked["reviewer"])
    elif asked["include_flagged"] or asked["accept_names"]:
        raise click.UsageError("--include-flagged and --accept-names go with --approve.")


def _told(columns: Sequence[str]) -> dict[str, str]:
    told = {}
    for column in columns:
        field, equals, name = (part.strip() for part in column.partition("="))
        if field.lower() not in FIELDS or not equals:
            raise click.BadParameter(f"write FIELD=NAME, with one of {', '.join(FIELDS)}.", param_hint="--column")
        told[field.lower()] = name
    return told


def _carried_out(workspace: Workspace, entries: Sequence[Entry], as_json: bool, **how: Any) -> Outcome:
    outcome = carry_out(workspace, entries, **how)
    for problem in outcome.problems:
        note(f"Row {problem.row}: {problem.message}")
        if as_json:
            click.echo(json.dumps({"row": problem.row, "error": problem.message}))
    if outcome.problems:
        raise WorksheetError(f"Nothing was recorded: {counted(len(outcome.problems), 'row')} to mend.")
    return outcome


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


def _sum_up(outcome: Outcome, dry_run: bool) -> None:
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


def _approved(
    workspace: Workspace, sheet: Sheet, findings: Sequence[Finding], source: str, asked: dict[str, Any]
) -> list[Finding]:
    entries, remarked = [], []
    for each in findings:
        if each.verdict == Verdict.AGREES and each.row and each.line:
            cause = held_back(each.row, include_flagged=asked["include_flagged"], accept_names=asked["accept_names"])
            if not cause:
                entries.append(approval(sheet, each.line, each.row, source))
            elif each.row.status not in (Status.VERIFIED, Status.CORRECTED):
                note(f"Row {each.line.number} agrees, and is left: {cause}.")
                each = replace(each, remark=f"Not approved: {cause}.")
        remarked.append(each)
    how = {name: asked[name] for name in ("reviewer", "accept_names", "dry_run")}
    _sum_up(_carried_out(workspace, entries, False, **how), asked["dry_run"])
    return remarked


def _afresh(workspace: Workspace, selection: Selection, findings: Sequence[Finding]) -> list[Finding]:
    """With the status that the agreements have now."""
    with workspace.open() as store:
        rows = store.rows(selection)
    now = {row.id: row for row in rows}
    return [replace(each, row=now.get(each.row.id, each.row)) if each.row else each for each in findings]


def _show_columns(sheet: Sheet) -> None:
    note(f'Columns, from row {sheet.header.number} (change with --column "FIELD=NAME"):')
    taken = [(field, f'"{sheet.title(field)}"', sheet.grounds[field]) for field in FIELDS if field in sheet.columns]
    for line in aligned(taken, "  "):
        note(line)
    if rest := [text for at, text in enumerate(sheet.header.texts) if text and at not in sheet.columns.values()]:
        note(f"  Kept, but not compared: {', '.join(rest)}")


def _show(described: Sequence[dict[str, object]], as_json: bool) -> None:
    if as_json:
        for each in described:
            click.echo(json.dumps(each))
    elif described:
        for line in aligned([tuple(described[0]), *([_short(*cell) for cell in each.items()] for each in described)]):
            say(line)


def _short(column: str, cell: object) -> object:
    """A result in words is a whole sentence, and would push the other columns off the screen."""
    return f"{cell[:39]}…" if isinstance(cell, str) and len(cell) > 40 and column != "remark" else cell


def _show_findings(sheet: Sheet, findings: Sequence[Finding], as_json: bool) -> None:
    _show([_described(sheet, each) for each in findings], as_json)
    counts = Counter(each.verdict for each in findings)
    note("; ".join(f"{verdict}: {counts[verdict]:,}" for verdict in Verdict) + ".")


def _described(sheet: Sheet, finding: Finding) -> dict[str, object]:
    line, row = finding.line, finding.row
    theirs = {field: sheet.cell(line, field).text for field in FIELDS} if line else {}
    return {
        "row": line and line.number,
        "comparison": finding.verdict.value,
        "value": theirs.get("value"),
        "printed": row and row.printed,
        "model": row.model if row else theirs["model"],
        "evaluation": (row.evaluation or row.evaluation_label) if row else theirs["evaluation"],
        "labels": row and " / ".join(row.labels),
        "id": row and row.id,
        "status": row and row.status.value,
        "flags": row and " ".join(row.flags),
        "remark": finding.remark,
        "note": theirs.get("note"),
    }
