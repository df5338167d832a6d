"""Fetching a URL or a file into the archive."""

import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import httpx

from extract.domain.address_form import AddressForm, document_address
from extract.domain.edition import Fetched, FetchOutcome, Validators
from extract.domain.settings import MEGABYTE, Limits
from extract.fetch.addresses import SUFFIXES, is_url
from extract.fetch.archive import Archive
from extract.fetch.bodies import HEAD, check_size, is_html, is_pdf, peek, text_of, whole_pdf, within
from extract.fetch.card_links import is_card_page, may_be_pdf
from extract.fetch.client import Client, WebRequest
from extract.fetch.failures import FetchError, RedirectError, RefusedError
from extract.fetch.index_links import Link
from extract.fetch.landing_pages import onward
from extract.fetch.local_pictures import enclosures_of
from extract.fetch.transport import Response
from extract.fetch.urls import lasting_address, link_to, names_pdf, parse

_Got = tuple[str, Validators | None]
_LARGEST_SIGNPOST = 2 * MEGABYTE
_MARKDOWN = ("text/plain", "text/markdown")
"""Served so, a file is no web page, though it may start with HTML."""


class _SignpostError(Exception):
    """The answer is no document, but a page that leads on to one."""

    def __init__(self, page: httpx.URL, link: Link) -> None:
        self.page, self.link = page, link


@dataclass(frozen=True)
class Fetcher:
    archive: Archive
    client: Client
    same_content: Callable[[bytes, bytes], bool] = operator.eq
    """Whether two HTML or Markdown pages say the same. If so, the second is not archived."""
    forms: Sequence[AddressForm] = ()
    card_pages: Sequence[str] = ()
    """Patterns for the addresses of pages that are the card, whatever they link to."""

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
        """Whether the address or its form names a PDF, or it last gave one."""
        url, held = link_to(formed := document_address(address, self.forms)), last.sha256 if last else None
        if url and (names_pdf(url) or (formed != address and may_be_pdf(Link(url)))):
            return True
        return bool(held and self.archive.path(held).exists() and self._is_pdf(held))

    def _from_file(self, address: str, last: Fetched | None, typed: bool) -> _Got:
        if not typed:
            raise RefusedError("refused: a link may not lead to a local file")
        megabytes = self.client.limits.megabytes
        held = last.sha256 if last and self._holds(last.sha256) else None
        return self._keep(within(megabytes, _with_pictures(Path(address), megabytes)), held), None

    def _from_url(self, address: str, last: Fetched | None, typed: bool, pdf_only: bool) -> _Got:
        """Follow the address's form, its redirects and any pages that only point on, and keep the document."""
        # Without a sound copy, "not modified" would leave us with nothing.
        held, validators = (last.sha256, last.validators) if last and self._holds(last.sha256) else (None, None)
        url = self._formed(parse(address))
        request = WebRequest(url, typed, validators if held and not self._is_signpost(held, url) else None)
        wants_pdf = pdf_only or self.expects_pdf(address, last)
        for _ in range(self.client.redirects + 1):
            try:
                return self.client.attempt(request, partial(self._take, request, held, wants_pdf))
            except _SignpostError as signpost:
                request = request.leading_on(signpost.page, self._formed(signpost.link.url))
                wants_pdf = wants_pdf or may_be_pdf(signpost.link)
            except FetchError as error:
                is_elsewhere = request.url != parse(address)
                raise type(error)(f"{error} (at {request.url})", error.outcome) if is_elsewhere else error from None
        raise RedirectError(f"more than {self.client.redirects} redirects")

    def _take(self, request: WebRequest, held: str | None, wants_pdf: bool, answer: Response) -> _Got:
        where = lasting_address(answer.url)
        if answer.url != request.url and self._formed(answer.url) != answer.url:
            raise _SignpostError(answer.url, Link(answer.url))
        if held and request.validators and answer.status == httpx.codes.NOT_MODIFIED:
            return held, request.validators.model_copy(update={"address": where})
        etag, modified = answer.headers.get("ETag"), answer.headers.get("Last-Modified")
        validators = Validators(address=where, etag=etag, last_modified=modified) if etag or modified else None
        return self._keep(self._document(answer, wants_pdf), held), validators

    def _formed(self, url: httpx.URL) -> httpx.URL:
        return parse(document_address(str(url), self.forms))

    def _onward(self, start: bytes, url: httpx.URL, charset: str | None = None) -> Link | None:
        """Where a page leads on to, given at least its first `_LARGEST_SIGNPOST` bytes."""
        if is_html(start) and len(start) < _LARGEST_SIGNPOST and not is_card_page(url, self.card_pages):
            with suppress(FetchError):  # the reader will say what is wrong with the page
                return onward(text_of(start, charset), url)
        return None

    def _is_signpost(self, sha256: str, url: httpx.URL) -> bool:
        """Whether the archived copy only points on, as one that an earlier version kept may."""
        return not self._is_pdf(sha256) and bool(self._onward(self.archive.read(sha256), url))

    def _keep(self, chunks: Iterator[bytes], held: str | None) -> str:
        head, chunks = peek(chunks)
        if not held or is_pdf(head) or self._is_pdf(held):
            return self.archive.add(chunks)
        page, before = b"".join(chunks), self.archive.read(held)
        return held if page == before or self.same_content(before, page) else self.archive.add([page])

    def _document(self, answer: Response, wants_pdf: bool) -> Iterator[bytes]:
        answer.check_stated_size(self.client.limits.megabytes)
        head, chunks = peek(answer.body(self.client.limits.megabytes))
        if not is_pdf(head) and answer.media_type not in _MARKDOWN:
            head, chunks = peek(chunks, _LARGEST_SIGNPOST)
            if link := self._onward(head, answer.url, answer.charset):
                raise _SignpostError(answer.url, link)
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
