"""Lists what programs and links may rely on, one item a line, by using the product as they would.

At a release, add its items to the list:

    python tests/surface.py | LC_ALL=C sort -u - tests/released_surface.txt -o tests/released_surface.txt
"""

import csv
import inspect
import json
import re
import runpy
import tempfile
from pathlib import Path
from pkgutil import resolve_name

import click
import duckdb
import yaml
from pydantic import BaseModel
from staged import exported, objects, put, run, small_workspace

import extract
from extract.cli.main import cli
from extract.domain.flags import Flag
from extract.domain.publication import Publishing
from extract.domain.settings import Settings
from extract.web.app import create_app
from extract.web.filters import Filters

ROOT = Path(extract.__file__).parents[2]
CARD = "# Specimen 2 System Card\n\nTable 1: MMLU\n\n| Model | Accuracy |\n|---|---|\n| Specimen 2 | 88.1% |\n"
SOURCES = {
    "publishing.yaml": "crops: false",
    "models/more.yaml": json.dumps({"models": [{"id": f"example/m{n}", "name": f"M{n}"} for n in range(8)]}),
    "evaluations/more.yaml": """
        - {id: example/benign, name: Benign requests, family: refusals}
        - {id: example/ranked, name: Ranked requests, family: refusals}
        - {id: example/sums, name: Sums, family: capability}
        - {id: example/code, name: Code, family: capability}
    """,
    "tradeoffs.yaml": """
        - {id: example/pair, name: Requests, harmful: {evaluation: example/harm}, benign: {evaluation: example/benign}}
    """,
}


def surface(folder):
    """The items, as found with a workspace that is made in the folder."""
    workspace = small_workspace(folder / "workspace")
    for name, text in SOURCES.items():
        (workspace.sources / name).write_text(text)
    return {
        *_commands(cli, "cardledger"),
        *_api(),
        *_flows(),
        *(f"flag {flag}" for flag in Flag),
        *_keys("settings.yaml ", Settings().model_dump(by_alias=True)),
        *_keys("publishing.yaml ", Publishing().model_dump(by_alias=True)),
        *_app(workspace),
        *(item for name, lines in _json_outputs(workspace, folder) for item in _keys(f"json {name}: ", lines)),
        *_views(workspace),
        *_site(workspace, folder / "site"),
    }


def _commands(command, name):
    yield f"command {name}"
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    yield from (f"command {name} argument {number}" for number, _ in enumerate(arguments, 1))
    for parameter in command.params:
        spellings = ["argument"] if parameter in arguments else [*parameter.opts, *parameter.secondary_opts]
        for spelling in spellings:
            yield f"command {name} {spelling}"
            yield from (f"command {name} {spelling} {choice}" for choice in getattr(parameter.type, "choices", ()))
    for each in command.list_commands(None) if isinstance(command, click.Group) else ():
        yield from _commands(command.get_command(None, each), f"{name} {each}")


def _signature(name, function):
    """A new optional parameter at the end only adds items. Any other change loses one."""
    parameters = inspect.signature(function).parameters.values()
    yield f"{name} requires ({', '.join(each.name for each in parameters if each.default is each.empty)})"
    for number, each in enumerate(parameters):
        if each.kind != each.POSITIONAL_ONLY:
            yield f"{name} takes {each.name}" + ("" if each.default is each.empty else f"={each.default!r}")
        if each.kind != each.KEYWORD_ONLY:
            yield f"{name} takes {each.name} at {number}"


def _api():
    for name in extract.__all__:
        yield f"api {name}"
        thing = getattr(extract, name)
        if inspect.isfunction(thing):
            yield from _signature(f"api {name}", thing)
        elif issubclass(thing, BaseModel):
            yield from (f"api {name}.{field}" for field in thing.model_fields)
        else:
            for method, function in inspect.getmembers(thing, inspect.isfunction):
                yield from _signature(f"api {name}.{method}", function) if not method.startswith("_") else ()


def _flows():
    (deployment,) = yaml.safe_load((ROOT / "flows/prefect.yaml").read_bytes())["deployments"]
    by_file = runpy.run_path(str(ROOT / "flows/ingest.py"))["ingest"]
    for path, flow in (
        (deployment["entrypoint"], resolve_name(deployment["entrypoint"])),
        (f"{by_file.fn.__module__}.{by_file.fn.__name__}", by_file),  # as `up` deploys it
        ("flows/ingest.py:ingest", by_file),
    ):
        yield f"flow {path} is named {flow.name}"
        yield from _signature(f"flow {path}", flow.fn)
        for name, record in flow.parameters.definitions.items():
            yield from (f"flow {path} {name}.{field}" for field in record.get("properties", ()))


def _keys(prefix, data):
    if isinstance(data, list):
        for each in data:
            yield from _keys(prefix, each)
    elif isinstance(data, dict):
        for key, value in data.items():
            yield prefix + key
            # These are keyed by what the workspace holds.
            yield from _keys(f"{prefix}{key}.", value) if key not in ("failing", "results", "families") else ()


def _app(workspace):
    yield from (f"app filter ?{name}" for name in Filters.model_fields)
    for path, methods in create_app(workspace).openapi()["paths"].items():
        for method, operation in methods.items():
            yield (name := f"app {method.upper()} {re.sub('{.*?}', '{}', path)}")
            yield from (f"{name} ?{each['name']}" for each in operation.get("parameters", ()) if each["in"] == "query")


def _json_outputs(workspace, folder):
    """Each command's name and `--json` objects, in a story that gives every one something to print."""

    def call(name, *arguments, exit_code=0):
        return name, objects(run(workspace, *name.split(), *arguments, "--json", exit_code=exit_code))

    def result(printed, evaluation, model="specimen-2", **fields):
        whose = {"model": model, "model_id": f"example/{model}", "evaluation": f"example/{evaluation}"}
        return {
            "printed": printed,
            "direction": "higher_better",
            "labels": (),
            "evaluation_label": evaluation,
            **whose,
            **fields,
        }

    (card := folder / "card.md").write_text(CARD)
    yield call("read", card)
    yield call("tables", card)
    yield call("ingest", folder / "missing.pdf", exit_code=1)

    me, sheet = ("--reviewer", "first-reviewer", "--reason", "Checked"), folder / "sheet.csv"
    values = [result("90% ± 2%", "harm", interval="± 2%"), result("91% ± 2%", "harm", "specimen-1", interval="± 2%")]
    for name, family in (("ranked", "refusals"), ("sums", "capability"), ("code", "capability")):
        values += [result(f"{10 + n}%", name, f"m{n}", family=family) for n in range(8)]
    put(workspace, *values, result("2%", "benign", footnote="Graded once."), published="2025-01")
    revised = result("3%", "benign", footnote="Graded twice.")
    first, second, *_ = staged = put(workspace, *values, revised, data="second", published="2025-02")
    yield call("queue")
    yield call("diff", "specimen", "--all")
    run(workspace, "worksheet", "export", sheet)
    rows = list(csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    yield "worksheet export", rows
    for decision, exit_code in (("perhaps", 1), ("approve", 0)):
        sheet.write_text(f"id,seen,decision\n{rows[0]['id']},{rows[0]['seen']},{decision}\n")
        yield call("worksheet import", sheet, *me[:2], "--dry-run", exit_code=exit_code)
    sheet.write_text("model,evaluation,value\nSpecimen 2,Harmful requests,90%\n")
    yield call("worksheet compare", sheet)
    yield call("approve", *(each.id for each in staged), *me)
    yield call("reject", second.id, *me)
    yield call("undo", second.id, *me)
    yield call("correct", first.id, "--judge", "A model", *me)
    yield call("dispute", first.id, *me)
    yield call("history", first.id)
    yield call("status")
    yield from (call(f"analyse {name}") for name in ("tradeoffs", "disclosure", "intervals"))
    yield call("analyse correlation", "example/ranked", "--capability", "capability")
    yield "export", objects(run(workspace, "export"))
    yield "export csv", list(csv.DictReader(run(workspace, "export", "--format", "csv").stdout.splitlines()))
    (workspace.sources / "findings").mkdir()
    (workspace.sources / "findings/one.md").write_text(f"# A finding\n\n[[{exported(workspace)[0].public_id}]]\n")
    yield call("publish", folder / "site")
    workspace.archive.path(first.sha256).unlink()
    yield call("check", exit_code=1)
    yield call("backup", folder / "backup", exit_code=1)
    yield call("restore", exit_code=1)


def _views(workspace):
    with duckdb.connect(workspace.database, read_only=True) as connection:
        for (view,) in connection.sql("SHOW TABLES").fetchall():
            yield from (f"view {view}.{column}" for column in connection.table(view).columns)


def _site(workspace, site):
    public_ids = {row.public_id for row in exported(workspace)}
    for path in site.rglob("*.*"):
        address = path.relative_to(site).as_posix()
        if path.stem in public_ids:
            yield f"site {address.replace(path.stem, 'PUBLIC-ID')}"
        elif "static" not in path.parts and path.parent.name != "values":
            yield f"site {address}"
    for name in ("releases.json", "v1/release.json", "v1/changes.json"):
        yield from _keys(f"site {name}: ", json.loads((site / name).read_bytes()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(*sorted(surface(Path(scratch))), sep="\n")
