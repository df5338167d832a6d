"""`suggest` and `merge`."""

import shlex

import click

from extract.cli.common import json_option, note, pass_workspace, print_json, say
from extract.cli.decisions import not_blank, reviewer_option
from extract.cli.filters import all_option
from extract.domain.errors import DecisionError
from extract.domain.notes import Name
from extract.domain.plurals import counted
from extract.domain.series import Part
from extract.review import merge_names, merges
from extract.review.merge_suggestions import MergeSuggestion, suggestions_in
from extract.review.notes import retract
from extract.store.workspace import Workspace

_SHOWN = 3


@click.command()
@all_option
@json_option
@pass_workspace
def suggest(workspace: Workspace, untracked: bool, as_json: bool) -> None:
    """List the names that may stand for one thing, with the evidence."""
    found = suggestions_in(workspace, untracked=untracked)
    if as_json:
        print_json(found)
    else:
        for each in found:
            _show(each)
    note(f"{counted(len(found), 'suggestion')}.")


def _show(each: MergeSuggestion) -> None:
    say(f"{each.what} “{each.source}” → “{each.target}” ({each.strength})", bold=True)
    say(f"  {' '.join(each.evidence)}")
    for number in each.restated[:_SHOWN]:
        say(f"    {number.model}: {number.value} in {' and '.join(number.documents)}")
    within = ("--evaluation", each.evaluation) if each.evaluation else ()
    say(f"  cardledger merge {shlex.join((each.what, each.source, each.target, *within))} --reviewer NAME", dim=True)


@click.command()
@click.argument("what", type=click.Choice(["model", "evaluation", "metric", "category", "condition"]))
@click.argument("source", callback=not_blank)
@click.argument("target", callback=not_blank)
@click.option("--evaluation", help="For a metric, category or condition. Default: each evaluation that has both.")
@reviewer_option
@click.option("--reason", help="Why, for the record.")
@click.option("--undo", is_flag=True, help="Take this merge back.")
@pass_workspace
def merge(
    workspace: Workspace,
    what: Name | Part,
    source: str,
    target: str,
    evaluation: str | None,
    reviewer: str,
    reason: str | None,
    undo: bool,
) -> None:
    """Say that SOURCE is TARGET. Each is a name or an id."""
    if evaluation and what in ("model", "evaluation"):
        raise click.UsageError("--evaluation is for a metric, category or condition.")
    curated, said = workspace.curated(), []
    with workspace.open() as store:
        made = merge_names.in_force(store, curated, what, source, target, evaluation)
        if undo:
            if not retract(store, {move.hash for move in made}, reviewer):
                raise DecisionError(f"{source} is not merged into {target}.")
            said.append(f"{source} stands apart from {target} again.")
        elif not made:
            for each in merge_names.proposals(store, curated, what, source, target, evaluation):
                if move := merges.carry_out(store, curated, each.model_copy(update={"reason": reason}), reviewer, None):
                    moved = counted(store.values.count_under(move.hash), "value")
                    within = f" in {move.evaluation}" if move.evaluation else ""
                    said.append(f"Merged {move.source} into {move.target}{within}: {moved} moved.")
    for line in said or ["That was on record already."]:
        say(line)
