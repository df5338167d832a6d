"""`check` and `backup`."""

from pathlib import Path

import click

from extract.cli.common import json_option, note, pass_workspace, print_json, say
from extract.domain.check_report import Checked
from extract.domain.plurals import counted
from extract.integrity.backup import back_up
from extract.integrity.check import check_workspace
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


def _contents(checked: Checked) -> str:
    return f"{counted(checked.files, 'archived file')}, {counted(checked.decisions, 'decision')}"


def _report(checked: Checked, as_json: bool) -> None:
    if as_json:
        print_json(checked.faults)
    else:
        for fault in checked.faults:
            say(f"{fault.kind:<8}  {fault.where}: {fault.message}", fg="red")
    note(f"Found {counted(len(checked.faults), 'fault')}." if checked.faults else "Found no fault.")
    if checked.faults:
        raise click.exceptions.Exit(1)
