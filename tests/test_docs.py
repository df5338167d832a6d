"""The manual is held to the product."""

import asyncio
import csv
import re
import shlex
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb
import pytest
import yaml
from staged import do, exported, put

import extract
from extract.cli.main import COMMANDS, cli
from extract.demo.cards import grid_card
from extract.domain.extraction import Notice
from extract.domain.settings import Settings
from extract.domain.value import Row

ROOT = Path(__file__).parent.parent
DECIDING = ("add", "approve", "reject", "dispute", "correct", "undo")


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def sections(name):
    return dict(re.findall(r"^## `?(.+?)`?\n(.*?)(?=^## |\Z)", page(name), re.MULTILINE | re.DOTALL))


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def options_of(name):
    options = (option for each in cli.get_command(None, name).params for option in (*each.opts, *each.secondary_opts))
    return {option for option in options if option.startswith("--")}


@pytest.fixture
def reviewed(workspace):
    """A workspace with something in every view."""
    change = {"printed": "We changed the grader.", "kind": "test_change"}
    values = put(
        workspace, "1%", "2%", "3%", change, "4%", notices=[Notice(kind="unreadable_page", message="No text", page=2)]
    )
    do(workspace, "approve", *values[:4])
    do(workspace, "dispute", values[1], reason="The text differs")
    do(workspace, "reject", values[2])
    return workspace


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_documented(name):
    text = sections("commands.md")[name] + (sections("commands.md")["Deciding"] if name in DECIDING else "")
    text += sections("commands.md")["queue"] if name in ("approve", "reject", "undo") else ""
    assert options_of(name) <= set(re.findall(r"--[a-z-]+", text))


def test_nothing_is_documented_that_does_not_exist():
    real = {"--workspace", "--version", "--help"}.union(*map(options_of, COMMANDS))
    assert set(sections("commands.md")) == {*COMMANDS, "Deciding"}
    for text in (page("commands.md"), page("data.md"), (ROOT / "review/README.md").read_text(encoding="utf-8")):
        assert set(re.findall(r"--[a-z][a-z-]+", text)) <= real


def test_every_field_is_documented():
    first_cells = re.findall(r"^\| (`.+?) \|", sections("data.md")["Fields"], re.MULTILINE)
    assert set(re.findall(r"`(\w+)`", " ".join(first_cells))) == set(Row.model_fields)


def test_the_views_are_those_documented_and_the_examples_find_something(reviewed):
    documented = set(re.findall(r"^\| `(\w+)` \|", sections("data.md")["SQL"], re.MULTILINE))
    ids = [(row.id,) for row in exported(reviewed)]
    copy = reviewed.root / "copy.duckdb"
    copy.write_bytes(reviewed.database.read_bytes())
    with duckdb.connect(copy) as connection:
        assert {view for (view,) in connection.sql("SHOW TABLES").fetchall()} == documented
        assert {view for view in documented if not connection.table(view).fetchall()} == {"failures"}
        assert connection.sql("SELECT id FROM dataset ORDER BY printed").fetchall() == ids
        assert [bool(connection.sql(sql).fetchall()) for sql in examples("data.md", "sql")] == [True] * 2


def test_the_api_is_as_documented_and_its_examples_run(reviewed, monkeypatch, capsys):
    assert set(re.findall(r"^\| `(\w+)", page("api.md"), re.MULTILINE)) == set(extract.__all__)
    monkeypatch.chdir(reviewed.root.parent)
    Path("card.pdf").write_bytes(grid_card())
    monkeypatch.delenv("PREFECT_API_URL", raising=False)

    async def cell(example):  # a notebook runs its cells inside an event loop
        exec(example, {})

    with ThreadPoolExecutor(1) as kernel:  # Playwright may have left a loop running in this thread
        for example in examples("api.md", "python"):
            kernel.submit(asyncio.run, cell(example)).result()
    printed = capsys.readouterr().out
    assert "98.7%" in printed
    assert "1 candidates wait" in printed
    assert "Release 1" in printed
    assert {"98.8%", "12%"} < {row.printed for row in extract.open_workspace("notebook").dataset()}
    assert "disputed Specimen 2 2 percent" in printed


def test_the_walkthrough_leads_from_a_card_to_a_release(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CARDLEDGER_WORKSPACE", raising=False)
    Path("card.md").write_bytes(examples("walkthrough.md", "markdown")[0].encode())
    for step in "".join(examples("walkthrough.md", "console")).split("$ ")[1:]:
        command, *shown = step.splitlines()
        program, *arguments = shlex.split(command)
        if program == "cd":
            monkeypatch.chdir(*arguments)
            continue
        done = subprocess.run([sys.executable, "-m", "extract", *arguments], capture_output=True, text=True)
        assert (program, done.returncode) == ("cardledger", 0), done.stderr
        assert set(shown) <= set(done.stdout.splitlines())
    for name in ("values.csv", "site/v1/data/values.csv"):
        rows = csv.DictReader(Path(name).read_text(encoding="utf-8-sig").splitlines())
        found = {(row["model"], row["printed"], row["status"]) for row in rows}
        assert found == {("Anvil 2", "98.7%", "verified"), ("Anvil 1", "96.1%", "verified")}


def test_the_settings_shown_are_the_defaults():
    assert yaml.safe_load(examples("operating.md", "yaml")[0]) == Settings().model_dump(by_alias=True)


def test_the_contributors_guide_names_real_files_and_its_example_passes():
    paths = re.findall(r"`([\w/]+(?:/|\.py|\.yaml))`", page("../CONTRIBUTING.md"))
    assert [path for path in paths if not ((ROOT / path).exists() or (ROOT / "src/extract" / path).exists())] == []
    names = {}
    exec(examples("../CONTRIBUTING.md", "python")[0], names)
    names["test_a_model_may_be_named_only_in_the_caption"]()


def test_every_link_leads_to_a_file_and_a_heading():
    for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "review/README.md"):
        for name, heading in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", path.read_text(encoding="utf-8")):
            target = path.parent / (name or path.name)
            assert target.exists(), f"{path.name}: {name}"
            if heading:
                titles = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
                anchors = {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}
                assert heading in anchors, f"{path.name}: {name}#{heading}"


def test_the_wheel_can_make_a_workspace_away_from_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if name.endswith(".jsonl") or "/archive/" in name]
        wheel.extractall(tmp_path / "site")
    for call in (["init", "made"], ["--workspace", "made", "status"]):
        subprocess.run([sys.executable, "-m", "extract", *call], cwd=tmp_path / "site", check=True)
    assert (tmp_path / "site/extract/shipped/sources/families.yaml").is_file()
    assert (tmp_path / "site/made/review/README.md").is_file()
