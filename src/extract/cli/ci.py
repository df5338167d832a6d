"""`ci`."""

from pathlib import Path

import click

from extract.ci.proposal import ingest_and_propose
from extract.cli.common import note, pass_workspace
from extract.cli.ingest import show_outcomes
from extract.runtime.run_summary import has_failed
from extract.store.own_files import refuse_as_output
from extract.store.workspace import Workspace


@click.group()
def ci() -> None:
    """The steps of the workflow that `init --ci github` writes. They commit and push."""


@ci.command()
@pass_workspace
def ingest(workspace: Workspace) -> None:
    """Make a whole run, and open or update a pull request with what changed."""
    show_outcomes(outcomes := ingest_and_propose(workspace))
    if has_failed(outcomes):
        raise click.exceptions.Exit(1)


@ci.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@pass_workspace
def publish(workspace: Workspace, folder: Path) -> None:
    """Check the site's branch out in DIR, add a release, and push it."""
    from extract.ci.site_branch import publish_on_branch  # loads the PDF readers

    refuse_as_output(folder)
    plan = publish_on_branch(workspace, folder)
    note(
        f"Published release {plan.release.number}: {plan.release.summary}."
        if plan.is_needed
        else "Nothing has changed."
    )
