"""Real reader processes."""

import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil
import pytest

from extract.demo.cards import grid_card
from extract.domain.errors import UnreadableError
from extract.domain.extraction import Facts
from extract.domain.settings import Limits
from extract.pipeline import read_edition
from extract.runtime import limited_reader
from extract.runtime.limited_reader import ReadingStoppedError, read_within_limits, stop_idle_readers

CARD = grid_card()


def readers():
    children = ((each, each.as_dict(["cmdline"])["cmdline"] or ()) for each in psutil.Process().children())
    return [each for each, command in children if "extract.runtime.reader_process" in command]


@pytest.fixture
def read(workspace, monkeypatch):
    """Reads in one reader, which is already running."""
    monkeypatch.setattr(limited_reader, "_IDLE_SECONDS", 120)
    if len(readers()) > 1:
        stop_idle_readers()

    def read(data=CARD, **limits):
        return read_within_limits(data, workspace.curated(), Facts(), Limits(**limits))

    read()
    return read


def test_one_reader_serves_many_documents_and_catalogues_as_a_new_one_would(read, workspace):
    before = readers()
    with pytest.raises(UnreadableError):
        read(b"")
    assert read() == read_edition(CARD, workspace.curated())
    other = workspace.curated().model_copy(update={"models": (), "evaluations": ()})
    assert read_within_limits(CARD, other, Facts(), Limits()) == read_edition(CARD, other) != read()
    assert readers() == before


def test_time_for_which_a_reader_gets_no_cpu_is_not_counted(read):
    (reader,) = readers()
    reader.suspend()
    threading.Timer(1.5, reader.resume).start()
    assert read(read_seconds=1).candidates


def test_a_stuck_reader_is_killed_by_the_clock(read, monkeypatch):
    monkeypatch.setattr(limited_reader, "GRACE_SECONDS", 0)
    readers()[0].suspend()
    with pytest.raises(ReadingStoppedError, match="stuck"):
        read(bytes(5_000_000), read_seconds=0.02)
    assert readers() == []


def test_a_reader_that_takes_too_much_memory_is_killed(workspace):
    with pytest.raises(ReadingStoppedError, match="5 MB of memory"):
        read_within_limits(CARD, workspace.curated(), Facts(), Limits(read_megabytes=5))
    assert readers() == []


def test_a_reader_does_not_outlive_a_parent_that_is_killed():
    script = """if True:
        import socket, subprocess, time
        from extract.runtime.child_processes import command_for
        ends = [each.detach() for each in socket.socketpair()]  # the child holds both, so it would wait for ever
        child = subprocess.Popen(command_for("extract.runtime.reader_process", ends[0]), pass_fds=ends)
        print(child.pid, flush=True)
        time.sleep(60)
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.send_signal(signal.SIGKILL)
    deadline = time.monotonic() + 30
    while (alive := _is_alive(child)) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert not alive


def _is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
