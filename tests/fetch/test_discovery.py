import gzip

import pytest
from publisher import redirect, serving

from extract.domain.address_form import AddressForm
from extract.domain.catalogue import Developer, IndexPage
from extract.domain.settings import IndexCaps
from extract.fetch.card_links import places_of
from extract.fetch.discovery import discover

PDF = b"%PDF-1.7\n%%EOF"


def page(*links):
    pairs = (link if isinstance(link, tuple) else (link, "A link") for link in links)
    return ("<!doctype html>" + "".join(f'<a href="{href}"><b>{words}</b></a>' for href, words in pairs)).encode()


def sitemap(*addresses, root="urlset", entry="url"):
    entries = "".join(f"<{entry}><loc> {address} </loc></{entry}>" for address in addresses)
    return f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'.encode()


@pytest.fixture
def home(site):
    return site.serve("", 404)


@pytest.fixture
def search(site, fetcher):
    def run(body, kind="page", known=(), follow=(), caps=None, forms=(), **fields):
        index = IndexPage(title="Cards", address=site.serve("/system-card-index", body), kind=kind, follow=follow)
        developer = Developer(id="acme", name="Acme", indexes=[index], **fields)
        (discovery,) = discover(developer, known, fetcher(allowed=places_of(developer)).client, caps, forms)
        return discovery

    return run


def paths(discovery):
    assert not discovery.failure
    return ["/" + found.address.split("/", 3)[3] for found in discovery.found]


def test_cards_are_told_from_other_links_by_address_or_words(search, site):
    found = search(page("a-system-card.pdf", ("/4f1c.pdf", "B Model\n Card"), "/terms.pdf", "mailto:model-card@a", "#"))
    assert paths(found) == ["/a-system-card.pdf", "/4f1c.pdf"]
    assert (found.found[1].title, found.found[1].via) == ("B Model Card", found.index)
    assert [request.path for request in site.requests] == ["/robots.txt", "/system-card-index"]


def test_links_are_read_as_a_browser_would(search):
    body = b"<base href=/files/><!-- <a href=old-model-card.pdf> --><A HREF=a-model-card.pdf?v=1&amp;utm_source=x>"
    assert paths(search(body)) == ["/files/a-model-card.pdf?v=1"]


def test_known_addresses_are_left_out_however_they_are_written(search, site, home):
    links = ("/a-model-card/#safety", "/b%20model%20card.pdf?utm_medium=x", "/c-model-card.pdf", "/c-model-card.pdf#2")
    site.serve("/short-model-card", redirect(site.serve("/hashed", PDF)))
    known = [f"{home}/a-model-card", f"{home}/b model card.pdf", f"{home}/hashed", "/a/file.pdf"]
    assert paths(search(page(*links, "/short-model-card"), known=known)) == ["/c-model-card.pdf"]


def test_an_index_of_known_cards_is_a_quiet_day(search, home):
    assert paths(search(page("/a-model-card.pdf"), known=[f"{home}/a-model-card.pdf"])) == []


def test_nothing_outside_the_places_is_found_or_visited(search, site, home):
    with serving() as other:
        outside = other.serve("/acme/model-card", PDF)
        site.serve("/acme/moved-model-card", redirect(outside))
        strays = ("/acme-fans/model-card.pdf", "/acme/%2e%2e/model-card.pdf", "file:///acme/model-card.pdf", outside)
        found = search(page("/acme/model-card.pdf", "/acme/moved-model-card", *strays), places=[f"{home}/acme"])
        assert not other.requests
    assert paths(found) == ["/acme/model-card.pdf"]
    assert ["outside the developer's places" in problem.message for problem in found.problems] == [True]


@pytest.mark.parametrize(
    ("landing", "expected"),
    [
        (page("/anvil-1-model-card.pdf", "/files/Anvil_2_System_Card.pdf"), ["/files/Anvil_2_System_Card.pdf"]),
        (page(("/terms.pdf", "Terms (PDF)"), ("/4f1c.pdf", "Read the system card")), ["/4f1c.pdf"]),
        (page(("/pdf/4f1c", "View PDF")), ["/pdf/4f1c"]),
        (page(("/anvil-1-model-card.pdf", "Anvil 1 model card")), ["/anvil-2-model-card"]),
        (page("/anvil-2-5-model-card.pdf"), ["/anvil-2-model-card", "/anvil-2-5-model-card.pdf"]),
        (b"# Anvil 2", ["/anvil-2-model-card"]),
        (PDF, ["/anvil-2-model-card"]),
    ],
    ids=["by name", "by words", "no suffix", "cites a known card", "cites a new card", "markdown", "is the PDF"],
)
def test_a_landing_page_gives_way_to_its_own_pdf_only(search, site, home, landing, expected):
    index = page(site.serve("/anvil-2-model-card", landing))
    assert paths(search(index, known=[f"{home}/anvil-1-model-card.pdf"])) == expected


def test_a_page_that_sources_call_the_card_is_kept(search, site):
    index = page(site.serve("/hub/anvil-2", page(("/anvil-2.pdf", "PDF"))))
    assert paths(search(index, card_pages=["/hub/anvil-[^/]+$"])) == ["/hub/anvil-2"]


def test_announcements_are_followed_one_step_and_a_broken_one_stops_no_other(search, site):
    news = site.serve("/news/anvil-2", page("/a-model-card.pdf", "/news/anvil-3"))
    found = search(page("/news/anvil-1", news, "/news/jobs"), follow=["/news/anvil"])
    assert (paths(found), found.found[0].via) == (["/a-model-card.pdf"], news)
    assert [problem.outcome for problem in found.problems] == ["gone"]
    assert not site.asked("/news/anvil-3") + site.asked("/news/jobs")


def test_a_sitemap_index_with_gzip_a_cycle_and_localhost_for_its_host(search, site, home):
    site.serve("/one.xml.gz", gzip.compress(sitemap("http://localhost:4321/a-model-card.pdf", f"{home}/jobs")))
    below = (f"{home}/one.xml.gz", f"{home}/system-card-index", f"{home}/lost.xml")
    found = search(sitemap(*below, root="sitemapindex", entry="sitemap"), "sitemap")
    assert [each.address for each in found.found] == [f"{home}/a-model-card.pdf"]
    assert [problem.address for problem in found.problems] == [f"{home}/lost.xml"]


def test_the_cap_falls_on_the_oldest_pages_and_is_reported(search, site):
    entries = "".join(
        f"<url><loc>{site.serve(f'/{year}-model-card', PDF)}</loc><lastmod>{year}-01-01</lastmod></url>"
        for year in (2024, 2026, 2025)
    )
    found = search(f"<urlset>{entries}</urlset>".encode(), "sitemap", caps=IndexCaps(landing_pages=1))
    assert (paths(found), found.unvisited, len(site.requests)) == (["/2026-model-card"], 2, 3)


@pytest.mark.parametrize(
    ("feed", "expected"),
    [
        ("<rss><channel><item><title><![CDATA[A System Card]]></title><link>/a.pdf</link></item></channel></rss>", 1),
        ('<rss><channel><item><title>A System Card</title><enclosure url="/a.pdf"/></item></channel></rss>', 1),
        ('<feed xmlns="urn:atom"><entry><title>A model card</title><link href="/a.pdf"/></entry></feed>', 1),
        ("<rss><channel><item><title>A System Card</title><guid>/a.pdf</guid></item></channel></rss>", 1),
        ("<rss><channel><item><title>We are hiring</title><link>/a.pdf</link></item></channel></rss>", 0),
    ],
)
def test_feeds(search, feed, expected):
    assert paths(search(feed.encode(), "feed")) == ["/a.pdf"] * expected


@pytest.mark.parametrize("base", ["/files/", "files/", "{home}/files/"])
def test_an_atom_feeds_links_are_relative_to_its_xml_base(search, home, base):
    entry = '<entry xml:base="2026/"><title>A model card</title><link href="a.pdf"/></entry>'
    feed = f'<feed xmlns="http://www.w3.org/2005/Atom" xml:base="{base.format(home=home)}">{entry}</feed>'
    assert paths(search(feed.encode(), "feed")) == ["/files/2026/a.pdf"]


def test_a_sitemap_may_be_plain_text_or_a_feed(search, home):
    lines = f"\ufeff{home}/a-model-card.pdf\r\n\r\nmodel-card.pdf\r\n {home}/jobs \r\n".encode()
    feed = b"<rss><channel><item><link>/a-model-card.pdf</link></item></channel></rss>"
    for body in (lines, gzip.compress(lines), feed):
        assert paths(search(body, "sitemap")) == ["/a-model-card.pdf"]


LISTINGS = {
    "page": "<meta charset={charset}><a href='/模型-model-card.pdf'>Read</a>",
    "sitemap": "<?xml version='1.0' encoding='{charset}'?><urlset><url><loc>/模型-model-card.pdf</loc></url></urlset>",
    "feed": "<?xml version='1.0' encoding='{charset}'?><rss><item><link>/模型-model-card.pdf</link></item></rss>",
}


@pytest.mark.parametrize("kind", LISTINGS)
@pytest.mark.parametrize(
    ("encoding", "header", "declared"),
    [("gbk", "GBK", "utf-8"), ("shift_jis", "", "Shift_JIS"), ("utf-16", "", "utf-8"), ("utf-8", "latin1", "utf-8")],
)
def test_an_index_is_read_in_its_charset(search, kind, encoding, header, declared):
    body = LISTINGS[kind].format(charset=declared).encode(encoding)
    found = search(lambda request: request.answer(200, body, {"Content-Type": f"text/html; charset={header}"}), kind)
    assert paths(found) == ["/%E6%A8%A1%E5%9E%8B-model-card.pdf"]


def test_an_index_that_has_moved_by_a_refresh_is_followed(search, site):
    site.serve("/new/", page("a-model-card.pdf"))
    assert paths(search(b"<meta http-equiv=refresh content='0;url=/new/'>")) == ["/new/a-model-card.pdf"]


def test_an_abstract_and_its_pdf_are_one_card(search, site, home):
    forms = [AddressForm(name="Abstract", pattern="(.+)/abs/(.+)", document=r"\1/pdf/\2")]
    links = page(*((address, "System card") for address in ("/abs/1", "/pdf/2", "/abs/3", "/pdf/3")))
    assert paths(search(links, known=[f"{home}/pdf/1", f"{home}/abs/2"], forms=forms)) == ["/abs/3"]
    assert not site.asked("/abs/3")


def test_a_feed_that_is_a_files_name_does_not_open_the_file(search, tmp_path):
    (path := tmp_path / "feed.xml").write_text("<rss><item><link>/system-card.pdf</link></item></rss>")
    assert "not a feed" in search(bytes(path), "feed").failure.message


FAILURES = {
    "blocked": (403, "page", "blocked"),
    "drawn by script": (b"<div id=app></div>", "page", "lists nothing"),
    "only a menu": (page("/jobs", ("/system-card-index", "System card")), "page", "lists no cards"),
    "too deep": (b"<div>" * 6000, "page", "nested too deeply"),
    "empty sitemap": (sitemap(), "sitemap", "lists nothing"),
    "empty feed": (b"<rss><channel/></rss>", "feed", "lists nothing"),
    "feed with entities": (b'<!DOCTYPE rss [<!ENTITY b "c">]><rss><item>&b;</item></rss>', "feed", "entities"),
    "no such character": (b"<rss><item><title>&#xD800;</title></item></rss>", "feed", "not a feed"),
    "page for a feed": (b"<html></html>", "feed", "not a feed"),
    "broken": (b"<urlset><url>", "sitemap", "not well-formed"),
    "odd encoding": (b'<?xml version="1.0" encoding="nonesuch"?><urlset/>', "sitemap", "lists nothing"),
    "entities": (b'<!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><urlset>&d;</urlset>', "sitemap", "entities"),
    "unpacks too far": (gzip.compress(bytes(2_000_000)), "sitemap", "limit of 1 MB"),
}


@pytest.mark.parametrize(("body", "kind", "cause"), FAILURES.values(), ids=FAILURES)
def test_an_index_that_gives_nothing_is_a_failure(search, body, kind, cause):
    assert cause in search(body, kind, caps=IndexCaps(page_megabytes=1)).failure.message


def test_a_card_on_two_indexes_is_found_once_whatever_a_third_does(site, fetcher):
    bodies = {"/a": 500, "/b": page("/model-card.pdf"), "/c": page("/model-card.pdf")}
    indexes = [IndexPage(title=path, address=site.serve(path, body)) for path, body in bodies.items()]
    results = discover(Developer(id="acme", name="Acme", indexes=indexes), [], fetcher().client)
    assert [(len(each.found), bool(each.failure)) for each in results] == [(0, True), (1, False), (0, False)]
