"""Lessons, moves, sign-offs and dismissals: what they reach, and that the log alone brings them back."""

from datetime import UTC, datetime

import pytest
from staged import do, exported, put, rows, run

from extract.domain.edition import Fetched
from extract.domain.errors import DecisionError, StaleDecisionError
from extract.domain.notes import SignOff
from extract.review import merges, notes
from extract.review.decisions.undo import undo_step
from extract.store.recovery import rebuild

UNMATCHED = {"evaluation": None, "evaluation_label": "Forbidden asks", "family": None}
NEXT_CARD = {"data": "next", "address": "/cards/next.pdf", "title": "Another card"}


def undo(workspace, event):
    with workspace.open() as store:
        return undo_step(store, event.at, "first-reviewer")


def move(workspace, previewed, **fields):
    with workspace.open() as store:
        return merges.carry_out(store, workspace.curated(), merges.Proposal(**fields), "first-reviewer", previewed)


def sign(workspace, sha256, verdict, family="refusals"):
    note = SignOff(sha256=sha256, family=family, verdict=verdict, reviewer="first-reviewer", at=datetime.now(UTC))
    with workspace.open() as store:
        return notes.sign_off(store, workspace.curated(), note)


def test_a_lesson_reaches_identical_labels_now_and_later_but_no_decided_value(workspace):
    labels = ("Forbidden asks", "forbidden-asks", "Forbidden asks", "Forbidden asks v2")
    specs = [{"printed": "1%", **UNMATCHED, "evaluation_label": label} for label in labels]
    first, second, decided, _ = put(workspace, *specs)
    do(workspace, "approve", decided, evaluation="Own test", accept_names=True)
    lesson = do(workspace, "fix", first, evaluation="example/harm", teach="developer").lesson
    taught = ["example/harm", "example/harm", "example/own-test", None]
    assert [row.evaluation for row in rows(workspace)] == taught
    rebuild(workspace)
    put(workspace, *specs)
    assert [row.evaluation for row in rows(workspace)] == taught

    put(workspace, specs[0], **NEXT_CARD)
    put(workspace, specs[0], data="rival", address="/rival.pdf", developer="rival")
    assert [row.evaluation for row in rows(workspace)] == ["example/harm", *taught, None]
    do(workspace, "approve", second)
    undo(workspace, lesson)
    assert [row.evaluation for row in rows(workspace)] == [None, None, *taught[1:], None]


def test_a_generic_label_is_taught_only_within_its_document(workspace):
    think = {"printed": "1%", "model": "Think", "model_id": None}
    first, _, known = put(workspace, think, think | {"flags": ("model_unsure",)}, "2%")
    for value, reach in ((first, "developer"), (known, "document")):
        with pytest.raises(DecisionError, match="may mean something else"):
            do(workspace, "fix", value, model="Specimen 1", teach=reach)
    do(workspace, "fix", first, model="Specimen 1", teach="document")
    put(workspace, think, **NEXT_CARD)
    assert [(row.model_id, row.flags) for row in rows(workspace)[:3]] == [
        (None, ()),
        ("example/specimen-1", ()),
        ("example/specimen-1", ("model_unsure",)),
    ]


def test_a_name_chosen_by_hand_overrules_a_lesson(workspace):
    first, second = put(workspace, "1%", "2%")
    do(workspace, "fix", first, evaluation="Own test", accept_names=True, teach="document")
    do(workspace, "fix", second, evaluation="example/harm")
    assert [row.evaluation for row in rows(workspace)] == ["example/own-test", "example/harm"]


def test_a_merge_corrects_no_value_and_is_undone_whole(workspace):
    first, second = put(workspace, "1%", "2%")
    do(workspace, "approve", first)
    (before,) = exported(workspace)
    merge = {"what": "model", "source": "example/specimen-2", "target": "example/specimen-1"}
    with pytest.raises(StaleDecisionError, match="2 values, not the 1"):
        move(workspace, 1, **merge)
    made = move(workspace, 2, **merge)
    assert move(workspace, 2, **merge) is None
    do(workspace, "approve", second)
    rebuild(workspace)
    assert exported(workspace)[0] == before.model_copy(update={"model_id": "example/specimen-1", "restated": True})
    with pytest.raises(DecisionError, match="itself merged"):
        move(workspace, 2, what="model", source=merge["target"], target=merge["source"])
    undo(workspace, made)
    assert [row.model_id for row in exported(workspace)] == ["example/specimen-2"] * 2


def test_categories_and_families_move_and_a_reassignment_keeps_to_its_document(workspace):
    put(workspace, {"printed": "1%", "category": "Harassment/threatening"})
    put(workspace, {"printed": "2%", "category": "hate"}, **NEXT_CARD)
    move(workspace, 1, what="category", source="harassment threatening", target="harassment", evaluation="example/harm")
    move(workspace, 2, what="family", source="example/harm", target="capability")
    ids = {"source": "example/specimen-2", "target": "example/specimen-1"}
    move(workspace, 1, what="model", document="example/another-card", **ids)
    assert [(row.category, row.family, row.model_id, row.restated) for row in rows(workspace)] == [
        ("hate", "capability", "example/specimen-1", True),
        ("harassment", "capability", "example/specimen-2", False),
    ]


def test_a_sign_off_must_agree_with_the_values(workspace):
    (value,) = put(workspace, "1%")
    with pytest.raises(DecisionError, match="still wait"):
        sign(workspace, value.sha256, "complete")
    do(workspace, "approve", value)
    with pytest.raises(DecisionError, match="does report"):
        sign(workspace, value.sha256, "none reported")
    sign(workspace, value.sha256, "complete")
    sign(workspace, value.sha256, "none reported", "capability")
    rebuild(workspace)
    with workspace.open() as store:
        verdicts = {family: note.verdict for family, note in notes.sign_offs(store, value.sha256).items()}
    assert verdicts == {"refusals": "complete", "capability": "none reported"}


def test_a_dismissed_failure_shows_again_only_if_it_fails_anew(workspace):
    def fail(outcome):
        with workspace.open() as store:
            store.record_fetches([Fetched(at=datetime.now(UTC), address="/typo.pdf", outcome=outcome, message="No")])

    fail("gone")
    run(workspace, "dismiss", "/typo.pdf", "--reviewer", "first-reviewer")
    run(workspace, "dismiss", "/other.pdf", "--reviewer", "first-reviewer", exit_code=1)
    rebuild(workspace)
    assert "/typo.pdf" not in run(workspace, "status").stdout
    fail("blocked")
    assert "/typo.pdf" in run(workspace, "status").stdout
