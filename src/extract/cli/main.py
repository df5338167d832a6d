"""The `cardledger` command. Each verb's module is loaded only when it is run, so that `read` starts at once."""

import atexit
import errno
import gc
import os
import sys
from pathlib import Path
from pkgutil import resolve_name

import click

from extract.cli.terminal import plain
from extract.domain.errors import CardledgerError

COMMANDS = {
    "demo": "extract.cli.init:demo",
    "read": "extract.cli.read:read",
    "tables": "extract.cli.read:tables",
    "init": "extract.cli.init:init",
    "ingest": "extract.cli.ingest:ingest",
    "up": "extract.cli.up:up",
    "ci": "extract.cli.ci:ci",
    "status": "extract.cli.status:status",
    "dismiss": "extract.cli.review:dismiss",
    "review": "extract.cli.review:review",
    "token": "extract.cli.review:token",
    "queue": "extract.cli.queue:queue",
    "approve": "extract.cli.decisions:approve",
    "reject": "extract.cli.decisions:reject",
    "dispute": "extract.cli.decisions:dispute",
    "correct": "extract.cli.decisions:correct",
    "undo": "extract.cli.decisions:undo",
    "add": "extract.cli.add:add",
    "import": "extract.cli.worksheets.dataset_import:import_",
    "worksheet": "extract.cli.worksheets:worksheet",
    "history": "extract.cli.history:history",
    "diff": "extract.cli.editions:diff",
    "file-under": "extract.cli.editions:file_under",
    "reorder": "extract.cli.editions:reorder",
    "remove": "extract.cli.editions:remove",
    "suggest": "extract.cli.merge:suggest",
    "merge": "extract.cli.merge:merge",
    "export": "extract.cli.export:export",
    "sql": "extract.cli.sql:sql",
    "publish": "extract.cli.publish:publish",
    "model": "extract.cli.answers:model",
    "analyse": "extract.cli.analyse:analyse",
    "check": "extract.cli.integrity:check",
    "backup": "extract.cli.integrity:backup",
    "restore": "extract.cli.integrity:restore",
}
_ADVICE = {
    errno.ENOSPC: "The disk is full. Nothing that was recorded is lost: make room, and run the command again.",
    errno.EROFS: "Nothing can be written there.",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return resolve_name(COMMANDS[cmd_name]) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except CardledgerError as error:
            raise click.ClickException(plain(str(error))) from error
        except BrokenPipeError:
            raise  # click ends quietly when `head` has seen enough
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            raise click.ClickException(plain(f"{cause}. {_ADVICE.get(error.errno or 0, '')}".strip())) from error


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.option(
    "--workspace",
    type=click.Path(file_okay=False, path_type=Path),
    default=os.curdir,
    envvar="CARDLEDGER_WORKSPACE",
    metavar="DIR",
    help="The workspace to use. Default: $CARDLEDGER_WORKSPACE, or the current folder.",
)
@click.version_option(package_name="cardledger")
@click.pass_context
def cli(ctx: click.Context, workspace: Path) -> None:
    """Turn the results in AI developers' system cards into a verified dataset."""
    ctx.obj = workspace


def main() -> None:
    """Exit 0: done; 1: some or all of the work failed; 2: wrong call."""
    # Documents are full of characters that a legacy locale lacks, and JSON lines are UTF-8 everywhere.
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    # Searching for cycles at the usual rate, and again on leaving, is a third of the cost of loading our libraries.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    cli(prog_name="cardledger")
