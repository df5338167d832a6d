"""`python -m benchmarks.start_up`: the CPU seconds of small ingests, children included, beside another tree's."""

import json
import os
import resource
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.cards import write_cards

_MAKE = "import sys, pathlib, extract.demo; extract.demo.demo_workspace(pathlib.Path(sys.argv[1]))"


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def _served(folder: Path) -> Iterator[list[str]]:
    """The addresses of the folder's files on loopback, where conditional requests are answered."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield [f"http://127.0.0.1:{server.server_port}/{file.name}" for file in sorted(folder.iterdir())]
        server.shutdown()


def _python(tree: Path, *arguments: object) -> tuple[float, str]:
    """Run Python on the tree's source, and return its CPU seconds and its output."""
    environment = {name: value for name, value in os.environ.items() if name != "PREFECT_API_URL"}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=environment | {"PYTHONPATH": str(tree / "src")}, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout.decode()


def _ingest(tree: Path, workspace: Path, addresses: list[str], expected: str) -> float:
    if not workspace.exists():
        _python(tree, "-c", _MAKE, workspace)
        (workspace / "sources/settings.yaml").write_text("manners: {pace_seconds: 0}")
    seconds, output = _python(tree, "-m", "extract", "--workspace", workspace, "ingest", "--json", *addresses)
    if [json.loads(line)["result"] for line in output.splitlines()] != [expected] * len(addresses):
        raise click.ClickException(f"Not every card was {expected} in {tree}.")
    return seconds


def measure(tree: Path, card: Path, addresses: list[str]) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        small, large, further = Path(folder, "small"), Path(folder, "large"), len(addresses) - 1
        one, many = _ingest(tree, small, addresses[:1], "new"), _ingest(tree, large, addresses, "new")
        same, all_same = _ingest(tree, small, addresses[:1], "unchanged"), _ingest(tree, large, addresses, "unchanged")
    return {
        "read one card": _python(tree, "-m", "extract", "read", card)[0],
        "ingest one card": one,
        "each further card": (many - one) / further,
        "one card, unchanged": same,
        "each further, unchanged": (all_same - same) / further,
    }


@click.command()
@click.argument("others", nargs=-1, type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.option("--cards", type=click.IntRange(2), default=41, help="How many one-page cards the larger ingest has.")
@click.option("--rounds", type=click.IntRange(1), default=3, help="The trees take turns, and medians are shown.")
def main(others: tuple[Path, ...], cards: int, rounds: int) -> None:
    """Time this checkout, and OTHERS, such as one of an earlier release."""
    trees = (Path(__file__).resolve().parents[1], *others)
    with (
        TemporaryDirectory() as folder,
        _served(files := write_cards(Path(folder, "cards"), range(cards))) as addresses,
    ):
        timings = [[measure(tree, min(files.iterdir()), addresses) for tree in trees] for _ in range(rounds)]
    print(f"{'CPU seconds':24}{'here':>12}" + "".join(f"{tree.name:>12}" for tree in others))
    for name in timings[0][0]:
        medians = (median(turn[name] for turn in turns) for turns in zip(*timings, strict=True))
        print(f"{name:24}" + "".join(f"{seconds:12.2f}" for seconds in medians))


if __name__ == "__main__":
    main()
