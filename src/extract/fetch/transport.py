"""One HTTP request with its redirects, and the response."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import version
from urllib.request import getproxies, proxy_bypass

import httpcore
import httpx

from extract.fetch.address_guard import AddressGuard
from extract.fetch.bodies import check_size, inflated, within
from extract.fetch.failures import FetchError, RedirectError, RefusedError, TransientError
from extract.fetch.urls import parse

PRODUCT = "cardledger"
USER_AGENT = f"{PRODUCT}/{version('cardledger')} (archives AI system cards to check their results)"
_HEADERS = {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"}

Admit = Callable[[httpx.URL], tuple[AddressGuard, dict[str, str]]]
"""Called before each hop: waits until it may be requested, and returns its guard and conditional headers."""

_ssl_context = cache(httpx.create_ssl_context)


@dataclass(frozen=True)
class Response:
    url: httpx.URL
    status: int
    headers: httpx.Headers
    raw: Iterator[bytes]

    @property
    def states_its_end(self) -> bool:
        """Whether the headers say where the body ends. If not, a dropped connection looks like its end."""
        return "Content-Length" in self.headers or "Transfer-Encoding" in self.headers

    def check_stated_size(self, megabytes: float) -> None:
        if (stated := self.headers.get("Content-Length", "")).isdecimal():
            check_size(int(stated), megabytes)

    def body(self, megabytes: float) -> Iterator[bytes]:
        """The decoded body, limited in size both before and after decompression."""
        encoding = self.headers.get("Content-Encoding", "").lower()
        if encoding in ("gzip", "x-gzip", "deflate"):
            return within(megabytes, inflated(within(megabytes, self.raw)))
        if encoding in ("", "identity"):
            return within(megabytes, self.raw)
        raise FetchError(f"the body is encoded as {encoding}, which was not asked for")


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
            yield transport.response
    except (httpcore.NetworkError, httpcore.RemoteProtocolError) as error:
        raise TransientError(f"could not be fetched: {error}") from error
    except (httpcore.LocalProtocolError, httpcore.ProxyError) as error:
        raise FetchError(f"could not be fetched: {error}") from error


class _GuardedTransport(httpx.BaseTransport):
    """Sends each hop through its guard, on a new connection: one opened for a trusted address must serve no other."""

    response: Response

    def __init__(self, admit: Admit) -> None:
        self._admit, self._connection = admit, ExitStack()

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        self.close()
        url = parse(str(request.url))
        guard, conditions = self._admit(url)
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
    if proxy := _proxy_for(url):
        # The proxy makes the connection, so the name is all that we can judge; and only it may know the name.
        with suppress(TransientError):
            guard.network.ip_addresses(url.raw_host.decode(), private=guard.private)
        guard = replace(guard, private=True)
    secure = proxy or url.scheme == "https"
    return httpcore.ConnectionPool(ssl_context=_ssl_context() if secure else None, proxy=proxy, network_backend=guard)


def _proxy_for(url: httpx.URL) -> httpcore.Proxy | None:
    proxies = getproxies()
    address = proxies.get(url.scheme) or proxies.get("all")
    if not address or proxy_bypass(url.netloc.decode()):
        return None
    try:
        proxy = httpx.Proxy(address if "://" in address else f"http://{address}")
    except (httpx.InvalidURL, ValueError):
        proxy = None
    if not proxy or proxy.url.scheme not in ("http", "https"):
        raise FetchError("the proxy named in the environment is not an http or https address")
    return httpcore.Proxy(str(proxy.url), auth=proxy.raw_auth)
