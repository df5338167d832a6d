"""`approve`, `reject`, `dispute`, `correct` and `undo`."""

from collections import Counter
from typing import Any

import click

from extract.cli.common import (
    Decorator,
    given,
    json_option,
    note,
    options,
    pass_workspace,
    print_json,
    say,
    values_of,
)
from extract.cli.filters import options_but_names, queue_options
from extract.cli.terminal import aligned
from extract.domain.decision import Action, NewModel, Status
from extract.domain.errors import DecisionError
from extract.domain.plurals import counted
from extract.domain.quantity import Direction, Unit
from extract.domain.selection import Selection
from extract.domain.value import NOT_DISCLOSED, SETUP_PARTS
from extract.review.bulk_decisions import Left, carry_out
from extract.review.decisions.request import Edits, Receipt, Request
from extract.review.dry_run import DryRun
from extract.review.edition_notes import bring_back
from extract.store.workspace import Workspace


def not_blank(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not text.strip():
        raise click.BadParameter("must not be blank.")
    return text


reviewer_option = click.option(
    "--reviewer",
    required=True,
    envvar="CARDLEDGER_REVIEWER",
    callback=not_blank,
    metavar="NAME",
    help="Who decides. Default: $CARDLEDGER_REVIEWER.",
)


dry_run_option = click.option("--dry-run", is_flag=True, help="Say what would be done, and record nothing.")
_LEFT = {
    Left.FLAGGED: "with a flag. Check them and decide by id, or use --include-flagged.",
    Left.TASK: "that are tasks. Decide by id, or choose them with --kind.",
    Left.NEW_NAME: "whose model or evaluation the catalogue lacks. --accept-names adds those.",
    Left.NO_NAME: "with no model or evaluation. Approve them by id, with --model or --evaluation.",
    Left.REJECTED: "that were rejected.",
}


def _decision_options(*, needs_reason: bool = False, needs_ids: bool = True) -> Decorator:
    return options(
        click.argument("ids", nargs=-1, required=needs_ids, metavar="ID..." if needs_ids else "[ID]..."),
        dry_run_option,
        reviewer_option,
        click.option("--reason", required=needs_reason, callback=not_blank, help="Why, for the record."),
        json_option,
    )


edit_options = options(
    click.option("--value", help="The number as printed, with any bound, unit mark and interval."),
    click.option("--unit", type=values_of(Unit)),
    click.option("--direction", type=values_of(Direction)),
    click.option("--model", callback=not_blank, help="Whose result it is: an id or a name in the catalogue."),
    click.option("--evaluation", callback=not_blank, help="An id or a name in the catalogue."),
    click.option("--baseline", help="The model against which it is a change."),
    click.option("--metric"),
    click.option("--category"),
    click.option("--condition", "conditions", multiple=True, help="Replaces all conditions. May be repeated."),
    click.option("--label", "labels", multiple=True, help="Replaces all labels. May be repeated."),
    click.option("--restated/--not-restated", default=None, help="Whether it is of the developer's earlier model."),
    *(
        click.option(f"--{name.replace(' ', '-')}", part, help=f'In the document\'s words, or "{NOT_DISCLOSED}".')
        for part, name in SETUP_PARTS.items()
    ),
    click.option("--accept-names", is_flag=True, help="Add the models and evaluations that the catalogue lacks."),
    click.option("--accept-range", is_flag=True, help="Take a number that lies outside what its unit allows."),
)


@click.command()
@_decision_options(needs_ids=False)
@edit_options
@options_but_names
@click.option("--include-flagged", is_flag=True, help="Of a table or filters, take the flagged values too.")
@pass_workspace
def approve(workspace: Workspace, **fields: Any) -> None:
    """Verify values, or the unflagged ones of a table or of the queue's filters; uphold a disputed one.

    Without ids, --model and --evaluation are filters, as for `queue`.
    """
    _decide(workspace, Action.APPROVE, **fields)


@click.command()
@_decision_options(needs_ids=False)
@queue_options
@pass_workspace
def reject(workspace: Workspace, **fields: Any) -> None:
    """Turn down candidates, by id, table or the queue's filters; withdraw a verified value."""
    _decide(workspace, Action.REJECT, **fields)


@click.command()
@_decision_options(needs_reason=True)
@click.option("--evidence", help="Where to look: a page, an address or a quotation.")
@pass_workspace
def dispute(workspace: Workspace, **fields: Any) -> None:
    """Mark values as in doubt, until they are approved, corrected or rejected."""
    _decide(workspace, Action.DISPUTE, **fields)


@click.command()
@_decision_options()
@edit_options
@click.option("--by-developer", is_flag=True, help="The developer changed it; we had not misread it.")
@pass_workspace
def correct(workspace: Workspace, **fields: Any) -> None:
    """Change a verified value. The old one stays in its history."""
    if not any(name in Edits.model_fields for name in given(fields)):
        raise click.UsageError("Say what to correct: --value, --unit, --model, --evaluation or another field.")
    _decide(workspace, Action.CORRECT, **fields)


@click.command()
@_decision_options(needs_ids=False)
@click.option("--last", is_flag=True, help="The reviewer's last step: a batch, a merge, a removal or the like.")
@queue_options
@pass_workspace
def undo(workspace: Workspace, **fields: Any) -> None:
    """Take back the last decision on values, the last batch on a table or filters, or the removal of a document."""
    if len(fields["ids"]) == 1 and "/" in (document := fields["ids"][0]):
        with workspace.open() as store:
            if not bring_back(DryRun(store, ()) if fields["dry_run"] else store, document, fields["reviewer"]):
                raise DecisionError(f"{document} was not removed.")
        note(f"{document} {'would be' if fields['dry_run'] else 'is'} back.")
        return
    _decide(workspace, Action.UNDO, **fields)


def _decide(workspace: Workspace, action: Action, as_json: bool, dry_run: bool = False, **fields: Any) -> None:
    is_last, filters = fields.pop("last", False), _take_filters(action, fields)
    if sum(map(bool, (fields["ids"], filters, is_last))) != 1:
        last = ", --last" if action == Action.UNDO else ""
        raise click.UsageError(f"Give either ids{last} or filters, such as --document ID.")
    edits = Edits(**given({name: fields.pop(name, None) for name in Edits.model_fields}))
    request = Request(action=action, edits=edits, **fields)
    receipt, left = carry_out(workspace, request, filters=filters, last=is_last, dry_run=dry_run)
    lines = account(receipt, dry_run=dry_run) or ["No value to decide on."]
    lines += [f"Left {len(values):,} {_LEFT[why]}" for why, values in left.items()]
    if filters and receipt.decisions and not dry_run and action != Action.UNDO:
        lines.append("`cardledger undo --last` takes them all back.")
    report(receipt, lines, as_json)


def _take_filters(action: Action, fields: dict[str, Any]) -> dict[str, Any]:
    """The filters, taken out of a command's options. Beside ids, --model and --evaluation may be fixes."""
    are_fixes = fields["ids"] and action in (Action.APPROVE, Action.CORRECT)
    names = {*Selection.model_fields, "status", "untracked"} - ({"model", "evaluation"} if are_fixes else set())
    filters = {name: fields.pop(name) for name in names & fields.keys()}
    return {name: each for name, each in given(filters).items() if each is not False or name == "flagged"}


def report(receipt: Receipt, lines: list[str], as_json: bool) -> None:
    if as_json:
        print_json(receipt.decisions)
    for line in lines:
        (note if as_json else say)(line)


def account(receipt: Receipt, *, dry_run: bool = False) -> list[str]:
    now = "Would be" if dry_run else "Now"
    statuses = Counter(decision.standing.status for decision in receipt.decisions)
    lines = [f"{now} {status}: {counted(count, 'value')}." for status, count in statuses.items()]
    if len(receipt.decisions) == 1:
        value = receipt.decisions[0].standing.value
        lines = [f"{now} {next(iter(statuses))}: {value.id}, {value.printed} ({value.model or value.kind})."]
    lines += [f"{now} undone: the {each.event.replace('_', '-')} of {each.at:%F %R} UTC." for each in receipt.retracted]
    if dry_run:
        lines.append("Dry run: nothing was recorded.")
    if any(each.standing.first_reviewer and each.standing.status == Status.UNVERIFIED for each in receipt.decisions):
        lines.append("This workspace demands a second reviewer's approval.")
    for standing in (each.standing for each in receipt.decisions if each.action in (Action.APPROVE, Action.CORRECT)):
        if dispute := standing.dispute:
            evidence = f" (evidence: {dispute.evidence})" if dispute.evidence else ""
            lines.append(
                f"{standing.value.id} is still disputed, by {dispute.raised_by}: {dispute.reason}{evidence}. "
                "Approve it again to uphold it."
            )
    for added in receipt.amendments:
        lines.append(f"New {'model' if isinstance(added, NewModel) else 'evaluation'}: {added.entry.id}")
    if receipt.unchanged:
        lines.append(f"As asked already: {counted(len(receipt.unchanged), 'value')}.")
    if flagged := [value.candidate for value in receipt.left_flagged]:
        lines.append(
            f"Left {counted(len(flagged), 'flagged value')}. Check and decide by id, or use --include-flagged:"
        )
        lines += aligned([(each.id, each.printed, each.model, " ".join(each.flags)) for each in flagged], "  ")
    return lines
