"""How well and how fast charts are read: `python -m benchmarks.charts [CORPUS] [--drawn N] [--first SEED]`."""

import argparse
import json
import os
import shutil
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median
from unittest import mock

from playwright.sync_api import Browser, Playwright, sync_playwright

from benchmarks.drawn_charts import Style, draw, outcomes_of
from benchmarks.plot_charts import plot
from extract.domain.geometry import Box
from extract.read.blocks import Figure, Grid
from extract.read.charts import chart
from extract.read.charts.numbers import amount_of, quantity_in
from extract.read.charts.panel import Panel
from extract.read.charts.reader import ChartReader, FigurePlace
from extract.read.document import read_contents

LABELS = Path(__file__).parent / "labels" / "charts"


def drawn_outcomes(seeds: range) -> dict[str, Counter[str]]:
    """By library and form. Plot draws every fourth chart."""
    totals: dict[str, Counter[str]] = {}
    with sync_playwright() as playwright:
        browser = _chromium(playwright)
        for seed in seeds:
            style = Style.any(seed)
            drawn = draw(style, seed) if seed % 4 else plot(browser, style, seed)
            grids = [block for block in read_contents(drawn.on_page()).blocks if isinstance(block, Grid)]
            kind = f"{'matplotlib' if seed % 4 else 'Plot'}, {style.form}"
            totals[kind] = totals.get(kind, Counter()) + outcomes_of(drawn, grids) + Counter(values=len(drawn.values))
    return totals


def misses_of(panel: Panel) -> Iterator[float]:
    """For each labelled bar of a panel with ticks: how far its length is from its label, as a share of the axis."""
    gauge, baseline = panel.gauge, panel.row.baseline
    for segment in panel.row.segments if gauge and gauge.scale.ticks else ():
        if gauge and segment.patch and segment.label and (label := quantity_in(segment.label.string)):
            span = gauge.scale.value(panel.drawing.turn.apply(panel.plot).y0) - gauge.scale.value(baseline)
            printed = (
                100 * amount_of(label) / label.denominator if label.denominator else amount_of(label) * gauge.factor
            )
            yield abs(gauge.length(segment, baseline) - printed) / span


def on_documents(documents: list[Path]) -> tuple[list[float], dict[str, list[float]]]:
    """Every labelled bar's miss; and by kind of figure, the CPU seconds of each that was a bar chart."""
    misses: list[float] = []
    seconds: dict[str, list[float]] = {}
    panels: list[Panel] = []
    find, read = chart.panels_of, ChartReader.read

    def found(*arguments: object) -> list[Panel]:
        panels[:] = find(*arguments)  # type: ignore[arg-type]
        return list(panels)

    def timed(reader: ChartReader, figure: Figure, site: FigurePlace) -> Box:
        start, pictures = time.process_time(), reader.pictures
        box = read(reader, figure, site)
        if figure.panels:
            kind = (
                "picture"
                if figure.picture
                else "vector, lettered in outlines"
                if reader.pictures > pictures
                else "vector"
            )
            seconds.setdefault(kind, []).append(time.process_time() - start)
            misses.extend(miss for panel in panels for miss in misses_of(panel))
        return box

    read_contents(draw(Style("png")).on_page())  # start-up is measured apart
    with mock.patch.object(chart, "panels_of", found), mock.patch.object(ChartReader, "read", timed):
        for document in documents:
            read_contents(document.read_bytes())
    return misses, seconds


def _chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", type=Path, help="the folder with the labelled documents")
    parser.add_argument("--drawn", type=int, default=120, help="how many charts to draw")
    parser.add_argument("--first", type=int, default=1000, help="the seed of the first")
    options = parser.parse_args()
    for kind, outcomes in sorted(drawn_outcomes(range(options.first, options.first + options.drawn)).items()):
        print(f"{kind}: {dict(outcomes.most_common())}")
    if options.corpus:
        names = [json.loads(file.read_text())["document"] for file in sorted(LABELS.glob("*.json"))]
        misses, seconds = on_documents([options.corpus / name for name in names])
        near = sum(miss <= 0.01 for miss in misses)
        print(f"bars within 1% of the axis of their labels: {near} of {len(misses)}; median miss {median(misses):.2%}")
        for kind, its in seconds.items():
            print(f"{kind}: {len(its)} figures, {fmean(its):.2f} CPU seconds on average, {max(its):.2f} at most")


if __name__ == "__main__":
    main()
