"""The real flow, reader and command, on small PDFs."""

import json
import os
import subprocess
import sys

import pytest
from staged import exported, objects, rows, run

from extract.demo.cards import grid_card, report_card
from extract.runtime import read_jobs
from extract.store.workspace import Workspace

REVIEWER = ("--reviewer", "first-reviewer")
COMMAND = (sys.executable, "-m", "extract")


def ingest(workspace, *arguments, exit_code=0):
    return objects(run(workspace, "ingest", "--json", *arguments, exit_code=exit_code))


def results(outcomes):
    return [outcome["result"] for outcome in outcomes]


def logs(workspace):
    return [log.read_bytes() for log in sorted(workspace.root.glob("*/*.jsonl"))]


def test_from_a_file_and_a_url_to_an_export_that_survives_the_database(demo, site, monkeypatch):
    workspace, cards = demo
    targets = (cards / "specimen-2.pdf", site.serve("/card", report_card()))
    assert results(ingest(workspace, *targets)) == ["new", "new"]
    value = next(row for row in rows(workspace) if row.printed.startswith("98.7%"))
    assert (value.model, value.evaluation, value.developer) == (
        "Specimen 2",
        "example-labs/harmful-requests",
        "example-labs",
    )
    run(workspace, "approve", value.table, *REVIEWER)
    run(workspace, "correct", value.id, "--value", "98.8%", *REVIEWER)
    assert [row.status for row in exported(workspace)] == ["corrected", *["verified"] * 5]
    before = logs(workspace), rows(workspace), run(workspace, "export").stdout

    assert results(ingest(workspace, *targets)) == ["unchanged", "unchanged"]
    monkeypatch.setattr(read_jobs, "READER_VERSION", read_jobs.READER_VERSION + 1)
    assert results(ingest(workspace)) == ["read again", "read again"]
    workspace.database.unlink()
    run(workspace, "restore")
    assert (logs(workspace), rows(workspace), run(workspace, "export").stdout) == before


def test_sources_and_options_say_what_a_document_is(demo, site):
    workspace, _ = demo
    addresses = [site.serve("/old", 404), site.serve("/card", grid_card())]
    listed = {"id": "example-labs/listed", "title": "As listed", "addresses": addresses}
    (workspace.sources / "documents").mkdir()
    (workspace.sources / "documents/example-labs.yaml").write_text(json.dumps([listed]))
    assert [outcome["document"] for outcome in ingest(workspace)] == ["example-labs/listed"]
    assert rows(workspace)[0].title == "As listed"

    assert results(ingest(workspace, addresses[1], "--title", "As typed", "--developer", "Example Labs")) == [
        "read again"
    ]
    site.serve("/card", grid_card() + b"% reissued\n")
    assert results(ingest(workspace)) == ["revised"]
    run(workspace, "restore")
    assert {(row.title, row.published) for row in rows(workspace)} == {("As typed", "2025-03-03")}


def test_the_corpus_bad_files_are_on_record_and_not_read_twice(workspace, corpus):
    assert results(ingest(workspace, corpus / "bad", exit_code=1)) == ["failed", "no values"]
    status, before = run(workspace, "status").stdout, logs(workspace)
    assert "broken-streams.pdf: " in status
    assert "Notices" in status
    assert "Reading" not in run(workspace, "ingest", corpus / "bad", exit_code=1).stderr
    assert logs(workspace) == before


def test_a_document_that_ran_into_a_limit_is_tried_again(demo):
    workspace, cards = demo
    (stopped,) = ingest(workspace, cards / "specimen-2.pdf", "--timeout", "0.01", exit_code=1)
    assert "more than 0.01 s" in stopped["message"]
    assert results(ingest(workspace, cards / "specimen-2.pdf")) == ["new"]
    assert "Failures" not in run(workspace, "status").stdout


@pytest.mark.parametrize("command", ["ingest", "up"])
def test_a_missing_certificate_file_is_named_before_prefect_trips_over_it(workspace, tmp_path, command):
    environment = os.environ | {"SSL_CERT_FILE": str(tmp_path / "missing.pem")}
    done = subprocess.run([*COMMAND, "--workspace", workspace.root, command], env=environment, capture_output=True)
    (said,) = done.stderr.decode().splitlines()
    assert (done.returncode, said.startswith("Error: SSL_CERT_FILE names")) == (1, True)


def test_the_demo_runs_by_itself(tmp_path):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PREFECT_")}
    environment["PREFECT_HOME"] = str(tmp_path / "prefect")
    call = [*COMMAND, "demo", "--no-serve", tmp_path / "demo"]
    done = subprocess.run(call, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    assert "Specimen 3 mini" in done.stdout
    assert len([row for row in rows(Workspace(tmp_path / "demo")) if row.table]) == 21
