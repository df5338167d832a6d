"""`read` and `tables`: one file, with no workspace, database or Prefect."""

import json
from itertools import groupby
from pathlib import Path
from textwrap import shorten
from typing import Any, Literal

import click

from extract.catalogue.loader import shipped_catalogue
from extract.cli.terminal import aligned, plain
from extract.domain.candidate import Candidate, Kind
from extract.domain.errors import UnreadableError
from extract.domain.extraction import Extraction, Facts, ReadOptions
from extract.fetch.local_pictures import edition_bytes
from extract.pipeline import read_edition, with_series
from extract.read.blocks import Grid
from extract.read.document import read_contents
from extract.read.pdf.overlay import draw_overlays
from extract.store.own_files import refuse_as_output

file_argument = click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
ocr_option = click.option(
    "--ocr/--no-ocr", default=True, help="Read pictures of tables and scanned pages. Default: on."
)


@click.command()
@file_argument
@click.option("--developer", metavar="ID", help="Who published it, if the document does not make that plain.")
@click.option("--model", "subjects", multiple=True, help="A model that it is about. May be repeated.")
@ocr_option
@click.option(
    "--second-reading",
    type=click.Choice(["none", "tracked", "all"]),
    default="tracked",
    help="Which table values pdfplumber reads again. Default: those of tracked families.",
)
@json_option
def read(
    file: Path,
    developer: str | None,
    subjects: tuple[str, ...],
    ocr: bool,
    second_reading: Literal["none", "tracked", "all"],
    as_json: bool,
) -> None:
    """Print one file's candidates."""
    known = Facts(developer=developer, subjects=subjects)
    options = ReadOptions(sketch=False, ocr=ocr, second_reading=second_reading)
    try:
        extraction = read_edition(edition_bytes(file), shipped_catalogue(), known, options)
    except UnreadableError as error:
        raise UnreadableError(f"{file}: {error}") from error
    if as_json:
        for candidate in with_series(extraction, shipped_catalogue()):
            click.echo(json.dumps(candidate.model_dump(mode="json")))
    else:
        _show(extraction)
    for notice in extraction.notices:
        click.echo(plain(f"{file}: {f'page {notice.page}: ' if notice.page else ''}{notice.message}"), err=True)


def _show(extraction: Extraction) -> None:
    facts = extraction.facts
    about = ", ".join(filter(None, (facts.developer, facts.published, " and ".join(facts.subjects))))
    click.secho(plain(f"{facts.title or 'Untitled'} ({about or 'nothing known of it'})"), bold=True)
    for _, its in groupby(extraction.candidates, lambda candidate: candidate.table or candidate.context):
        group = list(its)
        place = f"{group[0].origin}, page {group[0].page}" if group[0].page else group[0].origin
        click.secho(
            plain(f"  {place}: {shorten(group[0].context or group[0].section, 110, placeholder='…')}"), fg="cyan"
        )
        click.echo("\n".join(aligned([_cells(candidate) for candidate in group], "    ")))
    for flag in dict.fromkeys(flag for candidate in extraction.candidates for flag in candidate.flags):
        click.secho(f"!{flag}: {flag.advice}", dim=True)


def _cells(candidate: Candidate) -> tuple[object, ...]:
    return (
        shorten(candidate.printed, 40, placeholder="…"),
        candidate.model,
        candidate.evaluation or candidate.evaluation_label,
        " / ".join(candidate.labels),
        " ".join(f"!{flag}" for flag in candidate.flags),
        candidate.remark if candidate.kind is Kind.CHART else None,
    )


@click.command()
@file_argument
@click.option(
    "--overlay",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Draw the grids on their pages, as PNG files in this folder.",
)
@click.option("--charts", is_flag=True, help="Give the grids of bar charts too.")
@ocr_option
@json_option
def tables(file: Path, overlay: Path | None, charts: bool, ocr: bool, as_json: bool) -> None:
    """Print every grid in one file, whether or not it holds results."""
    if overlay:
        refuse_as_output(overlay)
    data = edition_bytes(file)
    try:
        contents = read_contents(data, ocr=ocr)
    except UnreadableError as error:
        raise UnreadableError(f"{file}: {error}") from error
    if overlay and contents.format != "pdf":
        raise click.UsageError("--overlay draws on pages, and only a PDF has them")
    grids = [block for block in contents.blocks if isinstance(block, Grid) and (charts or not block.chart)]
    for described in map(_described, grids):
        if as_json:
            click.echo(json.dumps(described))
        else:
            click.secho(plain(f"page {described['page'] or '-'}: {described['caption'] or 'no caption'}"), fg="cyan")
            click.echo("\n".join(aligned(described["rows"], "  ")) + "\n")
    if overlay:
        click.echo(f"Drew {len(draw_overlays(data, grids, overlay, file.stem))} pages in {overlay}.", err=True)


def _described(grid: Grid) -> dict[str, Any]:
    return {
        "page": grid.place.page if grid.place else None,
        "bbox": grid.place.box.rounded() if grid.place else None,
        "caption": grid.caption.text.string if grid.caption else None,
        "continued": grid.continues is not None,
        "chart": grid.chart,
        "header_rows": grid.header_rows,
        "rows": grid.strings(),
        "spans": [
            [cell.row, cell.column, cell.rows, cell.columns] for cell in grid.cells if cell.rows * cell.columns > 1
        ],
    }
