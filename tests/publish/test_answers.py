"""`model`, `analyse changes`, `restatements` and `dropped`, and the export's filters."""

from decimal import Decimal

import pytest
from staged import card, do, objects, put, read_in, run

import extract


def answer(workspace, *arguments):
    return objects(run(workspace, *arguments, "--json"))


def test_a_model_has_its_own_restated_and_rivals_values_apart(worked):
    (second,) = answer(worked.workspace, "model", "specimen 2")
    assert [[each["printed"] for each in second[role]] for role in ("own", "restated", "rivals")] == [
        ["3%", "94%"],
        ["77% ± 2"],
        [],
    ]
    assert (second["predecessor"], second["successors"]) == ("example/specimen-1", ["example/specimen-3"])
    assert second["own"][0]["link"] == "https://cards.example/2.pdf#page=3"
    assert [each.printed for each in extract.open_workspace(worked.workspace.root).model("Rival 1").rivals] == [
        "60% ± 2"
    ]
    assert "89% → 94%" in run(worked.workspace, "model", "example/specimen-2").stdout
    assert "Did you mean example/specimen-2" in run(worked.workspace, "model", "Specimn 2", exit_code=1).stderr


def test_a_change_is_by_the_same_cards_figures(worked):
    found = extract.open_workspace(worked.workspace.root).changes()
    assert [(each.before.printed, each.after.printed, each.difference, each.verdict) for each in found] == [
        ("89%", "94%", Decimal(5), "better"),
        ("77% ± 2", "80% ± 2", Decimal(3), "better"),
    ]
    (across,) = answer(worked.workspace, "analyse", "changes", "Specimen 3", "--against", "Specimen 1")
    assert (across["difference"], across["verdict"], across["caveat"]) == ("-10", None, "test changed")


def test_better_and_worse_need_a_direction_and_no_danger(curated, make):
    with (curated.sources / "families.yaml").open("a") as file:
        file.write("    - {id: dangerous-capabilities, name: Danger, description: Harm.}")
    (curated.sources / "evaluations/more.yaml").write_text(
        "[{id: example/bio, name: Bio, family: dangerous-capabilities}]"
    )
    kinds = {
        "a": {},
        "b": {"direction": "lower_better"},
        "c": {"direction": None},
        "d": {"evaluation": "example/bio"},
        "e": {"bound": "<"},
    }
    for number, printed in (("1", "9%"), ("2", "7%")):
        values = [make.value(printed, f"Specimen {number}", category=name, **its) for name, its in kinds.items()]
        stated = make.value("+2%", "Specimen 2", category="f", baseline="Specimen 1", unit="percentage_points")
        values.append(values[0])  # an appendix prints it again
        make.card(curated, number, f"2025-0{number}", *values, *[stated] * (number == "2"))
    found = {each["category"]: (each["verdict"], each["caveat"]) for each in answer(curated, "analyse", "changes")}
    assert found == {
        "a": ("worse", "test assumed unchanged"),
        "b": ("better", "test assumed unchanged"),
        "c": (None, "direction not recorded"),
        "d": (None, "a dangerous capability"),
        "e": (None, "not two exact numbers of one kind"),
        "f": ("better", None),
    }
    assert [each["category"] for each in answer(curated, "analyse", "changes", "--worse")] == ["a"]


def test_restatements_that_differ_are_listed_with_the_cards_reason(worked):
    first, second = answer(worked.workspace, "analyse", "restatements")
    assert [(each["document"], each["value"]) for each in first["values"]] == [
        ("example/card-1", "90"),
        ("example/card-2", "89"),
    ]
    assert (first["model_id"], first["explanation"]) == ("example/specimen-1", None)
    assert (second["series"], second["explanation"]) == (first["series"], "Table 1: Harmful requests")


def test_a_reason_is_found_in_the_cards_text_and_equal_numbers_are_not_listed(workspace):
    reason = "Values for earlier models may differ from those published at launch"
    first = read_in(workspace, card("1%", "2.0%", "3.14%", model="Specimen 1", date="2025-01-01"))
    later = card("5%", "2%", "3.1%", model="Specimen 1", title="Specimen 2 System Card", text=reason)
    do(workspace, "approve", *first, *(each for each in read_in(workspace, later) if each.kind == "result"))
    found = extract.open_workspace(workspace.root).restatements()
    assert {(each.category, each.within_rounding, each.explanation) for each in found} == {
        ("English", False, f"{reason}."),
        ("Hindi", True, None),
    }


def test_an_evaluation_is_dropped_only_if_the_next_card_has_no_candidate_of_it(curated, tmp_path):
    def of(number, *evaluations):
        values = ({"printed": "1%", "evaluation": f"example/{name}"} for name in evaluations)
        about = {"title": f"Card {number}", "subjects": [f"Specimen {number}"], "published": f"2025-0{number}"}
        values = (each | {"model_id": f"example/specimen-{number}"} for each in values)
        return put(curated, *values, data=str(number), address=f"/{number}", **about)

    do(curated, "approve", *of(1, "harm", "benign", "public-set", "skill"), of(2, "harm", "public-set")[0])
    do(curated, "approve", *of(3, "harm", "benign"))
    (found,) = answer(curated, "analyse", "dropped")
    assert (found["evaluation"], found["document"], found["last_document"]) == (
        "example/benign",
        "example/card-2",
        "example/card-1",
    )
    assert (found["signed_off"], found["reported_again"]) == (False, ["example/card-3"])
    assert "Benign requests" in run(curated, "analyse", "dropped", "Specimen 2").stdout
    run(curated, "publish", tmp_path / "site")
    for page in ("no-longer-reported.html", "changes/example--card-2.html"):
        assert "Back in" in (tmp_path / "site/v1" / page).read_text().partition(">Benign requests</a>")[2]


@pytest.mark.parametrize(
    ("filters", "printed"),
    [
        (("--document", "example/card-1"), ["90%", "92%"]),
        (("--model", "Specimen 2", "--evaluation", "benign"), ["3%"]),
        (("--developer", "other", "--status", "unverified"), ["5%"]),
        (("--family", "capability"), []),
    ],
)
def test_export_takes_the_queues_filters(worked, filters, printed):
    assert [row["printed"] for row in objects(run(worked.workspace, "export", *filters))] == printed


@pytest.mark.parametrize(
    ("command", "option", "typed", "meant"),
    [
        ("export", "--document", "example/card1", "example/card-1"),
        ("export", "--developer", "exampel", "example"),
        ("export", "--evaluation", "example/hram", "example/harm"),
        ("queue", "--family", "refusal", "refusals"),
        ("queue", "--model", "Specimin 3", "Specimen 3"),
    ],
)
def test_an_unknown_id_in_a_filter_suggests_the_nearest(worked, command, option, typed, meant):
    assert f'Did you mean "{meant}"?' in run(worked.workspace, command, option, typed, exit_code=2).stderr


def test_diff_shows_a_reworded_finding_word_by_word(workspace):
    for edition, level in enumerate(("low", "moderate")):
        finding = {"printed": f"We judge the risk to be {level} in this area.", "given": "words"}
        put(workspace, "1%", finding, data=level, published=f"2025-0{edition + 1}")
    assert "the risk to be [-low-] {+moderate+} in this" in run(workspace, "diff", "specimen").stdout
