"""`queue`."""

from collections.abc import Sequence
from itertools import groupby
from textwrap import shorten
from typing import Any

import click

from extract.cli.common import json_option, note, pass_workspace, print_json, say
from extract.cli.filters import queue_options
from extract.cli.status import sign_off_of
from extract.cli.terminal import aligned
from extract.domain.candidate import Kind
from extract.domain.decision import Status
from extract.domain.imported_row import ImportResult
from extract.domain.plurals import counted
from extract.domain.selection import Selection
from extract.domain.value import Row
from extract.review.filters import queued
from extract.review.progress import progress_of
from extract.store.workspace import Workspace


@click.command()
@queue_options
@json_option
@pass_workspace
def queue(workspace: Workspace, as_json: bool, **filters: Any) -> None:
    """List the candidates that wait for a decision."""
    selection = queued(workspace, **filters)
    if as_json:
        with workspace.open() as store:
            rows = store.rows(selection)
        print_json(rows)
    else:
        show_queue(workspace, selection)
    with workspace.open() as store:
        unread = store.editions.unread()
    if unread:
        note(f"This database lacks the candidates of {counted(len(unread), 'edition')}: run `cardledger restore`.")


def show_queue(workspace: Workspace, selection: Selection) -> None:
    catalogue = workspace.curated()
    with workspace.open() as store:
        found, editions = store.rows(selection), progress_of(store, catalogue)
        total = store.values.count(selection)
        untracked = store.values.count(selection.model_copy(update={"without_families": frozenset()})) - total
        rechecks = 0 if store.editions.unread() else store.values.count(Selection(recheck=True))
    rows = list(found)
    for _, of_edition in groupby(rows, lambda row: row.sha256):
        _show_edition(list(of_edition))
    for flag in dict.fromkeys(flag for row in rows for flag in row.flags):
        say(f"!{flag}: {flag.advice}", dim=True)
    for each in editions:
        edition = each.edition
        is_meant = selection.document in (None, edition.document) and selection.developer in (
            None,
            edition.facts.developer,
        )
        if each.sign_offs and edition.current and is_meant:
            say(f"{edition.document}: {sign_off_of(each)}.")
    shown = f"{len(rows):,} of " if len(rows) < total else ""
    note(
        f"{shown}{counted(total, 'value')}"
        + (f"; {untracked:,} more in untracked families (--all)." if untracked else ".")
    )
    if rechecks and not selection.recheck:
        note(f"A newer reading disagrees with {counted(rechecks, 'decided value')} (--recheck).")


def _show_edition(rows: Sequence[Row]) -> None:
    first = rows[0]
    say(f"{first.title or 'Untitled'} ({first.document}{', superseded' if first.superseded else ''})", bold=True)
    groups: dict[object, list[Row]] = {}
    for row in rows:
        groups.setdefault(row.table or (row.page, row.context), []).append(row)
    for group in groups.values():
        say()
        say(f"  {_heading(group[0])}", fg="cyan")
        for line in aligned([_cells(row) for row in group], "    "):
            say(line)
    say()


def _heading(row: Row) -> str:
    place = ", ".join(
        filter(None, (f"table {row.table}" if row.table else row.origin, f"page {row.page}" if row.page else ""))
    )
    return f"{place}: {shorten(row.context or row.section or 'no caption', 110, placeholder='…')}"


def _cells(row: Row) -> tuple[object, ...]:
    remarks = (
        row.kind != Kind.RESULT and f"task: {row.kind}",
        row.status != Status.UNVERIFIED and row.status,
        row.change,
        row.dispute and row.status == Status.UNVERIFIED and "disputed in an earlier edition",
        row.restated and "restated",
        row.repeats and f"repeats {row.repeats}",
        *(f"{each.file} has {each.value}" for each in row.imported if each.result == ImportResult.DIFFERS),
        *(f"new {name}" for name in row.new_names),
    )
    return (
        *(row.id, shorten(row.printed, 40, placeholder="…"), row.model, row.evaluation or row.evaluation_label),
        " / ".join(row.labels),
        ", ".join(str(remark) for remark in remarks if remark),
        " ".join(f"!{flag}" for flag in row.flags),
    )
