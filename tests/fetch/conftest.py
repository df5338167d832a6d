import os

import pytest

from extract.domain.settings import CrawlPolicy, Limits
from extract.fetch.address_guard import Network
from extract.fetch.archive import Archive
from extract.fetch.client import Client
from extract.fetch.download import Fetcher


def loopback_only(host):
    assert host == "127.0.0.1", "a test was about to leave this machine"
    return [host]


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def archive(tmp_path):
    return Archive(tmp_path / "archive")


@pytest.fixture
def fetcher(archive):
    """Makes a fetcher that waits for nothing unless told to."""

    def make(limits=None, allowed=(), network=None, **manners):
        quick = CrawlPolicy(**{"pace_seconds": 0, "backoff_seconds": 0} | manners)
        return Fetcher(
            archive, Client(limits or Limits(megabytes=0.1), quick, allowed, network or Network(loopback_only))
        )

    return make
