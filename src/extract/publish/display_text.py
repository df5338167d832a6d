"""Text that describes values on pages and in commands' output."""

from collections.abc import Iterable
from decimal import Decimal

from extract.domain.names import name_key
from extract.domain.plurals import counted
from extract.domain.quantity import Direction, Unit
from extract.domain.value import Row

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


def unit_of(row: Row) -> str:
    return _UNITS[row.unit] + (", relative change" if row.relative else "")


def scale_of(row: Row) -> str:
    is_ability = is_hazard(row) and row.direction == Direction.HIGHER_BETTER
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


def spellings(rows: Iterable[Row]) -> dict[str, dict[str, str]]:
    """Each value's measure and condition as first spelt, since `personal-data` is `Personal data`."""
    first: dict[object, str] = {}
    return {
        row.id: {
            "measure": first.setdefault(name_key(measure_of(row)), measure_of(row)),
            "condition": first.setdefault(_condition_key(row), condition_of(row)),
        }
        for row in rows
    }


def _condition_key(row: Row) -> object:
    return frozenset(map(name_key, row.conditions)), name_key(row.baseline or "")


def series_name(row: Row) -> str:
    return " · ".join(filter(None, (measure_of(row), condition_of(row))))
