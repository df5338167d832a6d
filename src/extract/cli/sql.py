"""`sql`."""

import json
import sys

import click

from extract.cli.common import json_option, note, pass_workspace, say
from extract.cli.decisions import not_blank
from extract.cli.terminal import aligned
from extract.domain.plurals import counted
from extract.store.user_queries import query
from extract.store.workspace import Workspace


@click.command()
@click.argument("text", metavar="QUERY", callback=not_blank)
@json_option
@pass_workspace
def sql(workspace: Workspace, text: str, as_json: bool) -> None:
    """Query the views, read-only on a snapshot. With - for QUERY, it is read from stdin."""
    answer = query(workspace, sys.stdin.read() if text == "-" else text)
    if as_json:
        for record in answer.records():
            click.echo(json.dumps(record, default=str))
        return
    for line in aligned(
        [answer.columns, *(["" if cell is None else str(cell) for cell in row] for row in answer.rows)]
    ):
        say(line)
    note(f"{counted(len(answer.rows), 'row')}.")
