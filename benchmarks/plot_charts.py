"""Bar charts with known values, drawn by Observable Plot in Chromium, as OpenAI's cards have them."""

import random
from importlib.resources import files

from playwright.sync_api import Browser

from benchmarks.drawn_charts import MODELS, TITLES, TOPICS, DrawnChart, Style, key_of

_VENDOR = files("extract.publish.site") / "static" / "vendor"
_DRAW = """({rows, style, title}) => {
  const [along, across, facet] = style.lying ? ["y", "x", "fy"] : ["x", "y", "fx"];
  const grouped = style.series > 1 && !style.stacked;
  const place = {...(grouped ? {[facet]: "name", [along]: "series"} : {[along]: "name"}), [across]: "value"};
  const names = {label: null, tickRotate: -style.slant};
  const text = {...place, text: "printed"};
  const labels = style.stacked ? (style.lying ? Plot.stackX : Plot.stackY)({...text, z: "series"})
    : {...text, ...(style.lying ? {dx: 5, textAnchor: "start"} : {dy: -8})};
  document.body.replaceChildren(Plot.plot({
    title, width: 720, height: 340, marginLeft: style.lying ? 110 : 55, marginRight: 50, marginTop: 30,
    marginBottom: style.slant ? 90 : 40, style: {fontSize: `${style.size + 2}px`},
    color: {legend: style.series > 1}, ...(grouped ? {[facet]: names, [along]: {axis: null}} : {[along]: names}),
    [across]: {label: "Score", labelArrow: false, labelAnchor: "center", grid: true, ...(style.ticks || {axis: null})},
    marks: [
      (style.lying ? Plot.barX : Plot.barY)(rows, {...place, fill: "series", rx: style.outlined ? 0 : 3}),
      style.labels === "none" ? null : Plot.text(rows, labels),
    ],
  }));
}"""


def plot(browser: Browser, style: Style, seed: int = 0) -> DrawnChart:
    """Plot draws one panel, and neither hatches nor error bars."""
    chance = random.Random(seed)
    series = chance.sample(MODELS, style.series) if style.series > 1 else [""]
    names = chance.sample(TOPICS if style.series > 1 else MODELS, style.names)
    share = style.top / (style.series if style.stacked else 1)
    values = {
        (name, each): chance.uniform(0.4 if style.stacked else 0.05, 0.95) * share for name in names for each in series
    }
    rows = [{"name": n, "series": s, "value": v, "printed": style.number.format(v)} for (n, s), v in values.items()]
    page = browser.new_page(viewport={"width": 760, "height": 440}, device_scale_factor=style.dpi / 96)
    try:
        page.set_content("<style>body {font-family: sans-serif} figure, h2 {margin: 4px; font-size: 15px}</style>")
        for script in ("d3.min.js", "plot.umd.min.js"):
            page.add_script_tag(content=(_VENDOR / script).read_text(encoding="utf-8"))
        page.evaluate(_DRAW, {"rows": rows, "style": vars(style), "title": TITLES[0]})
        data = page.pdf(width="760px", height="440px") if style.form == "vector" else page.screenshot(type=style.form)
    finally:
        page.close()
    known = {key_of(TITLES[0], *key): value for key, value in values.items()}
    printed = {key: style.number.format(value) for key, value in known.items() if style.labels != "none"}
    return DrawnChart(data, known, printed, style)
