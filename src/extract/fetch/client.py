"""The HTTP client for publishers' sites: robots.txt, pacing and retries."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

import httpx
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_chain, wait_fixed

from extract.domain.edition import Validators
from extract.domain.settings import CrawlPolicy, Limits
from extract.fetch.address_guard import AddressGuard, Clock, Network
from extract.fetch.failures import FetchError, RedirectError, RefusedError, TransientError, failure_of
from extract.fetch.pacer import Pacer
from extract.fetch.robots import Robots, rules_in
from extract.fetch.transport import Response, exchange
from extract.fetch.urls import is_within, lasting_address, same_site

T = TypeVar("T")


@dataclass(frozen=True)
class WebRequest:
    url: httpx.URL
    typed: bool = False
    """The operator gave it, so it may be private; so may its redirects, until one leaves its host and port."""
    validators: Validators | None = None
    places: tuple[str, ...] | None = None
    """If given, it and its redirects must lie within these."""
    for_robots: bool = False

    def leading_on(self, page: httpx.URL, link: httpx.URL) -> "WebRequest":
        """The request for a link on the page that this one reached. As with a redirect, trust ends with the site."""
        return replace(self, url=link, typed=self.typed and same_site(self.url, page) and same_site(self.url, link))

    def conditions(self, url: httpx.URL) -> dict[str, str]:
        if not self.validators or lasting_address(url) != _logged(self.validators):
            return {}
        headers = {"If-None-Match": self.validators.etag, "If-Modified-Since": self.validators.last_modified}
        return {name: value for name, value in headers.items() if value}


class Client:
    """The HTTP client of one run, shared by its threads. It remembers each host's robots.txt and pacing."""

    def __init__(
        self,
        limits: Limits | None = None,
        policy: CrawlPolicy | None = None,
        allowed: Iterable[str] = (),
        network: Network | None = None,
    ) -> None:
        """`allowed`: the places in `sources/`. Links and redirects may lead there even if they are private."""
        self.limits = limits or Limits()
        self._policy = policy or CrawlPolicy()
        self.redirects = self._policy.redirects
        self._allowed = tuple(allowed)
        self._network = network or Network()
        self._pacer = Pacer(self._policy)
        self._robots = Robots(lambda url, private: self.get(WebRequest(url, private, for_robots=True), rules_in))

    def get(self, request: WebRequest, take: Callable[[Response], T]) -> T:
        """As `attempt`, but tried again after a transient failure."""
        return self.retried(lambda: self.attempt(request, take))

    def stop(self) -> None:
        """Fail the requests that wait for their turn, so that an interrupted run can end."""
        self._pacer.stop()

    def retried(self, attempt: Callable[[], T]) -> T:
        retrying = Retrying(
            retry=retry_if_exception_type(TransientError),
            stop=stop_after_attempt(self._policy.attempts),
            wait=wait_chain(*map(wait_fixed, self._policy.backoffs)),
            reraise=True,
        )
        return retrying(attempt)

    def attempt(self, request: WebRequest, take: Callable[[Response], T]) -> T:
        """Fetch an address once, and return what `take` makes of the content or the 304. All else raises `FetchError`.

        `take` reads the body within the attempt, so that a body that breaks off fails the attempt too.
        """
        clock = Clock(self.limits)
        trail: list[httpx.URL] = []

        def admit(url: httpx.URL, wait: float) -> tuple[AddressGuard, dict[str, str]]:
            if url in trail:
                raise RedirectError("its redirects go round in a loop")
            trail.append(url)
            self._pacer.hold(url, wait)
            private = self._may_be_private(request, trail)
            with clock.stopped():
                self._wait_for_turn(request, url, private)
            return AddressGuard(self._network, clock, private), request.conditions(url)

        with exchange(request.url, admit, self._policy.redirects) as answer:
            self._check_status(request, answer)
            return take(answer)

    def _wait_for_turn(self, request: WebRequest, url: httpx.URL, private: bool) -> None:
        if request.places is not None and not is_within(url, request.places):
            raise RefusedError(f"refused: {url} is outside the developer's places")
        delay = 0 if request.for_robots else self._robots.admit(url, private=private)
        self._pacer.take_turn(url, delay)

    def _may_be_private(self, request: WebRequest, trail: list[httpx.URL]) -> bool:
        at_home = request.typed and all(same_site(request.url, url) for url in trail)
        return at_home or is_within(trail[-1], self._allowed)

    def _check_status(self, request: WebRequest, answer: Response) -> None:
        if answer.has_content:
            return
        if answer.status == httpx.codes.NOT_MODIFIED and request.conditions(answer.url):
            return
        failure = failure_of(answer.status, says_when="Retry-After" in answer.headers)
        if isinstance(failure, TransientError):
            self._pacer.hold(answer.url, answer.retry_after)
            if answer.retry_after > self._policy.longest_wait_seconds:
                raise FetchError(f"{failure}, and asks for a longer wait than {self._policy.longest_wait_seconds:g} s")
        elif request.for_robots and answer.status < 500:
            return
        raise failure


def _logged(validators: Validators) -> str:
    """Their address as it is logged now: format 1 has the query in full."""
    return lasting_address(httpx.URL(validators.address)) if "?" in validators.address else validators.address
