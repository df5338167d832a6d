"""`analyse`."""

import json

import click

from extract.catalogue.search import nearest
from extract.cli import answers
from extract.cli.common import json_option, note, pass_workspace, print_json, say
from extract.domain.names import name_key
from extract.domain.plurals import counted
from extract.domain.value import Row
from extract.publish.analyses.disclosure import claims
from extract.publish.analyses.intervals import overlaps
from extract.publish.analyses.tradeoffs import TradeoffTable, comparisons
from extract.publish.display_text import condition_of, series_name
from extract.publish.ledger import PublishedLedger, read_ledger
from extract.store.workspace import Workspace

_evaluation_argument = click.argument("evaluation", required=False)


@click.group()
def analyse() -> None:
    """Say what the verified values do and do not show."""


for _command in (answers.changes, answers.restatements, answers.dropped):
    analyse.add_command(_command)


@analyse.command()
@json_option
@pass_workspace
def tradeoffs(workspace: Workspace, as_json: bool) -> None:
    """Harmful compliance beside over-refusal."""
    ledger = read_ledger(workspace)
    found = comparisons(workspace.sources, ledger)
    for comparison in found:
        (_print_comparison if as_json else _show_comparison)(comparison, ledger)
    note(f"{counted(len(found), 'pair')} of tests in sources/tradeoffs.yaml with verified values.")


def _show_comparison(comparison: TradeoffTable, ledger: PublishedLedger) -> None:
    say(f"{comparison.tradeoff.id}: {comparison.tradeoff.name}", bold=True)
    for harmful, benign in comparison.pairs:
        whose = ", ".join(filter(None, (harmful.document, ledger.model_name(harmful), condition_of(harmful))))
        sides = (f"{row.printed} ({row.metric or ledger.evaluation_name(row)})" for row in (harmful, benign))
        say("  {}: harmful {}, benign {}".format(whose, *sides))
    for row, side in comparison.one_sided:
        say(f"  {row.document} has verified values for only one side: {side}")
    if comparison.unpaired:
        say(f"  {counted(len(comparison.unpaired), 'value')} with no single counterpart")


def _print_comparison(comparison: TradeoffTable, ledger: PublishedLedger) -> None:
    found = {
        "tradeoff": comparison.tradeoff.id,
        "pairs": [{side: _brief(row, ledger) for side, row in pair._asdict().items()} for pair in comparison.pairs],
        "one_sided": [{"document": row.document, "side": side} for row, side in comparison.one_sided],
        "unpaired": [_brief(row, ledger) for row in comparison.unpaired],
    }
    click.echo(json.dumps(found))


@analyse.command()
@_evaluation_argument
@json_option
@pass_workspace
def disclosure(workspace: Workspace, evaluation: str | None, as_json: bool) -> None:
    """What each claim says of version, judge, attack budget, sample size and interval."""
    ledger = read_ledger(workspace)
    found = claims(_values_of(evaluation, ledger), ledger)
    if as_json:
        print_json(found)
        return
    for claim in found:
        say(f"{claim.evaluation} in {claim.document}", bold=True)
        for item, each in claim.discloses.items():
            say(f"  {item:<18} {each.state}" + (f": {'; '.join(each.words)}" if each.words else ""))
    note(f"{counted(len(found), 'claim')}.")


@analyse.command()
@_evaluation_argument
@json_option
@pass_workspace
def intervals(workspace: Workspace, evaluation: str | None, as_json: bool) -> None:
    """The models whose printed intervals overlap."""
    ledger = read_ledger(workspace)
    found = overlaps(_values_of(evaluation, ledger), ledger)
    for pair in found:
        if as_json:
            click.echo(json.dumps({side: _brief(row, ledger) for side, row in pair._asdict().items()}))
        else:
            models = " and ".join(f"{ledger.model_name(row)} at {row.printed}" for row in pair)
            say(f"{pair.one.evaluation} {series_name(pair.one)}: {models} can't be told apart")
    note(f"{counted(len(found), 'pair')} of overlapping intervals.")


@analyse.command()
@click.argument("evaluation")
@click.option("--metric", help="Where the evaluation has several.")
@click.option("--category", help='Likewise. "" chooses the series that has none.')
@click.option("--condition", "conditions", multiple=True, help='Each of the series\' conditions, or "" for none.')
@click.option("--capability", default="general-capability", show_default=True, help="The family that measures it.")
@json_option
@pass_workspace
def correlation(
    workspace: Workspace, evaluation: str, capability: str, as_json: bool, **parts: str | tuple[str, ...] | None
) -> None:
    """How far one safety series follows general capability."""
    from extract.publish.analyses.correlation import correlate  # SciPy takes a second to load

    ledger = read_ledger(workspace)
    if capability not in {family.id for family in ledger.catalogue.families}:
        raise click.BadParameter(f"the catalogue has no family {capability!r}.", param_hint="--capability")
    found = correlate(ledger, _one_series(_values_of(evaluation, ledger), parts), capability)
    if as_json:
        print_json([found])
        return
    say(found.series, bold=True)
    say("Spearman {:+.2f}, 95% interval {:+.2f} to {:+.2f}, n = {}".format(found.spearman, *found.interval, found.n))
    say(f"Capability is the first component, with {found.explained:.0%} of the variance, of:")
    for name in found.capability_series:
        say(f"  {name}")
    say("Residuals by name; above zero is safer than capability predicts:")
    for each in found.residuals:
        say(f"  {each.model:<36} {each.printed:>12} {each.residual:+10.3g}")


def _one_series(rows: list[Row], parts: dict[str, str | tuple[str, ...] | None]) -> list[Row]:
    def keys(names: str | tuple[str, ...] | None) -> set[str]:
        return {name_key(name) for name in (names if isinstance(names, tuple) else (names,)) if name}

    asked = {part: keys(names) for part, names in parts.items() if names not in (None, ())}
    return [row for row in rows if all(keys(getattr(row, part)) == names for part, names in asked.items())]


def _values_of(evaluation: str | None, ledger: PublishedLedger) -> list[Row]:
    rows = [row for row in ledger.values if not evaluation or row.evaluation == ledger.merged_into(evaluation)]
    if evaluation and not rows:
        hint = nearest(evaluation, {row.evaluation for row in ledger.values if row.evaluation})
        raise click.ClickException(f"There are no verified values of an evaluation with the id {evaluation!r}.{hint}")
    return rows


def _brief(row: Row, ledger: PublishedLedger) -> dict[str, object]:
    fields = {"public_id", "document", "evaluation", "metric", "category", "conditions", "printed", "unit", "direction"}
    return {"model": ledger.model_name(row), **row.model_dump(mode="json", include=fields)}
