"""Asking publishers' sites politely: robots.txt, pacing, redirects and retries."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

import httpx
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from extract.domain.edition import Validators
from extract.domain.limits import Limits
from extract.domain.manners import Manners
from extract.fetch.exchange import Answer, exchange
from extract.fetch.failures import FetchError, RedirectError, RefusedError, TransientError, failure_of, retry_after
from extract.fetch.network import Clock, Guard, Network
from extract.fetch.pacing import Pacer
from extract.fetch.robots import Robots, rules_in
from extract.fetch.urls import is_within, origin, parse

T = TypeVar("T")

_REDIRECTS = (301, 302, 303, 307, 308)


@dataclass(frozen=True)
class Request:
    url: httpx.URL
    typed: bool = False
    """The operator gave it, so it may be private; so may its redirects, until one leaves its host and port."""
    validators: Validators | None = None
    places: tuple[str, ...] | None = None
    """If given, it and its redirects must lie within these."""
    for_robots: bool = False

    def conditions(self, url: httpx.URL) -> dict[str, str]:
        if not self.validators or self.validators.address != str(url):
            return {}
        headers = {"If-None-Match": self.validators.etag, "If-Modified-Since": self.validators.last_modified}
        return {name: value for name, value in headers.items() if value}


class Client:
    """One for a run, shared by its threads: it remembers each host's robots.txt and whose turn it is."""

    def __init__(
        self,
        limits: Limits | None = None,
        manners: Manners | None = None,
        allowed: Iterable[str] = (),
        network: Network | None = None,
    ) -> None:
        """`allowed`: the places in `sources/`. Links and redirects may lead there even if they are private."""
        self.limits = limits or Limits()
        self._manners = manners or Manners()
        self._allowed = tuple(allowed)
        self._network = network or Network()
        self._pacer = Pacer(self._manners.longest_wait_seconds)
        self._robots = Robots(lambda url, private: self.get(Request(url, private, for_robots=True), rules_in))

    def get(self, request: Request, take: Callable[[Answer], T]) -> T:
        """What `take` makes of a 200, or of a 304 that we asked for. Otherwise raises `FetchError`.

        `take` reads the body within the attempt, so that one which breaks off is tried again too.
        """
        retrying = Retrying(
            retry=retry_if_exception_type(TransientError),
            stop=stop_after_attempt(self._manners.attempts),
            wait=wait_exponential(multiplier=self._manners.backoff_seconds, max=self._manners.longest_wait_seconds),
            reraise=True,
        )
        taken: T = retrying(self._attempt, request, take)
        return taken

    def _attempt(self, request: Request, take: Callable[[Answer], T]) -> T:
        clock, trail = Clock(self.limits), [request.url]
        while True:
            url, guard = trail[-1], Guard(self._network, clock, self._may_be_private(request, trail))
            with clock.stopped():
                self._wait_for_leave(request, url, guard.private)
            with exchange(url, request.conditions(url), guard) as answer:
                if answer.status not in _REDIRECTS or "Location" not in answer.headers:
                    self._check_status(request, answer)
                    return take(answer)
                trail.append(self._next_hop(answer, trail))

    def _wait_for_leave(self, request: Request, url: httpx.URL, private: bool) -> None:
        if request.places is not None and not is_within(url, request.places):
            raise RefusedError(f"refused: {url} is outside the developer's places")
        delay = 0 if request.for_robots else self._robots.admit(url, private=private)
        self._pacer.take_turn(url, max(delay, self._manners.pace_seconds))

    def _may_be_private(self, request: Request, trail: list[httpx.URL]) -> bool:
        at_home = request.typed and all(_same_site(request.url, url) for url in trail)
        return at_home or is_within(trail[-1], self._allowed)

    def _next_hop(self, answer: Answer, trail: list[httpx.URL]) -> httpx.URL:
        # Headers are held as Latin-1, but servers write addresses in UTF-8.
        url = parse(answer.headers["Location"].encode("latin-1").decode(errors="replace"), answer.url)
        if url in trail:
            raise RedirectError("its redirects go round in a loop")
        if len(trail) > self._manners.redirects:
            raise RedirectError(f"more than {self._manners.redirects} redirects")
        return url

    def _check_status(self, request: Request, answer: Answer) -> None:
        if answer.status == httpx.codes.OK:
            return
        if answer.status == httpx.codes.NOT_MODIFIED and request.conditions(answer.url):
            return
        failure = failure_of(answer.status)
        if isinstance(failure, TransientError):
            seconds = retry_after(answer.headers.get("Retry-After", ""))
            self._pacer.hold(answer.url, seconds)
            if seconds > self._manners.longest_wait_seconds:
                raise FetchError(f"{failure}, and asks for a longer wait than {self._manners.longest_wait_seconds:g} s")
        elif request.for_robots and answer.status < 500:
            return
        raise failure


def _same_site(first: httpx.URL, later: httpx.URL) -> bool:
    upgraded = first.scheme == "http" and first.port is None and origin(later) == f"https://{first.netloc.decode()}"
    return upgraded or origin(first) == origin(later)
