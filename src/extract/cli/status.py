"""`status`."""

from collections import defaultdict
from collections.abc import Sequence

import click

from extract.cli.common import json_option, pass_workspace, print_json, say
from extract.cli.ingest import short
from extract.cli.terminal import aligned
from extract.domain.decision import Status
from extract.domain.edition import Edition
from extract.domain.plurals import counted
from extract.domain.progress import Progress, Run
from extract.review.progress import progress_of
from extract.store.workspace import Workspace

RUNS_SHOWN = 5


@click.command()
@json_option
@pass_workspace
def status(workspace: Workspace, as_json: bool) -> None:
    """Show documents and their progress, notices, failures and the last runs."""
    catalogue = workspace.curated()
    with workspace.open() as store:
        editions, failures = progress_of(store, catalogue), store.reports.failures()
        runs = store.reports.runs(RUNS_SHOWN)
    if as_json:
        print_json(editions, type="edition")
        print_json(failures, type="failure")
        print_json(runs, type="run")
        return
    if not (editions or failures):
        say("No documents yet. Add one with `cardledger ingest FILE`.")
    _section("Documents", _documents([each for each in editions if not each.edition.removal]))
    _section("Filing", list(dict.fromkeys(_filing(each.edition) for each in editions if each.edition.caveat)))
    _section("Discovered", _discovered(editions))
    _section("Notices", _notices(editions))
    _section("Failures", [(f"{each.at:%Y-%m-%d}", f"{short(each.address)}: {each.message}") for each in failures])
    _section("Runs", [_run(run) for run in runs])


def _section(title: str, rows: Sequence[Sequence[object]]) -> None:
    if rows:
        say(title, bold=True)
        for line in [*aligned(rows, "  "), ""]:
            say(line)


def _documents(editions: Sequence[Progress]) -> list[tuple[object, ...]]:
    heading = ("document", "edition", "date", *Status, "flagged", "untracked", "")
    rows = [
        (
            *(each.edition.document, each.edition.sha256[:8], each.edition.facts.published),
            *(each.counts[status] for status in Status),
            *(each.flagged, each.untracked, _remark(each)),
        )
        for each in editions
    ]
    return [heading, *rows] if rows else []


def _remark(progress: Progress) -> str:
    edition = progress.edition
    why = (
        "dismissed"
        if edition.dismissed
        else "no values"
        if not edition.has_values
        else "held"
        if edition.held
        else "superseded"
    )
    remarks = (
        "" if edition.current else why,
        "" if progress.read else "not read into this database: run `cardledger restore`",
        f"{progress.repeats} of the unverified only repeat a table" if progress.repeats else "",
        f"{counted(progress.rechecks, 'value')} to recheck" if progress.rechecks else "",
        f"{counted(progress.tasks_done, 'task')} done" if progress.tasks_done else "",
        sign_off_of(progress),
    )
    return "; ".join(filter(None, remarks))


def sign_off_of(progress: Progress) -> str:
    if progress.signed_off:
        return "signed off"
    return f"signed off for {', '.join(sorted(progress.sign_offs))}" if progress.sign_offs else ""


def _filing(edition: Edition) -> tuple[str, str, str]:
    return edition.document, "" if edition.removal else edition.sha256[:8], edition.caveat or ""


def _discovered(editions: Sequence[Progress]) -> list[tuple[str, str]]:
    found = (
        each.edition
        for each in editions
        if each.edition.discovered and not (each.edition.dismissed or each.edition.removal)
    )
    return list(dict.fromkeys((edition.document, edition.address) for edition in found))


def _notices(editions: Sequence[Progress]) -> list[tuple[object, ...]]:
    pages = defaultdict(list)
    for each in editions:
        for notice in each.notices if each.edition.needs_attention else ():
            pages[each.edition.document, notice.message].append(notice.page)
    return [(document, _pages(numbers), message) for (document, message), numbers in pages.items()]


def _pages(numbers: Sequence[int | None]) -> str:
    first = f"page {numbers[0]}" if numbers[0] else ""
    return f"{first} and {len(numbers) - 1:,} more".removeprefix(" and ") if len(numbers) > 1 else first


def _run(run: Run) -> tuple[str, ...]:
    results = ", ".join(f"{count} {result}" for result, count in run.results.items())
    return f"{run.started:%Y-%m-%d %H:%M} UTC", f"{run.seconds:g} s", results or "nothing to do"
