"""How far a safety series merely follows general capability."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from extract.domain.errors import CardledgerError
from extract.domain.plurals import counted
from extract.domain.quantity import Direction
from extract.domain.record import Record
from extract.domain.value import Row, stated
from extract.publish.analyses import trend_lines
from extract.publish.display_text import scale_of, series_name
from extract.publish.ledger import PublishedLedger, grouped
from extract.review.series import is_measured

FEWEST_MODELS, FEWEST_SERIES = 8, 2

Column = dict[str, Row]
"""One series: a value for each model."""
Vector = NDArray[np.float64]


class NotComparableError(CardledgerError):
    """The values do not support a number."""


class Residual(Record):
    model: str
    printed: str
    public_id: str | None
    residual: float
    """In the series' unit. Above zero is safer than the model's capability predicts."""


class Correlation(Record):
    series: str
    n: int
    spearman: float
    """Above zero, more capable models score as safer."""
    interval: tuple[float, float]
    capability_series: tuple[str, ...]
    explained: float
    """The share of those series' variance that the first component holds."""
    residuals: tuple[Residual, ...]


class _Component(NamedTuple):
    scores: Vector
    explained: float


def correlate(ledger: PublishedLedger, series: list[Row], family: str) -> Correlation:
    """Correlate a safety series with capability, as measured by the values of `family`."""
    safety = _column(_one_series(series), ledger)
    others = (row for row in ledger.values if row.family == family and row.evaluation != series[0].evaluation)
    columns = [_column(rows, ledger) for rows in grouped(others, trend_lines.series_key).values()]
    models, capabilities = _complete(safety, columns)
    models.sort(key=lambda model: ledger.model_name(safety[model]))
    scores = _signed(safety, models)
    if np.ptp(scores) == 0:
        raise NotComparableError("All the comparable models have the same value, so there is no correlation.")
    component = _first_component(np.column_stack([_signed(column, models) for column in capabilities]))
    spearman = float(stats.spearmanr(component.scores, scores).statistic)
    residuals = scores - np.polyval(np.polyfit(component.scores, scores, 1), component.scores)
    return Correlation(
        series=_name(safety[models[0]]),
        n=len(models),
        spearman=spearman,
        interval=_interval(spearman, len(models)),
        capability_series=tuple(sorted(_name(column[models[0]]) for column in capabilities)),
        explained=component.explained,
        residuals=tuple(
            Residual(model=ledger.model_name(row), printed=row.printed, public_id=row.public_id, residual=residual)
            for row, residual in zip((safety[model] for model in models), residuals, strict=True)
        ),
    )


def _one_series(rows: Iterable[Row]) -> list[Row]:
    series = list(grouped(filter(_is_printed, rows), trend_lines.series_key).values())
    if not series:
        raise NotComparableError("The evaluation has no verified numbers with that metric, category and conditions.")
    if len(series) > 1:
        names = "; ".join(sorted(_options(each[0]) for each in series))
        raise NotComparableError(f"That is {len(series)} series. Choose one: {names}")
    if not any(row.direction for row in series[0]):
        raise NotComparableError("The series has no direction, so the correlation would have no sign.")
    return series[0]


def _column(series: list[Row], ledger: PublishedLedger) -> Column:
    """A value for each model, from the definition with the most models: the model's own, or else the latest."""
    usable = [row for row in trend_lines.unambiguous(series) if _is_printed(row) and row.direction and row.model_id]
    usable.sort(key=lambda row: (trend_lines.role_of(row) == trend_lines.Role.OWN, trend_lines.in_time(row)))
    definitions = grouped(
        usable, lambda row: (trend_lines.definition_of(row, ledger), stated(row.setup.version), row.direction)
    )
    return max(({trend_lines.model_of(row): row for row in rows} for rows in definitions.values()), key=len, default={})


def _complete(safety: Column, columns: list[Column]) -> tuple[list[str], list[Column]]:
    """The models and capability series of a large table without gaps, adding first the series that keep most."""
    models, chosen, tables = set(safety), [], []
    while columns:
        columns = sorted(columns, key=lambda column: len(models & column.keys()))
        chosen.append(columns.pop())
        models &= chosen[-1].keys()
        if (
            len(varied := [each for each in chosen if len({each[model].value for model in models}) > 1])
            >= FEWEST_SERIES
        ):
            tables.append((sorted(models), varied))
    if enough := [table for table in tables if len(table[0]) >= FEWEST_MODELS]:
        return max(enough, key=lambda table: len(table[0]) * len(table[1]))
    raise NotComparableError(
        f"Too few comparable models: the series has {counted(len(safety), 'model')} under one definition of its test, "
        f"of which {len(tables[0][0]) if tables else 0} share {FEWEST_SERIES} capability series. "
        f"It takes {FEWEST_MODELS}."
    )


def _signed(column: Column, models: list[str]) -> Vector:
    """The models' values, negated where lower is better."""
    rows = [column[model] for model in models]
    sign = -1 if rows[0].direction == Direction.LOWER_BETTER else 1
    return np.array([sign * float(row.value or 0) for row in rows])


def _first_component(table: Vector) -> _Component:
    standard = stats.zscore(table)
    _, sizes, axes = np.linalg.svd(standard, full_matrices=False)
    if abs(axes[0].sum()) < 1e-6:
        raise NotComparableError("The capability series contradict each other, so they give no measure of capability.")
    scores = standard @ axes[0] * np.sign(axes[0].sum())
    return _Component(scores.round(9), float(sizes[0] ** 2 / (sizes**2).sum()))  # rounded, so that ties stay ties


def _interval(spearman: float, n: int) -> tuple[float, float]:
    """The 95% interval, by Fisher's transformation with Bonett and Wright's variance."""
    one_swap = 1 - 12 / (n * (n * n - 1))  # a perfect order in a small sample must not give an interval of no width
    r = np.clip(spearman, -one_swap, one_swap)
    margin = stats.norm.ppf(0.975) * np.sqrt((1 + r * r / 2) / (n - 3))
    low, high = np.tanh(np.arctanh(r) + np.array([-margin, margin]))
    return min(float(low), spearman), max(float(high), spearman)


def _name(row: Row) -> str:
    return " · ".join(filter(None, (row.evaluation, series_name(row), scale_of(row))))


def _options(row: Row) -> str:
    named = [("metric", row.metric), ("category", row.category), *(("condition", each) for each in row.conditions)]
    return ", ".join([*(f'{part} "{name}"' for part, name in named if name), scale_of(row)])


def _is_printed(row: Row) -> bool:
    return trend_lines.is_exact(row) and not is_measured(row)
