"""Which document a file belongs to, with the real reader on small cards."""

import json

import pytest
from staged import card, decide_by_command, do, exported, ingest, objects, rows, run

from extract.catalogue.loader import shipped_catalogue
from extract.domain.extraction import ReadOptions
from extract.pipeline import read_edition

DOCUMENT = "example/specimen-2-system-card"
URL = "https://cards.example/card"
MOVED = b"# Specimen 2 System Card\n\nThis card has moved. On harmful requests, Specimen 2 scores 12% less than before."
pytestmark = pytest.mark.usefixtures("in_process")


def approved(workspace, data, *arguments, **overrides):
    ingest(workspace, data, *arguments, **overrides)
    do(workspace, "approve", *(row for row in rows(workspace) if row.status == "unverified"))
    return exported(workspace)


def list_in_sources(workspace, id_, **fields):
    (workspace.sources / "documents").mkdir(exist_ok=True)
    entry = {"id": id_, "title": "As listed", "addresses": [URL], "subjects": ["Specimen 2"]} | fields
    (workspace.sources / "documents/example.yaml").write_text(json.dumps([entry]))


def survives_restore(workspace):
    before = run(workspace, "export", "--superseded").stdout
    run(workspace, "restore")
    return run(workspace, "export", "--superseded").stdout == before


@pytest.mark.parametrize("other", [card("7%", model="Specimen 1"), MOVED], ids=["another card", "a notice"])
def test_other_content_at_a_listed_address_is_a_new_document_with_its_own_facts(workspace, other):
    list_in_sources(workspace, "example/listed")
    before = approved(workspace, card("1%", "2%"), URL, title="As typed")
    outcome = ingest(workspace, other, URL)
    assert (outcome.result, exported(workspace)) == ("new", before)
    assert "does not resemble example/listed" in run(workspace, "status").stdout
    assert {row.title for row in rows(workspace) if row.document == outcome.document} & {
        "As typed",
        "As listed",
    } == set()
    assert ingest(workspace, other, URL).result == "unchanged"
    assert ingest(workspace, card("1%", "3%"), URL).document == "example/listed"


def test_cards_of_one_title_and_template_are_told_apart_by_their_models(workspace):
    def filed(name, *numbers, model):
        return ingest(workspace, card(*numbers, model=model, title="Model Card"), f"/cards/{name}.md").document

    first = filed("first", "1%", model="Specimen 1")
    assert filed("second", "1%", model="Specimen 2") != first == filed("revised", "2%", model="Specimen 1")


def test_a_listed_document_is_known_by_its_title_in_any_order_but_not_with_more(workspace):
    list_in_sources(workspace, "example/listed", title="Specimen 2 System Card")
    assert ingest(workspace, card("1%", title="System Card: {model}")).document == "example/listed"
    addendum = card("2%", title="System Card: {model} Addendum", text="More of it")
    assert ingest(workspace, addendum, "/cards/addendum.md").document != "example/listed"


def test_a_named_document_holds_back_what_does_not_resemble_it_until_a_reviewer_agrees(workspace):
    before = approved(workspace, card("1%"))
    outcome = ingest(workspace, card("7%", model="Specimen 1"), "/cards/other.md", document=DOCUMENT)
    assert (outcome.document, exported(workspace)) == (DOCUMENT, before)
    assert "does not resemble the document" in outcome.message
    decide_by_command(workspace, "file-under", DOCUMENT, DOCUMENT)
    assert [row.printed for row in rows(workspace)] == ["7%"]


def test_what_an_address_serves_again_is_current_with_what_was_decided_meanwhile(workspace):
    first = approved(workspace, card("1%", "2%", "3%"))
    second = approved(workspace, card("1%", "2%", "4%", date="2025-07-01"))
    do(workspace, "correct", second[0], judge="a panel")
    do(workspace, "reject", second[1])
    outcome = ingest(workspace, card("1%", "2%", "3%"))
    assert (outcome.result, "current again" in outcome.message) == ("revised", True)
    assert [(row.public_id, row.printed, row.setup.judge) for row in exported(workspace)] == [
        (first[0].public_id, "1%", "a panel"),
        (first[2].public_id, "3%", None),
    ]
    assert survives_restore(workspace)


@pytest.mark.parametrize("by", ["sources", "option", "option on a new edition"])
def test_another_id_renames_the_whole_document(workspace, by):
    list_in_sources(workspace, "example/old") if by == "sources" else None
    told = {} if by == "sources" else {"document": "example/old"}
    before = approved(workspace, card("1%", "2%"), URL, **told)
    ingest(workspace, card("1%", "3%"), "/cards/by-hand.md", document="example/old")
    if by == "sources":
        list_in_sources(workspace, "example/new")
    else:
        ingest(workspace, card("1%", "2%" if by == "option" else "4%"), URL, document="example/new")
    assert [(row.document, row.public_id) for row in exported(workspace)] == [("example/new", before[0].public_id)]
    assert survives_restore(workspace)
    ingest(workspace, card("1%", "3%"), "/cards/by-hand.md")
    assert {each["edition"]["document"] for each in objects(run(workspace, "status", "--json"))} == {"example/new"}


def test_parted_editions_do_not_share_a_public_id(workspace):
    (first,) = approved(workspace, card("1%"))
    approved(workspace, card("2%"))
    decide_by_command(workspace, "file-under", DOCUMENT, "example/apart", "--edition", 2)
    ids = {row.printed: row.public_id for row in exported(workspace)}
    assert ids["1%"] == first.public_id != ids["2%"]
    assert survives_restore(workspace)


def test_a_removed_document_leaves_notices_and_comes_back_as_it_was(workspace, tmp_path):
    ingest(workspace, card("1%", "2%"))
    do(workspace, "approve", rows(workspace)[0])
    before, (value,) = rows(workspace), exported(workspace)
    run(workspace, "publish", tmp_path / "site")
    decide_by_command(workspace, "remove", DOCUMENT, "--reason", "Not a system card")
    assert (exported(workspace, superseded=True, unverified=True), run(workspace, "queue", "--json").stdout) == ([], "")
    assert "withdrawn" in run(workspace, "publish", tmp_path / "site").stdout
    assert "Not a system card" in (tmp_path / f"site/v2/values/{value.public_id}.html").read_text()
    assert "was removed" in decide_by_command(workspace, "undo", value.id, exit_code=1).stderr
    assert "removed by first-reviewer" in ingest(workspace, card("1%", "2%")).message
    run(workspace, "check")
    decide_by_command(workspace, "remove", DOCUMENT, "--undo")
    assert rows(workspace) == before


def test_real_editions_resemble_each_other_and_cards_from_one_template_do_not(corpus):
    def sketch(name):
        options = ReadOptions(ocr=False, second_reading="none")
        return read_edition((corpus / name).read_bytes(), shipped_catalogue(), None, options).sketch

    assert sketch("lookalike/xai-2026-revised.pdf").resembles(sketch("lookalike/xai-2026.pdf"))
    later, earlier = sketch("meta/llama-3-2-model-card.md"), sketch("meta/llama-3-1-model-card.md")
    assert (later.share_kept_of(earlier) > 0.7, later.resembles(earlier)) == (True, False)


def test_a_reissued_public_id_goes_when_the_value_is_no_longer_verified(workspace):
    ingest(workspace, card("1%"))
    do(workspace, "approve", *rows(workspace))
    ingest(workspace, card("2%"))
    do(workspace, "approve", changed := rows(workspace)[0])
    decide_by_command(workspace, "file-under", changed.document, "example/apart", "--edition", 2)
    do(workspace, "undo", changed)
    run(workspace, "check")
