"""`review`, `token` and `dismiss`."""

import gc
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from extract.cli.common import note, options, pass_workspace, say
from extract.cli.decisions import not_blank, reviewer_option
from extract.cli.ingest import short
from extract.review import edition_notes, notes
from extract.store.workspace import Workspace

if TYPE_CHECKING:
    from extract.web.server import Listening

port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8421, show_default=True, help="0 takes any free port."
)
listening_options = options(
    port_option,
    click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on."),
    click.option("--allow-host", "names", multiple=True, metavar="NAME", help="A name under which reviewers reach it."),
    click.option("--sign-in", is_flag=True, help="Demand tokens on loopback too."),
)


@click.command()
@listening_options
@pass_workspace
def review(workspace: Workspace, port: int, host: str, names: tuple[str, ...], sign_in: bool) -> None:
    """Serve the review app. Beyond loopback it demands sign-in."""
    serve(workspace, port, host, names, sign_in=sign_in)


def serve(
    workspace: Workspace, port: int, host: str = "127.0.0.1", names: tuple[str, ...] = (), *, sign_in: bool = False
) -> None:
    from extract.web.server import listen  # loads FastAPI and PyMuPDF

    run_app(listen(workspace, host, port, names=names, sign_in=sign_in))


def run_app(listening: "Listening") -> None:
    gc.freeze()  # or the collector now and then walks all that was imported while a reviewer waits
    say(f"Review at {listening.url} (Ctrl-C stops it).", bold=True)
    with suppress(KeyboardInterrupt):
        listening.run()


@click.command()
@click.argument("name", required=False, callback=not_blank)
@click.option("--revoke", is_flag=True, help="Take the reviewer's token away.")
@pass_workspace
def token(workspace: Workspace, name: str | None, revoke: bool) -> None:
    """Issue a reviewer's token for the app, or list who has one."""
    if not name:
        if revoke:
            raise click.UsageError("Name the reviewer whose token is to be revoked.")
        for reviewer in workspace.tokens.reviewers():
            say(reviewer)
    elif revoke:
        workspace.tokens.revoke(name.strip())
        note(f"{name} can no longer sign in.")
    else:
        say(workspace.tokens.issue(name.strip()))
        note(f"Give this to {name}. It is not shown again, and any earlier token of theirs is void.")


@click.command()
@click.argument("address")
@reviewer_option
@click.option("--reason", help="Why, for the record.")
@click.option("--for-good", is_flag=True, help="A discovered address is no card: never fetch it again.")
@pass_workspace
def dismiss(workspace: Workspace, address: str, reviewer: str, reason: str | None, for_good: bool) -> None:
    """Take a failed address off the list of failures, or a discovered one out of the workspace."""
    with workspace.open() as store:
        listed = (each.address for each in store.reports.failures() if short(each.address) == address)
        (edition_notes.dismiss_for_good if for_good else notes.dismiss)(store, next(listed, address), reviewer, reason)
    say("Dismissed for good." if for_good else "Dismissed. It will show again if it fails anew.")
