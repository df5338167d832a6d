"""`add`."""

from typing import Any

import click

from extract.cli.common import given, json_option, pass_workspace, values_of
from extract.cli.decisions import account, dry_run_option, edit_options, not_blank, report, reviewer_option
from extract.domain.candidate import Given
from extract.domain.decision import Action
from extract.domain.geometry import Box
from extract.review.decisions.request import Edits, Request
from extract.review.typed_values import Source, add_typed
from extract.store.workspace import Workspace


def _box(_context: click.Context, _option: click.Parameter, text: str | None) -> Box | None:
    try:
        box = Box(*map(float, text.strip("[] ").split(","))) if text else None
    except (TypeError, ValueError) as error:
        raise click.BadParameter("expected four numbers, such as 72,310.5,98,322.") from error
    if box and not (0 < box.width < 1e5 and 0 < box.height < 1e5):
        raise click.BadParameter("the box is empty.")
    return box


@click.command()
@click.argument("document")
@reviewer_option
@edit_options
@click.option("--page", type=click.IntRange(1), help="The PDF page, from 1.")
@click.option(
    "--box", "bbox", callback=_box, metavar="X0,Y0,X1,Y1", help="Where on the page, if its digits do not tell."
)
@click.option("--context", help="Its caption or sentence; needed where there are no pages.")
@click.option("--section", help="The heading above it.")
@click.option("--given", type=values_of(Given), help="How the document gives it. Default: printed.")
@click.option("--secondary", is_flag=True, help="It is from a write-up, which --context names.")
@click.option("--family", metavar="ID", help="Of an evaluation that --accept-names adds.")
@click.option("--reason", callback=not_blank, help="Why, for the record.")
@dry_run_option
@json_option
@pass_workspace
def add(workspace: Workspace, dry_run: bool, as_json: bool, **fields: Any) -> None:
    """Record a value that the reader missed, which verifies it. Needs --value, --model and --evaluation."""
    if missing := [name for name in ("value", "model", "evaluation") if not fields[name]]:
        raise click.UsageError(f"Missing option '--{missing[0]}'.")
    source = Source(**given({name: fields.pop(name) for name in Source.model_fields}))
    edits = Edits(**given({name: fields.pop(name, None) for name in Edits.model_fields}))
    receipt = add_typed(workspace, source, Request(action=Action.ADD, ids=(), edits=edits, **fields), dry_run=dry_run)
    report(receipt, account(receipt, dry_run=dry_run), as_json)
