"""The address guard: connections that reach only allowed IP addresses, and end on time."""

import socket
import ssl
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

import httpcore

from extract.domain.settings import Limits
from extract.fetch.failures import FetchError, RefusedError, TransientError

_NAT64 = ip_network("64:ff9b::/96")


def _look_up(host: str) -> list[str]:
    return list(dict.fromkeys(str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)))


@dataclass(frozen=True)
class Network:
    resolve: Callable[[str], Sequence[str]] = _look_up
    backend: httpcore.NetworkBackend = field(default_factory=httpcore.SyncBackend)

    def ip_addresses(self, host: str, *, private: bool) -> Sequence[str]:
        """The host's IP addresses. Unless it may be private, every one of them must be public."""
        try:
            ips = self.resolve(host)
        except (OSError, UnicodeError) as error:
            raise TransientError(f"the host {host} could not be found") from error
        if not private and not all(map(is_public, ips)):
            raise RefusedError(f"refused: {host} is a private or local address, and sources/ does not allow it")
        return ips


def is_public(ip: str) -> bool:
    address = ip_address(ip)
    if isinstance(address, IPv6Address):
        if address.is_site_local:
            return False
        translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        address = address.ipv4_mapped or address.sixtofour or translated or address
    return address.is_global and not (address.is_multicast or address.is_reserved)


class Clock:
    """The time left for one transfer, over all its redirects."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._deadline = time.monotonic() + limits.fetch_seconds

    def check(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise FetchError(f"still not complete after {self._limits.fetch_seconds:g} s")
        return left

    @contextmanager
    def step(self) -> Iterator[float]:
        """Yield the timeout for one call on a socket, and turn running out of it into a `FetchError`."""
        try:
            yield min(self.check(), self._limits.stall_seconds)
        except httpcore.TimeoutException as error:
            self.check()
            raise TransientError(f"stalled: the server sent nothing for {self._limits.stall_seconds:g} s") from error

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """Leave the block's time uncounted, as when waiting for our turn at a host."""
        started = time.monotonic()
        yield
        self._deadline += time.monotonic() - started


@dataclass
class AddressGuard(httpcore.NetworkBackend):
    """Connects only to the IP addresses that it checked, so that a name cannot resolve differently in between."""

    network: Network
    clock: Clock
    private: bool

    def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,
        local_address: str | None = None,
        socket_options: Iterable[Any] | None = None,
    ) -> httpcore.NetworkStream:
        failure: Exception | None = None
        for ip in self.network.ip_addresses(host, private=self.private):
            try:
                with self.clock.step() as seconds:
                    return _Timed(self.network.backend.connect_tcp(ip, port, seconds), self.clock)
            except (httpcore.ConnectError, TransientError) as error:
                failure = error
        raise TransientError(f"could not connect to {host}: {failure}")


@dataclass
class _Timed(httpcore.NetworkStream):
    """A socket stream under the clock. It lies below HTTP, so that slow headers time out as a slow body does."""

    stream: httpcore.NetworkStream
    clock: Clock

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        with self.clock.step() as seconds:
            return self.stream.read(max_bytes, seconds)

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        with self.clock.step() as seconds:
            self.stream.write(buffer, seconds)

    def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> httpcore.NetworkStream:
        with self.clock.step() as seconds:
            return _Timed(self.stream.start_tls(ssl_context, server_hostname, seconds), self.clock)

    def close(self) -> None:
        self.stream.close()

    def get_extra_info(self, info: str) -> Any:
        return self.stream.get_extra_info(info)
