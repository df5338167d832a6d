"""`ingest`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from pydantic import ValidationError

from extract.catalogue.search import developer_id
from extract.cli.common import Decorator, given, json_option, note, options, pass_workspace, print_json, say
from extract.cli.terminal import aligned
from extract.domain.catalogue import Catalogue
from extract.domain.edition import Overrides
from extract.domain.progress import Outcome, Result
from extract.domain.settings import Limits
from extract.flows.launch import run_ingest
from extract.store.workspace import Workspace

_SHAPES = {
    "published": ("--date", "a date such as 2025, 2025-10 or 2025-10-15"),
    "document": ("--document", "an id such as anthropic/claude-haiku-4-5: developer, slash and name, in lower case"),
}


def _limit(flag: str, field: str, metavar: str, text: str) -> Decorator:
    default, above_zero = Limits.model_fields[field].default, click.FloatRange(0, min_open=True)
    return click.option(flag, field, type=above_zero, metavar=metavar, help=f"{text} Usually {default:g}.")


reading_limits = options(
    _limit("--timeout", "read_seconds", "SECONDS", "Give up reading a document after this much CPU time."),
    _limit("--max-memory", "read_megabytes", "MB", "Give up reading a document that takes more memory."),
)


@click.command()
@click.argument("targets", nargs=-1, metavar="[FILE|DIR|URL]...")
@click.option("--title", help="The document's title.")
@click.option("--developer", help="Who published it: an id or a name.")
@click.option("--date", "published", help="Its date: 2025, 2025-10 or 2025-10-15.")
@click.option("--model", "subjects", multiple=True, help="A model that it is about. May be repeated.")
@click.option("--document", metavar="ID", help="File it as an edition of this document.")
@_limit("--max-size", "megabytes", "MB", "Refuse a larger file.")
@reading_limits
@json_option
@pass_workspace
def ingest(workspace: Workspace, targets: tuple[str, ...], as_json: bool, **fields: Any) -> None:
    """Fetch, archive, read and stage documents.

    With no FILE, DIR or URL: search the indexes in sources/ for new cards, and check every known document.
    Options that describe a document are remembered.
    """
    workspace.require_writable()
    limits = limits_of(workspace, {name: fields.pop(name) for name in ("megabytes", "read_seconds", "read_megabytes")})
    if given(fields) and not targets:
        raise click.UsageError("Name the file or URL that these options describe.")
    outcomes = run_ingest(workspace, targets, _overrides(given(fields), workspace.catalogue()), limits)
    if not outcomes:
        note("Nothing to do: sources/ lists no documents or indexes. Name a file, folder or URL.")
    report(outcomes, as_json=as_json)


def report(outcomes: Sequence[Outcome], *, as_json: bool = False) -> None:
    """Print a line for each outcome, and exit with 1 if any is a failure."""
    if as_json:
        print_json(outcomes)
    else:
        show_outcomes(outcomes)
    if any(outcome.result.is_failure for outcome in outcomes):
        raise click.exceptions.Exit(1)


def show_outcomes(outcomes: Sequence[Outcome]) -> None:
    lines = aligned([(each.result, f"{short(each.address)}: {_said_of(each)}") for each in outcomes])
    for outcome, line in zip(outcomes, lines, strict=True):
        say(line, fg="red" if outcome.result.is_failure else None)


def short(address: str) -> str:
    return address.removeprefix(f"{Path.cwd()}{os.sep}")


def _said_of(outcome: Outcome) -> str:
    discovered = "discovered" if outcome.discovered and outcome.result != Result.UNCHANGED else None
    return ", ".join(filter(None, (outcome.document, discovered, outcome.message.removeprefix(f"{outcome.result}: "))))


def limits_of(workspace: Workspace, options: dict[str, Any]) -> Limits:
    return workspace.settings().limits.model_copy(update=given(options))


def _overrides(fields: dict[str, Any], catalogue: Catalogue) -> Overrides:
    if name := fields.get("developer"):
        fields["developer"] = developer_id(name, catalogue)
    try:
        return Overrides(**fields)
    except ValidationError as error:
        option, shape = _SHAPES[str(error.errors()[0]["loc"][0])]
        raise click.BadParameter(f"expected {shape}.", param_hint=option) from error
