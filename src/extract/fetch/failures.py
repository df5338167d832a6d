"""The errors of fetching, each with its outcome and a one-line cause."""

import re
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

from extract.domain.edition import FetchOutcome

_GONE = (404, 410)
_BLOCKED = (400, 401, 403, 451)
_LASTING = (501, 505)
RATE_LIMITED = "rate limited"
BY_HAND = "save the file from a browser and ingest that"


class FetchError(Exception):
    def __init__(self, message: str, outcome: FetchOutcome = FetchOutcome.FAILED) -> None:
        message = re.sub(r"(?<=\S)\?[^\s=]*=\S*", "?…", message)  # a query may be signed, and the log is shared
        # Part of a message may be a server's, and it ends up on a terminal.
        super().__init__("".join(letter if letter.isprintable() else " " for letter in message)[:500])
        self.outcome = outcome


class TransientError(FetchError):
    """Trying again may help."""


class RefusedError(FetchError):
    """The address is invalid, or not one that we may fetch."""


class RedirectError(FetchError):
    """The redirects never reach a file."""


def failure_of(status: int, *, says_when: bool = False) -> FetchError:
    """`says_when`: it has a Retry-After, with which a 403 is a rate limit, as on GitHub."""
    answer = f"the server answered {status} {httpx.codes.get_reason_phrase(status)}".strip()
    if status == httpx.codes.TOO_MANY_REQUESTS or (status == httpx.codes.FORBIDDEN and says_when):
        return TransientError(f"{RATE_LIMITED}: {answer}")
    if status in _GONE:
        return FetchError(f"gone: {answer}", FetchOutcome.GONE)
    if status in _BLOCKED:
        return FetchError(f"blocked: {answer}; {BY_HAND}", FetchOutcome.BLOCKED)
    if status == httpx.codes.REQUEST_TIMEOUT or (status >= 500 and status not in _LASTING):
        return TransientError(answer)
    return FetchError(answer)


def retry_after(header: str) -> float:
    """The seconds to wait for a Retry-After header, which holds seconds or a date; 0 if neither."""
    if header.isascii() and header.isdigit():
        return float(header)
    try:
        when = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return 0
    return max((when.replace(tzinfo=when.tzinfo or UTC) - datetime.now(UTC)).total_seconds(), 0)
