"""A Prefect server for one command: the configured one, or else a temporary one that is ours to stop."""

import logging
import os
import socket
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from prefect.client.orchestration import get_client
from prefect.events.worker import EventsWorker
from prefect.logging.handlers import APILogWorker
from prefect.settings import PREFECT_API_URL, temporary_settings

from extract.domain.errors import CardledgerError
from extract.flows.children import command_for

START_SECONDS = 180

logger = logging.getLogger(__name__)


@contextmanager
def prefect_server() -> Iterator[None]:
    """Flows that are called inside report to it."""
    with ExitStack() as stack:
        if url := PREFECT_API_URL.value():
            _check_answers(url)
        else:
            logger.info("Starting a temporary Prefect server. With PREFECT_API_URL set, a running one is used.")
            stack.enter_context(temporary_settings({PREFECT_API_URL: stack.enter_context(temporary_server())}))
        try:
            yield
        finally:  # Prefect sends these from threads of its own, which would otherwise find the server gone
            APILogWorker.drain_all(timeout=10)
            EventsWorker.drain_all(timeout=10)


@contextmanager
def temporary_server() -> Iterator[str]:
    """Yields its API's address. Prefect's own would print on our terminal, and survive us if we were killed."""
    with TemporaryDirectory(prefix="cardledger-prefect-") as home:
        # We open the socket, so no other program can take the port, and a request simply waits for the server.
        with socket.create_server(("127.0.0.1", 0)) as listener:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}/api"
            child = _start(listener, Path(home))
        try:
            _await_start(url, Path(home) / "server.log")
            yield url
        finally:
            child.kill()
            child.wait()


def _start(listener: socket.socket, home: Path) -> subprocess.Popen[bytes]:
    settings = {
        "PREFECT_HOME": str(home),
        "PREFECT_SERVER_DATABASE_CONNECTION_URL": f"sqlite+aiosqlite:///{home / 'prefect.db'}",
        "PREFECT_API_BLOCKS_REGISTER_ON_START": "false",
        "PREFECT_UI_ENABLED": "false",
        "PREFECT__SERVER_EPHEMERAL": "1",
        "PREFECT__SERVER_FINAL": "1",
    }
    # None of the user's own Prefect settings: they may name a database that is not ours to migrate.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PREFECT_")}
    command = command_for("extract.flows.server_process", listener.fileno())
    with (home / "server.log").open("wb") as log:
        return subprocess.Popen(
            command,
            cwd=home,
            env=inherited | settings,
            pass_fds=[listener.fileno()],
            stdout=log,
            stderr=log,
            start_new_session=True,  # Ctrl-C is for us alone: the interrupted flow still has to report to it
        )


def _await_start(url: str, log: Path) -> None:
    try:
        httpx.get(f"{url}/health", timeout=START_SECONDS, trust_env=False).raise_for_status()
    except httpx.HTTPError as error:
        cause = log.read_text(errors="replace").strip().rpartition("\n")[2] or error
        raise CardledgerError(f"The temporary Prefect server did not start: {cause}") from error


def _check_answers(url: str) -> None:
    with get_client(sync_client=True) as client:
        if error := client.api_healthcheck():
            raise CardledgerError(
                f"The Prefect server at {url} does not answer ({error}). Start it, or unset PREFECT_API_URL."
            )
