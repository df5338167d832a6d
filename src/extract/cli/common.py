"""What the commands share: the workspace, and ways of printing."""

import json
import logging
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import click

from extract.cli.terminal import plain
from extract.domain.errors import UnknownFilterError
from extract.domain.record import Record
from extract.store.workspace import Workspace

Command = Callable[..., None]
Decorator = Callable[[Command], Command]

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def pass_workspace(command: Command) -> Command:
    @wraps(command)
    def with_workspace(**options: Any) -> None:
        show_progress()
        try:
            command(Workspace(click.get_current_context().obj), **options)
        except UnknownFilterError as error:  # a wrong call, and not failed work
            raise click.BadParameter(plain(str(error)), param_hint=f"--{error.name}") from error

    return with_workspace


def options(*decorators: Decorator) -> Decorator:
    """Several options as one, for commands that share them."""

    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def values_of(enumeration: Iterable[str]) -> click.Choice[str]:
    return click.Choice([str(member) for member in enumeration])


def given(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields without the options that were left out."""
    return {name: value for name, value in fields.items() if value not in (None, ())}


def say(line: str = "", **style: Any) -> None:
    click.secho(plain(line), **style)


def note(line: str) -> None:
    """Print a remark on stderr, so that it never mixes with data."""
    click.echo(plain(line), err=True)


def print_json(records: Iterable[Record], **extra: str) -> None:
    for record in records:
        click.echo(json.dumps(extra | record.model_dump(mode="json")))


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


def show_progress() -> None:
    logger = logging.getLogger("extract")
    logger.setLevel(logging.INFO)
    logger.handlers, logger.propagate = [_Notes()], False
