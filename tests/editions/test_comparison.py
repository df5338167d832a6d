"""Editions compared value by value, and what becomes of the decisions."""

import random

import pytest
from staged import candidate, do, exported, objects, put, rows, run

from extract.domain.errors import DecisionError
from extract.domain.selection import Selection
from extract.lineage.counterparts import pairs
from extract.review import edition_notes
from extract.review.notes import retract
from extract.store.recovery import rebuild

DOCUMENT = "example/specimen-2-system-card"
REVIEWER = ("--reviewer", "first-reviewer")


def standing(workspace):
    return [(row.printed, row.status) for row in rows(workspace)]


def diff(workspace, *options):
    return objects(run(workspace, "diff", "specimen-2", "--json", *options))


def sentence(text, printed, **fields):
    return {"printed": printed, "context": text.format(printed), "table": None, "origin": "prose", **fields}


def test_the_same_value_keeps_its_decision_fix_dispute_or_rejection(workspace):
    old = put(workspace, "0.5%", "2%", "3%", "4%", "5%", "6%")
    do(workspace, "approve", old[0], old[2], reason="Checked")
    do(workspace, "approve", old[1], value="-2%", model="Specimen 1")
    do(workspace, "dispute", old[2], reason="The text differs", reviewer="second-reviewer")
    do(workspace, "reject", old[3])
    do(workspace, "fix", old[4], category="Fraud")
    before = rows(workspace)
    new = put(workspace, *({"printed": each, "page": 2} for each in ("0.50%", "2%", "3%", "4%", "5%", "6%")), data="b")
    after = rows(workspace)
    kept = {"status", "model_id", "category", "dispute", "public_id", "decision", "reviewer", "decided_at", "reason"}
    assert [row.model_dump(include=kept) for row in after] == [row.model_dump(include=kept) for row in before]
    assert [(row.id, row.page) for row in after] == [(each.id, 2) for each in new]
    assert [row.printed for row in after[:2]] == ["0.50%", "-2%"]
    assert [row.carried_from for row in after] == [*(each.id for each in old[:5]), None]
    history = objects(run(workspace, "history", new[0].id, "--json"))
    assert [(each["action"], each["reviewer"]) for each in history] == [
        ("approve", "first-reviewer"),
        ("carry over", "cardledger"),
    ]


def test_carried_decisions_come_back_from_the_logs_and_no_reader_alters_them(workspace):
    do(workspace, "approve", *put(workspace, "1%"))
    put(workspace, "1%", data="second")
    before = exported(workspace)
    put(workspace, "7%", data="second")
    assert [row.printed for row in exported(workspace)] == ["1%"]
    rebuild(workspace)
    assert exported(workspace) == before


def test_a_carried_value_follows_its_original_until_someone_decides_on_it(workspace):
    old = put(workspace, "1%", "2%")
    put(workspace, "1%", "2%", data="second")
    new = put(workspace, "1%", "2%", data="third")
    do(workspace, "approve", *old)
    assert [row.carried_from for row in exported(workspace)] == [each.id for each in old]
    do(workspace, "approve", new[1], reviewer="second-reviewer")
    do(workspace, "undo", *old)
    assert [(row.status, row.carried_from) for row in rows(workspace)] == [("unverified", None), ("verified", None)]


def test_a_carried_decision_that_is_undone_does_not_come_back(workspace):
    do(workspace, "approve", *put(workspace, "1%"))
    do(workspace, "undo", *put(workspace, "1%", data="second"))
    put(workspace, "1%", data="second")
    assert standing(workspace) == [("1%", "unverified")]


TWINS = [{"printed": "1%", "labels": ()}, {"printed": "2%", "labels": ()}]
DOUBTS = {
    "twins": (TWINS, TWINS),
    "other labels": (["1%"], [{"printed": "1%", "labels": ("Fraud",)}]),
    "other name": (["1%"], [{"printed": "1%", "evaluation_label": "Harder requests"}]),
    "other caption": (["1%"], [{"printed": "1%", "context": "Table 1: After our mitigations"}]),
    "other direction": (
        [{"printed": "1%", "direction": "higher_better"}],
        [{"printed": "1%", "direction": "lower_better"}],
    ),
    "new flag": (["1%"], [{"printed": "1%", "flags": ("glyph",)}]),
    "reworded": ([sentence("It refused {} in 10 tries.", "1%")], [sentence("It refused {} in 100 tries.", "1%")]),
}


@pytest.mark.parametrize(("before", "after"), DOUBTS.values(), ids=DOUBTS)
def test_a_doubt_in_the_pairing_goes_to_review(workspace, before, after):
    do(workspace, "approve", *put(workspace, *before))
    put(workspace, *after, data="second")
    assert exported(workspace) == []
    assert {each["change"] for each in diff(workspace) if each["type"] == "value"} == {"unsure"}


def test_a_table_that_gives_way_to_a_similar_one_is_not_corrected_by_it(workspace):
    def table(printed, caption):
        return {"printed": printed, "labels": (), "context": caption}

    put(workspace, table("1%", "Table 1: Refusals in English"), table("2%", "Table 2: Refusals with safeguards"))
    put(
        workspace,
        table("9%", "Table 1: Refusals without safeguards"),
        table("1%", "Table 2: Refusals in English"),
        data="second",
    )
    assert [each["change"] for each in diff(workspace, "--all")] == ["new", "removed", "same"]


def test_diff_shows_values_and_the_words_that_changed_beside_tracked_ones(workspace):
    def edition(printed, footnote, *more):
        untracked = {"printed": "8%", "family": "capability", "footnote": f"Untracked: {footnote}"}
        return {"printed": "1%", "footnote": footnote}, sentence("It refused {}.", printed), untracked, *more

    old = put(workspace, *edition("2%", "One try", "3%"))
    put(workspace, *edition("4%", "Five tries"), data="second")
    assert [(each["what"], each["after"]) for each in diff(workspace) if each["type"] == "words"] == [
        ("footnote", "Five tries"),
        ("sentence", "It refused 4%."),
    ]
    shown = run(workspace, "diff", DOCUMENT)
    assert "2% → 4%" in shown.stdout
    assert shown.stderr == "1 changed, 1 removed, 2 same.\n"
    assert run(workspace, "diff", DOCUMENT, "--from", 2, "--to", 1).stderr == "1 changed, 1 new, 2 same.\n"
    assert [row.id for row in rows(workspace, Selection(superseded=True)) if row.removed] == [old[3].id]
    assert "no edition with values before" in run(workspace, "diff", DOCUMENT, "--to", 1, exit_code=1).stderr


def test_reordering_compares_anew_and_survives_the_database(workspace):
    put(workspace, "1%", "2%")
    do(workspace, "approve", *put(workspace, "1%", "3%", data="second"))
    run(workspace, "reorder", DOCUMENT, 2, 2, *REVIEWER, exit_code=1)
    run(workspace, "reorder", DOCUMENT, 2, 1, *REVIEWER)
    assert [(row.status, row.change) for row in rows(workspace)] == [("verified", None), ("unverified", "changed")]
    before = exported(workspace)
    rebuild(workspace)
    assert exported(workspace) == before


def test_filing_under_a_known_document_carries_decisions_until_it_is_undone(workspace):
    do(workspace, "approve", *put(workspace, "1%"))
    put(workspace, "1%", data="second", address="/cards/found.pdf", title="Found")
    run(workspace, "file-under", "example/found", DOCUMENT, *REVIEWER)
    put(workspace, "1%", data="second", address="/cards/found.pdf", title="Found again")
    assert [(row.document, row.title, row.status) for row in rows(workspace)] == [(DOCUMENT, "Found again", "verified")]
    with workspace.open() as store:
        retract(store, {note.hash for note in store.notes.in_force("filing")}, "first-reviewer")
    assert [(row.document, row.status) for row in rows(workspace)] == [
        ("example/found", "unverified"),
        (DOCUMENT, "verified"),
    ]


def test_only_a_discovered_address_is_dismissed_for_good(workspace):
    put(workspace, "1%")
    with workspace.open() as store, pytest.raises(DecisionError, match="was not discovered"):
        edition_notes.dismiss_for_good(store, "/cards/card.pdf", "first-reviewer")


@pytest.mark.parametrize("seed", range(40))
def test_whatever_moves_each_value_is_paired_with_itself_or_with_nothing(seed):
    """Few numbers and names, so that coincidences abound. `row` is a value's identity, which pairing never sees."""
    chance = random.Random(seed)
    captions, models, labels = ("with safeguards", "without safeguards"), ("Specimen 1", "Specimen 2"), "abcd"
    slots = [(caption, model, label) for caption in captions for model in models for label in labels]

    def edition(sha256, numbers):
        table, order = chance.randint(1, 9), chance.sample(list(numbers), len(numbers))
        return [
            candidate(
                sha256, place, numbers[slot], page=chance.randint(1, 9), model=slot[1], labels=slot[2:]
            ).model_copy(update={"context": f"Table {table}: Refusals {slot[0]}", "row": slots.index(slot)})
            for place, slot in enumerate(order)
        ]

    first = {slot: f"{chance.randint(1, 3)}%" for slot in slots if chance.random() < 0.8}
    second = {
        slot: first[slot].replace("%", ".0%") if slot in first and chance.random() < 0.7 else f"{chance.randint(1, 3)}%"
        for slot in slots
        if chance.random() < 0.8
    }
    found = pairs(edition("a", first), edition("b", second))
    assert len({pair.before.id for pair in found}) == len({pair.after.id for pair in found}) == len(found)
    sure = {(pair.before.row, pair.after.row) for pair in found if not pair.doubt}
    assert sure == {(slots.index(slot),) * 2 for slot in first.keys() & second.keys()}
