"""One HTTP request with its redirects, and the response."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from email.message import Message
from importlib.metadata import version

import httpcore
import httpx
import socksio

from extract.fetch.address_guard import AddressGuard
from extract.fetch.bodies import check_size, unpacked, within
from extract.fetch.environment import proxy_for, trusted_certificates
from extract.fetch.failures import FetchError, RedirectError, RefusedError, TransientError, retry_after
from extract.fetch.urls import parse

PRODUCT = "cardledger"
USER_AGENT = f"{PRODUCT}/{version('cardledger')} (archives AI system cards to check their results)"
_HEADERS = {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"}

Admit = Callable[[httpx.URL, float], tuple[AddressGuard, dict[str, str]]]
"""Called before each hop, with the seconds that the redirect to it asks for. Waits until it may be requested, and
returns its guard and conditional headers."""


@dataclass(frozen=True)
class Response:
    url: httpx.URL
    status: int
    headers: httpx.Headers
    raw: Iterator[bytes]

    @property
    def has_content(self) -> bool:
        """Whether the body is what was asked for. 203 is a 200 that came by way of a cache or a proxy."""
        return self.status in (httpx.codes.OK, httpx.codes.NON_AUTHORITATIVE_INFORMATION)

    @property
    def media_type(self) -> str:
        stated: str = self.headers.get("Content-Type", "")
        return stated.partition(";")[0].strip().lower()

    @property
    def charset(self) -> str | None:
        header = Message()
        header["Content-Type"] = self.headers.get("Content-Type", "")
        return header.get_content_charset()

    @property
    def retry_after(self) -> float:
        return retry_after(self.headers.get("Retry-After", ""))

    @property
    def states_its_end(self) -> bool:
        """Whether the headers say where the body ends. If not, a dropped connection looks like its end."""
        return "Content-Length" in self.headers or "Transfer-Encoding" in self.headers

    def check_stated_size(self, megabytes: float) -> None:
        if (stated := self.headers.get("Content-Length", "")).isdecimal():
            check_size(int(stated), megabytes)

    def body(self, megabytes: float) -> Iterator[bytes]:
        """The decoded body, limited in size both before and after decompression."""
        chunks = within(megabytes, self.raw)
        for encoding in reversed(self.headers.get_list("Content-Encoding", split_commas=True)[:2]):
            chunks = within(megabytes, unpacked(chunks, encoding.lower()))
        return chunks


@contextmanager
def exchange(url: httpx.URL, admit: Admit, redirects: int) -> Iterator[Response]:
    """Request an address and yield the response at which its redirects end."""
    transport = _GuardedTransport(admit)
    try:
        with httpx.Client(transport=transport, headers=_HEADERS, max_redirects=redirects, trust_env=False) as client:
            try:
                client.get(url, follow_redirects=True)
            except httpx.TooManyRedirects as error:
                raise RedirectError(f"more than {redirects} redirects") from error
            except (httpx.RemoteProtocolError, httpx.InvalidURL, ValueError) as error:
                raise RefusedError(f"not a valid address in its redirect: {error}") from error
            assert transport.response
            yield transport.response
    except (httpcore.ProxyError, socksio.ProtocolError) as error:
        raise TransientError(f"the proxy did not connect: {error}") from error
    except (httpcore.NetworkError, httpcore.RemoteProtocolError) as error:
        raise TransientError(f"could not be fetched: {error}") from error
    except httpcore.LocalProtocolError as error:
        raise FetchError(f"could not be fetched: {error}") from error


class _GuardedTransport(httpx.BaseTransport):
    """Sends each hop through its guard, on a new connection: one opened for a trusted address must serve no other."""

    response: Response | None = None

    def __init__(self, admit: Admit) -> None:
        self._admit, self._connection = admit, ExitStack()

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        self.close()
        url = parse(str(request.url))
        guard, conditions = self._admit(url, self.response.retry_after if self.response else 0)
        target = httpcore.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path)
        headers = [*request.headers.raw, *httpx.Headers(conditions, encoding="latin-1").raw]
        pool = self._connection.enter_context(_pool(url, guard))
        sent = self._connection.enter_context(pool.stream("GET", target, headers=headers))
        self.response = Response(url, sent.status, httpx.Headers(sent.headers, encoding="latin-1"), _chunks(sent))
        # httpx is shown only where to go next: it would keep cookies, and read a redirect's body without limit.
        return httpx.Response(
            sent.status, headers=[each for each in sent.headers if each[0].lower() == b"location"][:1]
        )

    def close(self) -> None:
        self._connection.close()


def _chunks(response: httpcore.Response) -> Iterator[bytes]:
    try:
        yield from response.iter_stream()
    except (httpcore.NetworkError, httpcore.RemoteProtocolError) as error:
        raise TransientError("cut off: the connection closed before the body was complete") from error


def _pool(url: httpx.URL, guard: AddressGuard) -> httpcore.ConnectionPool:
    certificates = trusted_certificates() if url.scheme == "https" else None
    if not (proxy := proxy_for(url)):
        return httpcore.ConnectionPool(ssl_context=certificates, network_backend=guard)
    # The proxy makes the connection, so the name is all that we can judge; and only it may know the name.
    with suppress(TransientError):
        guard.network.ip_addresses(url.raw_host.decode(), private=guard.private)
    its_own = trusted_certificates() if proxy.url.scheme == "https" else None
    through = httpcore.Proxy(str(proxy.url), auth=proxy.raw_auth, ssl_context=its_own)
    return httpcore.ConnectionPool(
        ssl_context=certificates, proxy=through, network_backend=replace(guard, private=True)
    )
