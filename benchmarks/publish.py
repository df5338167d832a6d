"""How long a release of many values takes: the first, one with nothing new, and one after a correction."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from benchmarks.review import fill
from extract.demo import demo_workspace
from extract.domain.decision import Action
from extract.publish.export import dataset
from extract.review.decisions.decide import decide
from extract.review.decisions.request import Edits, Request
from extract.store.workspace import Workspace

_BATCH = 1000


def approve_all(workspace: Workspace) -> list[str]:
    with workspace.open() as store:
        ids = store.values.ids(dataset(unverified=True))
    for start in range(0, len(ids), _BATCH):
        batch = tuple(ids[start : start + _BATCH])
        decide(workspace, Request(action=Action.APPROVE, ids=batch, reviewer="benchmark", accept_names=True))
    return ids


def timed(label: str, workspace: Workspace, site: Path) -> None:
    command = [sys.executable, "-m", "extract", "--workspace", str(workspace.root), "publish", str(site)]
    start, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    said = subprocess.run(command, check=True, capture_output=True, text=True).stderr.splitlines()[0]
    took, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    click.echo(f"{label:<20} {took:6.1f} s, {cpu:5.1f} s of CPU   {said.replace(f'{site}/', '')}")


def megabytes(folder: Path) -> str:
    return f"{sum(path.stat().st_size for path in folder.rglob('*') if path.is_file()) / 1e6:.0f} MB"


@click.command()
@click.option("--values", default=20_000, show_default=True, help="Forty to a table, and a table to a page.")
def main(values: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        workspace, site = demo_workspace(Path(folder, "workspace"))[0], Path(folder, "site")
        fill(workspace, values)
        ids = approve_all(workspace)
        timed("first", workspace, site)
        timed("again, unchanged", workspace, site)
        correction = Edits(value="1.0%")
        decide(
            workspace, Request(action=Action.CORRECT, ids=ids[:1], reviewer="benchmark", reason="-", edits=correction)
        )
        timed("after a correction", workspace, site)
        click.echo(
            f"A release takes {megabytes(site / 'v2')}, and the crops that all share {megabytes(site / 'crops')}."
        )


if __name__ == "__main__":
    main()
