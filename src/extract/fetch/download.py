"""From an address to archived bytes, or to the reason why there are none."""

import time
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

import httpx

from extract.domain.edition import Fetched, FetchOutcome
from extract.domain.limits import MEGABYTE, Limits
from extract.fetch.addresses import SUFFIXES, is_url
from extract.fetch.archive import Archive

USER_AGENT = f"cardledger/{version('cardledger')} (archives AI system cards to check their results)"

_GONE = (404, 410)
_BLOCKED = (400, 401, 403, 451)


class FetchError(Exception):
    def __init__(self, outcome: FetchOutcome, message: str) -> None:
        super().__init__(message)
        self.outcome = outcome


def fetch(address: str, archive: Archive, limits: Limits) -> Fetched:
    """Whatever goes wrong at the address is an outcome, not an exception."""
    now = datetime.now(UTC)
    chunks = _from_url(address, limits) if is_url(address) else _from_file(Path(address), limits)
    try:
        sha256 = archive.add(_within(limits, chunks))
    except FetchError as error:
        return Fetched(at=now, address=address, outcome=error.outcome, message=str(error))
    return Fetched(at=now, address=address, outcome=FetchOutcome.ARCHIVED, sha256=sha256)


def _within(limits: Limits, chunks: Iterable[bytes]) -> Iterator[bytes]:
    size, deadline = 0, time.monotonic() + limits.fetch_seconds
    for chunk in chunks:
        size += len(chunk)
        _check_size(size, limits)
        if time.monotonic() > deadline:
            raise FetchError(FetchOutcome.FAILED, f"still not complete after {limits.fetch_seconds:g} s")
        yield chunk


def _check_size(size: int, limits: Limits) -> None:
    if size > limits.megabytes * MEGABYTE:
        raise FetchError(FetchOutcome.TOO_LARGE, f"larger than the limit of {limits.megabytes:g} MB (--max-size)")


def _from_file(path: Path, limits: Limits) -> Iterator[bytes]:
    if path.is_dir():
        raise FetchError(FetchOutcome.FAILED, f"the folder has no {', '.join(SUFFIXES)} files")
    if not path.is_file():
        raise FetchError(FetchOutcome.GONE, "its name is not UTF-8" if "\ufffd" in str(path) else "no such file")
    try:
        _check_size(path.stat().st_size, limits)
        with path.open("rb") as file:
            yield from iter(lambda: file.read(MEGABYTE), b"")
    except OSError as error:
        raise FetchError(FetchOutcome.FAILED, error.strerror or str(error)) from error


def _from_url(url: str, limits: Limits) -> Iterator[bytes]:
    headers = {"User-Agent": USER_AGENT}
    try:
        with httpx.stream("GET", url, headers=headers, timeout=limits.stall_seconds, follow_redirects=True) as response:
            _check_status(response)
            _check_size(int(response.headers.get("Content-Length", 0)), limits)
            yield from response.iter_bytes()
    except httpx.TimeoutException as error:
        raise FetchError(FetchOutcome.FAILED, f"the server sent nothing for {limits.stall_seconds:g} s") from error
    except httpx.UnsupportedProtocol as error:
        raise FetchError(FetchOutcome.FAILED, "only http and https addresses are fetched") from error
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        raise FetchError(FetchOutcome.FAILED, f"could not be fetched: {error}") from error


def _check_status(response: httpx.Response) -> None:
    answer = f"the server answered {response.status_code} {response.reason_phrase}".strip()
    if response.status_code in _GONE:
        raise FetchError(FetchOutcome.GONE, f"gone: {answer}")
    if response.status_code in _BLOCKED:
        raise FetchError(FetchOutcome.BLOCKED, f"blocked: {answer}; save the file from a browser and ingest that")
    if response.status_code != httpx.codes.OK:
        raise FetchError(FetchOutcome.FAILED, answer)
