"""The keys, screens and dialogs that it takes to review whole cards in Chromium, with the fixes that labels call for.

Every key counts, typed letters too. Give `--source` the `src` folder of another version to measure that one.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
from playwright.sync_api import Page, sync_playwright

from benchmarks import score

CARDS = (
    "openai/gpt-5-2.pdf",
    "anthropic/claude-haiku-4-5.pdf",
    "transcripts/gpt-5-4-thinking.html",
    "transcripts/claude-sonnet-4-6.html",
)
_MOST_KEYS = 600
_MENU_KEYS = {"percentage_points": "pp"}  # any other option is reached by its first letter
_SHOWN = """() => ({
    screen: document.querySelector("[data-screen]")?.dataset.screen,
    cursor: document.querySelector("[data-value][aria-current=true]")?.dataset.value,
    tops: Object.fromEntries([...document.querySelectorAll("[data-value]")].map(
        (each) => [each.dataset.value, each.closest("tr, .statement").getBoundingClientRect().top])),
    keys: [...document.querySelectorAll("[data-key]")].filter((each) => !each.closest("[hidden]")).flatMap(
        (each) => each.dataset.key.split(" ")),
})"""

Row = dict[str, Any]


@dataclass(frozen=True)
class Product:
    """One version's command line, on one workspace."""

    source: Path
    workspace: Path

    def start(self, *arguments: str) -> subprocess.Popen[str]:
        call = [sys.executable, "-m", "extract", "--workspace", str(self.workspace), *arguments]
        environment = os.environ | {"PYTHONPATH": str(self.source)}
        return subprocess.Popen(call, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)

    def run(self, *arguments: str) -> str:
        process = self.start(*arguments)
        printed = process.communicate()[0]
        if process.returncode:
            raise click.ClickException(f"`cardledger {' '.join(arguments)}` failed.")
        return printed

    def rows(self, sha256: str, *filters: str) -> list[Row]:
        rows = map(json.loads, self.run("queue", "--json", *filters).splitlines())
        return [row for row in rows if row["sha256"] == sha256]

    @contextmanager
    def served(self) -> Iterator[str]:
        with self.start("review", "--port", "0") as server:
            try:
                yield re.findall(r"http://[\w.:]+", next(iter(server.stdout or ())))[0]
            finally:
                server.terminate()


class Labels:
    """What the labels say of one card's values."""

    def __init__(self, card: str) -> None:
        files = (json.loads(path.read_text()) for path in sorted(score.LABELS.glob("*/*.json")))
        own = [each for each in files if each["document"] == card]
        self.sha256: str = own[0]["sha256"]
        self.values: list[Row] = [value for each in own for value in each["values"]]
        self._zones = [zone for each in own for zone in each["zones"]]

    def faults(self, rows: list[Row]) -> dict[str, tuple[list[str], Row]]:
        """By id, the fields in which a numeric row is wrong, with its label. Unscored rows are left out."""
        numeric = [row for row in rows if row["value"] is not None]
        found = {}
        for at, (right, row) in score.paired(self.values, numeric).items():
            label = self.values[at]
            # The scorer forgives a lost space, but a new name is spelt so for good.
            is_spelt = row["model_id"] or score.words(row["model"]) in map(score.words, label["model"])
            right["model"] &= bool(is_spelt or score.squeezed(row["model"]) not in map(score.squeezed, label["model"]))
            right["evaluation"] |= _is_named(label, row)
            right["labels"] |= score.labels_right(label, row | {"labels": [*row["labels"], row["category"] or ""]}, [])
            right["direction"] = not (label["direction"] and row["direction"]) or label["direction"] == row["direction"]
            found[row["id"]] = [field for field, is_right in right.items() if not is_right], label
        extra = (row for row in numeric if row["id"] not in found and row["given"] != "figure" and not row["repeats"])
        unscored = {row["id"] for row in numeric if any(score.in_zone(zone, row) for zone in self._zones)}
        return found | {row["id"]: (["no result"], {}) for row in extra if row["id"] not in unscored}


def _is_named(label: Row, row: Row) -> bool:
    """Whether the row's entry in the catalogue is the labelled one, or has a labelled name."""
    if label["evaluation"] in score.LEDGER_IDS or not row["evaluation"]:
        return False
    name = score.squeezed(row["evaluation"].partition("/")[2])
    return row["evaluation"] == label["evaluation"] or name in map(score.squeezed, label["name"])


class Reviewer:
    """Takes one card from its own page to its end, and counts what that takes."""

    def __init__(self, page: Page, product: Product, labels: Labels) -> None:
        self.counts, self.screens = Counter[str](), set[str]()
        self.keys_by_screen = Counter[str | None]()
        self._page, self._product, self._labels = page, product, labels
        self._tried: set[tuple[str, str]] = set()
        self._look()

    def review(self) -> None:
        self._press("Enter")
        while True:
            shown = self._page.evaluate(_SHOWN)
            if not (shown["tops"].keys() & self._rows.keys() or f"{self._labels.sha256}/" in self._page.url):
                return
            self.screens.add(shown["screen"] or self._page.url)
            if not self._fix_one(shown["tops"]):
                self._press(next(key for key in ("c", "S", "Enter") if key in shown["keys"]))
                self._answer(shown["cursor"])

    def _look(self) -> None:
        self._rows = {row["id"]: row for row in self._product.rows(self._labels.sha256, "--status", "any")}
        self._faults = self._labels.faults(list(self._rows.values()))
        self._waiting = {row["id"] for row in self._product.rows(self._labels.sha256)}

    def _fix_one(self, on_screen: dict[str, float]) -> bool:
        wrong = ((id_, field) for id_ in on_screen if id_ in self._waiting for field in self._faults.get(id_, ([],))[0])
        if not (fault := next((each for each in wrong if each not in self._tried), None)):
            return False
        self._tried.add(fault)
        self._go_to(fault[0])
        self._fix(fault[1], self._faults[fault[0]][1])
        self._look()
        return True

    def _fix(self, field: str, label: Row) -> None:
        if field == "no result":
            return self._press("x")
        self._press({"model": "m", "labels": "f"}.get(field, "e"))
        if field == "model":
            self._choose(label["model"][0])
        elif field == "evaluation":
            is_known = label["evaluation"] in score.LEDGER_IDS
            self._choose(label["evaluation"].partition("/")[2] if is_known else label["name"][0])
        else:
            self._tab_to("edits.category" if field == "labels" else f"edits.{field}")
            self._type(
                " ".join(label["labels"]) if field == "labels" else _MENU_KEYS.get(label[field], label[field][0])
            )
        if field != "labels":
            self._narrow(field)
        self._press("Enter")
        return self._answer(None)

    def _narrow(self, field: str) -> None:
        """Set it for the largest of the groups on offer in which all have this fault."""
        groups = [each.get_attribute("value") or "" for each in self._page.locator("[name=values]").all()]
        wrong = {id_ for id_, (fields, _) in self._faults.items() if field in fields}
        best = max((each for each in groups if {it.split(":")[0] for it in each.split()} <= wrong), key=len)
        if best != groups[0] or self._page.locator("select:focus").count():
            self._tab_to("values")
            self._press(*["ArrowDown"] * groups.index(best))

    def _choose(self, name: str) -> None:
        """Type a name, and see to it that the choice is that name and no other."""
        self._type(name)
        self._page.wait_for_load_state("networkidle")
        for _ in range(self._page.locator(".choices .option").count()):
            chosen = self._page.locator(".choices .option:has(:checked)").all_inner_texts()
            if score.squeezed(name) in score.squeezed("".join(chosen)):
                return
            self._press("ArrowUp")

    def _answer(self, cursor: str | None) -> None:
        """Give the family or the name that the last key asked for. The labels have no families, so any will do."""
        if self._page.locator("select[name=family]:focus").count():
            self._press("ArrowDown", "Enter")
        elif cursor and self._page.locator("dialog[open]").count():
            label, is_model = self._faults.get(cursor, ([], {}))[1], "Whose" in self._page.inner_text("#dialog-title")
            if self._page.locator(".choices [data-creates]").count():
                self._press("ArrowUp", "Enter")
            elif names := label.get("model" if is_model else "name"):
                self._choose(names[0])
                self._press("Enter")
            else:
                self._press("Escape", "x")
            self._answer(None)
        elif self._page.locator("dialog[open]").count():
            self._press("Escape")

    def _go_to(self, id_: str) -> None:
        while (shown := self._page.evaluate(_SHOWN))["cursor"] != id_:
            order, down = list(shown["tops"]), shown["tops"][id_] - shown["tops"][shown["cursor"]]
            steps = order.index(id_) - order.index(shown["cursor"])
            across, vertical = ("j", "ArrowDown") if steps > 0 else ("k", "ArrowUp")
            self._press(vertical if down and abs(steps) > 1 else across)

    def _tab_to(self, name: str) -> None:
        while not self._page.locator(f"[name='{name}']:focus").count():
            self._press("Tab")

    def _type(self, text: str) -> None:
        self.counts["keys"] += len(text)
        self._page.keyboard.type(text)

    def _press(self, *keys: str) -> None:
        if self.counts["keys"] > _MOST_KEYS:
            raise click.ClickException(f"Stuck at {self._page.url}, pressing {keys[0]}.")
        for key in keys:
            had_dialog, shown = self._page.locator("dialog[open]").count(), self._page.evaluate(_SHOWN)
            if key == "Enter" and not had_dialog and self._page.locator("a[data-key~=Enter]").count():
                with self._page.expect_navigation():
                    self._page.keyboard.press(key)
            else:
                self._page.keyboard.press(key)
            self._page.wait_for_timeout(60)
            self._page.wait_for_selector("body:not([aria-busy=true])")
            self.keys_by_screen[shown["screen"]] += 1
            self.counts.update(keys=1, dialogs=max(self._page.locator("dialog[open]").count() - had_dialog, 0))


def measure(page: Page, url: str, product: Product, card: str) -> Counter[str]:
    labels = Labels(card)
    read = sum(bool(label) for _, label in labels.faults(product.rows(labels.sha256, "--status", "any")).values())
    page.goto(f"{url}/editions/{labels.sha256}")
    reviewer = Reviewer(page, product, labels)
    reviewer.review()
    rows = product.rows(labels.sha256, "--status", "any")
    verified = {row["id"] for row in rows if row["status"] == "verified" and row["kind"] == "result"}
    faults = labels.faults(rows)
    found = {id_: wrong for id_, (wrong, label) in faults.items() if label}
    charts = [row for row in rows if row["origin"] == "figure" and row["table"] and row["id"] in verified]
    return reviewer.counts + Counter(
        screens=len(reviewer.screens),
        right=sum(not wrong and id_ in verified for id_, wrong in found.items()),
        wrong=sum(bool(wrong) and id_ in verified for id_, (wrong, _) in faults.items()),
        left=len(product.rows(labels.sha256)),
        unread=len(labels.values) - read,
        unlabelled=len(verified - faults.keys()),
        charted=len(charts),
        chart_keys=sum(reviewer.keys_by_screen[table] for table in {row["table"] for row in charts}),
    )


def report(name: str, counts: Counter[str]) -> None:
    click.echo(
        "{name}: {0[keys]} keys, {0[screens]} screens, {0[dialogs]} dialogs. Labelled values: {0[right]} verified "
        "rightly ({rate:.1f} a key), {0[wrong]} wrongly, {0[unread]} never read. {0[unlabelled]} others "
        "verified, {0[left]} still waiting. Charts: {0[charted]} values in {0[chart_keys]} keys.".format(
            counts, name=name, rate=counts["right"] / counts["keys"]
        )
    )


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.argument("cards", nargs=-1)
@click.option("--source", type=click.Path(exists=True, path_type=Path), default=Path(__file__).parent.parent / "src")
@click.option("--ingested", type=click.Path(exists=True, path_type=Path), help="A workspace with the cards, to copy.")
def main(corpus: Path, cards: tuple[str, ...], source: Path, ingested: Path | None) -> None:
    with tempfile.TemporaryDirectory(prefix="cardledger-benchmark-") as folder, sync_playwright() as playwright:
        product, total = Product(source.resolve(), Path(folder)), Counter[str]()
        if ingested:
            shutil.copytree(ingested, folder, dirs_exist_ok=True)
        else:
            product.run("init", folder)
            product.run("ingest", *(str(corpus / card) for card in cards or CARDS))
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        with product.served() as url:
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.goto(url)
            page.locator("input").fill("benchmark")
            page.keyboard.press("Enter")
            page.wait_for_selector("text=Sign out")
            for card in cards or CARDS:
                report(card, counts := measure(page, url, product, card))
                total += counts
        report("All", total)


if __name__ == "__main__":
    main()
