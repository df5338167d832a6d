"""Web pages that only point to a document: by a refresh, or as the landing page of a PDF."""

import re

import httpx
from selectolax.lexbor import LexborHTMLParser

from extract.fetch.card_links import may_be_pdf, own_pdfs
from extract.fetch.index_links import Link, base_of, links_in, parse_page
from extract.fetch.urls import link_to, names_pdf

_REFRESH = re.compile(r"""\s*(\d+)[\d.]*\s*[;,\s]\s*(?:url\s*=\s*)?["']?([^"']+)""", re.IGNORECASE)
_LONGEST_REFRESH_SECONDS = 30
"""A later refresh ends a session, or the like: the page is there to be read."""
_FURNITURE = "script, style, template, svg, nav, footer, [role=navigation], [role=contentinfo]"
_FIGURE = re.compile(r"\d\s?%|\b0?\.\d\d")
_ABSTRACT_WORDS, _SUMMARY_WORDS, _NOTICE_WORDS = 1000, 400, 150
"""The plainer it is that a PDF is the page's own, the more the page may say and still be only its landing page."""
_SUMMARY_FIGURES = 3


def refresh_target(text: str, url: httpx.URL) -> httpx.URL | None:
    """Where the page sends a browser by itself, if anywhere."""
    return _refresh(parse_page(text), url)


def onward(text: str, url: httpx.URL) -> Link | None:
    """The link that is this page's one job, if it has one. A page with a table of numbers is a document itself."""
    page = parse_page(text)
    if target := _refresh(page, url):
        return Link(target)
    for node in reversed(page.css(_FURNITURE)):
        node.decompose()
    numbers = [cell for cell in page.css("td") if re.fullmatch(r"\W*\d[\d\W]*", cell.text())]
    pdf = _landing_pdf(page, url) if len(numbers) < 2 else None
    return Link(pdf, "PDF") if pdf and pdf != url else None


def _refresh(page: LexborHTMLParser, url: httpx.URL) -> httpx.URL | None:
    """One for browsers without scripts counts only on a page that says next to nothing."""
    aside = page.css("noscript meta") if len(_text_of(page).split()) > _NOTICE_WORDS or page.css("td") else []
    for meta in page.css("meta[http-equiv=refresh i]"):
        said = _REFRESH.match(meta.attributes.get("content") or "")
        if said and float(said[1]) <= _LONGEST_REFRESH_SECONDS and meta not in aside:
            target = link_to(said[2], base_of(page, url))
            return target if target != link_to(str(url)) else None
    return None


def _landing_pdf(page: LexborHTMLParser, url: httpx.URL) -> httpx.URL | None:
    text = _text_of(page)
    words, figures = len(text.split()), len(_FIGURE.findall(text))
    if words <= _ABSTRACT_WORDS and (cited := page.css_first("meta[name=citation_pdf_url][content]")):
        return link_to(cited.attributes["content"] or "", base_of(page, url))
    title = next((node.text() for tag in ("h1", "title") for node in page.css(tag)), "")
    pdfs = [link for link in links_in(page, url) if may_be_pdf(link)]
    own = own_pdfs(Link(url, title), pdfs) if words <= _SUMMARY_WORDS and figures <= _SUMMARY_FIGURES else []
    # In place of a PDF, a short page is more likely an error page, whatever it links to.
    if not own and words <= _NOTICE_WORDS and not figures and not names_pdf(url):
        own = pdfs if all(_versions(link.title) <= _versions(f"{title} {url.path}") for link in pdfs) else []
    return own[0].url if len({link.url for link in own}) == 1 else None


def _versions(words: str) -> set[str]:
    """The numbers in a link's words, without a size in brackets: others than the page's mean another card."""
    return set(re.findall(r"\d+", re.sub(r"\([^()]*\)", "", words)))


def _text_of(page: LexborHTMLParser) -> str:
    return page.body.text(separator=" ") if page.body else ""
