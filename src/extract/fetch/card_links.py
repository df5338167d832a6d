"""Which links are a developer's cards."""

import re
from collections.abc import Iterable

import httpx

from extract.domain.catalogue import Catalogue, Developer, IndexPage
from extract.fetch.index_links import Link
from extract.fetch.urls import is_within, link_to, names_pdf, origin

_NAMES_NO_MODEL = re.compile(r"system|model|card|report|paper|pdf|html?|read|view|open|download|the|full|as|here")


def places_of(developer: Developer) -> tuple[str, ...]:
    indexes = filter(None, (link_to(index.address) for index in developer.indexes))
    return developer.places or tuple(dict.fromkeys(map(origin, indexes)))


def allowed_places(catalogue: Catalogue) -> list[str]:
    return [place for developer in catalogue.developers for place in places_of(developer)]


def is_card(link: Link, developer: Developer) -> bool:
    """Whether the link leads to a card of the developer, or to a card's landing page."""
    by_address = _matches((*developer.cards, *developer.card_pages), _plain(link.url))
    return (by_address or _matches(developer.card_titles, link.title)) and is_within(link.url, places_of(developer))


def is_announcement(link: Link, index: IndexPage, developer: Developer) -> bool:
    return _matches(index.follow, _plain(link.url)) and is_within(link.url, places_of(developer))


def needs_no_visit(link: Link, developer: Developer) -> bool:
    """Whether the link's address alone shows that it is the card itself."""
    return names_pdf(link.url) or is_card_page(link.url, developer.card_pages)


def is_card_page(url: httpx.URL, card_pages: Iterable[str]) -> bool:
    return _matches(card_pages, _plain(url))


def own_pdfs(page: Link, links: Iterable[Link]) -> list[Link]:
    """The links to a landing page's own PDF.

    A card cites earlier cards, so not any PDF will do: it bears the page's name, or failing that, its link names
    nothing at all, as in "Download PDF" and "Read the system card".
    """
    pdfs = list(filter(may_be_pdf, links))
    named = [link for link in pdfs if _names_of(link) & _names_of(page)]
    return named or [
        link for link in pdfs if re.search("pdf|card|download", link.title, re.I) and not _name(link.title)
    ]


def may_be_pdf(link: Link) -> bool:
    return names_pdf(link.url) or "/pdf/" in link.url.path or bool(re.search(r"\bPDF\b", link.title, re.I))


def _names_of(link: Link) -> set[tuple[str, ...]]:
    """The names in a link's address and words. Words count only with a version, since any link may say "Learn more"."""
    title = link.title if re.search(r"\d", link.title) else ""
    return {_name(title), _name(link.url.path.rstrip("/").rpartition("/")[2])} - {()}


def _name(text: str) -> tuple[str, ...]:
    return tuple(word for word in re.findall(r"[^\W\d_]+|\d+", text.lower()) if not _NAMES_NO_MODEL.fullmatch(word))


def _plain(url: httpx.URL) -> str:
    return origin(url) + url.path.rstrip("/")


def _matches(patterns: Iterable[str], text: str) -> bool:
    return any(re.search(pattern, text, re.IGNORECASE) for pattern in patterns)
