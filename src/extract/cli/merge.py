"""`merge`."""

import click

from extract.cli.common import pass_workspace, say
from extract.cli.decisions import not_blank, reviewer_option
from extract.domain.errors import DecisionError
from extract.domain.notes import Move, Name
from extract.domain.plurals import counted
from extract.review import merges
from extract.review.notes import retract
from extract.store.workspace import Workspace


@click.command()
@click.argument("what", type=click.Choice(["model", "evaluation"]))
@click.argument("source", callback=not_blank)
@click.argument("target", callback=not_blank)
@reviewer_option
@click.option("--reason", help="Why, for the record.")
@click.option("--undo", is_flag=True, help="Take this merge back.")
@pass_workspace
def merge(
    workspace: Workspace, what: Name, source: str, target: str, reviewer: str, reason: str | None, undo: bool
) -> None:
    """Say that the SOURCE model or evaluation is the TARGET one, as after renaming it in sources/."""
    curated, proposal = workspace.curated(), merges.Proposal(what=what, source=source, target=target, reason=reason)
    with workspace.open() as store:
        if undo:
            moves = (note for note in store.notes.in_force("move") if isinstance(note, Move) and not note.document)
            hashes = {move.hash for move in moves if (move.what, move.source, move.target) == (what, source, target)}
            if not retract(store, hashes, reviewer):
                raise DecisionError(f"{source} is not merged into {target}.")
            said = f"{source} stands apart from {target} again."
        elif move := merges.carry_out(store, curated, proposal, reviewer, None):
            said = f"Merged {source} into {target}: {counted(store.values.count_under(move.hash), 'value')} moved."
        else:
            said = "That was on record already."
    say(said)
