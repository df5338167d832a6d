"""Where the app listens, and for whom."""

import socket
from dataclasses import dataclass
from ipaddress import ip_address

import uvicorn

from extract.domain.errors import WorkspaceError
from extract.store.workspace import Workspace
from extract.web.app import create_app


@dataclass(frozen=True)
class Listening:
    """The port is taken already, so the address may be announced before `run`."""

    server: uvicorn.Server
    listener: socket.socket
    url: str

    def run(self) -> None:
        """Until a signal, or `stop` from another thread."""
        with self.listener:
            self.server.run([self.listener])

    def stop(self) -> None:
        self.server.should_exit = True


def listen(
    workspace: Workspace, host: str = "127.0.0.1", port: int = 0, *, names: tuple[str, ...] = (), sign_in: bool = False
) -> Listening:
    """A name other than loopback's means that a proxy lets others in, so it too demands sign-in."""
    sign_in = sign_in or bool(names) or not _is_loopback(host)
    if sign_in and not workspace.tokens.reviewers():
        raise WorkspaceError(
            "Beyond loopback the app needs sign-in, and no reviewer has a token. Run `cardledger token NAME`."
        )
    workspace.catalogue()  # a fault in sources/ or the database is better told here than in a page
    in_url = f"[{host}]" if ":" in host else host
    app = create_app(workspace, sign_in=sign_in, hosts=(in_url, *names))
    listener = _bound(host, port)
    config = uvicorn.Config(app, log_level="warning", server_header=False, ws="none", timeout_graceful_shutdown=5)
    return Listening(uvicorn.Server(config), listener, f"http://{in_url}:{listener.getsockname()[1]}")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _bound(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise WorkspaceError(f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms for an acknowledgement
    return listener
