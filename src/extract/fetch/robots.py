"""What each site's robots.txt allows (RFC 9309)."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import httpx
from protego import Protego

from extract.domain.edition import FetchOutcome
from extract.fetch.bodies import peek
from extract.fetch.failures import BY_HAND, FetchError, RedirectError, RefusedError
from extract.fetch.transport import PRODUCT, Response
from extract.fetch.urls import origin, parse

_MOST_BYTES = 512 * 1024
_RULES_SECONDS = 24 * 3600
_FAILURE_SECONDS = 300


def rules_in(answer: Response) -> str:
    """The text of a robots.txt, up to the size limit. A 4xx gives none, so no rules."""
    if not answer.has_content:
        return ""
    text, _ = peek(answer.body(megabytes=2), _MOST_BYTES)
    whole_lines = text if len(text) < _MOST_BYTES else text.rpartition(b"\n")[0]
    return whole_lines.decode("utf-8-sig", errors="replace")


@dataclass
class _Site:
    lock: threading.Lock = field(default_factory=threading.Lock)
    rules: Protego | FetchError = field(default_factory=Protego)
    expires: float = 0


class Robots:
    def __init__(self, load: Callable[[httpx.URL, bool], str]) -> None:
        self._load = load
        self._lock = threading.Lock()
        self._sites: dict[tuple[str, bool], _Site] = {}

    def admit(self, url: httpx.URL, *, private: bool) -> float:
        """The site's Crawl-delay. Raises `FetchError` unless we may fetch the address."""
        rules = self._rules(url, private)
        if isinstance(rules, RefusedError):
            raise RefusedError(str(rules))
        if isinstance(rules, FetchError):
            raise FetchError(f"not fetched, since {origin(url)}/robots.txt could not be read: {rules}")
        if not rules.can_fetch(str(url), PRODUCT):
            raise FetchError(f"blocked: {origin(url)}/robots.txt disallows it; {BY_HAND}", FetchOutcome.BLOCKED)
        return rules.crawl_delay(PRODUCT) or 0

    def _rules(self, url: httpx.URL, private: bool) -> Protego | FetchError:
        with self._lock:
            # Kept apart by trust: refusing an outside link to a host must not shut the operator out of it.
            site = self._sites.setdefault((origin(url), private), _Site())
        with site.lock:
            if time.monotonic() >= site.expires:
                site.rules = self._read(parse("/robots.txt", url), private)
                failed = isinstance(site.rules, FetchError)
                site.expires = time.monotonic() + (_FAILURE_SECONDS if failed else _RULES_SECONDS)
            return site.rules

    def _read(self, url: httpx.URL, private: bool) -> Protego | FetchError:
        try:
            return Protego.parse(self._load(url, private))
        except RedirectError:
            return Protego()
        except FetchError as error:
            return error
