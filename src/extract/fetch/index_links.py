"""The links in a web page, a sitemap or a feed."""

import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from xml.etree.ElementTree import ParseError

import feedparser
import httpx
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from selectolax.lexbor import LexborHTMLParser, LexborNode

from extract.fetch.addresses import is_url
from extract.fetch.failures import FetchError
from extract.fetch.urls import link_to

_OWN_MACHINE = ("localhost", "127.0.0.1", "0.0.0.0", "::1")
_TARGETS = {"a": "href", "iframe": "src", "embed": "src", "object": "data"}
_NESTING = re.compile(r"<(/?)(?:div|span|section|article|ul|ol|table|blockquote|b|i|em|strong|font)[\s>]", re.I)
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
    """The sitemaps that a sitemap index lists."""


def read_page(text: str, url: httpx.URL) -> Listing:
    return Listing(links_in(parse_page(text), url))


def parse_page(text: str) -> LexborHTMLParser:
    _check_nesting(text)
    return LexborHTMLParser(text)


def base_of(page: LexborHTMLParser, url: httpx.URL) -> httpx.URL:
    stated = page.css_first("base[href]")
    return (link_to(stated.attributes["href"] or "", url) if stated else None) or url


def links_in(page: LexborHTMLParser, url: httpx.URL) -> tuple[Link, ...]:
    nodes = page.css(", ".join(f"{tag}[{name}]" for tag, name in _TARGETS.items()))
    return _links(((node.attributes[_TARGETS[node.tag or "a"]], _words(node)) for node in nodes), base_of(page, url))


def read_sitemap(text: str, url: httpx.URL) -> Listing:
    """A sitemap's links, the newest first, so that a cap leaves out the oldest. It may be XML, a feed or plain text."""
    if not text.lstrip().startswith("<"):
        lines = ((line, "") for line in text.splitlines() if is_url(line.strip()))
        return Listing(tuple(_rehomed(link, url) for link in _links(lines, url)))
    try:
        root = fromstring(text.lstrip())
    except DefusedXmlException as error:
        raise FetchError("the sitemap declares XML entities, which are not expanded") from error
    except (ParseError, ValueError, LookupError) as error:
        raise FetchError(f"not a sitemap: not well-formed XML ({error})") from error
    if (kind := root.tag.rpartition("}")[2]) in ("rss", "feed"):
        return read_feed(text, url)
    if kind not in ("urlset", "sitemapindex"):
        raise FetchError(f"not a sitemap: it starts with <{kind}>")
    entries = sorted(root, key=lambda entry: entry.findtext("{*}lastmod", "").strip(), reverse=True)
    links = tuple(_rehomed(link, url) for link in _links(((each.findtext("{*}loc"), "") for each in entries), url))
    return Listing(links) if kind == "urlset" else Listing(sitemaps=links)


def read_feed(text: str, url: httpx.URL) -> Listing:
    """The links and enclosures of an RSS or Atom feed's entries."""
    if "<!ENTITY" in text.replace("\0", ""):  # feedparser expands plain ones, however long and however often
        raise FetchError("the feed declares XML entities, which are not expanded")
    # Without the feed's own address, feedparser drops a relative xml:base.
    headers = {"content-location": str(url), "content-type": "application/xml; charset=utf-8"}
    try:
        # As a stream: feedparser would open bare bytes as a file's name.
        stream = io.BytesIO(text.lstrip().encode())
        feed = feedparser.parse(stream, response_headers=headers, sanitize_html=False, resolve_relative_uris=False)
    except (ValueError, OverflowError) as error:
        raise FetchError(f"not a feed: {error}") from error
    if not (feed.get("version") or feed.entries):
        raise FetchError("not a feed: it is neither RSS nor Atom")
    pairs = ((each, entry.get("title", "")) for entry in feed.entries for each in _addresses(entry))
    return Listing(_links(pairs, url))


def _links(pairs: Iterable[tuple[str | None, str]], base: httpx.URL) -> tuple[Link, ...]:
    found = ((link_to(address, base), title) for address, title in pairs if address)
    return tuple(Link(url, " ".join(title.split())[:_LONGEST_TITLE]) for url, title in found if url)


def _words(node: LexborNode) -> str:
    return node.text(separator=" ").strip() or node.attributes.get("aria-label") or node.attributes.get("title") or ""


def _check_nesting(text: str) -> None:
    """Refuse a deeply nested page, since the parser's time grows with the square of the depth."""
    unclosed = 0
    for tag in _NESTING.finditer(text):
        unclosed = max(unclosed - 1, 0) if tag[1] else unclosed + 1
        if unclosed > _MOST_UNCLOSED:
            raise FetchError("the page's elements are nested too deeply")


def _rehomed(link: Link, sitemap: httpx.URL) -> Link:
    """The link, with `localhost` replaced by the sitemap's host: a site built without its public name means itself."""
    return Link(sitemap.copy_with(raw_path=link.url.raw_path)) if link.url.host in _OWN_MACHINE else link


def _addresses(entry: feedparser.FeedParserDict) -> Iterable[str | None]:
    links = (each for each in entry.get("links", ()) if each.get("rel") in ("alternate", "enclosure", "related"))
    return dict.fromkeys([entry.get("link"), *(each.get("href") for each in links)])
