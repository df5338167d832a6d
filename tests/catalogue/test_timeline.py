"""Release dates, lines and predecessors."""

import pytest

from extract.catalogue.loader import load_catalogue, shipped_catalogue
from extract.catalogue.timeline import Timeline
from extract.domain.catalogue import Catalogue, Model
from extract.domain.edition import Edition
from extract.domain.errors import CatalogueError
from extract.domain.extraction import Facts
from extract.domain.names import slug


def timeline(names, cards, tested=None, **curated):
    models = [Model(id=f"a/{slug(name)}", name=name, **curated.get(name, {})) for name in names]
    editions = [
        Edition(
            sha256=name,
            document=f"a/{slug(name)}-card",
            facts=Facts(developer="a", published=date, subjects=[name]),
            has_values=True,
            address="",
        )
        for name, date in cards
    ]
    return Timeline(Catalogue(models=models), editions, tested or {}, {}).models


def test_models_stand_by_their_cards_dates_and_undated_ones_by_version():
    names = ["Anvil 10", "Anvil 4.20", "Anvil 4.5", "Anvil 9", "Anvil 9 mini", "Anvil 9 Preview"]
    cards = [("Anvil 10", "2026-03"), ("Anvil 4.20", "2025-01"), ("Anvil 4.5", "2025-06"), ("Anvil 4.5", "2026-09")]
    models = timeline(names, cards)
    line = [(each.name, each.released, each.predecessor) for each in models.values() if each.line == "Anvil"]
    assert line == [
        ("Anvil 4.20", "2025-01", None),
        ("Anvil 4.5", "2025-06", "a/anvil-4.20"),
        ("Anvil 9", None, "a/anvil-4.5"),
        ("Anvil 9 Preview", None, "a/anvil-9"),
        ("Anvil 10", "2026-03", "a/anvil-9"),
    ]


def test_the_first_of_a_line_follows_what_its_card_tests_unless_a_curator_says_otherwise():
    names, cards = ["Anvil 1", "Anvil 2", "Anvil 3 Max"], [("Anvil 3 Max", "2026")]
    assert timeline(names, cards, {"Anvil 3 Max": {"a/anvil-1"}})["a/anvil-3-max"].predecessor == "a/anvil-1"
    corrected = {"Anvil 3 Max": {"line": "Anvil", "released": "2025-12"}, "Anvil 2": {"predecessor": "none"}}
    found = [(each.released, each.predecessor) for each in timeline(names, cards, **corrected).values()]
    assert found == [(None, None), (None, None), ("2025-12", "a/anvil-2")]


@pytest.mark.parametrize(
    ("model", "predecessor"),
    [
        ("anthropic/claude-haiku-4.5", "anthropic/claude-3.5-haiku"),
        ("openai/gpt-5.3-instant", "openai/gpt-5.2-instant"),
        ("openai/gpt-5.2-codex", "openai/gpt-5.1-codex-max"),
        ("google-deepmind/gemini-3-pro", "google-deepmind/gemini-2.5-pro"),
    ],
)
def test_the_shipped_models_have_their_predecessors(model, predecessor):
    assert Timeline(shipped_catalogue(), [], {}, {}).models[model].predecessor == predecessor


def test_an_unknown_predecessor_is_a_fault_of_the_catalogue(workspace):
    (workspace.sources / "models/more.yaml").write_text(
        "models: [{id: example/x, name: X, predecessor: example/spec-1}]"
    )
    with pytest.raises(
        CatalogueError, match=r"unknown predecessor 'example/spec-1'; did you mean 'example/specimen-1'"
    ):
        load_catalogue(workspace.sources)
