"""The data of the site's charts. The scripts only draw it, and floats only place the marks."""

import json
from collections.abc import Callable
from typing import Any

from extract.domain.value import Row
from extract.publish.analyses import trend_lines
from extract.publish.analyses.family import FamilySummary
from extract.publish.analyses.intervals import limits_of
from extract.publish.analyses.tradeoffs import TradeoffTable
from extract.publish.changelog import describe
from extract.publish.display_text import condition_of, metrics, scale_of, series_name
from extract.publish.ledger import PublishedLedger, grouped
from extract.publish.parts import BATCH
from extract.publish.site.addresses import value_page
from extract.review.series import is_measured

Json = dict[str, Any]


def family_chart(summary: FamilySummary) -> Json:
    ledger = summary.ledger

    def point(row: Row) -> Json:
        return _point(row, ledger) | {"kind": summary.kind_of(row), "developer": ledger.developer_name(row.developer)}

    points = _kept_points("family", summary.plotted, point, ledger)
    kinds = {point["kind"] for point in points}
    return {
        "scale": summary.scale,
        "kinds": list(dict.fromkeys([*filter(kinds.__contains__, summary.kinds), *sorted(kinds)])),
        "developers": sorted({ledger.developer_name(each.facts.developer) for each in ledger.documents}),
        "points": points,
    }


def explorer_chart(rows: list[Row], joins: list[trend_lines.Join], ledger: PublishedLedger) -> Json:
    numbers = [row for row in rows if row.value is not None]
    points = _kept_points("explorer", numbers, lambda row: _point(row, ledger) | _in_series(row, ledger), ledger)
    return {
        "models": list(dict.fromkeys(name for _, name in sorted({*map(ledger.model_order, numbers)}))),
        "points": [point | ledger.spelt[point["id"]] for point in points],
        "joins": [(join.earlier.id, join.later.id, join.continuity.name.lower()) for join in joins],
    }


def tradeoff_charts(comparison: TradeoffTable, ledger: PublishedLedger) -> list[Json]:
    """One chart for each pair of scales, since no unit is converted."""
    by_scales = grouped(comparison.pairs, lambda pair: (scale_of(pair.benign), scale_of(pair.harmful)))
    return [
        {
            "x": _axis("benign", [pair.benign for pair in pairs], x),
            "y": _axis("harmful", [pair.harmful for pair in pairs], y),
            "points": [
                _point(harmful, ledger) | _in_series(harmful, ledger) | {"benign": _benign(benign, ledger)}
                for harmful, benign in pairs
            ],
        }
        for (x, y), pairs in by_scales.items()
    ]


def _kept_points(chart: str, rows: list[Row], point: Callable[[Row], Json], ledger: PublishedLedger) -> list[Json]:
    def kept(some: list[Row]) -> str:
        return ledger.part(f"{chart} points", some, lambda: json.dumps(list(map(point, some))))

    return [each for start in range(0, len(rows), BATCH) for each in json.loads(kept(rows[start : start + BATCH]))]


def _axis(side: str, rows: list[Row], scale: str) -> str:
    return f"On {side} requests: {', '.join(filter(None, (metrics(rows), scale)))}"


def _point(row: Row, ledger: PublishedLedger) -> Json:
    status = row.status if row.public_id else "unverified"
    return {
        "id": row.id,
        "href": value_page(row, ledger),
        "value": float(row.value or 0),
        "status": status,
        "secondary": row.secondary,
        "estimated": row.given != "printed",
        "title": f"{describe(row, ledger)}\n{row.title or row.document} ({status})",
    }


def _in_series(row: Row, ledger: PublishedLedger) -> Json:
    limits = limits_of(row) or (None if row.range_end is None else (row.value or 0, row.range_end))
    label = row.printed.removesuffix(row.interval or "").split("(")[0].strip()[:12]
    return {
        "model": ledger.model_name(row),
        "line": model.line if (model := ledger.timeline.models.get(row.model_id or "")) else None,
        "definition": trend_lines.definition_of(row, ledger),
        "condition": condition_of(row),
        "scale": scale_of(row),
        "role": "superseded" if row.superseded else trend_lines.role_of(row),
        "printed": f"~{label.lstrip('~')}" if is_measured(row) else label,
        "limits": limits and [float(limit) for limit in limits],
    }


def _benign(row: Row, ledger: PublishedLedger) -> Json:
    limits = limits_of(row)
    title = f"{row.printed} · {ledger.evaluation_name(row)} · {series_name(row)}"
    return {"value": float(row.value or 0), "title": title, "limits": limits and [float(limit) for limit in limits]}
