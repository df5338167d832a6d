"""Searching a developer's indexes for cards that are not yet known."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

import httpx

from extract.domain.address_form import AddressForm, document_address
from extract.domain.catalogue import Developer, IndexPage
from extract.domain.edition import FetchOutcome
from extract.domain.record import Record
from extract.domain.settings import IndexCaps
from extract.fetch.bodies import HEAD, inflated, is_html, is_pdf, peek, text_of, within
from extract.fetch.card_links import is_announcement, is_card, needs_no_visit, own_pdfs, places_of
from extract.fetch.client import Client, WebRequest
from extract.fetch.failures import FetchError, RedirectError
from extract.fetch.index_links import Link, Listing, read_feed, read_page, read_sitemap
from extract.fetch.landing_pages import refresh_target
from extract.fetch.transport import Response
from extract.fetch.urls import address_key, is_within, origin, parse

_Reader = Callable[[str, httpx.URL], Listing]
_READERS: dict[str, _Reader] = {"page": read_page, "sitemap": read_sitemap, "feed": read_feed}


class FoundCard(Record):
    """A card's address. It comes from outside: never fetch it as typed."""

    address: str
    title: str
    """The words of its link, if any."""
    via: str
    """The index, announcement or landing page that links to it."""


class IndexProblem(Record):
    address: str
    outcome: FetchOutcome
    message: str


class Discovery(Record):
    """The result of searching one index."""

    developer: str
    index: str
    found: tuple[FoundCard, ...] = ()
    failure: IndexProblem | None = None
    """The index could not be read, or lists nothing."""
    problems: tuple[IndexProblem, ...] = ()
    """Pages below it that could not be read."""
    unvisited: int = 0
    """How many pages the caps left out."""


def discover(
    developer: Developer,
    known: Iterable[str],
    client: Client,
    caps: IndexCaps | None = None,
    forms: Sequence[AddressForm] = (),
) -> list[Discovery]:
    """Search each of a developer's indexes. A card on several is found once; faults are reported, not raised."""
    seen = {_key(address, forms) for address in (*known, *(index.address for index in developer.indexes))}
    return [_Search(developer, index, client, caps or IndexCaps(), forms, seen).run() for index in developer.indexes]


@dataclass
class _Search:
    developer: Developer
    index: IndexPage
    client: Client
    caps: IndexCaps
    forms: Sequence[AddressForm]
    seen: set[str]
    found: list[FoundCard] = field(default_factory=list)
    problems: list[IndexProblem] = field(default_factory=list)
    visits: Counter[str] = field(default_factory=Counter)
    unvisited: int = 0

    def run(self) -> Discovery:
        failure = None
        try:
            self._search(self._listed())
        except FetchError as error:
            failure = _problem(self.index.address, error)
        return Discovery(
            developer=self.developer.id,
            index=self.index.address,
            found=tuple(self.found),
            failure=failure,
            problems=tuple(self.problems),
            unvisited=self.unvisited,
        )

    def _listed(self) -> list[Link]:
        home = parse(self.index.address)
        _, listing = self._read(WebRequest(home, typed=True), _READERS[self.index.kind])
        links, waiting = list(listing.links), deque(listing.sitemaps)
        while waiting:
            url = waiting.popleft().url
            if self._is_new(url) and (below := self._visit(url, "sitemaps", read_sitemap, also=origin(home))):
                links += below[1].links
                waiting += below[1].sitemaps
        return links

    def _search(self, links: Sequence[Link]) -> None:
        announcements = [link for link in links if is_announcement(link, self.index, self.developer)]
        # A feed holds only the latest news. A page or sitemap that has lost its cards still has its menu.
        if not links or not (self.index.kind == "feed" or announcements or any(map(self._is_card, links))):
            raise FetchError("lists no cards: its layout or address may have changed" if links else "lists nothing")
        self._take_cards(links, self.index.address)
        for link in announcements:
            if self._is_new(link.url) and (page := self._visit(link.url, "announcements", read_page)):
                self._take_cards(page[1].links, str(link.url))

    def _take_cards(self, links: Iterable[Link], via: str) -> None:
        for link in filter(self._is_card, links):
            if not self._is_new(link.url):
                continue
            if needs_no_visit(link, self.developer) or _key(link.url, self.forms) != address_key(link.url):
                self._keep(link, via)
            elif page := self._visit(link.url, "landing_pages", read_page):
                self._take_landing_page(link, *page, via)

    def _take_landing_page(self, link: Link, reached: httpx.URL, page: Listing, via: str) -> None:
        if address_key(reached) != address_key(link.url) and not self._is_new(reached):
            return  # a short link to a card that we have
        others = [other for other in page.links if address_key(other.url) != address_key(reached)]
        within_places = (other for other in others if is_within(other.url, places_of(self.developer)))
        if not (pdf := next(iter(own_pdfs(Link(reached, link.title), within_places)), None)):
            self._keep(link, via)
        elif self._is_new(pdf.url):
            self._keep(Link(pdf.url, link.title), str(link.url))
        # Its own PDF may be among them, under a name that we could not tie to the page.
        files = [other for other in others if needs_no_visit(other, self.developer)]
        self._take_cards(files, str(link.url))

    def _visit(self, url: httpx.URL, cap: str, read: _Reader, also: str = "") -> tuple[httpx.URL, Listing] | None:
        if self.visits[cap] >= getattr(self.caps, cap):
            self.unvisited += 1
            return None
        self.visits[cap] += 1
        request = WebRequest(url, typed=origin(url) == also, places=(*places_of(self.developer), also))
        try:
            return self._read(request, read)
        except FetchError as error:
            self.problems.append(_problem(str(url), error))
            return None

    def _read(self, request: WebRequest, read: _Reader) -> tuple[httpx.URL, Listing]:
        """Where the request's redirects and refreshes end, and what is listed there."""
        for _ in range(self.client.redirects + 1):
            reached, text = self.client.get(request, self._text)
            if text is None:
                return reached, Listing()
            if not (target := refresh_target(text, reached) if is_html(text[:HEAD].encode()) else None):
                return reached, read(text, reached)
            request = request.leading_on(reached, target)
        raise RedirectError(f"more than {self.client.redirects} redirects")

    def _text(self, answer: Response) -> tuple[httpx.URL, str | None]:
        """The answer's address, and its text unless it is a PDF."""
        head, chunks = peek(answer.body(self.caps.page_megabytes))
        if head.startswith(b"\x1f\x8b"):  # sitemap.xml.gz
            chunks = within(self.caps.page_megabytes, inflated(chunks))
        return answer.url, None if is_pdf(head) else text_of(b"".join(chunks), answer.charset)

    def _is_card(self, link: Link) -> bool:
        """Whether the link is a card. A link to an index, as in a menu, never is."""
        return is_card(link, self.developer) and all(
            address_key(link.url) != address_key(index.address) for index in self.developer.indexes
        )

    def _is_new(self, url: httpx.URL) -> bool:
        """Whether the address has not been seen before. It is then marked as seen."""
        new = (key := _key(url, self.forms)) not in self.seen
        self.seen.add(key)
        return new

    def _keep(self, link: Link, via: str) -> None:
        self.found.append(FoundCard(address=str(link.url), title=link.title, via=via))


def _key(address: str | httpx.URL, forms: Sequence[AddressForm]) -> str:
    """A key that is equal for two addresses of one document, such as a paper's abstract and its PDF."""
    return address_key(document_address(str(address), forms))


def _problem(address: str, error: FetchError) -> IndexProblem:
    return IndexProblem(address=address, outcome=error.outcome, message=str(error))
