"""`python -m benchmarks.spoilt_sheet CORPUS`: import a sheet made from the labels, with some of its rows spoilt."""

import csv
import random
import re
import shutil
import time
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.accuracy import label_sheets, labelled_bytes
from extract.catalogue.similarity import words
from extract.domain.edition import Fetched, FetchOutcome
from extract.domain.extraction import ReadOptions
from extract.domain.geometry import Box
from extract.domain.value import Row
from extract.editions.provenance import provenance_of
from extract.editions.stage import stage
from extract.pipeline import read_edition
from extract.publish.export import dataset
from extract.store.workspace import Workspace
from extract.worksheets.dataset_import import import_dataset

WAYS = (
    "a digit", "the decimal point", "the next column's number", "another model", "the model's version",
    "a variant of the model", "another evaluation", "a variant of the evaluation", "another category",
    "another document",
)  # fmt: skip


def staged_workspace(folder: Path, corpus: Path, sheets: list[dict]) -> Workspace:
    """A workspace with the labelled documents, read without OCR. One that is there already is used again."""
    if (folder / "sources").exists():
        return Workspace(folder)
    workspace = Workspace.create(folder)
    catalogue = workspace.curated()
    for sheet in sheets:
        data = labelled_bytes(corpus, sheet)
        reading, sha256 = read_edition(data, catalogue, options=ReadOptions(ocr=False)), workspace.archive.add([data])
        fetched = Fetched(
            at=datetime.now(UTC), address=f"/{sheet['document']}", outcome=FetchOutcome.ARCHIVED, sha256=sha256
        )
        with workspace.open() as store:
            store.record_fetches([fetched])
            stage(store, reading, provenance_of(sha256, [fetched], catalogue), catalogue, "benchmark")
    return workspace


def rows_of(sheets: list[dict], workspace: Workspace, chance: random.Random) -> list[dict]:
    """A row for each labelled number that is in a text layer. Its document is named by id, title or address."""
    with workspace.open() as store:
        editions = {edition.sha256: edition for edition in store.editions.all()}
    rows = []
    for sheet in sheets:
        edition = editions[sheet["sha256"]]
        for label in (each for each in sheet["values"] if each["origin"] in ("table", "prose") and each["value"]):
            rows.append(
                {
                    "id": f"r{len(rows)}",
                    "document": chance.choice([edition.document, edition.facts.title, edition.address]),
                    "model": label["model"][0],
                    "evaluation": next(iter(label["name"]), ""),
                    "category": " / ".join(label["labels"]),
                    "value": label["printed"],
                    "page": label["page"],
                    "label": label | {"sha256": edition.sha256},
                }
            )
    return rows


def _slip(text: str, chance: random.Random) -> str:
    """The text with one digit of its first number changed."""
    at = chance.choice([digit.start() for digit in re.finditer(r"\d", re.match(r"\D*[\d.]*", text)[0])])
    return text[:at] + str((int(text[at]) + chance.randint(1, 9)) % 10) + text[at + 1 :]


def _spoilt(row: dict, way: str, rows: list[dict], chance: random.Random) -> dict | None:
    """The changed cells, or None where the row cannot be spoilt in this way."""
    label = row["label"]
    near = [each for each in rows if each["label"]["sha256"] == label["sha256"]]
    table = [each for each in near if each["label"]["group"] == label["group"]]

    def other(field: str, among: list[dict], cell: str | None = None) -> dict | None:
        found = [each[cell or field] for each in among if each[field] != row[field]]
        return {cell or field: chance.choice(found)} if found else None

    match way:
        case "a digit" if re.search(r"\d", row["value"]):
            return {"value": _slip(row["value"], chance)}
        case "the decimal point":
            return {"value": f"{float(label['value']) * 10:g}{'%' * ('%' in row['value'])}"}
        case "the next column's number":
            return other("model", [each for each in table if each["category"] == row["category"]], "value")
        case "another model":
            return other("model", table)
        case "the model's version" if re.search(r"\d", row["model"]):
            return {"model": _slip(row["model"], chance)}
        case "a variant of the model":
            return {"model": f"{row['model']} {chance.choice(['mini', 'Pro', 'Lite'])}"}
        case "another evaluation":
            return other("evaluation", [each for each in near if each["evaluation"] not in label["name"]])
        case "a variant of the evaluation":
            return {"evaluation": f"{row['evaluation']} {chance.choice(['Hard', 'Pro', 'v3'])}"}
        case "another category":
            return other("category", [each for each in table if each["category"]])
        case "another document":
            return other("document", [each for each in rows if each["label"]["sha256"] != label["sha256"]])
    return None


def spoil(rows: list[dict], chance: random.Random, share: float, ways: list[str]) -> list[dict]:
    """The rows, some of them spoilt and marked with the `way`. A change that makes a true row does not count."""

    def claim(row: dict) -> tuple:
        return row["model"], row["evaluation"], row["category"], row["value"].rstrip("%")

    true, spoilt = {claim(row) for row in rows}, {}
    while len(spoilt) < share * len(rows):
        place, way = chance.randrange(len(rows)), ways[len(spoilt) % len(ways)]
        row = rows[place] | (_spoilt(rows[place], way, rows, chance) or {})
        if row != rows[place] and (claim(row) not in true or way == "another document"):
            spoilt[place] = row | {"way": way}
    return [spoilt.get(place, row) for place, row in enumerate(rows)]


def is_at(value: Row, label: dict) -> bool:
    """Whether a value is the labelled one, by its place; without pages, by its section."""
    if value.sha256 != label["sha256"] or not label["bbox"]:
        return value.sha256 == label["sha256"] and words(label["section"])[-1] in words(value.section)
    return value.page == label["page"] and value.bbox.shared_area(Box(*label["bbox"])) > 0


def trial(workspace: Workspace, rows: list[dict], fields: list[str], *, misses: bool) -> None:
    with (path := workspace.root / "sheet.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, fields, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    started = time.process_time()
    reports = import_dataset(workspace, path, "benchmark", columns={}).rows
    click.echo(f"{len(rows):,} rows of {', '.join(fields)}: {time.process_time() - started:.0f} CPU s")
    with workspace.open() as store:
        verified = {value.id: value for value in store.rows(dataset())}
    good, caught, tried = Counter(), Counter(), Counter(row["way"] for row in rows if "way" in row)
    for row, report in zip(rows, reports, strict=True):
        if way := row.get("way"):
            caught[way] += (is_right := report.result != "agrees")
        else:
            value = verified.get(report.id) if report.result == "agrees" else None
            is_right = bool(value) and is_at(value, row["label"])
            good[report.result + (", verified" if is_right else ", verified at another place" if value else "")] += 1
        if misses and not is_right:
            click.echo(
                f"    {way or 'good'}: {[row[field] for field in fields]} {report.result} {report.id} {report.remark}"
            )
    click.echo(f"  Spoilt rows caught: {caught.total()} of {tried.total()}")
    click.echo("".join(f"    {way}: {caught[way]} of {tried[way]}\n" for way in WAYS), nl=False)
    for result, count in good.most_common():
        click.echo(f"  Good rows, {result}: {count:,} ({count / good.total():.1%})")
    again = import_dataset(workspace, path, "benchmark", columns={}).rows
    click.echo(f"  Rows that a second import records: {sum(each.is_new for each in again)}")


@click.command()
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.option("--keep", type=click.Path(path_type=Path), help="A folder in which to keep the documents as read.")
@click.option("--seed", default=1, show_default=True)
@click.option("--bare", is_flag=True, help="Leave out the columns category and page.")
@click.option("--misses", is_flag=True, help="List the rows that did not fare as they should.")
def main(corpus: Path, keep: Path | None, seed: int, bare: bool, misses: bool) -> None:
    sheets, chance = [*label_sheets("real"), *label_sheets("transcripts")], random.Random(seed)
    with TemporaryDirectory(prefix="cardledger-benchmark-") as folder:
        staged = staged_workspace(keep or Path(folder, "read"), corpus, sheets)
        workspace = Workspace(shutil.copytree(staged.root, Path(folder, "copy")))
        fields = ["id", "document", "model", "evaluation", "value", *(() if bare else ("category", "page"))]
        ways = [way for way in WAYS if "category" in fields or way != "another category"]
        trial(workspace, spoil(rows_of(sheets, workspace, chance), chance, 0.05, ways), fields, misses=misses)


if __name__ == "__main__":
    main()
