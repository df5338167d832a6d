"""Where Prefect reports the runs in a block: to a server, or nowhere."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import httpx
from prefect.client.orchestration import SyncPrefectClient, get_client
from prefect.context import SettingsContext, SyncClientContext, get_settings_context
from prefect.events.worker import EventsWorker
from prefect.logging.handlers import APILogWorker
from pydantic import SecretStr

from extract.domain.errors import CardledgerError
from extract.fetch.environment import is_exempt, is_in_range, libraries_unproxied


@contextmanager
def reporting_to(url: str) -> Iterator[None]:
    """Report to the server with this API address. Raises `CardledgerError` if it does not answer."""
    context = _own_settings()
    context.settings.api.url = url
    with context, libraries_unproxied() if _is_direct(httpx.URL(url)) else nullcontext():
        _check_answers(url)
        try:
            yield
        finally:  # Prefect sends these from threads of its own, which would otherwise find the server gone
            APILogWorker.drain_all(timeout=10)
            EventsWorker.drain_all(timeout=10)


@contextmanager
def unreported() -> Iterator[None]:
    """Run tasks with no server. Their states and retries are the client's work; a server would only take notes.

    Left to itself, Prefect would spend many seconds on starting one.
    """
    settings = (context := _own_settings()).settings
    settings.server.ephemeral.enabled = settings.logging.to_api.enabled = False
    settings.client.server_version_check_enabled = False
    settings.api.key = SecretStr("unused")  # with a key and no address, Prefect emits no events
    nowhere = httpx.MockTransport(lambda _: httpx.Response(httpx.codes.NOT_FOUND))
    options = {"transport": nowhere, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}
    with context, SyncClientContext.model_construct(client=SyncPrefectClient("http://nowhere", httpx_settings=options)):
        yield


def _own_settings() -> SettingsContext:
    """A copy of Prefect's settings to change. Its `temporary_settings` takes a tenth of a second to parse them anew."""
    current = get_settings_context()
    return SettingsContext(profile=current.profile, settings=current.settings.model_copy(deep=True))


def _is_direct(server: httpx.URL) -> bool:
    """Whether the server is reached without a proxy. One on this machine always is."""
    is_here = server.host == "localhost" or any(is_in_range(server.host, each) for each in ("127.0.0.0/8", "::1"))
    return is_here or is_exempt(server)


def _check_answers(url: str) -> None:
    try:
        client = get_client(sync_client=True)
    except (httpx.InvalidURL, ValueError) as error:  # httpx cannot parse the proxy settings
        raise CardledgerError(f"Cannot call the Prefect server at {url}: {error}.") from error
    with client:
        if failure := client.api_healthcheck():
            raise CardledgerError(
                f"The Prefect server at {url} does not answer ({failure}). Start it, or unset PREFECT_API_URL."
            )
