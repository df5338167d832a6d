"""Spacing out the requests to each host, over all threads."""

import logging
import threading
import time
from collections import defaultdict

import httpx

from extract.domain.settings import CrawlPolicy
from extract.fetch.failures import RATE_LIMITED, FetchError
from extract.fetch.urls import lasting_address

_WORTH_SAYING_SECONDS = 30

logger = logging.getLogger(__name__)


class Pacer:
    def __init__(self, policy: CrawlPolicy) -> None:
        self._policy = policy
        self._lock, self._stopped = threading.Lock(), threading.Event()
        self._turns: defaultdict[str, float] = defaultdict(float)
        """When each host's next request may start."""
        self._held: defaultdict[str, float] = defaultdict(float)
        """Until when a Retry-After holds: by host, or by address where only that was told to wait."""
        self._put_off: set[str] = set()

    def take_turn(self, url: httpx.URL, crawl_delay: float) -> None:
        """Wait until the host may be asked, and keep the next request to it the pace or its Crawl-delay away."""
        while wait := self._claim(url, crawl_delay):
            if wait > _WORTH_SAYING_SECONDS:
                logger.info("Waiting %.0f s for a turn at %s.", wait, url.host)
            if self._stopped.wait(wait):
                raise FetchError("the run was stopped")

    def hold(self, url: httpx.URL, seconds: float) -> None:
        """Honour a Retry-After.

        One too long to wait for puts off that address alone, lest one document cost all of a host's. A second one
        shows that the host is meant.
        """
        with self._lock:
            key = url.host
            if seconds > self._policy.longest_wait_seconds and url.host not in self._put_off:
                self._put_off.add(url.host)
                key = lasting_address(url)
            self._held[key] = max(self._held[key], time.monotonic() + seconds)

    def stop(self) -> None:
        self._stopped.set()

    def _claim(self, url: httpx.URL, crawl_delay: float) -> float:
        """Take the host's turn and return 0, or return how long to wait before trying again."""
        with self._lock:
            now, longest = time.monotonic(), self._policy.longest_wait_seconds
            held = max(self._held[url.host], self._held.get(lasting_address(url), 0), now) - now
            if held > longest:
                raise FetchError(f"{RATE_LIMITED}: {url.host} asks for a longer wait than {longest:g} s")
            if self._turns[url.host] - now > max(self._policy.longest_delay_seconds, self._policy.pace_seconds):
                raise FetchError(
                    f"{RATE_LIMITED}: the Crawl-delay of {url.host} allows one request a run (longest_delay_seconds)"
                )
            if not (wait := max(held, self._turns[url.host] - now)):
                self._turns[url.host] = now + max(crawl_delay, self._policy.pace_seconds)
            return wait
