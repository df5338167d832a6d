"""Fetching a URL or a file into the archive."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import httpx

from extract.domain.edition import Fetched, FetchOutcome, Validators
from extract.domain.settings import MEGABYTE, Limits
from extract.fetch.addresses import SUFFIXES, is_url
from extract.fetch.archive import Archive
from extract.fetch.bodies import HEAD, check_size, is_html, is_pdf, peek, whole_pdf, within
from extract.fetch.client import Client, WebRequest
from extract.fetch.failures import FetchError, RefusedError
from extract.fetch.local_pictures import enclosures_of
from extract.fetch.transport import Response
from extract.fetch.urls import link_to, names_pdf, parse

_Got = tuple[str, Validators | None]


@dataclass(frozen=True)
class Fetcher:
    archive: Archive
    client: Client
    same_content: Callable[[bytes, bytes], bool] = operator.eq
    """Whether two HTML or Markdown pages say the same. If so, the second is not archived."""

    def fetch(self, address: str, last: Fetched | None = None, *, typed: bool = False) -> Fetched:
        """As `attempt`, but tried again after a transient failure, and what goes wrong is returned as an outcome."""
        try:
            return self.client.retried(lambda: self.attempt(address, last, typed=typed))
        except FetchError as error:
            return failed_fetch(address, error)

    def attempt(self, address: str, last: Fetched | None, *, typed: bool, pdf_only: bool = False) -> Fetched:
        """Fetch and archive an address, or raise `FetchError`.

        `last` is the address's latest fetch that gave bytes. `typed` says that the operator gave the address, on the
        command line or in `sources/`: only then may it be a file, or private outside the allowed places.
        """
        now = datetime.now(UTC)
        if is_url(address):
            sha256, validators = self._from_url(address, last, typed, pdf_only)
        else:
            sha256, validators = self._from_file(address, last, typed)
        outcome = FetchOutcome.UNCHANGED if last and last.sha256 == sha256 else FetchOutcome.ARCHIVED
        return Fetched(at=now, address=address, outcome=outcome, sha256=sha256, validators=validators)

    def expects_pdf(self, address: str, last: Fetched | None) -> bool:
        """Whether the address names a PDF, or last gave one."""
        url, held = link_to(address), last.sha256 if last and self._holds(last.sha256) else None
        return bool(url and names_pdf(url)) or bool(held and self._is_pdf(held))

    def _from_file(self, address: str, last: Fetched | None, typed: bool) -> _Got:
        if not typed:
            raise RefusedError("refused: a link may not lead to a local file")
        megabytes = self.client.limits.megabytes
        held = last.sha256 if last and self._holds(last.sha256) else None
        return self._keep(within(megabytes, _with_pictures(Path(address), megabytes)), held), None

    def _from_url(self, address: str, last: Fetched | None, typed: bool, pdf_only: bool) -> _Got:
        url = parse(address)
        # Without a sound copy, "not modified" would leave us with nothing.
        held, validators = (last.sha256, last.validators) if last and self._holds(last.sha256) else (None, None)
        wants_pdf = pdf_only or self.expects_pdf(address, last)

        def take(answer: Response) -> _Got:
            if held and answer.status == httpx.codes.NOT_MODIFIED:
                return held, validators
            return self._keep(self._document(answer, wants_pdf), held), _validators_of(answer)

        return self.client.attempt(WebRequest(url, typed, validators), take)

    def _keep(self, chunks: Iterator[bytes], held: str | None) -> str:
        head, chunks = peek(chunks)
        if not held or is_pdf(head) or self._is_pdf(held):
            return self.archive.add(chunks)
        page, before = b"".join(chunks), self.archive.read(held)
        return held if page == before or self.same_content(before, page) else self.archive.add([page])

    def _document(self, answer: Response, wants_pdf: bool) -> Iterator[bytes]:
        answer.check_stated_size(self.client.limits.megabytes)
        head, chunks = peek(answer.body(self.client.limits.megabytes))
        if is_pdf(head):
            yield from chunks if answer.states_its_end else whole_pdf(chunks)
        elif not head:
            raise _not_a_document("the server sent an empty body")
        elif not (wants_pdf or names_pdf(answer.url)):
            yield from chunks
        elif is_html(head):
            raise _not_a_document("the server sent a web page where a PDF was expected")
        else:
            for _ in chunks:  # a body that never ends, or breaks off, is the plainer fault
                pass
            raise _not_a_document("the server sent something else where a PDF was expected")

    def _holds(self, sha256: str | None) -> bool:
        return bool(sha256 and self.archive.holds(sha256))

    def _is_pdf(self, sha256: str) -> bool:
        with self.archive.path(sha256).open("rb") as file:
            return is_pdf(file.read(HEAD))


def fetch(address: str, archive: Archive, limits: Limits) -> Fetched:
    """Fetch one address that the operator gave. For several, share a `Fetcher`, so that hosts are paced."""
    return Fetcher(archive, Client(limits)).fetch(address, typed=True)


def failed_fetch(address: str, error: FetchError) -> Fetched:
    hint = " (--max-size)" if error.outcome is FetchOutcome.TOO_LARGE else ""
    return Fetched(at=datetime.now(UTC), address=address, outcome=error.outcome, message=f"{error}{hint}")


def _with_pictures(path: Path, megabytes: float) -> Iterator[bytes]:
    head, chunks = peek(within(megabytes, _file_chunks(path, megabytes)))
    if is_pdf(head):
        yield from chunks
    else:
        yield (page := b"".join(chunks))
        yield from enclosures_of(path, page)


def _not_a_document(cause: str) -> FetchError:
    return FetchError(f"not a document: {cause}", FetchOutcome.NOT_A_DOCUMENT)


def _validators_of(answer: Response) -> Validators | None:
    etag, modified = answer.headers.get("ETag"), answer.headers.get("Last-Modified")
    return Validators(address=str(answer.url), etag=etag, last_modified=modified) if etag or modified else None


def _file_chunks(path: Path, megabytes: float) -> Iterator[bytes]:
    if path.is_dir():
        raise FetchError(f"the folder has no {', '.join(SUFFIXES)} files")
    if not path.is_file():
        raise FetchError("its name is not UTF-8" if "\ufffd" in str(path) else "no such file", FetchOutcome.GONE)
    try:
        check_size(path.stat().st_size, megabytes)
        with path.open("rb") as file:
            yield from iter(lambda: file.read(MEGABYTE), b"")
    except OSError as error:
        raise FetchError(error.strerror or str(error)) from error
