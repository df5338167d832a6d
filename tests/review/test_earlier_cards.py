"""A new card checked against the verified values of earlier ones."""

from staged import card, do, put, read_in

from extract.read.previews import Previews
from extract.review.earlier_cards import explained, missing_evaluations, restated_values
from extract.review.explanations import Explanations


def checked(workspace, candidates):
    with workspace.open() as store:
        found = restated_values(store, store.values.of_edition(candidates[0].sha256))
    return list(explained(found, Explanations(Previews(workspace.archive))).values())


def test_a_restated_value_stands_beside_the_verified_one_with_the_cards_reason(workspace):
    reason = "Values for earlier models may differ from those published at launch"
    first = read_in(workspace, card("1%", "2.5%", "3.14%", "4%", model="Specimen 1", date="2025-01-01"))
    later = card("5%", "2.50%", "3.1%", "9%", model="Specimen 1", title="Specimen 2 System Card", text=reason)
    later = read_in(workspace, later)
    assert checked(workspace, later) == []
    do(workspace, "approve", *first[:3])
    found = checked(workspace, later)
    assert {(each.value.printed, each.verified.printed, each.verdict, each.explanation) for each in found} == {
        ("5%", "1%", "differs", f"{reason}."),
        ("2.50%", "2.5%", "agrees", None),
        ("3.1%", "3.14%", "agrees within rounding", None),
    }
    assert found[0].evidence.startswith("2 of 3 restated numbers of Specimen 1")
    assert checked(workspace, first) == []


def test_a_perfect_score_that_agrees_is_no_evidence(workspace):
    do(workspace, "approve", *read_in(workspace, card("100%", model="Specimen 1", date="2025-01-01")))
    (found,) = checked(workspace, read_in(workspace, card("100%", model="Specimen 1", title="Specimen 2 System Card")))
    assert (found.verdict, found.evidence) == ("agrees", None)


def test_a_tracked_evaluation_of_the_predecessors_card_is_missing_until_this_one_has_it(workspace):
    def missing(candidate):
        catalogue = workspace.curated()
        with workspace.open() as store:
            found = missing_evaluations(store, catalogue, store.editions.get(candidate.sha256))
        return [(each.name, each.family, each.predecessor, [row.printed for row in each.values]) for each in found]

    earlier = {"printed": "1%", "model_id": "example/specimen-1"}
    about = {"title": "Card 1", "subjects": ["Specimen 1"], "published": "2025-01"}
    first = put(workspace, earlier, earlier | {"family": "capability"}, data="1", address="/1", **about)
    do(workspace, "approve", *first)
    (waiting,) = put(workspace, "2%", published="2025-06")
    assert missing(waiting) == missing(first[0]) == []
    do(workspace, "reject", waiting, reason="No result")
    assert missing(waiting) == [("Harmful requests", "refusals", "Specimen 1", ["1%"])]

    # A card is checked before its model is in the catalogue.
    new = {"printed": "3%", "family": "capability", "model": "Specimen 1.5", "model_id": None}
    (early,) = put(
        workspace, new, data="3", address="/3", title="Card 3", subjects=["Specimen 1.5"], published="2025-03"
    )
    assert missing(early) == [("Harmful requests", "refusals", "Specimen 1", ["1%"])]
