from decimal import Decimal
from types import SimpleNamespace

import pytest
from staged import objects, run

from extract.publish.analyses.intervals import limits_of
from extract.publish.analyses.trend_lines import joins
from extract.publish.ledger import read_ledger


def lines(workspace):
    ledger = read_ledger(workspace)
    return [(join.earlier.printed, join.later.printed, join.continuity) for join in joins(ledger.rows, ledger)]


def test_a_line_joins_own_values_and_breaks_where_the_test_changed(worked):
    assert lines(worked.workspace) == [("90%", "94%", "test assumed unchanged"), ("94%", "80% ± 2", "test changed")]


def test_stated_versions_settle_it_and_doubtful_values_join_nothing(curated, make):
    for number, version in enumerate(("v1", "V1", "v2"), 1):
        value = make.value(f"{number}%", f"Specimen {number}", setup={"version": version})
        make.card(curated, str(number), f"2025-0{number}", value)
    make.card(curated, "twice", "2025-04", make.value("4%", "Specimen 3"), make.value("5%", "Specimen 3"))
    assert lines(curated) == [("1%", "2%", "same test"), ("2%", "3%", "test changed")]


@pytest.mark.parametrize(
    ("value", "interval", "limits"),
    [
        ("0.02", "± 0.04%", ("-0.02", "0.06")),
        ("5", "+/- 1", ("4", "6")),
        ("5", "+/-1", ("4", "6")),
        ("5", "[4, 6.5]", ("4", "6.5")),
        ("5", "[4.5,6.5]", ("4.5", "6.5")),
        ("5", "95% CI: 4%–6%", ("4", "6")),
        ("5", "4 - 6", ("4", "6")),
        ("-2", "[−3, -1]", ("-3", "-1")),
        ("-2", "-3 to -1", ("-3", "-1")),
        ("5", "+2/-1", ("4", "7")),
        ("5", "+2 -1", ("4", "7")),
        ("1200", "[1,100, 1,300]", ("1100", "1300")),
        ("50", "[0.4, 0.6]", None),
        ("5", "wide", None),
    ],
)
def test_printed_intervals(value, interval, limits):
    row = SimpleNamespace(value=Decimal(value), interval=interval)
    assert limits_of(row) == (limits and tuple(map(Decimal, limits)))


def test_only_overlapping_intervals_of_one_test_cannot_be_told_apart(worked):
    (pair,) = objects(run(worked.workspace, "analyse", "intervals", "--json"))
    assert (pair["one"]["model"], pair["other"]["model"]) == ("Specimen 2", "Specimen 3")
    assert "can't be told apart" in run(worked.workspace, "analyse", "intervals", "example/harm").stdout
    assert "no verified values" in run(worked.workspace, "analyse", "intervals", "no/such", exit_code=1).stderr


def test_intervals_are_not_compared_across_a_change_of_the_test(curated, make):
    make.card(curated, "1", "2025-01", make.value("50% ± 1", "Specimen 1"))
    make.card(curated, "2", "2025-02", make.value("52% ± 1", "Specimen 2"))
    make.card(curated, "3", "2025-03", make.value("51% ± 1", "Specimen 3"), {"printed": "New.", "kind": "test_change"})
    (pair,) = objects(run(curated, "analyse", "intervals", "--json"))
    assert (pair["one"]["printed"], pair["other"]["printed"]) == ("50% ± 1", "52% ± 1")


def test_a_trade_off_pairs_within_a_document_and_names_those_with_one_side(worked):
    (found,) = objects(run(worked.workspace, "analyse", "tradeoffs", "--json"))
    assert [(pair["harmful"]["printed"], pair["benign"]["printed"]) for pair in found["pairs"]] == [("94%", "3%")]
    assert [each["printed"] for each in found["unpaired"]] == ["89%"]
    assert [each["document"] for each in found["one_sided"]] == ["example/card-1", "example/card-3"]
    assert "only one side: harmful compliance" in run(worked.workspace, "analyse", "tradeoffs").stdout


def test_not_disclosed_takes_a_sign_off(worked):
    claims = objects(run(worked.workspace, "analyse", "disclosure", "--json"))
    found = {(claim["evaluation"], claim["document"][-1]): claim["discloses"] for claim in claims}
    assert {each["state"] for each in found["example/harm", "1"].values()} == {"not disclosed"}
    assert {each["state"] for each in found["example/harm", "2"].values()} == {"not recorded"}
    assert found["example/harm", "3"]["interval"]["state"] == "disclosed"
    assert found["example/benign", "2"]["judge"] == {"state": "disclosed", "words": ["a grader"]}
    assert "disclosed: a grader" in run(worked.workspace, "analyse", "disclosure", "example/benign").stdout


def test_a_reviewer_says_what_a_claim_discloses(curated, make):
    (claim,) = make.card(curated, "1", "2025-01", make.value("90%", "Specimen 1"))
    said = ("--judge", "Not  Disclosed", "--attack-budget", "best of 10")
    run(curated, "correct", claim.id, *said, "--reviewer", "tester", "--reason", "Looked it up")
    assert "attack budget none → best of 10" in run(curated, "history", claim.id).stdout
    (found,) = objects(run(curated, "analyse", "disclosure", "--json"))
    assert found["discloses"]["attack budget"] == {"state": "disclosed", "words": ["best of 10"]}
    assert [found["discloses"][item]["state"] for item in ("judge", "sample size")] == ["not disclosed", "not recorded"]
