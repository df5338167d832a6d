"""`check`, `backup` and `restore`."""

from pathlib import Path

import click

from extract.cli.common import json_option, note, pass_workspace, print_json, say
from extract.cli.ingest import limits_of, reading_limits, report
from extract.domain.check_report import Checked
from extract.domain.plurals import counted
from extract.integrity.backup import back_up
from extract.integrity.check import check_workspace
from extract.store.recovery import write_logs
from extract.store.workspace import Workspace


@click.command()
@json_option
@pass_workspace
def check(workspace: Workspace, as_json: bool) -> None:
    """Check archive, anchors, logs and database against each other."""
    checked = check_workspace(workspace)
    note(f"Checked {_contents(checked)} and {counted(checked.anchors, 'anchor')}.")
    if checked.unchecked_anchors:
        note(f"Passed over {counted(checked.unchecked_anchors, 'anchor')} with no number in text, as in pictures.")
    _report(checked, as_json)


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@json_option
@pass_workspace
def backup(workspace: Workspace, path: Path, as_json: bool) -> None:
    """Copy the workspace to a new folder, or to a .zip file. Others may go on working."""
    checked = back_up(workspace, path)
    note(f"Copied {_contents(checked)} and the database to {path}.")
    _report(checked, as_json)


@click.command()
@click.option(
    "--write-logs", "rewrite", is_flag=True, help="First give the logs back the lines that only the database has."
)
@click.option("--go-back", is_flag=True, help="Go by logs that lack lines, and keep a copy of the database.")
@click.option(
    "--archive",
    type=click.Path(exists=True, path_type=Path),
    metavar="PATH",
    help="Take archived files that are missing from another clone or a backup.",
)
@reading_limits
@json_option
@pass_workspace
def restore(
    workspace: Workspace, rewrite: bool, go_back: bool, archive: Path | None, as_json: bool, **limits: float
) -> None:
    """Rebuild staging.duckdb from the logs and the archive."""
    from extract.integrity.restore import restore as rebuild  # loads the PDF readers

    if rewrite and go_back:
        raise click.UsageError("Choose --write-logs or --go-back.")
    if rewrite:
        write_logs(workspace)
        note("The logs have every line that the database has.")
    outcomes = rebuild(workspace, limits_of(workspace, limits), go_back=go_back, other=archive)
    note(f"Rebuilt {workspace.database}.")
    if not all(workspace.archive.path(each.sha256).exists() for each in outcomes if each.sha256):
        note(
            "The dataset is whole, but files of the archive are missing. --archive takes them from a clone or a backup."
        )
    report(outcomes, as_json=as_json)


def _contents(checked: Checked) -> str:
    return f"{counted(checked.files, 'archived file')}, {counted(checked.decisions, 'decision')}"


def _report(checked: Checked, as_json: bool) -> None:
    if checked.unread:
        note(
            f"This clone has not read {counted(checked.unread, 'edition')}, since git does not bring the archive. "
            "Run `cardledger restore --archive PATH` with another clone or a backup."
        )
    if as_json:
        print_json(checked.faults)
    else:
        for fault in checked.faults:
            say(f"{fault.kind:<8}  {fault.where}: {fault.message}", fg="red")
    note(f"Found {counted(len(checked.faults), 'fault')}." if checked.faults else "Found no fault.")
    if checked.faults:
        raise click.exceptions.Exit(1)
