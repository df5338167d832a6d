"""Proxies on loopback. They forward nothing: each answers for the site itself."""

import os

import httpx
import pytest
from publisher import serving

from extract.fetch.address_guard import Network
from extract.fetch.environment import libraries_unproxied, proxy_for

CARD = b"# A card"


def only_the_proxy_knows(host):
    if host != "127.0.0.1":
        raise OSError
    return [host]


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_a_socks_proxy_is_used(fetcher, archive, monkeypatch, scheme):
    with serving(socks=True) as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.serve("", 404).replace("http", scheme))
        proxy.serve("/card", CARD)
        fetched = fetcher(network=Network(only_the_proxy_knows)).fetch("http://cards.example/card")
    assert archive.read(fetched.sha256) == CARD
    assert {request.socks_target for request in proxy.requests} == {b"cards.example"}


def test_a_proxy_of_an_unknown_kind_is_a_plain_failure(site, fetcher, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", site.serve("", 404).replace("http://", "socks4://me:secret@"))
    message = fetcher().fetch(site.serve("/card", CARD), typed=True).message
    assert ("not an http, https or socks5" in message, "secret" in message) == (True, False)


@pytest.mark.parametrize(
    ("listed", "host", "is_direct"),
    [
        ("a.example, 10.0.0.0/8", "10.1.2.3:8080", True),
        ("10.0.0.0/8", "11.1.2.3", False),
        ("10.0.0.0/8,fd00::/8", "[fd00::1]", True),
        ("::1", "[::1]:8080", True),
        ("*.example.org", "cards.example.org", True),
        ("example.org", "badexample.org", False),
        ("example.org:8080", "example.org:8081", False),
        ("localhost,*", "example.org", True),
    ],
)
def test_no_proxy_lists_names_numbers_and_ranges(monkeypatch, listed, host, is_direct):
    monkeypatch.setenv("HTTP_PROXY", "proxy.example:3128")
    monkeypatch.setenv("NO_PROXY", listed)
    url, before = httpx.URL(f"http://{host}/"), dict(os.environ)
    with libraries_unproxied():
        within = proxy_for(url)
    assert (proxy_for(url) is None, within is None, dict(os.environ)) == (is_direct, is_direct, before)


@pytest.mark.parametrize(("content", "cause"), [(None, "cannot be read"), ("text", "holds no certificates")])
def test_a_bad_certificate_file_is_named_by_a_fetch_that_needs_it(site, fetcher, monkeypatch, tmp_path, content, cause):
    monkeypatch.setenv("SSL_CERT_FILE", str(file := tmp_path / "ca.pem"))
    if content:
        file.write_text(content)
    address = site.serve("/card", CARD)
    assert fetcher().fetch(address, typed=True).sha256
    message = fetcher().fetch(address.replace("http", "https"), typed=True).message
    assert message.startswith(f"SSL_CERT_FILE names {file}, which {cause}")
