"""`history`."""

import click

from extract.cli.common import json_option, pass_workspace, print_json, say
from extract.cli.terminal import aligned
from extract.domain.decision import Action, Decision
from extract.domain.edition import Edition
from extract.domain.value import Row
from extract.review.decisions.lookup import changes_in, life_of, one_value
from extract.store.workspace import Workspace


@click.command()
@click.argument("id_", metavar="ID")
@json_option
@pass_workspace
def history(workspace: Workspace, id_: str, as_json: bool) -> None:
    """Show one value, its source and every decision on it."""
    with workspace.open() as store:
        value = one_value(store, id_)
        decisions, edition = life_of(store, value), store.editions.get(value.candidate.sha256)
    if as_json:
        print_json(decisions)
        return
    assert edition
    lines = [*aligned(_facts(Row.of(value, edition), value.disagreements, edition)), ""]
    for line in lines + (aligned(list(map(_step, decisions, changes_in(decisions)))) or ["No decision yet."]):
        say(line)


def _facts(row: Row, disagreements: tuple[str, ...], edition: Edition) -> list[tuple[str, str]]:
    dispute = row.dispute
    facts = {
        "Value": f"{row.printed} ({row.unit or row.kind})",
        "Status": row.status + (f" by the {row.corrected_by}" if row.status == "corrected" else ""),
        "Dispute": dispute and f"{dispute.reason} ({dispute.raised_by}; evidence: {dispute.evidence or 'none'})",
        "Id": row.id,
        "Public id": row.public_id,
        "Model": row.model,
        "Evaluation": row.evaluation or row.evaluation_label,
        "Labels": " / ".join(row.labels),
        "Document": f"{row.title or 'Untitled'} ({row.document})",
        "Edition": row.sha256 + (", superseded" if row.superseded else ""),
        "Filing": edition.caveat,
        "Removed": row.removed and "the next edition no longer has it",
        "Carried over": row.carried_from and f"from {row.carried_from}, in an earlier edition",
        "Place": row.bbox and f"page {row.page}, box {list(row.bbox)}",
        "Section": row.section,
        "Context": row.context,
        "Flags": " ".join(flag.advice for flag in row.flags),
        "Imported": "; ".join(f"{e.id or f'row {e.row}'} of {e.file}: {e.value}, {e.result}" for e in row.imported),
        "Recheck": "; ".join(disagreements),
    }
    return [(name, str(fact)) for name, fact in facts.items() if fact]


def _step(decision: Decision, changes: list[str]) -> tuple[str, ...]:
    dispute = decision.standing.dispute if decision.action == Action.DISPUTE else None
    evidence = f"evidence: {dispute.evidence}" if dispute and dispute.evidence else None
    remarks = (decision.resolution, *changes, decision.reason and f'"{decision.reason}"', evidence)
    when = f"{decision.at:%Y-%m-%d %H:%M} UTC"
    return when, decision.reviewer, decision.action, decision.standing.status, "; ".join(filter(None, remarks))
