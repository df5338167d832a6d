"""`read` and `tables`."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from typeset import ROWS, Pdf

from extract.cli.main import cli


@pytest.fixture
def file(tmp_path):
    pdf = Pdf()
    pdf.table(caption="Table 1: Refusals.")
    (path := tmp_path / "card.pdf").write_bytes(pdf.bytes())
    return str(path)


def test_read_prints_json_lines_and_loads_no_database_or_scheduler(file):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "extract", "read", file, "--json"],
        capture_output=True,
        text=True,
        check=True,
    )
    first = json.loads(done.stdout.splitlines()[0])
    assert (first["value"], first["model"], first["labels"], first["page"]) == ("97.4", "Lumen 2", ["Violence"], 1)
    assert not {"duckdb", "prefect", "onnxruntime"} & {
        line.rpartition("|")[2].strip() for line in done.stderr.splitlines()
    }


def test_read_shows_a_table_to_a_person(file):
    lines = CliRunner().invoke(cli, ["read", file]).stdout.splitlines()
    assert [line.split() for line in lines[1:3]] == [
        ["table,", "page", "1:", "Table", "1:", "Refusals."],
        ["97.4%", "Lumen", "2", "Refusals", "Violence"],
    ]


def test_tables_prints_rows_and_draws_them(file, tmp_path):
    result = CliRunner().invoke(cli, ["tables", file, "--json", "--overlay", str(tmp_path / "drawn")])
    assert json.loads(result.stdout)["rows"] == ROWS
    assert (tmp_path / "drawn" / "card-001.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("verb", ["read", "tables"])
def test_a_bad_file_is_one_line_and_exit_1(verb, tmp_path):
    (path := tmp_path / "empty.pdf").touch()
    result = CliRunner().invoke(cli, [verb, str(path)])
    assert (result.exit_code, result.stdout, result.stderr) == (1, "", f"Error: {path}: the file is empty\n")
