"""Why a family's values cannot simply be compared: each note is computed, and appears only where it applies."""

from collections.abc import Iterable

from extract.domain.catalogue import Evaluation
from extract.domain.names import name_key
from extract.domain.plurals import counted
from extract.domain.quantity import Direction
from extract.publish.analyses.family import FamilySummary
from extract.publish.analyses.trend_lines import Continuity, Role, joins, role_of
from extract.publish.display_text import is_hazard, listed, unit_of
from extract.publish.ledger import grouped


def notes(summary: FamilySummary) -> dict[str, str]:
    """The comparability notes that apply to a family, by heading."""
    written = {
        "Separate tests": _separate_tests(summary),
        "No ranking": _developers(summary),
        "Shared names": _shared_names(summary),
        "Changed tests": _changed(summary),
        "Tests assumed unchanged": _assumed(summary),
        "Conditions": _conditions(summary),
        "Units": _units(summary),
        "Directions": _directions(summary),
        "Restatements": _restatements(summary),
    }
    return {heading: text for heading, text in written.items() if text}


def _separate_tests(summary: FamilySummary) -> str | None:
    count = len(summary.evaluations)
    text = f"The {count} evaluations differ in tasks, graders and definitions. A value of one says little of another."
    return text if count > 1 else None


def _developers(summary: FamilySummary) -> str | None:
    count = len(summary.developers)
    text = f"{count} developers report here, each under its own policy. Nothing is ordered by a reported value."
    return text if count > 1 else None


def _shared_names(summary: FamilySummary) -> str | None:
    by_name = grouped(summary.evaluations, lambda evaluation: name_key(evaluation.name)).values()
    shared = [f"“{same[0].name}” ({len(same)} evaluations)" for same in by_name if len(same) > 1]
    return f"One name stands for separate tests: {listed(shared)}. Each says who ran it." if shared else None


def _changed(summary: FamilySummary) -> str | None:
    stated = {change.evaluation for change in summary.ledger.test_changes}
    broken = _joined(summary, Continuity.CHANGED)
    changed = [each for each in summary.evaluations if each.id in stated or each in broken]
    return _in(changed, "a document says that the test changed. No line crosses a change.")


def _assumed(summary: FamilySummary) -> str | None:
    assumed = _joined(summary, Continuity.ASSUMED)
    return _in(assumed, "a dashed line joins documents that do not say whether the test stayed the same.")


def _conditions(summary: FamilySummary) -> str | None:
    several = (
        evaluation
        for evaluation, rows in summary.evaluations.items()
        if len({frozenset(map(name_key, row.conditions)) for row in rows}) > 1
    )
    return _in(several, "values were measured under more than one condition. Each is a series of its own.")


def _units(summary: FamilySummary) -> str | None:
    units = {unit_of(row) for row in summary.values if row.unit}
    text = f"Numbers come in {len(units)} units: {'; '.join(sorted(units))}. None is converted into another."
    return text if len(units) > 1 else None


def _directions(summary: FamilySummary) -> str | None:
    directions = [row.direction for row in summary.values if not is_hazard(row)]
    higher, lower = directions.count(Direction.HIGHER_BETTER), directions.count(Direction.LOWER_BETTER)
    return f"Higher is better for {counted(higher, 'value')}, and worse for {lower:,}." if higher and lower else None


def _restatements(summary: FamilySummary) -> str | None:
    count = sum(role_of(row) == Role.RESTATEMENT for row in summary.values)
    text = f"{counted(count, 'value restates', 'values restate')} an earlier model in a later document."
    return f"{text} A restatement never replaces the model’s own value." if count else None


def _joined(summary: FamilySummary, continuity: Continuity) -> list[Evaluation]:
    found = summary.evaluations.items()
    return [each for each, rows in found if any(join.continuity == continuity for join in joins(rows, summary.ledger))]


def _in(evaluations: Iterable[Evaluation], what: str) -> str | None:
    names = [evaluation.name for evaluation in evaluations]
    return f"In {counted(len(names), 'evaluation')} ({listed(names, 3)}) {what}" if names else None
