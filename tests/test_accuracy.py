"""Holds the targets on the labelled corpus. docs/accuracy.md has the figures reached, and what they mean."""

from collections import Counter

import pytest
from typeset import extraction

from benchmarks.accuracy import case_verdicts, grid_f1, tuned
from benchmarks.score import figures
from extract.domain.flags import Flag

TABLES = {
    "unflagged.whole": 0.998,
    "table.whole": 0.98,
    "ready.whole": 0.88,
    "table.recall": 0.99,
    "table.precision": 0.99,
    "distinct.whole": 0.99,
    "restated.whole": 0.99,
    "direction.whole": 0.97,
}
CARDS = TABLES | {"ledger.whole": 0.99}
CHARTS = {"chart.recall": 0.95, "chart.precision": 0.98, "chart.whole": 0.88, "unflagged.whole": 0.995}
TARGETS = {
    "real": CARDS | {"image.whole": 1, "baseline.whole": 1, "figures.whole": 1, "statements.whole": 1},
    "transcripts": CARDS,
    "lookalike": CARDS | {"interval.whole": 1, "denominator.whole": 1, "statements.whole": 1},
    "traps": TABLES | {"image.whole": 1, "bound.whole": 1},
    "charts": CHARTS | {"chart_ready.whole": 0.5},
}


@pytest.fixture(scope="module")
def scores(corpus):
    return tuned(corpus)


def below(tally, targets):
    reached = {f"{figure}.{part}": value for figure, row in figures(tally).items() for part, value in row.items()}
    return {key: reached[key] for key, target in targets.items() if reached[key] < target}


@pytest.mark.parametrize("name", TARGETS)
def test_the_labelled_documents(scores, name):
    tally, misses = scores[name]
    assert below(tally, TARGETS[name]) == {}, misses


def test_the_sentences_of_all_labelled_documents(scores):
    targets = {"prose.recall": 0.95, "prose.precision": 0.95, "prose.model": 0.95}
    assert below(sum((tally for tally, _ in scores.values()), Counter()), targets) == {}


def test_no_small_case_is_wrong_in_silence(corpus):
    verdicts = case_verdicts(corpus / "cases")
    assert [name for name, verdict in verdicts.items() if verdict == "silent"] == []
    assert list(verdicts.values()).count("right") >= 28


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
