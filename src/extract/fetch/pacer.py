"""Spacing out the requests to each host, over all threads."""

import threading
import time
from collections import defaultdict

import httpx

from extract.fetch.failures import FetchError


class Pacer:
    def __init__(self, longest_wait: float) -> None:
        self._longest_wait = longest_wait
        self._lock = threading.Lock()
        self._due: defaultdict[str, float] = defaultdict(float)
        """When the next request may start: by host, or by address where only that was told to wait."""
        self._put_off: set[str] = set()

    def take_turn(self, url: httpx.URL, gap: float) -> None:
        """Wait until the host may be asked, and keep the next request to it `gap` seconds away."""
        while wait := self._claim(url, gap):
            if wait > self._longest_wait:
                raise FetchError(f"rate limited: {url.host} asks for a longer wait than {self._longest_wait:g} s")
            time.sleep(wait)

    def hold(self, url: httpx.URL, seconds: float) -> None:
        """Honour a Retry-After.

        One too long to wait for puts off that address alone, lest one document cost all of a host's. A second one
        shows that the host is meant.
        """
        with self._lock:
            key = url.host
            if seconds > self._longest_wait and url.host not in self._put_off:
                self._put_off.add(url.host)
                key = str(url)
            self._due[key] = max(self._due[key], time.monotonic() + seconds)

    def _claim(self, url: httpx.URL, gap: float) -> float:
        """Take the host's turn and return 0, or return how long to wait before trying again."""
        with self._lock:
            now = time.monotonic()
            wait = max(self._due[url.host] - now, self._due.get(str(url), 0) - now, 0)
            if not wait:
                self._due[url.host] = now + gap
            return wait
