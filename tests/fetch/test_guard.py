"""No test here connects to anything but its own loopback servers: other hosts exist only in `Pretend`."""

import httpcore
import pytest
from publisher import redirect, serving

from extract.fetch.address_guard import Network

PUBLIC = "93.184.216.34"
NO_RULES = b"HTTP/1.1 404 Not Found\r\n\r\n"
CARD = b"HTTP/1.1 200 OK\r\n\r\n# A card"


def moved(address):
    return f"HTTP/1.1 302 Found\r\nLocation: {address}\r\n\r\n".encode()


class Pretend(httpcore.NetworkBackend):
    """Opens no socket: it notes where it was to connect, and gives the next answer."""

    def __init__(self, *answers):
        self.answers, self.connected = list(answers), []

    def connect_tcp(self, host, port, timeout=None):
        self.connected.append(host)
        return httpcore.MockStream([self.answers.pop(0)])


@pytest.mark.parametrize(
    "number",
    [
        *("127.0.0.1", "10.1.2.3", "172.16.0.1", "192.168.0.1", "169.254.1.1", "100.64.0.1", "0.0.0.0", "224.0.0.1"),
        *("::1", "::", "fe80::1", "fd00::1", "fec0::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "::a00:1"),
    ],
)
def test_a_name_with_any_private_number_is_refused(fetcher, number):
    pretend = Pretend()
    fetched = fetcher(network=Network(lambda host: [PUBLIC, number], pretend)).fetch("https://cards.example/card")
    assert (fetched.outcome, pretend.connected) == ("failed", [])
    assert fetched.message.startswith("refused: cards.example is a private")


@pytest.mark.parametrize("number", [PUBLIC, "2606:2800:220:1::1", "64:ff9b::5db8:d822"])
def test_the_connection_goes_to_the_number_that_was_judged(fetcher, number):
    pretend = Pretend(NO_RULES, CARD)
    assert fetcher(network=Network(lambda host: [number], pretend)).fetch("https://cards.example/card").sha256
    assert pretend.connected == [number, number]


def test_a_name_that_turns_private_between_requests_is_refused(fetcher):
    pretend, numbers = Pretend(NO_RULES), iter([PUBLIC, "10.0.0.1"])
    fetched = fetcher(network=Network(lambda host: [next(numbers)], pretend)).fetch("http://cards.example/card")
    assert fetched.message.startswith("refused")
    assert pretend.connected == [PUBLIC]


def test_trust_in_a_typed_host_ends_when_a_redirect_leaves_it(fetcher):
    pretend = Pretend(NO_RULES, moved("http://outside.example/"), NO_RULES, moved("http://inside.example/admin"))
    network = Network({"inside.example": ["10.0.0.1"], "outside.example": [PUBLIC]}.get, pretend)
    assert fetcher(network=network).fetch("http://inside.example/card", typed=True).message.startswith("refused")
    assert pretend.connected == ["10.0.0.1", "10.0.0.1", PUBLIC, PUBLIC]


def test_an_unknown_host_is_a_failure(fetcher):
    def resolve(host):
        raise OSError

    assert "could not be found" in fetcher(network=Network(resolve, Pretend())).fetch("http://a.example/").message


def test_loopback_is_fetched_only_if_typed_or_allowed(site, fetcher):
    address, shared = site.serve("/cards/one", b"# A card"), fetcher()
    assert shared.fetch(address).message.startswith("refused")
    assert fetcher(allowed=[address + "-other"]).fetch(address).message.startswith("refused")
    assert not site.requests
    assert shared.fetch(address, typed=True).sha256
    assert fetcher(allowed=[address.removesuffix("one")]).fetch(address).sha256


@pytest.mark.parametrize("path", ["/card", "/robots.txt"])
def test_a_typed_address_may_not_redirect_to_another_private_one(site, fetcher, path):
    with serving() as other:
        address = site.serve("/card", b"# A card")
        site.serve(path, redirect(other.serve("/private", b"private")))
        assert fetcher().fetch(address, typed=True).message.startswith("refused")
        assert not other.requests


def test_nothing_from_outside_leads_to_a_file(site, fetcher, tmp_path):
    (file := tmp_path / "notes.md").write_text("private")
    fetches = [fetcher().fetch(str(file)), fetcher().fetch(file.as_uri())]
    fetches.append(fetcher().fetch(site.serve("/card", redirect(file.as_uri())), typed=True))
    assert [each.message.partition(":")[0] for each in fetches] == ["refused"] * 3


def test_a_proxy_is_used_but_not_asked_for_a_private_host(site, fetcher, monkeypatch):
    monkeypatch.setenv("http_proxy", site.serve("", 404))
    site.serve("http://cards.example/card", b"# A card")

    class OnlyTheProxy(httpcore.SyncBackend):
        def connect_tcp(self, host, port, timeout=None):
            assert (host, port) == site.server_address
            return super().connect_tcp(host, port, timeout)

    names = {"127.0.0.1": ["127.0.0.1"], "cards.example": [PUBLIC], "inside.example": ["10.0.0.1"]}
    shared = fetcher(network=Network(names.get, OnlyTheProxy()))
    assert shared.fetch("http://cards.example/card").sha256
    assert shared.fetch("http://inside.example/card").message.startswith("refused")
    assert {request.headers["Host"] for request in site.requests} == {"cards.example"}
