import csv
import json
import shutil
import threading
import zipfile

import frictionless
import openpyxl
import pytest
from staged import do, exported, objects, put, run

from extract.publish import data_package, new_release
from extract.publish.export import COLUMNS


@pytest.fixture
def out(tmp_path):
    return tmp_path / "site"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_data_package_is_valid_and_describes_every_field(worked):
    report = frictionless.validate(str(worked.release / "data/datapackage.json"))
    assert report.valid, report.flatten(["type", "note"])
    assert [task.stats.get("rows", 0) for task in report.tasks if task.type == "table"] == [13, 1, 0]
    assert [field["name"] for field in data_package.fields() if field["description"]] == COLUMNS


def test_the_same_data_gives_the_same_csv(worked, out):
    run(worked.workspace, "publish", out)
    assert (out / "v1/data/values.csv").read_bytes() == (worked.release / "data/values.csv").read_bytes()
    assert "Nothing has changed since release 1" in run(worked.workspace, "publish", out).stderr
    assert not (out / "v2").exists()


def test_no_cell_is_a_formula_and_negative_numbers_stay_numbers(curated, out):
    values = put(
        curated,
        {"printed": "-3.20%", "context": "=1+1", "remark": "@SUM(A1)", "footnote": "#N/A", "section": "<r><f></r>"},
    )
    do(curated, "approve", *values, reviewer="+cmd|x")
    run(curated, "publish", out)
    (row,) = csv.DictReader((out / "v1/data/values.csv").read_text().splitlines())
    assert (row["value"], row["context"], row["remark"], row["reviewer"]) == ("-3.20", "'=1+1", "'@SUM(A1)", "'+cmd|x")
    header, cells = openpyxl.load_workbook(out / "v1/data/values.xlsx").active.rows
    number = cells[[cell.value for cell in header].index("value")]
    assert (number.value, number.number_format) == (-3.2, "0.00")
    assert {cell.data_type for cell in cells} == {"s", "n"}


def test_a_second_release_lists_its_changes_and_keeps_every_id(curated, out):
    kept, fixed, withdrawn, undone, disputed, late = put(curated, "1%", "2%", "3%", "4%", "5%", "6%")
    do(curated, "approve", kept, fixed, withdrawn, undone, disputed)
    ids = {row.printed: row.public_id for row in exported(curated)}
    run(curated, "publish", out)
    first = contents(out / "v1")
    do(curated, "correct", fixed, value="2.5%", reason="Misread")
    do(curated, "reject", withdrawn, reason="Another model's")
    do(curated, "undo", undone)
    do(curated, "dispute", disputed, reason="The text differs")
    do(curated, "approve", late)

    shown = objects(run(curated, "publish", out, "--dry-run", "--json"))
    assert not (out / "v2").exists()
    assert sorted((each["what"], each.get("differences", [])) for each in shown) == [
        ("added", []),
        ("changed", ["printed: 2% → 2.5%", "status: verified → corrected"]),
        ("changed", ["status: verified → disputed"]),
        ("open dispute", []),
        ("removed", []),
        ("withdrawn", ["status: verified → rejected"]),
    ]
    assert "first-reviewer: The text differs" in run(curated, "publish", out).stdout
    assert json.loads((out / "v2/changes.json").read_bytes()) == shown[:-1]
    assert contents(out / "v1") == first
    assert "Withdrawn, and no longer in the dataset" in (out / f"v2/values/{ids['3%']}.html").read_text()

    do(curated, "approve", disputed, reason="It holds")
    run(curated, "publish", out)
    assert f"../../v1/values/{ids['4%']}.html" in (out / f"v3/values/{ids['4%']}.html").read_text()
    assert [each["number"] for each in json.loads((out / "releases.json").read_bytes())] == [1, 2, 3]


def test_unverified_values_are_marked_and_no_local_path_is_published(curated, out):
    (candidate,) = put(curated, "1%", address="/home/someone/card.pdf")
    run(curated, "publish", out, "--unverified")
    assert "Nobody has verified it" in (out / f"v1/values/{candidate.id}.html").read_text()
    assert "1 value that nobody has verified" in (out / "v1/families/refusals.html").read_text()
    assert not [name for name, data in contents(out).items() if b"someone" in data]
    do(curated, "approve", candidate)
    assert [each["what"] for each in objects(run(curated, "publish", out, "--dry-run", "--json"))] == ["changed"]


def test_an_empty_workspace_can_be_published_and_a_dry_run_writes_nothing(workspace, out):
    run(workspace, "publish", out, "--dry-run")
    assert not out.exists()
    run(workspace, "publish", out)
    assert "no value of this family" in (out / "v1/families/refusals.html").read_text()


def test_a_failure_half_way_leaves_the_site_as_it_was(curated, out):
    do(curated, "approve", *put(curated, "1%"))
    run(curated, "publish", out)
    before = contents(out)
    (curated.sources / "publishing.yaml").write_text("crops: true")
    shutil.rmtree(curated.archive.folder)
    assert "cannot be pictured" in run(curated, "publish", out, exit_code=1).stderr
    assert contents(out) == before


def test_a_reviewer_can_decide_while_a_release_is_written(curated, out, monkeypatch):
    early, late = put(curated, "1%", "2%")
    do(curated, "approve", early)
    reviewer = threading.Thread(target=do, args=(curated, "approve", late), daemon=True)

    def write_data_after_a_decision(*arguments):
        reviewer.start()
        reviewer.join(60)
        assert not reviewer.is_alive()
        data_package.write_data(*arguments)

    monkeypatch.setattr(new_release, "write_data", write_data_after_a_decision)
    assert (new_release.publish(curated, out).release.values, len(exported(curated))) == (1, 2)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("findings/a.md", "# Title\n[[cl-000000000000]]", "cites cl-000000000000"),
        ("findings/a.md", "No title", "starts with its title"),
        ("publishing.yaml", "report_to: javascript:alert(1)", "http, https or mailto"),
        ("tradeoffs.yaml", "[{id: a/b, name: B, harmful: {evaluation: a/x}, benign: {evaluation: b/y}}]", "both sides"),
        ("tradeoffs.yaml", "[{id: a/b, name: B, harmful: {evaluation: a/x}, benign: {evaluation: a/y}}]", "unknown"),
        ("../../site/index.html", "Mine", "holds another site"),
    ],
)
def test_what_is_wrong_is_named(curated, out, name, text, cause):
    (path := (curated.sources / name).resolve()).parent.mkdir(exist_ok=True)
    path.write_text(text)
    assert cause in run(curated, "publish", out, exit_code=1).stderr
    assert not (out / "v1").exists()


def test_the_shipped_settings_and_pairs_hold(tmp_path, workspace, out):
    run(workspace, "init", tmp_path / "made")
    run(workspace, "--workspace", tmp_path / "made", "publish", out)
    assert zipfile.ZipFile(out / "v1/data/every-eval-ever.zip").namelist() == ["not-expressed.csv"]


def test_only_the_pages_of_changed_values_are_made_again(curated, out):
    kept, fixed, lost = put(curated, "1%", "2%", "3%")
    do(curated, "approve", kept, fixed, lost)
    pages = {row.printed: f"values/{row.public_id}.html" for row in exported(curated)}
    run(curated, "publish", out)
    (out / "v1" / pages["3%"]).unlink()
    do(curated, "correct", fixed, judge="a panel", reason="Missed")
    run(curated, "publish", out)
    assert [(out / "v2" / page).stat().st_nlink for page in pages.values()] == [2, 1, 1]
    assert ["a panel" in (out / release / pages["2%"]).read_text() for release in ("v1", "v2")] == [False, True]
    assert "Judge: none → a panel" in (out / "v2/changelog.html").read_text()


def test_values_that_only_moved_are_counted_and_error_pages_are_left_out(curated, out):
    do(curated, "approve", *put(curated, "1%", "2%"))
    put(curated, data="Not found", address="/cards/error.pdf", title="Error", subjects=())
    run(curated, "publish", out)
    assert len(list((out / "v1/documents").iterdir())) == 2  # the card and the index
    _, revised = put(curated, {"printed": "1%", "page": 4}, "2.5%", data="second")
    do(curated, "approve", revised)
    assert "1 changed, 1 moved" in (done := run(curated, "publish", out)).stderr
    assert done.stdout.split()[:3] == ["moved", "1", "value"]
