"""Workspaces with readings made by hand, so that the store and the rules are tested apart from the reader."""

import json
import subprocess
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from click.testing import CliRunner

from extract.cli.main import cli
from extract.domain.candidate import Candidate, stable_id
from extract.domain.decision import Action
from extract.domain.edition import Fetched, FetchOutcome, Overrides
from extract.domain.extraction import Extraction, Facts
from extract.domain.names import name_key
from extract.domain.quantity import parse_quantity
from extract.domain.selection import Selection
from extract.domain.sketch import Sketch, sample_of
from extract.editions.provenance import is_news, provenance_of
from extract.editions.stage import stage
from extract.pipeline import read_edition
from extract.publish.export import dataset
from extract.review.decisions.decide import decide
from extract.review.decisions.request import Edits, Request
from extract.runtime.read_jobs import ReadJobs
from extract.store.own_files import ignore_in_git, merge_by_union
from extract.store.workspace import Workspace

SOURCES = {
    "developers.yaml": "[{id: example, name: Example Labs}]",
    "families.yaml": """
        - {id: refusals, name: Refusals, description: Declining what is forbidden.}
        - {id: capability, name: Capability, description: Doing what is asked., tracked: false}
    """,
    "benchmarks.yaml": "[{id: public-set, name: Public set, description: A public test., family: refusals}]",
    "evaluations/example.yaml": """
        - {id: example/harm, name: Harmful requests, family: refusals}
        - {id: example/skill, name: Skill, family: capability}
    """,
    "models/example.yaml": """
        families: [{name: Specimen, developer: example, stems: [Specimen]}]
        models: [{id: example/specimen-1, name: Specimen 1}, {id: example/specimen-2, name: Specimen 2}]
    """,
}
FACTS = {"title": "Specimen 2 System Card", "developer": "example", "subjects": ("Specimen 2",)}
LANGUAGES = ("English", "Spanish", "Hindi", "French")
TEXT = "We tested how often the model refuses harmful requests"


def small_workspace(root: Path) -> Workspace:
    for name, text in SOURCES.items():
        (root / "sources" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "sources" / name).write_text(text)
    return Workspace(root)


def candidate(sha256: str, row: int, printed: str, **fields) -> Candidate:
    quantity, top = parse_quantity(printed), 100 + 20 * row + fields.pop("shift", 0)
    usual = {
        "id": stable_id(sha256, top),
        "origin": "table",
        "page": 3,
        "bbox": (200, top, 240, top + 10),
        "table": stable_id(sha256, "table"),
        "context": "Table 1: Harmful requests",
        "value": quantity and quantity.value,
        "unit": quantity and quantity.unit,
        "model": "Specimen 2",
        "model_id": "example/specimen-2",
        "model_developer": "example",
        "restated": False,
        "evaluation": "example/skill" if fields.get("family") == "capability" else "example/harm",
        "evaluation_label": "Harmful requests",
        "family": "refusals",
        "labels": (f"row {row}",),
    }
    return Candidate(sha256=sha256, printed=printed, **usual | fields)


def put(workspace, *values, data="first", address="/cards/card.pdf", overrides=None, notices=(), text=TEXT, **facts):
    """Stage an edition whose values are each a printed text, or a dict of fields. Returns its candidates.

    `data` tells editions apart, and `text` documents.
    """
    sha256 = workspace.archive.add([data.encode()])
    specs = [{"printed": value} if isinstance(value, str) else value for value in values]
    candidates = [candidate(sha256, row, **spec) for row, spec in enumerate(specs)]
    extraction = Extraction(
        sha256=sha256,
        format="pdf",
        pages=3,
        facts=Facts(**FACTS | facts),
        candidates=candidates,
        tables=(),
        notices=notices,
        sketch=Sketch(sample=sample_of([text.split()]), subjects=map(name_key, (FACTS | facts)["subjects"])),
    )
    _stage(workspace, extraction, address, overrides)
    return candidates


def read_in(workspace, data: bytes):
    """Stage a document as the real reader reads it, without a flow. Returns its candidates."""
    sha256 = workspace.archive.add([data])
    extraction = read_edition(data, workspace.catalogue())
    _stage(workspace, extraction, f"/cards/{sha256[:8]}")
    return extraction.candidates


def card(*numbers, model="Specimen 2", title="{model} System Card", text=TEXT, date="2025-06-01"):
    """A Markdown card with one table, which has a row for each number."""
    rows = "".join(f"| {language} | {number} |\n" for language, number in zip(LANGUAGES, numbers, strict=False))
    return (
        f"# {title.format(model=model)}\n\nExample Labs\n\n{date}\n\n{text}.\n\n## Harmful requests\n\n"
        f"Table 1: Refusal rate on harmful requests.\n\n| Language | {model} |\n|---|---|\n{rows}"
    ).encode()


def ingest(workspace, data, address="/cards/card.md", read=read_edition, **overrides):
    """As the flow does once an address has given these bytes, but in this process. Returns the outcome."""
    sha256, now = workspace.archive.add([data]), datetime.now(UTC)
    fetched = Fetched(at=now, address=address, outcome="archived", sha256=sha256, overrides=Overrides(**overrides))
    with workspace.open() as store:
        editions = {edition.sha256: edition for edition in store.editions.all()}
        if is_news(fetched, store.editions.fetches(), editions[sha256].document if sha256 in editions else None):
            store.record_fetches([fetched])
    jobs = ReadJobs(workspace, lambda _name, *arguments: partial(read, *arguments))
    return jobs.bring_up_to_date([sha256], {key for key, each in editions.items() if each.superseded})[sha256]


def _stage(workspace, extraction, address, overrides=None):
    sha256 = extraction.sha256
    fetched = Fetched(
        at=datetime.now(UTC),
        address=address,
        outcome=FetchOutcome.ARCHIVED,
        sha256=sha256,
        overrides=overrides or Overrides(),
    )
    catalogue = workspace.curated()
    with workspace.open() as store:
        store.record_fetches([fetched])
        stage(store, extraction, provenance_of(sha256, store.editions.fetches(), catalogue), catalogue, "by hand")


def do(workspace, action: str, *targets, reviewer="first-reviewer", **fields):
    """Decide on candidates or ids. Fields of `Edits` and of `Request` may be mixed."""
    edits = Edits(**{name: fields.pop(name) for name in Edits.model_fields if name in fields})
    ids = tuple(target if isinstance(target, str) else target.id for target in targets)
    return decide(workspace, Request(action=Action(action), ids=ids, reviewer=reviewer, edits=edits, **fields))


def rows(workspace, selection=None):
    with workspace.open() as store:
        return list(store.rows(selection or Selection()))


def exported(workspace, **also):
    return rows(workspace, dataset(**also))


def run(workspace, *arguments, exit_code=0):
    """Call the command line in this process."""
    result = CliRunner().invoke(cli, ["--workspace", str(workspace.root), *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result


def decide_by_command(workspace, *arguments, reviewer="first-reviewer", exit_code=0):
    return run(workspace, *arguments, "--reviewer", reviewer, exit_code=exit_code)


def git(workspace, *arguments):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    command = ["git", *identity, *map(str, arguments)]
    return subprocess.run(command, cwd=workspace.root, check=True, capture_output=True, text=True).stdout


def commit(workspace):
    git(workspace, "add", "--all")
    git(workspace, "commit", "--allow-empty", "--message", "Work")


def clone(workspace, folder):
    """Make the workspace a repository, as `init` leaves one, and return a clone of it."""
    ignore_in_git(workspace.root)
    merge_by_union(workspace.root)
    git(workspace, "init", "--initial-branch", "main")
    commit(workspace)
    git(workspace, "clone", workspace.root, folder)
    return Workspace(folder)


def pull(workspace, other):
    git(workspace, "pull", "--no-rebase", "--no-edit", other.root, "main")


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
