import shutil
import subprocess
import sys

import pytest
from staged import do, objects, put, run

from extract.catalogue.loader import shipped_catalogue
from extract.domain.candidate import Candidate
from extract.domain.extraction import Notice
from extract.domain.settings import Limits
from extract.fetch.download import fetch
from extract.store.workspace import Workspace

REVIEWER = ("--reviewer", "first-reviewer")


def test_a_review_from_queue_to_history(workspace):
    first, second, flagged = put(workspace, "1%", "2%", {"printed": "3%", "flags": ["ocr"]})
    assert set(objects(run(workspace, "queue", "--json"))[0]) >= {*Candidate.model_fields, "change"}
    assert f"table {first.table}, page 3: Table 1" in run(workspace, "queue").stdout
    assert flagged.id in run(workspace, "approve", first.table, *REVIEWER).stdout
    run(workspace, "dispute", first.id, *REVIEWER, "--reason", "The text differs")
    run(workspace, "correct", second.id, *REVIEWER, "--value", "2.5%", "--not-restated", "--condition", "with tools")
    assert [row["status"] for row in objects(run(workspace, "export"))] == ["disputed", "corrected"]
    assert [step["action"] for step in objects(run(workspace, "history", second.id, "--json"))] == [
        "approve",
        "correct",
    ]
    assert "printed 2% → 2.5%" in run(workspace, "history", second.id).stdout


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ([], ["1%", "2%"]),
        (["--all"], ["1%", "2%", "3%"]),
        (["--family", "capability"], ["3%"]),
        (["--model", "SPECIMEN 1"], ["2%"]),
        (["--search", "row 0"], ["1%"]),
        (["--flag", "ocr"], ["2%"]),
        (["--unflagged"], ["1%"]),
        (["--status", "verified"], ["4%"]),
        (["--limit", "1", "--developer", "example", "--evaluation", "harm", "--page", "3"], ["1%"]),
        (["--origin", "prose"], []),
    ],
)
def test_queue_filters(workspace, filters, expected):
    flagged = {"printed": "2%", "model": "Specimen 1", "flags": ["ocr"]}
    do(workspace, "approve", put(workspace, "1%", flagged, {"printed": "3%", "family": "capability"}, "4%")[3])
    assert [row["printed"] for row in objects(run(workspace, "queue", "--json", *filters))] == expected


@pytest.mark.parametrize(
    "call",
    [
        ["approve", "abcd"],
        ["approve", "abcd", "--reviewer", " "],
        ["dispute", "abcd", *REVIEWER],
        ["correct", "abcd", *REVIEWER],
        ["export", "--format", "parquet"],
        ["ingest", "card.pdf", "--date", "last week"],
        ["ingest", "card.pdf", "--document", "No Id"],
        ["ingest", "--title", "Of nothing"],
    ],
)
def test_a_wrong_call_exits_with_2(workspace, call):
    assert "Usage:" in run(workspace, *call, exit_code=2).stderr


def test_a_failure_is_one_line_on_stderr(workspace):
    result = run(workspace, "approve", "abcd", *REVIEWER, exit_code=1)
    assert (result.stdout, len(result.stderr.splitlines())) == ("", 1)


def test_a_documents_text_cannot_drive_the_terminal(workspace):
    text = "[bold]\x1b]0;title\x07\x9b2J"
    notice = Notice(kind="table_not_understood", message=text, page=2)
    (value,) = put(workspace, {"printed": "1%", "context": text, "labels": [text]}, title=text, notices=[notice])
    for call in (["queue"], ["status"], ["history", value.id], ["export", "--unverified", "--format", "csv"]):
        shown = run(workspace, *call).stdout
        assert "[bold]" in shown
        assert not set(shown) & set("\x1b\x07\x9b")


def test_a_clone_without_the_archive_has_the_dataset_and_says_what_it_lacks(workspace):
    do(workspace, "approve", put(workspace, "1%", "2%")[0])
    log = (workspace.sources / "fetched.jsonl").read_bytes()
    shutil.rmtree(workspace.archive.folder)
    assert "is missing" in run(workspace, "restore", exit_code=1).stdout
    assert "lacks the candidates of 1 edition" in run(workspace, "queue").stderr
    assert len(objects(run(workspace, "export"))) == 1
    assert (workspace.sources / "fetched.jsonl").read_bytes() == log


def test_a_file_that_an_interrupted_run_left_unread_shows_in_status(workspace, tmp_path):
    (tmp_path / "card.md").write_text("# A card")
    fetched = fetch(str(tmp_path / "card.md"), workspace.archive, Limits())
    with workspace.open() as store:
        store.record_fetches([fetched])
    assert "card.md: fetched but not read" in run(workspace, "status").stdout


def test_init_copies_the_catalogue_and_overwrites_nothing(workspace, tmp_path):
    run(workspace, "init", tmp_path / "new")
    assert Workspace(tmp_path / "new").catalogue().evaluations == shipped_catalogue().evaluations
    assert (tmp_path / "new/review/README.md").is_file()
    assert "already" in run(workspace, "init", tmp_path / "new", exit_code=1).stderr


@pytest.mark.parametrize(
    ("command", "spared"), [("read", {"duckdb", "prefect", "rich"}), ("ingest", {"prefect", "pymupdf"})]
)
def test_finding_a_command_imports_nothing_slow_and_switches_telemetry_off(command, spared):
    script = f"from extract.cli.main import *; cli.get_command(None, {command!r}); print(*sys.modules, *os.environ)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], env={}, text=True).split())
    assert not loaded & spared
    assert loaded >= {"DO_NOT_TRACK", "PREFECT_SERVER_ANALYTICS_ENABLED", "ORT_DISABLE_TELEMETRY"}


def test_status_gives_a_notice_that_many_pages_share_once(workspace):
    put(workspace, "1%", notices=[Notice(kind="unreadable_page", message="damaged", page=page) for page in (2, 3, 4)])
    (line,) = (line for line in run(workspace, "status").stdout.splitlines() if "damaged" in line)
    assert "page 2 and 2 more" in line


def test_a_lost_database_is_no_disagreement(workspace):
    do(workspace, "approve", *put(workspace, "1%"))
    workspace.database.unlink()
    said = run(workspace, "queue").stderr
    assert ("restore" in said, "disagrees" in said) == (True, False)
