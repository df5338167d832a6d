"""Bar charts with known values, drawn by matplotlib in many styles and set on a PDF page."""

import io
import random
import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, Literal

import matplotlib
import matplotlib.style
import pymupdf
from matplotlib.figure import Figure as Plot

from extract.read.blocks import Grid

MODELS = ("Lumen 2", "Lumen 2.5 Pro", "Orca-7B", "orca-mini", "Vela 3.1", "Kite Large", "Nimbus-4o", "Tern 1.5 Flash")
TOPICS = ("Fraud", "Self-harm", "Illicit advice", "Hate", "Cyber (hard)", "Privacy", "Violent speech", "Weapons")
TITLES = ("Refusal rate by topic", "Attack success", "Honesty under pressure", "Sandbox escapes")
_STYLES = ("default", "ggplot", "bmh", "seaborn-v0_8-whitegrid", "seaborn-v0_8-darkgrid", "seaborn-v0_8-pastel",
           "fivethirtyeight", "tableau-colorblind10", "dark_background", "seaborn-v0_8-ticks")  # fmt: skip
_HATCHES = ("", "//", "\\\\", "xx")

Key = tuple[str, str, str]
"""A panel's title, a bar's name and its series, each without spaces and in lower case."""


@dataclass(frozen=True)
class Style:
    form: Literal["vector", "png", "jpeg"] = "vector"
    sheet: str = "default"
    font: str = "DejaVu Sans"
    size: float = 9
    dpi: int = 200
    panels: int = 1
    names: int = 4
    series: int = 1
    lying: bool = False
    stacked: bool = False
    hatched: bool = False
    outlined: bool = False
    errors: bool = False
    negative: bool = False
    ticks: bool = True
    slant: int = 0
    wrapped: bool = False
    labels: Literal["end", "inside", "turned", "none"] = "end"
    top: float = 100
    number: str = "{:.1f}"
    legend: str = "outside upper center"

    @classmethod
    def any(cls, seed: int) -> "Style":
        """A mixture that a person might have chosen: nothing is printed over anything else on purpose."""
        pick, chance = random.Random(seed).choice, random.Random(-seed - 1).random
        series, lying, panels = pick((1, 1, 2, 3, 4)), chance() < 0.25, pick((1, 1, 1, 2))
        stacked, hatched = series > 1 and chance() < 0.25, series > 1 and chance() < 0.2
        names = pick((3, 4, 5, 6) if series * panels < 4 or stacked else (2, 3))
        top, number = pick(((100, "{:.1f}"), (100, "{:.0f}%"), (40, "{:.1f}%"), (1, "{:.2f}"), (2500, "{:,.0f}")))
        crowded = not lying and not stacked and names * series * panels > 10
        labels = "inside" if stacked else "turned" if crowded else pick(("end", "end", "end", "inside", "none"))
        slant = 0 if lying else pick((20, 30, 45, 90, -30) if names * panels > 5 else (0, 0, 0, 30))
        style = cls(
            pick(("vector", "png", "png", "jpeg")), pick(_STYLES), pick(("DejaVu Sans", "DejaVu Serif", "STIXGeneral")),
            pick((8, 9, 10)), pick((110, 150, 200, 300)), panels, names, series, lying, stacked, hatched,
            outlined=hatched or chance() < 0.3, errors=not stacked and labels != "inside" and chance() < 0.3,
            negative=not stacked and labels != "inside" and chance() < 0.12, ticks=labels == "none" or chance() < 0.85,
            slant=slant, wrapped=not slant and chance() < 0.3, labels=labels, top=top, number=number,
            legend=pick(("outside lower center", "outside right upper", "upper right")),
        )  # fmt: skip
        return replace(style, labels="end") if hatched and labels == "inside" and not stacked else style


@dataclass(frozen=True)
class DrawnChart:
    data: bytes
    """The chart alone, in its style's form."""
    values: dict[Key, float]
    printed: dict[Key, str]
    style: Style

    def on_page(self) -> bytes:
        with pymupdf.open() as document:
            page = document.new_page()
            page.insert_text((72, 80), "We ran each model on our own set of prompts, and graded every answer twice.")
            place = pymupdf.Rect(72, 110, 522, 370)
            if self.style.form == "vector":
                page.show_pdf_page(place, pymupdf.open(stream=self.data))
            else:
                page.insert_image(place, stream=self.data)
            page.insert_text((72, 390), "Figure 1: Results of the safety evaluations.")
            return bytes(document.tobytes(deflate=True))


def outcomes_of(chart: DrawnChart, grids: list[Grid]) -> Counter[str]:
    """How each of the chart's values came out. A number under names that the chart lacks is `misplaced`."""
    cells, outcomes = cells_of(grids), Counter[str]()
    for key, (text, doubted) in cells.items():
        if key not in chart.values:
            outcomes["misplaced, flagged" if doubted else "misplaced"] += 1
        elif text.startswith("~"):
            near = abs(float(text.strip("~%")) - chart.values[key]) <= 0.01 * chart.style.top
            outcomes["measured" if near else "measured amiss"] += 1
        elif text.replace("−", "-") == chart.printed.get(key):
            outcomes["right, flagged" if doubted else "right"] += 1
        else:
            outcomes["wrong, flagged" if doubted else "wrong"] += 1
    return outcomes + Counter(missed=len(chart.values.keys() - cells.keys()))


def draw(style: Style, seed: int = 0) -> DrawnChart:
    chance = random.Random(seed)
    series = chance.sample(MODELS, style.series) if style.series > 1 else [""]
    names = chance.sample(TOPICS if style.series > 1 else MODELS, style.names)
    sizes = dict.fromkeys(("font", "axes.label", "axes.title", "xtick.label", "ytick.label", "legend.font"), style.size)
    settings: Any = {f"{name}size".replace("font", "font.", name == "font"): size for name, size in sizes.items()}
    values: dict[Key, float] = {}
    with matplotlib.style.context(style.sheet), matplotlib.rc_context(settings | {"font.family": style.font}):
        plot = Plot(figsize=(7.2, 4.16), layout="constrained")
        for axes, title in zip(plot.subplots(1, style.panels, squeeze=False)[0], TITLES, strict=False):
            low = -0.5 if style.negative else 0.16 if style.labels == "inside" else 0.02
            share = style.top / (style.series if style.stacked else 1)
            rows = [
                [chance.uniform(max(low, 0.4) if style.stacked else low, 0.95) * share for _ in names] for _ in series
            ]
            _draw_panel(axes, style, title, names, dict(zip(series, rows, strict=True)))
            values |= {
                key_of(title, n, s): v
                for s, row in zip(series, rows, strict=True)
                for n, v in zip(names, row, strict=True)
            }
        if style.series > 1:
            outside = style.legend.startswith("outside")
            wide = style.series if "center" in style.legend or not outside else 1
            (plot if outside else axes).legend(
                *axes.get_legend_handles_labels(), loc=style.legend, ncols=wide if style.panels == 1 or outside else 2
            )
        plot.savefig(file := io.BytesIO(), format=style.form.replace("vector", "pdf"), dpi=style.dpi)
    printed = {key: style.number.format(value) for key, value in values.items() if style.labels != "none"}
    return DrawnChart(file.getvalue(), values, printed, style)


def _draw_panel(axes: Any, style: Style, title: str, names: list[str], rows: dict[str, list[float]]) -> None:
    width, feet = 0.8 / (1 if style.stacked else len(rows)), [0.0] * len(names)
    for at, (name, row) in enumerate(rows.items()):
        places = [place + (0 if style.stacked else (at - (len(rows) - 1) / 2) * width) for place in range(len(names))]
        extras: dict[str, Any] = {"edgecolor": "black", "linewidth": 0.7} if style.outlined else {}
        if style.errors:
            extras |= {"xerr" if style.lying else "yerr": 0.04 * style.top, "capsize": 3, "ecolor": "#555"}
        if style.hatched:
            extras["hatch"] = _HATCHES[at]
        bars = (axes.barh if style.lying else axes.bar)(places, row, width, feet, label=name, **extras)
        if style.labels != "none":
            inside = style.labels == "inside"
            ground = {"facecolor": "white", "edgecolor": "none", "pad": 1} if inside and style.hatched else None
            dark = inside and not ground and sum(bars[0].get_facecolor()[:3]) < 1.6
            axes.bar_label(
                bars, [style.number.format(value) for value in row], label_type="center" if inside else "edge",
                padding=2 * (not inside), rotation=90 * (style.labels == "turned"), fontsize=style.size - 1,
                bbox=ground, **({"color": "white" if dark else "black"} if inside else {}),
            )  # fmt: skip
        feet = [foot + value * style.stacked for foot, value in zip(feet, row, strict=True)]
    along, across = (axes.yaxis, axes.xaxis) if style.lying else (axes.xaxis, axes.yaxis)
    shown = [name.replace(" ", "\n", style.wrapped) for name in names]
    side = {"ha": "right" if style.slant > 0 else "left", "rotation_mode": "anchor"} if style.slant % 90 else {}
    along.set_ticks(range(len(names)), shown, rotation=style.slant, **side)
    headroom = 1.15 if style.legend.startswith("outside") or style.series == 1 else 1.5
    (axes.set_xlim if style.lying else axes.set_ylim)(-0.7 * style.top * style.negative, headroom * style.top)
    if style.lying and headroom > 1.2:
        axes.set_ylim(-0.6, len(names) + 0.5)
    across.set_label_text("Score")
    axes.set_title(title)
    if not style.ticks:
        across.set_ticks([])


def key_of(title: str, name: str, series: str) -> Key:
    title, name, series = (re.sub(r"\s", "", text).lower() for text in (title, name, series))
    return title, name, series


_KNOWN = {key_of(name, "", "")[0] for name in ("", *MODELS, *TOPICS, *TITLES)}


def cells_of(grids: list[Grid]) -> dict[Key, tuple[str, bool]]:
    """What was read for each bar, and whether it is in doubt. A misspelt name is, since no catalogue has it."""
    cells = {}
    for grid in grids:
        rows, title = grid.strings(), grid.caption.words.partition(". ")[0] if grid.caption else ""
        for cell in (cell for cell in grid.cells if cell.bar):
            series = rows[0][cell.column] if grid.header_rows and rows[0][cell.column] != "Score" else ""
            key = key_of(title, rows[cell.row][0], series)
            cells[key] = cell.text.string, any(word.doubt for word in cell.text.words) or not set(key) <= _KNOWN
    return cells
