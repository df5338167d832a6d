import re
import shutil
import subprocess
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from sheets import call, filled, load, reading, save
from staged import do, objects, put, rows

from extract.cli.worksheets import worksheet
from extract.worksheets.cells import MOST_ROWS
from extract.worksheets.columns import COLUMNS

both = pytest.mark.parametrize("name", ["sheet.csv", "sheet.xlsx"])


def standing(workspace):
    return [(row.printed, row.status) for row in rows(workspace)]


def log(workspace):
    path = workspace.root / "review" / "decisions.jsonl"
    return path.read_text().splitlines() if path.exists() else []


def fix(value):
    return {"decision": "approve", "new_value": value}


@both
def test_decisions_are_one_batch_that_a_dry_run_only_shows(workspace, tmp_path, name):
    values = put(workspace, "0.50%", "7/10", "4.10", "3.7%", "≤1%")
    dispute = {"decision": "dispute", "note": "The text differs"}
    path = filled(workspace, tmp_path / name, " Approved ", "reject", dispute, fix("[0.80%]"))
    shown = objects(call(workspace, "import", path, "--dry-run", "--json"))
    assert (shown[3]["row"], shown[3]["printed"], shown[3]["read_as"], log(workspace)) == (5, "0.80%", "3.7%", [])
    call(workspace, "import", path)
    assert standing(workspace) == [
        *(("0.50%", "verified"), ("7/10", "rejected"), ("4.10", "disputed")),
        *(("0.80%", "verified"), ("≤1%", "unverified")),
    ]
    assert "As asked already: 4 values" in call(workspace, "import", path).stderr
    assert len(log(workspace)) == 1
    assert len(do(workspace, "undo", values[0].table).decisions) == 4


def test_a_correction_may_be_imported_twice(workspace, tmp_path):
    do(workspace, "approve", *put(workspace, "3.7%"))
    fill = {"decision": "correct", "new_value": "0.84%"}
    path = filled(workspace, tmp_path / "sheet.xlsx", fill, options=("--status", "verified"))
    call(workspace, "import", path)
    assert "As asked already" in call(workspace, "import", path).stderr
    assert standing(workspace) == [("0.84%", "corrected")]


def test_every_error_is_listed_by_row_and_nothing_is_recorded(workspace, tmp_path):
    put(workspace, *"12345678")
    fills = ("approve", "ok", "dispute", {"new_value": "[9]"}, fix("[many]"), {"decision": "approve", "id": "1.2E+46"})
    unknown, typed_over = {"decision": "approve", "new_model": "Specimen 9"}, {"decision": "approve", "printed": "9"}
    path = filled(workspace, tmp_path / "sheet.csv", *fills, unknown, typed_over)
    errors = {each["row"]: each["error"] for each in objects(call(workspace, "import", path, "--json", exit_code=1))}
    causes = ['"ok"', "in note", "decision is empty", "not a number", "1.2E+46", "with new_model", "in new_value"]
    assert [cause in errors[row] for row, cause in enumerate(causes, 3)] == [True] * len(errors)
    assert log(workspace) == []


@pytest.mark.parametrize(
    ("printed", "name", "cell"),
    [
        *(("0.50%", name, text) for name in ("s.csv", "s.xlsx") for text in ("0.005", "0.5%", "0,50%", "0.0084")),
        *(("7/10", name, text) for name in ("s.csv", "s.xlsx") for text in ("10-Jul", "07/10/26", "46213", "0.7")),
        ("4.10", "s.csv", "4.1"),
        ("4.10", "s.xlsx", "4.1"),
        ("3.7%", "s.csv", "0.84%"),  # Excel saves a typed 0.843% so
        ("4.15", "s.xlsx", 4.1),
        ("3.7%", "s.xlsx", (0.005, "0.00%")),
        ("6/10", "s.xlsx", date(2026, 7, 10)),
        ("4.15", "s.xlsx", "=4+0.1"),
    ],
)
def test_what_a_spreadsheet_makes_of_a_number_is_no_correction(workspace, tmp_path, printed, name, cell):
    put(workspace, reading(printed))
    message = call(workspace, "import", filled(workspace, tmp_path / name, fix(cell)), exit_code=1).stderr
    assert re.search(r'Row 2: new_value ".+" .* in square brackets', message)
    assert standing(workspace) == [(printed, "unverified")]


def test_an_altered_copy_of_the_reading_does_no_harm(workspace, tmp_path):
    put(workspace, "0.50%", "7/10", "4.10", "0.843%")
    fills = [{"decision": "approve", "printed": cell} for cell in (0.005, date(2026, 7, 10), 4.1, "0.84%")]
    call(workspace, "import", filled(workspace, tmp_path / "sheet.xlsx", *fills))
    assert standing(workspace) == [(printed, "verified") for printed in ("0.50%", "7/10", "4.10", "0.843%")]


@pytest.mark.parametrize(("encoding", "delimiter"), [("cp1252", ";"), ("utf-16", "\t"), ("mac-roman", ",")])
def test_a_sheet_may_be_rearranged_and_saved_another_way(workspace, tmp_path, encoding, delimiter):
    put(workspace, "≤1% ± 0.2%", "2%", {"printed": "3%", "id": "000000012e45"})
    first, _, third = load(filled(workspace, tmp_path / "sheet.csv", "approve", "approve", "reject"))
    moved = [{"Mine": "1,5"} | {name.upper(): row[name] for name in reversed(row)} for row in (third, first, first)]
    path = save(tmp_path / "moved.csv", moved, above=[["Review, May"], []], encoding=encoding, delimiter=delimiter)
    assert "not read: Mine" in call(workspace, "import", path).stderr
    assert [status for _, status in standing(workspace)] == ["verified", "unverified", "rejected"]


def test_a_column_sorted_alone_and_contrary_copies_are_refused(workspace, tmp_path):
    put(workspace, "1%", "2%")
    one, two = load(filled(workspace, tmp_path / "sheet.csv", "approve", "approve"))
    path = save(tmp_path / "sheet.csv", [one | {"id": two["id"]}, one, one | {"decision": "reject"}])
    errors = objects(call(workspace, "import", path, "--json", exit_code=1))
    assert [each["row"] for each in errors] == [2, 4]


def test_a_row_is_stale_after_anothers_decision_or_a_new_reading(workspace, tmp_path):
    values = put(workspace, "1%", "2%", "3%")
    path = filled(workspace, tmp_path / "sheet.csv", "approve", "approve", "approve")
    do(workspace, "approve", values[0], reviewer="second-reviewer", value="1.5%")
    put(workspace, "1%", "20%", "3%")
    errors = objects(call(workspace, "import", path, "--json", exit_code=1))
    assert [each["row"] for each in errors] == [2, 3]
    assert "second-reviewer chose to approve" in errors[0]["error"]
    assert "read again" in errors[1]["error"]


def test_a_name_that_rows_share_is_added_once(workspace, tmp_path):
    put(workspace, *[{"printed": printed, "model": "Specimen 3", "model_id": None} for printed in ("1%", "2%")])
    path = filled(workspace, tmp_path / "sheet.csv", "approve", "approve")
    assert call(workspace, "import", path, "--accept-names").stderr.count("example/specimen-3") == 1
    assert {row.model_id for row in rows(workspace)} == {"example/specimen-3"}


@both
def test_no_cell_is_a_formula_and_no_worksheet_is_overwritten(workspace, tmp_path, name):
    put(workspace, {"printed": "-1 ± 2", "context": "=HYPERLINK(1)\x07", "labels": ("@SUM(A1)",)})
    call(workspace, "export", tmp_path / name)
    assert not [cell for cell in load(tmp_path / name)[0].values() if cell.startswith(("=", "@", "-"))]
    call(workspace, "export", tmp_path / name, exit_code=2)
    call(workspace, "import", filled(workspace, tmp_path / name, "approve"))


def test_files_that_cannot_be_used_are_refused_with_the_cause(workspace, tmp_path):
    with zipfile.ZipFile(tmp_path / "bomb", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(101 * 10**6))
    for data, cause in [
        (b"", "No row names"),
        (b"PK\x03\x04cut", "damaged"),
        (b"\xd0\xcf\x11\xe0", "neither csv nor xlsx"),
        (b'id,decision,seen\n"open,a,b\n', "Row 2 cannot be read"),
        (b"id,decision\n", 'lacks the column "seen"'),
        (b"a,b\n" * 2 * MOST_ROWS, "more than 20,000 rows"),
        (b"a," * 201, "more than 200 columns"),
        (b"a" * 31 * 10**6, "larger than 30 MB"),
        ((tmp_path / "bomb").read_bytes(), "unpacks to more"),
    ]:
        (tmp_path / "sheet").write_bytes(data)
        assert cause in call(workspace, "import", tmp_path / "sheet", exit_code=1).stderr


def test_of_two_tabs_one_must_be_chosen(workspace, tmp_path):
    put(workspace, "1%")
    book = openpyxl.load_workbook(path := filled(workspace, tmp_path / "sheet.xlsx", "approve"))
    book.copy_worksheet(book.active).title = "Copy"
    book.save(path)
    assert "--tab" in call(workspace, "import", path, exit_code=1).stderr
    assert "Recorded 1 decision" in call(workspace, "import", path, "--tab", "Copy").stderr


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_a_worksheet_survives_libreoffice(workspace, tmp_path):
    put(workspace, "0.50%", {"printed": "7/10", "id": "000000012e45"}, "4.10")
    filled(workspace, tmp_path / "sheet.csv", "approve", "approve", fix("[4.20]"))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    detecting_numbers = "--infilter=CSV:44,34,76,1,,1033,false,true"
    convert = ["soffice", profile, "--headless", detecting_numbers, "--convert-to", "xlsx", "sheet.csv"]
    subprocess.run(convert, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    call(workspace, "import", tmp_path / "sheet.xlsx")
    assert standing(workspace) == [("0.50%", "verified"), ("7/10", "verified"), ("4.20", "verified")]


def test_the_manual_has_every_option_and_column():
    manual = (Path(__file__).parents[2] / "docs" / "worksheets.md").read_text(encoding="utf-8")
    params = (param for command in worksheet.commands.values() for param in command.params)
    options = {name for each in params for name in (*each.opts, *each.secondary_opts) if name.startswith("--")}
    assert options == set(re.findall(r"--[a-z][a-z-]+", manual))
    assert set(COLUMNS) <= set(re.findall(r"`(\w+)`", manual))


def test_where_two_reviewers_are_demanded_each_takes_a_worksheet(workspace, tmp_path):
    (workspace.sources / "settings.yaml").write_text("second_reviewer: true")
    put(workspace, "1%")
    path = filled(workspace, tmp_path / "sheet.csv", "approve")
    assert "Waiting for a second reviewer: 1 value" in call(workspace, "import", path).stderr
    assert "As asked already" in call(workspace, "import", path).stderr
    call(workspace, "import", filled(workspace, path, "approve"), "--reviewer", "second-reviewer")
    assert standing(workspace) == [("1%", "verified")]


def test_a_chart_has_no_value_to_fix(workspace, tmp_path):
    put(workspace, {"printed": "Chart", "kind": "chart"})
    path = filled(workspace, tmp_path / "sheet.csv", fix("5"))
    assert "is a task" in call(workspace, "import", path, exit_code=1).stderr
