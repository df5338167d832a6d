"""`diff`, `file-under`, `reorder` and `remove`."""

from textwrap import shorten

import click

from extract.cli.common import json_option, note, pass_workspace, print_json, say
from extract.cli.decisions import reviewer_option
from extract.cli.terminal import aligned
from extract.domain.decision import ACCEPTED, Status
from extract.domain.edition import Edition
from extract.domain.plurals import counted
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.editions.differences import Comparison, Difference, Fate, comparison_of, edition_before
from extract.review import edition_notes
from extract.store.workspace import Workspace


@click.command()
@click.argument("document")
@click.option("--from", "first", metavar="EDITION", help="Its number or hash. Default: the one before --to.")
@click.option("--to", "second", metavar="EDITION", help="Default: the current one.")
@click.option("--all", "with_same", is_flag=True, help="Also list the values that are the same.")
@json_option
@pass_workspace
def diff(
    workspace: Workspace, document: str, first: str | None, second: str | None, with_same: bool, as_json: bool
) -> None:
    """Compare two editions of a document, value by value."""
    untracked = workspace.curated().untracked_families
    with workspace.open() as store:
        editions = edition_notes.editions_of(store, document)
        after = edition_notes.pick(editions, second) if second else max(editions, key=lambda edition: edition.current)
        before = edition_notes.pick(editions, first) if first else edition_before(store, after)
        comparison = comparison_of(store, before, after, untracked)
    fates = [fate for fate in Fate if with_same or fate != Fate.SAME]
    if as_json:
        print_json((each for fate in fates for each in comparison.of(fate)), type="value")
        print_json(comparison.rewordings, type="words")
    else:
        _show(comparison, fates)
    note(f"{comparison.tally}.")


@click.command("file-under")
@click.argument("document")
@click.argument("known")
@click.option("--edition", metavar="EDITION", help="Only this one, by its number or hash. KNOWN may then be a new id.")
@reviewer_option
@pass_workspace
def file_under(workspace: Workspace, document: str, known: str, edition: str | None, reviewer: str) -> None:
    """Say that DOCUMENT is an edition of the KNOWN one."""
    curated = workspace.curated()
    with workspace.open() as store:
        filing = edition_notes.file_under(store, curated, document, known, reviewer, edition)
        editions = [each for each in store.editions.all() if each.sha256 in filing.editions]
        editions = store.editions.of_document(editions[0].document)
    _list(editions)


@click.command()
@click.argument("document")
@click.argument("oldest_first", nargs=-1, required=True, metavar="EDITION...")
@reviewer_option
@pass_workspace
def reorder(workspace: Workspace, document: str, oldest_first: tuple[str, ...], reviewer: str) -> None:
    """Put a document's editions in order: their numbers or hashes, the oldest first."""
    with workspace.open() as store:
        edition_notes.reorder(store, document, oldest_first, reviewer)
        editions = edition_notes.editions_of(store, document)
    _list(editions)


@click.command()
@click.argument("document")
@reviewer_option
@click.option("--reason", help="Why, for the record and the notices.")
@click.option("--undo", is_flag=True, help="Bring the document back, with its decisions.")
@pass_workspace
def remove(workspace: Workspace, document: str, reviewer: str, reason: str | None, undo: bool) -> None:
    """Take a document out of the queue and the dataset. Its verified values leave notices."""
    with workspace.open() as store:
        id_ = edition_notes.editions_of(store, document)[0].document
        verified = store.values.count(
            Selection(document=id_, once_verified=True, statuses=(*ACCEPTED, Status.DISPUTED))
        )
        if undo:
            said = f"{id_} is back." if edition_notes.bring_back(store, id_, reviewer) else f"{id_} was not removed."
        elif edition_notes.remove(store, id_, reviewer, reason):
            said = f"Removed {id_}, and withdrew {counted(verified, 'verified value')}. --undo brings it back."
        else:
            said = f"{id_} was removed already."
    say(said)


def _list(editions: list[Edition]) -> None:
    say(editions[0].document, bold=True)
    for edition in editions:
        say(f"  {_named(edition)}{', current' if edition.current else ''}")


def _show(comparison: Comparison, fates: list[Fate]) -> None:
    say(f"{comparison.after.document}: {_named(comparison.before)} → {_named(comparison.after)}", bold=True)
    for fate in filter(comparison.of, fates):
        say()
        say(fate.capitalize(), fg="cyan")
        for line in aligned([_cells(each) for each in comparison.of(fate)], "  "):
            say(line)
        for difference in comparison.of(fate):
            if difference.marked:
                say(f"  {difference.latest.id}: {difference.marked}")
    for each in comparison.rewordings:
        say()
        say(each.what.capitalize() + (f", page {each.page}" if each.page else ""), fg="cyan")
        say(f"  {each.marked}")


def _named(edition: Edition) -> str:
    return f"edition {edition.number} ({', '.join(filter(None, (edition.facts.published, edition.sha256[:8])))})"


def _cells(difference: Difference) -> tuple[object, ...]:
    row, sides = difference.latest, list[Row](filter(None, (difference.before, difference.after)))
    printed = " → ".join(dict.fromkeys(shorten(each.printed, 40, placeholder="…") for each in sides))
    pages = " → ".join(dict.fromkeys(str(each.page) for each in sides if each.page))
    return (
        *(row.id, printed, row.model, row.evaluation or row.evaluation_label, " / ".join(row.labels)),
        *(pages and f"page {pages}", row.status, difference.doubt),
    )
