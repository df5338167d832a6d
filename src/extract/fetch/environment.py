"""The proxies and certificates that the environment names."""

import os
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from ipaddress import ip_address, ip_network
from urllib.request import getproxies, proxy_bypass_environment  # type: ignore[attr-defined]

import httpx

from extract.domain.errors import CardledgerError
from extract.fetch.failures import RefusedError

_OWN_NO_PROXY = "CARDLEDGER_NO_PROXY"
"""Holds the user's NO_PROXY, for child processes too, while `libraries_unproxied` has replaced it."""
_SOCKS_PORT = 1080


def proxy_for(url: httpx.URL) -> httpx.Proxy | None:
    proxies = getproxies()
    address = proxies.get(url.scheme) or proxies.get("all")
    if not address or is_exempt(url):
        return None
    try:
        named = httpx.URL(address.replace("socks://", "socks5://") if "://" in address else f"http://{address}")
        is_socks = named.scheme.startswith("socks")
        return httpx.Proxy(named.copy_with(port=named.port or _SOCKS_PORT) if is_socks else named)
    except (httpx.InvalidURL, ValueError) as error:
        raise RefusedError("the proxy named in the environment is not an http, https or socks5 address") from error


def is_exempt(url: httpx.URL) -> bool:
    """Whether NO_PROXY lists the host: by name, by number, or in a range such as 10.0.0.0/8."""
    listed = _no_proxy().replace(",", " ").split()
    names = {"no": ",".join(each.removeprefix("*.") for each in listed)}
    return (
        "*" in listed
        or bool(proxy_bypass_environment(url.netloc.decode(), names))
        or any(is_in_range(url.host, each) for each in listed)
    )


def is_in_range(host: str, network: str) -> bool:
    with suppress(ValueError):
        return ip_address(host) in ip_network(network.replace("[", "").replace("]", ""), strict=False)
    return False


@contextmanager
def libraries_unproxied() -> Iterator[None]:
    """Within the block and its child processes, only `proxy_for` knows of a proxy.

    Listing just one host in NO_PROXY would not do: httpx fails on a range or a proxy there that it cannot parse.
    """
    changes = {_OWN_NO_PROXY: _no_proxy(), "no_proxy": "*"} if getproxies() else {}
    before = {name: os.environ[name] for name in changes if name in os.environ}
    os.environ.update(changes)
    try:
        yield
    finally:
        for name in changes:
            os.environ.pop(name, None)
        os.environ.update(before)


def check_certificates() -> None:
    """Raise `CardledgerError` if SSL_CERT_FILE is of no use. Call it before importing Prefect, which would crash."""
    if os.environ.get("SSL_CERT_FILE"):
        try:
            trusted_certificates()
        except RefusedError as error:
            raise CardledgerError(f"{error}. Mend or unset it.") from error


def trusted_certificates() -> ssl.SSLContext:
    return _certificates(os.environ.get("SSL_CERT_FILE"))


@cache
def _certificates(file: str | None) -> ssl.SSLContext:
    try:
        return httpx.create_ssl_context()
    except OSError as error:
        cause = "holds no certificates" if isinstance(error, ssl.SSLError) else f"cannot be read: {error.strerror}"
        raise RefusedError(f"SSL_CERT_FILE names {file}, which {cause}") from error


def _no_proxy() -> str:
    return os.environ.get(_OWN_NO_PROXY, getproxies().get("no", ""))
