import pytest
from staged import put, run

import extract

BY = {"reviewer": "first-reviewer"}


def test_a_review_from_fix_to_sign_off(workspace):
    put(workspace, "1%", "2%", {"printed": "3%", "model": "Specimen 1", "model_id": "example/specimen-1"})
    ledger = extract.open_workspace(workspace.root)
    first, second = ledger.queue(where={"model": "Specimen 2"})
    assert ledger.approve([], **BY) == []
    assert len(ledger.reject(where={"model": "Specimen 2"}, dry_run=True, **BY)) == 2
    assert [(row.category, row.status) for row in ledger.fix(first, category="Fraud", **BY)] == [
        ("Fraud", "unverified")
    ]
    assert len(ledger.approve(ledger.queue(), **BY)) == 3
    assert ledger.dispute(second.id, reason="The text differs", **BY)[0].status == "disputed"
    assert ledger.undo(last=True, **BY)[0].status == "verified"
    ledger.merge("model", "Specimen 1", "Specimen 2", **BY)
    assert ledger.sql("SELECT DISTINCT model_id FROM dataset") == [{"model_id": "example/specimen-2"}]
    ledger.sign_off(first.document, "refusals", **BY)
    assert "signed off" in run(workspace, "status").stdout


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda ledger: ledger.approve(**BY), "either values"),
        (lambda ledger: ledger.approve(where={"document": None}, **BY), "everything"),
        (lambda ledger: ledger.approve("abcd", reviewer=" "), "reviewer"),
        (lambda ledger: ledger.queue(where={"famly": "refusals"}), "famly"),
        (lambda ledger: ledger.queue(where={"family": "refusal"}), "refusals"),
        (lambda ledger: ledger.ingest("card.pdf", date="last week"), "published"),
    ],
)
def test_a_wrong_argument_is_named(workspace, call, cause):
    with pytest.raises(extract.CardledgerError, match=cause):
        call(extract.open_workspace(workspace.root))
