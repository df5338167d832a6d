"""Reading in a process of its own, which can be killed: no timeout within Python can stop a C call."""

import atexit
import pickle
import threading
import time
from contextlib import suppress
from multiprocessing import Pipe
from tempfile import TemporaryFile

import psutil

from extract.domain.catalogue import Catalogue
from extract.domain.errors import CardledgerError, UnreadableError
from extract.domain.extraction import Extraction, Facts
from extract.domain.settings import MEGABYTE, Limits
from extract.runtime.child_processes import command_for

GRACE_SECONDS = 300
SLOWDOWN = 10
"""A reader that gets no CPU time is given up after `GRACE_SECONDS` and so many times its limit, by the clock."""
_IDLE_SECONDS = 5
_FRESH_MEGABYTES = 300
"""A reader that has grown beyond this is not used again, lest one document's memory count against the next."""


class ReadingStoppedError(CardledgerError):
    """The reader ran into a limit or crashed. Unlike with unreadable bytes, another try may succeed."""


class ReaderKilledError(ReadingStoppedError):
    """A signal ended the reader, as when the machine runs out of memory."""


def read_within_limits(data: bytes, catalogue: Catalogue, known: Facts, limits: Limits) -> Extraction:
    """Read in an idle reader, or else in a new one: starting one costs many times what a short card does."""
    reader = _idle.take() or _Reader()
    try:
        answer = reader.read(data, catalogue, known, limits)
    except BaseException:
        reader.stop()
        raise
    _idle.keep(reader)
    if isinstance(answer, UnreadableError):
        raise answer
    return Extraction.model_validate_json(answer)


class _Reader:
    def __init__(self) -> None:
        self._question, self._noise = TemporaryFile(), TemporaryFile()  # noqa: SIM115
        self._line, theirs = Pipe()
        with theirs:
            self._process = psutil.Popen(
                command_for("extract.runtime.reader_process", theirs.fileno()),
                pass_fds=[theirs.fileno()],
                stdin=self._question,
                stdout=self._noise,
                stderr=self._noise,
            )
        with suppress(psutil.Error):
            self._process.nice(10)  # reviewers wait for each decision, and nobody for a reading
        self._catalogue: Catalogue | None = None

    def read(self, data: bytes, catalogue: Catalogue, known: Facts, limits: Limits) -> str | UnreadableError:
        """The extraction as JSON, or the refusal. The catalogue is sent only if new, so that its indexes are kept."""
        try:
            if self._catalogue is None:  # starting is not the document's doing
                self._answer(Limits(read_megabytes=limits.read_megabytes))
            self._ask((data, None if catalogue == self._catalogue else catalogue, known))
            self._catalogue = catalogue
            return self._answer(limits)
        except (EOFError, ConnectionError, psutil.NoSuchProcess) as error:
            raise self._crash() from error

    @property
    def is_fresh(self) -> bool:
        with suppress(psutil.NoSuchProcess):
            return self._process.poll() is None and self._megabytes() < _FRESH_MEGABYTES
        return False

    def stop(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.kill()
        self._process.wait()
        for file in (self._line, self._question, self._noise):
            file.close()

    def _ask(self, question: object) -> None:
        """Leave the question in a file, since sending much to a stuck reader would block us too."""
        with open(self._question.fileno(), "wb", closefd=False) as file:
            file.seek(0)
            pickle.dump(question, file)
            file.truncate()
        self._line.send("read")

    def _answer(self, limits: Limits) -> str | UnreadableError:
        """Wait for the reader's next message, raising at a limit."""
        patience = GRACE_SECONDS + SLOWDOWN * limits.read_seconds
        deadline, spent = time.monotonic() + patience, self._cpu_seconds()
        while True:
            has_answered = self._line.poll(0.05)
            if self._cpu_seconds() - spent > limits.read_seconds:
                raise ReadingStoppedError(f"reading took more than {limits.read_seconds:g} s of CPU time (--timeout)")
            if self._megabytes() > limits.read_megabytes:
                raise ReadingStoppedError(
                    f"reading took more than {limits.read_megabytes:g} MB of memory (--max-memory)"
                )
            if has_answered:
                answer: str | UnreadableError = self._line.recv()
                return answer
            if time.monotonic() > deadline:
                raise ReadingStoppedError(f"the reader was stuck, or given too little CPU time, for {patience:g} s")

    def _cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system

    def _megabytes(self) -> float:
        """Resident memory: onnxruntime reserves far more than it uses."""
        return self._process.memory_info().rss / MEGABYTE

    def _crash(self) -> ReadingStoppedError:
        if (status := self._process.wait() or 0) < 0:
            return ReaderKilledError(f"the reader crashed: it was ended by signal {-status}")
        self._noise.seek(0)
        last_words = self._noise.read().decode(errors="replace").strip().rpartition("\n")[2][:200]
        return ReadingStoppedError(f"the reader crashed: {last_words or f'exit status {status}'}")


class _IdleReaders:
    """Readers between documents. Each is stopped after a few seconds without one, or when this process ends."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._timers: dict[_Reader, threading.Timer] = {}

    def keep(self, reader: _Reader) -> None:
        timer = threading.Timer(_IDLE_SECONDS if reader.is_fresh else 0, self._stop, [reader])
        timer.daemon = True
        with self._lock:
            self._timers[reader] = timer
            timer.start()

    def take(self) -> _Reader | None:
        with self._lock:
            if reader := next((each for each in reversed(self._timers) if each.is_fresh), None):
                self._timers.pop(reader).cancel()
            return reader

    def stop_all(self) -> None:
        with self._lock:
            readers = list(self._timers)
        for reader in readers:
            self._stop(reader)

    def _stop(self, reader: _Reader) -> None:
        with self._lock:
            if self._timers.pop(reader, None):
                reader.stop()


_idle = _IdleReaders()
stop_idle_readers = atexit.register(_idle.stop_all)
