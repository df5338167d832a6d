"""`publish`."""

from collections import Counter
from pathlib import Path

import click

from extract.cli.common import json_option, note, pass_workspace, print_json, say
from extract.domain.plurals import counted
from extract.publish import new_release
from extract.publish.changelog import SUMMED_UP, describe
from extract.publish.release import Plan
from extract.store.own_files import refuse_as_output
from extract.store.workspace import Workspace


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--dry-run", is_flag=True, help="Show the changelog and the open disputes, and write nothing.")
@click.option("--unverified", is_flag=True, help="Also the values that nobody has verified, marked as such.")
@json_option
@pass_workspace
def publish(workspace: Workspace, folder: Path, dry_run: bool, unverified: bool, as_json: bool) -> None:
    """Cut a numbered release: data files and a static site."""
    refuse_as_output(folder)
    plan = (new_release.plan if dry_run else new_release.publish)(workspace, folder, unverified=unverified)
    if as_json:
        _print_changelog(plan)
    else:
        _show_changelog(plan)
    release = plan.release
    if not plan.is_needed:
        note(f"Nothing has changed since release {plan.earlier[-1].number}.")
    elif dry_run:
        note(f"Release {release.number} would have {counted(release.values, 'value')}: {release.summary}.")
    else:
        note(f"Published {counted(release.values, 'value')} in {folder / release.folder}: {release.summary}.")
    if plan.is_needed and not plan.contents.settings.report_to:
        note('Its pages have no "Report a problem" link until you set report_to in sources/publishing.yaml.')


def _show_changelog(plan: Plan) -> None:
    for (what, document), count in Counter((each.what, each.document) for each in plan.changes).items():
        if what in SUMMED_UP:
            say(f"{what:<11} {counted(count, 'value')} of {document}")
    for change in plan.changes:
        if change.what not in SUMMED_UP:
            say(f"{change.what:<11} {change.id}  {'; '.join((change.value, *change.in_words))}")
            if change.reason:
                say(f"{'':<11} Reason: {change.reason}")
    for row in plan.contents.ledger.disputes:
        assert row.dispute
        value = describe(row, plan.contents.ledger)
        say(f"open dispute {row.public_id or row.id}  {value}; {row.dispute.raised_by}: {row.dispute.reason}")


def _print_changelog(plan: Plan) -> None:
    print_json(plan.changes)
    for row in plan.contents.ledger.disputes:
        print_json(filter(None, [row.dispute]), what="open dispute", id=row.public_id or row.id)
