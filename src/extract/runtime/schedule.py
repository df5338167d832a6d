"""Running the flow on a schedule, for as long as a command lasts."""

import os
import signal
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

import psutil
from prefect.client.schemas.schedules import CronSchedule
from pydantic import ValidationError

from extract.domain.errors import CardledgerError
from extract.runtime.child_processes import command_for
from extract.store.workspace import Workspace

STOP_SECONDS = 20
_LOGGING = {
    "PREFECT_LOGGING_EXTRA_LOGGERS": "extract",
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "WARNING",
    "PREFECT_LOGGING_LOGGERS_PREFECT_TASK_RUNS_LEVEL": "CRITICAL",  # or each bad document prints a traceback
}


def is_cron(expression: str) -> bool:
    try:
        CronSchedule(cron=expression)
    except ValidationError:
        return False
    return True


@contextmanager
def scheduled(workspace: Workspace, cron: str, api_url: str, on_end: Callable[[], None]) -> Iterator[None]:
    """Run the flow on a schedule within the block. If the schedule dies, `on_end` is called and leaving raises."""
    with TemporaryDirectory(prefix="cardledger-schedule-") as folder:
        child = _start(workspace, cron, api_url, folder)
        threading.Thread(target=_call_after, args=[child, on_end], daemon=True).start()
        try:
            yield
            if child.returncode is not None:
                raise CardledgerError(f"The schedule stopped by itself, with exit status {child.returncode}.")
        finally:
            _stop(child)


def _start(workspace: Workspace, cron: str, api_url: str, folder: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command_for("extract.flows.deployment", workspace.root, cron),
        cwd=folder,  # Prefect imports from the current folder
        env=_LOGGING | os.environ | {"PREFECT_API_URL": api_url},
        stdin=subprocess.DEVNULL,
        start_new_session=True,  # so that it can be stopped together with its runs and their readers
    )


def _call_after(child: subprocess.Popen[bytes], on_end: Callable[[], None]) -> None:
    child.wait()
    on_end()


def _stop(child: subprocess.Popen[bytes]) -> None:
    """Stop the schedule's process: gently first, so that it can pause its deployment, then by force."""
    try:
        child.terminate()
        _kill_runs(child)
        with suppress(subprocess.TimeoutExpired):
            child.wait(STOP_SECONDS)
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()


def _kill_runs(child: subprocess.Popen[bytes]) -> None:
    """Kill the runs under way, for which the schedule would otherwise wait. They lose nothing."""
    with suppress(psutil.NoSuchProcess):
        for process in psutil.Process(child.pid).children(recursive=True) if child.returncode is None else ():
            with suppress(psutil.NoSuchProcess):
                process.kill()
