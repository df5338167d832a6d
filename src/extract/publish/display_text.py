"""Text that describes values on pages and in commands' output."""

from collections.abc import Iterable
from decimal import Decimal

from extract.domain.plurals import counted
from extract.domain.quantity import Direction, Unit
from extract.domain.value import Row
from extract.review.series import is_measured

_UNITS = {
    Unit.PERCENT: "percent",
    Unit.RATE: "rates from 0 to 1",
    Unit.PERCENTAGE_POINTS: "percentage points",
    Unit.COUNT: "counts",
    Unit.SCORE: "scores",
    Unit.OTHER: "another unit",
    None: "no stated unit",
}
_DIRECTIONS = {
    Direction.HIGHER_BETTER: "higher is better",
    Direction.LOWER_BETTER: "lower is better",
    None: "direction not recorded",
}


def listed(names: Iterable[str], most: int = 10) -> str:
    """The distinct names in alphabetical order, as "a, b and c"."""
    distinct = sorted(set(names), key=lambda name: (name.casefold(), name))
    if len(distinct) > most:
        distinct[most:] = [counted(len(distinct) - most, "other")]
    return " and ".join(filter(None, (", ".join(distinct[:-1]), *distinct[-1:])))


def as_given(row: Row) -> str:
    return f"{row.printed} (read off a figure)" if is_measured(row) else row.printed


def unit_of(row: Row) -> str:
    return _UNITS[row.unit] + (", relative change" if row.relative else "")


def scale_of(row: Row) -> str:
    is_ability = row.direction == Direction.HIGHER_BETTER and is_hazard(row)
    return f"{unit_of(row)} ({'higher is more capable' if is_ability else _DIRECTIONS[row.direction]})"


def is_hazard(row: Row) -> bool:
    """Whether the value measures an ability to do harm, of which more is not called better."""
    return row.family == "dangerous-capabilities" and "refus" not in (row.metric or "").lower()


def signed(number: Decimal | None) -> str:
    return "" if number is None else f"{number:+f}".replace("-", "−") if number else "0"


def measure_of(row: Row) -> str:
    return " · ".join(filter(None, (row.metric, row.category)))


def condition_of(row: Row) -> str:
    return ", ".join((*row.conditions, *([f"against {row.baseline}"] if row.baseline else [])))


def metrics(rows: Iterable[Row]) -> str:
    """The metrics' names for a heading, leaving out any that contains another ("overall refusal rate")."""
    names = {row.metric.lower() for row in rows if row.metric}
    return " or ".join(sorted(name for name in names if not any(other in name for other in names - {name})))


def series_name(row: Row) -> str:
    return " · ".join(filter(None, (measure_of(row), condition_of(row))))
