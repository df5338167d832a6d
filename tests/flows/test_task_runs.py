"""What a Prefect server is told of a run."""

import os
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pymupdf
import pytest
from publisher import in_turn, serving
from staged import objects, rows, run

from extract.demo.cards import grid_card
from extract.flows import read_tasks
from extract.runtime import read_jobs
from extract.runtime.limited_reader import ReaderKilledError, ReadingStoppedError
from extract.store.database import DatabaseInUseError

PREFECT_FILE = Path(__file__).parents[2] / "flows/prefect.yaml"


@pytest.fixture
def api(prefect_url):
    with httpx.Client(base_url=prefect_url, timeout=120, trust_env=False) as client:
        yield lambda path, **body: client.post(path, json=body).raise_for_status().json()


def last_run(api):
    (flow_run,) = api("/flow_runs/filter", sort="EXPECTED_START_TIME_DESC", limit=1)
    return flow_run["state_type"], {"flow_run_id": {"any_": [flow_run["id"]]}}


def task_runs(api, of_run, count):
    """Each one's last state and number of tries, by its step and its file. The server records them after a while."""
    deadline = time.monotonic() + 120
    while True:
        ended = [each for each in api("/task_runs/filter", task_runs=of_run) if each["end_time"]]
        if len(ended) >= count or time.monotonic() > deadline:
            names = (each["name"].split() for each in ended)
            keys = (f"{step} {Path(subject).name}" for step, subject in names)
            return {key: (each["state_type"], each["run_count"]) for key, each in zip(keys, ended, strict=True)}
        time.sleep(0.2)


def failing_once(work, error):
    errors = [error]

    def flaky(*arguments, **options):
        if errors:
            raise errors.pop()
        return work(*arguments, **options)

    return flaky


def test_each_step_is_a_task_run_in_its_true_state_and_only_what_is_transient_is_retried(
    served, api, watching, site, monkeypatch
):
    pages = {"/good.pdf": in_turn(503, grid_card()), "/gone.pdf": 404, "/down.pdf": 503, "/bad.pdf": b"%PDF-1.7\n"}
    workspace = watching(*(site.serve(*each) for each in pages.items()), index=site.serve("/cards", 404))
    read, once_killed = read_tasks.read_within_limits, failing_once(read_tasks.read_within_limits, ReaderKilledError())
    monkeypatch.setattr(
        read_tasks, "read_within_limits", lambda data, *rest: (once_killed if len(data) > 99 else read)(data, *rest)
    )
    monkeypatch.setattr(read_jobs, "stage", failing_once(read_jobs.stage, DatabaseInUseError()))
    run(workspace, "ingest", exit_code=1)
    state, of_run = last_run(api)
    assert state == "COMPLETED"
    assert task_runs(api, of_run, 8) == {
        "discover example": ("FAILED", 1),
        "fetch good.pdf": ("COMPLETED", 2),
        "fetch gone.pdf": ("FAILED", 1),
        "fetch down.pdf": ("FAILED", 2),
        "fetch bad.pdf": ("COMPLETED", 1),
        "read good.pdf": ("COMPLETED", 2),
        "read bad.pdf": ("FAILED", 1),
        "stage good.pdf": ("COMPLETED", 2),
    }
    assert len(site.asked("/down.pdf")) == 2


def test_a_run_in_which_every_document_failed_fails_and_still_leaves_its_summary(served, api, watching, site):
    address = site.serve("/system-card.pdf", 403)
    workspace = watching(address, index=site.serve("/cards", b"<a href=/system-card.pdf>Read</a>"))
    assert "blocked" in run(workspace, "ingest", exit_code=1).stdout
    state, of_run = last_run(api)
    (summary,) = api("/artifacts/filter", artifacts=of_run | {"type": {"any_": ["markdown"]}})
    assert (state, summary["key"]) == ("FAILED", "ingest-summary")
    assert f"| blocked |  | {address} |" in summary["data"]


def test_a_machine_with_another_reader_does_not_read():
    with pytest.raises(ReadingStoppedError, match="another version"):
        read_tasks.read.fn("card.pdf", list, read_tasks.READER_VERSION + 1)


def test_a_process_worker_runs_the_deployment_with_its_parameter_alone(api, prefect_url, watching, site, tmp_path):
    workspace = watching(site.serve("/card.pdf", grid_card()))
    environment = {name: value for name, value in os.environ.items() if name != "CARDLEDGER_WORKSPACE"}
    environment |= {"PREFECT_API_URL": prefect_url, "PREFECT_HOME": str(tmp_path / "prefect")}

    def prefect(*arguments):
        call = [sys.executable, "-m", "prefect", "--no-prompt", *map(str, arguments)]
        done = subprocess.run(call, env=environment, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    api("/work_pools/", name="cardledger", type="process", base_job_template=_process_template())
    prefect("deploy", "--prefect-file", PREFECT_FILE, "--name", "daily", "--param", f"workspace={workspace.root}")
    (deployment,) = api("/deployments/filter", work_pools={"name": {"any_": ["cardledger"]}})
    api(f"/deployments/{deployment['id']}/create_flow_run")
    said = prefect("worker", "start", "--pool", "cardledger", "--run-once")
    assert last_run(api)[0] == "COMPLETED", said
    assert any(row.printed.startswith("98.7%") for row in rows(workspace))


def _process_template():
    from prefect.workers.process import ProcessWorker

    return ProcessWorker.get_default_base_job_template()


def test_each_bad_document_gives_one_line_and_stops_no_other(prefect_url, demo, site):
    workspace, cards = demo
    locked = pymupdf.open(stream=grid_card()).tobytes(encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="secret")
    bad = {"empty.pdf": b"", "cut.pdf": grid_card()[:300], "binary.pdf": bytes(range(256)), "locked.pdf": locked}
    for name, data in bad.items():
        (cards / name).write_bytes(data)
    targets = [cards, site.serve("/gone.pdf", 404)]
    call = [sys.executable, "-m", "extract", "--workspace", workspace.root, "ingest", *targets]
    with serving() as proxy:  # which must hear nothing of Prefect, whatever httpx makes of these
        proxy.serve(targets[1], 404)
        network = {"http_proxy": proxy.serve("", 404), "all_proxy": proxy.serve("", 404).replace("http", "socks")}
        network |= {"no_proxy": "fd00::/8", "PREFECT_API_URL": prefect_url}
        done = subprocess.run(call, env=os.environ | network, capture_output=True, text=True)
    assert [request.path.rpartition("/")[2] for request in proxy.requests] == ["robots.txt", "gone.pdf"]
    assert done.returncode == 1
    assert sorted(line.split()[0] for line in done.stdout.splitlines()) == ["failed"] * 4 + ["gone"] + ["new"] * 2
    assert all(line.startswith(("Fetching", "Reading")) for line in done.stderr.splitlines()), done.stderr
    workspace.database.unlink()
    failures = [each for each in objects(run(workspace, "status", "--json")) if each["type"] == "failure"]
    assert {each["address"].rpartition("/")[2] for each in failures} == {*bad, "gone.pdf"}
