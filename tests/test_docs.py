"""The manual is held to the product."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import duckdb
import pytest
from staged import do, exported, put

import extract
from extract.cli.main import COMMANDS, cli
from extract.demo.cards import grid_card
from extract.domain.extraction import Notice
from extract.domain.value import Row

ROOT = Path(__file__).parent.parent
DECIDING = ("approve", "reject", "dispute", "correct", "undo")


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
        assert [bool(connection.sql(sql).fetchall()) for sql in examples("data.md", "sql")] == [True] * 4


def test_the_api_is_as_documented_and_its_examples_run(reviewed, monkeypatch, capsys):
    assert set(re.findall(r"^\| `(\w+)", page("api.md"), re.MULTILINE)) == set(extract.__all__)
    monkeypatch.chdir(reviewed.root.parent)
    Path("card.pdf").write_bytes(grid_card())
    for example in examples("api.md", "python"):
        exec(example, {})
    printed = capsys.readouterr().out
    assert "98.7%" in printed
    assert "1 candidates wait" in printed
    assert "disputed Specimen 2 2 percent" in printed


def test_the_wheel_can_make_a_workspace_away_from_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if name.endswith(".jsonl") or "/archive/" in name]
        wheel.extractall(tmp_path / "site")
    for call in (["init", "made"], ["--workspace", "made", "status"]):
        subprocess.run([sys.executable, "-m", "extract", *call], cwd=tmp_path / "site", check=True)
    assert (tmp_path / "site/extract/shipped/sources/families.yaml").is_file()
    assert (tmp_path / "site/made/review/README.md").is_file()
