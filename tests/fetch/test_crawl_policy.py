import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest
from publisher import in_turn, redirect, serving

from extract.domain.settings import Limits
from extract.fetch import robots
from extract.fetch.failures import retry_after

CARD = b"# A card"


def busy(seconds):
    return lambda request: request.answer(429, headers={"Retry-After": seconds})


@pytest.mark.parametrize(
    ("rules", "outcome"),
    [
        (b"User-agent: *\nDisallow: /cards/", "blocked"),
        (b"\xef\xbb\xbfUser-agent: *\nDisallow: /*.md$", "blocked"),
        (b"User-agent: *\nDisallow: /\nAllow: /cards/", "archived"),
        (b"User-agent: *\nDisallow: /\n\nUser-agent: CardLedger\nDisallow: /drafts", "archived"),
        (b"User-agent: *\nDisallow: /cards/\n" + b"# padding\n" * 300_000, "blocked"),
        (redirect("/rules.txt"), "blocked"),
        (redirect("/robots.txt"), "archived"),
        (403, "archived"),
        (404, "archived"),
        (429, "failed"),
        (503, "failed"),
    ],
    ids=lambda each: str(each)[:30] if not callable(each) else "redirect",
)
def test_robots_txt_decides_whether_a_card_is_asked_for(site, fetcher, rules, outcome):
    site.serve("/robots.txt", rules)
    site.serve("/rules.txt", b"User-agent: *\nDisallow: /")
    fetched = fetcher().fetch(site.serve("/cards/one.md", CARD), typed=True)
    assert fetched.outcome == outcome
    assert bool(site.asked("/cards/one.md")) == (outcome == "archived")
    assert fetched.sha256 or "robots.txt" in fetched.message


def test_robots_txt_holds_on_every_hop(site, fetcher):
    with serving() as cdn:
        cdn.serve("/robots.txt", b"User-agent: *\nDisallow: /")
        card = cdn.serve("/card", CARD)
        assert fetcher(allowed=[card]).fetch(site.serve("/short", redirect(card)), typed=True).outcome == "blocked"
        assert not cdn.asked("/card")


def test_robots_txt_is_read_again_once_it_is_old(site, fetcher, monkeypatch):
    monkeypatch.setattr(robots, "_RULES_SECONDS", 0)
    site.serve("/robots.txt", in_turn(404, b"User-agent: *\nDisallow: /"))
    shared, address = fetcher(), site.serve("/card", CARD)
    assert [shared.fetch(address, typed=True).outcome for _ in range(2)] == ["archived", "blocked"]


@pytest.mark.parametrize(("rules", "pace"), [(404, 0.1), (b"User-agent: *\nCrawl-delay: 0.1", 0)])
def test_threads_share_one_robots_txt_and_one_pace(site, fetcher, rules, pace):
    site.serve("/robots.txt", rules)
    shared, started = fetcher(pace_seconds=pace), time.monotonic()
    with ThreadPoolExecutor(4) as pool:
        fetches = list(pool.map(lambda name: shared.fetch(site.serve(f"/{name}", CARD), typed=True), "abcd"))
    assert [each.outcome for each in fetches] == ["archived"] * 4
    assert len(site.asked("/robots.txt")) == 1
    assert all(request.at - started >= 0.1 * turn for turn, request in enumerate(site.requests[1:]))


def test_back_off_doubles(site, fetcher):
    assert fetcher(backoff_seconds=0.1).fetch(site.serve("/card", in_turn(500, 503, CARD)), typed=True).sha256
    first, second, third = (request.at for request in site.asked("/card"))
    assert second - first >= 0.1
    assert third - second >= 0.2


def test_retry_after_is_waited_for(site, fetcher):
    assert fetcher().fetch(site.serve("/card", in_turn(busy(1), CARD)), typed=True).sha256
    first, second = site.asked("/card")
    assert second.at - first.at >= 1


@pytest.mark.parametrize("status", [302, 403])
def test_retry_after_holds_on_a_redirect_and_makes_a_403_a_rate_limit(site, fetcher, status):
    def later(seconds):
        return lambda request: request.answer(status, headers={"Retry-After": seconds, "Location": "/moved"})

    site.serve("/moved", CARD)
    assert fetcher().fetch(site.serve("/card", in_turn(later(1), CARD)), typed=True).sha256
    assert site.requests[-1].at - site.requests[-2].at >= 1
    assert fetcher().fetch(site.serve("/card", later(3600)), typed=True).message.startswith("rate limited")


def test_a_crawl_delay_is_kept_even_if_longer_than_a_retry_after_may_be(site, fetcher):
    site.serve("/robots.txt", b"User-agent: *\nCrawl-delay: 0.3")
    shared, started = fetcher(longest_wait_seconds=0.01), time.monotonic()
    assert all(shared.fetch(site.serve(path, CARD), typed=True).sha256 for path in ("/a", "/b"))
    assert site.asked("/b")[0].at - started >= 0.3


def test_stopping_ends_the_wait_for_a_turn(site, fetcher):
    site.serve("/robots.txt", b"User-agent: *\nCrawl-delay: 600")
    shared, address = fetcher(), site.serve("/card", CARD)
    assert shared.fetch(address, typed=True).sha256
    threading.Timer(0.1, shared.client.stop).start()
    assert "stopped" in shared.fetch(address, typed=True).message


def test_waiting_for_a_turn_is_not_counted_against_the_transfer(site, fetcher):
    assert fetcher(Limits(fetch_seconds=1), pace_seconds=1.1).fetch(site.serve("/card", CARD), typed=True).sha256


def test_a_long_retry_after_puts_off_the_address_and_a_second_the_host(site, fetcher):
    shared, pages = fetcher(), {"/a": busy(3600), "/b": CARD, "/c": busy(3600), "/d": CARD}
    fetches = [shared.fetch(site.serve(path, pages[path]), typed=True) for path in ("/a", "/a", "/b", "/c", "/d")]
    assert [each.outcome for each in fetches] == ["failed", "failed", "archived", "failed", "failed"]
    assert all(each.sha256 or each.message.startswith("rate limited") for each in fetches)
    assert [request.path for request in site.requests] == ["/robots.txt", "/a", "/b", "/c"]


def test_retry_after_may_be_a_date_or_nonsense():
    assert retry_after(formatdate(time.time() + 3600, usegmt=True)) > 3000
    assert [retry_after(each) for each in ("", "soon", "-5", "²", formatdate(0))] == [0] * 5
