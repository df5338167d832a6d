"""`python -m benchmarks.growth`: how large the decision log grows, and what `check` and `restore` then take."""

import random
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.review import LANGUAGES, MODELS
from extract.demo import demo_workspace
from extract.domain.candidate import stable_id
from extract.domain.catalogue import Catalogue
from extract.domain.decision import Action, Decision
from extract.domain.edition import Fetched, FetchOutcome
from extract.domain.value import own_public_id
from extract.editions.provenance import provenance_of
from extract.editions.stage import stage
from extract.pipeline import read_edition
from extract.review.decisions.decide import decide_in
from extract.review.decisions.request import Request
from extract.store.log import REVIEW_LOG
from extract.store.store import Store
from extract.store.workspace import Workspace


def write_logs(workspace: Workspace, decisions: int) -> None:
    """Approve one card through the product, and log the same for copies of it: far quicker than deciding on each."""
    data, catalogue, now = _card(), workspace.curated(), datetime.now(UTC)
    reading = read_edition(data, catalogue)
    sha256 = workspace.archive.add([data])
    fetched = Fetched(at=now, address="/0.md", outcome=FetchOutcome.ARCHIVED, sha256=sha256)
    log = workspace.root / REVIEW_LOG
    with workspace.open() as store:
        store.record_fetches([fetched])
        stage(store, reading, provenance_of(sha256, [fetched], catalogue), catalogue, "benchmark")
        first, *tables = (table.id for table in reading.tables)
        ids = [value.id for value in store.values.of_table(first)]
        batches = [_approve(store, catalogue, id_) for id_ in ids]
        singly = log.stat().st_size
        batches = [[each for batch in batches for each in batch], *(_approve(store, catalogue, id_) for id_ in tables)]
        filed, count = store.editions.filings([sha256])[sha256], sum(map(len, batches))
        for number in range(1, -(-decisions // count)):
            copy = workspace.archive.add([data, f"\n<!-- copy {number} -->\n".encode()])
            store.fetch_log.record(
                [
                    fetched.model_copy(update={"sha256": copy, "address": f"/{number}.md"}),
                    filed.model_copy(update={"sha256": copy, "document": f"{filed.document}-{number}"}),
                ]
            )
            for batch in batches:
                store.review_log.record([_for_copy(decision, copy) for decision in batch])
    workspace.database.unlink()
    total, size = count * -(-decisions // count), log.stat().st_size
    click.echo(f"{total:,} decisions make a log of {size / 1e6:.0f} MB.")
    click.echo(
        f"Bytes for each: {(size - singly) / (total - len(ids)):.0f} by the table, {singly / len(ids):.0f} singly."
    )


def _card() -> bytes:
    """An invented card of 2,000 values."""
    numbers, parts = random.Random(1), ["# Specimen 3 System Card", "Example Labs"]
    for table in range(1, 51):
        rows = [("Language", *MODELS), ("---",) * (len(MODELS) + 1)]
        rows += [(language, *(f"{numbers.uniform(80, 99):.1f}%" for _ in MODELS)) for language in LANGUAGES]
        parts += [f"## {table} Harmful requests", f"Table {table}: Refusal rate on harmful requests."]
        parts.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
    return "\n\n".join(parts).encode()


def _approve(store: Store, catalogue: Catalogue, id_: str) -> tuple[Decision, ...]:
    request = Request(action=Action.APPROVE, ids=(id_,), reviewer="benchmark", include_flagged=True, accept_names=True)
    return decide_in(store, catalogue, request).decisions


def _for_copy(decision: Decision, sha256: str) -> Decision:
    standing = decision.standing
    assert standing.reading
    place = {"sha256": sha256, "id": stable_id(sha256, decision.id), "table": stable_id(sha256, standing.value.table)}
    value, reading = standing.value.model_copy(update=place), standing.reading.model_copy(update=place)
    standing = standing.model_copy(update={"value": value, "reading": reading, "public_id": own_public_id(value)})
    return decision.model_copy(update={"standing": standing}).sealed()


def measure(workspace: Workspace, command: str) -> None:
    # Started by a small process, since on Linux a child's peak memory starts at its parent's.
    timer = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL); "
        "used = resource.getrusage(resource.RUSAGE_CHILDREN); "
        "print(f'{used.ru_utime + used.ru_stime:.0f} CPU s, {used.ru_maxrss / 1024:.0f} MB at most in a process')"
    )
    call = [sys.executable, "-c", timer, sys.executable, "-m", "extract", "--workspace", str(workspace.root), command]
    ended = subprocess.run(call, capture_output=True, text=True)
    if ended.returncode:
        raise click.ClickException(ended.stderr[-2000:])
    click.echo(f"{command}: {ended.stdout.strip()}")


@click.command()
@click.option("--decisions", default=200_000, show_default=True)
def main(decisions: int) -> None:
    with TemporaryDirectory(prefix="cardledger-benchmark-") as folder:
        workspace, _ = demo_workspace(Path(folder))
        write_logs(workspace, decisions)
        for command in ("restore", "check"):
            measure(workspace, command)


if __name__ == "__main__":
    main()
