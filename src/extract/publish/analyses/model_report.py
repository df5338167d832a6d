"""All that the ledger holds of one model."""

from extract.catalogue.timeline import DatedModel
from extract.publish.analyses.changes import ModelChange, changes
from extract.publish.analyses.citations import CitedValue, cited
from extract.publish.analyses.trend_lines import Role, in_time, role_of
from extract.publish.ledger import PublishedLedger, grouped


class ModelReport(DatedModel):
    successors: tuple[str, ...]
    own: tuple[CitedValue, ...]
    """From its own cards."""
    restated: tuple[CitedValue, ...]
    """From its developer's other cards."""
    rivals: tuple[CitedValue, ...]
    """What other developers report of it."""
    changes: tuple[ModelChange, ...]


def model_report(ledger: PublishedLedger, model_id: str) -> ModelReport:
    models = ledger.timeline.models
    rows = sorted(ledger.by_model.get(model_id, ()), key=lambda row: (ledger.series_order(row), in_time(row)))
    by_role = grouped(rows, role_of)
    own, restated, rivals = (tuple(cited(row, ledger) for row in by_role.get(role, ())) for role in Role)
    return ModelReport(
        **dict(models[model_id]),
        successors=tuple(each.id for each in models.values() if each.predecessor == model_id),
        own=own,
        restated=restated,
        rivals=rivals,
        changes=tuple(changes(ledger, model_id)),
    )
