import json
import socket

import pytest

from extract.demo import demo_workspace
from extract.runtime.prefect_client import reporting_to

IMPATIENT = {
    "manners": {"pace_seconds": 0, "backoff_seconds": 0, "attempts": 2},
    "limits": {"stall_seconds": 1, "megabytes": 2},
    "alert_after_runs": 2,
}


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    """A bare `ingest` visits whatever the workspace lists."""
    resolve = socket.getaddrinfo

    def guarded(host, *arguments, **options):
        assert host in ("127.0.0.1", b"127.0.0.1"), f"a test was about to look up {host}"
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture
def served(prefect_url):
    with reporting_to(prefect_url):
        yield


@pytest.fixture
def demo(tmp_path):
    """A workspace that knows the sample cards' developer and lists no documents, and the folder of the cards."""
    workspace, cards = demo_workspace(tmp_path / "demo")
    (workspace.sources / "settings.yaml").write_text(json.dumps(IMPATIENT))
    assert not any(developer.indexes for developer in workspace.curated().developers)
    return workspace, cards


@pytest.fixture
def watching(workspace):
    """Tells the small workspace where its developer's cards are: in documents, on an index, or both."""
    (workspace.sources / "settings.yaml").write_text(json.dumps(IMPATIENT))
    (workspace.sources / "documents").mkdir()

    def watch(*addresses, index=None):
        indexes = [{"title": "Cards", "address": index}] if index else []
        listed = [{"id": f"example/{n}", "title": f"Card {n}", "addresses": [each]} for n, each in enumerate(addresses)]
        developer = {"id": "example", "name": "Example Labs", "indexes": indexes}
        (workspace.sources / "developers.yaml").write_text(json.dumps([developer]))
        (workspace.sources / "documents/example.yaml").write_text(json.dumps(listed))
        return workspace

    return watch
