"""Unattended runs against a publisher's site on loopback."""

import fcntl
import json
import subprocess
import sys
import time

import pytest
from publisher import in_turn, redirect, serving, tagged
from staged import do, exported, objects, rows, run

from extract.demo.cards import grid_card
from extract.domain.selection import Selection

REVIEWER = ("--reviewer", "first-reviewer")


def page(printed="97.4%", title="Specimen 2 System Card", build=1):
    return f"""<!doctype html><title>{title}</title><script>build = {build}</script><main data-build="{build}">
        <h1>{title}</h1><h2>Harmful requests</h2><table><tr><th>Category<th>Specimen 2<th>Specimen 1
        <tr><td>Violence<td>{printed}<td>95.1%<tr><td>Fraud<td>88.6%<td>91.0%</table></main>""".encode()


def index(*paths):
    return "".join(
        ["<!doctype html><a href='/about'>About</a>", *(f"<a href='{to}'>Read</a>" for to in paths)]
    ).encode()


def ingest(workspace, *arguments, exit_code=0):
    outcomes = objects(run(workspace, "ingest", "--json", *arguments, exit_code=exit_code))
    return {each["address"].rpartition("/")[2]: each for each in outcomes if each["result"] != "read again"}


def results(workspace, **options):
    return {name: each["result"] for name, each in ingest(workspace, **options).items()}


def failures(workspace):
    return [each["message"] for each in objects(run(workspace, "status", "--json")) if each["type"] == "failure"]


def logs(workspace):
    return [log.read_bytes() for log in sorted(workspace.root.glob("*/*.jsonl"))]


@pytest.fixture
def webhook(monkeypatch):
    """Gives the messages so far."""
    with serving() as receiver:
        monkeypatch.setenv("CARDLEDGER_WEBHOOK", receiver.serve("/hook", 200))
        yield lambda: [json.loads(request.body) for request in receiver.requests]


def test_a_card_on_an_index_is_discovered_watched_and_dismissed_for_good(watching, site, webhook):
    workspace = watching(index=site.serve("/cards", index("/system-card")))
    address = site.serve("/system-card", page())
    found = ingest(workspace)
    assert [(each["result"], each["discovered"]) for each in found.values()] == [("searched", False), ("new", True)]
    assert {row.developer for row in rows(workspace)} == {"example"}
    assert address in run(workspace, "status").stdout.partition("Discovered")[2]

    site.serve("/system-card", page("97.9%"))
    assert ingest(workspace)["system-card"]["message"] == "1 changed, 3 same"
    assert [(each["result"], each["waiting"]) for told in webhook() for each in told["to_review"]] == [
        ("new", 4),
        ("revised", 4),
    ]

    run(workspace, "dismiss", address, "--for-good", *REVIEWER)
    run(workspace, "restore")
    site.requests.clear()
    assert results(workspace) == {"cards": "searched"}
    assert (rows(workspace), site.asked("/system-card")) == ([], [])


def test_a_discovered_address_never_leads_to_a_private_one(watching, site):
    with serving() as private:
        workspace = watching(index=site.serve("/cards", index("/system-card.pdf")))
        site.serve("/system-card.pdf", redirect(private.serve("/secret.pdf", grid_card())))
        for _ in range(2):
            assert "refused" in ingest(workspace, exit_code=1)["system-card.pdf"]["message"]
        assert private.requests == []


def test_an_index_that_lists_nothing_fails_until_it_recovers_and_the_webhook_hears(watching, site, webhook):
    workspace = watching(site.serve("/system-card", 404), index=site.serve("/cards", index()))
    assert results(workspace, exit_code=1) == {"cards": "failed", "system-card": "gone"}
    assert webhook() == []
    run(workspace, "dismiss", site.serve("/system-card", 404), *REVIEWER)
    ingest(workspace, exit_code=1)
    (told,) = webhook()
    assert [each["runs"] for each in told["failing"]] == [2]
    assert "lists no cards" in told["text"]
    site.serve("/cards", index("/system-card"))
    ingest(workspace, exit_code=1)
    assert failures(workspace) == []


def test_a_webhook_that_is_down_fails_no_run_and_its_address_is_not_shown(watching, site, monkeypatch):
    monkeypatch.setenv("CARDLEDGER_WEBHOOK", site.serve("/secret", 500))
    said = run(watching(site.serve("/card", page())), "ingest").stderr
    assert "not reached (500)" in said
    assert "secret" not in said


def test_the_webhooks_text_cannot_ping_and_its_rate_limit_is_waited_out(watching, site, monkeypatch):
    limited = in_turn(lambda request: request.answer(429, headers={"Retry-After": 1}), 200)
    monkeypatch.setenv("CARDLEDGER_WEBHOOK", site.serve("/hook", limited))
    workspace = watching(site.serve("/<!channel>&@here", 404))
    (workspace.sources / "settings.yaml").write_text("{alert_after_runs: 1, manners: {pace_seconds: 0}}")
    ingest(workspace, exit_code=1)
    first, second = site.asked("/hook")
    told = json.loads(second.body)
    assert second.at - first.at >= 1
    assert "/&lt;!channel&gt;&amp;@\u200bhere has failed" in told["text"]
    assert told["failing"][0]["address"].endswith("/<!channel>&@here")


def test_a_pdf_that_is_down_gives_way_only_to_a_pdf_and_never_silently(watching, site):
    workspace = watching()
    addresses = [site.serve("/card.pdf", 503), site.serve("/summary", page()), site.serve("/mirror", 404)]
    listed = [{"id": "example/card", "title": "Card", "addresses": addresses}]
    (workspace.sources / "documents/example.yaml").write_text(json.dumps(listed))
    assert results(workspace, exit_code=1) == {"card.pdf": "failed"}
    site.serve("/mirror", grid_card())
    assert f"in place of {addresses[0]} (the server answered 503" in ingest(workspace)["mirror"]["message"]


def test_a_host_that_allows_one_request_a_run_gives_each_document_its_turn(watching, site):
    site.serve("/robots.txt", b"User-agent: *\nCrawl-delay: 86400")
    workspace = watching(*(site.serve(f"/{name}", 404) for name in "abc"))
    for _ in range(3):
        assert sorted(results(workspace, exit_code=1).values()) == ["failed", "failed", "gone"]
    assert [len(site.asked(f"/{name}")) for name in "abc"] == [1, 1, 1]


def test_a_workspaces_form_of_address_is_used(watching, site):
    workspace = watching(site.serve("/shown/card", 404))
    site.serve("/raw/card", page())
    (workspace.sources / "address_forms.yaml").write_text(
        r"- {name: Ours, pattern: '(.+)/shown/(.+)', document: '\1/raw/\2'}"
    )
    assert results(workspace) == {"card": "new"}


def test_a_run_over_unchanged_documents_parses_and_records_nothing(watching, site):
    addresses = site.serve("/a.pdf", tagged(grid_card())), site.serve("/b", page())
    workspace = watching(*addresses)
    assert results(workspace) == {"a.pdf": "new", "b": "new"}
    before, archived = logs(workspace), set(workspace.archive.folder.iterdir())
    site.serve("/b", page(build=2))
    again = run(workspace, "ingest", "--json")
    assert [each["result"] for each in objects(again)] == ["unchanged", "unchanged"]
    assert [request.is_unchanged for request in site.asked("/a.pdf")] == [False, True]
    assert (logs(workspace), set(workspace.archive.folder.iterdir())) == (before, archived)
    watching(*addresses, index=site.serve("/cards", index("/a.pdf", "/system-card.pdf")))
    assert "Reading" not in again.stderr + run(workspace, "ingest", exit_code=1).stderr


def stalls(request):
    request.answer(200, b"%PDF-1.7\n", {"Content-Length": 99})
    time.sleep(3)


def never_ends(request):
    request.answer(200, b"%PDF-1.7\n")
    while True:
        request.wfile.write(bytes(100_000))


FAULTS = {
    "403": (403, "blocked", "403"),
    "404": (404, "gone", "404"),
    "429": (429, "failed", "rate limited"),
    "500": (500, "failed", "500"),
    "loop": (redirect("/loop.pdf"), "failed", "loop"),
    "stalled": (stalls, "failed", "sent nothing"),
    "cut": (lambda request: request.answer(200, b"%PDF-1.7\n", {"Content-Length": 99}), "failed", "cut off"),
    "html": (page(), "not a document", "web page"),
    "endless": (never_ends, "too large", "2 MB"),
}


def test_each_fault_has_its_outcome_while_the_rest_goes_through(watching, site, tmp_path):
    addresses = [site.serve(f"/{name}.pdf", fault) for name, (fault, *_) in FAULTS.items()]
    workspace = watching(*addresses, site.serve("/good", page()))
    outcomes = ingest(workspace, exit_code=1)
    assert outcomes["good"]["result"] == "new"
    for name, (_, result, cause) in FAULTS.items():
        assert outcomes[f"{name}.pdf"]["result"] == result
        assert cause in outcomes[f"{name}.pdf"]["message"]
    assert len(set(failures(workspace))) == len(FAULTS)

    (saved := tmp_path / "saved.html").write_bytes(page("12.3%"))
    ingest(workspace, saved, "--document", "example/0")
    assert {row.title for row in rows(workspace, Selection(document="example/0"))} == {"Card 0"}


def test_runs_in_one_workspace_take_turns(watching, site):
    workspace = watching(site.serve("/card", page()))
    call = [sys.executable, "-m", "extract", "--workspace", workspace.root, "ingest"]
    with (workspace.root / "staging.duckdb.run.lock").open("a") as other_run:
        fcntl.flock(other_run, fcntl.LOCK_EX)
        waiting = subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        first_words, asked = waiting.stderr.readline(), list(site.requests)
    assert waiting.communicate()[0].startswith("new")
    assert (first_words.split()[0], asked) == ("Waiting", [])


def test_a_card_that_is_revised_in_place_queues_only_what_changed(demo, site, corpus):
    workspace, _ = demo
    address = site.serve("/card.pdf", (corpus / "lookalike/xai-2026.pdf").read_bytes())
    document = ingest(workspace, address)["card.pdf"]["document"]
    do(workspace, "approve", *rows(workspace, Selection(repeats=False)), accept_names=True)
    before = exported(workspace)
    site.serve("/card.pdf", (corpus / "lookalike/xai-2026-revised.pdf").read_bytes())
    assert ingest(workspace, address)["card.pdf"]["result"] == "revised"

    queued = [each for each in objects(run(workspace, "queue", "--all", "--json")) if each["table"]]
    assert sorted((each["change"], each["printed"]) for each in queued) == [
        ("changed", "0.92%"),
        ("changed", "1.45%"),
        ("new", "1.3%"),
    ]
    old = [row for row in exported(workspace, superseded=True) if row.superseded]
    assert [(row.id, row.printed, row.status) for row in old] == [(row.id, row.printed, row.status) for row in before]
    assert [row.printed for row in old if row.removed] == ["80.9%", "87.5%"]
    kept = exported(workspace)
    assert [row.status for row in kept] == ["verified"] * (len(before) - 4)
    assert {(row.public_id, row.decision) for row in kept} < {(row.public_id, row.decision) for row in before}
    assert "2.7% → 0.92%" in run(workspace, "diff", document).stdout

    do(workspace, "approve", *(each["id"] for each in queued), accept_names=True)
    assert [row.printed for row in exported(workspace) if row.corrected_by == "developer"] == ["0.92%", "1.45%"]
    standing = exported(workspace, superseded=True), logs(workspace)
    run(workspace, "restore")
    assert (exported(workspace, superseded=True), logs(workspace)) == standing
