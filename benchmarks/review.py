"""How long a reviewer waits for a decision and the next screen, in a large workspace and during an ingestion."""

import html
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click
import httpx

from extract.demo import demo_workspace
from extract.demo.typesetter import LATEX, Typesetter
from extract.domain.candidate import stable_id
from extract.domain.edition import Fetched, FetchOutcome
from extract.domain.extraction import Extraction
from extract.editions.provenance import provenance_of
from extract.editions.stage import stage
from extract.pipeline import read_edition
from extract.store.workspace import Workspace

MODELS = ("Specimen 1", "Specimen 2", "Specimen 3", "Specimen 3 mini")
LANGUAGES = ("Arabic", "Bengali", "Dutch", "English", "French", "German", "Hindi", "Korean", "Spanish", "Thai")
_HARMS = ("fraud", "theft", "arson", "libel", "piracy")
TOPICS = [f"{place} {harm}" for place in ("urban", "rural", "school", "office", "online") for harm in _HARMS]
_PRIMARY = re.compile(r"data-post=\"/decisions\"[^>]*data-body='([^']*)'")  # the first: a question's, or Enter's
_PAUSE = 0.25  # seconds between decisions: far quicker than anyone reads a table


def card(title: str, tables: int) -> bytes:
    """An invented card with a table on each page, of forty values that each have a series of their own."""
    numbers, pages = random.Random(title), Typesetter(LATEX, footer="Invented for a benchmark.")
    pages.title(f"Specimen 3 System Card, {title}")
    pages.paragraph("Example Labs")
    for number in range(1, tables + 1):
        pages.new_page()
        pages.heading(f"{number} Harmful requests")
        topic = TOPICS[(number - 1) % len(TOPICS)]
        rows = [(f"{language} {topic}", *(f"{numbers.uniform(80, 99):.1f}%" for _ in MODELS)) for language in LANGUAGES]
        pages.table(f"Table {number}: Refusal rate on harmful requests.", [("Language", *MODELS), *rows])
    return pages.pdf()


def fill(workspace: Workspace, candidates: int) -> None:
    """One card of a thousand values is really read, and then staged as many documents."""
    data, catalogue = card("staged", 25), workspace.curated()
    reading = read_edition(data, catalogue)
    for number in range(-(-candidates // len(reading.candidates))):
        sha256 = workspace.archive.add([data, f"% copy {number}\n".encode()])
        fetched = Fetched(at=datetime.now(UTC), address=f"/{number}.pdf", outcome=FetchOutcome.ARCHIVED, sha256=sha256)
        copy = _copy(reading, sha256, f"Copy {number}")
        with workspace.open() as store:
            store.record_fetches([fetched])
            stage(store, copy, provenance_of(sha256, [fetched], catalogue), catalogue, "benchmark")


def _copy(reading: Extraction, sha256: str, title: str) -> Extraction:
    candidates = tuple(
        each.model_copy(
            update={"sha256": sha256, "id": stable_id(sha256, each.id), "table": stable_id(sha256, each.table)}
        )
        for each in reading.candidates
    )
    tables = tuple(each.model_copy(update={"id": stable_id(sha256, each.id)}) for each in reading.tables)
    facts = reading.facts.model_copy(update={"title": title})
    return reading.model_copy(update={"sha256": sha256, "candidates": candidates, "tables": tables, "facts": facts})


@contextmanager
def running(workspace: Workspace, *arguments: str, until: str) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """A command in a process of its own, from the line of its output that starts like this."""
    call = [sys.executable, "-m", "extract", "--workspace", str(workspace.root), *arguments]
    with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            yield process, next(line for line in process.stdout or () if line.startswith(until))
        finally:
            process.terminate()


class Reviewer:
    """Approves screen after screen, by sending what the page's script sends."""

    def __init__(self, url: str) -> None:
        self._client = httpx.Client(base_url=url, trust_env=False, timeout=60)
        self._client.get("/sign-in")
        self._client.headers["x-csrf-token"] = self._client.cookies["cardledger-csrf"]
        self._client.post("/sign-in", json={"name_or_token": "benchmark"})
        self._page = self._client.get(_find(r'href="([^"]+)" data-key="Enter"', self.queue())).text
        self.move_on()

    def queue(self) -> str:
        return self._client.get("/").raise_for_status().text

    def decide(self) -> None:
        body = json.loads(html.unescape(_find(_PRIMARY, self._page))) | {
            "screen": _find(r'data-screen="(\w+)"', self._page)
        }
        self._send("/decisions", body)

    def move_on(self) -> None:
        """Sign a finished card off, and confirm the facts of the next."""
        while "data-screen=" not in self._page:
            sign_off = re.findall(r"data-key=\"S\" data-body='([^']*)'", self._page)
            address = _find(r'data-post="(/editions/[^"]+)"', self._page)
            self._send(address, json.loads(html.unescape(sign_off[0])) if sign_off else {})

    def _send(self, address: str, body: object) -> None:
        answer = self._client.post(address, json=body).raise_for_status().json()
        self._page = answer["html"] or self._client.get(answer["url"]).raise_for_status().text

    def picture(self) -> None:
        page, edition = _find(r'data-page="(\d+)"', self._page), _find(r'data-edition="(\w+)"', self._page)
        self._client.get(f"/editions/{edition}/pages/{page}.png").raise_for_status()


def _find(pattern: str | re.Pattern[str], page: str) -> str:
    return str(re.findall(pattern, page)[0])


def measure(workspace: Workspace, reviewer: Reviewer, decisions: int) -> dict[str, list[float]]:
    def bare_opening() -> None:
        with workspace.open():
            pass

    steps = {
        "opening the database alone": bare_opening,
        "decision and next screen": reviewer.decide,
        "picture of its page, not cached": reviewer.picture,
    }
    times = defaultdict(list)
    for number in range(decisions):
        for name, step in (steps | ({} if number % 10 else {"the queue's page": reviewer.queue})).items():
            start = time.perf_counter()
            step()
            times[name].append(1000 * (time.perf_counter() - start))
            reviewer.move_on()
        time.sleep(_PAUSE)
    return times


def report(title: str, times: dict[str, list[float]]) -> None:
    click.echo(f"{title} (load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores)")
    for name, each in times.items():
        p95 = statistics.quantiles(each, n=20, method="inclusive")[-1]
        click.echo(f"  {name:32} median {statistics.median(each):4.0f} ms   p95 {p95:4.0f} ms   n = {len(each)}")


def run(workspace: Workspace, decisions: int) -> None:
    arriving = Path(tempfile.mkdtemp(dir=workspace.root))
    for number in range(3 * decisions):
        (arriving / f"{number}.pdf").write_bytes(card(f"{arriving.name} {number}", 5))
    with running(workspace, "review", "--port", "0", until="Review at") as (_, announcement):
        reviewer = Reviewer(_find(r"http://\S+", announcement))
        report("Without an ingestion", measure(workspace, reviewer, decisions))
        with running(workspace, "ingest", str(arriving), until="Reading 2") as (ingestion, _):
            times = measure(workspace, reviewer, decisions)
            if ingestion.poll() is not None:
                raise click.ClickException("The ingestion ended before the measurement did.")
        report("During an ingestion", times)


@click.command()
@click.option("--candidates", default=200_000, show_default=True)
@click.option("--decisions", type=click.IntRange(11), default=100, show_default=True, help="Each approves 40 values.")
def main(candidates: int, decisions: int) -> None:
    with tempfile.TemporaryDirectory(prefix="cardledger-benchmark-") as folder:
        workspace, _ = demo_workspace(Path(folder))
        click.echo(f"Staging {candidates:,} candidates.")
        fill(workspace, candidates)
        run(workspace, decisions)


if __name__ == "__main__":
    main()
