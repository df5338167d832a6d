"""`init` and `demo`."""

import shlex
import sys
import tempfile
from pathlib import Path

import click

from extract.cli.common import note, say, show_progress
from extract.cli.ingesting import report, run_flow
from extract.cli.queueing import show_queue
from extract.domain.edition import Overrides
from extract.domain.limits import Limits
from extract.domain.selection import Selection
from extract.review.queue import queue_of
from extract.store.workspace import Workspace

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("folder", type=_FOLDER, metavar="DIR")
def init(folder: Path) -> None:
    """Make a workspace, with the shipped catalogue."""
    workspace = Workspace.create(folder)
    say(f"Made a workspace in {workspace.root}. Next:")
    say(f"  {_command_in(folder)} ingest FILE")


@click.command()
@click.argument("folder", type=_FOLDER, required=False, metavar="[DIR]")
def demo(folder: Path | None) -> None:
    """Ingest invented sample cards, offline, and show their queue.

    The scratch workspace is made in DIR, by default a temporary folder, and is left there to try things in.
    """
    from extract.demo import demo_workspace  # loads PyMuPDF

    show_progress()
    workspace, cards = demo_workspace(folder or Path(tempfile.mkdtemp(prefix="cardledger-demo-")))
    note("The sample cards are invented: their developer, models and numbers do not exist.")
    report(run_flow(workspace, [str(cards)], Overrides(), Limits()))
    say()
    show_queue(workspace, queue_of(workspace.curated(), Selection()))
    _suggest_steps(workspace, cards)


def _suggest_steps(workspace: Workspace, cards: Path) -> None:
    with workspace.open() as store:
        rows = store.rows(Selection(flagged=False))
    table = next((row.table for row in rows if row.table), "ID")
    say()
    say(f"The cards are in {cards}. Compare a table with its page, and then:", bold=True)
    for step in (f"approve {table} --reviewer YOUR-NAME", "export --format csv", "status"):
        say(f"  {_command_in(workspace.root)} {step}")


def _command_in(workspace: Path) -> str:
    """As the user called us, since `make demo` leaves the command off their PATH."""
    program = sys.argv[0] if Path(sys.argv[0]).name == "cardledger" else "cardledger"
    return shlex.join([program, "--workspace", str(workspace)])
