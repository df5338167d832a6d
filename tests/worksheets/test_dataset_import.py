import json

import pytest
from sheets import save
from staged import card, clone, commit, decide_by_command, do, exported, ingest, objects, pull, put, rows, run


def theirs(value, category="row 0", **more):
    usual = {"document": "Specimen 2 System Card", "model": "Specimen 2", "evaluation": "Harmful requests"}
    return {"id": f"own-{value}", **usual, "category": category, "value": value, "status": "", "note": ""} | more


def imported(workspace, sheet, *options):
    path = save(workspace.root.parent / "own.csv", sheet) if isinstance(sheet, list) else sheet
    return objects(decide_by_command(workspace, "import", path, "--json", *options))


def logs(workspace):
    return [path.read_bytes() for path in sorted(workspace.root.glob("*/*.jsonl"))]


MIXED = [
    theirs("1%", "English"),
    theirs("2.5%", "Spanish", note="From the first printing"),
    theirs("3%", "Hindi", model="Specimen 1"),
    theirs("4%", "", document="Specimen 1 System Card", model="Specimen 1"),
]


def test_each_result_is_recorded_once_rebuilt_and_undone_as_one(workspace, in_process):
    ingest(workspace, card("1%", "2%", "3%"))
    before, results = logs(workspace), ["agrees", "differs", "not found", "no document"]
    assert [each["result"] for each in imported(workspace, MIXED, "--dry-run")] == results
    assert logs(workspace) == before
    reports = imported(workspace, MIXED)
    (verified,) = exported(workspace)
    assert (verified.printed, verified.row, verified.imported[0].id) == ("1%", 1, "own-1%")
    queue = {each["printed"]: each for each in objects(run(workspace, "queue", "--json")) if each["imported"]}
    assert {printed: each["flags"][-1:] for printed, each in queue.items()} == {
        "2%": ["imported"], "3%": ["no_anchor"], "4%": ["no_anchor"]
    }  # fmt: skip
    assert "own.csv has 2.5%" in run(workspace, "queue").stdout
    recorded, state = logs(workspace), rows(workspace)
    assert [each["result"] for each in imported(workspace, MIXED)] == results
    run(workspace, "restore")
    run(workspace, "check")
    assert (logs(workspace), rows(workspace)) == (recorded, state)
    decide_by_command(workspace, "undo", "--last")
    assert rows(workspace) and not any(
        row.imported or row.public_id or "imported" in row.flags for row in rows(workspace)
    )
    assert imported(workspace, MIXED) == reports


def test_a_row_with_no_anchor_is_exported_only_on_a_persons_word_and_yields_to_its_document(workspace):
    sheet = [theirs("1%", "English"), theirs("2%", "Spanish")]
    first, _ = imported(workspace, sheet)
    decide_by_command(workspace, "approve", "--all")
    assert exported(workspace) == []
    do(workspace, "approve", first["id"])
    assert [(row.model_id, row.evaluation, row.flags) for row in exported(workspace)] == [
        ("example/specimen-2", "example/harm", ("no_anchor",))
    ]
    assert exported(workspace)[0].restated is False
    assert "Notices" not in run(workspace, "status").stdout
    ingest(workspace, card("1%", "2%"))
    assert [each["result"] for each in imported(workspace, sheet)] == ["agrees"] * 2
    assert [(row.printed, row.row) for row in exported(workspace)] == [("1%", 1), ("2%", 2)]
    assert objects(run(workspace, "queue", "--json")) == []


def test_a_row_that_states_no_result_is_reported_and_not_kept(workspace):
    reports = imported(workspace, [theirs(""), theirs("12", document="Total", model="", evaluation="")])
    assert ([each["id"] for each in reports], logs(workspace)) == ([None, None], [])


def test_an_import_overrules_nobody_and_a_second_one_not_even_itself(workspace):
    values = put(workspace, "1%", "2%", "3%")
    do(workspace, "reject", values[0])
    do(workspace, "approve", values[1])
    sheet = [theirs("1%"), theirs("2.5%", "row 1"), theirs("3%", "row 2")]
    assert [each["status"] for each in imported(workspace, sheet)] == ["rejected", "disputed", "verified"]
    assert "gives 2.5%, and the document 2%" in rows(workspace)[1].dispute.reason
    do(workspace, "approve", values[1])
    do(workspace, "correct", values[2], value="3.5%")
    assert [each["status"] for each in imported(workspace, sheet)] == ["rejected", "verified", "corrected"]


def test_a_right_number_verifies_nothing_under_a_wrong_name(workspace):
    evaluations = workspace.sources / "evaluations/example.yaml"
    evaluations.write_text(evaluations.read_text().replace("name: Skill,", "name: Skill, parts: [Chess, Go],"))
    part = {"printed": "3%", "family": "capability", "evaluation_label": "Chess", "labels": (), "table": "skills"}
    new = {"printed": "4%", "evaluation": None, "evaluation_label": "FooBench Hard", "labels": (), "table": "foo"}
    put(
        workspace,
        "1%",
        {"printed": "2%", "model": "Specimen 1", "model_id": "example/specimen-1"},
        part,
        new | {"context": "Table 3: FooBench Hard results."},
    )
    sheet = [
        *(theirs("1%", model=name) for name in ("Specimen 2.1", "Specimen 2 mini", "Specimen", "Specimen 1", "")),
        *(theirs("1%", evaluation=name) for name in ("Harmful requests 2", "Harmless requests", "Skill", "")),
        theirs("2%", ""),
        theirs("1%", document="Specimen 2 mini System Card"),
        theirs("3%", "", evaluation="Go"),
        theirs("4%", "", evaluation="FooBench"),
    ]
    assert "agrees" not in {each["result"] for each in imported(workspace, sheet)}
    assert exported(workspace) == []
    imported(workspace, [theirs("3%", "", evaluation="Chess"), theirs("4%", "Hard", evaluation="FooBench")])
    assert {row.evaluation for row in exported(workspace)} == {"example/skill", "example/foobench-hard"}


def test_a_row_verifies_only_what_it_vouches_for(workspace):
    guessed = {"printed": "2%", "evaluation_label": "Rude requests", "flags": ["close_match"]}
    put(workspace, {"printed": "1%", "flags": ["ocr"]}, guessed, "3%", "4%")
    sheet = [
        theirs("1%", status="Verified"),
        theirs("2%", "row 1", evaluation="Rude requests"),
        theirs("3%", "row 2", status="draft"),
        theirs("4%", "row 3", status="disputed"),
    ]
    assert [each["status"] for each in imported(workspace, sheet)] == [
        "verified",
        "unverified",
        "unverified",
        "disputed",
    ]
    assert [row.printed for row in exported(workspace)] == ["1%"]


def test_without_a_category_the_number_picks_among_one_models_values(workspace):
    put(workspace, "1%", "2%", "3%")
    reports = imported(workspace, [theirs(value, "") for value in ("3%", "2.5%", "1%")])
    assert [(each["result"], each["printed"]) for each in reports] == [
        ("agrees", "3%"),
        ("differs", "2%"),
        ("agrees", "1%"),
    ]


def test_a_second_number_for_one_value_differs_and_waits_apart(workspace):
    put(workspace, "1%")
    reports = imported(workspace, [theirs("1.5%"), theirs("1%")])
    assert [(each["result"], each["printed"], each["status"]) for each in reports] == [
        ("differs", "1%", "unverified"), ("agrees", "1%", "verified")
    ]  # fmt: skip
    assert [(row.printed, "has 1%" in row.context) for row in rows(workspace) if not row.public_id] == [("1.5%", True)]


def test_a_document_is_named_by_id_title_or_address_in_any_format(workspace, tmp_path):
    put(workspace, "1%", "0.50%", "3%", address="https://example.org/cards/two.pdf")
    names = (rows(workspace)[0].document, "specimen 2 system card", "http://www.example.org/cards/two.pdf#page=3")
    sheet = [theirs(value, f"row {at}", document=names[at]) for at, value in enumerate(("1%", "0.50%", "3%"))]
    lines = tmp_path / "own.jsonl"
    lines.write_text("\n".join(json.dumps(row | {"unit": "%"}).replace('"0.50%"', "0.50") for row in sheet))
    renamed = [{"Quelle" if name == "document" else name: cell for name, cell in row.items()} for row in sheet]
    for path, options in ((lines, ()), (save(tmp_path / "own.xlsx", renamed), ("--column", "document=Quelle"))):
        assert [each["result"] for each in imported(workspace, path, "--dry-run", *options)] == ["agrees"] * 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"model": "x"}\n{"model": ', "Line 2 is not JSON"), ("model,evaluation,value\na,b,1", "the document")],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(workspace, tmp_path, text, cause):
    (path := tmp_path / "own.txt").write_text(text)
    assert cause in decide_by_command(workspace, "import", path, exit_code=1).stderr


def test_two_clones_that_import_one_file_merge_without_a_dispute(workspace, tmp_path):
    ingest(workspace, data := card("1%", "2%", "3%"))
    ingest(other := clone(workspace, tmp_path / "other"), data)
    for each in (workspace, other):
        imported(each, MIXED)
        commit(each)
    pull(workspace, other)
    assert [row.status for row in rows(workspace) if row.imported] == [
        row.status for row in rows(other) if row.imported
    ]
    assert len(exported(workspace)) == 1
    run(workspace, "check")


def test_a_rows_id_follows_its_value_into_a_new_edition(workspace):
    ingest(workspace, card("1%", "2%"))
    sheet = [theirs("1%", "English"), theirs("2.5%", "Spanish")]
    imported(workspace, sheet)
    ingest(workspace, card("1%", "2.5%"))
    assert [each["is_new"] for each in imported(workspace, sheet)] == [False, True]
    assert [[each.id for each in row.imported] for row in exported(workspace)] == [["own-1%"], ["own-2.5%"]]
