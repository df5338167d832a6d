import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pymupdf
import pytest
from playwright.sync_api import expect, sync_playwright
from staged import do, exported, read_in, run

from extract.demo import demo_workspace


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))


@pytest.fixture(scope="module")
def url(worked):
    """The site, in a folder of a plain static host."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=worked.site.parent))
    threading.Thread(target=server.serve_forever).start()
    yield f"http://127.0.0.1:{server.server_port}/site/"
    server.shutdown()
    server.server_close()


@pytest.fixture
def page(browser, url):
    """A script error, a failed request or a request to elsewhere fails the test."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("console", lambda said: said.type in ("error", "warning") and faults.append(said.text))
    page.on("request", lambda request: request.url.startswith((url, "file:")) or faults.append(request.url))
    yield page
    page.close()
    assert not faults


def test_a_point_leads_to_its_ink(page, tmp_path):
    workspace, cards = demo_workspace(tmp_path / "demo")
    found = read_in(workspace, (cards / "specimen-2.pdf").read_bytes())
    do(workspace, "approve", *(each for each in found if each.table and each.evaluation), accept_names=True)
    row = exported(workspace)[0]
    run(workspace, "publish", tmp_path / "site")
    page.goto((tmp_path / f"site/v1/explorer/{row.evaluation.replace('/', '--')}.html").as_uri() + "?restatement=1")
    page.locator(f".chart a[*|href*='{row.public_id}']").click()
    expect(page.locator("h1")).to_contain_text(row.printed)
    expect(page.locator("#source h3")).to_contain_text(f"page {row.page}")

    marked = pymupdf.Pixmap(page.locator(".crop rect").screenshot())
    inner = [marked.pixel(x, y)[0] for x in range(4, marked.width - 4) for y in range(4, marked.height - 4)]
    assert min(inner) < 150 < max(inner)  # digits on paper


def test_the_family_chart(page, url, worked):
    page.goto(url + "v1/families/refusals.html")
    points = page.locator(".chart a path")
    expect(points).to_have_count(6)
    expect(page.locator(".chart h3")).to_have_text(["static benchmark", "red teaming"])
    expect(page.locator("[aria-label='x-axis tick label'] text").first).to_have_text("0")
    assert len({point.get_attribute("d") for point in points.all()}) == 2  # a shape for each developer
    page.locator(".chart a path[fill='#fff']").click()
    expect(page.locator("h1")).to_have_text("70% verified secondary write-up")


def test_the_explorer_s_lines_and_filters(page, url):
    page.goto(url + "v1/explorer/example--harm.html")
    points, rows = page.locator(".chart a"), page.locator("#values tbody tr:visible .printed")
    expect(rows).to_have_text(["90%", "92%", "94%", "60% ± 2", "80% ± 2"])
    for marks, count in ((".chart a", 5), ("g.assumed path", 1), ("g.same path", 0), ("g.changed line", 1)):
        expect(page.locator(marks)).to_have_count(count)
    expect(page.locator("g.limits line")).to_have_count(2)
    page.get_by_label("Restatements").check()
    page.get_by_label("Superseded editions").check()
    expect(points).to_have_count(8)
    page.get_by_label("Condition").select_option("None stated")
    assert page.url.endswith("?condition=&restatement=1&superseded=1")
    page.reload()
    expect(points).to_have_count(7)
    lowest = page.locator("[aria-label='y-axis tick label'] text").first
    expect(lowest).to_have_text("0")
    page.get_by_label("Fit each axis").check()
    expect(lowest).not_to_have_text("0")
    rows.filter(has_text="93%").click()
    expect(page.locator(".notice:visible")).to_contain_text("replaced this edition")


def test_a_public_id_and_a_trade_off_lead_to_the_value(page, url, worked):
    page.goto(f"{url}?id={worked.ids['94%']}")
    expect(page.locator("h1")).to_have_text("94% corrected")
    page.get_by_role("link", name="Trade-offs").click()
    page.locator(".chart a").click()
    expect(page.locator("h1")).to_have_text("94% corrected")


def test_no_page_is_wider_than_a_phone(page, url, worked):
    page.set_viewport_size({"width": 360, "height": 700})
    general = (*worked.release.glob("*.html"), *worked.release.glob("*/index.html"))
    one_of_each = (
        "families/refusals",
        "explorer/example--harm",
        "documents/example--card-3",
        "changes/example--card-3",
    )
    one_of_each += ("models/example--specimen-2", f"values/{worked.ids['80% ± 2']}")
    for path in (*(path.relative_to(worked.site) for path in general), *(f"v1/{each}.html" for each in one_of_each)):
        page.goto(f"{url}{path}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


def test_a_values_page_is_told_its_release(page, url, worked):
    page.goto(f"{url}v1/values/{worked.ids['94%']}.html")
    expect(page.locator("footer")).to_contain_text("Dataset release 1")
    expect(page.locator("#cite")).to_contain_text("The curators")


def test_the_search_finds_a_model_and_a_series_id_leads_to_its_panel(page, url, worked):
    page.goto(url + "v1/index.html")
    page.get_by_role("searchbox").fill("SPECIMEN-2")
    page.keyboard.press("Enter")
    page.locator("#results a").first.click()
    expect(page.locator("h1")).to_have_text("Specimen 2")
    page.goto(f"{url}?id={next(row.series for row in exported(worked.workspace) if row.printed == '92%')}")
    expect(page.locator("#values tbody tr:visible .printed")).to_have_text(["92%"])


def test_a_developers_name_is_never_capitalised(page, url):
    raised = """[...document.querySelectorAll("main *")].filter((each) => each.textContent.startsWith("Other Labs"))
        .map((each) => getComputedStyle(each, "::first-letter").textTransform)"""
    for path in ("coverage", "families/refusals", "models/index", "documents/index"):
        page.goto(f"{url}v1/{path}.html")
        assert set(page.evaluate(raised)) == {"none"}, path


def test_an_unknown_id_is_not_found(page, url):
    page.goto(f"{url}?id=cl-000000000000")
    expect(page.locator("#not-found")).to_contain_text("Not found: nothing in this ledger has the address or id cl-000")


def test_an_old_release_tells_of_a_correction_and_restatements_are_all_drawn_apart(page, curated, make, tmp_path):
    restated = partial(make.value, "9%", "Specimen 1", restated=True)
    make.card(curated, "2", "2025-02", *(restated(category=f"part {number}") for number in range(25)))
    (again,) = make.card(curated, "3", "2025-03", restated(category="part 0"))
    run(curated, "publish", tmp_path / "site")
    do(curated, "correct", again, value="8%", reason="Misread")
    run(curated, "publish", tmp_path / "site")

    page.set_viewport_size({"width": 360, "height": 700})
    page.goto((tmp_path / "site/v1/explorer/example--harm.html").as_uri())
    expect(page.locator(".panels section")).to_have_count(25)
    status = page.locator("#values .status").first.bounding_box()
    assert status["x"] + status["width"] < 360
    points = page.locator(".panels section").first.locator("a")
    left, right = (point.bounding_box() for point in points.all())
    assert left["x"] + left["width"] < right["x"]

    points.last.click()
    expect(page.locator("#later")).to_contain_text("Release 2 changed this value.")
    expect(page.locator("#later")).to_contain_text("9% → 8%")
    expect(page.locator("#lasting")).to_contain_text("/site/index.html?id=cl-")
    page.locator("#lasting").click()
    expect(page.locator("h1")).to_contain_text("8% corrected")
    expect(page.locator("#later")).to_be_hidden()
