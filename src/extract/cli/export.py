"""`export`."""

import sys
from pathlib import Path
from typing import Any

import click

from extract.cli.common import given, note, pass_workspace
from extract.cli.filters import queue_options
from extract.domain.candidate import Kind
from extract.domain.decision import Status
from extract.domain.plurals import counted
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.publish import every_eval_ever
from extract.publish.export import FORMATS, TEXT_FORMATS, dataset, write_file
from extract.publish.ledger import read_ledger
from extract.review.filters import checked
from extract.store.own_files import refuse_as_output
from extract.store.workspace import Workspace


@click.command()
@click.option("--format", "format_", type=click.Choice([*FORMATS, "eee"]), default="jsonl", show_default=True)
@click.option("--output", "-o", type=click.Path(path_type=Path), help="A file, or for eee a folder. Default: stdout.")
@queue_options
@click.option("--unverified", is_flag=True, help="Also the values that nobody has verified.")
@click.option("--rejected", is_flag=True, help="Also the values that were verified and then withdrawn.")
@pass_workspace
def export(workspace: Workspace, format_: str, output: Path | None, **filters: Any) -> None:
    """Write the verified dataset."""
    if not output and format_ not in TEXT_FORMATS:
        raise click.UsageError(f"--format {format_} needs --output PATH.")
    if output:
        refuse_as_output(output, workspace.root)
    if output and not output.parent.is_dir():
        raise click.BadParameter(f"there is no folder {output.parent}.", param_hint="--output")
    if output and output.exists() and output.is_dir() != (format_ == "eee"):
        raise click.BadParameter(f"{output} is a {'folder' if output.is_dir() else 'file'}.", param_hint="--output")
    selection = _selection(workspace, **filters)
    with workspace.open() as store:
        rows, count = store.rows(selection), store.values.count(selection)
        left_out = store.values.count(selection.model_copy(update={"superseded": True})) - count
    count = count if selection.limit is None else min(count, selection.limit)
    if output and format_ == "eee":
        count = _export_eee(workspace, list(rows), output)
    elif output:
        write_file(rows, format_, output)
    else:
        TEXT_FORMATS[format_](rows, sys.stdout)
    note(f"Exported {counted(count, 'value')}" + (f" to {output}." if output else "."))
    if left_out:
        note(f"Left out {counted(left_out, 'value')} of superseded editions (--superseded).")


def _selection(workspace: Workspace, *, status: str | None, unverified: bool, rejected: bool, **rest: Any) -> Selection:
    """The dataset under the queue's filters. It has untracked families with or without --all."""
    if rest.pop("kind") not in (None, Kind.RESULT):
        raise click.BadParameter("only results are exported.", param_hint="--kind")
    del rest["untracked"]
    whole = dataset(unverified=unverified or status in (Status.UNVERIFIED, "any"), rejected=rejected or status == "any")
    statuses = {"statuses": (status,)} if status and status != "any" else {}
    return Selection(**dict(whole) | statuses | checked(workspace, given(rest)))


def _export_eee(workspace: Workspace, rows: list[Row], folder: Path) -> int:
    """Returns how many of the values it could express."""
    every_eval_ever.write_folder(rows, read_ledger(workspace), folder)
    if left_out := sum(bool(every_eval_ever.obstacle(row)) for row in rows):
        note(f"Could not express {counted(left_out, 'value')}: see {folder / every_eval_ever.LEFT_OUT}.")
    return len(rows) - left_out
