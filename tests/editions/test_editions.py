import pytest
from staged import do, exported, put, rows

from extract.domain.edition import Overrides
from extract.domain.selection import Selection


def editions(workspace):
    with workspace.open() as store:
        return store.editions.all()


def rechecks(workspace):
    with workspace.open() as store:
        return [value.disagreements for value in store.values.select(Selection(recheck=True))]


def test_a_file_replaced_in_place_is_a_new_edition(workspace):
    put(workspace, "0.5%", "2.7%")
    put(workspace, "0.50%", "0.92%", "4%", data="second", title="Renamed")
    assert [row.change for row in rows(workspace)] == [None, "changed", "new"]
    assert [(each.number, each.current) for each in editions(workspace)] == [(1, False), (2, True)]


def test_a_changed_value_is_the_developers_correction_under_the_same_public_id(workspace):
    old = put(workspace, "0.5%", "2.7%")
    do(workspace, "approve", *old)
    public_ids = [row.public_id for row in exported(workspace)]
    between = put(workspace, "0.5%", "1.1%", data="never reviewed")
    new = put(workspace, "0.50%", "0.92%", data="third")
    assert [row.printed for row in exported(workspace)] == ["0.50%"]
    assert [(row.status, row.superseded) for row in exported(workspace, superseded=True)][:2] == [
        ("verified", True)
    ] * 2
    do(workspace, "approve", new[1])
    assert [(row.status, row.corrected_by, row.replaces, row.public_id) for row in exported(workspace)] == [
        ("verified", None, between[0].id, public_ids[0]),
        ("corrected", "developer", old[1].id, public_ids[1]),
    ]


def test_the_caption_tells_apart_values_with_the_same_labels(workspace):
    def tables(*printed):
        captions = ("With safeguards", "Without safeguards")
        return [{"printed": each, "labels": (), "context": text} for each, text in zip(printed, captions, strict=True)]

    put(workspace, *tables("1%", "2%"))
    put(workspace, *tables("1%", "3%"), data="second")
    assert [row.change for row in rows(workspace)] == [None, "changed"]


@pytest.mark.parametrize(
    ("first", "second", "current"),
    [("2025-12", "2025-11", "1%"), ("2025-11", "2025-12", "2%"), ("2025-12-05", "2025-12", "2%"), ("2025", None, "2%")],
)
def test_editions_go_by_stated_date_and_then_by_first_sight(workspace, first, second, current):
    put(workspace, "1%", published=first)
    put(workspace, "2%", data="second", published=second)
    assert [(row.printed, row.change) for row in rows(workspace)] == [(current, "changed")]


def test_neither_known_bytes_from_elsewhere_nor_a_notice_without_values_supersede(workspace):
    put(workspace, "1%")
    put(workspace, "2%", data="second")
    put(workspace, "1%", address="/cards/mirror.pdf")
    put(workspace, data="moved", text="This card has moved.")
    assert [row.printed for row in rows(workspace)] == ["2%"]


@pytest.mark.parametrize(
    ("other", "documents"),
    [
        ({}, 1),
        ({"title": "Another card"}, 2),
        ({"developer": "rival"}, 2),
        ({"subjects": ("Specimen 1",)}, 2),
        ({"title": "Another card", "overrides": Overrides(document="example/specimen-2-system-card")}, 1),
    ],
)
def test_two_files_are_one_document_only_if_something_says_so(workspace, other, documents):
    put(workspace, "1%")
    put(workspace, "2%", data="second", address="/cards/other.pdf", **other)
    assert len({edition.document for edition in editions(workspace)}) == documents


def test_the_operator_can_part_two_files_again(workspace):
    put(workspace, "1%")
    put(workspace, "2%", data="second", address="/cards/other.pdf")
    put(workspace, "2%", data="second", address="/cards/other.pdf", overrides=Overrides(document="example/z"))
    assert [(row.printed, row.change) for row in rows(workspace)] == [("1%", None), ("2%", None)]


def test_reading_again_replaces_undecided_candidates_and_finds_decided_ones_by_overlap(workspace):
    kept, turned_down, _ = put(workspace, "1%", "2%", "3%")
    do(workspace, "approve", kept)
    do(workspace, "reject", turned_down)
    moved = put(workspace, *({"printed": printed, "shift": 1} for printed in ("1%", "2%", "3.5%")))
    assert [(row.id, row.status) for row in rows(workspace)] == [
        (kept.id, "verified"),
        (turned_down.id, "rejected"),
        (moved[2].id, "unverified"),
    ]
    assert rechecks(workspace) == []


def test_a_reader_that_disagrees_raises_a_task_and_alters_nothing(workspace):
    values = put(workspace, "1%", "2%", "3%")
    do(workspace, "approve", *values[::2])
    do(workspace, "approve", values[1], value="2.5%")
    before = exported(workspace)
    put(workspace, "-1%", "2.5%")
    assert exported(workspace) == before
    assert rechecks(workspace) == [("value now reads -1",), ("no longer found",)]
    do(workspace, "correct", values[0], value="-1%")
    do(workspace, "approve", values[2])
    assert rechecks(workspace) == []


def test_what_a_reviewer_said_of_the_setup_holds_until_the_document_says_otherwise(workspace):
    (first,) = put(workspace, "1%", published="2025-01")
    do(workspace, "approve", first, version="v2", judge="not disclosed")
    put(workspace, {"printed": "1%", "setup": {"judge": "a panel"}}, data="second", published="2025-02")
    (row,) = exported(workspace)
    assert (row.published, row.setup.version, row.setup.judge) == ("2025-02", "v2", "a panel")
