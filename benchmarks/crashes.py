"""`python -m benchmarks.crashes`: commands are killed, starved of disk and raced, and nothing may be lost."""

import json
import math
import os
import random
import shutil
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import click
import psutil
from click.testing import CliRunner

from benchmarks.cards import write_cards
from extract.cli.main import cli
from extract.demo import demo_workspace
from extract.domain.check_report import Fault
from extract.domain.errors import CardledgerError
from extract.domain.selection import Selection
from extract.integrity.check import check_copy
from extract.runtime.prefect_server import temporary_server
from extract.store.log import REVIEW_LOG
from extract.store.snapshot import snapshot
from extract.store.workspace import Workspace

CARDLEDGER = (sys.executable, "-m", "extract")
AS_REVIEWER = ["--reviewer", "crash-trial", "--include-flagged", "--json"]
# One process runs `approve` for each table in turn, so that a kill falls among acknowledgements and not in imports.
APPROVING = f"""
import sys
from extract.cli.main import cli
for table in sys.argv[1:]:
    try:
        cli(["approve", table, *{AS_REVIEWER}])
    except SystemExit as end:
        if end.code:
            raise
"""
KILLS = {
    "approve": 36,
    "upgrade": 20,
    "merge": 12,
    "create": 12,
    "restore": 6,
    "publish": 7,
    "ingest": 6,
    "ingest, no server": 1,
}
"""Out of a hundred."""
FORMAT_ONE = Path(__file__).parents[1] / "tests/formats/1.zip"
FREE_KILOBYTES = (0, 8, 100, 600)
SMALL_DISK = 256 * 2**20
GRACE = 5.0
"""Seconds within which the children of a killed command must have gone."""


@dataclass(frozen=True)
class Ending:
    status: int
    out: str
    err: str
    left_behind: int = 0

    @property
    def failed(self) -> bool:
        """Being told that a table is decided already is no failure."""
        return bool(self.status) and "has no undecided values" not in self.err

    @property
    def acknowledged(self) -> set[str]:
        lines = (line for line in self.out.splitlines(keepends=True) if line.endswith("\n"))
        return {json.loads(line)["hash"] for line in lines if line.startswith('{"event": "decision"')}


class Running:
    def __init__(self, command: list[str], environment: dict[str, str]) -> None:
        self._files = TemporaryFile("w+"), TemporaryFile("w+")  # noqa: SIM115 - closed in `wait`
        self.process = psutil.Popen(command, env=environment, stdout=self._files[0], stderr=self._files[1])

    def await_file(self, path: Path) -> None:
        while not path.exists() and self.process.poll() is None:
            time.sleep(0.001)

    def kill(self) -> Ending:
        """Only the command itself. It is stopped first, so that the list of its children is complete."""
        children = []
        with suppress(psutil.NoSuchProcess):
            self.process.suspend()
            children = self.process.children(recursive=True)
            self.process.kill()
        deadline = time.monotonic() + GRACE
        while (alive := list(filter(_is_alive, children))) and time.monotonic() < deadline:
            time.sleep(0.05)
        for child in alive:
            child.kill()
        return self.wait(len(alive))

    def wait(self, left_behind: int = 0) -> Ending:
        status, texts = self.process.wait(), []
        for file in self._files:
            with file:
                file.seek(0)
                texts.append(file.read())
        return Ending(int(status), *texts, left_behind)


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Trials:
    """Each starts from a copy of one workspace: two cards of four tables, of which two tables are approved."""

    def __init__(self, folder: Path, server: str) -> None:
        self._folder, self._server = folder, server
        self._cards = write_cards(folder / "cards", range(2, 4), tables=4)
        self._base, _ = demo_workspace(folder / "base")
        first = write_cards(folder / "first", range(2), tables=4)
        _must(self._call(self._base, ["ingest", str(first)]))
        with self._base.open() as store:
            rows = list(store.rows(Selection()))
        self._sizes = Counter(row.table for row in rows)
        self._card_size = len(rows) // 2
        tables = list(self._sizes)
        self._tables = tables[2:]
        self._acknowledged = _must(self._call(self._base, ["approve", *tables[:2], *AS_REVIEWER])).acknowledged
        self._sides = [self._side(folder / "ours", tables[2:5]), self._side(folder / "theirs", tables[4:7])]
        self._exported = [json.loads(line) for line in FORMAT_ONE.with_suffix(".jsonl").read_text().splitlines()]

    def _side(self, root: Path, tables: list[str]) -> Workspace:
        """A clone that has gone on to approve these tables."""
        side = Workspace(shutil.copytree(self._base.root, root))
        _must(self._call(side, ["approve", *tables, *AS_REVIEWER]))
        return side

    @contextmanager
    def workspace(self, kind: str, parent: Path | None = None) -> Iterator[Workspace]:
        with TemporaryDirectory(dir=parent or self._folder) as folder:
            root, source = Path(folder, "workspace"), self._sides[0] if kind == "merge" else self._base
            unwanted = ("*.lock", "staging.duckdb", "*.jsonl", "archive") if kind == "create" else ("*.lock",)
            if kind == "upgrade":
                shutil.unpack_archive(FORMAT_ONE, root)
                (root / "staging.duckdb.lock").unlink()
            else:
                shutil.copytree(source.root, root, ignore=shutil.ignore_patterns(*unwanted))
            if kind == "merge":  # the log as a pull leaves it, with the other clone's lines before ours
                lines = (
                    line
                    for side in self._sides[::-1]
                    for line in (side.root / REVIEW_LOG).read_bytes().splitlines(True)
                )
                (root / REVIEW_LOG).write_bytes(b"".join(dict.fromkeys(lines)))
            yield Workspace(root)

    def start(self, kind: str, workspace: Workspace) -> Running:
        """Returns once the command has come to the workspace: before that there is nothing to break."""
        command = _approving(self._tables) if kind == "approve" else [*CARDLEDGER, *self._arguments(kind, workspace)]
        running = self._run(workspace, command, no_server=kind == "ingest, no server")
        running.await_file(workspace.root / f"staging.duckdb{'.run' if kind == 'ingest' else ''}.lock")
        return running

    def race(self) -> tuple[int, list[str]]:
        """Three processes approve during an ingestion. All three also go for the same last table."""
        with self.workspace("ingest") as workspace:
            ingesting = self.start("ingest", workspace)
            shares = ([*self._tables[n:-1:3], self._tables[-1]] for n in range(3))
            deciding = [self._run(workspace, _approving(share)) for share in shares]
            endings = [each.wait() for each in (*deciding, ingesting)]
            problems = [f"exit status {each.status}: {each.err[-200:]}" for each in endings if each.failed]
            made = sum(len(each.acknowledged) for each in endings)
            if made != (expected := sum(self._sizes[table] for table in self._tables)):
                problems.append(f"{made} decisions were made on {expected} values")
            return made, problems + [each for ending in endings[:3] for each in self.harm("ingest", workspace, ending)]

    def harm(self, kind: str, workspace: Workspace, ending: Ending) -> list[str]:
        """What is wrong with the workspace as the command left it."""
        problems = [f"{ending.left_behind} processes were left behind"] if ending.left_behind else []
        try:
            # A restore that was cut short has the whole dataset, and says that it has yet to read the editions.
            expected = "staging" if kind == "restore" and ending.status else None
            problems += [f"check: {each.message}" for each in _faults(workspace) if each.kind != expected]
            if kind == "upgrade":
                problems += self._changes_to_format_one(workspace)
            else:
                acknowledged = ending.acknowledged | (set() if kind == "create" else self._acknowledged)
                problems += self._losses(workspace, acknowledged, staged_too=not expected)
        except CardledgerError as error:
            problems.append(str(error))
        releases = (workspace.root / "site").glob("v*")
        return problems + [f"{each.name} is not whole" for each in releases if not (each / "release.json").exists()]

    def harm_after_retry(self, kind: str, workspace: Workspace) -> list[str]:
        """The same command must then succeed, with no repair in between."""
        shutil.rmtree(workspace.root / "backup", ignore_errors=True)
        if kind == "approve":
            with workspace.open() as store:
                undecided = {row.table for row in store.rows(Selection()) if not row.decision}
            tables = [table for table in self._tables if table in undecided]
            ending = self._call(workspace, ["approve", *tables, *AS_REVIEWER] if tables else ["status"])
        else:
            ending = self._call(workspace, self._arguments(kind, workspace))
        if ending.failed:
            return [f"the next run failed: {ending.err[-200:]}"]
        return [f"after the next run: {each}" for each in self.harm(kind, workspace, ending)]

    def _changes_to_format_one(self, workspace: Workspace) -> list[str]:
        exported = map(json.loads, self._call(workspace, ["export", "--rejected"]).out.splitlines())
        same = [{field: row[field] for field in self._exported[0]} for row in exported] == self._exported
        return [] if same else ["the export is not that of format 1"]

    def _losses(self, workspace: Workspace, acknowledged: set[str], *, staged_too: bool) -> Iterator[str]:
        with workspace.open() as store:
            rows, editions = list(store.rows(Selection())), store.editions.all()
        if lost := acknowledged - {row.decision for row in rows}:
            yield f"{len(lost)} acknowledged decisions were lost"
        staged, decided = Counter(row.sha256 for row in rows), Counter(row.table for row in rows if row.decision)
        for edition in editions if staged_too else ():
            if staged[edition.sha256] != self._card_size:
                yield f"{edition.document} has {staged[edition.sha256]} of {self._card_size} values"
        yield from (f"table {table} is half decided" for table in decided if decided[table] != self._sizes[table])

    def _arguments(self, kind: str, workspace: Workspace) -> list[str]:
        return {
            "ingest": ["ingest", str(self._cards)],
            **{kind: ["status"] for kind in ("create", "upgrade", "merge")},
            "restore": ["restore"],
            "publish": ["publish", str(workspace.root / "site")],
            "backup": ["backup", str(workspace.root / "backup")],
        }[kind.removesuffix(", no server")]

    def _call(self, workspace: Workspace, arguments: list[str]) -> Ending:
        """In this process, for a command that is left in peace: it saves the imports."""
        from prefect.settings import PREFECT_API_URL, temporary_settings  # after `extract`, which stops its telemetry

        with temporary_settings({PREFECT_API_URL: self._server}):
            result = CliRunner().invoke(cli, ["--workspace", str(workspace.root), *arguments])
        return Ending(result.exit_code, result.stdout, result.stderr)

    def _run(self, workspace: Workspace, command: list[str], *, no_server: bool = False) -> Running:
        environment = {name: value for name, value in os.environ.items() if name != "PREFECT_API_URL"}
        environment |= {"CARDLEDGER_WORKSPACE": str(workspace.root), "TMPDIR": str(self._folder)}
        return Running(command, environment | ({} if no_server else {"PREFECT_API_URL": self._server}))


def _faults(workspace: Workspace) -> tuple[Fault, ...]:
    """As `check` finds them, but for anchors: no crash can move one, and they take most of its time."""
    with TemporaryDirectory() as folder:
        return check_copy(snapshot(workspace, Path(folder)), workspace.archive, anchors=False).faults


def _approving(tables: list[str]) -> list[str]:
    return [sys.executable, "-c", APPROVING, *tables]


def _must(ending: Ending) -> Ending:
    if ending.status:
        raise click.ClickException(f"A command failed with nothing in its way: {ending.err[-1000:]}{ending.out[-500:]}")
    return ending


def kills(trials: Trials, seed: int, total: int) -> Iterator[tuple[str, list[str]]]:
    """The moments are spread over the time that the command takes. If it ends first, an earlier one is drawn."""
    chance, seconds = random.Random(seed), dict[str, float]()
    kinds = [kind for kind, share in KILLS.items() for _ in range(math.ceil(share * total / 100))]
    chance.shuffle(kinds)
    while kinds:
        kind = kinds[-1]
        with trials.workspace(kind) as workspace:
            running, started = trials.start(kind, workspace), time.monotonic()
            if kind not in seconds:
                _must(running.wait())
                seconds[kind] = time.monotonic() - started
                continue
            with suppress(psutil.TimeoutExpired):
                running.process.wait(moment := chance.uniform(0, seconds[kind]))
            if (ending := running.kill()).status == 0:
                seconds[kind] = moment
                continue
            problems = trials.harm(kind, workspace, ending) + trials.harm_after_retry(kind, workspace)
            yield f"kill {kinds.pop()} at {moment:.2f} s, {len(ending.acknowledged)} acknowledged", problems


def full_disks(trials: Trials, disk: Path) -> Iterator[tuple[str, list[str]]]:
    for kind in ("create", "approve", "ingest", "publish", "backup"):
        for kilobytes in FREE_KILOBYTES:
            with trials.workspace(kind, disk) as workspace:
                ballast = workspace.root.with_name("ballast")
                ballast.write_bytes(bytes(shutil.disk_usage(disk).free - 1024 * kilobytes))
                ending = trials.start(kind, workspace).wait()
                ballast.unlink()
                problems = trials.harm(kind, workspace, ending) + trials.harm_after_retry(kind, workspace)
                if "Traceback" in ending.err:
                    problems.append(f"a traceback: {ending.err.splitlines()[-1]}")
                yield f"full disk {kind}, {kilobytes} kB free, exit status {ending.status}", problems


def races(trials: Trials) -> Iterator[tuple[str, list[str]]]:
    made, problems = trials.race()
    yield f"race of three reviewers and an ingestion, {made} acknowledged", problems


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["kills", "race", "disk"]))
@click.option("--seed", default=1, show_default=True)
@click.option("--kills", "total", default=50, show_default=True, help="About how many.")
@click.option("--small-disk", type=click.Path(exists=True, path_type=Path), help="A file system that may be filled.")
def main(parts: tuple[str, ...], seed: int, total: int, small_disk: Path | None) -> None:
    """Run these trials; by default all, the full disk only if --small-disk is given."""
    parts = parts or ("kills", "race", *(["disk"] if small_disk else []))
    if "disk" in parts and not (small_disk and shutil.disk_usage(small_disk).total <= SMALL_DISK):
        raise click.UsageError("--small-disk must name a file system of at most 256 MB, such as a tmpfs.")
    run = failed = 0
    with TemporaryDirectory() as folder, temporary_server() as server:
        trials = Trials(Path(folder), server)
        series = {
            "kills": kills(trials, seed, total),
            "race": races(trials),
            "disk": full_disks(trials, small_disk or Path()),
        }
        for name, problems in (trial for part in parts for trial in series[part]):
            print(f"{'FAILED' if problems else 'ok':6} {name}", *problems, sep="\n         ", flush=True)
            run, failed = run + 1, failed + bool(problems)
    print(f"{run - failed} of {run} trials did no harm.")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
