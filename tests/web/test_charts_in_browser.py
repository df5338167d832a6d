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
    tab.page.keyboard.type("Lumen 9")
    tab.page.get_by_text("Create “Lumen 9”").click()
    tab.submit()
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
