"""A chart is reviewed like a table."""

import base64

import pytest
from playwright.sync_api import expect
from staged import exported, read_in, rows

from benchmarks.drawn_charts import Style, draw, outcomes_of
from benchmarks.plot_charts import plot
from extract.domain.screen import screen_of
from extract.read.blocks import Grid
from extract.read.document import read_contents

GROUPED = Style(series=2, names=3, legend="outside lower center")


@pytest.mark.parametrize("style", [Style("png", series=3, names=3), Style(series=2, lying=True, stacked=True)])
def test_a_chart_that_plot_draws_is_read_whole(browser, style):
    chart = plot(browser, style, 3)
    grids = [block for block in read_contents(chart.on_page()).blocks if isinstance(block, Grid)]
    assert outcomes_of(chart, grids) == {"right": len(chart.values)}


def test_each_bar_is_outlined_a_series_is_named_once_and_one_key_approves_all(workspace, sign_in):
    read_in(workspace, draw(GROUPED).on_page())
    first, tab = rows(workspace)[0], sign_in(workspace)
    tab.go(f"/screens/{screen_of(first)}?value={first.id}")
    expect(tab("rect.length")).to_have_count(6)
    expect(tab("rect.length.current")).to_have_attribute("data-for", first.id)
    heights = [mark.bounding_box()["height"] for mark in tab("rect.length").all()]
    shares = [height / float(row.value) for height, row in zip(heights, rows(workspace), strict=True)]
    assert shares == pytest.approx([shares[0]] * 6, rel=0.1)
    tab.press("m")
    tab.submit("Lumen 9")
    while tab(".question").count():
        if tab(".answers:visible select").count():
            tab(".answers:visible select").select_option("refusals")
        tab.press("c")
    expect(tab("body")).to_contain_text("6 values")
    assert sorted(row.model_id.endswith("/lumen-9") for row in exported(workspace)) == [False] * 3 + [True] * 3


def test_a_web_pages_chart_is_shown_as_its_picture(workspace, sign_in):
    picture = base64.b64encode(draw(Style("png", names=3)).data).decode()
    read_in(workspace, f'<html><h1>Lumen 2 card</h1><img src="data:image/png;base64,{picture}"></html>'.encode())
    tab = sign_in(workspace)
    tab.go(f"/screens/{screen_of(rows(workspace)[0])}")
    expect(tab(".picture rect.length")).to_have_count(3)
    assert tab.page.request.get(tab.url + tab(".picture image").get_attribute("href")).body().startswith(b"\x89PNG")


def test_a_web_pages_chart_task_shows_its_place_and_only_its_own_values(workspace, sign_in):
    figures = "".join(
        f'<h2>Part {n}</h2><img src="https://example.org/{n}.png" alt="Refusal rate chart">' for n in "12"
    )
    first, second = read_in(workspace, f"<html><h1>Specimen 2 System Card</h1><p>Example Labs</p>{figures}".encode())
    tab = sign_in(workspace)
    tab.show(second)
    expect(tab(".text .current + p")).to_contain_text("example.org/2.png")
    tab.press("d")
    tab("[name='lines.1.printed']").fill("7%")
    tab("[name='lines.1.model']").fill("Specimen 2")
    tab(".picker .search").focus()
    tab.submit("Harmful requests")
    expect(tab(".statement a")).to_have_text("7%")
    tab.show(first)
    expect(tab(".statement a")).to_have_count(0)
    tab.press("Enter")
    expect(tab("#toast")).to_have_text("1 task done.")
