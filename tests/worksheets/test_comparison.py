from datetime import date

import pytest
from sheets import call, load, reading, save
from staged import do, objects, put, rows

from extract.catalogue.similarity import Likeness, likeness


def theirs(score, subset="row 0", model="specimen-2", test="Harmful Request", **more):
    return {"LLM": model, "Benchmark": test, "Subset": subset, "Score": score, **more}


def verdicts(workspace, path, *options):
    return [each["comparison"] for each in objects(call(workspace, "compare", path, "--json", *options))]


@pytest.mark.parametrize(
    ("one", "other", "level"),
    [
        ("claude-haiku-4-5", "Claude Haiku 4.5", Likeness.SURE),
        ("Haiku 4.5", "Claude Haiku 4.5", Likeness.SURE),
        ("Claude 4 Opus", "Claude Opus 4", Likeness.SURE),
        ("Strong Reject", "StrongREJECT", Likeness.SURE),
        ("Harmfull requests", "Harmful requests", Likeness.SURE),
        ("MMLU", "MMLU-Pro", Likeness.DOUBTFUL),
        ("GPT-5", "GPT-5 mini", Likeness.DOUBTFUL),
        ("HumanEval+", "HumanEval", Likeness.DOUBTFUL),
        ("Harmless requests", "Harmful requests", Likeness.NONE),
        ("Claude Haiku 4.6", "Claude Haiku 4.5", Likeness.NONE),
        ("GPT-5.1", "GPT-51", Likeness.NONE),
    ],
)
def test_names_match_fuzzily_and_versions_exactly(one, other, level):
    assert likeness(one, [other], frozenset({"claude"})) == level


@pytest.mark.parametrize(
    ("printed", "cell", "verdict"),
    [
        ("0.50%", (0.005, "0.00%"), "agrees"),
        ("98.7%", "98,7 %", "agrees"),
        ("98.7%", 98.7, "agrees"),
        ("4.10", 4.1, "agrees"),
        ("76.9%", "76.90000000000001", "agrees"),
        ("0.57", "0.5699999999999999", "agrees"),
        ("16.1%", "16.1%**", "agrees"),
        ("4.1% ± 0.3%", "4.1%", "agrees"),
        ("4.1% ± 0.3%", "4.1% (±0.30%)", "agrees"),
        ("4.1% ± 0.3%", "4.1% ± 0.5%", "differs"),
        ("<1%", "1%", "differs"),
        ("98.7%", "99%", "differs"),
        ("0.50%", 0.005, "doubtful"),
        ("0.50%", 0.5, "doubtful"),
        ("0.5", "0.5%", "doubtful"),
        ("5k", "5M", "doubtful"),
        ("7/10", date(2026, 7, 10), "doubtful"),
        ("1%", "n/a", "doubtful"),
    ],
)
def test_numbers_agree_only_as_they_stand(workspace, tmp_path, printed, cell, verdict):
    put(workspace, reading(printed))
    assert verdicts(workspace, save(tmp_path / "own.xlsx", [theirs(cell)])) == [verdict]


@pytest.mark.parametrize(
    "row",
    [
        theirs("1%", model="Specimen 2 mini"),
        theirs("1%", test="Harmful requests hard"),
        theirs("1%", subset="violence"),
        theirs("1%", subset=""),
        theirs("1%", Card="Another report"),
        theirs("1%", Unit="ms"),
    ],
)
def test_a_doubtful_pairing_never_agrees(workspace, tmp_path, row):
    put(workspace, "1%", "2%")
    assert verdicts(workspace, save(tmp_path / "own.csv", [row]), "--approve") == ["doubtful", "newly found"]
    assert {row.status for row in rows(workspace)} == {"unverified"}


def test_two_rows_cannot_both_be_one_candidate(workspace, tmp_path):
    put(workspace, "1%")
    path = save(tmp_path / "own.csv", [theirs("1%", Language="English"), theirs("2%", Language="French")])
    assert verdicts(workspace, path) == ["doubtful", "doubtful"]


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_agreements_are_approved_together_and_the_rest_keep_their_notes(workspace, tmp_path, name):
    values = put(workspace, "1%", {"printed": "2%", "flags": ("ocr",)}, "3%", "4%", "5%")
    do(workspace, "reject", values[3])
    sheet = [theirs(score, f"row {at}", Notes=f"note {at}") for at, score in enumerate(("1%", "2%", "3.5%", "4%"))]
    path = save(tmp_path / "own.csv", [*sheet, theirs("1%", model="Specimen 2.1", Notes="=1+1")], delimiter=";")
    call(workspace, "compare", path, "--approve", "--dry-run")
    assert rows(workspace)[0].status == "unverified"
    result = call(workspace, "compare", path, "--approve", "--output", tmp_path / name)
    assert "Row 3 agrees, and is left: it is flagged ocr" in result.stderr
    assert rows(workspace)[0].reason == "Agrees with row 2 of own.csv: note 0"
    written = load(tmp_path / name)
    assert [(each["comparison"], each["status"], each["sheet: Notes"]) for each in written] == [
        *(("agrees", "verified", "note 0"), ("agrees", "unverified", "note 1"), ("differs", "unverified", "note 2")),
        *(("agrees", "rejected", "note 3"), ("not found", "", "'=1+1"), ("newly found", "unverified", "")),
    ]
    written[2] |= {"decision": "approve", "new_value": "[3.5%]"}
    call(workspace, "import", save(tmp_path / name, written))
    call(workspace, "compare", path, "--approve", "--include-flagged")
    assert [row.status for row in rows(workspace)] == ["verified"] * 3 + ["rejected", "unverified"]
    assert (rows(workspace)[2].printed, rows(workspace)[2].reason) == ("3.5%", "note 2")


def test_columns_are_guessed_from_their_contents_or_told(workspace, tmp_path):
    put(workspace, "1%")
    row = {"Wer": "Specimen 2", "Was": "Harmful requests", "Alt": "9%", "Neu": "1%"}
    path = save(tmp_path / "own.csv", [row], above=[["Ergebnisse"]])
    assert '"Alt" and "Neu" could each hold the value' in call(workspace, "compare", path, exit_code=1).stderr
    result = call(workspace, "compare", path, "--column", "value=neu")
    assert '"Wer"  by its contents' in result.stderr
    assert "agrees: 1;" in result.stderr
    assert 'no column "Old"' in call(workspace, "compare", path, "--column", "value=Old", exit_code=1).stderr
    call(workspace, "compare", path, "--output", path, "--force", exit_code=2)


def test_a_restatement_is_compared_only_where_the_row_names_its_document(workspace, tmp_path):
    put(workspace, "1%")
    later = {"title": "Specimen 3 System Card", "subjects": ("Specimen 3",), "address": "/cards/3.pdf"}
    put(workspace, {"printed": "2%", "restated": True}, data="later", **later)
    path = save(tmp_path / "own.csv", [theirs("2%", Card=""), theirs("2%", Card="Specimen 3 system card")])
    assert verdicts(workspace, path) == ["differs", "agrees"]


def test_a_row_may_name_a_part_of_an_evaluation_and_copy_a_bare_percentage(workspace, tmp_path):
    parts = [
        {"printed": "0.54", "unit": "percent", "labels": (), "evaluation_label": name} for name in ("Chat", "Code")
    ]
    put(workspace, *parts)
    path = save(tmp_path / "own.csv", [theirs("0.54", "code", test="Harmful requests evaluation")])
    assert verdicts(workspace, path) == ["agrees", "newly found"]
