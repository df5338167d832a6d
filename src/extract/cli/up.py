"""`up`."""

import signal
from contextlib import suppress

import click

from extract.cli.common import note, pass_workspace, say
from extract.cli.review import listening_options, run_app
from extract.fetch.environment import check_certificates
from extract.store.workspace import Workspace


@click.command()
@listening_options
@click.option("--cron", default="0 6 * * *", show_default=True, metavar="EXPR", help="When to ingest, in UTC.")
@click.option("--prefect-port", type=click.IntRange(0, 65535), default=0, help="Of Prefect's UI. Default: any free.")
@pass_workspace
def up(
    workspace: Workspace, port: int, host: str, names: tuple[str, ...], sign_in: bool, cron: str, prefect_port: int
) -> None:
    """Ingest on a schedule, and serve the review app.

    It starts a Prefect server on loopback, unless PREFECT_API_URL names one.
    """
    check_certificates()
    from extract.runtime.prefect_server import prefect_server, ui_of
    from extract.runtime.schedule import is_cron, scheduled  # loads Prefect
    from extract.web.server import listen

    if not is_cron(cron):
        raise click.BadParameter('expected a cron expression such as "0 6 * * *".', param_hint="--cron")
    workspace.settings()  # a fault is better told now than at the first run
    listening = listen(workspace, host, port, names=names, sign_in=sign_in)
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        prefect_server(prefect_port) as api_url,
        scheduled(workspace, cron, api_url, on_end=listening.stop),
    ):
        say(f'Ingesting at "{cron}" (UTC). Prefect shows the runs at {ui_of(api_url)}')
        run_app(listening)
        note("Stopping.")
