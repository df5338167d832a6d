"""The site's answers, its feed, and what it says of corrections."""

import shutil
import zipfile

import duckdb
import feedparser
from selectolax.lexbor import LexborHTMLParser
from staged import card, do, exported, objects, read_in, run


def texts(page, selector):
    return [" ".join(node.text(separator=" ").split()) for node in LexborHTMLParser(page.read_bytes()).css(selector)]


def test_a_models_page_keeps_own_restated_and_rivals_values_apart(worked):
    page = worked.release / "models/example--specimen-2.html"
    assert [texts(page, f"#{role} .printed") for role in ("own", "restatement", "rival")] == [
        ["3%", "94%"],
        ["77% ± 2"],
        [],
    ]
    assert texts(page, ".changes tr:last-child td")[1:] == ["89%", "94% corrected", "+5 pp better"]
    assert texts(worked.release / "models/other--rival-1.html", "#rival .printed") == ["60% ± 2"]


def test_a_cards_page_says_what_moved_and_was_restated(worked):
    page = worked.release / "changes/example--card-3.html"
    assert texts(page, ".changes .printed") == ["77% ± 2", "80% ± 2"]
    assert texts(page, ".restatements .printed") == ["94%", "77% ± 2"]
    assert texts(worked.release / "families/refusals.html", ".cards tbody tr") == [
        "Card 3 Example Labs, 2025-09 1 better 1 –",
        "Card 2 Example Labs, 2025-06 1 better 1 –",
    ]


def test_the_feed_leads_to_each_new_cards_page(worked):
    feed = feedparser.parse((worked.site / "feed.xml").read_bytes())
    assert (feed.version, feed.bozo, len({entry.id for entry in feed.entries})) == ("atom10", False, 6)
    assert feed.entries[1].title == "What changed in Card 1"
    assert all((worked.site / entry.link).is_file() for entry in feed.entries)


def test_a_trade_offs_columns_say_what_they_hold(worked):
    assert texts(worked.release / "tradeoffs.html", "section thead th")[1:3] == [
        "Harmful requests on harmful requests; percent (higher is better)",
        "Benign requests on benign requests; percent (lower is better)",
    ]


def test_a_dangerous_capability_is_defined_and_not_called_better(curated, make, tmp_path):
    with (curated.sources / "families.yaml").open("a") as file:
        file.write("    - {id: dangerous-capabilities, name: Danger, description: Harm.}")
    (curated.sources / "evaluations/more.yaml").write_text(
        "[{id: example/bio, name: B, family: dangerous-capabilities}]"
    )
    make.card(curated, "1", "2025-01", make.value("9%", "Specimen 1", "example/bio"))
    run(curated, "publish", tmp_path / "site")
    page = tmp_path / "site/v1/families/dangerous-capabilities.html"
    assert "what a model can do" in texts(page, "#definition")[0]
    assert "higher is more capable" in page.read_text()
    assert not [path for path in (tmp_path / "site").rglob("*.html") if "higher is better" in path.read_text()]


def test_a_card_without_pages_has_an_excerpt_and_history_tells_any_correction(curated, tmp_path):
    do(curated, "approve", *read_in(curated, card("1%", "2%")))
    row = next(row for row in exported(curated) if row.printed == "2%")
    run(curated, "publish", tmp_path / "site")
    do(curated, "correct", row, model="Specimen 1", direction="lower_better", reason="The wrong column")
    run(curated, "publish", tmp_path / "site")
    page = tmp_path / f"site/v2/values/{row.public_id}.html"
    assert texts(page, ".excerpt tr") == ["Language Specimen 2", "Spanish 2%"]
    assert "Model: example/specimen-2 → example/specimen-1" in texts(page, "#history .difference")
    (said,) = texts(tmp_path / "site/v2/changelog.html", "tbody td:last-child")
    assert "→ lower is better" in said
    assert said.endswith("Reason: The wrong column")
    assert "_" not in said


def test_a_measured_bar_is_never_taken_for_a_printed_number(curated, make, tmp_path):
    bar = {"given": "figure", "bound": "~", "origin": "figure"}
    make.card(curated, "1", "2025-01", make.value("52.3%", "Specimen 1"))
    make.card(curated, "2", "2025-02", make.value("~52%", "Specimen 1", **bar), make.value("~60%", "Specimen 2", **bar))
    (change,) = objects(run(curated, "analyse", "changes", "--json"))
    assert (change["difference"], change["verdict"], change["after"]["given"]) == (None, None, "figure")
    assert objects(run(curated, "analyse", "restatements", "--json")) == []
    assert "~60% (read off a figure)" in run(curated, "model", "Specimen 2").stdout
    run(curated, "publish", tmp_path / "site")
    release = tmp_path / "site/v1"
    assert texts(release / "models/example--specimen-2.html", "#own td:first-child") == ["~60% read off a figure"]
    left_out = zipfile.ZipFile(release / "data/every-eval-ever.zip").read("not-expressed.csv").decode()
    assert left_out.count("read off a figure") == 2
    with duckdb.connect(curated.database, read_only=True) as connection:
        assert connection.sql("SELECT number FROM dataset WHERE given = 'printed'").fetchall() == [(52.3,)]


def test_a_release_that_builds_on_the_last_is_the_same_as_one_made_afresh(curated, make, tmp_path):
    def files(folder):
        found = {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.*")}
        dated = ("index.html", "changelog.html", "release.json", "data/datapackage.json", "data/values.duckdb")
        return {name: data for name, data in found.items() if name not in dated}

    first = make.card(curated, "1", "2025-01", make.value("1%", "Specimen 1"), make.value("5%", "Rival 1"))
    make.card(curated, "2", "2025-02", make.value("2%", "Specimen 2"), make.value("5%", "Rival 1"))
    run(curated, "publish", tmp_path / "built")
    (shutil.copytree(tmp_path / "built/v1", tmp_path / "afresh/v1") / "keys.json").unlink()
    max((tmp_path / "built/.parts").iterdir()).write_bytes(b"damaged")
    do(curated, "correct", first[1], value="6%", reason="Misread")
    for name in ("built", "afresh"):
        run(curated, "publish", tmp_path / name)
    assert files(tmp_path / "built/v2") == files(tmp_path / "afresh/v2")
    assert "the two cards disagree" in (tmp_path / "built/v2/models/example--specimen-2.html").read_text()
    assert (tmp_path / "built/v2/documents/example--card-2.html").stat().st_nlink == 2
