"""Reading in a process of its own, which can be killed: no timeout within Python can stop a C call."""

import pickle
import subprocess
import time
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO

import psutil

from extract.domain.catalogue import Catalogue
from extract.domain.errors import CardledgerError, UnreadableError
from extract.domain.extraction import Extraction, Facts
from extract.domain.settings import MEGABYTE, Limits
from extract.runtime.child_processes import command_for
from extract.runtime.reader_process import REFUSED


class ReadingStoppedError(CardledgerError):
    """The reader ran into a limit or crashed. Unlike with unreadable bytes, another try may succeed."""


def read_within_limits(data: bytes, catalogue: Catalogue, known: Facts, limits: Limits) -> Extraction:
    with TemporaryFile() as question, TemporaryFile() as answer, TemporaryFile() as noise:
        pickle.dump((data, catalogue, known), question)
        question.seek(0)
        command = command_for("extract.runtime.reader_process")
        with subprocess.Popen(command, stdin=question, stdout=answer, stderr=noise) as child:
            try:
                _watch(child, limits)
            finally:
                child.kill()
        if child.returncode == REFUSED:
            raise UnreadableError(_text_of(answer))
        if child.returncode:
            cause = _text_of(noise).rpartition("\n")[2][:200] or f"exit status {child.returncode}"
            raise ReadingStoppedError(f"the reader crashed: {cause}")
        return Extraction.model_validate_json(_text_of(answer))


def _watch(child: subprocess.Popen[bytes], limits: Limits) -> None:
    """Wait for the child, raising at a limit. Resident memory counts: onnxruntime reserves far more than it uses."""
    deadline, process = time.monotonic() + limits.read_seconds, psutil.Process(child.pid)
    with suppress(psutil.Error):
        process.nice(19)  # reviewers wait for each decision, and nobody for a reading
    while child.poll() is None:
        if time.monotonic() > deadline:
            raise ReadingStoppedError(f"reading took more than {limits.read_seconds:g} s (--timeout)")
        with suppress(psutil.NoSuchProcess):
            if process.memory_info().rss > limits.read_megabytes * MEGABYTE:
                raise ReadingStoppedError(
                    f"reading took more than {limits.read_megabytes:g} MB of memory (--max-memory)"
                )
        time.sleep(0.05)


def _text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace").strip()
