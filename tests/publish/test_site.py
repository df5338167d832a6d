"""Every count and note, against the ledger that conftest.py lays out."""

from collections import Counter
from urllib.parse import parse_qs, urlsplit

import pytest
from selectolax.lexbor import LexborHTMLParser
from staged import run

from extract.publish.filenames import filename
from extract.review.merges import Proposal, carry_out


def texts(path, selector):
    nodes = LexborHTMLParser(path.read_text(encoding="utf-8")).css(selector)
    return [" ".join(node.text(separator=" ").split()) for node in nodes]


@pytest.fixture
def family(worked):
    return lambda selector: texts(worked.release / "families/refusals.html", selector)


def test_the_counts(family):
    assert family("#counts dd") == ["Example Labs and Other Labs", "5, of 2 kinds of test", "13 in 5 documents"]


def test_evaluations_go_by_kind_and_name_with_who_ran_them(family):
    assert family("#evaluations tbody tr") == [
        "static benchmark · 4 evaluations, 11 values",
        "Benign requests Example Labs 1 1",
        "Harmful requests Example Labs 3 7",
        "Public set Public. Example Labs 1 1",
        "Public set Public. Other Labs 1 2",
        "red teaming · 1 evaluation, 2 values",
        "Red team Other Labs 2 2",
    ]


def test_every_value_is_plotted_or_accounted_for(family):
    plotted, superseded = family("#account p")
    assert plotted.startswith("6 of 13 values plotted: those in percent (higher is better)")
    assert superseded == "Not counted here: 1 value of superseded editions."
    assert family("details .printed") == ["90%", "92%", "94%", "80% ± 2", "70%", "55%"]
    assert family("#account li") == [
        "1 for a model not known to be the developer’s own",
        "1 given as a bound or a range",
        "1 given as a category or in words",
        "1 in percent (lower is better)",
        "1 in rates from 0 to 1 (higher is better)",
        "2 restated in a later document",
    ]


def test_the_comparability_notes(family):
    starts = {
        "Separate tests": "The 5 evaluations differ",
        "No ranking": "2 developers report",
        "Shared names": "One name stands for separate tests: “Public set” (2 evaluations).",
        "Changed tests": "In 1 evaluation (Harmful requests) a document says",
        "Tests assumed unchanged": "In 1 evaluation (Harmful requests) a dashed line",
        "Conditions": "In 1 evaluation (Harmful requests) values",
        "Units": "Numbers come in 2 units: percent; rates from 0 to 1.",
        "Directions": "Higher is better for 12 values, and worse for 1.",
        "Restatements": "2 values restate",
    }
    notes = zip(family("#notes dt"), family("#notes dd"), strict=True)
    assert {heading: text[: len(starts[heading])] for heading, text in notes} == starts


def test_coverage_tells_none_reported_from_not_reviewed(family, worked):
    assert family("#coverage tbody tr") == ["Example Labs 3 3 4", "Other Labs 2 1 3"]
    assert texts(worked.release / "coverage.html", ".matrix tbody tr") == [
        "Example Labs 4 documents 3 reported 1 none reported",
        "Other Labs 3 documents 2 reported 1 not reviewed",
    ]


def test_a_finding_cites_values_and_holds_only_text(family, worked):
    (finding,) = (worked.release / "findings").iterdir()
    assert family("ul a[href*=findings]") == ["It rose"]
    assert texts(finding, "article a[href*=values]") == ["90%", "94%"]
    assert not texts(finding, "article script, article img")


def test_a_value_has_its_source_history_and_report_link(worked):
    id_ = worked.ids["94%"]
    page = worked.release / f"values/{id_}.html"
    source, report = (link.attributes["href"] for link in LexborHTMLParser(page.read_bytes()).css(".button"))
    assert source == "https://cards.example/2.pdf#page=3"
    assert f"{id_}: 94% · Specimen 2" in parse_qs(urlsplit(report).query)["body"][0]
    assert texts(page, "#history td:last-child") == ["93% verified", "94% corrected"]


def test_the_site_says_what_the_analyses_found(worked):
    explorer = worked.release / "explorer/example--harm.html"
    assert texts(explorer, "#overlaps li") == ["Specimen 2 at 77% ± 2 and Specimen 3 at 80% ± 2 can’t be told apart"]
    assert texts(worked.release / "tradeoffs.html", ".notice") == [
        "Card 1 reports only one side: harmful compliance.",
        "Card 3 has values in this release for only one side: harmful compliance.",
    ]


def test_nothing_unverified_is_published(worked):
    files = (path for path in worked.site.rglob("*.*") if path.suffix in (".html", ".json", ".csv"))
    assert not [path for path in files if "12.34%" in path.read_text(encoding="utf-8")]


def test_no_link_is_dead_and_no_text_becomes_markup(worked):
    pages = list(worked.site.rglob("*.html"))
    assert Counter(page.parent.name for page in pages) == {
        "site": 2,
        "v1": 10,
        "families": 1,
        "explorer": 6,
        "documents": 8,
        "findings": 1,
        "values": 14,
        "models": 5,
        "changes": 6,
    }
    for page in pages:
        tree = LexborHTMLParser(page.read_bytes())
        assert not tree.css("[onerror]")
        for node in tree.css("[href], [src]"):
            link = urlsplit(node.attributes.get("href") or node.attributes["src"])
            target = page.parent / link.path if link.path else page
            assert node.tag == "a" if link.scheme else target.is_file(), (page, link)
            if link.fragment and not link.scheme:
                assert texts(target, f"#{link.fragment}"), (page, link)


def test_no_name_can_leave_its_folder_or_take_another_s_file():
    names = ["a/b", "a--b", "../..", "a/..", "index", "A/b", "模型", "型", "x" * 300, "a?b#c", "con.1", ""]
    files = [filename(name) for name in names]
    assert len({*files, "index"}) == len(names) + 1
    assert all(file[0].isalnum() and file.isascii() and len(file) < 120 and not {*file} & {*"/?#"} for file in files)


def test_two_spellings_are_one_measure_and_a_merged_evaluation_redirects(curated, make, tmp_path):
    values = (make.value("1%", "Specimen 1", category=name) for name in ("personal-data", "Personal data", "hate"))
    make.card(curated, "1", "2025-01", *values)
    proposal = Proposal(what="evaluation", source="example/harm", target="example/benign")
    catalogue = curated.curated()
    with curated.open() as store:
        carry_out(store, catalogue, proposal, "tester", 3)
    (curated.sources / "tradeoffs.yaml").unlink()
    run(curated, "publish", tmp_path / "site")
    explorer = tmp_path / "site/v1/explorer"
    assert texts(explorer / "example--benign.html", "[name=measure] option") == ["All", "hate", "personal-data"]
    assert texts(explorer / "example--harm.html", "main a[href$='example--benign.html']") == ["Benign requests"]
