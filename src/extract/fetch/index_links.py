"""The links in a web page, a sitemap or a feed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

import httpx
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from selectolax.lexbor import LexborHTMLParser, LexborNode

from extract.fetch.failures import FetchError
from extract.fetch.urls import link_to

_OWN_MACHINE = ("localhost", "127.0.0.1", "0.0.0.0", "::1")
_TARGETS = {"a": "href", "iframe": "src", "embed": "src", "object": "data"}
_NESTING = re.compile(rb"<(/?)(?:div|span|section|article|ul|ol|table|blockquote|b|i|em|strong|font)[\s>]", re.I)
_MOST_UNCLOSED = 5000
_LONGEST_TITLE = 300


@dataclass(frozen=True)
class Link:
    url: httpx.URL
    title: str = ""


@dataclass(frozen=True)
class Listing:
    links: tuple[Link, ...] = ()
    sitemaps: tuple[Link, ...] = ()
    """Those that a sitemap index names."""


def read_page(data: bytes, url: httpx.URL) -> Listing:
    _check_nesting(data)
    page = LexborHTMLParser(data.decode(errors="replace"))
    stated = page.css_first("base[href]")
    base = (link_to(stated.attributes["href"] or "", url) if stated else None) or url
    nodes = page.css(", ".join(f"{tag}[{name}]" for tag, name in _TARGETS.items()))
    return Listing(_links(((node.attributes[_TARGETS[node.tag or "a"]], _words(node)) for node in nodes), base))


def read_sitemap(data: bytes, url: httpx.URL) -> Listing:
    """The newest first, so that a cap falls on the oldest."""
    root = _xml(data, "sitemap", ("urlset", "sitemapindex"))
    entries = sorted(root, key=lambda entry: _text(entry, "lastmod"), reverse=True)
    links = tuple(_rehomed(link, url) for link in _links(((_text(entry, "loc"), "") for entry in entries), url))
    return Listing(links) if _name(root) == "urlset" else Listing(sitemaps=links)


def read_feed(data: bytes, url: httpx.URL) -> Listing:
    root = _xml(data, "feed", ("rss", "feed", "RDF"))
    entries = (element for element in root.iter() if _name(element) in ("item", "entry"))
    return Listing(_links(((each, _text(entry, "title")) for entry in entries for each in _addresses(entry)), url))


def _links(pairs: Iterable[tuple[str | None, str]], base: httpx.URL) -> tuple[Link, ...]:
    found = ((link_to(address, base), title) for address, title in pairs if address)
    return tuple(Link(url, " ".join(title.split())[:_LONGEST_TITLE]) for url, title in found if url)


def _words(node: LexborNode) -> str:
    return node.text(separator=" ").strip() or node.attributes.get("aria-label") or node.attributes.get("title") or ""


def _check_nesting(data: bytes) -> None:
    """The parser's time grows with the square of the depth."""
    unclosed = 0
    for tag in _NESTING.finditer(data):
        unclosed = max(unclosed - 1, 0) if tag[1] else unclosed + 1
        if unclosed > _MOST_UNCLOSED:
            raise FetchError("the page's elements are nested too deeply")


def _rehomed(link: Link, sitemap: httpx.URL) -> Link:
    """A site built without its public name lists `localhost`, and means itself."""
    return Link(sitemap.copy_with(raw_path=link.url.raw_path)) if link.url.host in _OWN_MACHINE else link


def _addresses(entry: Element) -> Iterator[str | None]:
    for child in entry:
        if _name(child) == "enclosure":
            yield child.get("url")
        elif _name(child) == "link" and child.get("rel", "alternate") in ("alternate", "enclosure", "related"):
            yield child.get("href") or child.text
        elif _name(child) == "guid" and not _text(entry, "link") and child.get("isPermaLink") != "false":
            yield child.text


def _xml(data: bytes, kind: str, roots: tuple[str, ...]) -> Element:
    try:
        root = fromstring(data.lstrip())
    except DefusedXmlException as error:
        raise FetchError(f"the {kind} declares XML entities, which are not expanded") from error
    except (ParseError, ValueError, LookupError) as error:
        raise FetchError(f"not a {kind}: not well-formed XML ({error})") from error
    if _name(root) not in roots:
        raise FetchError(f"not a {kind}: it starts with <{_name(root)}>")
    return root


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _text(element: Element, name: str) -> str:
    return next(("".join(child.itertext()).strip() for child in element if _name(child) == name), "")
