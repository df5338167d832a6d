"""`suggest`, and `merge` by names."""

import pytest
from staged import decide_by_command, do, objects, put, rows, run

from extract.integrity.check import check_workspace


def cards(workspace, *tables):
    """Each table is a card's values for one model, as a printed number and its fields."""
    for number, table in enumerate(tables):
        values = ({"printed": printed} | fields for printed, fields in table)
        put(
            workspace, *values, data=str(number), address=f"/{number}", title=f"Card {number}", published=f"202{number}"
        )


def suggested(workspace):
    found = objects(run(workspace, "suggest", "--json"))
    return [(each["what"], each["source"], each["target"], each["strength"]) for each in found]


def named(**numbers):
    return [(printed, {"category": name.replace("_", " ")}) for name, printed in numbers.items()]


def test_restated_numbers_are_the_strongest_sign_and_names_alone_a_weak_one(workspace):
    before = named(self_harm="95.3%", hate="90%", abuse="81.5%", fraud="100%", illicit="70%")
    after = named(self_harm_standard="95.3%", hate_speech="91%", harassment="81.5%", spam="100%")
    cards(workspace, before, after + named(illicit_violent="71%", illicit_nonviolent="72%"))
    assert suggested(workspace) == [
        ("category", "self harm standard", "self harm", "strong"),
        ("category", "harassment", "abuse", "weak"),
        ("category", "hate speech", "hate", "weak"),
    ]


def test_names_that_one_card_uses_side_by_side_are_not_offered(workspace):
    cards(workspace, named(hate="95.3%", hate_speech="95.3%"), named(hate="95.3%"))
    assert suggested(workspace) == []


def test_a_qualified_name_is_offered_for_the_plain_one_though_a_sentence_has_that_too(workspace):
    sentence = ("93%", {"category": "hate", "table": None, "origin": "prose"})
    cards(workspace, named(hate="90%"), *[named(hate_of_a_class="91%")] * 2, [*named(hate_of_a_class="92%"), sentence])
    assert suggested(workspace) == [("category", "hate of a class", "hate", "weak")]


@pytest.mark.parametrize(
    ("what", "one", "other", "source", "target"),
    [
        ("model", {"model_id": "example/specimen-1"}, {}, "Specimen 2", "specimen-1"),
        ("evaluation", {}, {"evaluation": "example/skill"}, "Skill", "Harmful requests"),
        ("metric", {"metric": "declined"}, {}, "-", "Declined"),
        ("condition", {"conditions": ["thinking"]}, {"conditions": ["Reasoning on"]}, "reasoning-on", "thinking"),
    ],
)
def test_a_suggested_merge_joins_the_series_and_can_be_undone(workspace, what, one, other, source, target):
    table = named(a="12.5%", b="13.5%", c="14.5%")
    cards(workspace, *([(printed, fields | more) for printed, fields in table] for more in (one, other)))
    assert [(each["what"], each["strength"]) for each in objects(run(workspace, "suggest", "--all", "--json"))] == [
        (what, "strong")
    ]
    apart = [(row.model_id, row.series) for row in rows(workspace)]
    assert "3 values moved" in decide_by_command(workspace, "merge", what, source, target).stdout
    assert [(row.model_id, row.series) for row in rows(workspace)] == apart[:3] * 2
    assert suggested(workspace) == []
    decide_by_command(workspace, "merge", what, source, target, "--undo")
    assert [(row.model_id, row.series) for row in rows(workspace)] == apart


def test_a_merged_category_reaches_later_cards_never_joins_units_and_leaves_a_redirect(workspace):
    cards(workspace, named(hate="1%"), [*named(hate_speech="2%"), ("0.5", {"category": "hate speech", "unit": "rate"})])
    do(workspace, "approve", *rows(workspace))
    kept, former, _ = (row.series for row in rows(workspace))
    refused = decide_by_command(workspace, "merge", "category", "hate speach", "hate", exit_code=1)
    assert 'Did you mean "hate speech"?' in refused.stderr
    decide_by_command(workspace, "merge", "category", "Hate (speech)", kept)
    put(workspace, {"printed": "3%", "category": "Hate-speech"}, data="later", address="/later", title="Card 9")
    assert [row.series == kept for row in rows(workspace)] == [True, True, False, True]
    assert [row["printed"] for row in objects(run(workspace, "export", "--series", former))] == ["1%", "2%"]
    assert "already" in decide_by_command(workspace, "merge", "category", "hate speech", "hate").stdout
    assert {fault.kind for fault in check_workspace(workspace).faults} <= {"anchor"}  # these cards have no ink
