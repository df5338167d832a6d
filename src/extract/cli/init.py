"""`init` and `demo`."""

import shlex
import sys
import tempfile
from pathlib import Path

import click

from extract.ci.workflow import write_workflow
from extract.cli.common import note, say, show_progress
from extract.cli.ingest import report
from extract.cli.queue import show_queue
from extract.cli.review import port_option, serve
from extract.domain.edition import Overrides
from extract.domain.selection import Selection
from extract.domain.settings import Limits
from extract.flows.launch import run_ingest
from extract.review.queue import queue_of
from extract.store.workspace import Workspace

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("folder", type=_FOLDER, required=False, metavar="DIR")
@click.option("--ci", type=click.Choice(["github"]), help="Also write a workflow that ingests and publishes there.")
@click.pass_obj
def init(current: Path, folder: Path | None, ci: str | None) -> None:
    """Make a workspace, with the shipped catalogue.

    With --ci, DIR may be a workspace already, and is by default the current one.
    """
    if not (folder or ci):
        raise click.MissingParameter(param_type="argument", param_hint="'DIR'")
    folder = folder or current
    if not (ci and (folder / "sources").exists()):
        say(f"Made a workspace in {Workspace.create(folder).root}. Next:")
        say(f"  {_command_in(folder)} ingest FILE")
    if ci:
        say(f"Wrote {write_workflow(Workspace(folder))}. Its first lines list the settings that it needs on GitHub.")
        say("Commit it, in a repository whose top folder is the workspace.")


@click.command()
@click.argument("folder", type=_FOLDER, required=False, metavar="[DIR]")
@port_option
@click.option("--serve/--no-serve", "serving", default=True, help="End in the review app, or print the queue and exit.")
def demo(folder: Path | None, port: int, serving: bool) -> None:
    """Ingest invented sample cards, offline, and serve the review app.

    The scratch workspace is made in DIR, by default a temporary folder, and is left there to try things in.
    """
    from extract.demo import demo_workspace  # loads PyMuPDF

    show_progress()
    workspace, cards = demo_workspace(folder or Path(tempfile.mkdtemp(prefix="cardledger-demo-")))
    note("The sample cards are invented: their developer, models and numbers do not exist.")
    report(run_ingest(workspace, [str(cards)], Overrides(), Limits()))
    say()
    if not serving:
        show_queue(workspace, queue_of(workspace.curated(), Selection()))
        say()
    say("What you approve is in the dataset at once. To see it, and to come back:")
    for step in ("export --format csv", "review"):
        say(f"  {_command_in(workspace.root)} {step}")
    if serving:
        serve(workspace, port)


def _command_in(workspace: Path) -> str:
    """The command for this workspace, spelt as the user called it: `make demo` leaves it off their PATH."""
    program = sys.argv[0] if Path(sys.argv[0]).name == "cardledger" else "cardledger"
    return shlex.join([program, "--workspace", str(workspace)])
