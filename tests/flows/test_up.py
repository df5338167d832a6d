"""`up`, with a real Prefect server and a schedule that really fires."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import psutil
from staged import rows, run

from extract.demo.cards import grid_card

EVERY_FIVE_SECONDS = "* * * * * */5"
LINKS = b"<!doctype html><a href='/system-card.pdf'>Read</a> <a href='/broken-system-card.pdf'>Read</a>"


def eventually(check, seconds=240):
    deadline = time.monotonic() + seconds
    while not (found := check()) and time.monotonic() < deadline:
        time.sleep(0.5)
    return found


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_a_scheduled_run_stages_a_newly_linked_card_and_everything_stops(watching, site, tmp_path, capfd):
    workspace = watching(index=site.serve("/cards", LINKS))
    site.serve("/broken-system-card.pdf", b"%PDF-1.7 and no more\n%%EOF")
    site.serve("/system-card.pdf", grid_card())
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PREFECT_")}
    environment |= {"PREFECT_HOME": str(tmp_path / "prefect"), "PREFECT_RUNNER_POLL_FREQUENCY": "1"}
    call = [sys.executable, "-m", "extract", "--workspace", workspace.root, "up", "--port", "0"]
    with subprocess.Popen([*call, "--cron", EVERY_FIVE_SECONDS], env=environment, stdout=subprocess.PIPE) as up:
        try:
            prefect, app = (re.search(r"http://\S+", up.stdout.readline().decode())[0] for _ in range(2))

            def listed(what, field):
                return {each[field] for each in httpx.post(f"{prefect}/api/{what}/filter", timeout=60).json()}

            assert eventually(lambda: listed("artifacts", "key")) == {"ingest-summary"}
            assert any(row.printed.startswith("98.7%") for row in rows(workspace))
            assert eventually(lambda: {"discover example", "read system-card.pdf"} <= listed("task_runs", "name"))
            assert httpx.get(f"{app}/sign-in", timeout=60).is_success
            assert httpx.get(prefect, timeout=60, follow_redirects=True).is_success
            family = psutil.Process(up.pid).children(recursive=True)
        finally:
            up.send_signal(signal.SIGTERM)
    assert up.returncode == 0
    assert eventually(lambda: not any(map(is_alive, family)), 30)
    said = capfd.readouterr().err
    assert re.search(r"new .*/system-card.pdf", said)
    assert re.search(r"failed .*/broken-system-card.pdf", said)
    assert "Traceback" not in said


def test_a_wrong_schedule_is_a_wrong_call(workspace):
    assert "--cron" in run(workspace, "up", "--cron", "daily at six", exit_code=2).stderr
