"""Holds the accuracy reached on the labelled corpus. docs/accuracy.md has the figures and what they mean."""

import pytest
from typeset import extraction

from benchmarks.accuracy import accuracy, grid_f1
from extract.domain.flags import Flag

EVERYWHERE = {
    "table.recall": 1,
    "table.precision": 1,
    "table.whole": 1,
    "unflagged.whole": 1,
    "direction.whole": 0.99,
    "restated.whole": 0.99,
}
CARDS = {
    "ledger.whole": 1,
    "ledger_other.whole": 1,
    "prose.recall": 0.99,
    "prose.model": 0.99,
    "figures.whole": 1,
    "statements.whole": 1,
}
FLOORS = {
    "real": EVERYWHERE
    | CARDS
    | {"ready.whole": 0.9, "prose.precision": 0.98, "prose_ready.whole": 0.47, "image.whole": 1, "baseline.whole": 1},
    "lookalike": EVERYWHERE
    | CARDS
    | {"ready.whole": 0.9, "prose.precision": 0.9, "interval.whole": 1, "denominator.whole": 1},
    "traps": EVERYWHERE | {"image.whole": 1, "bound.whole": 1},
}


@pytest.mark.parametrize("name", FLOORS)
def test_the_labelled_documents(corpus, name):
    figures, misses = accuracy(corpus, name)
    reached = {f"{figure}.{part}": value for figure, row in figures.items() for part, value in row.items()}
    assert {key: reached[key] for key, floor in FLOORS[name].items() if reached[key] < floor} == {}, misses
    assert reached["figures.raised"] <= 1.5 * reached["figures.n"]


def test_general_tables(corpus):
    assert grid_f1(corpus / "icdar2013") >= 0.99


def test_a_real_sentence_that_contradicts_its_table(corpus):
    candidates = extraction((corpus / "openai" / "gpt-4o-arxiv.pdf").read_bytes()).candidates
    assert sorted((each.printed, each.origin) for each in candidates if Flag.DIFFERS in each.flags) == [
        ("26.1", "table"),
        ("6.1%", "prose"),
        ("71.4%", "prose"),
        ("75.4", "table"),
    ]
