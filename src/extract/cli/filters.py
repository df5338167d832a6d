"""The options that choose a part of the queue."""

from typing import Any

import click

from extract.cli.common import given, options, values_of
from extract.domain.decision import Status
from extract.domain.selection import Selection
from extract.review.queue import queue_of
from extract.store.workspace import Workspace

all_option = click.option(
    "--all", "untracked", is_flag=True, help="Also the families that the workspace does not track."
)
scope_options = options(click.option("--document", metavar="ID"), click.option("--developer", metavar="ID"))
filter_options = options(
    all_option,
    scope_options,
    click.option("--family", metavar="ID"),
    click.option("--evaluation", help="A part of its id or name."),
    click.option("--model", help="A part of its id or name."),
    click.option("--table", metavar="ID"),
    click.option("--flagged/--unflagged", default=None, help="Only values with some flag, or with none."),
    click.option("--status", type=values_of([*Status, "any"]), help="Values of this status instead of undecided ones."),
)


def queued(workspace: Workspace, *, untracked: bool, status: str | None, **filters: Any) -> Selection:
    if status:
        filters["statuses"] = tuple(Status) if status == "any" else (status,)
    return queue_of(workspace.curated(), Selection(**given(filters)), untracked=untracked)
