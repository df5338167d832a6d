"""`python -m benchmarks.ingest`: how the time, the use of the cores and the memory of `ingest` grow with its work."""

import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import psutil

from benchmarks.cards import write_cards
from extract.demo import demo_workspace
from extract.domain.edition import Fetched, FetchOutcome
from extract.pipeline import read_edition
from extract.runtime.read_jobs import WORKERS, ReadJobs


def measure(count: int) -> str:
    """The whole command, with no Prefect server, into an empty workspace."""
    with TemporaryDirectory() as folder, Path(folder, "outcomes").open("w+") as outcomes:
        workspace, _ = demo_workspace(Path(folder, "workspace"))
        cards = write_cards(Path(folder, "cards"), range(count))
        command = [sys.executable, "-m", "extract", "--workspace", str(workspace.root), "ingest", str(cards), "--json"]
        environment = {name: value for name, value in os.environ.items() if name != "PREFECT_API_URL"}
        started, spent, machine = time.monotonic(), _children_cpu(), _machine_cpu()
        process = psutil.Popen(command, env=environment, stdout=outcomes, stderr=subprocess.DEVNULL)
        own, together = _peak_megabytes(process)
        seconds, spent, machine = time.monotonic() - started, _children_cpu() - spent, _machine_cpu() - machine
        outcomes.seek(0)
        if (new := sum(json.loads(line)["result"] == "new" for line in outcomes)) != count:
            raise click.ClickException(f"Only {new} of {count} documents were staged.")
    return (
        f"{count:9}{seconds:8.0f}{spent:8.0f}{spent / count:12.2f}{spent / seconds:7.2f}"
        f"{max(machine - spent, 0) / seconds:11.2f}{own:12.0f}{together:8.0f}"
    )


def staging_alone(count: int) -> Iterator[str]:
    """The part whose cost could grow with the workspace: no Prefect and no child processes. A line for each tenth."""
    with TemporaryDirectory() as folder:
        workspace, _ = demo_workspace(Path(folder, "workspace"))
        files = sorted(write_cards(Path(folder, "cards"), range(count)).iterdir())
        hashes = [workspace.archive.add([file.read_bytes()]) for file in files]
        with workspace.open() as store:
            archived = partial(Fetched, at=datetime.now(UTC), outcome=FetchOutcome.ARCHIVED)
            store.record_fetches([archived(address=str(f), sha256=h) for f, h in zip(files, hashes, strict=True)])
        readings = ReadJobs(workspace, lambda _name, *arguments: partial(read_edition, *arguments))
        step = max(count // 10, 1)
        for start in range(0, count, step):
            started = time.process_time()
            staged = len(readings.bring_up_to_date(hashes[start : start + step]))
            each, megabytes = (time.process_time() - started) / staged, psutil.Process().memory_info().rss / 1e6
            yield f"{start + staged:9}{each:12.2f}{megabytes:6.0f}"


def _peak_megabytes(process: psutil.Popen) -> tuple[float, float]:
    """Resident, until it ends: of the command, and of it and its children together."""
    own = together = 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            sizes = [each.memory_info().rss for each in (process, *process.children(recursive=True))]
            own, together = max(own, sizes[0]), max(together, sum(sizes))
        time.sleep(0.25)
    return own / 1e6, together / 1e6


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _machine_cpu() -> float:
    times = psutil.cpu_times()
    return times.user + times.nice + times.system


@click.command()
@click.argument("counts", nargs=-1, type=click.IntRange(1))
@click.option("--staging", is_flag=True, help="Only read and stage, in this process.")
def main(counts: tuple[int, ...], staging: bool) -> None:
    """Ingest so many one-page cards; by default 60, then 600."""
    if staging:
        print("documents  CPU s each    MB")
        for line in staging_alone(max(counts, default=600)):
            print(line, flush=True)
        return
    print(f"{WORKERS} readers. Cores are the mean in use, by the command and by other programs.")
    print("documents  wall s   CPU s  CPU s each  cores  by others  command MB  all MB")
    for count in counts or (60, 600):
        print(measure(count), flush=True)


if __name__ == "__main__":
    main()
