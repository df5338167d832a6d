"""A Prefect server for `up`: the configured one, or else a temporary one that is ours to stop."""

import logging
import os
import socket
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from prefect.settings import PREFECT_API_URL, PREFECT_UI_URL

from extract.domain.errors import CardledgerError
from extract.runtime.child_processes import command_for
from extract.runtime.prefect_client import reporting_to

START_SECONDS = 180

logger = logging.getLogger(__name__)


@contextmanager
def prefect_server(port: int = 0) -> Iterator[str]:
    """Yield the API address of a server that can schedule runs, to which flows in the block report."""
    with ExitStack() as stack:
        if not (url := PREFECT_API_URL.value()):
            logger.info("Starting a temporary Prefect server. With PREFECT_API_URL set, a running one is used.")
            url = stack.enter_context(temporary_server(scheduling=True, port=port))
        with reporting_to(url):
            yield url


def ui_of(api_url: str) -> str:
    return PREFECT_UI_URL.value() or api_url.removesuffix("/api")


@contextmanager
def temporary_server(*, scheduling: bool = False, port: int = 0) -> Iterator[str]:
    """Start a Prefect server and yield its API address. `scheduling` adds the scheduler and the UI.

    Prefect's own temporary server would print on our terminal, and outlive us if we were killed.
    """
    with TemporaryDirectory(prefix="cardledger-prefect-") as folder:
        # We open the socket, so no other program can take the port, and a request simply waits for the server.
        with _listener(port) as listener:
            home, origin = Path(folder), f"http://127.0.0.1:{listener.getsockname()[1]}"
            child = _start(listener, home, _settings(home, origin, scheduling))
        try:
            _await_start(f"{origin}/api", home / "server.log")
            yield f"{origin}/api"
        finally:
            child.kill()
            child.wait()


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise CardledgerError(f"Prefect cannot listen on port {port}: {error.strerror}.") from error


def _settings(home: Path, origin: str, scheduling: bool) -> dict[str, str]:
    full = {
        "PREFECT_UI_API_URL": f"{origin}/api",
        "PREFECT_UI_STATIC_DIRECTORY": str(home / "ui"),
        "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
    }
    bare = {"PREFECT_UI_ENABLED": "false", "PREFECT__SERVER_EPHEMERAL": "1"}
    return (full if scheduling else bare) | {
        "PREFECT_HOME": str(home),
        "PREFECT_SERVER_DATABASE_CONNECTION_URL": f"sqlite+aiosqlite:///{home / 'prefect.db'}",
        "PREFECT_API_BLOCKS_REGISTER_ON_START": "false",
        "PREFECT_SERVER_CORS_ALLOWED_ORIGINS": origin,  # by default, any page open in a browser may call it
        "PREFECT__SERVER_FINAL": "1",
    }


def _start(listener: socket.socket, home: Path, settings: dict[str, str]) -> subprocess.Popen[bytes]:
    # None of the user's own Prefect settings: they may name a database that is not ours to migrate.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PREFECT_")}
    command = command_for("extract.runtime.server_process", listener.fileno())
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
