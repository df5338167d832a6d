import csv
import io
import json
from pathlib import Path

import duckdb
import openpyxl
import pytest
from staged import do, objects, put, run

from extract.publish.dataset_xlsx import sheet_rows, write_workbook
from extract.publish.export import COLUMNS, write_csv
from extract.publish.spreadsheets import inert


@pytest.mark.parametrize("text", ["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", "\t=1", "\r=1", " =1"])
def test_formulas_are_made_inert(text):
    assert inert(text).startswith("'")


@pytest.mark.parametrize("text", ["-3.2", "-3.2%", "+0.5%", "<0.1%", "GPT-5"])
def test_numbers_and_names_stay_as_they_are(text):
    assert inert(text) == text


def test_every_format_has_the_same_fields_and_exact_values(workspace, tmp_path):
    values = put(workspace, {"printed": "-0.50%", "context": "=HYPERLINK(1)"}, "0.0000001", "3%")
    do(workspace, "approve", *values[:2])
    do(workspace, "dispute", values[1], reason="Very small")
    lines = objects(run(workspace, "export", "--format", "jsonl"))
    table = list(csv.DictReader(io.StringIO(run(workspace, "export", "--format", "csv").stdout)))
    run(workspace, "export", "--format", "parquet", "--output", tmp_path / "values.parquet")
    parquet = duckdb.read_parquet(str(tmp_path / "values.parquet"))
    assert list(table[0]) == parquet.columns == COLUMNS
    assert set(lines[0]) == set(COLUMNS)
    assert [row["value"] for row in lines] == [row["value"] for row in table] == ["-0.50", "0.0000001"]
    assert parquet.select("value, bbox[2], dispute.reason").fetchall() == [
        ("-0.50", 100, None),
        ("0.0000001", 120, "Very small"),
    ]
    assert (lines[0]["context"], table[0]["context"]) == ("=HYPERLINK(1)", "'=HYPERLINK(1)")


def test_an_empty_dataset_still_has_its_columns(workspace, tmp_path):
    run(workspace, "export", "--format", "parquet", "--output", tmp_path / "empty.parquet")
    assert duckdb.read_parquet(str(tmp_path / "empty.parquet")).columns == COLUMNS
    assert run(workspace, "export", "--format", "csv").stdout.startswith("id,kind,")


def test_xlsx_and_duckdb_keep_what_was_printed(workspace, tmp_path):
    do(workspace, "approve", *put(workspace, {"printed": "0.50%", "context": "=1+1"}))
    for format_ in ("xlsx", "duckdb", "duckdb"):
        run(workspace, "export", "--format", format_, "--output", tmp_path / f"values.{format_}")
    header, cells = openpyxl.load_workbook(tmp_path / "values.xlsx").active.values
    row = dict(zip(header, cells, strict=True))
    assert list(row) == COLUMNS
    assert (row["printed"], row["value"], row["context"]) == ("0.50%", 0.5, "'=1+1")
    with duckdb.connect(tmp_path / "values.duckdb") as connection:
        assert connection.sql("SELECT printed, value, page FROM dataset").fetchall() == [("0.50%", "0.50", 3)]


def test_a_workbook_keeps_any_text_and_every_digit(tmp_path):
    cells = [["1234567890.1234567", ' <a> & "b"\n'], ["-0.50", "≤ 模型"]]
    pieces = [sheet_rows([row], before, {0}) for before, row in enumerate(cells)]
    write_workbook(tmp_path / "values.xlsx", ["value", "text"], 2, pieces)
    sheet = openpyxl.load_workbook(tmp_path / "values.xlsx").active
    assert list(sheet.values) == [("value", "text"), tuple(cells[0]), (-0.5, "≤ 模型")]
    assert (sheet["A3"].number_format, sheet["A1"].font.bold, sheet.freeze_panes) == ("0.00", True, "A2")


def test_a_workbook_that_cannot_be_written_fails_like_any_other_file(tmp_path):
    with pytest.raises(FileNotFoundError):
        write_workbook(tmp_path / "missing" / "values.xlsx", ["value"], 0, [])


def test_the_columns_of_the_first_release_keep_their_places():
    released = list(json.loads((Path(__file__).parents[1] / "formats" / "1.jsonl").read_text().splitlines()[0]))
    write_csv([], text := io.StringIO())
    assert text.getvalue().split(",")[: len(released)] == released
