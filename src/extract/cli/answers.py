"""`model`, and `analyse changes`, `restatements` and `dropped`."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from textwrap import shorten

import click

from extract.cli.common import json_option, note, pass_workspace, print_json, say
from extract.cli.terminal import aligned
from extract.domain.candidate import Given
from extract.domain.plurals import counted
from extract.publish.analyses import changes as changed
from extract.publish.analyses.citations import CitedValue
from extract.publish.analyses.dropped import dropped as find_dropped
from extract.publish.analyses.model_report import model_report
from extract.publish.analyses.restatements import restatements as find_restatements
from extract.publish.display_text import series_name, signed
from extract.publish.ledger import PublishedLedger, read_ledger
from extract.review.filters import known_id
from extract.store.workspace import Workspace

_unverified_option = click.option("--unverified", is_flag=True, help="Also the values that nobody has verified.")
_developer_option = click.option("--developer", metavar="ID", help="Only this developer's.")
_model_argument = click.argument("name", metavar="[MODEL]", required=False)


@click.command()
@click.argument("name")
@_unverified_option
@json_option
@pass_workspace
def model(workspace: Workspace, name: str, unverified: bool, as_json: bool) -> None:
    """Show all that is known of a model, given by its name or id."""
    ledger = read_ledger(workspace, unverified=unverified)
    report = model_report(ledger, ledger.model_called(name))
    if as_json:
        print_json([report])
        return
    say(f"{report.name} ({report.id}), by {ledger.developer_name(report.developer)}", bold=True)
    say(f"Released {report.released or 'on an unknown date'}. Line: {report.line}.")
    successors = ", ".join(map(ledger.name_of, report.successors)) or "none"
    say(f"Predecessor: {ledger.name_of(report.predecessor) or 'none'}. Successors: {successors}.")
    parts = {"Its own values": report.own, "Restated in other cards": report.restated, "By rivals": report.rivals}
    for heading, values in parts.items():
        say(f"\n{heading}: {len(values) or 'none'}", bold=True)
        for evaluation, its in groupby(values, lambda value: value.evaluation_name):
            _table(evaluation, [(_measure(each, ledger), *_cells(each)) for each in its])
    if report.changes:
        say()
        _show_changes(report.changes, ledger)
    _show_links((*report.own, *report.restated, *report.rivals, *_cited_in(report.changes)))


@click.command()
@_model_argument
@click.option("--against", metavar="MODEL", help="Compare with this model instead of the predecessor.")
@click.option("--worse", is_flag=True, help="Only what got worse.")
@_developer_option
@_unverified_option
@json_option
@pass_workspace
def changes(
    workspace: Workspace,
    name: str | None,
    against: str | None,
    worse: bool,
    developer: str | None,
    unverified: bool,
    as_json: bool,
) -> None:
    """What moved between a model, or each model, and its predecessor."""
    if against and not name:
        raise click.UsageError("Name the model to compare --against another.")
    ledger = read_ledger(workspace, unverified=unverified)
    if name:
        found = changed.changes(ledger, ledger.model_called(name), against and ledger.model_called(against))
    else:
        found = changed.all_changes(ledger)
    owner = _owner(developer, ledger)
    found = [each for each in found if each.model_id.startswith(owner) and (each.verdict == "worse" or not worse)]
    if as_json:
        print_json(found)
    else:
        _show_changes(found, ledger)
        _show_links(_cited_in(found))
    note(f"{len(found):,} series compared.")
    if name and not found and not against:
        earlier = ledger.name_of(ledger.timeline.models[ledger.model_called(name)].predecessor)
        note(f"Its predecessor is {earlier or 'not known'}: --against compares it with another model.")


@click.command()
@_model_argument
@_developer_option
@_unverified_option
@json_option
@pass_workspace
def restatements(
    workspace: Workspace, name: str | None, developer: str | None, unverified: bool, as_json: bool
) -> None:
    """One model and series with different numbers in different cards."""
    ledger = read_ledger(workspace, unverified=unverified)
    rows, owner = ledger.by_model.get(ledger.model_called(name), []) if name else None, _owner(developer, ledger)
    found = [each for each in find_restatements(ledger, rows) if each.model_id.startswith(owner)]
    if as_json:
        print_json(found)
    else:
        for each in found:
            heading = " · ".join(filter(None, (each.model, each.evaluation_name, _measure(each.values[-1], ledger))))
            _table(heading + (" (within rounding)" if each.within_rounding else ""), list(map(_cells, each.values)))
            if each.explanation:
                say(f"    “{each.explanation}”", dim=True)
        _show_links(value for each in found for value in each.values)
    note(f"{counted(len(found), 'restatement')} with a different number.")


@click.command()
@_model_argument
@_developer_option
@_unverified_option
@json_option
@pass_workspace
def dropped(workspace: Workspace, name: str | None, developer: str | None, unverified: bool, as_json: bool) -> None:
    """The tracked evaluations that a model's card lacks, and its predecessor's had."""
    ledger = read_ledger(workspace, unverified=unverified)
    cards, owner = name and ledger.timeline.models[ledger.model_called(name)].cards, _owner(developer, ledger)
    found = [each for each in find_dropped(ledger) if each.model_id.startswith(owner)]
    found = [each for each in found if not name or each.document in (cards or ())]
    if as_json:
        print_json(found)
    else:
        for (card, before), its in groupby(found, lambda each: (each.document, each.last_document)):
            lines = [
                (
                    *(each.evaluation_name, counted(len(each.values), "value"), _place(each.values[0])),
                    "" if each.signed_off else "not signed off",
                    f"back in {each.reported_again[0]}" if each.reported_again else "",
                )
                for each in its
            ]
            _table(f"{card} lacks, of {before}:", lines)
        _show_links(each.values[0] for each in found)
    note(f"{counted(len(found), 'evaluation')} no longer reported.")


def _owner(developer: str | None, ledger: PublishedLedger) -> str:
    """How the ids of this developer's models start."""
    known = {model.developer for model in ledger.catalogue.models} | {each.id for each in ledger.catalogue.developers}
    return f"{known_id('developer', developer, known)}/" if developer else ""


def _show_changes(found: Iterable[changed.ModelChange], ledger: PublishedLedger) -> None:
    for (later, earlier), of_model in groupby(found, lambda each: (each.model_id, each.predecessor)):
        say(f"From {ledger.name_of(earlier)} to {ledger.name_of(later)}", bold=True)
        for evaluation, its in groupby(of_model, lambda each: each.evaluation_name):
            _table(evaluation, [_change_cells(each, ledger) for each in its])


def _change_cells(change: changed.ModelChange, ledger: PublishedLedger) -> tuple[object, ...]:
    sides = list(_cited_in([change]))
    return (
        _measure(change.after, ledger),
        " → ".join(map(_printed, sides)),
        signed(change.difference),
        "; ".join(filter(None, (change.verdict, change.caveat))),
        " → ".join(dict.fromkeys(map(_place, sides))),
        " → ".join(side.public_id or side.id for side in sides),
    )


def _cited_in(found: Iterable[changed.ModelChange]) -> list[CitedValue]:
    return [side for change in found for side in (change.before, change.after) if side]


def _measure(value: CitedValue, ledger: PublishedLedger) -> str:
    return shorten(series_name(ledger.by_id[value.id]), 70, placeholder="…")


def _printed(value: CitedValue) -> str:
    marks = ["read off a figure"] * (value.given == Given.FIGURE) + [value.status] * (value.status != "verified")
    return shorten(value.printed, 30, placeholder="…") + (f" ({', '.join(marks)})" if marks else "")


def _place(value: CitedValue) -> str:
    return value.document + (f" p. {value.page}" if value.page else "")


def _cells(value: CitedValue) -> tuple[str, ...]:
    return _printed(value), _place(value), value.public_id or value.id


def _table(heading: str, rows: Sequence[Sequence[object]]) -> None:
    say(f"  {heading}", fg="cyan")
    for line in aligned(rows, "    "):
        say(line)


def _show_links(values: Iterable[CitedValue]) -> None:
    if links := sorted({(value.document, value.link.partition("#page=")[0]) for value in values}):
        say()
        _table("Sources", links)
