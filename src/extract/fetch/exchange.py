"""One request and its answer."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import version
from urllib.request import getproxies, proxy_bypass

import httpcore
import httpx

from extract.fetch.bodies import check_size, inflated, within
from extract.fetch.failures import FetchError, TransientError
from extract.fetch.network import AddressGuard

PRODUCT = "cardledger"
USER_AGENT = f"{PRODUCT}/{version('cardledger')} (archives AI system cards to check their results)"

_ssl_context = cache(httpx.create_ssl_context)


@dataclass(frozen=True)
class Response:
    url: httpx.URL
    status: int
    headers: httpx.Headers
    raw: Iterator[bytes]

    @property
    def states_its_end(self) -> bool:
        """If not, a dropped connection looks like the end of the body."""
        return "Content-Length" in self.headers or "Transfer-Encoding" in self.headers

    def check_stated_size(self, megabytes: float) -> None:
        if (stated := self.headers.get("Content-Length", "")).isdecimal():
            check_size(int(stated), megabytes)

    def body(self, megabytes: float) -> Iterator[bytes]:
        """The limit holds both before and after decompression."""
        encoding = self.headers.get("Content-Encoding", "").lower()
        if encoding in ("gzip", "x-gzip", "deflate"):
            return within(megabytes, inflated(within(megabytes, self.raw)))
        if encoding in ("", "identity"):
            return within(megabytes, self.raw)
        raise FetchError(f"the body is encoded as {encoding}, which was not asked for")


@contextmanager
def exchange(url: httpx.URL, headers: Mapping[str, str], guard: AddressGuard) -> Iterator[Response]:
    """On a connection of its own: one that was opened for a trusted address must not serve another."""
    target = httpcore.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path)
    try:
        with _pool(url, guard) as pool, pool.stream("GET", target, headers=_headers(url, headers)) as response:
            received = httpx.Headers(response.headers, encoding="latin-1")
            yield Response(url, response.status, received, _chunks(response))
    except (httpcore.NetworkError, httpcore.RemoteProtocolError) as error:
        raise TransientError(f"could not be fetched: {error}") from error
    except (httpcore.LocalProtocolError, httpcore.ProxyError) as error:
        raise FetchError(f"could not be fetched: {error}") from error


def _headers(url: httpx.URL, extra: Mapping[str, str]) -> list[tuple[bytes, bytes]]:
    headers = {"Host": url.netloc.decode(), "User-Agent": USER_AGENT, "Accept": "*/*", "Accept-Encoding": "gzip"}
    if url.userinfo:
        headers["Authorization"] = "Basic " + b64encode(f"{url.username}:{url.password}".encode()).decode()
    return [(name.encode(), value.encode("latin-1", "replace")) for name, value in {**headers, **extra}.items()]


def _chunks(response: httpcore.Response) -> Iterator[bytes]:
    try:
        yield from response.iter_stream()
    except (httpcore.NetworkError, httpcore.RemoteProtocolError) as error:
        raise TransientError("cut off: the connection closed before the body was complete") from error


def _pool(url: httpx.URL, guard: AddressGuard) -> httpcore.ConnectionPool:
    if proxy := _proxy_for(url):
        # The proxy makes the connection, so the name is all that we can judge; and only it may know the name.
        with suppress(TransientError):
            guard.network.numbers_of(url.raw_host.decode(), private=guard.private)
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
